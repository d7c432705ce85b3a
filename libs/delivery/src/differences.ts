// What was sent against what the target holds, field by field and by type.
import { type Scalar, scalarSchema } from "@formwright/contracts/draft";
import { comparable, sameValue } from "@formwright/forms/compare";
import { z } from "zod";
import type { Cell, Parcel, Table } from "./parcel.ts";
import { isObject, valueAt } from "./paths.ts";

export const differenceSchema = z
  .object({
    key: z.string().describe("A field, `slot.column`, or a slot whose number of rows differs."),
    row: z.int().nullable().describe("From 0, among the rows that were sent."),
    sent: scalarSchema,
    found: scalarSchema,
  })
  .meta({ id: "Difference" });
export type Difference = z.infer<typeof differenceSchema>;

const scalarOf = (value: unknown): Scalar => (isObject(value) ? JSON.stringify(value) : ((value ?? null) as Scalar));

export function cellDifferences(cells: Cell[], sentRecord: unknown, foundRecord: unknown): Difference[] {
  return cells.flatMap(({ path, field, optional }) => {
    const held = valueAt(foundRecord, path);
    const [sent, found] = [scalarOf(valueAt(sentRecord, path)), scalarOf(held)];
    const isSame = (optional && held === undefined) || (!isObject(held) && sameValue(field, sent, found));
    return isSame ? [] : [{ key: field.key, row: null, sent, found }];
  });
}

/** A target may sort rows, so each sent row takes one equal row: two equal rows need two. */
function rowDifferences({ key, path, columns }: Table, body: unknown, record: unknown): Difference[] {
  const [sent, held] = [valueAt(body, path) as unknown[], valueAt(record, path)];
  const found: unknown[] = Array.isArray(held) ? held : [];
  const signatureOf = (row: unknown): string =>
    JSON.stringify(columns.map((cell) => comparable(cell.field, scalarOf(valueAt(row, cell.path)))));
  const spare = Map.groupBy(found, signatureOf);
  const unmatched = [...sent.entries()].filter(([, row]) => spare.get(signatureOf(row))?.pop() === undefined);
  const left = new Set([...spare.values()].flat());
  const others = found.filter((row) => left.has(row));
  const cells = unmatched
    .slice(0, others.length)
    .flatMap(([at, row], place) =>
      cellDifferences(columns, row, others[place]).map((each) => ({ ...each, key: `${key}.${each.key}`, row: at })),
    );
  return sent.length === found.length ? cells : [{ key, row: null, sent: sent.length, found: found.length }, ...cells];
}

export const differencesOf = ({ body, cells, tables }: Parcel, record: unknown): Difference[] => [
  ...cellDifferences(cells, body, record),
  ...tables.flatMap((table) => rowDifferences(table, body, record)),
];

/** Whether a record carries an idempotency key that is not the parcel's. */
export function bearsOtherKey({ key, keyPath }: Parcel, record: unknown): boolean {
  const borne = keyPath && valueAt(record, keyPath);
  return typeof borne === "string" && borne !== "" && borne !== key;
}
