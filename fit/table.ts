// The table of features: numbers only, with no text of any document. Each feature is cut into a few ranges.
import { vectorOf } from "../libs/reading/src/judge/trees.ts";
import type { Example } from "./examples.ts";

export interface FeatureTable {
  features: string[];
  /** For each feature, the upper edges of all its ranges but the last. */
  edges: number[][];
  /** For each feature, each row's range. */
  ranges: Uint8Array[];
  isRight: Uint8Array;
  offsets: Float32Array;
  /** Runs of rows that are rivals. */
  groups: { start: number; end: number; weight: number; fold: number }[];
}

const MOST_RANGES = 16;
const SAMPLE = 20_000;

const rounded = (value: number): number => Number(value.toPrecision(3));

function edgesOf(values: number[]): number[] {
  const distinct = [...new Set(values.map(rounded))].sort((a, b) => a - b);
  const between = (at: number): number => Number(((distinct[at]! + distinct[at + 1]!) / 2).toPrecision(4));
  if (distinct.length <= MOST_RANGES) return distinct.slice(1).map((_, at) => between(at));
  // One value, such as the 0 of a feature that does not apply, must not use up the ranges.
  const counts = Map.groupBy(values, rounded);
  const sorted = distinct.flatMap((value, at) =>
    Array.from({ length: Math.min(counts.get(value)!.length, values.length / 40) + 1 }, () => at),
  );
  const places = Array.from(
    { length: MOST_RANGES - 1 },
    (_, step) => sorted[Math.floor(((step + 1) * sorted.length) / MOST_RANGES)]!,
  );
  return [...new Set([...places, distinct.indexOf(0), distinct.indexOf(0) - 1])]
    .filter((at) => at >= 0 && at < distinct.length - 1)
    .sort((a, b) => a - b)
    .map(between);
}

export function tableOf(examples: Example[], foldOf: (family: string) => number): FeatureTable {
  const rows = examples.flatMap((example) => example.rows);
  const step = Math.ceil(rows.length / SAMPLE);
  // Right answers are few, and the ranges matter most where they lie.
  const sample = rows.filter(({ isRight }, at) => at % (isRight ? 1 : 2 * step) === 0);
  const features = [...new Set(sample.flatMap((row) => [row.features].flat().flatMap(Object.keys)))].sort();
  const sampled = sample.map((row) => vectorOf(features, row.features));
  const edges = features.map((_, at) => edgesOf(sampled.map((vector) => vector[at]!)));
  const ranges = features.map(() => new Uint8Array(rows.length));
  rows.forEach((row, index) =>
    vectorOf(features, row.features).forEach((value, at) => {
      let range = 0;
      while (range < edges[at]!.length && value > edges[at]![range]!) range++;
      ranges[at]![index] = range;
    }),
  );
  let end = 0;
  return {
    features,
    edges,
    ranges,
    isRight: Uint8Array.from(rows, ({ isRight }) => Number(isRight)),
    offsets: Float32Array.from(rows, ({ offset = 0 }) => offset),
    groups: examples.map(({ rows: own, weight, family }) => ({
      start: end,
      end: (end += own.length),
      weight,
      fold: foldOf(family),
    })),
  };
}
