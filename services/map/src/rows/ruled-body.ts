// The rows under a header, read from the cells of a ruled table.
import { centreX, centreY, holdsCentreOf, overlapX, widthOf } from "@formwright/page/geometry";
import type { Cell, Table } from "@formwright/page/layout";
import { boxAround, linesOf } from "@formwright/page/lines";
import { assignLine, isCounted, isMisplaced, looksNumeric } from "./assign.ts";
import { isFullRow } from "./group-lines.ts";
import { namesColumns, readLines } from "./loose-body.ts";
import type { Body, Column, Entry, Header, Row } from "./model.ts";
import { closingOf, type Naming } from "./naming.ts";
import { type Piece, type Sheet, textOf } from "./sheet.ts";
import { FIRST_GROUP, NOTE, NUMBERED_HEADING } from "./vocabulary.ts";

/** The cells that cross one row of the grid within the header's width. */
interface Band {
  row: number;
  cells: Cell[];
}

/** What people write, or a spreadsheet prints, in a row that is left unused. */
const UNUSED = /^(?:[\s\-—–_/\\.,…·0\p{Sc}]|无|n\/a)*$/iu;

const isUnder = (cell: Cell, column: Column): boolean =>
  overlapX(cell.box, column.box) > Math.min(widthOf(cell.box), widthOf(column.box)) / 2;

function* bandsOf(table: Table, first: number, columns: Column[]): Generator<Band> {
  const within = table.cells.filter((cell) => cell.row >= first && columns.some((column) => isUnder(cell, column)));
  let cells: Cell[] = [];
  for (const [row, starting] of Map.groupBy(within, (cell) => cell.row)) {
    cells = [...cells.filter((cell) => cell.row + cell.rowSpan > row), ...starting].sort((a, b) => a.column - b.column);
    yield { row, cells };
  }
}

const isAligned = ({ cells }: Band, columns: Column[]): boolean =>
  cells.length === columns.length && cells.every((cell, at) => isUnder(cell, columns[at]!));

/** A cell that is merged down holds for each of its rows, unless it is a lost rule that joins them. */
function entryOf(cell: Cell, column: Column, band: Band, sheet: Sheet): Entry {
  const pieces = sheet.piecesIn(cell);
  const lowest = band.cells.reduce((a, b) => (b.rowSpan < a.rowSpan ? b : a));
  if (cell.rowSpan === lowest.rowSpan || pieces.length === 0) return { column, pieces, box: cell.box };
  const own = pieces.filter(({ box }) => centreY(box) > lowest.box[1] && centreY(box) < lowest.box[3]);
  const mayBeLost = sheet.layout.source === "scan" && cell.lines.length > 1;
  if (!mayBeLost && column.holds !== "number") return { column, pieces, box: cell.box };
  return {
    column,
    pieces: mayBeLost && own.length > 0 ? own : pieces,
    box: cell.box,
    doubt: "The cell is shared by several rows.",
  };
}

/** Whether a band holds several rows, as the item area of an invoice does, or two rows whose rule is lost. */
function holdsSeveral(lines: Piece[][], columns: Column[], isSole: boolean): boolean {
  if (lines.length < 2) return false;
  const assigned = lines.map((line) => assignLine(line, columns).entries);
  const complete = assigned.filter((entries) =>
    entries.every(({ column, pieces }, at) => pieces.length > 0 || (!column.field && at > 0)),
  );
  if (!columns.some(isCounted)) return columns.length > 2 && complete.length > (isSole ? 1 : 3);
  const numbers = assigned.map((entries) =>
    entries.filter(({ column, pieces }) => isCounted(column) && looksNumeric(textOf(pieces))),
  );
  const numbered = numbers.filter((entries) => entries.some(({ column }) => column.holds === "serial"));
  const hasTotal =
    lines.slice(1).some((line) => closingOf(textOf(line))) &&
    numbers.filter((entries) => entries.length > 0).length > 1;
  return numbered.length > 1 || numbers.filter((entries) => entries.length > 1).length > 1 || hasTotal;
}

/** A row whose cells are not the header's, since a rule is lost or two cells are merged. */
function looseRow(band: Band, columns: Column[], sheet: Sheet): Row | null {
  const lines = linesOf(band.cells.flatMap(sheet.piecesIn)).map((line) => assignLine(line, columns));
  const keepsEdges = band.cells.every(({ box }) =>
    columns.some((column) => Math.abs(column.box[0] - box[0]) < sheet.size),
  );
  const isNumbered = lines.some(({ entries }) =>
    entries.some(({ column, pieces }) => column.holds === "serial" && /^\d+$/.test(textOf(pieces))),
  );
  if (!(isNumbered && band.cells.length > 1) && !(keepsEdges && lines.some(isFullRow))) return null;
  const entries = columns.map((column, at): Entry => {
    const cells = band.cells.filter((cell) => isUnder(cell, column));
    const isOwn = cells.length === 1 && columns.filter((other) => isUnder(cells[0]!, other)).length === 1;
    if (isOwn) return entryOf(cells[0]!, column, band, sheet);
    const pieces = lines.flatMap((line) => line.entries[at]!.pieces);
    const isClear =
      sheet.layout.source !== "flow" && pieces.length > 0 && lines.every((line) => !line.entries[at]!.doubt);
    return { column, pieces, doubt: isClear ? undefined : "The row's cells are not those of the header." };
  });
  return { sheet, entries };
}

