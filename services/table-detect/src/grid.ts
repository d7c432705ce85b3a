// From ruling lines to grids of cells.
import { type Box, centreX, centreY, heightOf, runsOf, unionOf, widthOf } from "@formwright/page/geometry";

import type { PlacedCell, PlacedTable } from "./placed.ts";

/** A rule seen along its own direction: it lies `at` a place on the other axis, give or take `sway`. */
interface Stroke {
  at: number;
  sway: number;
  from: number;
  to: number;
}

/** Strokes that make one line of a grid. */
interface Border {
  at: number;
  strokes: Stroke[];
}

/** In heights of the page's type: how near two rules must come to meet, or to be one line. */
const REACH = 0.4;
/** The longest break in a rule, in reaches. */
const BREAK = 2;
/** The share of a cell's side that must be drawn. */
const DRAWN = 0.5;
/** More crossings than this are a drawing or graph paper. */
const MOST_CROSSINGS = 40_000;

const isLevel = (rule: Box): boolean => widthOf(rule) >= heightOf(rule);
const level = (rule: Box): Stroke => ({ at: centreY(rule), sway: heightOf(rule) / 2, from: rule[0], to: rule[2] });
const upright = (rule: Box): Stroke => ({ at: centreX(rule), sway: widthOf(rule) / 2, from: rule[1], to: rule[3] });
const byPlace = (a: Stroke, b: Stroke): number => a.at - b.at;

/** Joins the pieces of one rule: files draw each cell's side apart, and scans break lines. */
function joined(strokes: Stroke[], reach: number): Stroke[] {
  return runsOf(strokes.toSorted(byPlace), (stroke, _last, run) => stroke.at - run[0]!.at <= reach / 2).flatMap(
    (inLine) => {
      const whole: Stroke[] = [];
      for (const stroke of inLine.sort((a, b) => a.from - b.from)) {
        const last = whole.at(-1);
        if (!last || stroke.from > last.to + BREAK * reach) whole.push({ ...stroke });
        else [last.to, last.sway] = [Math.max(last.to, stroke.to), Math.max(last.sway, stroke.sway)];
      }
      return whole;
    },
  );
}

const reaches = (a: Stroke, b: Stroke, reach: number): boolean =>
  b.at >= a.from - reach - b.sway && b.at <= a.to + reach + b.sway;

/** Sets of level and upright strokes that hang together. */
function networks(levels: Stroke[], uprights: Stroke[], reach: number): [Stroke[], Stroke[]][] {
  const parents = Array.from({ length: levels.length + uprights.length }, (_, at) => at);
  const rootOf = (at: number): number => {
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  };
  levels.forEach((a, i) =>
    uprights.forEach((b, j) => {
      if (reaches(a, b, reach) && reaches(b, a, reach)) parents[rootOf(levels.length + j)] = rootOf(i);
    }),
  );
  const across = Map.groupBy(levels, (_, i) => rootOf(i));
  const down = Map.groupBy(uprights, (_, j) => rootOf(levels.length + j));
  return [...across].flatMap(([root, strokes]) => (down.has(root) ? [[strokes, down.get(root)!]] : []));
}

/** Leaves out what only touches a grid, such as an underline or a pen stroke. A rule may end at an open side. */
function spanning(strokes: Stroke[], crossing: Stroke[], reach: number): Stroke[] {
  const start = Math.min(...strokes.map((stroke) => stroke.from));
  const end = Math.max(...strokes.map((stroke) => stroke.to));
  return strokes.filter((stroke) => {
    const met = crossing.filter((other) => reaches(stroke, other, reach) && reaches(other, stroke, reach));
    const stops = [
      ...met.map((other) => other.at),
      ...[start, end].filter((at) => at > stroke.from - reach && at < stroke.to + reach),
    ];
    return Math.max(...stops) - Math.min(...stops) > 2 * reach;
  });
}

