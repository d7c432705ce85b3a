// A page, or one record's part of it, as the matcher walks it: regions of lines. Only ruled cells are taken from the
// layout; all other text is lined up by geometry, so that a wrong guess at columns or paragraphs costs no value.
import {
  type Box,
  centreY,
  countUpTo,
  heightOf,
  holdsCentreOf,
  overlapY,
  runsOf,
  unionOf,
  widthOf,
} from "@formwright/page/geometry";
import { type Cell, endOf, type Layout, type Segment, type Table } from "@formwright/page/layout";
import { linesOf } from "@formwright/page/lines";
import { Excerpt, excerptOf } from "./excerpt.ts";

export interface Region {
  box: Box;
  /** Top to bottom. */
  lines: Excerpt[];
  /** Null for the text outside ruled tables. */
  cell: Cell | null;
  /** The cells that touch it on each side, from the top or the left. */
  left: Region[];
  right: Region[];
  above: Region[];
  below: Region[];
}

export interface Sheet {
  layout: Layout;
  /** Around its text. */
  box: Box;
  segments: Segment[];
  /** The text outside ruled tables comes first. */
  regions: Region[];
  /** The lines of all regions, top to bottom. */
  lines: Excerpt[];
  /** Where the layout's headings start in its text. */
  headings: Set<number>;
  /** Level rules outside ruled tables, and those inside a cell: blanks to write on. */
  underlines: Box[];
}

/** In text heights. */
const WIDE_GAP = 0.9;
/** In pixels. */
const BORDER_SLACK = 2;
/** Parts the items of a line as a wide gap does. */
const SEPARATOR = / [|•·] /g;

export function sheetOf(layout: Layout, clip?: Box): Sheet {
  const kept = (segment: Segment): boolean => segment.text.trim() !== "" && (!clip || holdsCentreOf(clip, segment.box));
  const segments = layout.segments.filter(kept);
  const free = new Set(segments);
  const underlines = underlinesOf(layout);
  const cells: Region[] = [];
  const headings = new Set<number>();
  for (const block of layout.blocks) {
    if (block.kind === "heading") for (const line of block.lines) headings.add(layout.segments[line[0]!]!.start);
    if (block.kind !== "table" || !block.ruled) continue;
    const regions = block.cells.map((cell) => {
      const own = cell.lines.map((line) => line.map((at) => layout.segments[at]!).filter((one) => free.delete(one)));
      const lines = own.filter((line) => line.length).map((line) => lineOf(layout, line, underlines));
      return regionOf(cell.box, lines, cell);
    });
    linkNeighbours(block, regions);
    for (const region of regions) if (region.lines.length) cells.push(region);
  }
  const box = unionOf(segments.map((segment) => segment.box));
  const freeLines = linesOf([...free]).map((line) => lineOf(layout, line, underlines));
  const regions = [regionOf(box, freeLines, null), ...cells];
  const lines = regions.flatMap((region) => region.lines).sort((a, b) => centreY(a.box) - centreY(b.box));
  return { layout, box, segments, regions, lines, headings, underlines };
}

const regionOf = (box: Box, lines: Excerpt[], cell: Cell | null): Region => ({
  box,
  lines,
  cell,
  left: [],
  right: [],
  above: [],
  below: [],
});

function linkNeighbours(table: Table, regions: Region[]): void {
  const grid = Array.from({ length: table.rows }, (): (Region | undefined)[] => []);
  for (const region of regions) {
    const { row, column, rowSpan, columnSpan } = region.cell!;
    for (const cells of grid.slice(row, row + rowSpan))
      for (let at = column; at < column + columnSpan; at++) cells[at] = region;
  }
  const link = (region: Region, other: Region | undefined, side: "right" | "below", back: "left" | "above"): void => {
    if (!other || other === region || region[side].at(-1) === other) return;
    region[side].push(other);
    other[back].push(region);
  };
  grid.forEach((cells, row) =>
    cells.forEach((region, column) => {
      if (!region) return;
      link(region, cells[column + 1], "right", "left");
      link(region, grid[row + 1]?.[column], "below", "above");
    }),
  );
}

function underlinesOf({ rules, blocks }: Layout): Box[] {
  const cells = blocks.flatMap((block) => (block.kind === "table" && block.ruled ? block.cells : []));
  const borders = new Set(cells.flatMap(({ box }) => [box[1], box[3]]).map((y) => Math.round(y / BORDER_SLACK)));
  const isBorder = (rule: Box): boolean =>
    [-1, 0, 1].some((step) => borders.has(Math.round(centreY(rule) / BORDER_SLACK) + step));
  return rules.filter((rule) => widthOf(rule) > heightOf(rule) && !isBorder(rule));
}

function lineOf(layout: Layout, segments: Segment[], underlines: Box[]): Excerpt {
  const isNear = ({ box }: Segment, { box: last }: Segment): boolean =>
    box[0] - last[2] < WIDE_GAP * Math.min(heightOf(last), heightOf(box));
  const excerpt = (segment: Segment): Excerpt => excerptOf(layout, segment.start, endOf(segment));
  const runs = runsOf(segments, isNear).flatMap((run) => {
    const text = Excerpt.join(run.map(excerpt), " ");
    const cuts = run
      .flatMap((segment) => blankStartsIn(segment, underlines))
      .map((offset) => text.offsets.indexOf(offset));
    const separators = Array.from(text.text.matchAll(SEPARATOR), ({ index }) => index + 1);
    const edges = [0, ...cuts, ...separators].sort((a, b) => a - b);
    return edges
      .map((from, at) => text.slice(from + Number(separators.includes(from)), edges[at + 1]))
      .filter((part) => part.text);
  });
  return Excerpt.join(runs, "\t");
}

/** Where an underlined blank starts in the middle of a segment, as in 申报单位___某公司___. */
function blankStartsIn({ box, lefts, text, start }: Segment, underlines: Box[]): number[] {
  const height = heightOf(box);
  return underlines
    .filter((rule) => rule[0] > box[0] + height && rule[0] < box[2] && Math.abs(rule[1] - box[3]) < 0.7 * height)
    .map((rule) => lefts.findIndex((left) => left > rule[0] - height / 3))
    .filter((at) => at > 0 && /\p{Script=Han}/u.test(text[at - 1]!))
    .map((at) => start + at);
}

const centresOf = new WeakMap<Excerpt[], number[]>();

/** How many of a sheet's lines have their middle at or above `y`. */
function countAbove({ lines }: Sheet, y: number): number {
  if (!centresOf.has(lines))
    centresOf.set(
      lines,
      lines.map((line) => centreY(line.box)),
    );
  return countUpTo(centresOf.get(lines)!, y);
}

export const indexOfLine = (sheet: Sheet, line: Excerpt): number =>
  sheet.lines.lastIndexOf(line, countAbove(sheet, centreY(line.box)));

export const linesLevelWith = (sheet: Sheet, box: Box): Excerpt[] =>
  sheet.lines
    .slice(countAbove(sheet, box[1] - heightOf(box)), countAbove(sheet, box[3] + heightOf(box)))
    .filter((line) => overlapY(line.box, box) > 0);

export const textOf = (region: Region): string => region.lines.map((line) => line.text).join("\n");

/** The gap from the foot of one box to the top of another, in heights of the smaller. */
export const gapBelow = (upper: Box, lower: Box): number =>
  (lower[1] - upper[3]) / Math.min(heightOf(upper), heightOf(lower));
