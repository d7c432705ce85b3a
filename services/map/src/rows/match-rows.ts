// Proposes the rows of a slot from the table that has its columns.
import type { Form, Slot } from "@formwright/contracts/form";
import { mayLackUnit, UNIT_ELSEWHERE } from "@formwright/forms/unit-notes";
import { holdsCentreOf } from "@formwright/page/geometry";
import type { Layout, Span } from "@formwright/page/layout";
import type { RuleProposal, TableEnd } from "@formwright/page/proposal";
import { isCounted } from "./assign.ts";
import { type Candidate, judge } from "./choose-header.ts";
import { follow, type Found, readBody, wordingOf } from "./follow.ts";
import { findHeaders } from "./headers.ts";
import { type Entry, type Row, serialOf } from "./model.ts";
import { Naming } from "./naming.ts";
import { type Sheet, sheetOf, spansOf, textOf } from "./sheet.ts";
import { unitFinder } from "./units.ts";

export interface RowMatch {
  proposals: RuleProposal[];
  /** Null if no table was found. */
  end: TableEnd | null;
  /** The text of the headers and rows, but not of totals. */
  claimed: Span[];
}

/** On a scan, a jump in the rows' own numbers that the next row keeps up means that a row was lost. */
function doubtJumps(rows: Row[]): void {
  rows.forEach((row, at) => {
    const [before, own, after] = [serialOf(rows[at - 1]), serialOf(row), serialOf(rows[at + 1])];
    const isKeptUp = at === rows.length - 1 || after === own + 1;
    const wasInStep = at === 1 ? before === 1 : serialOf(rows[at - 2]) === before - 1;
    const jumps = at === 0 ? own === 2 : wasInStep && own > before + 1;
    if (jumps && isKeptUp && row.sheet.layout.source === "scan")
      row.doubt ??= "The rows' numbers skip: a row before this one may be missing.";
  });
}

/** A row that lacks the numbers or the words that other rows have may be a heading, a note or a sum. */
function doubtPartial(rows: Row[]): void {
  for (const counted of [true, false]) {
    const has = ({ entries }: Row): boolean =>
      entries.some(({ column, pieces }) => isCounted(column) === counted && pieces.length > 0);
    if (!rows.some(has)) continue;
    for (const row of rows) if (!has(row)) row.doubt ??= "The row is half empty: it may be a heading, a note or a sum.";
  }
}

function unreadDoubt({ pieces, box }: Entry, { layout }: Sheet): string | undefined {
  const isInked = pieces.length === 0 && box && layout.unread.some((mark) => holdsCentreOf(box, mark));
  return isInked ? "The cell holds marks that could not be read." : undefined;
}

const missingUnitDoubt = ({ column, pieces }: Entry, { layout }: Sheet): string | undefined =>
  column.field?.type === "money" && mayLackUnit(textOf(pieces), layout) ? UNIT_ELSEWHERE : undefined;

function propose(slot: Slot, found: Found, sheets: Sheet[], doubt: string | undefined): RuleProposal[] {
  const unitOf = unitFinder(found.headers[0]!, sheets);
  return found.rows.flatMap((row, at) =>
    row.entries.flatMap((entry): RuleProposal[] => {
      const { column } = entry;
      if (!column.field) return [];
      const stated = unitOf(column);
      const unitDoubt = stated.unit.length > 0 ? stated.doubt : missingUnitDoubt(entry, row.sheet);
      const why = entry.doubt ?? unreadDoubt(entry, row.sheet) ?? column.doubt ?? unitDoubt ?? row.doubt ?? doubt;
      const [value, label] = [spansOf(entry.pieces), spansOf(column.label)];
      const key = `${slot.key}.${column.field.key}`;
      return [
        { extractor: "rule", key, row: at, value, label, unit: stated.unit, rank: 0, ...(why && { doubt: why }) },
      ];
    }),
  );
}

function claimedBy({ headers, rows }: Found): Span[] {
  const labels = new Set(headers.flatMap(({ columns }) => columns.flatMap(({ above, label }) => [...above, ...label])));
  const pieces = new Set([...labels, ...rows.flatMap(({ entries }) => entries.flatMap((entry) => entry.pieces))]);
  return spansOf([...pieces].sort((a, b) => a.page - b.page || a.start - b.start));
}

/** `layouts` are the pages read so far, in order, and `extent` is the part of them that belongs to one record. */
export function matchRows(form: Form, slot: Slot, layouts: Layout[], extent: Span[]): RowMatch {
  const naming = new Naming(form, slot);
  const spans = Map.groupBy(extent, (span) => span.page);
  const sheets = layouts.flatMap((layout) =>
    spans.has(layout.page) && layout.state === "read" ? [sheetOf(layout, spans.get(layout.page)!)] : [],
  );
  const candidates = sheets.flatMap((sheet, at) =>
    findHeaders(sheet, naming).flatMap((header) => judge(header, sheets[at - 1], naming) ?? []),
  );
  const best = candidates.toSorted((a, b) => b.score - a.score)[0];
  if (!best) return { proposals: [], end: null, claimed: [] };

  const states = new Map(layouts.map(({ page, state }) => [page, state]));
  const pageAfter = (page: number): number => (states.get(page + 1) === "blank" ? pageAfter(page + 1) : page + 1);
  const byPage = new Map(sheets.map((sheet) => [sheet.layout.page, sheet]));
  const read = (start: Candidate): Found =>
    follow(start, candidates, ({ layout }) => byPage.get(pageAfter(layout.page)), naming);
  // A header that OCR read better on a later page is still the earlier table's.
  const first = candidates.find((candidate) => candidate.heading !== "other") ?? best;
  const fromFirst = read(first);
  const [chosen, found] = fromFirst.headers.includes(best.header) ? [first, fromFirst] : [best, read(best)];

  const isRival = ({ header, score }: Candidate): boolean => {
    if (score < best.score || found.headers.includes(header)) return false;
    const wording = wordingOf(readBody(header, naming).rows);
    return !wordingOf(found.rows).includes(wording);
  };
  const doubt = chosen.doubt ?? (candidates.some(isRival) ? "Another table has the same headers." : undefined);
  doubtJumps(found.rows);
  doubtPartial(found.rows);
  const last = found.headers.at(-1)!;
  const isCut = found.goesOn && states.get(pageAfter(last.sheet.layout.page)) !== "read";
  const page = pageAfter(last.sheet.layout.page) - 1;
  return {
    proposals: propose(slot, found, sheets, doubt),
    end: isCut ? { state: "at_foot", page, ruled: last.grid !== undefined } : { state: "ended" },
    claimed: claimedBy(found),
  };
}
