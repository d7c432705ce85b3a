import type { Box } from "@formwright/page/geometry";
import type { Raster } from "./raster.ts";

/** Connected pixels, as runs from top to bottom: `y, from, to` again and again, with `to` exclusive. */
export type Patch = number[];

/** The patches of pixels that are not zero, joined across corners too. */
export function patchesOf({ data, width, height }: Raster): Patch[] {
  const quads = new Uint32Array(data.buffer, data.byteOffset, data.length >> 2);
  const runs: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
    return run;
  };
  for (let y = 0, above = 0; y < height; y++) {
    const first = parents.length;
    const row = y * width;
    for (let at = row, end = row + width; at < end; at++) {
      while (at < end && quads[at >> 2] === 0) at = (at | 3) + 1;
      if (at >= end || data[at] === 0) continue;
      const from = at - row;
      while (at < end && data[at] !== 0) at++;
      const run = parents.length;
      parents.push(run);
      runs.push(y, from, at - row);
      while (above < first && runs[above * 3 + 2]! < from) above++;
      for (let other = above; other < first && runs[other * 3 + 1]! <= at - row; other++)
        parents[rootOf(run)] = rootOf(other);
    }
    above = first;
  }
  const patches = new Map<number, Patch>();
  for (let run = 0; run < parents.length; run++) {
    const root = rootOf(run);
    const patch = patches.get(root) ?? patches.set(root, []).get(root)!;
    patch.push(runs[run * 3]!, runs[run * 3 + 1]!, runs[run * 3 + 2]!);
  }
  return [...patches.values()];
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
