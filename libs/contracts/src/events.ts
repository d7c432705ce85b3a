import type { Counts, Issue, Row, SlotState, Value } from "./draft.ts";
import type { Failure } from "./failure.ts";
import type { Coverage, RunStatus } from "./result.ts";

interface OfDraft {
  draft_id: string;
}

/** The closing patch of a slot: it holds every row, and wins over earlier `slot.item` events. */
export interface SlotPatch extends SlotState {
  key: string;
  label: string;
  value: Row[];
}

/** What a person changed, with whatever the checks changed because of it. */
export interface Edit {
  actor: string;
  fields: Value[];
  /** The cells to set. An id that the slot does not have adds a row. */
  rows: { slot: string; row_id: string; cells: Row }[];
  removed_rows: { slot: string; row_id: string }[];
  /** Slots that the person has found whole, although the run could not read to their end. */
  accepted_slots: string[];
}

/** A run changes a draft by the first three only. */
export type DraftEvent =
  | { type: "patch"; data: OfDraft & (Value | SlotPatch) }
  | { type: "slot.item"; data: OfDraft & { key: string; row_id: string; row: Row } }
  | { type: "issue.added"; data: OfDraft & Issue }
  | { type: "edit"; data: OfDraft & Edit };

export type ReportingEvent =
  | { type: "stage"; data: { stage: string; pages: number[]; pages_scanned: number; pages_total: number | null } }
  /** `withdrawn` means that further pages showed the record not to be one of its own. */
  | { type: "draft.preview"; data: OfDraft & { form: string; pages: number[]; counts: Counts; withdrawn?: true } }
  | { type: "llm.call.started"; data: OfDraft & { keys: string[] } }
  | { type: "llm.call.finished"; data: OfDraft & { pages: number[]; input_tokens: number; output_tokens: number } }
  | { type: "llm.call.failed"; data: OfDraft & { message: string } }
  /** The last event of a run. */
  | { type: "coverage"; data: Coverage & { status: RunStatus; error: Failure | null } };

export type RunEvent = DraftEvent | ReportingEvent;

export const changesDraft = (event: RunEvent): event is DraftEvent =>
  ["patch", "slot.item", "issue.added", "edit"].includes(event.type);
