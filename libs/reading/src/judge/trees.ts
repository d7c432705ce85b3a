// Shallow boosted trees: what `fit/` writes, and how it is applied.
import type { Features } from "../features/spot.ts";
import { perObject } from "../memo.ts";

/** A leaf's value, or a feature's index, the threshold that it must pass to go right, and the two branches. */
export type Tree = number | [feature: number, threshold: number, left: Tree, right: Tree];

export interface Forest {
  features: string[];
  trees: Tree[];
}

const indexesOf = perObject((names: string[]) => new Map(names.map((name, at) => [name, at])));

/** Features may come in parts. One that does not apply counts as 0. */
export function vectorOf(names: string[], parts: Features | Features[]): Float64Array {
  const [indexes, vector] = [indexesOf(names), new Float64Array(names.length)];
  for (const part of Array.isArray(parts) ? parts : [parts]) {
    for (const name in part) {
      const value = part[name];
      const at = value ? indexes.get(name) : undefined;
      if (at !== undefined) vector[at] = Number(value);
    }
  }
  return vector;
}

function leafOf(tree: Tree, vector: ArrayLike<number>): number {
  while (typeof tree !== "number") tree = vector[tree[0]]! > tree[1] ? tree[3] : tree[2];
  return tree;
}

/** The logarithm of the odds. */
export function applyForest({ features: names, trees }: Forest, features: Features | Features[]): number {
  const vector = vectorOf(names, features);
  let sum = 0;
  for (const tree of trees) sum += leafOf(tree, vector);
  return sum;
}

export const probabilityOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
export const logOddsOf = (probability: number): number => Math.log((probability + 1e-5) / (1 - probability + 1e-5));

/** Turns the log odds of rivals, each against "none of these", into probabilities that leave room for none. */
export function sharesOf(logOdds: number[]): number[] {
  const top = Math.max(0, ...logOdds);
  const odds = logOdds.map((one) => Math.exp(one - top));
  const total = odds.reduce((sum, one) => sum + one, Math.exp(-top));
  return odds.map((one) => one / total);
}