/** The lines of a grid along one axis. An open side is closed where the crossing strokes end. */
function bordersOf(strokes: Stroke[], crossing: Stroke[], size: number): Border[] {
  const near = (stroke: Stroke, last: Stroke): boolean =>
    stroke.at - last.at <= Math.max(REACH * size, Math.min(stroke.sway + last.sway, size));
  const borders = runsOf(strokes.toSorted(byPlace), near).map((run) => ({
    at: run.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a)).at,
    strokes: run,
  }));
  const start = crossing.map((stroke) => stroke.from).sort((a, b) => a - b)[1];
  const end = crossing.map((stroke) => stroke.to).sort((a, b) => b - a)[1];
  if (start !== undefined && start < borders[0]!.at - size) borders.unshift({ at: start, strokes: [] });
  if (end !== undefined && end > borders.at(-1)!.at + size) borders.push({ at: end, strokes: [] });
  return borders;
}

function isDrawn(border: Border, from: number, to: number): boolean {
  let drawn = 0;
  for (const stroke of border.strokes) drawn += Math.max(0, Math.min(to, stroke.to) - Math.max(from, stroke.from));
  return drawn > DRAWN * (to - from);
}

/** Each cell grows to the right, then down, until a rule stops it. */
function cellsOf(xs: Border[], ys: Border[]): PlacedCell[] {
  const [rows, columns] = [ys.length - 1, xs.length - 1];
  const takenUntil = Array.from({ length: columns }, () => 0);
  const parted = (row: number, column: number): boolean => isDrawn(xs[column]!, ys[row]!.at, ys[row + 1]!.at);
  const cells: PlacedCell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (takenUntil[column]! > row) continue;
      let [right, bottom] = [column + 1, row + 1];
      while (right < columns && takenUntil[right]! <= row && !parted(row, right)) right++;
      const partedWithin = (): boolean => xs.slice(column + 1, right).some((_, at) => parted(bottom, column + 1 + at));
      while (bottom < rows && !isDrawn(ys[bottom]!, xs[column]!.at, xs[right]!.at) && !partedWithin()) bottom++;
      takenUntil.fill(bottom, column, right);
      const box: Box = [xs[column]!.at, ys[row]!.at, xs[right]!.at, ys[bottom]!.at];
      cells.push({ row, column, rowSpan: bottom - row, columnSpan: right - column, box, lines: [] });
    }
  }
  return cells;
}

/** Numbers the rows and columns of cells by the edges that they really use. */
export function tableOf(boxed: Pick<PlacedCell, "box" | "lines">[], ruled: boolean): PlacedTable {
  const placesOf = (edges: number[]): Map<number, number> =>
    new Map([...new Set(edges)].sort((a, b) => a - b).map((edge, place) => [edge, place]));
  const xs = placesOf(boxed.flatMap(({ box }) => [box[0], box[2]]));
  const ys = placesOf(boxed.flatMap(({ box }) => [box[1], box[3]]));
  const cells = boxed.map(({ box, lines }) => {
    const [row, column] = [ys.get(box[1])!, xs.get(box[0])!];
    return { row, column, rowSpan: ys.get(box[3])! - row, columnSpan: xs.get(box[2])! - column, box, lines };
  });
  const box = unionOf(cells.map((cell) => cell.box));
  return { kind: "table", box, ruled, rows: ys.size - 1, columns: xs.size - 1, cells };
}

/** The grids that rules make, with their cells still empty. `size` is the height of the page's type. */
export function findGrids(rules: Box[], size: number): PlacedTable[] {
  const reach = REACH * size;
  const long = (stroke: Stroke): boolean => stroke.to - stroke.from >= size;
  const levels = joined(rules.filter(isLevel).map(level), reach).filter(long);
  const uprights = joined(rules.filter((rule) => !isLevel(rule)).map(upright), reach).filter(long);
  if (levels.length * uprights.length > MOST_CROSSINGS * 100) return [];
  return networks(levels, uprights, reach).flatMap(([allAcross, allDown]) => {
    const [across, down] = [spanning(allAcross, allDown, reach), spanning(allDown, allAcross, reach)];
    if (across.length === 0 || down.length === 0) return [];
    const [xs, ys] = [bordersOf(down, across, size), bordersOf(across, down, size)];
    const cells = xs.length * ys.length > MOST_CROSSINGS ? [] : cellsOf(xs, ys);
    return cells.length > 1 ? [tableOf(cells, true)] : [];
  });
}
