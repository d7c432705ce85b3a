// A page as table-detect rebuilds it. Everything points into `Layout.text`, so every character knows its box.
import type { Box } from "./geometry.ts";
import type { Reading, SourcePage, Word } from "./source.ts";

/** A stretch of one page's `Layout.text`; `end` is exclusive. */
export interface Span {
  page: number;
  start: number;
  end: number;
}

/** A word placed in reading order: `Layout.text` holds its text from `start`. It never crosses a cell's border. */
export interface Segment extends Word {
  start: number;
  /** On a slanted scan: how far the word must move to stand where it would among the straightened rules and cells. */
  moved?: readonly [x: number, y: number];
}

/** Segments on one baseline, left to right, as indexes into `Layout.segments`. */
export type Line = number[];

export interface Cell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  box: Box;
  lines: Line[];
}

export interface TextBlock {
  kind: "heading" | "paragraph";
  box: Box;
  lines: Line[];
}

export interface Table {
  kind: "table";
  box: Box;
  /** Whether lines or the file's own structure give its cells, rather than the alignment of its words. */
  ruled: boolean;
  rows: number;
  columns: number;
  /** Row by row, empty cells too. A merged cell stands once, at its top left. */
  cells: Cell[];
}

export type Block = TextBlock | Table;

export interface Layout {
  page: number;
  /** A `flow` page is typeset on a grid, so that it has geometry too, but no picture shows those boxes. */
  source: SourcePage["kind"];
  state: "read" | "blank" | "unreadable";
  /** The OCR engine that read a scan, or a digital page's pictures. The words that it read have a `confidence`. */
  engine?: string;
  width: number;
  height: number;
  /** All segments in reading order, with white space between them. */
  text: string;
  /** Ordered by `start`. */
  segments: Segment[];
  blocks: Block[];
  /** Ruling lines, underlined blanks among them. */
  rules: Box[];
  unread: Reading["unread"];
  codes: Reading["codes"];
}

export const endOf = (segment: Segment): number => segment.start + segment.text.length;

/** The first segment that ends after an offset. */
function indexAfter(segments: Segment[], offset: number): number {
  let [low, high] = [0, segments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (endOf(segments[middle]!) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The parts of segments that lie between two offsets of the page's text. */
export function segmentsIn({ segments }: Layout, start: number, end: number): Segment[] {
  const parts: Segment[] = [];
  for (let at = indexAfter(segments, start); at < segments.length && segments[at]!.start < end; at++) {
    const segment = segments[at]!;
    const from = Math.max(start - segment.start, 0);
    parts.push({ ...sliceWord(segment, from, end - segment.start), start: segment.start + from });
  }
  return parts;
}

/** The whole segment that holds an offset of the page's text. */
export const segmentAt = ({ segments }: Layout, offset: number): Segment => segments[indexAfter(segments, offset)]!;

export function sliceWord(word: Word, from: number, to: number): Word {
  if (from === 0 && to >= word.text.length) return word;
  const [lefts, rights] = [word.lefts.slice(from, to), word.rights.slice(from, to)];
  return {
    ...word,
    text: word.text.slice(from, to),
    box: lefts.length > 0 ? [Math.min(...lefts), word.box[1], Math.max(...rights), word.box[3]] : word.box,
    lefts,
    rights,
    confidence: word.confidence?.slice(from, to),
    unreadAt: word.unreadAt?.filter((at) => at >= from && at <= to).map((at) => at - from),
  };
}
