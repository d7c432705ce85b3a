// The rows under a header, read by alignment.
import { centreX, centreY, overlapX, overlapY } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import { assignLine, isCounted, isMisplaced, looksNumeric, reassigned, type TableLine } from "./assign.ts";
import { groupLines, isAnchor, isFullRow } from "./group-lines.ts";
import type { Body, Column, Header } from "./model.ts";
import { closingOf, type Naming } from "./naming.ts";
import { type Piece, type Sheet, textOf } from "./sheet.ts";
import { FIRST_GROUP, NOTE, NUMBERED_HEADING, PAGE_NUMBER } from "./vocabulary.ts";

/** In heights of type: a gap that only a full row can follow. */
const WIDE_GAP = 4;
/** In heights of type, and in lines. */
const DETAIL_GAP = 0.7;
const MOST_DETAILS = 6;
/** How many lines after a subtotal the next group's first row may come. */
const GROUP_LEAD = 3;

/** Whether most of some texts are headers. */
export const namesColumns = (texts: string[], naming: Naming): boolean =>
  texts.length > 1 &&
  !texts.some(looksNumeric) &&
  texts.filter((text) => naming.exactly(text).holds).length > texts.length / 2;

const isSeparator = (line: Piece[]): boolean => /^[-=_*.·—─\s|+:]+$/.test(textOf(line));

/** What a line is, if it is no part of a row. */
export function interruptionOf(line: TableLine, naming: Naming): ReturnType<typeof closingOf> | "other" {
  const text = textOf(line.pieces);
  const numbers = line.entries.filter(({ column, pieces }) => column.holds === "number" && pieces.length > 0);

  // Notes are often set beside the totals.
  const closing = closingOf(text) ?? line.pieces.map((piece) => closingOf(piece.text)).find(Boolean);
  if (closing) return closing;
  if (
    namesColumns(
      line.pieces.map((piece) => piece.text),
      naming,
    )
  )
    return "other";
  const lacksNumber = line.entries.some(
    ({ column, pieces }) => column.field && isCounted(column) && !looksNumeric(textOf(pieces)),
  );
  if (lacksNumber && line.pieces.some((piece) => naming.namesAmount(piece.text))) return "other";
  if (isFullRow(line)) return null;
  if (PAGE_NUMBER.test(text) && (line.pieces.length === 1 || numbers.length === 0 || /\p{L}/u.test(text)))
    return "carried";
  const isLabelled = numbers.some(isMisplaced);
  const isUnnamed = line.entries.every(({ column, pieces }) => isCounted(column) || pieces.length === 0);
  if (isLabelled && isUnnamed) return "other";
  const opensOther =
    naming.opensOther(line.pieces[0]!.text) &&
    (numbers.length > 0 || /[:：]/.test(text) || naming.slots.whole(text) !== null);
  return opensOther || NOTE.test(text) || NUMBERED_HEADING.test(text) || naming.slots.whole(text) ? "other" : null;
}

/** Whether a line that looks like a note is a part of an item's description: close under it, with more of the table below. */
function isDetail(line: TableLine, last: TableLine, ahead: TableLine[], { size }: Sheet): boolean {
  const isWords = line.entries.every(({ column, pieces }) => pieces.length === 0 || !isCounted(column));
  const isClose = -overlapY(last.box, line.box) < DETAIL_GAP * size && /[:：]/.test(textOf(line.pieces));
  return isWords && isClose && ahead.some((one) => isFullRow(one) || closingOf(textOf(one.pieces)));
}

/** The rows in some lines, up to whatever ends the table. */
export function readLines(source: Piece[][], columns: Column[], sheet: Sheet, naming: Naming): Omit<Body, "bottom"> {
  const lines = source.filter((line) => !isSeparator(line));
  const stretches: TableLine[][] = [[]];
  let end: Body["end"] = "open";
  let last: TableLine | undefined;
  const isGrouped = FIRST_GROUP.test(textOf(lines[0] ?? []));
  for (const [at, pieces] of lines.entries()) {
    const line = assignLine(pieces, columns);
    const ahead = (count: number): TableLine[] =>
      lines.slice(at + 1, at + 1 + count).map((one) => assignLine(one, columns));
    const found = interruptionOf(line, naming);
    const interruption = found === "other" && last && isDetail(line, last, ahead(MOST_DETAILS), sheet) ? null : found;
    if (!interruption) {
      const isFar = last && -overlapY(last.box, line.box) > WIDE_GAP * sheet.size;
      if (!isFullRow(line) && (isFar || (line.straddles && !isAnchor(line, last)))) break;
      stretches.at(-1)!.push((last = line));
      continue;
    }
    const decisive = ahead(GROUP_LEAD).find((one) => isFullRow(one) || interruptionOf(one, naming));
    const isGroupEnd =
      interruption === "other" ? isGrouped && NUMBERED_HEADING.test(textOf(pieces)) : interruption !== "total" || !last;
    if (isGroupEnd && decisive && !interruptionOf(decisive, naming)) {
      stretches.push([]);
      continue;
    }
    if (interruption === "total" || interruption === "other") end = interruption;
    // A subtotal closes the table if the total is made up from it. Beside a Chinese total it is one page's share.
    const isSummed = (): boolean =>
      lines.slice(at + 1).some((rest) => rest.some(({ text }) => closingOf(text) === "total"));
    if (interruption === "subtotal" && !/\p{Script=Han}/u.test(textOf(pieces)) && isSummed()) end = "total";
    break;
  }
  const sure = stretches.flat().filter(isFullRow);
  const rows = stretches.flatMap((stretch) => groupLines(reassigned(stretch, sure, columns), sheet));
  return { rows, end };
}

/** The lines under a header, within the ruled cells that hold it, if any do. */
function linesUnder({ sheet, box }: Header): Piece[][] {
  const frame = sheet.tables.flatMap((table) =>
    table.cells.filter((cell) => overlapY(cell.box, box) > 0 && overlapX(cell.box, box) > 0),
  );
  const [left, , right] = frame.length > 0 ? boxAround(frame) : [-Infinity, 0, Infinity];
  return sheet.lines
    .filter((line) => centreY(boxAround(line)) > box[3])
    .map((line) => line.filter((piece) => centreX(piece.box) > left && centreX(piece.box) < right))
    .filter((line) => line.length > 0);
}

export function readLooseBody(header: Header, naming: Naming): Body {
  const { rows, end } = readLines(linesUnder(header), header.columns, header.sheet, naming);
  const pieces = rows.at(-1)?.entries.flatMap((entry) => entry.pieces) ?? [];
  return { rows, end, bottom: Math.max(header.box[3], boxAround(pieces)[3]) };
}
