// Changes of a definition that keep its parts in step: a rule never names a field that is gone.
import type { Field, FieldType, Form, Rule, Slot } from "@formwright/contracts/form";
import { operandsOf } from "@formwright/forms/operands";
import { isNumber } from "@formwright/forms/values";

const LONGEST_KEY = 40;

/** A key made from a label, which none of the others has. */
export function keyFor(label: string, others: { key: string }[]): string {
  const words = label
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["field"];
  const stem = Array.from(words.join("_")).slice(0, LONGEST_KEY).join("");
  const isFree = (key: string): boolean => !(key in Object.prototype) && others.every((other) => other.key !== key);
  let key = stem;
  for (let count = 2; !isFree(key); count++) key = `${stem}_${count}`;
  return key;
}

export const partsOf = (form: Form): (Field | Slot)[] => [...form.fields, ...form.slots];

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);
}

/** Drops what only the old type takes. */
export function retyped({ options, currency, signed, range, derive, ...field }: Field, type: FieldType): Field {
  const next = { ...field, type };
  return {
    ...next,
    ...(type === "enum" && options && { options }),
    ...(type === "money" && currency && { currency }),
    ...(isNumber(next) && signed && { signed }),
    ...(type === "date" && range && { range }),
    ...(type === "text" && derive && { derive }),
  };
}

/** Has the rules and the identity follow a field's or slot's new name. A name is `key` or `slot.column`. */
export function renamed(form: Form, from: string, to: string): Form {
  const follow = (name: string): string =>
    name === from || name.startsWith(`${from}.`) ? to + name.slice(from.length) : name;
  const inRule = (rule: Rule): Rule =>
    Object.fromEntries(
      Object.entries(rule).map(([part, names]) => [
        part,
        Array.isArray(names) ? names.map(follow) : names && follow(names),
      ]),
    ) as Rule;
  return { ...form, rules: form.rules.map(inRule), ...(form.identity && { identity: form.identity.map(follow) }) };
}

/** A rule that lacked one of its terms would fail on every document, so it goes whole. */
export function without({ identity, ...form }: Form, name: string): Form {
  const isGone = (operand: string): boolean => operand === name || operand.startsWith(`${name}.`);
  const kept = identity?.filter((key) => !isGone(key));
  return {
    ...form,
    rules: form.rules.filter((rule) => !operandsOf(rule).some(isGone)),
    ...(kept?.length && { identity: kept }),
  };
}
