import type { Field, Form, Rule } from "@formwright/contracts/form";

/** Every field and column of a form, under the name that rules and proposals use: `key` or `slot.column`. */
export const fieldsByName = (form: Form): Map<string, Field> =>
  new Map([
    ...form.fields.map((field): [string, Field] => [field.key, field]),
    ...form.slots.flatMap((slot) =>
      slot.columns.map((column): [string, Field] => [`${slot.key}.${column.key}`, column]),
    ),
  ]);

export const labelsOf = (named: { label: string; aliases?: string[] }): string[] => [
  named.label,
  ...(named.aliases ?? []),
];

/** The names in a rule, with its result last. */
export function operandsOf(rule: Rule): string[] {
  if ("order" in rule) return rule.order;
  if ("equals" in rule) return [...("sum" in rule ? rule.sum : rule.product), ...(rule.minus ?? []), rule.equals];
  return [rule.opening, rule.amount, rule.credit, rule.debit, rule.balance, rule.closing].flatMap((name) => name ?? []);
}

/** The slot that a name lies in, if it is a column's. */
export const slotOf = (name: string): string | undefined => (name.includes(".") ? name.split(".")[0] : undefined);
