// Drafts as tables: one of their fields, and one for each slot.
import type { Row } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { isNumber } from "@formwright/forms/values";
import type { DraftView } from "../schemas.ts";
import type { Cell } from "./formats.ts";

export interface Table {
  header: string[];
  rowsOf(this: void, draft: DraftView): Cell[][];
}

const NUMBER = /^-?\d+(\.\d+)?$/;
export const numberCell = (text: string): Cell => (NUMBER.test(text) ? { number: text } : text);

/** Names with a dot cannot be a field's key. */
const ABOUT = [
  "id",
  "form",
  "form_version",
  "status",
  "file",
  "reference",
  "owner",
  "reviewer",
  "duplicate_of",
  "created_at",
] as const;

/** The fields of several forms, or versions, side by side. A key is a number only if it is one in all of them. */
function columnsOf(fields: Field[]): { keys: string[]; cellsOf(this: void, row: Row): Cell[] } {
  const columns = [...Map.groupBy(fields, ({ key }) => key)].map(([key, alike]) => ({
    key,
    numeric: alike.every(isNumber),
  }));
  return {
    keys: columns.map(({ key }) => key),
    cellsOf: (row) =>
      columns.map(({ key, numeric }) => {
        const value = row[key]?.value ?? null;
        if (value === null || typeof value === "boolean") return value;
        return numeric ? numberCell(String(value)) : String(value);
      }),
  };
}

/** Without this column, a value in doubt would look as good as any other. */
const doubtsIn = (states: Record<string, { fill_state: string }>): string =>
  Object.keys(states)
    .filter((key) => states[key]!.fill_state === "needs_review")
    .join(" ");

export const plainValues = (row: Row): Record<string, unknown> =>
  Object.fromEntries(Object.values(row).map(({ key, value }) => [key, value]));
export const slotKeysOf = (forms: Form[]): string[] => [
  ...new Set(forms.flatMap((form) => form.slots.map(({ key }) => key))),
];

/** `inlineSlots` are added as columns of JSON. */
export function fieldTable(forms: Form[], inlineSlots: string[]): Table {
  const { keys, cellsOf } = columnsOf(forms.flatMap((form) => form.fields));
  return {
    header: [...ABOUT.map((name) => `draft.${name}`), "draft.needs_review", ...keys, ...inlineSlots],
    rowsOf: (draft) => [
      [
        ...ABOUT.map((name) => draft[name]?.toString() ?? null),
        doubtsIn({ ...draft.fields, ...draft.slot_states }),
        ...cellsOf(draft.fields),
        ...inlineSlots.map((key) =>
          Object.hasOwn(draft.slots, key) ? JSON.stringify(draft.slots[key]!.map(plainValues)) : null,
        ),
      ],
    ],
  };
}

export function slotTable(forms: Form[], key: string): Table {
  const { keys, cellsOf } = columnsOf(
    forms.flatMap((form) => form.slots.find((slot) => slot.key === key)?.columns ?? []),
  );
  return {
    header: ["draft.id", "draft.reference", "row.number", "row.needs_review", ...keys],
    rowsOf: ({ id, reference, slots }) =>
      (Object.hasOwn(slots, key) ? slots[key]! : []).map((row, at) => [
        id,
        reference,
        { number: String(at + 1) },
        doubtsIn(row),
        ...cellsOf(row),
      ]),
  };
}
