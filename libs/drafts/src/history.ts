import type { Row, Value } from "@formwright/contracts/draft";
import type { DraftEvent } from "@formwright/contracts/events";
import { isSameValue, isTyped } from "./fold.ts";

export interface HistoryEntry {
  at: string;
  /** Null for the run. */
  actor: string | null;
  /** A field's or slot's. */
  key: string;
  row_id: string | null;
  column: string | null;
  /** Null if the row was removed. */
  value: Value | null;
}

type Step = Pick<HistoryEntry, "key" | "row_id" | "column" | "value">;

const ofField = (value: Value): Step => ({ key: value.key, row_id: null, column: null, value });
const ofRow = (key: string, row_id: string, row: Row): Step[] =>
  Object.entries(row).map(([column, value]) => ({ key, row_id, column, value }));

function stepsOf({ type, data }: DraftEvent): Step[] {
  if (type === "issue.added") return [];
  if (type === "slot.item") return ofRow(data.key, data.row_id, data.row);
  if (type === "patch")
    return "row_ids" in data ? data.row_ids.flatMap((id, at) => ofRow(data.key, id, data.value[at]!)) : [ofField(data)];
  const removals = data.removed_rows.map(({ slot, row_id }) => ({ key: slot, row_id, column: null, value: null }));
  return [
    ...data.fields.map(ofField),
    ...data.rows.flatMap(({ slot, row_id, cells }) => ofRow(slot, row_id, cells)),
    ...removals,
  ];
}

/** Every state that each value has had, oldest first, without what the fold would have ignored. */
export function historyOf(events: (DraftEvent & { at: string })[]): HistoryEntry[] {
  const [held, removed] = [new Map<string, Value>(), new Set<string | null>()];
  return events.flatMap((event) => {
    const actor = event.type === "edit" ? event.data.actor : null;
    return stepsOf(event).flatMap((step) => {
      const place = [step.key, step.row_id, step.column].join(" ");
      if (!step.value) removed.add(step.row_id);
      else if (
        removed.has(step.row_id) ||
        isSameValue(step.value, held.get(place)) ||
        (actor === null && isTyped(held.get(place)))
      )
        return [];
      else held.set(place, step.value);
      return { at: event.at, actor, ...step };
    });
  });
}
