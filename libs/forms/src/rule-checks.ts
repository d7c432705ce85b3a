// A form's rules, worked out on one record's values.
import type { Value, Values } from "@formwright/contracts/draft";
import type { BalanceRule, Form, Rule } from "@formwright/contracts/form";
import type { Decimal } from "decimal.js";
import { Exact, type Outcome, productOutcome, type Sign, sumOutcome } from "./arithmetic.ts";
import { areAttested } from "./attested.ts";
import { balanceSteps, negativeAmounts, plainSteps, type Step } from "./rule-steps.ts";

/** A rule as it applies to some operands: `signs` has one for each but the result. With none, all are added. */
export type AppliedRule = Rule & { signs?: Sign[] };

export interface RuleCheck {
  rule: AppliedRule;
  /**
   * The very objects of the record, with the result last. Optional terms that the document lacks are left out. A running
   * balance gives one check for each printed balance: the balance before, the amounts since, and itself.
   */
  operands: Value[];
  /** One that holds vouches for the digits, but not for the sign of a subtracted term or of a "±" one. */
  outcome: Outcome;
}

const numberOf = ({ value }: Value): Decimal => new Exact(String(value));

/** Pass a check's own `rule`, with its operands or with other readings of them. They must all have values. */
export function outcomeOf(rule: AppliedRule, operands: Value[]): Outcome {
  if ("order" in rule) {
    const rank = (operand: Value): Decimal => new Exact(String(operand.value).replace(/(?<=\d)-/g, ""));
    return operands.slice(1).every((operand, at) => rank(operands[at]!).lte(rank(operand))) ? "holds" : "fails";
  }
  const terms = operands.slice(0, -1).map((term, at) => ({ sign: rule.signs?.[at] ?? "+", number: numberOf(term) }));
  return ("product" in rule ? productOutcome : sumOutcome)(terms, numberOf(operands.at(-1)!));
}

const checksOf = (stated: Rule, steps: Step[]): RuleCheck[] =>
  steps.map(({ operands, signs }) => {
    const rule = { ...stated, signs };
    return { rule, operands, outcome: outcomeOf(rule, operands) };
  });

const count = (checks: RuleCheck[], wanted: Outcome): number =>
  checks.filter(({ outcome }) => outcome === wanted).length;

/** The balances themselves show whether the newest row comes first, and whether the amounts carry their signs. */
function balanceChecks(rule: BalanceRule, values: Values): RuleCheck[] {
  const negatives = negativeAmounts(rule, values);
  const inOrder = (isNewestFirst: boolean): RuleCheck[] => {
    const read = (isSigned: boolean): RuleCheck[] =>
      checksOf(rule, balanceSteps(rule, values, { isNewestFirst, isSigned }));
    const unsigned = read(false);
    if (negatives === 0) return unsigned;
    // Where minus signs are the custom, an amount that needs one has lost it.
    const signed = read(true);
    return count(unsigned, "holds") - count(signed, "holds") > negatives ? unsigned : signed;
  };
  const printed = inOrder(false);
  if (count(printed, "fails") === 0) return printed;
  const reversed = inOrder(true);
  return count(reversed, "holds") > count(printed, "holds") ? reversed : printed;
}

/** Every application of a rule, other than those with an empty operand that is not optional. */
export const checkRules = (form: Form, values: Values): RuleCheck[] =>
  form.rules
    .flatMap((rule) => ("balance" in rule ? balanceChecks(rule, values) : checksOf(rule, plainSteps(rule, values))))
    .map((check) =>
      check.outcome === "fails" && areAttested(check.rule, check.operands, values)
        ? { ...check, outcome: "moot" }
        : check,
    );
