// Which lines make one row, where no grid says. Each row has one line with its numbers: its anchor.
import { centreY, heightOf, median, runsOf } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import { CURRENCY_SIGN, isCounted, isMisplaced, looksNumeric, type TableLine } from "./assign.ts";
import type { Entry, Row } from "./model.ts";
import { isRuledBetween, type Sheet, textOf } from "./sheet.ts";

/** In heights of type: the difference that tells two spacings apart, and the usual and widest spacing of a wrapped cell. */
const CLEARLY = 0.2;
const WRAP_PITCH = 1.9;
const WIDEST_WRAP = 2.8;
/** The share of its column's room that a line fills before it wraps. */
const FULL = 0.55;
/** The tax category that opens an item of a VAT invoice. */
const OPENS_ITEM = /^[*＊][^*＊]+[*＊]/;
const WRAPPED_DIGITS = /[\d.]{8}$/;

const filled = (line: TableLine): Entry[] => line.entries.filter(({ pieces }) => pieces.length > 0);
const counts = (line: TableLine): Entry[] =>
  filled(line).filter(({ column, pieces }) => isCounted(column) && looksNumeric(textOf(pieces)));
const hasWords = (line: TableLine): boolean =>
  filled(line).some(({ column, pieces }) => !isCounted(column) && /\p{L}/u.test(textOf(pieces)));
const pitch = (upper: TableLine, lower: TableLine): number => centreY(lower.box) - centreY(upper.box);

/** Whether a line has so many of its cells that it is a row, whatever stands around it. */
export function isFullRow(line: TableLine): boolean {
  const counted = line.entries.filter(({ column }) => isCounted(column)).length;
  const isWide = filled(line).length > Math.max(line.entries.length / 2, 1);
  return (
    !line.straddles &&
    hasWords(line) &&
    (counts(line).length > 1 ||
      (isWide && (counted === 0 || counts(line).length > 0) && !line.entries.some(isMisplaced)))
  );
}

export function isAnchor(line: TableLine, before: TableLine | undefined): boolean {
  if (!line.entries.some(({ column }) => isCounted(column)))
    return isFullRow(line) && line.entries[0]!.pieces.length > 0;
  const isWrapped = ({ column, pieces }: Entry): boolean => {
    const above = before?.entries.find((entry) => entry.column === column)?.pieces ?? [];
    return /^\d+$/.test(textOf(pieces)) && WRAPPED_DIGITS.test(textOf(above));
  };
  const own = counts(line);
  if (own.length > 0) return !own.every(isWrapped) || own.length >= counts(before!).length;
  // OCR may lose a row's lone digit.
  return filled(line).length >= Math.max(line.entries.length - 1, 3) && !line.straddles;
}

interface Group {
  lines: TableLine[];
  anchor: TableLine;
  doubt?: string;
}

/** How many of the lines between two anchors belong to the upper one. */
function cutBetween(upper: Group, between: TableLine[], lower: TableLine, sheet: Sheet): number {
  if (between.length === 0) return 0;
  const lines = [upper.lines.at(-1)!, ...between, lower];
  const gaps = lines.slice(1).map((line, at) => pitch(lines[at]!, line));
  const ruled = gaps.findIndex((_, at) => isRuledBetween(lines[at]!.box, lines[at + 1]!.box, sheet));
  const opening = lines
    .slice(1)
    .findIndex(
      (line) =>
        OPENS_ITEM.test(textOf(line.pieces)) ||
        (line !== lower &&
          filled(line).some(({ column, pieces }) => isCounted(column) && CURRENCY_SIGN.test(textOf(pieces)))),
    );
  if (ruled >= 0 || opening >= 0) return ruled >= 0 ? ruled : opening;
  const most = hasWords(lower) ? between.length : between.length - 1;
  const widest = Math.max(...gaps.slice(0, most + 1));
  const cuts = gaps.flatMap((gap, at) => (at <= most && gap > widest - CLEARLY * sheet.size ? [at] : []));
  // With even spacing, a row that began above its numbers shows that cells are set at the bottom or in the middle.
  return upper.lines[0] === upper.anchor && hasWords(upper.anchor) ? cuts.at(-1)! : cuts[0]!;
}

/** Whether a line has only the numbers that its row still lacks: a cell wraps after its currency, or the line slopes. */
function completes(line: TableLine, { anchor, lines }: Group, between: TableLine[], size: number): boolean {
  const isAwaited = ({ column }: Entry): boolean => {
    const sofar = textOf(
      [...lines, ...between].flatMap(({ entries }) => entries.find((entry) => entry.column === column)!.pieces),
    );
    return sofar ? CURRENCY_SIGN.test(sofar) || /\d[.,]$/.test(sofar) : pitch(anchor, line) < size;
  };
  const isNext = pitch(between.at(-1) ?? lines.at(-1)!, line) < WRAP_PITCH * size;
  return isNext && counts(line).length > 0 && counts(line).every(isAwaited);
}

