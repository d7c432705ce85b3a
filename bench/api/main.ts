// Usage: node bench/api/main.ts [fairness] [reads] [lists]
import { measureFairness } from "./fairness.ts";
import { measureLists } from "./lists.ts";
import { measureReads } from "./reads.ts";

const parts = { fairness: measureFairness, reads: measureReads, lists: measureLists };
const named = Object.entries(parts).filter(([name]) => process.argv.includes(name));
for (const [, measure] of named.length > 0 ? named : Object.entries(parts)) await measure();
