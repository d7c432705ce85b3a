import type { Scalar } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { Decimal } from "decimal.js";
import { squeeze } from "./fold.ts";
import { deriveValue, isNumber, isText } from "./values.ts";

const PLAIN_NUMBER = /^[-+]?\d+(\.\d+)?(e[-+]?\d{1,3})?$/i;
/** Business systems often give a date back as its midnight. */
const MIDNIGHT = /(?<=^\d{4}-\d\d-\d\d)[T ]00:00(:00(\.0+)?)?(Z|[-+]\d\d:?\d\d)?$/;

/** A spelling that all spellings of one value share. */
export function comparable(field: Field, value: Scalar): string {
  const text = String(value ?? "").trim();
  if (isText(field) || text === "") return squeeze(text);
  if (isNumber(field) && PLAIN_NUMBER.test(text)) return new Decimal(text).toString();
  if (field.type === "boolean" && /^[01]$/.test(text)) return String(text === "1");
  if (field.type === "phone") return squeeze(text).replace(/[-.()]/g, "");
  if (field.type === "email") return squeeze(text).toLowerCase();
  if (field.type === "date" && /^\d{4}-\d\d-\d\d[T ]/.test(text)) return text.replace(MIDNIGHT, "");
  const derived = deriveValue({ ...field, signed: true, pattern: undefined }, text);
  if (derived.flaw) return field.type.startsWith("cn_") ? squeeze(text).toUpperCase() : squeeze(text);
  return isNumber(field) ? new Decimal(String(derived.value)).toString() : String(derived.value);
}

/**
 * Whether two spellings are one value of the field's type: 12.5 is "12.50", and an option's label is its value.
 * In text, white space and character width make no difference, but case and punctuation do. Null equals only "".
 */
export const sameValue = (field: Field, a: Scalar, b: Scalar): boolean =>
  a === b || comparable(field, a) === comparable(field, b);
