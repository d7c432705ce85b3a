// What the steps of the row matcher hand to each other.
import type { Box } from "@formwright/page/geometry";
import type { Table } from "@formwright/page/layout";
import type { Name } from "./naming.ts";
import { type Piece, type Sheet, textOf } from "./sheet.ts";

export interface Column extends Name {
  /** Its header's cell or, with no rules, its header's text. */
  box: Box;
  label: Piece[];
  /** A header that spans this column and others. */
  above: Piece[];
  /** Where a list is set in parts side by side, each with the same headers: which of them, from 0. */
  part?: number;
  doubt?: string;
}

/** Where a table's rows start on one page, and its columns there. */
export interface Header {
  sheet: Sheet;
  columns: Column[];
  /** For a table that goes on with no header, a box of no height. */
  box: Box;
  /** Set if the header's cells are those of a ruled table, whose body starts at `row`. */
  grid?: { table: Table; row: number };
  /** Set if the headers run down the side. The box is then the whole table's. */
  rows?: Row[];
}

export interface Entry {
  column: Column;
  pieces: Piece[];
  /** The ruled cell, if there is one. */
  box?: Box;
  doubt?: string;
}

export interface Row {
  sheet: Sheet;
  /** One for each column. */
  entries: Entry[];
  doubt?: string;
}

/** The number that a row gives itself, or NaN. */
export function serialOf(row: Row | undefined): number {
  const text = textOf(row?.entries.find(({ column }) => column.holds === "serial")?.pieces ?? []);
  return /^\d+\.?$/.test(text) ? Number.parseInt(text) : NaN;
}

/** A table's rows on one page. */
export interface Body {
  rows: Row[];
  bottom: number;
  /** What follows the rows: a total, other content that rules out more rows, or neither. */
  end: "total" | "other" | "open";
}
