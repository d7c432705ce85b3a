import type { Source } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import type { Derivation, Flaw, ValueContext } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { Rereading } from "@formwright/page/source";
import type { Crop } from "@formwright/page/verdict";
import type { Page } from "./page.ts";

/** Everything that one record is judged against. */
export interface Evidence {
  form: Form;
  /** Fields and columns, by `key` or `slot.column`. */
  fields: Map<string, Field>;
  pages: Map<number, Page>;
  /** The stretches of the file that belong to the record. */
  extent: Span[];
  context: ValueContext;
  rereadingOf(crop: Crop): Rereading | undefined;
}

/** How well OCR saw a value. */
export interface Sighting {
  /** Of the least sure character. */
  confidence: number;
  /** Whether the first reading is sure enough to need no witness. */
  sure: boolean;
  /** Whether ink in or beside the value gave no character. */
  inkUnread: boolean;
  /** What the second reading showed: "weak" agrees, but the readings are not sure enough for that to count. */
  second: "pending" | "agrees" | "weak" | "differs";
  /** The crops that have yet to be read again. */
  crops: Crop[];
}

/** A proposal after code has read its place. */
export interface Claim {
  extractor: "rule" | "embedded" | "llm";
  /** Lower is better. */
  rank: number;
  /** The likeliest first; others come from a second reading or an ambiguous spelling. */
  readings: [Derivation, ...Derivation[]];
  spans: Span[];
  source: Source | null;
  /** Doubt that this is the field's place. Embedded data or a sum that agrees lifts it. */
  doubt?: Flaw;
  /** Holds the value back whatever else agrees with it. */
  fault?: Flaw;
  /** Stands in a sentence that changes the value, so it contradicts any other claim, whatever their ranks. */
  amends?: boolean;
  /** For a place with no text: whether ink that OCR could not read stands after its label. */
  isBesideInk?: boolean;
  /** Only for values that OCR read. */
  sighting?: Sighting;
}

export const sharesPlace = (a: Span[], b: Span[]): boolean =>
  a.some((one) => b.some((other) => one.page === other.page && one.start < other.end && other.start < one.end));
