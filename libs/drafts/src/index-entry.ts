// What lists, searches and statistics need to know of a draft without opening it.
import type { Draft, Row } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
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

export const searchTextOf = (draft: Draft): string =>
  Object.values(draft.fields)
    .flatMap(({ value }) => (value === null ? [] : searchable(String(value).slice(0, SEARCHED_LENGTH))))
    .join("\n");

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
