// Reads one table from its header to its end, over as many pages as it takes.
import { bare, squeeze } from "@formwright/forms/fold";
import { deriveValue } from "@formwright/forms/values";
import { isCounted } from "./assign.ts";
import type { Candidate } from "./choose-header.ts";
import { readLooseBody } from "./loose-body.ts";
import { type Body, type Entry, type Header, type Row, serialOf } from "./model.ts";
import { LOOSE_FIT, type Naming } from "./naming.ts";
import { headlessSequel, isOpen, isRemainder, opensSection, reachesFoot } from "./overleaf.ts";
import { resumption } from "./resume.ts";
import { isUnused, readRuledBody } from "./ruled-body.ts";
import { type Sheet, textOf } from "./sheet.ts";
import { SEE_LIST } from "./vocabulary.ts";

const HALF_CENT = 0.005;
const SHORTEST_NAME = 2;

export interface Found {
  headers: Header[];
  rows: Row[];
  /** Whether more rows may follow on the page after the last header's. */
  goesOn: boolean;
}

/** A total whose label is misread, unusual or absent: it lacks a cell that all other rows have, and it is their sum. */
function endsInSum(rows: Row[]): boolean {
  const [items, last] = [rows.slice(0, -1), rows.at(-1)];
  if (!last || items.length === 0) return false;
  const isLeftOut = ({ pieces }: Entry, at: number): boolean =>
    pieces.length === 0 && items.every(({ entries }) => entries[at]!.pieces.length > 0);
  const isSum = ({ column: { field } }: Entry, at: number): boolean => {
    if (field?.type !== "money") return false;
    const amountOf = ({ entries }: Row): number => Number(deriveValue(field, textOf(entries[at]!.pieces)).value);
    return (
      amountOf(last) !== 0 && Math.abs(items.reduce((sum, row) => sum + amountOf(row), -amountOf(last))) < HALF_CENT
    );
  };
  const words = last.entries.filter(({ column }) => !isCounted(column)).flatMap(({ pieces }) => pieces);
  // One item and a second at the same amount are as likely, unless the second has next to no name.
  const isLikely = items.length > 1 || bare(textOf(words)).length <= SHORTEST_NAME;
  return isLikely && last.entries.some(isLeftOut) && last.entries.some(isSum);
}

/** A list in several parts is read down each in turn, unless its own numbers run across. */
function unfolded(rows: Row[]): Row[] {
  if (!rows[0]?.entries.some(({ column }) => column.part)) return rows;
  const parts = rows.map((row) =>
    [...Map.groupBy(row.entries, ({ column }) => column.part).values()].map((entries) => ({ ...row, entries })),
  );
  const runsAcross = serialOf(parts[0]![1]) === serialOf(parts[0]![0]) + 1 && parts.length > 1;
  return (runsAcross ? parts : parts[0]!.map((_, at) => parts.map((row) => row[at]!))).flat();
}

export function readBody(header: Header, naming: Naming): Body {
  if (header.rows) return { rows: header.rows.filter((row) => !isUnused(row)), bottom: header.box[3], end: "other" };
  const body = header.grid ? readRuledBody(header, header.grid, naming) : readLooseBody(header, naming);
  const rows = unfolded(body.rows).filter((row) => !isUnused(row));
  return endsInSum(rows) ? { ...body, rows: rows.slice(0, -1), end: "total" } : { ...body, rows };
}

export const wordingOf = (rows: Row[]): string =>
  squeeze(rows.map(({ entries }) => entries.map(({ pieces }) => textOf(pieces)).join("|")).join("|"));

/** The header that a page repeats, unless a new section starts above it. */
function repeatedHeader(last: Candidate, next: Candidate | undefined, naming: Naming): Header | undefined {
  if (!next || (next.heading === "other" && last.heading !== "other")) return undefined;
  const shared = next.header.columns.filter(
    ({ field }) => field && last.header.columns.some((column) => column.field === field),
  );
  const isSame = shared.length >= last.header.columns.filter(({ field }) => field).length - 1;
  const isNew = next.header.sheet.lines.some(
    (line) => line[0]!.box[3] <= next.header.box[1] && opensSection(line, naming),
  );
  if (!isSame || isNew) return undefined;
  if (next.header.columns.length !== last.header.columns.length) return next.header;
  // OCR may misread a header on one page that it reads well on another.
  for (const [one, other] of [
    [next.header, last.header],
    [last.header, next.header],
  ] as const) {
    one.columns.forEach((column, at) => {
      const { field, holds, fit, label, doubt } = other.columns[at]!;
      if (
        fit < column.fit &&
        column.fit >= LOOSE_FIT &&
        !one.columns.some((each) => each !== column && each.field === field)
      )
        Object.assign(column, { field, holds, fit, label, doubt });
    });
  }
  return next.header;
}

function append(rows: Row[], more: Row[]): void {
  const [last, first] = [rows.at(-1), more[0]];
  const isSplit = last && first && isRemainder(first, last);
  if (isSplit) last.entries.forEach((entry, at) => entry.pieces.push(...first.entries[at]!.pieces));
  for (const row of more.slice(isSplit ? 1 : 0)) rows.push(row);
}

/** `nextSheet` gives the record's next page that is not blank, if it has been read. */
export function follow(
  start: Candidate,
  candidates: Candidate[],
  nextSheet: (sheet: Sheet) => Sheet | undefined,
  naming: Naming,
): Found {
  const bySheet = Map.groupBy(candidates, ({ header }) => header.sheet);
  let header = start.header;
  let body = readBody(header, naming);
  const found: Found = { headers: [header], rows: [...body.rows], goesOn: false };
  const take = (next: Header, more: Body, doubt: string | undefined): void => {
    for (const row of more.rows) row.doubt ??= doubt;
    append(found.rows, more.rows);
    found.headers.push(next);
    [header, body] = [next, more];
  };
  for (;;) {
    const resumed = resumption(header, body, bySheet.get(header.sheet)?.map((one) => one.header) ?? [], naming);
    const below = resumed && readBody(resumed.header, naming);
    if (below && below.bottom > body.bottom) {
      take(resumed.header, below, resumed.doubt);
      continue;
    }
    const open = isOpen(header, body, naming);
    const sheet = nextSheet(header.sheet);
    if (!sheet) return { ...found, goesOn: open && reachesFoot(header, body) };
    const repeated = repeatedHeader(start, bySheet.get(sheet)?.[0], naming);
    const serial = serialOf(found.rows.at(-1)) + 1;
    const next = repeated ?? (open ? headlessSequel(header, sheet, naming, serial) : null);
    if (!next) return found;
    const more = readBody(next, naming);
    if (!open && wordingOf(more.rows) === wordingOf(found.rows)) return found;
    if (found.rows.length === 1 && SEE_LIST.test(wordingOf(found.rows))) found.rows = [];
    const isInStep = found.rows.length === 0 || serialOf(more.rows[0]) === serial;
    const isExpected = isInStep || (repeated ? open : reachesFoot(header, body));
    take(next, more, isExpected ? undefined : "The table seemed to have ended on the page before.");
  }
}
