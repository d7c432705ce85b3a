// From printed text to typed values. Runs in browsers too.
import type { Field, FieldType } from "@formwright/contracts/form";
import { notation } from "@formwright/language/patterns";
import { foldInPlace } from "./fold.ts";
import { fitsPattern } from "./pattern.ts";
import { choices } from "./types/choices.ts";
import { emails, phones } from "./types/contacts.ts";
import { dateOrderIn, dates } from "./types/dates.ts";
import { decimalMarkIn } from "./types/figures.ts";
import { creditCodes, residentIds, taxIds } from "./types/identifiers.ts";
import { numbers } from "./types/numbers.ts";
import { originOf } from "./types/origin.ts";
import { texts } from "./types/texts.ts";
import { type Derivation, flawed, type Stretch, type ValueContext, type ValueType } from "./types/type.ts";

export type { Flaw } from "@formwright/contracts/doubts";
export type { Derivation, Stretch, ValueContext } from "./types/type.ts";

const valueTypes: Record<FieldType, ValueType> = {
  text: texts,
  long_text: texts,
  summary: texts,
  address: texts,
  org: texts,
  integer: numbers,
  decimal: numbers,
  money: numbers,
  date: dates,
  enum: choices,
  boolean: choices,
  phone: phones,
  email: emails,
  cn_id: residentIds,
  cn_uscc: creditCodes,
  cn_tax_id: taxIds,
};

export const isText = (field: Field): boolean => valueTypes[field.type] === texts;
export const isNumber = (field: Field): boolean => valueTypes[field.type] === numbers;
export const isChoice = (field: Field): boolean => valueTypes[field.type] === choices;

/**
 * Where whole values of the field's type stand in a text, in order, each with its sign, currency and unit. For a text
 * field these are the tokens that fit its pattern or, with no pattern, the whole text. One space may group digits
 * (1 234,56), so separate columns by more.
 */
export const findValues = (field: Field, text: string, context: ValueContext = {}): Stretch[] =>
  valueTypes[field.type].find(field, foldInPlace(text), context);

/** What people put in a place to show that it is left empty. */
const STRUCK_OUT = /^[\s_/\\.…·-]*$/;
export const NOT_APPLICABLE = new RegExp(String.raw`^\s*${notation("notApplicable")}\s*$`);

export function deriveValue(field: Field, printed: string, context: ValueContext = {}): Derivation {
  const folded = foldInPlace(printed);
  if (STRUCK_OUT.test(folded)) return flawed(null, "place_blank");
  const derived = valueTypes[field.type].derive(field, printed, context);
  if (derived.value === null && NOT_APPLICABLE.test(folded)) return flawed(null, "not_applicable");
  if (derived.flaw || !field.pattern) return derived;
  const fits = [String(derived.value), printed.trim()].some((spelling) => fitsPattern(field.pattern!, spelling));
  return fits ? derived : flawed(derived.value, "pattern_mismatch");
}

/** What a document's own dates, numbers, addresses, currency and language show of how its values are written. */
export function conventionsOf(text: string): Pick<ValueContext, "dateOrder" | "decimalMark" | "origin"> {
  const folded = foldInPlace(text);
  return { dateOrder: dateOrderIn(folded), decimalMark: decimalMarkIn(folded), origin: originOf(folded) };
}
