// Turns what verify found into events, for whatever differs from the drafts.
import { isDeepStrictEqual } from "node:util";
import type { Row, Value } from "@formwright/contracts/draft";
import type { DraftEvent } from "@formwright/contracts/events";
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { blankDraft, type DraftState, isTouched, isTyped } from "@formwright/drafts/fold";
import { slotStateOf } from "@formwright/drafts/summary";
import { recordKeys } from "@formwright/page/answers";
import type { VerifiedRecord } from "@formwright/page/verdict";
import { digestOf } from "@formwright/runtime/ids";
import type { RecordState } from "./state.ts";
import { formOf, preview, type Turn, write } from "./turn.ts";

const LIKELY = 0.5;

/** A mere guess, or a value that the document does not bear out, must not stop the search for the true one. */
const isFound = (value: Value | undefined): boolean =>
  value !== undefined &&
  value.value !== null &&
  value.reason !== "no_evidence" &&
  (value.fill_state === "filled" || (value.score ?? 1) >= LIKELY);
const isSought = (field: Field): boolean => !field.fill && !field.derive;

function openKeys(form: Form, record: VerifiedRecord, draft: DraftState): string[] {
  const openAmong = (fields: Field[], found: Row | undefined, held: Row | undefined): string[] =>
    fields
      .filter((field) => isSought(field) && !isFound(found?.[field.key]) && !isTyped(held?.[field.key]))
      .map(({ key }) => key);
  const ofSlot = ({ key, kind, columns }: Slot): string[] => {
    if (kind === "rows") return record.tables[key] || record.slots[key]?.length ? [] : [key];
    return openAmong(columns, record.slots[key]?.[0], draft.slots[key]?.[0]).map((column) => `${key}.${column}`);
  };
  return [...openAmong(form.fields, record.fields, draft.fields), ...form.slots.flatMap(ofSlot)];
}

/** A row is named by its page and its place there, so that reading a skipped page later renames no other row. */
function rowIdsOf(draftId: string, slot: Slot, rows: Row[]): string[] {
  const onPage = new Map<number, number>();
  return rows.map((row) => {
    const page = slot.kind === "object" ? 0 : (Object.values(row).find((cell) => cell.source?.page)?.source?.page ?? 0);
    onPage.set(page, (onPage.get(page) ?? 0) + 1);
    return `row_${digestOf(draftId, slot.key, page, onPage.get(page)).slice(0, 16)}`;
  });
}

const isNews = (found: Value, held: Value | undefined): boolean => !isTyped(held) && !isDeepStrictEqual(found, held);

function slotEvents(draft: DraftState, slot: Slot, rows: Row[], ids: string[], idsBefore: string[]): DraftEvent[] {
  const [draft_id, { key, label }] = [draft.id, slot];
  if (idsBefore.some((id, at) => id !== ids[at])) {
    // Rows have gone or moved, which only the whole array can say.
    return [
      {
        type: "patch",
        data: { draft_id, key, label, value: rows, row_ids: ids, ...slotStateOf(slot, rows, "not_read") },
      },
    ];
  }
  const held = new Map(draft.slot_states[key]!.row_ids.map((id, at) => [id, draft.slots[key]![at]!]));
  return rows.flatMap((row, at): DraftEvent[] => {
    const row_id = ids[at]!;
    const news = Object.entries(row).some(([column, cell]) => isNews(cell, held.get(row_id)?.[column]));
    return news ? [{ type: "slot.item", data: { draft_id, key, row_id, row } }] : [];
  });
}

function writeRecord(
  turn: Turn,
  key: string,
  form: Form,
  record: VerifiedRecord,
  known: Map<string, DraftState>,
): [RecordState, DraftState] {
  const draftId = `drf_${turn.id.slice(4, 16)}${digestOf(turn.id, key).slice(0, 20)}`;
  const before = known.get(draftId);
  const idsBefore = turn.state.records.find((state) => state.key === key)?.rowIds;
  let draft = before ?? blankDraft(form, draftId, record.pages);
  if (!isDeepStrictEqual(draft.pages, record.pages)) draft = { ...draft, pages: record.pages };
  if (!before) preview(turn, draft);

  const missing = Object.values(record.fields).filter((value) => value.reason === "not_found");
  // Why a field is missing is only known when the run ends.
  const patches = Object.values(record.fields)
    .filter(
      (value) =>
        isNews(value, draft.fields[value.key]) && !(missing.includes(value) && draft.fields[value.key]?.value === null),
    )
    .map((value): DraftEvent => ({ type: "patch", data: { draft_id: draftId, ...value } }));
  const rowIds = Object.fromEntries(
    form.slots.map((slot) => [slot.key, rowIdsOf(draftId, slot, record.slots[slot.key] ?? [])]),
  );
  const items = form.slots.flatMap((slot) =>
    slotEvents(draft, slot, record.slots[slot.key] ?? [], rowIds[slot.key]!, idsBefore?.[slot.key] ?? []),
  );
  draft = write(turn, draft, [...patches, ...items]);
  if (draft !== before) preview(turn, draft);

  const open = openKeys(form, record, draft);
  return [{ key, draftId, open, missing: missing.map((value) => value.key), rowIds, tables: record.tables }, draft];
}

export function writeVerdict(turn: Turn, records: VerifiedRecord[]): void {
  const keys = recordKeys(records);
  const known = new Map(turn.drafts.map((draft) => [draft.id, draft]));
  const written = records.flatMap((record, at) =>
    record.form ? [writeRecord(turn, keys[at]!, formOf(turn, record.form), record, known)] : [],
  );
  for (const [{ draftId }] of written) known.delete(draftId);
  const stale = [...known.values()];
  for (const draft of stale) if (!isTouched(draft)) preview(turn, draft, true);

  turn.drafts = [...written.map(([, draft]) => draft), ...stale.filter(isTouched)];
  turn.state.records = written.map(([state]) => state);
  turn.state.unmatched = records.filter((record) => !record.form).map(({ pages }) => ({ pages }));
  const rows = records.flatMap((record) => [record.fields, ...Object.values(record.slots).flat()]);
  turn.state.found = rows.reduce((count, row) => count + Object.values(row).filter(isFound).length, 0);
}
