import { type DoubtArguments, type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Scalar } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import type { Origin } from "./origin.ts";

/** Offsets into a text; `end` is exclusive. */
export interface Stretch {
  start: number;
  end: number;
}

export interface ValueContext {
  /** The form's. It decides only what the document leaves open. */
  locale?: string;
  /** Text that states a unit or currency for the value, such as "单价（万元）" or "Amounts in EUR '000". */
  unit?: string;
  /** What the document's other dates show. "mixed" if they show both orders. */
  dateOrder?: "day-first" | "month-first" | "mixed";
  /** What the document's other numbers show. */
  decimalMark?: "." | ",";
  /** Where the document seems to come from. It outranks `locale`. */
  origin?: Origin;
  /** An ISO date of the record. With it, a date that has no year is read, in the year that puts it closest. */
  near?: string;
}

export interface Derivation {
  /** In the result's spelling. Null if the text holds no value of the type; `flaw` then says why. */
  value: Scalar;
  /** Why the value cannot be used unseen: blank, masked, ambiguous, check_failed, conflict or no_evidence. */
  flaw?: Flaw;
  /** The other way to read an ambiguous value, which a witness may show to be right. */
  alternative?: Scalar;
  /** The text bears witness to itself: a check digit holds, or the amount stands in words and in figures. */
  proven?: boolean;
}

export interface ValueType {
  /** `text` is folded in place. */
  find(field: Field, text: string, context: ValueContext): Stretch[];
  derive(field: Field, printed: string, context: ValueContext): Derivation;
}

export const flawed = (value: Scalar, ...doubt: DoubtArguments): Derivation => ({ value, flaw: flawOf(...doubt) });

export const stretchOf = (match: RegExpExecArray): Stretch => ({
  start: match.index,
  end: match.index + match[0].length,
});

/** As `matchAll`, which copies its pattern at each call: for the long patterns of ten languages that costs more than the search. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") pattern.lastIndex += (text.codePointAt(pattern.lastIndex) ?? 0) > 0xff_ff ? 2 : 1;
  }
  return matches;
}

export const stretchesOf = (text: string, pattern: RegExp): Stretch[] => matchesOf(text, pattern).map(stretchOf);

/** The text with spaces in place of the stretches, which are in order. */
export function blankOut(text: string, stretches: Stretch[], blank = " "): string {
  let result = "";
  for (const { start, end } of stretches) result += text.slice(result.length, start) + blank.repeat(end - start);
  return result + text.slice(result.length);
}
