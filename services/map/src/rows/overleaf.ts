// Whether a table goes on, and where its rows start on the next page.
import { type Box, centreY, holdsCentreOf, overlapX, widthOf } from "@formwright/page/geometry";
import type { Table } from "@formwright/page/layout";
import { boxAround } from "@formwright/page/lines";
import { assignLine, isCounted } from "./assign.ts";
import { isFullRow } from "./group-lines.ts";
import { interruptionOf, namesColumns } from "./loose-body.ts";
import type { Body, Column, Header, Row } from "./model.ts";
import { closingOf, type Naming } from "./naming.ts";
import { type Piece, type Sheet, textOf } from "./sheet.ts";
import { CONTINUED, NUMBERED_HEADING } from "./vocabulary.ts";

/** Shares of a page's height: where a table must end to be at the foot, and start to be at the head. */
const FOOT = 0.7;
const HEAD = 0.3;
/** The share of a table's width by which a border may move from page to page. */
const DRIFT = 0.03;
/** In heights of type: how far above a page's first row the rest of the last row may stand. */
const REMAINDER_GAP = 2.5;

export const linesBetween = (sheet: Sheet, top: number, bottom: number): Piece[][] =>
  sheet.lines.filter((line) => centreY(boxAround(line)) > top && centreY(boxAround(line)) < bottom);

/** Whether a line opens another part of the document. */
export function opensSection(line: Piece[], naming: Naming): boolean {
  const text = textOf(line);
  if (CONTINUED.test(text)) return false;
  const slots = naming.slots.whole(text)?.targets;
  return slots ? !slots.includes(naming.slot) : NUMBERED_HEADING.test(text);
}

/** Whether nothing on its page rules out more rows overleaf. */
export function isOpen({ sheet }: Header, body: Body, naming: Naming): boolean {
  const below = linesBetween(sheet, body.bottom, Infinity);
  if (sheet.layout.source === "flow") return body.end === "open" && below.length === 0;
  const isFooter = (line: Piece[]): boolean => line[0]!.box[1] > (1 - HEAD / 3) * sheet.layout.height;
  const isInLaterTable = ({ box }: Piece): boolean =>
    sheet.tables.some((table) => table.box[1] >= body.bottom && holdsCentreOf(table.box, box));
  const closes = (line: Piece[]): boolean =>
    opensSection(line, naming) ||
    (!isFooter(line) &&
      (isInLaterTable(line[0]!) ||
        namesColumns(
          line.map(({ text }) => text),
          naming,
        )));
  // A running footer may repeat a label, such as the invoice's number.
  return (
    body.end !== "total" && !below.some(closes) && (body.end === "open" || (below.length > 0 && below.every(isFooter)))
  );
}

export function reachesFoot({ sheet }: Header, body: Body): boolean {
  const isCarried = (line: Piece[]): boolean => ["carried", "subtotal"].includes(closingOf(textOf(line)) ?? "");
  const { source, height } = sheet.layout;
  return source === "flow" || body.bottom > FOOT * height || sheet.lines.some(isCarried);
}

/** The columns of the last page, laid on the first table of the next. */
function ruledSequel(last: Header, from: Table, sheet: Sheet, table: Table, serial: number): Header | null {
  const scale = widthOf(table.box) / widthOf(from.box);
  const moved = (x: number): number => table.box[0] + (x - from.box[0]) * scale;
  const rows = [...Map.groupBy(table.cells, (cell) => cell.row).values()];
  const sideCells = last.box[0] > from.box[0] ? 1 : 0;
  const cells = rows
    .slice(0, 2)
    .find(({ length }) => [0, sideCells].includes(length - last.columns.length))
    ?.slice(-last.columns.length);
  const fits = (box: Box, at: number): boolean =>
    Math.abs(box[0] - moved(last.columns[at]!.box[0])) < DRIFT * widthOf(table.box);
  const isFlow = sheet.layout.source === "flow";
  // With a rule lost or cells merged, most of the table's borders are still where they were.
  const kept = last.columns.filter((_, at) => table.cells.some(({ box }) => fits(box, at)));
  if (!cells && (isFlow || kept.length < last.columns.length - 1)) return null;
  const isNumberedOn =
    last.columns[0]!.holds === "serial" && cells && parseInt(textOf(sheet.piecesIn(cells[0]!))) === serial;
  const doubt =
    !cells || isFlow || isNumberedOn || cells.every(({ box }, at) => fits(box, at))
      ? undefined
      : "The columns overleaf have other widths and no header.";
  const columns = last.columns.map((column, at): Column => {
    const box = cells?.[at]!.box ?? [moved(column.box[0]), table.box[1], moved(column.box[2]), table.box[1]];
    return { ...column, box, doubt: column.doubt ?? doubt };
  });
  const [left, , right] = boxAround(columns);
  return { sheet, columns, box: [left, table.box[1], right, table.box[1]], grid: { table, row: 0 } };
}

/** Rows with no header start at the page's first full row, or at the lines just above it. */
function looseSequel(last: Header, sheet: Sheet, naming: Naming): Header | null {
  const limit = sheet.layout.source === "flow" ? Infinity : HEAD * sheet.layout.height;
  const lines = linesBetween(sheet, -Infinity, limit).map((line) => assignLine(line, last.columns));
  const first = lines.findIndex(
    (line) => isFullRow(line) && !interruptionOf(line, naming) && !/[:：]\s*\S/.test(line.pieces[0]!.text),
  );
  if (first < 0) return null;
  const before = lines.slice(0, first);
  if (before.some((line) => opensSection(line.pieces, naming) || interruptionOf(line, naming) === "total")) return null;
  let top = lines[first]!.box[1];
  for (const line of before.toReversed()) {
    const isWords = line.entries.every(({ column, pieces }) => pieces.length === 0 || !isCounted(column));
    if (!isWords || line.straddles || interruptionOf(line, naming) || top - line.box[1] > REMAINDER_GAP * sheet.size)
      break;
    top = line.box[1];
  }
  return { sheet, columns: last.columns, box: [last.box[0], top, last.box[2], top] };
}

/** Where a table goes on at the head of a page that does not repeat its header. `serial` is the next row's number. */
export function headlessSequel(last: Header, sheet: Sheet, naming: Naming, serial: number): Header | null {
  const table = sheet.tables.find(({ box }) => overlapX(box, last.box) > 0);
  const above = table ? linesBetween(sheet, -Infinity, table.box[1]) : [];
  const isAtHead =
    table &&
    (sheet.layout.source === "flow"
      ? above.every((line) => CONTINUED.test(textOf(line)))
      : table.box[1] < HEAD * sheet.layout.height);
  const isUnderText = above.some((line) => opensSection(line, naming) || isFullRow(assignLine(line, last.columns)));
  if (last.grid && isAtHead && !isUnderText) return ruledSequel(last, last.grid.table, sheet, table, serial);
  return last.grid && sheet.layout.source === "flow" ? null : looseSequel(last, sheet, naming);
}

/** Whether the first row of a page is the rest of the last row of the page before. */
export function isRemainder(row: Row, last: Row): boolean {
  const lacks = (at: number): boolean => row.entries[at]!.pieces.length === 0;
  const places = last.entries.flatMap(({ pieces }, at) => (pieces.length > 0 ? [at] : []));
  if (row.entries.length !== last.entries.length) return false;
  const counted = places.filter((at) => isCounted(last.entries[at]!.column));
  const keys = counted.length > 0 ? counted : places.slice(0, 1);
  // A lone lost digit does not make a full row a remainder.
  return keys.every(lacks) && places.filter(lacks).length > Math.min(1, places.length - 2);
}
