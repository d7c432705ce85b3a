// Proposes every printed table whose headers could be a slot's columns.
import { isText } from "@formwright/forms/values";
import type { ProposedTable } from "@formwright/page/proposal";
import { headerFit } from "@formwright/reading/labels/headers";
import type { Plan } from "@formwright/reading/labels/wanted";
import type { PageView } from "@formwright/reading/view/page-view";
import { spansOf, type TextLine } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { fittedTo, intoColumns } from "./columns.ts";
import { follow } from "./follow.ts";
import { type Header, headerAt, mayBeHeader } from "./header.ts";
import { type Grid, textIn } from "./lines.ts";
import { nameColumns, type Naming, otherEndIn, repeatOf } from "./naming.ts";
import { cellsOf, rowsOf } from "./rows.ts";
import { sidewaysTables } from "./sideways.ts";
import { isValue, piecesOf, type Token, tokensOn } from "./tokens.ts";

type Table = Plan["tables"][number];

const SAMPLE_LINES = 10;
const [FAIR_FIT, GOOD_FIT] = [0.4, 0.7];

/** With the number of the slot's columns that it names. */
type Found = Header & { named: number };

function headersOn(record: RecordView, view: PageView, { columns, title }: Table): Found[] {
  const isKnown = (text: string): boolean => columns.some(({ wording }) => wording.fit(text).isExact);
  const headers: Found[] = [];
  for (const line of view.lines) {
    const isTaken = line.index <= (headers.at(-1)?.lines.at(-1)!.index ?? -1);
    const isNamed = (text: string): boolean => columns.some(({ wording }) => wording.fit(text).recall > 0.6);
    if (isTaken || !mayBeHeader(line) || !line.phrases.some(({ text }) => isNamed(text))) continue;
    const header = headerAt(
      record,
      view,
      line,
      isKnown,
      (headers.findLast(({ named }) => named > 1)?.lines.at(-1)!.index ?? -1) + 1,
    );
    const fits = header.columns.map((column) => columns.map((wanted) => headerFit(wanted, column.header).score));
    const fitting = (least: number): number =>
      Math.min(
        fits.filter((row) => row.some((fit) => fit >= least)).length,
        columns.filter((_, at) => fits.some((row) => row[at]! >= least)).length,
      );
    const isTitled = view.lines
      .slice(Math.max(line.index - 3, 0), line.index + 1)
      .some(({ phrases }) => phrases.some(({ text }) => title.fit(text).score > GOOD_FIT));
    const next = view.lines[header.lines.at(-1)!.index + 1];
    const isOverFigures =
      header.columns.length >= 2 &&
      next !== undefined &&
      next.phrases.length >= 2 &&
      tokensOn(record, next).some(isValue) &&
      !line.phrases.some(({ text }) => /[:：]/.test(text));
    const isSure = fitting(FAIR_FIT) >= Math.min(2, columns.length);
    if (isSure || (fitting(GOOD_FIT) > 0 && (isTitled || isOverFigures)))
      headers.push({ ...header, named: fitting(FAIR_FIT) });
  }
  return headers;
}

function gridOf(record: RecordView, columns: Header["columns"], naming: Naming, body: Token[][][], from: number): Grid {
  const last = naming.findLastIndex(Boolean);
  // A column of words after the last that is named starts a table of its own, or is of no use.
  const next = columns.findIndex((column, at) => at > last && !column.holdsValues);
  const own = [...columns.keys()].slice(from, next < 0 ? undefined : next);
  const numbers = body.flatMap((cells) => (cells[from]!.length > 0 ? textIn(cells[from]!) : [])).slice(0, 3);
  const isCounter =
    !naming[from] &&
    /^0*1\.?$/.test(numbers[0] ?? "") &&
    numbers.filter((text) => /^\d{1,3}\.?$/.test(text)).length >= numbers.length - 1;
  return { record, columns, naming, own, counter: isCounter ? from : undefined, details: new Set() };
}

