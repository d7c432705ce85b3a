// A page, or one record's part of it, as the matcher walks it: regions of lines. Only ruled cells are taken from the
// layout; all other text is lined up by geometry, so that a wrong guess at columns or paragraphs costs no value.
import { type Box, centreY, heightOf, holdsCentreOf, unionOf } from "@formwright/page/geometry";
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
}

/** In text heights. */
const WIDE_GAP = 0.9;

export function sheetOf(layout: Layout, clip?: Box): Sheet {
  const kept = (segment: Segment): boolean => segment.text.trim() !== "" && (!clip || holdsCentreOf(clip, segment.box));
  const segments = layout.segments.filter(kept);
  const free = new Set(segments);
  const cells: Region[] = [];
  const headings = new Set<number>();
  for (const block of layout.blocks) {
    if (block.kind === "heading") for (const line of block.lines) headings.add(layout.segments[line[0]!]!.start);
    if (block.kind !== "table" || !block.ruled) continue;
    const regions = block.cells.map((cell) => {
      const own = cell.lines.map((line) => line.map((at) => layout.segments[at]!).filter((one) => free.delete(one)));
      const lines = own.filter((line) => line.length).map((line) => lineOf(layout, line));
      return regionOf(cell.box, lines, cell);
    });
    linkNeighbours(block, regions);
    for (const region of regions) if (region.lines.length) cells.push(region);
  }
  const box = unionOf(segments.map((segment) => segment.box));
  const freeLines = linesOf([...free]).map((line) => lineOf(layout, line));
  const regions = [regionOf(box, freeLines, null), ...cells];
  const lines = regions.flatMap((region) => region.lines).sort((a, b) => centreY(a.box) - centreY(b.box));
  return { layout, box, segments, regions, lines, headings };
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

function lineOf(layout: Layout, segments: Segment[]): Excerpt {
  const runs: Excerpt[][] = [];
  segments.forEach((segment, at) => {
    const last = segments[at - 1]?.box;
    const part = excerptOf(layout, segment.start, endOf(segment));
    const near = last && segment.box[0] - last[2] < WIDE_GAP * Math.min(heightOf(last), heightOf(segment.box));
    if (near) runs.at(-1)!.push(part);
    else runs.push([part]);
  });
  return Excerpt.join(
    runs.map((run) => Excerpt.join(run, " ")),
    "\t",
  );
}

export const textOf = (region: Region): string => region.lines.map((line) => line.text).join("\n");

/** The gap from the foot of one box to the top of another, in heights of the smaller. */
export const gapBelow = (upper: Box, lower: Box): number =>
  (lower[1] - upper[3]) / Math.min(heightOf(upper), heightOf(lower));
