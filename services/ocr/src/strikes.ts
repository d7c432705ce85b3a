// A line through printed text, told from an underline by its height and from a rule by where it ends.
import type { Placed } from "./engine.ts";
import { cutLine, INK, inkRuns, type Line } from "./line.ts";
import type { Pose } from "./pose.ts";
import type { Raster } from "./raster.ts";

// In heights of the line's text.
const SHORTEST = 1.8;
/** The band in which the line runs, from the text's top. */
const BAND = { top: 0.3, bottom: 0.72 };
const THICKEST = 0.26;
const MOST_OVERSHOOT = 1.5;
/** How far apart, at most, the places are where the line shows alone between two characters. */
const BARE_PITCH = 1.3;
const TOUCHING = 0.3;
/** The bars of 444 make a line of their own. */
const UNBARRED = /(?![4AHe])[\p{L}\p{N}]/u;
/** The line may move by a row once in this many columns. */
const LEAST_RUN = 10;

interface Stroke {
  from: number;
  /** Its row in each column from `from` on. */
  rows: number[];
}

/** Follows ink to the right for as long as it keeps about level. */
function strokeFrom({ pixels: { data, width }, top, bottom }: Line, from: number, start: number): Stroke {
  const [highest, lowest] = [BAND.top, BAND.bottom].map((share) => top + (bottom - top) * share);
  const reachIn = (row: number, column: number): number => {
    let end = column;
    while (end < width && row >= highest! && row <= lowest! && data[row * width + end]! < INK) end++;
    return end;
  };
  const rows: number[] = [];
  for (let [row, column] = [start, from]; ;) {
    const end = reachIn(row, column);
    if (end - column < LEAST_RUN) return { from, rows };
    for (; column < end; column++) rows.push(row);
    row += reachIn(row - 1, end) > reachIn(row + 1, end) ? -1 : 1;
  }
}

/** The long strokes through the middle of the text, from left to right. */
function strokesIn(line: Line): Stroke[] {
  const em = line.bottom - line.top;
  const strokes: Stroke[] = [];
  for (let column = 0; column < line.pixels.width; column += LEAST_RUN >> 1) {
    let longest: Stroke = { from: column, rows: [] };
    for (let row = Math.ceil(line.top + em * BAND.top); row <= line.top + em * BAND.bottom; row++) {
      const stroke = strokeFrom(line, column, row);
      if (stroke.rows.length > longest.rows.length) longest = stroke;
    }
    if (longest.rows.length < SHORTEST * em) continue;
    strokes.push(longest);
    column += longest.rows.length;
  }
  return strokes;
}

/** Characters that blur into each other leave no column with only a thin line in it, and dashes have nothing around them. */
function crossesCharacters({ pixels: { data, width }, top, bottom }: Line, { from, rows }: Stroke): boolean {
  const em = bottom - top;
  const reach = Math.ceil((THICKEST * em) / 2);
  const inkIn = (column: number, first: number, end: number): boolean => {
    for (let row = Math.max(first, top); row < Math.min(end, bottom); row++)
      if (data[row * width + column]! < INK) return true;
    return false;
  };
  const above = rows.map((row, at) => inkIn(from + at, top, row - reach));
  const below = rows.map((row, at) => inkIn(from + at, row + reach + 1, bottom));
  const bare = inkRuns(Uint8Array.from(rows, (_, at) => Number(!above[at] && !below[at])));
  const isCommon = (inked: boolean[]): boolean => inked.filter(Boolean).length > rows.length * 0.3;
  return bare.length >= Math.max(rows.length / (BARE_PITCH * em), 2) && isCommon(above) && isCommon(below);
}

/** A strip ends close to its text, so a line that leaves it is followed on a longer one. */
function runsOn(page: Raster, pose: Pose, line: Line, { from, rows }: Stroke): boolean {
  const { strip, pixels, top, bottom } = line;
  const [leavesLeft, leavesRight] = [from < LEAST_RUN, from + rows.length > pixels.width - LEAST_RUN];
  if (!leavesLeft && !leavesRight) return false;
  const added = Math.round(MOST_OVERSHOOT * (bottom - top));
  const longer = cutLine(page, pose, { ...strip, length: strip.length * (1 + (2 * added) / pixels.width) }).pixels;
  const isInked = (column: number, row: number): boolean =>
    [-2, -1, 0, 1, 2].some((step) => longer.data[(row + step) * longer.width + column]! < INK);
  return (leavesLeft && isInked(1, rows[0]!)) || (leavesRight && isInked(longer.width - 2, rows.at(-1)!));
}

/** Nobody strikes out a part of a number or a word. */
const touch = ({ top, bottom }: Line, left?: Placed, right?: Placed): boolean =>
  Boolean(
    left &&
    right &&
    !right.spaced &&
    /^\w\w$/.test(left.text + right.text) &&
    right.left - left.right < TOUCHING * (bottom - top),
  );

export function withStrikes(page: Raster, pose: Pose, line: Line, placed: Placed[]): Placed[] {
  const reach = MOST_OVERSHOOT * (line.bottom - line.top);
  const struck = strokesIn(line).flatMap((stroke) => {
    const [from, to] = [stroke.from - LEAST_RUN / 2, stroke.from + stroke.rows.length];
    const crossed = placed.filter(({ x }) => x > from && x < to);
    const [first, last] = [crossed[0], crossed.at(-1)];
    if (!first || !last || crossed.filter(({ text }) => UNBARRED.test(text)).length < 2) return [];
    const [before, after] = [placed[placed.indexOf(first) - 1], placed[placed.indexOf(last) + 1]];
    const fits =
      first.left - from < reach && to - last.right < reach && !touch(line, before, first) && !touch(line, last, after);
    return fits && crossesCharacters(line, stroke) && !runsOn(page, pose, line, stroke) ? crossed : [];
  });
  return placed.map((glyph) => (struck.includes(glyph) ? { ...glyph, struck: true } : glyph));
}
