import type { Draft, Reason, Value } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { issuesOf } from "@formwright/drafts/summary";
import { fieldAt, idOf, nameOf, type Place } from "./place.ts";

export interface Doubt {
  place: Place;
  name: string;
  /** `missing` is empty and required. */
  kind: "needs_review" | "missing" | "empty";
  reason: Reason;
  /** Absent where the doubt is about a whole table. */
  value?: Value;
}

/** Everything that is not filled, in the order of the form. */
export function doubtsOf(form: Form, draft: Draft): Doubt[] {
  const rowIndexes = new Map(
    Object.entries(draft.slot_states).flatMap(([key, { row_ids }]) =>
      row_ids.map((row, at) => [idOf({ key, row }), at]),
    ),
  );
  return issuesOf(form, draft).map(({ key, row_id: row, column, code }): Doubt => {
    const place = { key, row, column };
    const at = rowIndexes.get(idOf({ key, row })) ?? -1;
    const value = column ? draft.slots[key]?.[at]?.[column] : draft.fields[key];
    const { required } = fieldAt(form, place) ?? form.slots.find((slot) => slot.key === key)!;
    const isEmpty = (value ?? draft.slot_states[key])?.fill_state === "empty";
    const kind = isEmpty ? (required ? "missing" : "empty") : "needs_review";
    return { place, name: nameOf(form, place, at + 1), kind, reason: code, value };
  });
}

function ranksOf(form: Form, draft: Draft): Map<string, number> {
  const places = [
    ...form.fields.map(({ key }): Place => ({ key })),
    ...form.slots.flatMap(({ key, columns }): Place[] => [
      { key },
      ...draft.slot_states[key]!.row_ids.flatMap((row) => columns.map((column) => ({ key, row, column: column.key }))),
    ]),
  ];
  return new Map(places.map((place, rank) => [idOf(place), rank]));
}

/** The nearest of the places after (step 1) or before (step -1) the present one, going round. Never the present one. */
export function nextAmong(
  form: Form,
  draft: Draft,
  places: Place[],
  from: Place | null,
  step: 1 | -1,
): Place | undefined {
  const ranks = ranksOf(form, draft);
  const here = from ? ranks.get(idOf(from)) : undefined;
  const others = places.filter((place) => ranks.get(idOf(place)) !== here);
  if (step < 0) others.reverse();
  return others.find((place) => here !== undefined && (ranks.get(idOf(place))! - here) * step > 0) ?? others[0];
}
