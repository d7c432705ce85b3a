import type { Row, Value, Values } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { checkRules } from "@formwright/forms/rule-checks";
import { applyRules } from "@formwright/forms/rules";

/** Each failed rule's operands, under a text that is the same while rule and figures are. */
const failuresOf = (form: Form, values: Values): [string, Value[]][] =>
  checkRules(form, values)
    .filter(({ outcome }) => outcome === "fails")
    .map(({ rule, operands }) => [JSON.stringify([rule, operands.map(({ value }) => value)]), operands]);

/**
 * Applies the form's rules to `next`. A document can really be wrong, so a value that a person has filled in the face
 * of a failed rule stays filled, until one of that rule's figures changes. What is `accepted` is so for the new figures.
 */
export function recheck(form: Form, before: Values, next: Values, asOf: string, accepted = new Set<Value>()): Values {
  const known = new Set(failuresOf(form, before).map(([figures]) => figures));
  const newlyFailed = new Set(
    failuresOf(form, next).flatMap(([figures, operands]) => (known.has(figures) ? [] : operands)),
  );
  const stands = (value: Value): boolean =>
    value.extractor === "human" && value.fill_state === "filled" && (accepted.has(value) || !newlyFailed.has(value));
  const merged = (checked: Row, given: Row): Row => ({
    ...checked,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => stands(value))),
  });
  const { fields, slots } = applyRules(form, next, asOf);
  return {
    fields: merged(fields, next.fields),
    slots: Object.fromEntries(
      Object.entries(slots).map(([key, rows]) => [key, rows.map((row, at) => merged(row, next.slots[key]![at]!))]),
    ),
  };
}
