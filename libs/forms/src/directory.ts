// A tenant's list of organisations, as exported from a spreadsheet or another system.
import { CodedError } from "@formwright/contracts/failure";
import { type Organisation, organisationSchema } from "@formwright/contracts/organisation";
import { CsvError, parse } from "csv-parse/sync";
import { bare } from "./fold.ts";

/** The name under which organisations are looked up: case, width, spaces and punctuation make no difference. */
export const directoryKey = (name: string): string => bare(name);

const OWNER =
  "(?:org|organi[sz]ation|company|supplier|vendor|customer|client|creditor|debtor|payee|partner|往来单位|单位|机构|组织|公司|企业|供应商|客户|部门)";
/** Matched against a header's letters and digits. Where several columns fit, the first pattern wins. */
const HEADERS = {
  id: [
    new RegExp(`^${OWNER}?id$`),
    new RegExp(`^${OWNER}?(?:code|key|编号|编码|代码)$`),
    new RegExp(`^(?:${OWNER}|${OWNER}?(?:account|acct))(?:number|num|no|nr|ref|code|id|号)$`),
    /^number$|信用代码$/,
  ],
  name: [new RegExp(`^${OWNER}?(?:name|fullname|legalname|名称|全称)$`), new RegExp(`^${OWNER}$`)],
  aliases: [new RegExp(`^${OWNER}?(?:alias|aliases|shortname|othernames?|aka|别名|别称|简称|曾用名)\\d*$`)],
};
/** Heads the ids in some systems' exports, and in other lists only the count of rows. */
const BARE_NUMBER = /^(?:no|nr)$/;
const DELIMITERS = [",", ";", "\t"];
/** Rows that may stand above the header, such as a title. */
const MAX_TITLE_ROWS = 20;

interface Entry {
  /** Such as "Line 3". */
  place: string;
  cells: unknown[];
}

const invalid = (cause: string): CodedError => new CodedError("invalid_directory", cause);

function columnsOf(header: unknown[], patterns: RegExp[]): number[] {
  const names = header.map((cell) =>
    bare(
      String(cell)
        .replace(/[(（].*/s, "")
        .replace("#", "no"),
    ),
  );
  return patterns.flatMap((pattern) => names.flatMap((name, at) => (pattern.test(name) ? [at] : [])));
}

const textOf = (cell: unknown): unknown =>
  typeof cell === "string" || typeof cell === "number"
    ? String(cell)
        .toWellFormed()
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim()
    : cell;

function organisationsOf(header: unknown[], entries: Entry[]): Organisation[] {
  const countsRows = (at: number): boolean => entries.every(({ cells }, row) => textOf(cells[at]) === String(row + 1));
  const idAt = columnsOf(header, HEADERS.id)[0] ?? columnsOf(header, [BARE_NUMBER]).find((at) => !countsRows(at));
  const [nameAt = -1] = columnsOf(header, HEADERS.name);
  const aliasesAt = columnsOf(header, HEADERS.aliases);
  const byId = new Map<string, Organisation>();
  for (const { place, cells } of entries) {
    const name = textOf(cells[nameAt]);
    const aliases = aliasesAt
      .flatMap((at) => (typeof cells[at] === "string" ? cells[at].split(/[;；|、\n]/) : (cells[at] ?? [])))
      .map(textOf)
      .filter(Boolean);
    const parsed = organisationSchema.safeParse({ id: idAt === undefined ? name : textOf(cells[idAt]), name, aliases });
    if (!parsed.success) {
      throw invalid(`${place}: the ${String(parsed.error.issues.at(-1)!.path[0])} is missing, too long or not text.`);
    }
    const known = byId.get(parsed.data.id) ?? parsed.data;
    if (known.name !== parsed.data.name) throw invalid(`${place}: an earlier organisation has the same id.`);
    byId.set(known.id, { ...known, aliases: [...new Set([...known.aliases, ...parsed.data.aliases])] });
  }
  return [...byId.values()];
}

function fromJson(text: string): Organisation[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw invalid("The list starts like JSON, but is not valid JSON.");
  }
  const lists = Array.isArray(parsed) ? [parsed] : Object.values(parsed as object).filter(Array.isArray);
  if (lists.length !== 1) throw invalid("The JSON must hold one array of organisations.");
  const items = (lists[0] as unknown[]).map((item) =>
    typeof item === "string" ? { name: item } : { ...(item as object) },
  );
  const header = [...new Set(items.flatMap((item) => Object.keys(item)))];
  const cellsOf = (item: Record<string, unknown>): unknown[] => header.map((key) => item[key]);
  return organisationsOf(
    header,
    items.map((item, at) => ({ place: `Item ${at + 1}`, cells: cellsOf(item) })),
  );
}

