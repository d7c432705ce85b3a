// Structure that only white space shows: tables with no rules, and text set side by side.
import { type Box, centreX, centreY, countUpTo, median, runsOf } from "@formwright/page/geometry";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { cutAt } from "./fill-grids.ts";
import { tableOf } from "./grid.ts";
import type { PlacedBlock, PlacedTable } from "./placed.ts";
import { type Setting, textBlocks } from "./text-blocks.ts";

/** The stretch of the x axis that a column's text covers. */
type Lane = [left: number, right: number];

/** Lines with gutters that none of them crosses. */
interface Run {
  lines: Word[][];
  lanes: Lane[];
}

/** In heights of type: the narrowest gutter, the gap that ends a run, and the spacing of a wrapped cell's lines. */
const GUTTER = 0.5;
const RUN_GAP = 2.5;
const WRAP_GAP = 0.8;
/** In heights of type: the width from which a column's lines are running text. */
const PROSE_WIDTH = 12;

const textOf = (words: Word[]): string => words.map((word) => word.text).join(" ");
const mostly = <T>(items: T[], test: (item: T) => boolean): boolean => items.filter(test).length > items.length / 2;
const isFigure = (words: Word[]): boolean => /^\P{L}*\d\P{L}*\p{L}{0,3}$/u.test(textOf(words));
const endsInLabel = (words: Word[]): boolean => /[:：]$/.test(textOf(words));
const isLabelled = (words: Word[]): boolean => /\p{L}[^:：]{0,12}[:：](?!\/\/)/u.test(textOf(words));

