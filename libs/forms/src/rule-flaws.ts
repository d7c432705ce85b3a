// What a failed rule asks for, in the form's own labels.
import { type DoubtCode, type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Value } from "@formwright/contracts/draft";
import type { Form, Rule } from "@formwright/contracts/form";
import { fieldsByName } from "./operands.ts";

const RULE_CODES = new Set<string>([
  "sum_fails",
  "product_fails",
  "order_fails",
  "balance_fails",
  "rule_fails",
] satisfies DoubtCode[]);

/** As opposed to failing a check of its own. */
export const isHeldByRule = ({ doubt }: Value): boolean => RULE_CODES.has(doubt?.code ?? "");

export function flawOfRule(form: Form, rule: Rule): Flaw {
  const fields = fieldsByName(form);
  const labelOf = (name: string): string => fields.get(name)!.label;
  if ("order" in rule) return flawOf("order_fails", { labels: rule.order.map(labelOf) });
  if ("balance" in rule) return flawOf("balance_fails", { balance: labelOf(rule.balance) });
  const rest = { minus: (rule.minus ?? []).map(labelOf), result: labelOf(rule.equals) };
  return "sum" in rule
    ? flawOf("sum_fails", { terms: rule.sum.map(labelOf), ...rest })
    : flawOf("product_fails", { terms: rule.product.map(labelOf), ...rest });
}
