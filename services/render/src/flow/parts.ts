// Cuts a document that has no pages into parts of about a printed page.
import type { FlowBlock, FlowCell } from "@formwright/page/source";
import type { Reader } from "../format.ts";

/** Where the author began a new page. */
export const PAGE_BREAK = { kind: "break" } as const;
export type FlowItem = FlowBlock | typeof PAGE_BREAK;

export const LINES_PER_PAGE = 50;
/** In Latin letters; a Chinese character takes two. */
export const LINE_WIDTH = 90;
const WIDE = /[\u2e80-\uffef]/g;

function linesIn(text: string, width = LINE_WIDTH): number {
  let lines = 0;
  for (const line of text.split("\n")) lines += Math.ceil((line.length + (line.match(WIDE)?.length ?? 0)) / width) || 1;
  return lines;
}

export function flowReader(format: string, items: FlowItem[]): Reader {
  const parts = cutIntoParts(items);
  return {
    format,
    pageCount: parts.length,
    page: async (page) => ({ source: { kind: "flow", page, blocks: parts[page - 1]! } }),
  };
}

/** A table of one cell for each text. */
export const tableOf = (rows: string[][]): FlowBlock => ({
  kind: "table",
  continued: false,
  cells: rows.flatMap((texts, row) => texts.map((text, column) => ({ row, column, rowSpan: 1, columnSpan: 1, text }))),
});

class Parts {
  readonly all: FlowBlock[][] = [[]];
  room = LINES_PER_PAGE;

  add(block: FlowBlock, lines: number): void {
    this.all.at(-1)!.push(block);
    this.room -= lines;
  }

  /** Begins a new part, unless this one holds no more than what introduces the next block, which moves with it. */
  turn(): void {
    const blocks = this.all.at(-1)!;
    const last = blocks.at(-1);
    const introduces = last && last.kind !== "table" && (last.kind === "heading" || /[:：]$/.test(last.text));
    if (blocks.length <= (introduces ? 1 : 0)) return;
    this.all.push(introduces ? [blocks.pop()!] : []);
    this.room = LINES_PER_PAGE;
  }
}

function cutIntoParts(items: FlowItem[]): FlowBlock[][] {
  const parts = new Parts();
  for (const item of items) {
    if (item.kind === "break") parts.room = 0;
    else if (item.kind === "table") addTable(parts, item.cells);
    else {
      for (const text of piecesOf(item.text)) {
        const lines = linesIn(text);
        if (lines > parts.room) parts.turn();
        parts.add({ ...item, text }, lines);
      }
    }
  }
  return parts.all;
}

/** Cuts a paragraph that is longer than a page, after a line, a sentence or a word if it can. */
function* piecesOf(text: string): Generator<string> {
  const longest = LINES_PER_PAGE * LINE_WIDTH;
  let start = 0;
  while (text.length - start > longest) {
    const piece = text.slice(start, start + longest);
    const ends = ["\n", "。", ". ", " "].map((mark) => piece.lastIndexOf(mark) + 1);
    const end = ends.find((at) => at > longest / 2) ?? (piece.isWellFormed() ? longest : longest - 1);
    yield piece.slice(0, end);
    start += end;
  }
  yield text.slice(start);
}

/** A table that fits on a page is kept whole. A longer one is cut between rows. */
function addTable(parts: Parts, cells: FlowCell[]): void {
  const rows: FlowCell[][] = [];
  for (const cell of cells) while (!rows[cell.row]?.push(cell)) rows.push([]);
  const heights = rows.map((row) => row.reduce((most, cell) => Math.max(most, linesIn(cell.text)), 1));
  const total = heights.reduce((sum, height) => sum + height, 0);
  const needed = total <= LINES_PER_PAGE ? total : LINES_PER_PAGE / 4;
  if (needed > parts.room) parts.turn();

  /** Merged cells that a cut goes through are given again after it. */
  let carried: FlowCell[] = [];
  for (let first = 0; first < rows.length;) {
    let [end, lines] = [first + 1, heights[first]!];
    while (end < rows.length && (lines + heights[end]! <= parts.room || end < 2)) lines += heights[end++]!;
    const inPart = [...carried, ...rows.slice(first, end).flat()];
    carried = inPart.filter((cell) => cell.row + cell.rowSpan > end);
    parts.add({ kind: "table", cells: clipRows(inPart, first, end), continued: first > 0 }, lines);
    if (end < rows.length) parts.turn();
    first = end;
  }
}

const clipRows = (cells: FlowCell[], first: number, end: number): FlowCell[] =>
  cells
    .map((cell) => {
      const top = Math.max(cell.row, first);
      return { ...cell, row: top - first, rowSpan: Math.min(cell.row + cell.rowSpan, end) - top };
    })
    .sort((a, b) => a.row - b.row || a.column - b.column);
