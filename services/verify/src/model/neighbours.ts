// The texts that could be a value's label, by where they stand.
import type { Stretch } from "@formwright/forms/values";
import { centreX, heightOf, overlapX, overlapY } from "@formwright/page/geometry";
import { type Cell, endOf, type Segment, type Table } from "@formwright/page/layout";
import type { Page } from "../page.ts";

const MAX_LEAD = 60;
/** A label stands at most this far above its value, in heights of the value's text. */
const MAX_RISE = 2.5;
const CLAUSE_END = /[。;!?\t]|(?<!\d),|,(?!\d)|(?<=[a-z]{3}|\d)\.\s/g;

const stretchOf = (segment: Segment): Stretch => ({ start: segment.start, end: endOf(segment) });

/** The clause that leads up to an offset, within its cell or block. */
export function leadOf(page: Page, offset: number): Stretch {
  const from = Math.max(offset - MAX_LEAD, page.homeAt(offset).text.start);
  const text = page.folded.slice(from, offset).trimEnd();
  const last = [...text.matchAll(CLAUSE_END)].at(-1);
  return { start: from + (last ? last.index + last[0].length : 0), end: offset };
}

const columnsByTable = new WeakMap<Table, Map<number, Cell[]>>();

/** The written cells that cover a column, from the top. */
function columnOf(table: Table, column: number): Cell[] {
  if (!columnsByTable.has(table)) columnsByTable.set(table, new Map());
  const columns = columnsByTable.get(table)!;
  const covers = (cell: Cell): boolean => cell.column <= column && column < cell.column + cell.columnSpan;
  if (!columns.has(column))
    columns.set(
      column,
      table.cells.filter((cell) => cell.lines.length > 0 && covers(cell)),
    );
  return columns.get(column)!;
}

/** Header rows are looked for among this many at the top of a table. */
const HEADER_ROWS = 3;

/** The cells at the top of a value's column, the nearest first. */
export function headersOf(page: Page, offset: number): Stretch[] {
  const { block, cell } = page.homeAt(offset);
  if (block.kind !== "table" || !cell) return [];
  const top = columnOf(block, cell.column).slice(0, HEADER_ROWS);
  return top
    .filter((each) => each.row < cell.row)
    .map((each) => page.stretchOf(each.lines.flat()))
    .reverse();
}

/** The other cells of a value's column, below the first. */
export function columnMates(page: Page, offset: number): Stretch[] {
  const { block, cell } = page.homeAt(offset);
  if (block.kind !== "table" || !cell) return [];
  const mates = columnOf(block, cell.column).slice(1, 1 + HEADER_ROWS);
  return mates.filter((each) => each !== cell).map((each) => page.stretchOf(each.lines.flat()));
}

/** The cell or word to the left of one that a value starts. */
export function leftOf(page: Page, offset: number): Stretch | undefined {
  const { cell, block, text } = page.homeAt(offset);
  const [word, last] = [page.segmentAt(offset), page.layout.segments[page.indexAt(cell ? text.start : offset) - 1]];
  if (!last) return undefined;
  const home = page.homeAt(last.start);
  if (cell) return home.block === block && home.cell?.row === cell.row ? home.text : undefined;
  return overlapY(last.box, word.box) > 0 && last.box[0] < word.box[0] ? stretchOf(last) : undefined;
}

/** The word straight above a value, and the first word of its paragraph. */
export function aboveOf(page: Page, offset: number): Stretch[] {
  const { box } = page.segmentAt(offset);
  const { text } = page.homeAt(offset);
  const isAbove = (other: Segment): boolean =>
    overlapX(other.box, box) > 0 && other.box[3] <= box[1] + heightOf(box) / 2;
  const nearest = page.layout.segments
    .filter(isAbove)
    .reduce<Segment | undefined>((a, b) => (a && a.box[3] > b.box[3] ? a : b), undefined);
  const first = page.segmentAt(text.start);
  const near = nearest && box[1] - nearest.box[3] < MAX_RISE * heightOf(box) ? [nearest] : [];
  return [
    ...near,
    ...(isAbove(first) && first !== nearest && page.slice(stretchOf(first)).endsWith(":") ? [first] : []),
  ].map(stretchOf);
}

/** Of the headings that come before a value, the one that it stands under. Parties are often set side by side. */
export function headingOver<T extends Stretch>(page: Page, offset: number, headings: T[]): T | undefined {
  const last = headings.findLast((heading) => heading.start < offset);
  if (!last) return undefined;
  const boxOf = (at: number) => page.segmentAt(at).box;
  const [value, lastBox] = [boxOf(offset), boxOf(last.start)];
  if (overlapY(value, lastBox) > 0) return last;
  const abreast = headings.filter((heading) => heading.start < offset && overlapY(boxOf(heading.start), lastBox) > 0);
  return abreast.findLast((heading) => boxOf(heading.start)[0] <= centreX(value)) ?? abreast[0];
}
