// Which row of a draft stands for which true row.

/** Places among the true rows and the found ones. A row that is left over has no partner. */
export type Pair = [want: number | undefined, got: number | undefined];

/** How many cells of a true row a found row has right, and whether that is all of them. */
export type Agreement = (want: number, got: number) => { cells: number; whole: boolean };

/** Keeps both orders, and makes the most cells agree. Rows in the same place are each other's even if none does. */
function align(wanted: number[], found: number[], agreement: Agreement): Pair[] {
  const most = Array.from({ length: wanted.length + 1 }, () => new Uint32Array(found.length + 1));
  const ifPaired = (i: number, j: number): number =>
    most[i - 1]![j - 1]! + agreement(wanted[i - 1]!, found[j - 1]!).cells;
  for (let i = 1; i <= wanted.length; i++) {
    for (let j = 1; j <= found.length; j++) most[i]![j] = Math.max(ifPaired(i, j), most[i - 1]![j]!, most[i]![j - 1]!);
  }
  const pairs: Pair[] = [];
  for (let [i, j] = [wanted.length, found.length]; i > 0 || j > 0;) {
    if (i > 0 && j > 0 && most[i]![j] === ifPaired(i, j)) pairs.push([wanted[--i], found[--j]]);
    else if (i > 0 && most[i]![j] === most[i - 1]![j]) pairs.push([wanted[--i], undefined]);
    else pairs.push([undefined, found[--j]]);
  }
  return pairs.toReversed();
}

/**
 * Pairs rows by content, so that a missing or an extra row costs only itself. A row that is wholly right is so in any
 * place: one that a reviewer added stands last in an exported case.
 */
export function pairRows(wantedCount: number, foundCount: number, agreement: Agreement): Pair[] {
  const [wanted, found] = [new Set(Array(wantedCount).keys()), new Set(Array(foundCount).keys())];
  const inOrder = align([...wanted], [...found], agreement);
  const unsettled = inOrder.filter(
    ([want, got]) => want === undefined || got === undefined || !agreement(want, got).whole,
  );
  const spare = unsettled.flatMap(([, got]) => got ?? []);
  const moved: Pair[] = [];
  for (const want of unsettled.flatMap(([place]) => place ?? [])) {
    const got = spare.find((place) => found.has(place) && agreement(want, place).whole);
    if (got === undefined) continue;
    moved.push([want, got]);
    wanted.delete(want);
    found.delete(got);
  }
  return moved.length === 0 ? inOrder : [...align([...wanted], [...found], agreement), ...moved];
}
