import type { Flaw } from "@formwright/contracts/doubts";
import type { Scalar, Value } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { Field, Form } from "@formwright/contracts/form";
import { Decimal } from "decimal.js";
import { fitsPattern } from "./pattern.ts";
import { emptyValue } from "./result-values.ts";
import { flawed } from "./types/type.ts";
import { type Derivation, deriveValue, isNumber, isText } from "./values.ts";

const MAX_TYPED_LENGTH = 20_000;
/** How results spell a number, whatever the form's locale. */
const RESULT_NUMBER = /^-?\d+(\.\d+)?$/;

export class InvalidValue extends CodedError {
  readonly flaw: Flaw;

  constructor(field: Field, flaw: Flaw) {
    super("invalid_value", `${field.key}: ${flaw.detail}`);
    this.flaw = flaw;
  }
}

function read(form: Form, field: Field, input: Exclude<Scalar, null>): Derivation {
  const text = typeof input === "number" ? new Decimal(input).toFixed() : String(input).trim();
  if (text.length > MAX_TYPED_LENGTH || text.includes("\0") || !text.isWellFormed()) {
    return flawed(null, "invalid_text");
  }
  if (isText(field)) {
    // People mean what they type, line breaks and asterisks too.
    const fits = !field.pattern || fitsPattern(field.pattern, text);
    return fits ? { value: text } : deriveValue(field, text);
  }
  const derived = deriveValue(field, text, { locale: form.locale });
  if (!isNumber(field) || !RESULT_NUMBER.test(text)) return derived;
  const plain = deriveValue(field, text, { decimalMark: "." });
  if (typeof input === "number" || plain.value === derived.value) return plain;
  return flawed(null, "typed_point_open");
}

/**
 * What a person typed, as a value of the field. Null or no text empties it. A value that is well-formed but masked, or
 * that fails its check digit or pattern, is kept for review, since the document may really say so. Anything else that
 * cannot be read in exactly one way throws `invalid_value`.
 */
export function typedValue(form: Form, field: Field, input: Scalar): Value {
  const base: Value = { ...emptyValue(field, "blank"), extractor: "human" };
  if (input === null || String(input).trim() === "") return base;
  const { value, flaw } = read(form, field, input);
  if (!flaw) return { ...base, value, fill_state: "filled", confidence: "high", reason: null };
  const isKept = value !== null && !isNumber(field) && (flaw.reason === "check_failed" || flaw.reason === "masked");
  if (!isKept) throw new InvalidValue(field, flaw);
  return { ...base, value, fill_state: "needs_review", confidence: "low", ...flaw };
}
