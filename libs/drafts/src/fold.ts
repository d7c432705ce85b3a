// A draft is the fold of its events. What a person has typed or removed stays so, whatever a run finds later.
import type { Draft, Issue, Reason, Row, Value } from "@formwright/contracts/draft";
import type { DraftEvent, Edit, SlotPatch } from "@formwright/contracts/events";
import type { Form } from "@formwright/contracts/form";
import { emptyValue } from "@formwright/forms/result-values";
import { overruledIn } from "./overruled.ts";
import { recheck } from "./recheck.ts";
import { countsOf, issuesOf, slotStateOf } from "./summary.ts";

export interface DraftState extends Draft {
  /** Rows that a person removed, which a run may not bring back. */
  removed_row_ids: string[];
  /** The run's date, once a person has edited the draft. From then on the fold itself applies the form's rules. */
  edited_as_of?: string;
}

interface OpenSlot {
  rows: Map<string, Row>;
  reason: Reason | null;
}

/** A draft in the shape that takes thousands of events in linear time. */
interface OpenDraft {
  fields: Map<string, Value>;
  slots: Map<string, OpenSlot>;
  removed: Set<string>;
  issues: Issue[];
}

export const isTyped = (value: Value | undefined): boolean => value?.extractor === "human";
const typedCells = (row: Row | undefined): Row =>
  Object.fromEntries(Object.entries(row ?? {}).filter(([, cell]) => isTyped(cell)));
const hasTypedCells = (row: Row): boolean => Object.values(row).some(isTyped);

export const isTouched = (draft: DraftState): boolean =>
  draft.removed_row_ids.length > 0 ||
  hasTypedCells(draft.fields) ||
  Object.values(draft.slots).flat().some(hasTypedCells);

export function blankDraft(form: Form, id: string, pages: number[]): DraftState {
  const open: OpenDraft = {
    fields: new Map(form.fields.map((field) => [field.key, emptyValue(field, "not_read")])),
    slots: new Map(form.slots.map((slot) => [slot.key, { rows: new Map(), reason: "not_read" }])),
    removed: new Set(),
    issues: [],
  };
  return { id, form: form.key, pages, ...closed(form, open) };
}

export function fold(form: Form, draft: DraftState, events: DraftEvent[]): DraftState {
  const open = opened(draft);
  for (const event of events) apply(form, open, event);
  if (draft.edited_as_of === undefined) return { ...draft, ...closed(form, open) };
  // A run checks and derives from what the document says, which is no longer what the draft holds.
  const folded = { ...draft, ...closed(form, open) };
  const checked = events.every(({ type }) => type === "edit")
    ? folded
    : { ...folded, ...closed(form, opened({ ...folded, ...recheck(form, draft, folded, draft.edited_as_of) })) };
  const overruled = overruledIn(form, checked).map(({ key, formula }): Issue => ({
    key,
    code: "check_failed",
    message: `A person accepted the figures of a rule that does not hold: ${formula}`,
  }));
  return { ...checked, issues: [...issuesOf(form, checked), ...overruled] };
}

function opened(draft: DraftState): OpenDraft {
  const slots = Object.entries(draft.slot_states).map(([key, { row_ids, reason }]): [string, OpenSlot] => [
    key,
    {
      rows: new Map(row_ids.map((id, at) => [id, draft.slots[key]![at]!])),
      reason: row_ids.length === 0 || reason === "table_cut" ? reason : null,
    },
  ]);
  return {
    fields: new Map(Object.entries(draft.fields)),
    slots: new Map(slots),
    removed: new Set(draft.removed_row_ids),
    issues: [...draft.issues],
  };
}

function closed(form: Form, open: OpenDraft): Omit<DraftState, "id" | "form" | "pages"> {
  const values: Pick<Draft, "fields" | "slots" | "slot_states"> = {
    fields: Object.fromEntries(open.fields),
    slots: {},
    slot_states: {},
  };
  for (const slot of form.slots) {
    const { rows, reason } = open.slots.get(slot.key)!;
    values.slots[slot.key] = [...rows.values()];
    values.slot_states[slot.key] = { ...slotStateOf(slot, [...rows.values()], reason), row_ids: [...rows.keys()] };
  }
  // In the form's order, so that finding the same issues again is no change.
  const places = new Map([...form.fields, ...form.slots].map(({ key }, at) => [key, at]));
  const issues = open.issues.toSorted((a, b) => places.get(a.key)! - places.get(b.key)!);
  return { ...values, issues, counts: countsOf(form, values), removed_row_ids: [...open.removed] };
}

function apply(form: Form, open: OpenDraft, { type, data }: DraftEvent): void {
  if (type === "edit") return edit(form, open, data);
  if (type === "slot.item") {
    const { rows } = open.slots.get(data.key)!;
    if (!open.removed.has(data.row_id)) rows.set(data.row_id, { ...data.row, ...typedCells(rows.get(data.row_id)) });
  } else if (type === "issue.added") {
    const { draft_id: _, ...issue } = data;
    open.issues.push(issue);
  } else {
    const { draft_id: _, ...patch } = data;
    if ("row_ids" in patch) closeSlot(open, patch);
    else if (isTyped(open.fields.get(patch.key))) return;
    else open.fields.set(patch.key, patch);
    open.issues = open.issues.filter((issue) => issue.key !== patch.key);
  }
}

function closeSlot(open: OpenDraft, patch: SlotPatch): void {
  const before = open.slots.get(patch.key)!.rows;
  const rows = new Map<string, Row>();
  patch.row_ids.forEach((id, at) => {
    if (!open.removed.has(id)) rows.set(id, { ...patch.value[at], ...typedCells(before.get(id)) });
  });
  for (const [id, row] of before) if (!rows.has(id) && hasTypedCells(row)) rows.set(id, row);
  open.slots.set(patch.key, { rows, reason: patch.reason });
}

function edit(form: Form, open: OpenDraft, change: Edit): void {
  for (const value of change.fields) open.fields.set(value.key, value);
  for (const { slot, row_id, cells } of change.rows) {
    const { rows } = open.slots.get(slot)!;
    rows.set(row_id, { ...rows.get(row_id), ...cells });
  }
  for (const { slot, row_id } of change.removed_rows) {
    open.slots.get(slot)!.rows.delete(row_id);
    open.removed.add(row_id);
  }
  for (const slot of change.accepted_slots) open.slots.get(slot)!.reason = null;
  open.issues = issuesOf(form, closed(form, open));
}

/** The draft as results show it. */
export function publicDraft({ removed_row_ids: _, edited_as_of: _asOf, ...draft }: DraftState): Draft {
  return draft;
}

const COMPARED = ["value", "fill_state", "confidence", "score", "extractor", "reason", "detail", "org_id"] as const;

/** The sentence stands for the doubt, so that giving a stored sentence its code is no change. */
function spellingOf(held: Value): string {
  const { attested, source } = held;
  const nested = [attested?.value, attested?.lines, source?.snippet, source?.page, source?.boxes];
  return JSON.stringify([...COMPARED.map((key) => held[key]), ...nested]);
}

export const isSameValue = (value: Value, other: Value | undefined): boolean =>
  other !== undefined && spellingOf(value) === spellingOf(other);
