import type { Box } from "@formwright/page/geometry";
import type { Raster } from "./raster.ts";

/** Connected pixels, as runs from top to bottom: `y, from, to` again and again, with `to` exclusive. */
export type Patch = number[];

/** The patches of pixels that are not zero. */
export function patchesOf({ data, width, height }: Raster): Patch[] {
  const quads = new Uint32Array(data.buffer, data.byteOffset, data.length >> 2);
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    for (let at = row, end = row + width; at < end; at++) {
      while (at < end && quads[at >> 2] === 0) at = (at | 3) + 1;
      if (at >= end || data[at] === 0) continue;
      const from = at;
      while (at < end && data[at] !== 0) at++;
      runs.push(y, from - row, at - row);
    }
  }
  return connected(runs);
}

/** What a patch falls into without its runs of `longest` pixels or more. */
export const withoutLongRuns = (patch: Patch, longest: number): Patch[] =>
  connected(patch.filter((_, at) => patch[at - (at % 3) + 2]! - patch[at - (at % 3) + 1]! < longest));

/** Groups runs that touch, at corners too. */
function connected(runs: number[]): Patch[] {
  const parents = new Int32Array(runs.length / 3);
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
    return run;
  };
  for (let run = 0, above = 0; run < parents.length; run++) {
    parents[run] = run;
    const rowAbove = runs[run * 3]! - 1;
    while (runs[above * 3]! < rowAbove || (runs[above * 3] === rowAbove && runs[above * 3 + 2]! < runs[run * 3 + 1]!))
      above++;
    for (let other = above; runs[other * 3] === rowAbove && runs[other * 3 + 1]! <= runs[run * 3 + 2]!; other++)
      parents[rootOf(run)] = rootOf(other);
  }
  const patches: Patch[] = [];
  const places = new Int32Array(parents.length);
  for (let run = 0; run < parents.length; run++) {
    const root = rootOf(run);
    const patch = patches[(places[root] ||= patches.push([])) - 1]!;
    patch.push(runs[run * 3]!, runs[run * 3 + 1]!, runs[run * 3 + 2]!);
  }
  return patches;
}

export function extentOf(patch: Patch): { box: Box; area: number } {
  let [left, right, area] = [patch[1]!, patch[2]!, 0];
  for (let at = 0; at < patch.length; at += 3) {
    left = Math.min(left, patch[at + 1]!);
    right = Math.max(right, patch[at + 2]!);
    area += patch[at + 2]! - patch[at + 1]!;
  }
  return { box: [left, patch[0]!, right, patch.at(-3)! + 1], area };
}
