import { type Box, centreY, heightOf, overlapX, runsOf, unionOf, widthOf } from "./geometry.ts";

interface Boxed {
  box: Box;
}

/** How far apart the middles of two words on one line may be, in heights of the smaller. */
const SAME_LINE = 0.55;

export const boxAround = (items: Boxed[]): Box => unionOf(items.map((item) => item.box));

/** Groups words into lines, top to bottom and each left to right. */
export function linesOf<T extends Boxed>(words: T[]): T[][] {
  const downward = words.toSorted((a, b) => centreY(a.box) - centreY(b.box));
  return runsOf(downward, (word, _last, line) => joinsLine(word.box, line)).map((line) =>
    line.sort((a, b) => a.box[0] - b.box[0]),
  );
}

/** The nearest word decides, so that a line may slope a little. */
function joinsLine(box: Box, line: Boxed[]): boolean {
  let nearest = line[0]!.box;
  for (const other of line) if (overlapX(box, other.box) > overlapX(box, nearest)) nearest = other.box;
  const height = Math.min(heightOf(box), heightOf(nearest));
  const stacked = overlapX(box, nearest) > 0.5 * Math.min(widthOf(box), widthOf(nearest));
  return Math.abs(centreY(box) - centreY(nearest)) < height * (stacked ? SAME_LINE / 2 : SAME_LINE);
}
