// The tables of features on disk, from which the same judge can be fitted with no document at hand.
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Judge } from "../libs/reading/src/judge/judge.ts";
import type { FeatureTable } from "./table.ts";

type Stored = Omit<FeatureTable, "ranges" | "isRight" | "offsets"> & {
  ranges: string[];
  isRight: string;
  offsets: number[];
};

/** Families fall into this many folds, numbered from 0. */
export const FOLDS = 3;

const fileOf = (forest: string): URL => new URL(`./tables/${forest}.json.br`, import.meta.url);
/** One character for each row. */
const asDigits = (values: Uint8Array): string => Array.from(values, (value) => value.toString(36)).join("");
const fromDigits = (digits: string): Uint8Array => Uint8Array.from(digits, (digit) => Number.parseInt(digit, 36));

export function writeTable(forest: string, table: FeatureTable): void {
  const stored: Stored = {
    ...table,
    ranges: table.ranges.map(asDigits),
    isRight: asDigits(table.isRight),
    offsets: [...table.offsets],
  };
  writeFileSync(
    fileOf(forest),
    brotliCompressSync(JSON.stringify(stored), { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
  );
}

export function readTable(forest: string): FeatureTable {
  const stored = JSON.parse(brotliDecompressSync(readFileSync(fileOf(forest))).toString()) as Stored;
  return {
    ...stored,
    ranges: stored.ranges.map(fromDigits),
    isRight: fromDigits(stored.isRight),
    offsets: Float32Array.from(stored.offsets),
  };
}

export function writeJudge(judge: Judge): void {
  writeFileSync(new URL("../libs/reading/src/judge/weights.json", import.meta.url), `${JSON.stringify(judge)}\n`);
}
