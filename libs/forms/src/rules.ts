import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Row, Value, Values } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { emptyValue } from "./result-values.ts";
import { checkRules } from "./rule-checks.ts";
import { flawOfRule, isHeldByRule } from "./rule-flaws.ts";

/** A copy of the value as it was before any rule held it back. Low confidence outlasts the rule. */
function released(value: Value): Value {
  if (!isHeldByRule(value)) return { ...value };
  const { detail: _detail, doubt: _doubt, ...rest } = value;
  if (value.confidence === "low") return { ...rest, reason: "low_confidence" };
  return { ...rest, fill_state: "filled", confidence: "high", reason: null };
}

function holdBack(value: Value, flaw: Flaw): void {
  if (value.fill_state !== "filled" && value.reason !== "low_confidence") return;
  const confidence = value.fill_state === "filled" ? "medium" : "low";
  Object.assign(value, { fill_state: "needs_review", confidence, ...flaw } satisfies Partial<Value>);
}

function derived(field: Field, row: Row, asOf: string): Value {
  const { period, before, during, after } = field.derive!;
  const inputs = period.map((key) => row[key]);
  const [start, end] = inputs.map((input) => input?.value);
  const unsure = inputs.find((input) => input?.fill_state !== "filled");
  if (typeof start !== "string" || typeof end !== "string") {
    const missing = inputs.find((input) => input?.value === null);
    const reason = (missing?.fill_state === "empty" ? missing.reason : null) ?? "not_found";
    return { ...emptyValue(field, reason), ...flawOf("input_missing"), reason };
  }
  const day = asOf.slice(0, 10);
  const value = day < start ? before : day > end ? after : during;
  const scores = inputs.flatMap((input) => input?.score ?? []);
  const score = scores.length > 0 ? Math.min(...scores) : null;
  const base: Value = { ...emptyValue(field, "not_found"), value, score, extractor: "derived" };
  if (!unsure) return { ...base, fill_state: "filled", confidence: "high", reason: null };
  const { label, confidence, reason } = unsure;
  return { ...base, fill_state: "needs_review", confidence, ...flawOf("input_unsure", { label }), reason };
}

function deriveInto(row: Row, fields: Field[], asOf: string): void {
  for (const field of fields) {
    if (field.derive && row[field.key]?.extractor !== "human") row[field.key] = derived(field, row, asOf);
  }
}

const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/**
 * Sends the operands of failed rules to review, releases those of rules that no longer fail, and works out derived
 * fields as of a date (YYYY-MM-DD). Figures that `attest` has marked fail no sum or product among themselves. Applying it twice changes nothing more.
 */
export function applyRules(form: Form, values: Values, asOf: string): Values {
  const fields = mapValues(values.fields, released);
  const slots = mapValues(values.slots, (rows) => rows.map((row) => mapValues(row, released)));
  for (const { rule, operands, outcome } of checkRules(form, { fields, slots })) {
    if (outcome !== "fails") continue;
    const flaw = flawOfRule(form, rule);
    for (const operand of operands) holdBack(operand, flaw);
  }
  deriveInto(fields, form.fields, asOf);
  for (const slot of form.slots) for (const row of slots[slot.key] ?? []) deriveInto(row, slot.columns, asOf);
  return { fields, slots };
}