function lanesWith(lanes: Lane[], line: Word[], size: number): Lane[] {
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

/** The run that starts at a line. It ends with its last line of several columns, and that line's wrapped cells. */
function runFrom(lines: Word[][], first: number, size: number): Run {
  let lanes = lanesWith([], lines[first]!, size);
  let [end, kept] = [first + 1, lanes];
  for (let at = first + 1; at < lines.length && lanes.length > 1; at++) {
    const gap = boxAround(lines[at]!)[1] - boxAround(lines[at - 1]!)[3];
    const next = lanesWith(lanes, lines[at]!, size);
    // A header's spaced-out characters look like more columns than its rows have.
    const fewest = at === first + 1 ? Math.max(lanesWith([], lines[at]!, size).length, 2) : lanes.length;
    if (gap > RUN_GAP * size || next.length < fewest) break;
    lanes = next;
    if (lanesWith([], lines[at]!, size).length > 1 || (end === at && gap < WRAP_GAP * size))
      [end, kept] = [at + 1, lanes];
  }
  return { lines: lines.slice(first, end), lanes: kept };
}

const within = (line: Word[], [left, right]: Lane): Word[] =>
  line.filter(({ box }) => centreX(box) >= left && centreX(box) < right);
const linesIn = (lines: Word[][], lane: Lane): Word[][] =>
  lines.map((line) => within(line, lane)).filter((line) => line.length > 0);
const isProse = (lines: Word[][], size: number): boolean =>
  lines.length > 2 && median(lines.map((line) => line.at(-1)!.box[2] - line[0]!.box[0])) > PROSE_WIDTH * size;

function isTable({ lines, lanes }: Run, size: number): boolean {
  const columns = lanes.map((lane) => linesIn(lines, lane));
  const wide = lines.filter((line) => lanes.filter((lane) => within(line, lane).length > 0).length > 2);
  const isPairs = columns.some((column) => mostly(column, isLabelled));
  return (
    wide.length > 1 &&
    wide.length >= lines.length / 2 &&
    !isPairs &&
    !mostly(columns, (column) => isProse(column, size))
  );
}

function tableFrom({ lines, lanes }: Run, size: number): PlacedTable {
  const filled = (line: Word[]): number => lanes.filter((lane) => within(line, lane).length > 0).length;
  const rows = runsOf(lines, (line, last) => {
    const isWrapped = filled(line) <= lanes.length / 2 && !line.some((word) => isFigure([word]));
    return isWrapped && boxAround(line)[1] - boxAround(last)[3] < WRAP_GAP * size;
  });
  const edgesOf = (stretches: Lane[]): number[] => [
    stretches[0]![0],
    ...stretches.map(([, end], at) => (end + (stretches[at + 1]?.[0] ?? end)) / 2),
  ];
  const xs = edgesOf(lanes);
  const ys = edgesOf(rows.map((row): Lane => [boxAround(row.flat())[1], boxAround(row.flat())[3]]));
  const cells = rows.flatMap((row, y) =>
    lanes.map((lane, x) => ({ box: [xs[x]!, ys[y]!, xs[x + 1]!, ys[y + 1]!] as Box, lines: linesIn(row, lane) })),
  );
  return tableOf(cells, false);
}

/** Whether two sides are texts of their own, such as two parties, rather than labels with their values. */
function standApart(left: Word[][], right: Word[][], size: number): boolean {
  if (left.length < 2 || right.length < 2 || mostly(right, isFigure)) return false;
  if (mostly(right, isLabelled) || endsInLabel(right[0]!)) return true;
  if (mostly(left, endsInLabel)) return false;
  const areParties = /\b(?:to|from|address)\b|[甲乙买卖购销供需]方/i;
  return (
    (isProse(left, size) && isProse(right, size)) || [left, right].every((side) => areParties.test(textOf(side[0]!)))
  );
}

function sideBySide({ lines, lanes }: Run, setting: Setting): PlacedBlock[] | null {
  for (let at = 1; at < lanes.length; at++) {
    const [left, right] = [linesIn(lines, [-Infinity, lanes[at - 1]![1]]), linesIn(lines, [lanes[at]![0], Infinity])];
    const isValue =
      mostly(linesIn(lines, lanes[at - 1]!), endsInLabel) && !mostly(linesIn(lines, lanes[at]!), isLabelled);
    const opensLabels =
      at === lanes.length - 1 || mostly(linesIn(lines, lanes[at]!), isLabelled) || !mostly(right, isLabelled);
    if (!isValue && opensLabels && standApart(left, right, setting.size)) {
      return [...textBlocks(linesOf(left.flat()), setting), ...alignedBlocks(linesOf(right.flat()), setting)];
    }
  }
  return null;
}

/** Blocks from the lines `from` one index `to` before another. */
interface Find {
  from: number;
  to: number;
  blocks?: PlacedBlock[] | null;
}

/** Tries each line in turn. The stretches in which `find` finds no blocks go to `otherwise`. */
function sweep(
  lines: Word[][],
  find: (at: number, free: number) => Find,
  otherwise: (rest: Word[][]) => PlacedBlock[],
): PlacedBlock[] {
  const parts: PlacedBlock[][] = [];
  let free = 0;
  for (let at = 0; at < lines.length;) {
    const { from, to, blocks } = find(at, free);
    if (blocks) parts.push(otherwise(lines.slice(free, from)), blocks);
    if (blocks) free = to;
    at = to;
  }
  return [...parts.flat(), ...otherwise(lines.slice(free))];
}

/** A header need not keep to its table's gutters: each of its words goes to the nearest column. */
function headed(run: Run, header: Word[]): Run {
  const borders = run.lanes.slice(1).map(([left], at) => (left + run.lanes[at]![1]) / 2);
  const parts = header.flatMap((word) => {
    const reached = run.lanes.filter(([left, right]) => left < word.box[2] && right > word.box[0]);
    const spaces = Array.from(word.text.matchAll(/ /g), ({ index }) => word.rights[index]!);
    const nearest = (x: number): number[] => spaces.toSorted((a, b) => Math.abs(a - x) - Math.abs(b - x)).slice(0, 1);
    return cutAt(
      word,
      reached.slice(1).flatMap(([left], at) => nearest((left + reached[at]![1]) / 2)),
    );
  });
  return {
    lines: [parts, ...run.lines],
    lanes: run.lanes.map((_, at): Lane => [
      borders[at - 1] ?? Math.min(run.lanes[0]![0], header[0]!.box[0]),
      borders[at] ?? Math.max(run.lanes.at(-1)![1], header.at(-1)!.box[2]),
    ]),
  };
}

/** A table that starts from a row with a figure in it, under the line above if that can be its header. */
function figuresFrom(lines: Word[][], at: number, free: number, size: number): Find {
  const isWide = (line: Word[]): boolean => lanesWith([], line, size).length > 2;
  const hasFigure = (line: Word[]): boolean => line.some((word) => isFigure([word]));
  const [line, above] = [lines[at]!, at > free ? lines[at - 1] : undefined];
  if (!isWide(line) || !hasFigure(line) || line.some((word) => endsInLabel([word]))) return { from: at, to: at + 1 };
  const run = runFrom(lines, at, size);
  const isHeader =
    above &&
    above.length > 1 &&
    !hasFigure(above) &&
    !isLabelled(above) &&
    boxAround(line)[1] - boxAround(above)[3] < RUN_GAP * size;
  const whole = isHeader ? headed(run, above) : run;
  const isSound = whole.lines.filter((one) => one.length > 2).length > 1 && run.lanes.length > 2;
  return { from: isHeader ? at - 1 : at, to: at + run.lines.length, blocks: isSound ? [tableFrom(whole, size)] : null };
}

function wordsFrom(lines: Word[][], at: number, setting: Setting): Find {
  const run = runFrom(lines, at, setting.size);
  const find = { from: at, to: at + run.lines.length };
  if (run.lines.length < 2) return find;
  if (isTable(run, setting.size)) return { ...find, blocks: [tableFrom(run, setting.size)] };
  // A file that gives its paragraphs has its own reading order.
  return setting.startsParagraph ? find : { ...find, blocks: sideBySide(run, setting) };
}

/** Blocks in reading order, from lines that no ruled table holds. */
export const alignedBlocks = (lines: Word[][], setting: Setting): PlacedBlock[] =>
  sweep(
    lines,
    (at, free) => figuresFrom(lines, at, free, setting.size),
    (rest) =>
      sweep(
        rest,
        (at) => wordsFrom(rest, at, setting),
        (plain) => textBlocks(plain, setting),
      ),
  );

/** In heights of type: how far apart the characters of a label written downwards may be. */
const STACK_PITCH = 1.5;
const FEWEST_STACKED = 3;

/** Labels written downwards. A table's column of single characters is none, since each is in line with its row. */
export function verticalLabels(words: Word[], size: number): Word[][] {
  const { lone = [], others = [] } = Object.groupBy(words, ({ text }) =>
    /^\p{Script=Han}$/u.test(text) ? "lone" : "others",
  );
  const middles = others.map(({ box }) => centreY(box)).sort((a, b) => a - b);
  const isInLine = ({ box }: Word): boolean =>
    countUpTo(middles, centreY(box) + size / 4) > countUpTo(middles, centreY(box) - size / 4);
  return runsOf(
    lone.sort((a, b) => centreX(a.box) - centreX(b.box)),
    (word, last) => centreX(word.box) - centreX(last.box) < size / 4,
  )
    .flatMap((column) =>
      runsOf(
        column.sort((a, b) => a.box[1] - b.box[1]),
        (word, last) => word.box[1] - last.box[1] < STACK_PITCH * size,
      ),
    )
    .filter((stack) => stack.length >= FEWEST_STACKED && !stack.every(isInLine));
}
