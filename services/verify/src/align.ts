import type { Stretch } from "@formwright/forms/values";

/** `table[i][j]` is the edit distance between the first i units of `a` and the first j of `b`. */
export function distances(a: string, b: string): Uint16Array[] {
  const table = [Uint16Array.from({ length: b.length + 1 }, (_unit, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [table[i - 1]!, new Uint16Array(b.length + 1).fill(i)];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j]! + 1, row[j - 1]! + 1, above[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1));
    }
    table.push(row);
  }
  return table;
}

/** The part of a second reading that stands where a stretch of the first does, with whatever it adds at the edges. */
export function counterpart(first: string, { start, end }: Stretch, second: string): Stretch {
  if (first === second) return { start, end };
  const table = distances(first, second);
  const found = { start: 0, end: -1 };
  for (let [i, j] = [first.length, second.length]; ;) {
    if (i === end && found.end < 0) found.end = j;
    if (i === start) found.start = j;
    if (i === 0 && j === 0) return found;
    const cost = table[i]![j]!;
    const isPair = i > 0 && j > 0 && cost === table[i - 1]![j - 1]! + (first[i - 1] === second[j - 1] ? 0 : 1);
    if (isPair) [i, j] = [i - 1, j - 1];
    else if (i > 0 && cost === table[i - 1]![j]! + 1) i--;
    else j--;
  }
}
