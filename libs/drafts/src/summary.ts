// What follows from a draft's values: the state of each slot, the four counts, and the issues.
import type { Counts, Draft, Issue, Reason, Row, SlotState, Value } from "@formwright/contracts/draft";
import type { Form, Slot } from "@formwright/contracts/form";

const REASON_TEXTS: Record<Reason, string> = {
  not_found: "It was not found in the document.",
  not_read: "It may be on a page that was not read.",
  blank: "Its place in the document is blank.",
  unreadable: "It may be in a part of the document that could not be read.",
  manual: "A person fills this in.",
  no_evidence: "The document does not bear this value out.",
  check_failed: "It fails a check.",
  conflict: "The document gives more than one value.",
  low_confidence: "The reading is not sure.",
  ambiguous: "It can be understood in more than one way.",
  masked: "Part of it is masked in the document.",
  inferred: "The model inferred it.",
  unconfigured: "It is not in the organisation directory.",
  model_unavailable: "The model was down, so it was not asked about this.",
  table_cut: "The table goes on beyond what was read.",
  document_kind: "The document is of another kind, such as a credit note, a refund or a voided invoice.",
};

type Cause = Pick<Value, "reason" | "detail" | "doubt">;

export const explain = ({ reason, detail }: Cause): string => detail ?? (reason ? REASON_TEXTS[reason] : "");

/** An optional cell that is blank needs nobody's look. */
const doubtfulCells = (slot: Slot, row: Row): Value[] =>
  slot.columns.flatMap((column) => {
    const cell = row[column.key];
    if (!cell || cell.fill_state === "filled") return [];
    return cell.fill_state === "empty" &&
      !column.required &&
      (cell.reason === "blank" || cell.reason === "not_found" || cell.reason === "manual")
      ? []
      : [cell];
  });

/** A slot is as sure as its least sure cell. `own` is why it has no rows, or that its table was cut. */
export function slotStateOf(slot: Slot, rows: Row[], own: Reason | null): Omit<SlotState, "row_ids"> {
  if (rows.length === 0) return { fill_state: "empty", reason: own ?? "blank" };
  if (own === "table_cut") return { fill_state: "needs_review", reason: own };
  const [doubt] = rows.flatMap((row) => doubtfulCells(slot, row));
  return doubt ? { fill_state: "needs_review", reason: doubt.reason } : { fill_state: "filled", reason: null };
}

export function countsOf(form: Form, draft: Pick<Draft, "fields" | "slot_states">): Counts {
  const counts = { filled: 0, needs_review: 0, empty: 0, required_missing: 0 };
  const parts = [
    ...form.fields.map(({ key, required }) => ({ required, state: draft.fields[key]?.fill_state ?? "empty" })),
    ...form.slots.map(({ key, required }) => ({ required, state: draft.slot_states[key]?.fill_state ?? "empty" })),
  ];
  for (const { required, state } of parts) {
    counts[state]++;
    if (required && state === "empty") counts.required_missing++;
  }
  return counts;
}

export function issuesOf(form: Form, draft: Pick<Draft, "fields" | "slots" | "slot_states">): Issue[] {
  const issuesAbout = (key: string, label: string, state: Cause): Issue[] =>
    state.reason
      ? [
          {
            key,
            code: state.reason,
            message: `${label}: ${explain(state)}`,
            ...(state.doubt && { doubt: state.doubt }),
          },
        ]
      : [];
  const ofSlot = (slot: Slot): Issue[] => {
    const [rows = [], state] = [draft.slots[slot.key], draft.slot_states[slot.key]];
    const whole =
      state && (rows.length === 0 || state.reason === "table_cut") ? issuesAbout(slot.key, slot.label, state) : [];
    const cells = rows.flatMap((row, at) =>
      doubtfulCells(slot, row).flatMap((cell) =>
        issuesAbout(slot.key, `${slot.label} ${at + 1}, ${cell.label}`, cell).map((issue) => ({
          ...issue,
          row_id: state?.row_ids[at],
          column: cell.key,
        })),
      ),
    );
    return [...whole, ...cells];
  };
  return [
    ...Object.values(draft.fields).flatMap((value) => issuesAbout(value.key, value.label, value)),
    ...form.slots.flatMap(ofSlot),
  ];
}
