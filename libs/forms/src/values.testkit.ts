import type { Field } from "@formwright/contracts/form";
import { deriveValue, findValues, type ValueContext } from "./values.ts";

export const fieldOf = (type: Field["type"], rest: Partial<Field> = {}): Field => ({
  key: "a",
  label: "A",
  type,
  ...rest,
});

/** The value if it can be used, and otherwise the reason. */
export function read(field: Field, printed: string, context: ValueContext = {}) {
  const { value, flaw } = deriveValue(field, printed, context);
  return flaw ? `!${flaw.reason}` : value;
}

export const found = (field: Field, text: string, context: ValueContext = {}) =>
  findValues(field, text, context).map(({ start, end }) => text.slice(start, end));
