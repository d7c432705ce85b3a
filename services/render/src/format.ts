// What the reader of every file format provides.
import type { Limits } from "@formwright/contracts/limits";
import type { EmbeddedRecord, SourcePage } from "@formwright/page/source";

export interface OpenOptions {
  password?: string;
  limits: Limits;
}

export interface RenderedPage {
  source: SourcePage;
  /** The picture of a `ScanPage`, or of the insets of a `TextPage`. */
  picture?: Uint8Array;
}

/** Pages count from 1. */
export interface OpenDocument {
  format: string;
  pageCount: number;
  embedded(): Promise<EmbeddedRecord[]>;
  page(page: number): Promise<RenderedPage>;
  /** A JPEG of a `TextPage`, in the frame of its boxes; null for a format that has no such pages. */
  picture(page: number): Promise<Uint8Array | null>;
  close(): Promise<void>;
}

/** A format's reader leaves out what its files never have. */
export type Reader = Pick<OpenDocument, "format" | "pageCount" | "page"> & Partial<OpenDocument>;

export interface Format {
  open(bytes: Buffer, options: OpenOptions): Promise<Reader>;
}
