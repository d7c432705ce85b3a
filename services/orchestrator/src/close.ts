// The end of a run: every empty field gets its reason, every slot its closing patch, and every doubt an issue.
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Issue, Reason, Row, Value } from "@formwright/contracts/draft";
import type { DraftEvent, SlotPatch } from "@formwright/contracts/events";
import type { Form, Slot } from "@formwright/contracts/form";
import type { RunStatus } from "@formwright/contracts/result";
import { type DraftState, isTyped } from "@formwright/drafts/fold";
import { issuesOf, slotStateOf } from "@formwright/drafts/summary";
import { emptyValue } from "@formwright/forms/result-values";
import { unaskedPages } from "./questions.ts";
import { type RecordState, reportOf, type RunState, unreadPages } from "./state.ts";
import { isCut } from "./tables.ts";
import { formOf, preview, type Turn, write } from "./turn.ts";

type Absence = Flaw | { reason: Reason };

const ABSENCES: (Reason | null)[] = ["not_found", "not_read", "model_unavailable"];

/** "Not found" is said only when every place where the value could be has been looked at, in every way. */
function whyAbsent(turn: Turn, form: Form, record: RecordState, draft: DraftState): Absence {
  const { state } = turn;
  if (state.modelStop && unaskedPages(state, form, record, draft).length > 0) {
    const { modelStop } = state;
    return modelStop.over === "budget" ? flawOf("budget_spent") : flawOf("model_down", { cause: modelStop.message });
  }
  const last = draft.pages.at(-1) ?? 0;
  const mayHoldIt = (page: number): boolean => !form.repeats || (page >= (draft.pages[0] ?? 0) && page <= last + 1);
  if (turn.status !== "succeeded" || unreadPages(state).some(mayHoldIt)) return { reason: "not_read" };
  return { reason: state.unreadable.some(mayHoldIt) ? "unreadable" : "not_found" };
}

function closingPatch(
  state: RunState,
  slot: Slot,
  record: RecordState,
  draft: DraftState,
  absence: Absence,
): SlotPatch {
  const { key, label } = slot;
  const explained = (cell: Value): Value => {
    const { detail: _detail, doubt: _doubt, ...rest } = cell;
    return ABSENCES.includes(cell.reason) && cell.value === null ? { ...rest, ...absence } : cell;
  };
  const rows = draft.slots[key]!.map((row): Row =>
    slot.kind === "object"
      ? Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, explained(cell)]))
      : row,
  );
  const modelCut =
    state.modelStop !== null &&
    state.answers[record.key]?.runningOn.includes(key) &&
    ABSENCES.indexOf(absence.reason) > 0;
  let own: Reason | null = null;
  if (modelCut || isCut(state, record.tables[key])) own = "table_cut";
  else if (!record.tables[key] && record.rowIds[key]!.length === 0) own = absence.reason;
  const row_ids = draft.slot_states[key]!.row_ids;
  return { key, label, value: rows, row_ids, ...slotStateOf(slot, rows, own) };
}

/** The message says as much as the doubt, which an issue stored by an earlier version lacks. */
const spellingOf = ({ key, code, message, row_id, column }: Issue): string =>
  JSON.stringify([key, code, message, row_id, column]);

/** A table that an earlier end left cut, and that still is, has had its new rows as items. It need not be told again. */
function isStillCut(form: Form, draft: DraftState, { key, reason }: SlotPatch): boolean {
  const standing = draft.issues.filter((issue) => issue.key === key);
  if (reason !== "table_cut" || !standing.some(({ code }) => code === reason)) return false;
  const present = new Set(issuesOf(form, draft).map(spellingOf));
  return standing.every((issue) => present.has(spellingOf(issue)));
}

function closeDraft(turn: Turn, record: RecordState, open: DraftState): DraftState {
  const form = formOf(turn, open.form);
  const absence = whyAbsent(turn, form, record, open);
  const empties = form.fields
    .filter(({ key }) => record.missing.includes(key) && !isTyped(open.fields[key]))
    .map((field): DraftEvent => ({
      type: "patch",
      data: { draft_id: open.id, ...emptyValue(field, absence.reason), ...absence },
    }));
  const slots = form.slots
    .map((slot) => closingPatch(turn.state, slot, record, open, absence))
    .filter((patch) => !isStillCut(form, open, patch))
    .map((patch): DraftEvent => ({ type: "patch", data: { draft_id: open.id, ...patch } }));
  const patched = write(turn, open, [...empties, ...slots]);
  const standing = new Set(patched.issues.map(spellingOf));
  const issues = issuesOf(form, patched)
    .filter((issue) => !standing.has(spellingOf(issue)))
    .map((issue): DraftEvent => ({ type: "issue.added", data: { draft_id: open.id, ...issue } }));
  const draft = write(turn, patched, issues);
  preview(turn, draft);
  return draft;
}

export function close(turn: Turn, status: RunStatus): void {
  turn.status = status;
  turn.jobs = [];
  turn.state.records.forEach((record, at) => (turn.drafts[at] = closeDraft(turn, record, turn.drafts[at]!)));
  const { coverage, error } = reportOf(turn.state, true);
  turn.events.push({ type: "coverage", data: { ...coverage, status, error } });
}
