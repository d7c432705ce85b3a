// One page's share of a record, as the row matcher sees it.
import { type Box, centreY, heightOf, median, overlapX, runsOf, unionOf, widthOf } from "@formwright/page/geometry";
import { type Cell, endOf, type Layout, type Segment, segmentsIn, sliceWord } from "@formwright/page/layout";
import type { Span, Table } from "@formwright/page/layout";
import { linesOf } from "@formwright/page/lines";

const RULED_SHARE = 0.8;

/** A segment or a part of one, which knows its page. */
export interface Piece extends Segment {
  page: number;
}

export interface Sheet {
  layout: Layout;
  /** Whole lines across the page, top to bottom, whatever blocks their words belong to. */
  lines: Piece[][];
  /** The ruled tables. */
  tables: Table[];
  /** The height of ordinary type. */
  size: number;
  /** The record's text in a cell, in reading order. */
  piecesIn: (cell: Cell) => Piece[];
}

export function sheetOf(layout: Layout, extent: Span[]): Sheet {
  const { page } = layout;
  const pieces = extent.flatMap(({ start, end }) => segmentsIn(layout, start, end).map((part) => ({ ...part, page })));
  const byStart = new Map(pieces.map((piece) => [piece.start, piece]));
  return {
    layout,
    lines: linesOf(pieces),
    tables: layout.blocks.filter((block): block is Table => block.kind === "table" && block.ruled),
    size: median(pieces.map((piece) => heightOf(piece.box))),
    piecesIn: (cell) => cell.lines.flat().flatMap((at) => byStart.get(layout.segments[at]!.start) ?? []),
  };
}

/** Whether a level rule runs between two lines, along most of their width. A file may draw it a cell at a time. */
export function isRuledBetween(a: Box, b: Box, { layout }: Sheet): boolean {
  const both = unionOf([a, b]);
  const [top, bottom] = [Math.min(centreY(a), centreY(b)), Math.max(centreY(a), centreY(b))];
  const between = layout.rules.filter(
    (rule) => centreY(rule) > top && centreY(rule) < bottom && overlapX(rule, both) > 0,
  );
  return between.reduce((length, rule) => length + overlapX(rule, both), 0) > RULED_SHARE * widthOf(both);
}

export const textOf = (pieces: Piece[]): string => pieces.map((piece) => piece.text).join(" ");

/** The pieces that make up a stretch of `textOf(pieces)`, without white space at their ends. */
export function sliceOf(pieces: Piece[], from: number, to: number): Piece[] {
  let offset = 0;
  return pieces.flatMap((piece) => {
    const start = Math.max(from - offset, 0);
    const text = piece.text.slice(start, Math.max(to - offset, 0));
    offset += piece.text.length + 1;
    const [first, length] = [start + text.search(/\S/), text.trim().length];
    return length ? [{ ...sliceWord(piece, first, first + length), start: piece.start + first, page: piece.page }] : [];
  });
}

/** Pieces that follow each other in the page's text make one span. */
export const spansOf = (pieces: Piece[]): Span[] =>
  runsOf(pieces, (piece, last) => piece.page === last.page && [0, 1].includes(piece.start - endOf(last))).map(
    (run) => ({ page: run[0]!.page, start: run[0]!.start, end: endOf(run.at(-1)!) }),
  );
