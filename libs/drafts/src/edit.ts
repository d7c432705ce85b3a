// Turns what a person asks for into an edit, checked by the rules that check extraction. It runs in the browser too.
import type { Row, Value } from "@formwright/contracts/draft";
import type { Edit } from "@formwright/contracts/events";
import { CodedError } from "@formwright/contracts/failure";
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { emptyValue } from "@formwright/forms/result-values";
import { typedValue } from "@formwright/forms/typed";
import type { DraftChanges, RowChange, ValueChange } from "./changes.ts";
import { type DraftState, fold, isSameValue } from "./fold.ts";
import { recheck } from "./recheck.ts";

/** A value that a person has set or accepted. */
export interface Touch {
  /** A field's key, or slot.column. */
  name: string;
  before: Value | undefined;
  after: Value;
  isAccepted: boolean;
}

export interface Edited {
  /** Null if nothing changes. */
  edit: Edit | null;
  draft: DraftState;
  touches: Touch[];
}

function partNamed<Part extends { key: string }>(parts: Part[], key: string, kind: string): Part {
  const part = parts.find((candidate) => candidate.key === key);
  if (!part) throw new CodedError("unknown_field", `The form has no ${kind} "${key.slice(0, 64)}".`);
  return part;
}

function accepted(form: Form, field: Field, held: Value | undefined): Value {
  if (!held || held.fill_state === "empty") return typedValue(form, field, null);
  if (held.value === null || (field.options && !field.options.some(({ value }) => value === held.value))) {
    throw new CodedError(
      "invalid_value",
      `${field.key}: What was read is no value of this field, so it must be typed.`,
    );
  }
  const { detail: _detail, doubt: _doubt, ...value } = held;
  return { ...value, fill_state: "filled", confidence: "high", score: null, extractor: "human", reason: null };
}

function changed(form: Form, field: Field, held: Value | undefined, change: ValueChange): Value {
  if (change === null || typeof change !== "object") return changed(form, field, held, { value: change });
  if (!("value" in change)) return accepted(form, field, held);
  if (change.accept) return accepted(form, field, changed(form, field, held, { ...change, accept: undefined }));
  // What the file says stays known, so that typing its figure back undoes the edit in full.
  const typed = { ...typedValue(form, field, change.value), ...(held?.attested && { attested: held.attested }) };
  if (typed.value === null) return typed;
  // The same value typed again is still the one that the document shows.
  const same = held?.value === typed.value ? held : undefined;
  return { ...typed, source: change.source ?? same?.source ?? null, ...(same?.org_id && { org_id: same.org_id }) };
}

function changedRow(form: Form, slot: Slot | null, row: Row, cells: RowChange["cells"], touches: Touch[]): Row {
  const next = { ...row };
  for (const [key, change] of Object.entries(cells ?? {})) {
    const field = partNamed(slot?.columns ?? form.fields, key, slot ? `column of ${slot.key}` : "field");
    next[key] = changed(form, field, row[key], change);
    const isAccepted = typeof change === "object" && change?.accept === true;
    touches.push({ name: slot ? `${slot.key}.${key}` : key, before: row[key], after: next[key], isAccepted });
  }
  return next;
}

const invalidRow = (slot: Slot, cause: string): CodedError => new CodedError("invalid_row", `${slot.key}: ${cause}`);
const rowsOf = (draft: DraftState, slot: Slot): Map<string, Row> =>
  new Map(draft.slot_states[slot.key]!.row_ids.map((id, at) => [id, draft.slots[slot.key]![at]!]));
/** Its cells count as typed, so that a later reading keeps the row. */
const newRow = (slot: Slot): Row =>
  Object.fromEntries(
    slot.columns.map((column) => [
      column.key,
      { ...emptyValue(column, "blank"), extractor: column.derive ? null : "human" },
    ]),
  );

function changedRows(
  form: Form,
  slot: Slot,
  draft: DraftState,
  changes: RowChange[],
  touches: Touch[],
): Map<string, Row> {
  const rows = rowsOf(draft, slot);
  const removed = new Set(draft.removed_row_ids);
  for (const { id: given, add = given === undefined, remove, cells } of changes) {
    const id =
      given ??
      `row_${crypto.getRandomValues(new Uint32Array(2)).reduce((hex, part) => hex + part.toString(16).padStart(8, "0"), "")}`;
    if (add && remove) throw invalidRow(slot, "To remove a row, give its id.");
    if (add && (rows.has(id) || removed.has(id))) throw invalidRow(slot, `The row id ${id} is taken.`);
    if (!add && !rows.has(id)) throw invalidRow(slot, `There is no row ${id}.`);
    if (remove) rows.delete(id);
    else rows.set(id, changedRow(form, slot, rows.get(id) ?? newRow(slot), cells, touches));
  }
  if (slot.kind === "object" && rows.size > 1) throw invalidRow(slot, "It holds one row at most.");
  return rows;
}

const newsIn = (row: Row, held: Row | undefined): Row =>
  Object.fromEntries(Object.entries(row).filter(([key, value]) => !isSameValue(value, held?.[key])));

/** Throws `unknown_field`, `invalid_row` or `invalid_value`. `asOf` is the run's date. */
export function editDraft(
  form: Form,
  draft: DraftState,
  changes: DraftChanges,
  { actor, asOf }: { actor: string; asOf: string },
): Edited {
  const touches: Touch[] = [];
  const bySlot = Map.groupBy(changes.rows ?? [], ({ slot }) => partNamed(form.slots, slot, "slot"));
  const fields = changedRow(form, null, draft.fields, changes.fields, touches);
  const tables = form.slots.map((slot) => ({
    slot,
    rows: changedRows(form, slot, draft, bySlot.get(slot) ?? [], touches),
  }));
  const checked = recheck(
    form,
    draft,
    { fields, slots: Object.fromEntries(tables.map(({ slot, rows }) => [slot.key, [...rows.values()]])) },
    asOf,
    new Set(touches.filter(({ isAccepted }) => isAccepted).map(({ after }) => after)),
  );

  const accepted_slots = (changes.accept_slots ?? []).filter(
    (key) => draft.slot_states[partNamed(form.slots, key, "slot").key]!.reason === "table_cut",
  );
  const edit: Edit = {
    actor,
    fields: Object.values(newsIn(checked.fields, draft.fields)),
    rows: [],
    removed_rows: [],
    accepted_slots,
  };
  for (const { slot, rows } of tables) {
    const held = rowsOf(draft, slot);
    [...rows.keys()].forEach((row_id, at) => {
      const cells = newsIn(checked.slots[slot.key]![at]!, held.get(row_id));
      if (Object.keys(cells).length > 0) edit.rows.push({ slot: slot.key, row_id, cells });
    });
    for (const row_id of held.keys()) if (!rows.has(row_id)) edit.removed_rows.push({ slot: slot.key, row_id });
  }
  if ([edit.fields, edit.rows, edit.removed_rows, accepted_slots].every((list) => list.length === 0))
    return { edit: null, draft, touches };
  return {
    edit,
    touches,
    draft: fold(form, { ...draft, edited_as_of: asOf }, [{ type: "edit", data: { draft_id: draft.id, ...edit } }]),
  };
}