function groupsOf(lines: TableLine[], sheet: Sheet): { groups: Group[]; after: TableLine[] } {
  const groups: Group[] = [];
  let between: TableLine[] = [];
  lines.forEach((line, at) => {
    const last = groups.at(-1);
    if (last && completes(line, last, between, sheet.size)) return void last.lines.push(...between.splice(0), line);
    if (!isAnchor(line, lines[at - 1])) return void between.push(line);
    const cut = last ? cutBetween(last, between, line, sheet) : 0;
    last?.lines.push(...between.slice(0, cut));
    groups.push({ lines: [...between.slice(cut), line], anchor: line });
    between = [];
  });
  return { groups, after: between };
}

/** Whether the first word of `lower` found no room at the end of `upper`. */
function wraps(upper: TableLine, lower: TableLine, at: number, rights: number[]): boolean {
  const [above, below] = [upper.entries[at]!.pieces, lower.entries[at]!.pieces];
  if (above.length === 0) return true;
  const [box, first] = [boxAround(above), below[0]!];
  // One word over a line that starts anew is more likely the heading of a group.
  if (/^\p{Script=Latin}+$/u.test(textOf(above)) && /^\p{Lu}\p{Ll}/u.test(first.text)) return false;
  const word = /^(?:\p{Script=Han}|[^\s\p{Script=Han}]+)/u.exec(first.text)![0];
  const needed = box[2] + first.rights[word.length - 1]! - first.box[0] + heightOf(box) / 2;
  const limit = upper.entries[at + 1]?.column.box[0] ?? rights[at]!;
  return needed > rights[at]! && needed - box[0] > FULL * (limit - box[0]);
}

/** How a table is set, as far as its rows show. */
interface Measures {
  sheet: Sheet;
  /** From the last line of a row to the first of the next; 0 if there is only one row. */
  rowPitch: number;
  /** How far each column's text reaches. */
  rights: number[];
}

const isTight = (upper: TableLine, lower: TableLine, { rowPitch, sheet }: Measures): boolean =>
  pitch(upper, lower) < rowPitch - CLEARLY * sheet.size;

/** Whether two lines are near enough for one row. Widely spaced ones must also look wrapped. */
function keepTogether(upper: TableLine, lower: TableLine, measures: Measures): boolean {
  const { sheet, rights } = measures;
  if (isRuledBetween(upper.box, lower.box, sheet) || pitch(upper, lower) > WIDEST_WRAP * sheet.size) return false;
  const isWrapped = lower.entries.every(({ pieces }, at) => pieces.length === 0 || wraps(upper, lower, at, rights));
  return pitch(upper, lower) <= WRAP_PITCH * sheet.size || isTight(upper, lower, measures) || isWrapped;
}

/** Lines that stand apart from both neighbours are a heading within the table, or a row with no numbers. */
function setApart(group: Group, measures: Measures): Group[] {
  const { lines, anchor } = group;
  const parts = runsOf(lines, (line, last) => keepTogether(last, line, measures));
  if (parts.length === 1 || !hasWords(anchor)) return [group];
  const doubt = "A line beside this row has no numbers: it may be a row, a heading or a part of this row.";
  const hasAmounts = anchor.entries.some(({ column }) => column.field?.type === "money");
  if (hasAmounts) return [{ anchor, lines: parts.find((part) => part.includes(anchor))!, doubt }];
  return parts.map((part) =>
    part.includes(anchor) ? { anchor, lines: part } : { anchor: part[0]!, lines: part, doubt },
  );
}

function entryOf({ lines, anchor, doubt }: Group, at: number, measures: Measures): Entry {
  const { column } = anchor.entries[at]!;
  const written = lines.filter((line) => line.entries[at]!.pieces.length > 0);
  const pieces = written.flatMap((line) => line.entries[at]!.pieces);
  const own = lines.find((line) => line.entries[at]!.doubt)?.entries[at]!.doubt;
  if (own || isCounted(column)) return { column, pieces, doubt: own };
  const follows = (line: TableLine, above: TableLine): boolean =>
    isTight(above, line, measures) || wraps(above, line, at, measures.rights);
  const isSure = measures.rowPitch === 0 || written.slice(1).every((line, n) => follows(line, written[n]!));
  return { column, pieces, doubt: isSure ? doubt : "A line of this cell may belong to another row." };
}

/** Rows from the lines of a table's body. Lines that stand apart after the last row are left out. */
export function groupLines(lines: TableLine[], sheet: Sheet): Row[] {
  const { groups, after } = groupsOf(lines, sheet);
  const last = groups.at(-1);
  if (!last) return [];
  const grouped = groups.flatMap((group) => group.lines);
  const measures: Measures = {
    sheet,
    rowPitch: median(groups.slice(1).map((group, at) => pitch(groups[at]!.lines.at(-1)!, group.lines[0]!))),
    rights: last.anchor.entries.map((_, at) => boxAround(grouped.flatMap((line) => line.entries[at]!.pieces))[2]),
  };
  for (const line of after) {
    const above = last.lines.at(-1)!;
    const isPastRows = measures.rowPitch > 0 && pitch(above, line) > measures.rowPitch + sheet.size / 2;
    if (line.straddles || isPastRows || !keepTogether(above, line, measures)) break;
    last.lines.push(line);
  }
  return groups
    .flatMap((group) => setApart(group, measures))
    .map((group) => ({ sheet, entries: group.anchor.entries.map((_, at) => entryOf(group, at, measures)) }));
}