function csvRows(text: string, delimiter: string, to?: number): Entry[] {
  const entries: Entry[] = [];
  parse(text, {
    delimiter,
    to,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
    skip_records_with_empty_values: true,
    skip_records_with_error: to !== undefined,
    on_record: (cells, { lines }) => (entries.push({ place: `Line ${lines}`, cells }), cells),
  });
  return entries;
}

function fromCsv(text: string): Organisation[] {
  const headers = DELIMITERS.flatMap((delimiter) =>
    csvRows(text, delimiter, MAX_TITLE_ROWS).flatMap(({ cells }, at) => {
      const known = Object.values(HEADERS).filter((patterns) => columnsOf(cells, patterns).length > 0).length;
      return columnsOf(cells, HEADERS.name).length > 0 ? [{ delimiter, at, cells, known }] : [];
    }),
  );
  const [header] = headers.sort((a, b) => b.known - a.known || b.cells.length - a.cells.length);
  if (!header) throw invalid("No header row was found. The list needs a column called name or 名称.");
  const entries = csvRows(text, header.delimiter).slice(header.at + 1);
  const overlong = entries.find(({ cells }) => cells.slice(header.cells.length).some(textOf));
  if (overlong)
    throw invalid(`${overlong.place} has more cells than the header; quote a name that holds the separator.`);
  const rows = entries.filter(({ cells }) => String(cells) !== String(header.cells));
  if (rows.length === 0) throw invalid("The list has a header, but no organisations. To empty the directory, send [].");
  return organisationsOf(header.cells, rows);
}

const LEAST_COMMON_SHARE = 0.75;

/** Most bytes pass for GBK, so it is believed only where they are mostly its punctuation and common characters. */
function isGbk(bytes: Uint8Array): boolean {
  let [pairs, common] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at]! < 0x80) continue;
    const [lead, trail = 0] = [bytes[at]!, bytes[++at]];
    pairs++;
    if (lead >= 0xa1 && lead <= 0xd7 && trail >= 0xa1) common++;
  }
  return pairs > 0 && common >= pairs * LEAST_COMMON_SHARE;
}

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Excel saves "Unicode text" as UTF-16, and on Chinese Windows saves CSV as GBK. */
function textIn(bytes: Uint8Array): string {
  const text =
    decoded(bytes, bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8") ??
    (isGbk(bytes) ? decoded(bytes, "gb18030") : undefined);
  if (text === undefined || text.includes("\0"))
    throw invalid('The list is not text in UTF-8 or GBK. In a spreadsheet, save it as "CSV UTF-8".');
  return text;
}

/** Reads CSV or JSON with a name, and optionally an id and aliases, for each. Throws `invalid_directory`. */
export function parseDirectory(bytes: Uint8Array): Organisation[] {
  const text = textIn(bytes);
  try {
    return /^\s*[[{]/.test(text) ? fromJson(text) : fromCsv(text);
  } catch (error) {
    if (error instanceof CsvError)
      throw invalid(`The CSV is faulty near line ${String(error.lines)}: a quote is not closed.`);
    throw error;
  }
}
