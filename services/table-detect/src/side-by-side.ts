// Blocks that stand side by side, such as two addresses, told from the columns of one table.
import { median, overlapY } from "@formwright/page/geometry";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { endsInLabel, isFigure, isLabelled, isProse, type Lane, lanesWith, linesIn, mostly, textOf } from "./lanes.ts";

// In heights of type.
const GUTTER = 0.9;
/** More white space across both sides ends them. */
const BREAK = 2.2;
/** OCR's boxes follow the ink, so a letter's tail or stem moves them. */
const SAME_BASELINE = { scanned: 0.2, digital: 0.1 };

const MOST_LINES = 70;
/** A label and its value on each side. */
const MOST_LANES = 4;

interface Judging {
  size: number;
  isTabular: (lines: Word[][]) => boolean;
}

/** The lines `from` one index `to` before another leave the gutter free. */
interface Stretch {
  from: number;
  to: number;
  gutter: Lane;
}

/** The widest part of a gutter that a line leaves free. */
function narrowed([left, right]: Lane, line: Word[]): Lane {
  const edges = [left, ...line.flatMap(({ box }) => (box[2] > left && box[0] < right ? [box[0], box[2]] : [])), right];
  const parts = edges.flatMap((edge, at): Lane[] => (at % 2 === 0 ? [[edge, edges[at + 1]!]] : []));
  return parts.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
}

const sidesOf = (lines: Word[][], [left, right]: Lane): [Word[][], Word[][]] => [
  linesIn(lines, [-Infinity, (left + right) / 2]),
  linesIn(lines, [(left + right) / 2, Infinity]),
];

function stretchAround(lines: Word[][], at: number, free: number, gap: Lane, size: number): Stretch {
  const stretch = { from: at, to: at + 1, gutter: gap };
  const takes = (next: number, upper: number): boolean => {
    const gutter = narrowed(stretch.gutter, lines[next]!);
    const isNear = boxAround(lines[upper + 1]!)[1] - boxAround(lines[upper]!)[3] < BREAK * size;
    if (!isNear || gutter[1] - gutter[0] < GUTTER * size || Math.abs(next - at) > MOST_LINES) return false;
    stretch.gutter = gutter;
    return true;
  };
  while (stretch.to < lines.length && takes(stretch.to, stretch.to - 1)) stretch.to++;
  while (stretch.from > free && takes(stretch.from - 1, stretch.from - 1)) stretch.from--;
  return stretch;
}

/** The cells of a row share a baseline, or are all off it alike. Two blocks have their own spacing. */
function areOutOfStep(left: Word[][], right: Word[][], size: number): boolean {
  const others = linesOf(right.flat()).map(boxAround);
  const offsets = linesOf(left.flat())
    .map(boxAround)
    .flatMap((box) => {
      const [beside] = others
        .filter((other) => overlapY(box, other) > 0)
        .sort((a, b) => overlapY(box, b) - overlapY(box, a));
      return beside ? [{ top: box[1] - beside[1], bottom: box[3] - beside[3] }] : [];
    });
  const isScanned = [...left, ...right].flat().every(({ confidence }) => confidence);
  const tolerance = SAME_BASELINE[isScanned ? "scanned" : "digital"] * size;
  const alike = (usual: number): number =>
    offsets.filter(({ top, bottom }) =>
      [top, bottom, (top + bottom) / 2].some((offset) => Math.abs(offset - usual) < tolerance),
    ).length;
  const inStep = Math.max(alike(0), offsets.length > 1 ? alike(median(offsets.map(({ bottom }) => bottom))) : 0);
  return inStep < 0.6 * offsets.length;
}

/** Such as "Bill to" and "Ship to": as long as each other, and alike in part. */
function areTwinHeads(left: Word[], right: Word[]): boolean {
  const [a, b] = [left, right].map(
    (line): string[] =>
      textOf(line)
        .toLowerCase()
        .match(/\p{Script=Han}|[\p{L}\d]+/gu) ?? [],
  );
  return a!.length === b!.length && a!.length > 1 && a!.filter((token, at) => token === b![at]).length >= a!.length / 2;
}

/** Labels have few digits, and values have few words. */
const isAddress = (side: Word[][], size: number): boolean =>
  side.length > 2 &&
  lanesWith([], side.flat(), size).length === 1 &&
  side.filter((line) => /\d/.test(textOf(line)) && /\p{L}{3}/u.test(textOf(line))).length >=
    Math.max(side.length / 3, 2);

/** Whether two sides are texts of their own, rather than labels with their values. */
function standApart(lines: Word[][], gutter: Lane, { size, isTabular }: Judging): boolean {
  const [left, right] = sidesOf(lines, gutter);
  if (left.length < 2 || right.length < 2) return false;
  const before = linesIn(left, lanesWith([], left.flat(), size).at(-1)!);
  const after = linesIn(right, lanesWith([], right.flat(), size)[0]!);
  const opensLabels = mostly(after, isLabelled) || endsInLabel(after[0]!);
  const holdsValues =
    mostly(after, (line) => /^\P{L}*\d/u.test(textOf(line))) || (mostly(before, endsInLabel) && !opensLabels);
  // An amount that is alone on its side has its label on the other.
  const isLoneAmount = (line: Word[]): boolean => /^\S{0,3} ?[\d,. ]*\d[.,]\d\d\P{L}{0,2}$/u.test(textOf(line));
  if (holdsValues || mostly(left, isFigure) || right.some(isLoneAmount)) return false;
  if (areOutOfStep(left, right, size)) return true;
  if (isTabular(lines) || lines.some((line) => lanesWith([], line, size).length > MOST_LANES)) return false;
  return (
    opensLabels ||
    areTwinHeads(left[0]!, right[0]!) ||
    (isProse(left, size) && isProse(right, size)) ||
    (isAddress(left, size) && isAddress(right, size))
  );
}

/** The words to the left and to the right of the first gap in a line that parts two blocks. None is before `free`. */
export function sidesAt(
  lines: Word[][],
  at: number,
  free: number,
  judging: Judging,
): (Stretch & { sides: Word[][] }) | undefined {
  const { size } = judging;
  const lanes = lanesWith([], lines[at]!, size);
  for (const [place, [right]] of lanes.slice(1).entries()) {
    const gap: Lane = [lanes[place]![1], right];
    if (right - gap[0] < GUTTER * size) continue;
    const stretch = stretchAround(lines, at, free, gap, size);
    const held = lines.slice(stretch.from, stretch.to);
    if (standApart(held, stretch.gutter, judging))
      return { ...stretch, sides: sidesOf(held, stretch.gutter).map((side) => side.flat()) };
  }
  return undefined;
}
