// What render makes of a page, and what OCR adds to it.
import type { Box } from "./geometry.ts";

/**
 * Text on one baseline and in one type, with no gap wider than about a character. The text is in logical order, and the
 * arrays have an entry per UTF-16 unit.
 */
export interface Word {
  text: string;
  box: Box;
  lefts: number[];
  rights: number[];
  /** From 0 to 1. Only OCR has it. */
  confidence?: number[];
  /** Places where OCR saw ink that it made no character of, as offsets into `text`. */
  unreadAt?: number[];
  /** An opaque name, equal for equal faces. Text in form fields and annotations has names of its own. */
  font?: string;
  /** The font's size, in pixels. Only a text layer has it, as with `font` and `bold`. */
  size?: number;
  bold?: true;
  /** Crossed out, so that it no longer holds. */
  struck?: true;
  /** A stamp, a watermark or sideways text. It belongs to no line, and its box may lie over other words. */
  aside?: true;
}

/** A page whose text layer can be trusted, in pixels at 150 dpi. */
export interface TextPage {
  kind: "text";
  page: number;
  width: number;
  height: number;
  words: Word[];
  /** Horizontal and vertical strokes, as thin boxes. */
  rules: Box[];
  /** Filled rectangles, such as the bands of a table. */
  fills: Box[];
  /** Logos and pictures that may hold print. A picture of the page with only these on it is then stored beside it. */
  insets?: Box[];
}

/** A page that needs OCR. Its picture is stored beside it, in any encoding that sharp reads. */
export interface ScanPage {
  kind: "scan";
  page: number;
  /** Clockwise degrees by which the file asks for the picture to be turned, after its own EXIF orientation. */
  turn: 0 | 90 | 180 | 270;
}

export interface FlowCell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  /** Paragraphs are separated by line feeds. */
  text: string;
}

export type FlowBlock =
  | { kind: "heading"; level: number; text: string }
  | { kind: "paragraph"; text: string }
  /** `continued` marks the later parts of a table that was cut into pages. */
  | { kind: "table"; cells: FlowCell[]; continued: boolean };

/** A part of a document that has structure but no geometry: DOCX, plain text, XML. */
export interface FlowPage {
  kind: "flow";
  page: number;
  blocks: FlowBlock[];
}

export type SourcePage = TextPage | ScanPage | FlowPage;

/** What OCR read on a scan or in the insets of a `TextPage`, in pixels of the upright picture. */
export interface Reading {
  page: number;
  engine: string;
  width: number;
  height: number;
  words: Word[];
  /** Whether the page had to be turned, straightened or scaled, so that an upright picture is stored too. */
  straightened: boolean;
  /** Whether the page shows marks at all. With none it is blank; with marks but no words it is unreadable. */
  inked: boolean;
  /** Text-like marks that gave no text. */
  unread: Box[];
  /** QR codes on the page. */
  codes: { text: string; box: Box }[];
}

/** A second, careful reading of one crop of the upright picture. */
export interface Rereading {
  page: number;
  box: Box;
  text: string;
  confidence: number[];
}

/** Invoice data that a file carries for machines, keyed by the names that a field's `means` uses. */
export interface EmbeddedRecord {
  /** Where it came from, such as "factur-x.xml" or "QR code". */
  origin: string;
  /** The page that it belongs to, or null for the whole file. */
  page: number | null;
  /**
   * A CII or UBL credit note, or a correction that pays money back, is a "credit_note". Its amounts and quantities are
   * negative here, although its XML and its pages mostly show them with no sign. A Chinese red invoice is an "invoice".
   */
  kind: "invoice" | "credit_note";
  /**
   * Dates are YYYY-MM-DD and numbers have a decimal point and no grouping. Beside the meanings there may be
   * `invoice.rounding`, `line.charges` and `line.base_quantity`, the quantity that the unit price is for.
   */
  values: Record<string, string>;
  lines: Record<string, string>[];
  /** ISO 4217. */
  currency: string | null;
}
