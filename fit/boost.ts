// Fits boosted trees that raise the probability of a group's right rows against its others and against "none".
import type { Forest, Tree } from "../libs/reading/src/judge/trees.ts";
import type { FeatureTable } from "./table.ts";

export interface Settings {
  trees: number;
  depth: number;
  rate: number;
  /** The log odds that every row starts from. */
  start: number;
  /** The share of the features that each tree may use. */
  features: number;
  /** Pulls small leaves towards nought. */
  damping: number;
  /** Features of which more never counts against a row (1), or never for it (-1). */
  directions: Record<string, number>;
}

const RANGES = 32;
const GROUP_SHARE = 0.7;
const LEAST_CURVATURE = 1;
/** A row whose gradient is smaller than this is only now and then looked at, and then counts for the others. */
const SMALL_GRADIENT = 0.08;

function randomFrom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Sums the rows' gradients and curvatures for each range of one feature. */
function addUp(
  rows: Int32Array,
  ranges: Uint8Array,
  gradients: Float32Array,
  curvatures: Float32Array,
  sums: Float64Array,
  weights: Float64Array,
): void {
  sums.fill(0);
  weights.fill(0);
  for (let at = 0; at < rows.length; at++) {
    const range = ranges[rows[at]!]!;
    sums[range]! += gradients[at]!;
    weights[range]! += curvatures[at]!;
  }
}

/** Adds a tree's leaves to the scores of some rows, which it reorders. */
function addTree(tree: Tree, rows: Int32Array, ranges: Uint8Array[], scores: Float64Array, spare: Int32Array): void {
  if (typeof tree === "number") {
    for (let at = 0; at < rows.length; at++) scores[rows[at]!]! += tree;
    return;
  }
  const [own, range] = [ranges[tree[0]]!, tree[1]];
  let [left, right] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    if (own[row]! > range) spare[right++] = row;
    else rows[left++] = row;
  }
  rows.set(spare.subarray(0, right), left);
  addTree(tree[2], rows.subarray(0, left), ranges, scores, spare);
  addTree(tree[3], rows.subarray(left), ranges, scores, spare);
}

/** `leftOut` is the fold whose groups are not looked at. */
export function boost(table: FeatureTable, settings: Settings, leftOut = -1): Forest {
  const { ranges, isRight, edges } = table;
  const { damping, rate } = settings;
  const groups = table.groups.filter(({ fold }) => fold !== leftOut);
  const scores = Float64Array.from(table.offsets, (offset) => offset + settings.start);
  const [gradients, curvatures] = [new Float32Array(scores.length), new Float32Array(scores.length)];
  const directions = table.features.map((name) => settings.directions[name] ?? 0);
  const [sums, weights] = [new Float64Array(RANGES), new Float64Array(RANGES)];
  const odds = new Float64Array(scores.length);
  const allRows = Int32Array.from(
    groups.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
  const spare = new Int32Array(allRows.length);
  const random = randomFrom(1);

  function sampleRows(): Int32Array {
    const rows: number[] = [];
    for (const { start, end, weight } of groups) {
      if (random() > GROUP_SHARE) continue;
      let [all, right] = [1, 0];
      for (let row = start; row < end; row++) {
        all += odds[row] = Math.exp(scores[row]!);
        right += isRight[row]! * odds[row]!;
      }
      for (let row = start; row < end; row++) {
        const share = odds[row]! / all;
        const gradient = share - (isRight[row] ? odds[row]! / right : 0);
        const chance = Math.min(1, Math.max(Math.abs(gradient), share * (1 - share)) / SMALL_GRADIENT);
        if (random() > chance) continue;
        gradients[row] = (weight * gradient) / chance;
        curvatures[row] = (weight * share * (1 - share)) / chance;
        rows.push(row);
      }
    }
    return Int32Array.from(rows);
  }

  /** The thresholds of the tree that it gives are still ranges. */
  function grow(rows: Int32Array, features: number[], depth: number, least: number, most: number): Tree {
    let [sum, weight] = [0, 0];
    const [own, ownWeights] = [new Float32Array(rows.length), new Float32Array(rows.length)];
    for (let at = 0; at < rows.length; at++) {
      sum += own[at] = gradients[rows[at]!]!;
      weight += ownWeights[at] = curvatures[rows[at]!]!;
    }
    const leaf = (part: number, partWeight: number): number =>
      Math.min(Math.max(-part / (partWeight + damping), least), most);
    const merit = (part: number, partWeight: number, value: number): number =>
      -value * (2 * part + (partWeight + damping) * value);
    let best = { gain: merit(sum, weight, leaf(sum, weight)) + 0.5, feature: -1, range: 0, middle: 0 };
    for (const feature of depth > 0 && weight > 2 * LEAST_CURVATURE ? features : []) {
      addUp(rows, ranges[feature]!, own, ownWeights, sums, weights);
      for (let range = 0, left = 0, leftWeight = 0; range < edges[feature]!.length; range++) {
        left += sums[range]!;
        leftWeight += weights[range]!;
        if (leftWeight < LEAST_CURVATURE || weight - leftWeight < LEAST_CURVATURE) continue;
        const low = leaf(left, leftWeight);
        const high = leaf(sum - left, weight - leftWeight);
        const gain = merit(left, leftWeight, low) + merit(sum - left, weight - leftWeight, high);
        if (gain > best.gain && (high - low) * directions[feature]! >= 0)
          best = { gain, feature, range, middle: (low + high) / 2 };
      }
    }
    const { feature, range, middle } = best;
    if (feature < 0) return Math.round(rate * leaf(sum, weight) * 1000) / 1000;
    const direction = directions[feature]!;
    const branch = (side: number): Tree =>
      grow(
        rows.filter((row) => (ranges[feature]![row]! > range ? 1 : -1) === side),
        features,
        depth - 1,
        side * direction > 0 ? middle : least,
        side * direction < 0 ? middle : most,
      );
    return [feature, range, branch(-1), branch(1)];
  }

  const trees = Array.from({ length: settings.trees }, () => {
    const features = [...table.features.keys()].filter(() => random() < settings.features);
    const tree = grow(sampleRows(), features, settings.depth, -Infinity, Infinity);
    addTree(tree, allRows.slice(), ranges, scores, spare);
    return tree;
  });
  const used: number[] = [];
  const written = (tree: Tree): Tree => {
    if (typeof tree === "number") return tree;
    const [feature, range, left, right] = tree;
    if (!used.includes(feature)) used.push(feature);
    return [used.indexOf(feature), edges[feature]![range]!, written(left), written(right)];
  };
  return { trees: [settings.start, ...trees.map(written)], features: used.map((at) => table.features[at]!) };
}
