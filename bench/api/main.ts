// Usage: npm run bench -- api [fairness] [reads] [lists]
import { measureFairness } from "./fairness.ts";
import { measureLists } from "./lists.ts";
import { measureReads } from "./reads.ts";

const PARTS = Object.entries({ fairness: measureFairness, reads: measureReads, lists: measureLists });

export async function run(args: string[]): Promise<void> {
  const named = PARTS.filter(([name]) => args.includes(name));
  for (const [, measure] of named.length > 0 ? named : PARTS) await measure();
}
