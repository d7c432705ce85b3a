// The columns that lines of words fall into, and what a column's text looks like.
import { centreX, median } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";

/** The stretch of the x axis that a column's text covers. */
export type Lane = [left: number, right: number];

/** In heights of type: the narrowest gutter, and the width from which a column's lines are running text. */
const GUTTER = 0.5;
const PROSE_WIDTH = 12;

export const textOf = (words: Word[]): string => words.map((word) => word.text).join(" ");
export const mostly = <T>(items: T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length > items.length / 2;
export const isFigure = (words: Word[]): boolean => /^\P{L}*\d\P{L}*\p{L}{0,3}$/u.test(textOf(words));
export const endsInLabel = (words: Word[]): boolean => /[:：]$/.test(textOf(words));
export const isLabelled = (words: Word[]): boolean => /\p{L}[^:：]{0,12}[:：](?!\/\/)/u.test(textOf(words));

export function lanesWith(lanes: Lane[], line: Word[], size: number): Lane[] {
  const merged: Lane[] = [];
  for (const [left, right] of [...lanes, ...line.map(({ box }): Lane => [box[0], box[2]])].sort(
    (a, b) => a[0] - b[0],
  )) {
    const last = merged.at(-1);
    if (last && left - last[1] < GUTTER * size) last[1] = Math.max(last[1], right);
    else merged.push([left, right]);
  }
  return merged;
}

export const within = (line: Word[], [left, right]: Lane): Word[] =>
  line.filter(({ box }) => centreX(box) >= left && centreX(box) < right);
export const linesIn = (lines: Word[][], lane: Lane): Word[][] =>
  lines.map((line) => within(line, lane)).filter((line) => line.length > 0);
export const isProse = (lines: Word[][], size: number): boolean =>
  lines.length > 2 && median(lines.map((line) => line.at(-1)!.box[2] - line[0]!.box[0])) > PROSE_WIDTH * size;
