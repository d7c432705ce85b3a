// What a person has done to a draft since it was last saved. It lies over the saved draft, which others may change.
import type { Draft, Row, Source, Value } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { isTyped } from "@formwright/drafts/fold";
import { idOf, type Place, rowAt, valueAt } from "./place.ts";

export interface Change {
  place: Place;
  /** Null accepts the value as the person saw it. */
  text: string | null;
  source?: Source;
  /** Whether the text stands although a rule fails with it. */
  isAccepted?: boolean;
  /** The saved value when the change began. A conflict is a difference from it. */
  seen?: Value;
  /** The saved row at that time, from which it can be made again if someone removes it. */
  seenRow?: Row;
}

export interface Unsaved {
  changes: Record<string, Change>;
  addedRows: Place[];
  removedRows: { place: Place; seenRow: Row }[];
  /** Tables that the person has found whole. */
  acceptedSlots: string[];
}

export type Conflict =
  | { kind: "changed"; place: Place; theirs: Value }
  /** I changed a row that is gone. */
  | { kind: "row_gone"; place: Place }
  /** I removed a row that someone has changed. */
  | { kind: "row_changed"; place: Place };

export const nothingUnsaved: Unsaved = { changes: {}, addedRows: [], removedRows: [], acceptedSlots: [] };

export const keptNameOf = (draftId: string): string => `unsaved.${draftId}`;

export const countOf = ({ changes, addedRows, removedRows, acceptedSlots }: Unsaved): number =>
  Object.keys(changes).length + addedRows.length + removedRows.length + acceptedSlots.length;

export const newRowId = (): string =>
  `row_${Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("")}`;

export const inSameRow = (a: Place, b: Place): boolean => a.key === b.key && a.row === b.row;
const isAdded = (unsaved: Unsaved, place: Place): boolean => unsaved.addedRows.some((row) => inSameRow(row, place));

function keepChanges(unsaved: Unsaved, test: (change: Change) => boolean): Unsaved {
  return {
    ...unsaved,
    changes: Object.fromEntries(Object.entries(unsaved.changes).filter(([, change]) => test(change))),
  };
}

const withChange = (unsaved: Unsaved, change: Change): Unsaved => ({
  ...unsaved,
  changes: { ...unsaved.changes, [idOf(change.place)]: change },
});

export const addRow = (unsaved: Unsaved, { key, row }: Place): Unsaved => ({
  ...unsaved,
  addedRows: [...unsaved.addedRows, { key, row }],
});

/** Typing keeps the source that was picked before it. Typing into a row that does not exist yet adds it. */
export function setText(unsaved: Unsaved, saved: Draft, place: Place, text: string | null, source?: Source): Unsaved {
  const begun = unsaved.changes[idOf(place)];
  const before = begun ?? { place, seen: valueAt(saved, place), seenRow: rowAt(saved, place) };
  const isNewRow = place.row !== undefined && !before.seenRow && !isAdded(unsaved, place);
  return withChange(isNewRow ? addRow(unsaved, place) : unsaved, {
    ...before,
    text,
    source: source ?? begun?.source,
    isAccepted: undefined,
  });
}

export function acceptAt(unsaved: Unsaved, saved: Draft, place: Place): Unsaved {
  const begun = unsaved.changes[idOf(place)];
  return begun ? withChange(unsaved, { ...begun, isAccepted: true }) : setText(unsaved, saved, place, null);
}

export const undo = (unsaved: Unsaved, place: Place): Unsaved =>
  keepChanges(unsaved, (change) => idOf(change.place) !== idOf(place));

export function removeRow(unsaved: Unsaved, saved: Draft, place: Place): Unsaved {
  const seenRow = rowAt(saved, place);
  return {
    ...keepChanges(unsaved, (change) => !inSameRow(change.place, place)),
    addedRows: unsaved.addedRows.filter((row) => !inSameRow(row, place)),
    removedRows: seenRow ? [...unsaved.removedRows, { place, seenRow }] : unsaved.removedRows,
  };
}

export const restoreRows = (unsaved: Unsaved, test: (place: Place) => boolean): Unsaved => ({
  ...unsaved,
  removedRows: unsaved.removedRows.filter(({ place }) => !test(place)),
});

export const acceptSlot = (unsaved: Unsaved, key: string): Unsaved => ({
  ...unsaved,
  acceptedSlots: [...new Set([...unsaved.acceptedSlots, key])],
});

