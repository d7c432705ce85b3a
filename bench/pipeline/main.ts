// Usage: npm run bench -- pipeline [PART...] [--scans FOLDER --form FORM]
import { parseArgs } from "node:util";
import { measureBatch, measureRuling, measureWorkers } from "./batch.ts";
import { measureLatency } from "./latency.ts";
import { measureMemory } from "./memory.ts";
import { measureServices } from "./services.ts";
import { measureTokens } from "./tokens.ts";
import { measureWide } from "./wide.ts";

const parts = {
  batch: measureBatch,
  workers: measureWorkers,
  ruling: measureRuling,
  latency: measureLatency,
  tokens: measureTokens,
  memory: measureMemory,
  wide: measureWide,
  services: measureServices,
};

export async function run(args: string[]): Promise<void> {
  const options = {
    scans: { type: "string", default: "samples" },
    form: { type: "string", default: "receipt" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const unknown = positionals.find((name) => !(name in parts));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);
  for (const [name, measure] of Object.entries(parts)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    console.log(`\n== ${name}`);
    await measure(values);
  }
}
