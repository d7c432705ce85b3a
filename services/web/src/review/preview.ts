// Unsaved work as a request, and as the draft that the server will make of it.
import type { Draft } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import type { DraftChanges, RowChange, ValueChange } from "@formwright/drafts/changes";
import { editDraft } from "@formwright/drafts/edit";
import { InvalidValue, typedValue } from "@formwright/forms/typed";
import { fieldAt, idOf, type Place, rowAt, valueAt } from "./place.ts";
import { type Change, textOf, type Unsaved } from "./unsaved.ts";
import { whyText } from "./wording.ts";

/** If the value has changed since, the one that was accepted is sent as if typed. */
const isAcceptance = (saved: Draft, { place, text, seen }: Change): boolean =>
  text === null && valueAt(saved, place)?.value === seen?.value;

/** Why some typing is no value of its field, by the id of its place. */
export function faultsOf(form: Form, saved: Draft, unsaved: Unsaved): Map<string, string> {
  const faults = new Map<string, string>();
  for (const [id, change] of Object.entries(unsaved.changes)) {
    const field = fieldAt(form, change.place)!;
    try {
      if (!isAcceptance(saved, change)) typedValue(form, field, textOf(change));
    } catch (error) {
      if (!(error instanceof InvalidValue)) throw error;
      faults.set(id, whyText(error.flaw));
    }
  }
  return faults;
}

function valueChangeOf(saved: Draft, change: Change): ValueChange {
  const { source, isAccepted } = change;
  if (isAcceptance(saved, change)) return { accept: true };
  return {
    value: textOf(change),
    ...(isAccepted && { accept: true }),
    ...(source?.page && { source: { ...source, page: source.page } }),
  };
}

/** Leaves out what the server would refuse: faulty typing, and changes to rows that are gone. */
export function requestOf(saved: Draft, unsaved: Unsaved, faults: Map<string, string>): DraftChanges {
  const fields: Record<string, ValueChange> = {};
  const rows = new Map<string, RowChange>();
  const rowChange = ({ key, row }: Place, how?: Partial<RowChange>): RowChange => {
    const id = idOf({ key, row });
    return rows.get(id) ?? rows.set(id, { slot: key, id: row, cells: {}, ...how }).get(id)!;
  };
  for (const { place } of unsaved.removedRows) if (rowAt(saved, place)) rowChange(place, { remove: true });
  for (const place of unsaved.addedRows) if (!rowAt(saved, place)) rowChange(place, { add: true });
  for (const [id, change] of Object.entries(unsaved.changes)) {
    const { place } = change;
    if (faults.has(id)) continue;
    if (!place.column) fields[place.key] = valueChangeOf(saved, change);
    else if (rows.has(idOf({ key: place.key, row: place.row })) || rowAt(saved, place)) {
      rowChange(place).cells![place.column] = valueChangeOf(saved, change);
    }
  }
  return { fields, rows: [...rows.values()], accept_slots: unsaved.acceptedSlots };
}

export const previewOf = (form: Form, saved: Draft, changes: DraftChanges, asOf: string): Draft =>
  editDraft(form, { removed_row_ids: [], ...saved }, changes, { actor: "", asOf }).draft;