/** A slot of one row can get its row from elsewhere after I began to make one. My typing then belongs in that row. */
export function withSingleRows(form: Form, unsaved: Unsaved, saved: Draft): Unsaved {
  return unsaved.addedRows.reduce((next, mine) => {
    const [row] = saved.slot_states[mine.key]!.row_ids;
    if (!row || form.slots.find(({ key }) => key === mine.key)!.kind === "rows") return next;
    const moved = Object.values(next.changes).filter(({ place }) => inSameRow(place, mine));
    const without = {
      ...keepChanges(next, (change) => !moved.includes(change)),
      addedRows: next.addedRows.filter((added) => added !== mine),
    };
    return moved.reduce((all, change) => withChange(all, { ...change, place: { ...change.place, row } }), without);
  }, unsaved);
}

/** What is left once `sent` is saved: whatever the person did while the request was under way. */
export function afterSaving(unsaved: Unsaved, sent: Unsaved, saved: Draft): Unsaved {
  const later = Object.entries(unsaved.changes).filter(([id, change]) => sent.changes[id] !== change);
  return {
    changes: Object.fromEntries(
      later.map(([id, change]) => [
        id,
        id in sent.changes || isAdded(sent, change.place)
          ? { ...change, seen: valueAt(saved, change.place), seenRow: rowAt(saved, change.place) }
          : change,
      ]),
    ),
    addedRows: unsaved.addedRows.filter((row) => !sent.addedRows.includes(row)),
    removedRows: unsaved.removedRows.filter((row) => !sent.removedRows.includes(row)),
    acceptedSlots: unsaved.acceptedSlots.filter((key) => !sent.acceptedSlots.includes(key)),
  };
}

const differs = (now: Value | undefined, seen: Value | undefined): boolean =>
  (now?.value ?? null) !== (seen?.value ?? null);

/** Typing wins over what a run finds later, but not over another person. Acceptance holds only for the value seen. */
export function conflictsOf(unsaved: Unsaved, saved: Draft): Conflict[] {
  const conflicts = new Map<string, Conflict>();
  for (const { place, text, seen, seenRow } of Object.values(unsaved.changes)) {
    const theirs = valueAt(saved, place);
    const row = { key: place.key, row: place.row };
    if (seenRow && !rowAt(saved, place)) conflicts.set(idOf(row), { kind: "row_gone", place: row });
    else if (
      theirs &&
      differs(theirs, seen) &&
      (text === null || isTyped(theirs)) &&
      text !== String(theirs.value ?? "")
    ) {
      conflicts.set(idOf(place), { kind: "changed", place, theirs });
    }
  }
  for (const { place, seenRow } of unsaved.removedRows) {
    const cells = Object.entries(rowAt(saved, place) ?? {});
    if (cells.some(([column, cell]) => isTyped(cell) && differs(cell, seenRow[column]))) {
      conflicts.set(idOf(place), { kind: "row_changed", place });
    }
  }
  return [...conflicts.values()];
}

export function takeTheirs(unsaved: Unsaved, { kind, place }: Conflict): Unsaved {
  if (kind === "changed") return undo(unsaved, place);
  if (kind === "row_changed") return restoreRows(unsaved, (row) => inSameRow(row, place));
  return keepChanges(unsaved, (change) => !inSameRow(change.place, place));
}

export const textOf = ({ text, seen }: Pick<Change, "text" | "seen">): string => text ?? String(seen?.value ?? "");

export function keepMine(unsaved: Unsaved, saved: Draft, conflict: Conflict): Unsaved {
  const { kind, place } = conflict;
  if (kind === "row_changed") return removeRow(takeTheirs(unsaved, conflict), saved, place);
  const mine = Object.values(unsaved.changes).filter((change) => inSameRow(change.place, place));
  if (kind === "changed") {
    const change = unsaved.changes[idOf(place)]!;
    return withChange(unsaved, { ...change, text: textOf(change), seen: valueAt(saved, place) });
  }
  const row = newRowId();
  return Object.entries(mine[0]!.seenRow!).reduce(
    (next, [column, seen]) => {
      const change = mine.find((candidate) => candidate.place.column === column);
      const text = textOf(change ?? { text: null, seen });
      return setText(next, saved, { key: place.key, row, column }, text, change?.source ?? seen.source ?? undefined);
    },
    takeTheirs(unsaved, conflict),
  );
}
