// Cells of neighbouring columns that stand so close that they came as one word. The rows around them show the gutter.
import { type Box, heightOf, overlapX } from "@formwright/page/geometry";
import { linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { cutAt } from "./fill-grids.ts";
import { isFigure } from "./lanes.ts";

/** In lines, above and below. */
const REACH = 3;
/** In heights of type: how far off a row may be, how exactly a column is aligned, and a gap that is wider than a space. */
const FARTHEST = 7;
const ALIGNED = 0.35;
const WIDE_GAP = 0.7;

/** The x of each gap in a word at which the other rows have a gutter. */
function guttersIn(word: Word, rows: Word[][]): number[] {
  const { text, box, lefts, rights } = word;
  const size = heightOf(box);
  return Array.from(text.matchAll(/(?<=(\S+)) (?=(\S+))/g)).flatMap(({ index, 1: last, 2: next }) => {
    const [from, to] = [rights[index - 1]!, lefts[index + 1]!];
    const areFigures = [last!, next!].every((token) => isFigure([{ ...word, text: token }]));
    if (!(to > from) || (!areFigures && to - from < WIDE_GAP * size)) return [];
    const left: Box = [lefts[index - last!.length]!, 0, from, 0];
    const right: Box = [to, 0, rights[index + next!.length]!, 0];
    const fits = (other: Word, part: Box): boolean =>
      overlapX(other.box, part) > 0 &&
      (!areFigures ||
        (isFigure([other]) && [0, 2].some((edge) => Math.abs(other.box[edge]! - part[edge]!) < ALIGNED * size)));
    const parted = rows.filter((row) =>
      row.some(
        (other, at) =>
          at > 0 && other.box[0] > from && row[at - 1]!.box[2] < to && fits(row[at - 1]!, left) && fits(other, right),
      ),
    );
    return parted.length >= (areFigures ? 1 : 2) ? [(from + to) / 2] : [];
  });
}

export function partedAtGutters(words: Word[]): Word[] {
  const lines = linesOf(words);
  return lines.flatMap((line, at) => {
    if (line.length < 2) return line;
    const { box } = line[0]!;
    const rows = lines
      .slice(Math.max(at - REACH, 0), at + REACH + 1)
      .filter((row) => row !== line && row.length > 2 && Math.abs(row[0]!.box[1] - box[1]) < FARTHEST * heightOf(box));
    return rows.length > 0 ? line.flatMap((word) => cutAt(word, guttersIn(word, rows))) : line;
  });
}
