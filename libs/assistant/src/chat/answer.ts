// The model writes references to results; code puts the tables and figures in their place.
import { isDeepStrictEqual } from "node:util";
import { Decimal } from "decimal.js";
import { z } from "zod";
import { currencyColumn } from "../registry.ts";
import type { StoredResult } from "./conversation.ts";

export const partSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z
    .object({ type: z.literal("figure"), text: z.string() })
    .describe("Taken or worked out by code from a tool's result."),
  z
    .object({ type: z.literal("unchecked") })
    .describe("Stands for a figure that the model typed itself, which is withheld."),
  z.object({
    type: z.literal("table"),
    title: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
  }),
]);
export type Part = z.infer<typeof partSchema>;

export const REFERENCE_GUIDE = `Never type a number, date or table yourself. Write a reference, and code puts the real thing in its place:
{{r1}} the table of result r1; {{r1 file,total}} some of its columns; {{r1[2].value}} the cell in row n=2;
{{r1.count}} its number of rows; {{r1.sum.total}} a column's sum in each currency, which it names, less rows that are duplicates.`;

const REFERENCE = /\{\{\s*(.*?)\s*\}\}/;
const TYPED_FIGURE =
  /\p{Nd}(?:[\p{Nd},.:/-]*\p{Nd})?|[零一二两三四五六七八九壹贰叁肆伍陆柒捌玖十][零一二两三四五六七八九壹贰叁肆伍陆柒捌玖十拾百佰千仟万亿点]*(?=[元圆]|[张笔份次](?<!一.))/gu;
const LIST_NUMBER = /^\d{1,2}[.)、](?!\d)\s*/gm;
const TYPED_TABLE = /(?:^\s*\|.*\|\s*$\n?){2,}/m;
const NUMBER = /^-?\d+(\.\d+)?$/;

const columnsOf = ({ rows }: StoredResult): string[] => [...new Set(rows.flatMap((row) => Object.keys(row)))];

function total(values: string[]): string {
  const places = Math.max(...values.map((value) => value.split(".")[1]?.length ?? 0));
  return Decimal.clone({ precision: 60 })
    .sum(...values)
    .toFixed(places);
}

/** Each currency is added up by itself, and so are the amounts whose currency is not known. */
function sumOf(result: StoredResult, column: string): Part | undefined {
  const rows = result.rows.filter((row) => !row.duplicate_of && row[column] !== null);
  if (rows.length === 0 || !rows.every((row) => NUMBER.test(String(row[column])))) return undefined;
  const sums = Array.from(
    Map.groupBy(rows, (row) => row[currencyColumn(column)] ?? ""),
    ([currency, alike]) => `${total(alike.map((row) => String(row[column])))} ${currency}`.trim(),
  );
  return { type: "figure", text: sums.join(" + ") };
}

function tableOf(result: StoredResult, wanted?: string[]): Part | undefined {
  const known = columnsOf(result);
  if (wanted?.some((column) => !known.includes(column))) return undefined;
  const columns =
    wanted ?? known.filter((column) => column !== "run_id" && result.rows.some((row) => row[column] != null));
  return {
    type: "table",
    title: result.title,
    columns,
    rows: result.rows.map((row) => columns.map((column) => (row[column] == null ? null : String(row[column])))),
  };
}

function resolve(result: StoredResult, rest: string): Part | undefined {
  if (rest === ".count") return { type: "figure", text: String(result.rows.length) };
  if (rest.startsWith(".sum.")) return sumOf(result, rest.slice(".sum.".length));
  const [, row, column = ""] = /^\[(\d+)\]\.(.+)$/.exec(rest) ?? [];
  if (!row) return tableOf(result, rest ? rest.split(",").map((name) => name.trim()) : undefined);
  const cells = result.rows[Number(row) - 1] ?? {};
  return Object.hasOwn(cells, column) ? { type: "figure", text: String(cells[column] ?? "—") } : undefined;
}

/** A figure that the person wrote may be said back to them. */
function textParts(text: string, asked: Set<string>): Part[] {
  return text.split(TYPED_TABLE).flatMap((prose, at): Part[] => {
    const plain = prose.replaceAll(LIST_NUMBER, "• ");
    const parts: Part[] = at > 0 ? [{ type: "unchecked" }] : [];
    let from = 0;
    for (const { 0: figure, index } of plain.matchAll(TYPED_FIGURE)) {
      if (asked.has(figure)) continue;
      parts.push({ type: "text", text: plain.slice(from, index) }, { type: "unchecked" });
      from = index + figure.length;
    }
    return [...parts, { type: "text", text: plain.slice(from) }];
  });
}

export interface Drawn {
  parts: Part[];
  used: StoredResult[];
}

export function drawAnswer(text: string, results: StoredResult[], requests: string[]): Drawn {
  const asked = new Set(requests.flatMap((request) => request.match(TYPED_FIGURE) ?? []));
  const [used, summed] = [new Set<StoredResult>(), new Set<StoredResult>()];
  const parts = text.split(REFERENCE).flatMap((piece, at): Part[] => {
    if (at % 2 === 0) return textParts(piece, asked);
    const [, id, rest = ""] = /^(r\d+)(.*)$/.exec(piece) ?? [];
    const result = results.find((candidate) => candidate.id === id);
    const part = result && resolve(result, rest);
    if (result && part) used.add(result);
    if (result && part && rest.startsWith(".sum.")) summed.add(result);
    return [part ?? { type: "unchecked" }];
  });
  // A sum comes with its rows, so that a person sees what was added and what in it is still unchecked.
  const tables = [...summed]
    .map((result) => tableOf(result)!)
    .filter((table) => !parts.some((part) => isDeepStrictEqual(part, table)));
  return { parts: [...parts.filter((part) => part.type !== "text" || part.text !== ""), ...tables], used: [...used] };
}