/** Whether nothing is written in a row under the form's columns. Ink that OCR could not read counts as writing. */
export function isUnused({ entries, sheet }: Row): boolean {
  return entries.every(
    ({ column, pieces, box }) =>
      !column.field ||
      (UNUSED.test(textOf(pieces)) && !sheet.layout.unread.some((mark) => box && holdsCentreOf(box, mark))),
  );
}

/** The label at the table's side, which says how far the table reaches within a form's grid. */
export function sideCellOf({ box, sheet, grid }: Header): Cell | undefined {
  const side = grid?.table.cells.findLast(
    (cell) => centreX(cell.box) < box[0] && cell.box[1] <= box[1] && cell.box[3] > box[3],
  );
  return side && sheet.piecesIn(side).length > 0 ? side : undefined;
}

export function readRuledBody(
  header: Header,
  { table, row: first }: NonNullable<Header["grid"]>,
  naming: Naming,
): Body {
  const { sheet, columns } = header;
  const body: Body = { rows: [], bottom: header.box[3], end: "open" };
  const reach = sideCellOf(header)?.box[3] ?? Infinity;
  const ownHeader = columns.map(({ label }) => textOf(label)).join();
  const bands = [...bandsOf(table, first, columns)];
  const isGrouped = FIRST_GROUP.test(textOf(bands[0]?.cells.flatMap(sheet.piecesIn) ?? []));
  for (const band of bands) {
    const starting = band.cells.filter((cell) => cell.row === band.row);
    if (starting[0]!.box[1] >= reach) return { ...body, end: "other" };
    const texts = starting.map((cell) => textOf(sheet.piecesIn(cell))).filter(Boolean);
    const lines = starting.some((cell) => cell.lines.length > 1) ? linesOf(starting.flatMap(sheet.piecesIn)) : [];
    const opening = texts.find((text) => !/^\d+$/.test(text)) ?? "";
    const isNumbered = columns[0]!.holds === "serial" && /^\d+\.?$/.test(textOf(sheet.piecesIn(band.cells[0]!)));
    const above = body.bottom;
    body.bottom = boxAround(starting)[3];

    if (holdsSeveral(lines, columns, bands.length === 1)) {
      const { rows, end } = readLines(lines, columns, sheet, naming);
      body.rows.push(...rows);
      if (end !== "open") return { ...body, end };
      continue;
    }
    const closing = closingOf(opening) ?? closingOf(texts.join(""));
    // A strip of totals has its labels in one row and its figures in the next.
    const isStrip = closing && texts.length > 1 && !texts.some(looksNumeric);
    if ((closing === "total" || isStrip) && body.rows.length > 0) return { ...body, end: "total" };
    if (closing || texts.length === 0 || texts.join() === ownHeader) continue;
    const opensOther = naming.opensOther(opening) || NOTE.test(opening);
    const aligned = isAligned(band, columns);
    const row = aligned
      ? { sheet, entries: band.cells.map((cell, at) => entryOf(cell, columns[at]!, band, sheet)) }
      : looseRow(band, columns, sheet);
    // A label in a column of numbers, with no name beside it, is a line of the totals.
    const isNameless = row?.entries.every(
      ({ column, pieces }) => isCounted(column) || !column.field || pieces.length === 0,
    );
    if (isNameless && row!.entries.some(isMisplaced)) return { ...body, bottom: above, end: "other" };
    const isItem =
      isNumbered ||
      (aligned &&
        row!.entries.some(({ column, pieces }) => column.holds === "number" && looksNumeric(textOf(pieces))) &&
        texts.length > 2);
    if (!isItem && (opensOther || namesColumns(texts, naming))) return { ...body, bottom: above, end: "other" };
    // One text across the table heads a group of its rows, unless it opens the form's next section.
    const isSection = !isGrouped && NUMBERED_HEADING.test(opening) && body.rows.length > 0 && !/^[(（]/.test(opening);
    if (!row && (texts.length > 1 || isSection)) return { ...body, bottom: above, end: "other" };
    const startsRow = row?.entries.some(({ column, box }) => column.field && (!box || box[1] === starting[0]!.box[1]));
    if (row && startsRow && !isUnused(row)) body.rows.push(row);
  }
  return body;
}
