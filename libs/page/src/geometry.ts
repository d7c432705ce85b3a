/** Left, top, right, bottom, in pixels of the upright page, with the origin at its top left. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export const widthOf = (box: Box): number => box[2] - box[0];
export const heightOf = (box: Box): number => box[3] - box[1];
export const centreX = (box: Box): number => (box[0] + box[2]) / 2;
export const centreY = (box: Box): number => (box[1] + box[3]) / 2;

/** The length that two boxes share along the x axis; negative for the gap between them. */
export const overlapX = (a: Box, b: Box): number => Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
/** The length that two boxes share along the y axis; negative for the gap between them. */
export const overlapY = (a: Box, b: Box): number => Math.min(a[3], b[3]) - Math.max(a[1], b[1]);

export const holdsCentreOf = (outer: Box, inner: Box): boolean =>
  centreX(inner) >= outer[0] && centreX(inner) <= outer[2] && centreY(inner) >= outer[1] && centreY(inner) <= outer[3];

export const encloses = (outer: Box, inner: Box): boolean =>
  inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3];

export function unionOf(boxes: Iterable<Box>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    left = Math.min(left, box[0]);
    top = Math.min(top, box[1]);
    right = Math.max(right, box[2]);
    bottom = Math.max(bottom, box[3]);
  }
  return [left, top, right, bottom];
}

/** The middle value, or 0 of none. */
export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** How many of the ascending `edges` are at or before `position`. */
export function countUpTo(edges: number[], position: number): number {
  let [low, high] = [0, edges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edges[middle]! <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Cuts a list into runs, wherever `joins` refuses an item for the run before it. */
export function runsOf<T>(items: Iterable<T>, joins: (item: T, last: T, run: T[]) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(item, run.at(-1)!, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
