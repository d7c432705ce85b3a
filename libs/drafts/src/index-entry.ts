// What lists, searches and statistics need to know of a draft without opening it.
import type { Draft, Row } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { bare } from "@formwright/forms/fold";
import { isTyped } from "./fold.ts";

/** A long summary must not slow every search. */
const SEARCHED_LENGTH = 200;

/** Both sides of a search are folded so: case, width and spaces make no difference. */
export const searchable = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\0]/g, "")
    .toWellFormed();

/** Every value of the fields and rows once, and a chosen option's label too. */
export function searchTextOf(form: Form, draft: Draft): string {
  const textsOf = (fields: Field[], row: Row): string[] =>
    fields.flatMap(({ key, options }) => {
      const value = row[key]?.value ?? null;
      return value === null ? [] : [String(value)].concat(options?.find((each) => each.value === value)?.label ?? []);
    });
  const texts = new Set([
    ...textsOf(form.fields, draft.fields),
    ...form.slots.flatMap(({ key, columns }) => draft.slots[key]!.flatMap((row) => textsOf(columns, row))),
  ]);
  return Array.from(texts, (text) => searchable(text.slice(0, SEARCHED_LENGTH))).join("\n");
}

/** The folded values that tell this record from others of its form, or null if one is missing. */
export function identityOf(form: Form, draft: Draft): string[] | null {
  const values = (form.identity ?? []).map((key) => draft.fields[key]?.value ?? null);
  if (values.length === 0 || values.includes(null)) return null;
  const isName = (key: string): boolean => form.fields.some((field) => field.key === key && field.type === "org");
  return form.identity!.map((key, at) => (isName(key) ? bare : searchable)(String(values[at])));
}

/** How many fields and slots are filled with no person's help. */
export function unaidedCount(draft: Draft): number {
  const isUntouched = (row: Row): boolean => !Object.values(row).some(isTyped);
  const fields = Object.values(draft.fields).filter((value) => value.fill_state === "filled" && !isTyped(value));
  const slots = Object.entries(draft.slot_states).filter(
    ([key, state]) => state.fill_state === "filled" && draft.slots[key]!.every(isUntouched),
  );
  return fields.length + slots.length;
}
