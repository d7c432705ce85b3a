// Streams in the plain formats.
import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";

/** A number is kept as its digits, since a float would round it. */
export type Cell = string | boolean | null | { number: string };
type Chunks<Item> = AsyncIterable<Item[]> | Item[][];

export const JSON_TYPE = "application/json";
export const CSV_TYPE = "text/csv";

export const streamOf = (parts: AsyncIterable<string | Uint8Array>): Readable =>
  Readable.from(parts, { objectMode: false });

export async function* jsonArray(chunks: Chunks<unknown>): AsyncGenerator<string> {
  let opening = "[\n";
  for await (const items of chunks) {
    if (items.length === 0) continue;
    yield opening + items.map((item) => JSON.stringify(item)).join(",\n");
    opening = ",\n";
  }
  yield opening === "[\n" ? "[]\n" : "\n]\n";
}

/** Text that a spreadsheet would take for a formula gets an apostrophe; a negative number does not. */
const csvLines = (rows: Cell[][]): string =>
  stringify(rows, {
    record_delimiter: "windows",
    // Some spreadsheets part cells at a semicolon too.
    quoted_string: true,
    escape_formulas: true,
    cast: { boolean: String, object: ({ number }) => ({ value: String(number), escape_formulas: false }) },
  });

export async function* csv(header: string[], chunks: Chunks<Cell[]>): AsyncGenerator<string> {
  // Without the mark, Excel does not read it as UTF-8.
  yield `\uFEFF${csvLines([header])}`;
  for await (const rows of chunks) yield csvLines(rows);
}

export async function* mapChunks<From, To>(chunks: Chunks<From>, convert: (item: From) => To[]): AsyncGenerator<To[]> {
  for await (const items of chunks) yield items.flatMap(convert);
}

const CHUNK_SIZE = 200;

/** All pages of a list, each fetched in a transaction of its own, so that a slow reader holds none open. */
export async function* everyPage<Item>(
  fetchPage: (page: { limit: number; cursor?: string }) => Promise<{ items: Item[]; next_cursor: string | null }>,
): AsyncGenerator<Item[]> {
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await fetchPage({ limit: CHUNK_SIZE, cursor });
    yield items;
    cursor = next_cursor ?? undefined;
  } while (cursor);
}
