// Structure that only white space shows: tables with no rules, and text set side by side.
import { type Box, centreX, centreY, countUpTo, runsOf } from "@formwright/page/geometry";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { cutAt } from "./fill-grids.ts";
import { tableOf } from "./grid.ts";
import {
  endsInLabel,
  isFigure,
  isLabelled,
  isProse,
  type Lane,
  lanesWith,
  linesIn,
  mostly,
  textOf,
  within,
} from "./lanes.ts";
import type { PlacedBlock, PlacedTable } from "./placed.ts";
import { sidesAt } from "./side-by-side.ts";
import { type Setting, textBlocks } from "./text-blocks.ts";

/** Lines with gutters that none of them crosses. */
interface Run {
  lines: Word[][];
  lanes: Lane[];
}

/** In heights of type: the gap that ends a run, and the spacing of a wrapped cell's lines. */
const RUN_GAP = 2.5;
const WRAP_GAP = 0.8;
const HEADER_LINES = 3;

const figuresIn = (line: Word[]): number => line.filter((word) => isFigure([word])).length;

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
    if (figuresIn(lines[at]!) > 1 && lanesWith([], lines[at]!, size).length > next.length + 1) {
      // A table with more columns starts here, and its header is not this run's.
      const last = lines.slice(first, at).findLastIndex((line) => figuresIn(line) > 0);
      if (last >= 0 && last < at - first - 1) return runFrom(lines.slice(0, first + last + 1), first, size);
    }
    lanes = next;
    if (lanesWith([], lines[at]!, size).length > 1 || (end === at && gap < WRAP_GAP * size))
      [end, kept] = [at + 1, lanes];
  }
  return { lines: lines.slice(first, end), lanes: kept };
}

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
function headed(run: Run, header: Word[][]): Run {
  const borders = run.lanes.slice(1).map(([left], at) => (left + run.lanes[at]![1]) / 2);
  const parted = (word: Word): Word[] => {
    const reached = run.lanes.filter(([from, to]) => from < word.box[2] && to > word.box[0]);
    const spaces = Array.from(word.text.matchAll(/ /g), ({ index }) => word.rights[index]!);
    const nearest = (x: number): number[] => spaces.toSorted((a, b) => Math.abs(a - x) - Math.abs(b - x)).slice(0, 1);
    return cutAt(
      word,
      reached.slice(1).flatMap(([left], at) => nearest((left + reached[at]![1]) / 2)),
    );
  };
  const bounds = boxAround(header.flat());
  return {
    lines: [...header.map((line) => line.flatMap(parted)), ...run.lines],
    lanes: run.lanes.map((_, at): Lane => [
      borders[at - 1] ?? Math.min(run.lanes[0]![0], bounds[0]),
      borders[at] ?? Math.max(run.lanes.at(-1)![1], bounds[2]),
    ]),
  };
}

/** The fullest of the lines just above a row, with the wrapped ends of its words under it. None is before `free`. */
function headerOver(lines: Word[][], at: number, free: number, size: number): Word[][] {
  let from = at;
  for (let above = at - 1; above >= Math.max(free, at - HEADER_LINES); above--) {
    const line = lines[above]!;
    const gap = boxAround(lines[above + 1]!)[1] - boxAround(line)[3];
    const isWorded = figuresIn(line) === 0 && /\p{L}/u.test(textOf(line)) && !isLabelled(line);
    if (!isWorded || gap >= (above === at - 1 ? RUN_GAP : WRAP_GAP) * size) break;
    const isFullest = from === at ? line.length > (above === at - 1 ? 1 : 2) : line.length > lines[from]!.length;
    if (isFullest) from = above;
  }
  return lines.slice(from, at);
}

/** A table that starts from a row with a figure in it, under the lines above that can be its header. */
function figuresFrom(lines: Word[][], at: number, free: number, size: number): Find {
  const line = lines[at]!;
  const isWide = lanesWith([], line, size).length > 2;
  if (!isWide || figuresIn(line) === 0 || line.some((word) => endsInLabel([word]))) return { from: at, to: at + 1 };
  const run = runFrom(lines, at, size);
  const header = headerOver(lines, at, free, size);
  const whole = header.length > 0 ? headed(run, header) : run;
  const isSound = whole.lines.filter((one) => one.length > 2).length > 1 && run.lanes.length > 2;
  return { from: at - header.length, to: at + run.lines.length, blocks: isSound ? [tableFrom(whole, size)] : null };
}

function wordsFrom(lines: Word[][], at: number, size: number): Find {
  const run = runFrom(lines, at, size);
  return { from: at, to: at + run.lines.length, blocks: isTable(run, size) ? [tableFrom(run, size)] : null };
}

function besideFrom(lines: Word[][], at: number, free: number, setting: Setting): Find {
  const { size, startsParagraph } = setting;
  const isTabular = (some: Word[][]): boolean =>
    isTable({ lines: some, lanes: lanesWith([], some.flat(), size) }, size);
  // A file that gives its paragraphs has its own reading order.
  const found = startsParagraph ? undefined : sidesAt(lines, at, free, { size, isTabular });
  if (!found) return { from: at, to: at + 1 };
  return { ...found, blocks: found.sides.flatMap((side) => alignedBlocks(linesOf(side), setting)) };
}

/** Blocks in reading order, from lines that no ruled table holds. */
export function alignedBlocks(lines: Word[][], setting: Setting): PlacedBlock[] {
  const { size } = setting;
  const text = (some: Word[][]): PlacedBlock[] => textBlocks(some, setting);
  const wordTables = (some: Word[][]): PlacedBlock[] => sweep(some, (at) => wordsFrom(some, at, size), text);
  const sides = (some: Word[][]): PlacedBlock[] =>
    sweep(some, (at, free) => besideFrom(some, at, free, setting), wordTables);
  // Tables of figures come first, since to cut their rows in two is worse than to run two blocks together.
  return sweep(lines, (at, free) => figuresFrom(lines, at, free, size), sides);
}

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
