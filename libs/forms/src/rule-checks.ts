// A form's rules, worked out on one record's values.
import type { Value, Values } from "@formwright/contracts/draft";
import type { Form, Rule } from "@formwright/contracts/form";
import { Decimal } from "decimal.js";
import { fieldsByName, operandsOf, slotOf } from "./operands.ts";

/** Wide enough that no sum or product of values is rounded. */
const Exact = Decimal.clone({ precision: 100 });
const CENT = 0.01;

export interface RuleCheck {
  rule: Rule;
  /** The very objects of the record, with the result last. */
  operands: Value[];
  /** "rounded" holds only thanks to rounding, so it bears no witness to the last digits. */
  outcome: "holds" | "rounded" | "fails";
}

const numberOf = ({ value }: Value): Decimal => new Exact(String(value));

function productOutcome(factors: Decimal[], result: Decimal): RuleCheck["outcome"] {
  const product = factors.reduce((total, factor) => total.times(factor));
  const gap = product.minus(result).abs();
  if (gap.lte(CENT / 2)) return "holds";
  // A unit price is often the rounded quotient, as in 3 × 33.33 = 100.00.
  const slacks = factors
    .filter((factor) => !factor.isInteger())
    .map((factor) =>
      product
        .div(factor)
        .abs()
        .times(0.5 * 10 ** -Math.max(factor.decimalPlaces(), 2)),
    );
  return gap.lt(CENT) || slacks.some((slack) => gap.lte(slack)) ? "rounded" : "fails";
}

/** The operands must all have values. */
export function outcomeOf(rule: Rule, operands: Value[]): RuleCheck["outcome"] {
  if ("order" in rule) {
    const rank = (operand: Value): Decimal => new Exact(String(operand.value).replace(/(?<=\d)-/g, ""));
    return operands.slice(1).every((operand, at) => rank(operands[at]!).lte(rank(operand))) ? "holds" : "fails";
  }
  const [terms, result] = [operands.slice(0, -1).map(numberOf), numberOf(operands.at(-1)!)];
  if ("product" in rule) return productOutcome(terms, result);
  return terms.reduce((total, term) => total.plus(term)).eq(result) ? "holds" : "fails";
}

/** A rule on columns applies to each row, except that a sum into a field runs down them. */
function operandLists(rule: Rule, { fields, slots }: Values): (Value | undefined)[][] {
  const names = operandsOf(rule);
  const cellsOf = (name: string): (Value | undefined)[] => {
    const [slot, column] = name.split(".");
    return column === undefined ? [fields[name]] : (slots[slot!] ?? []).map((row) => row[column]);
  };
  const cells = names.map(cellsOf);
  if (cells.some((column) => column.length === 0)) return [];
  const rows = cells[names.findIndex(slotOf)];
  if (!rows || ("sum" in rule && !slotOf(rule.equals))) return [cells.flat()];
  return rows.map((_cell, row) => cells.map((column, at) => column[slotOf(names[at]!) ? row : 0]));
}

/** A value that is not in the document, such as a model's invention, says nothing against those that are. */
const hasValue = (operand: Value | undefined): operand is Value =>
  operand !== undefined && operand.value !== null && operand.reason !== "no_evidence";

/** Every application of a rule, other than those with an empty operand. */
export const checkRules = (form: Form, values: Values): RuleCheck[] =>
  form.rules.flatMap((rule) =>
    operandLists(rule, values).flatMap((operands) =>
      operands.every(hasValue) ? [{ rule, operands, outcome: outcomeOf(rule, operands) }] : [],
    ),
  );

/** What a failed rule asks for, in the form's own labels. */
export function describeRule(form: Form, rule: Rule): string {
  const fields = fieldsByName(form);
  const labels = operandsOf(rule).map((name) => fields.get(name)!.label);
  if ("order" in rule) return `${labels.join(", ")} should be in this order.`;
  const terms = labels.slice(0, -1);
  return `${"sum" in rule ? `the sum of ${terms.join(" and ")}` : terms.join(" × ")} should equal ${labels.at(-1)}.`;
}
