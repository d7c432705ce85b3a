import type { Scalar, Source } from "@formwright/contracts/draft";
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Field } from "@formwright/contracts/form";
import { sameValue } from "@formwright/forms/compare";
import { looseText } from "@formwright/forms/fold";
import { type Derivation, isText } from "@formwright/forms/values";
import type { Rereading } from "@formwright/page/source";
import type { Crop } from "@formwright/page/verdict";
import type { Plan } from "@formwright/reading/labels/wanted";
import { overlaps, type Piece } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";

/** Everything that one record is judged against. */
export interface Evidence {
  plan: Plan;
  record: RecordView;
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

/** What is offered for one field or cell, and what speaks for and against it. */
export interface Finding {
  field: Field;
  extractor: "rule" | "embedded" | "llm";
  pieces: Piece[];
  source: Source | null;
  /** The likeliest first; others come from a second reading or an ambiguous spelling. */
  readings: Derivation[];
  /** The one that is taken. */
  reading: Derivation;
  /** The judge's probability that it is right. */
  score: number;
  /** Holds the value back whatever its score. */
  veto?: Flaw;
  /** Says more than a low score does, if the score is too low. */
  doubt?: Flaw;
  /** Only for values that OCR read. */
  sighting?: Sighting;
  /** What bears out that OCR saw it right: another printing, or what does not rest on OCR's knowing a character. */
  witness?: "printing" | "proof";
}

/** By key, for the fields or columns of which something was found. */
export type FindingRow = Map<string, Finding>;

export const sharesPlace = (a: Piece[], b: Piece[]): boolean =>
  a.some((one) => b.some((other) => overlaps(one, other)));

export const isSame = (field: Field, a: Scalar, b: Scalar): boolean =>
  a !== null && b !== null && (isText(field) ? looseText(a) === looseText(b) : sameValue(field, a, b));

/** A witness settles which reading is right, and so an ambiguity between two; it mends no other flaw. */
export function settled({ readings }: Finding, reading: Derivation): Derivation {
  const isEitherOr = reading.flaw?.reason === "ambiguous" && readings.some((each) => each.alternative !== undefined);
  return isEitherOr ? { value: reading.value } : reading;
}

const MOST_QUOTED = 80;

export const rivalFlaw = (page: number, value: unknown): Flaw =>
  flawOf("rival_value", { page, value: String(value).slice(0, MOST_QUOTED) });
