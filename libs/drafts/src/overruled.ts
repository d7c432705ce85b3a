import type { Value, Values } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { operandsOf } from "@formwright/forms/operands";
import { type AppliedRule, checkRules } from "@formwright/forms/rule-checks";

export interface Overruled {
  /** The field or slot that holds the rule's result. */
  key: string;
  /** What does not hold, in the form's labels and no words of ours: Net 1.00 + Tax 2.00 = Total 4.00. */
  formula: string;
}

const MOST_TERMS_SHOWN = 6;

const termOf = ({ label, value }: Value): string => `${label} ${value}`;

function formulaOf(rule: AppliedRule, operands: Value[]): string {
  if ("order" in rule) return operands.map(termOf).join(" ≤ ");
  const terms = operands.slice(0, -1).map((operand, at) => {
    const sign = rule.signs?.[at] ?? "+";
    if (sign !== "+") return `${sign} ${termOf(operand)}`;
    return at === 0 ? termOf(operand) : `${"product" in rule ? "×" : "+"} ${termOf(operand)}`;
  });
  if (terms.length > MOST_TERMS_SHOWN) terms.splice(MOST_TERMS_SHOWN - 1, terms.length - MOST_TERMS_SHOWN, "…");
  return `${terms.join(" ")} = ${termOf(operands.at(-1)!)}`;
}

/** The rules that fail although a person has accepted their figures, or some of them. */
export const overruledIn = (form: Form, values: Values): Overruled[] =>
  checkRules(form, values)
    .filter(
      ({ outcome, operands }) =>
        outcome === "fails" &&
        operands.some(({ extractor, fill_state }) => extractor === "human" && fill_state === "filled"),
    )
    .map(({ rule, operands }) => ({
      key: operandsOf(rule).at(-1)!.split(".")[0]!,
      formula: formulaOf(rule, operands),
    }));
