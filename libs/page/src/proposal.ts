// What map's readers propose and verify judges. A proposal is a claim about a place, never a finished value.
import type { Span } from "./layout.ts";
import type { EmbeddedRecord } from "./source.ts";

/** A place at which a field's value may be printed. */
export interface Candidate {
  /** A field's key, or `slot.column` of an `object` slot. */
  key: string;
  /** In reading order. */
  value: Span[];
}

export interface ModelProposal {
  extractor: "llm";
  /** A field's key, or `slot.column`. */
  key: string;
  /** The row's position in its slot, from 0; null for a field. */
  row: number | null;
  value: string;
  snippet: string;
  /** The pages that the model was shown. */
  pages: number[];
}

/** What a line of a table is, if it is neither a row nor a wrapped part of one. */
export type LineRole = "total" | "carried" | "heading" | "furniture" | "unknown";

export interface ProposedRow {
  /** For each column, what is printed in it. */
  cells: Span[][];
  /** The roles of the lines between the row before, or the header, and this one. */
  before: LineRole[];
}

/** A printed table, from one header to its end, that may hold a slot's rows. */
export interface ProposedTable {
  slot: string;
  /** All printed columns. Two have one key where a row fills either, as with debits and credits. */
  columns: { key: string | null; header: Span[] }[];
  rows: ProposedRow[];
  /** The roles of the lines after its last row. */
  after: LineRole[];
  end: TableEnd;
}

/** The state of a slot's table at the last page read. */
export type TableEnd =
  | { state: "ended" }
  /** It reaches the foot of `page`, and the page after that is unread or unreadable. */
  | { state: "at_foot"; page: number; ruled: boolean };

/** One record of the file, with everything proposed for it. */
export interface ProposedRecord {
  /** The key of the form that fits, or null if several were offered and none does. */
  form: string | null;
  pages: number[];
  /** The stretches of those pages that belong to the record. */
  extent: Span[];
  candidates: Candidate[];
  tables: ProposedTable[];
  embedded: EmbeddedRecord[];
}
