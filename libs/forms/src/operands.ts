import type { Field, Form, Rule } from "@formwright/contracts/form";

/** Every field and column of a form, under the name that rules and proposals use: `key` or `slot.column`. */
export const fieldsByName = (form: Form): Map<string, Field> =>
  new Map([
    ...form.fields.map((field): [string, Field] => [field.key, field]),
    ...form.slots.flatMap((slot) =>
      slot.columns.map((column): [string, Field] => [`${slot.key}.${column.key}`, column]),
    ),
  ]);

/** The names in a rule, with its result last. */
export const operandsOf = (rule: Rule): string[] =>
  "order" in rule ? rule.order : [...("sum" in rule ? rule.sum : rule.product), rule.equals];

/** The slot that a name lies in, if it is a column's. */
export const slotOf = (name: string): string | undefined => (name.includes(".") ? name.split(".")[0] : undefined);
