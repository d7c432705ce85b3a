/** A connected patch of set pixels, as runs: `y, from, to` again and again, with `to` exclusive. */
export type Patch = number[];

/** The patches of pixels that reach `threshold`, joined across corners too. */
export function patchesOf(values: Uint8Array | Float32Array, width: number, threshold: number): Patch[] {
  const runs: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]!]!;
    return run;
  };
  let above = 0;
  for (let y = 0, row = 0; row < values.length; y++, row += width) {
    const first = parents.length;
    for (let x = 0; x < width; x++) {
      if (values[row + x]! < threshold) continue;
      const from = x;
      while (x < width && values[row + x]! >= threshold) x++;
      const run = parents.length;
      parents.push(run);
      runs.push(y, from, x);
      while (above < first && runs[above * 3 + 2]! < from) above++;
      for (let other = above; other < first && runs[other * 3 + 1]! <= x; other++) parents[rootOf(run)] = rootOf(other);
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