function gridsOf(
  record: RecordView,
  header: Header,
  table: Table,
  isHeader: (line: TextLine) => boolean,
  last?: Grid,
): Grid[] {
  const first = header.lines.at(-1)!.index + 1;
  const below = header.view.lines.slice(first, first + SAMPLE_LINES);
  const stop = below.findIndex(isHeader);
  const sample = below.slice(0, stop < 0 ? undefined : stop).map((line) => tokensOn(record, line));
  const columns = fittedTo(header.columns, sample);
  const parted = sample.map((tokens) => intoColumns(tokens, columns));
  const fullest = Math.max(...parted.slice(0, 4).map((cells) => cells.filter((cell) => cell.length > 0).length));
  const body = parted.filter((cells) => cells.filter((cell) => cell.length > 0).length >= 0.7 * fullest);
  const own = nameColumns(record, table.columns, columns, body);
  // A header that is repeated overleaf is the same, even where OCR reads a part of it otherwise.
  const naming =
    last?.naming.length === own.length &&
    own.filter(Boolean).length > 1 &&
    own.every((one, at) => !one || one === last.naming[at])
      ? last.naming
      : own;
  if (!naming.some(Boolean)) return [];
  const typed = columns.map((column, at) =>
    naming[at] && !isText(naming[at].field) && !naming[at].field.options ? { ...column, holdsValues: true } : column,
  );
  const grids = [gridOf(record, typed, naming, body, 0)];
  for (let again = repeatOf(typed, naming); again; again = repeatOf(typed, again)) {
    const from = again.findIndex(Boolean) - naming.findIndex(Boolean);
    grids.at(-1)!.own = grids.at(-1)!.own.filter((at) => at < from);
    grids.push(gridOf(record, typed, again, body, from));
  }
  return grids;
}

export function readTables(record: RecordView, plan: Plan, isRead: (page: number) => boolean): ProposedTable[] {
  const headers = plan.tables.map((table) => record.views.flatMap((view) => headersOn(record, view, table)));
  const named = new Map<TextLine, number>();
  for (const header of headers.flat())
    for (const line of header.lines) named.set(line, Math.max(named.get(line) ?? 0, header.named));
  // A header that names few columns may head the details of one row, and does not end the table.
  const endsTable =
    (own: Found) =>
    (line: TextLine): boolean =>
      (named.get(line) ?? 0) >= Math.max(Math.min(2, own.named), 0.6 * own.named);
  const propose = ({ slot, columns }: Table, header: Found, grid: Grid): ProposedTable => {
    const { lines, end } = follow(grid, header, endsTable(header), isRead);
    const { rows, after } = rowsOf(grid, lines);
    const cells = rows.map((_, index) => cellsOf(grid, rows, index));
    const shared = otherEndIn(record, columns, grid.columns, grid.naming, cells);
    const shown = [
      ...grid.own.map((at) => ({ at, one: grid.naming[at] === shared?.one ? undefined : grid.naming[at] })),
      ...(shared ? [shared] : []),
    ];
    return {
      slot: slot.key,
      columns: shown.map(({ at, one }) => ({ key: one?.field.key ?? null, header: spansOf(grid.columns[at]!.header) })),
      rows: rows.map(({ before }, index) => ({
        cells: shown.map(({ at }) => spansOf(piecesOf(cells[index]![at]!))),
        before,
      })),
      after,
      end,
    };
  };
  return plan.tables.flatMap((table, at) => {
    let last: Grid | undefined;
    const headed = headers[at]!.flatMap((header) => {
      if (last?.details.has(header.lines.at(-1)!)) return [];
      const grids = gridsOf(record, header, table, endsTable(header), last);
      last = grids[0];
      return grids.map((grid) => propose(table, header, grid));
    });
    return [...headed, ...record.views.flatMap((view) => sidewaysTables(view, table))];
  });
}
