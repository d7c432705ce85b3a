import type { Draft, Row, Value } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";

/** A field, a whole slot, a row of a slot, or a cell. */
export interface Place {
  key: string;
  row?: string;
  column?: string;
}

/** Keys hold no slash, so equal ids mean equal places. */
export const idOf = ({ key, row = "", column = "" }: Place): string => `${key}/${row}/${column}`;

export const rowNumberOf = (draft: Draft, { key, row = "" }: Place): number =>
  (draft.slot_states[key]?.row_ids.indexOf(row) ?? -1) + 1;

export const rowAt = (draft: Draft, place: Place): Row | undefined =>
  draft.slots[place.key]?.[rowNumberOf(draft, place) - 1];

export const valueAt = (draft: Draft, place: Place): Value | undefined =>
  place.column ? rowAt(draft, place)?.[place.column] : draft.fields[place.key];

export const fieldAt = (form: Form, { key, column }: Place): Field | undefined =>
  column
    ? form.slots.find((slot) => slot.key === key)?.columns.find((field) => field.key === column)
    : form.fields.find((field) => field.key === key);

/** Two parties' fields often have one label, and only `within` tells them apart. */
export function labelIn(form: Form, field: Field): string {
  const hasTwin = form.fields.some((other) => other !== field && other.label === field.label);
  return hasTwin && field.within?.[0] ? `${field.within[0]} ${field.label}` : field.label;
}

/** As in "Total" and "Line items 3, Amount". */
export function nameOf(form: Form, place: Place, rowNumber: number): string {
  const slot = form.slots.find(({ key }) => key === place.key);
  const field = fieldAt(form, place);
  const label = field && labelIn(form, field);
  if (!slot) return label ?? place.key;
  const row = slot.kind === "rows" && rowNumber > 0 ? `${slot.label} ${rowNumber}` : slot.label;
  return label ? `${row}, ${label}` : row;
}
