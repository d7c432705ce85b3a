// Finds the rows of a page that could be a slot's header.
import { foldLabel } from "@formwright/forms/labels";
import { isUnit, statesUnit } from "@formwright/forms/unit-notes";
import { type Box, centreX, heightOf, overlapX, overlapY, runsOf } from "@formwright/page/geometry";
import type { Cell, Table } from "@formwright/page/layout";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { Column, Header } from "./model.ts";
import { LOOSE_FIT, type Naming } from "./naming.ts";
import { isRuledBetween, type Piece, type Sheet, sliceOf, textOf } from "./sheet.ts";
import { sidewaysHeaders } from "./sideways.ts";

/** In heights of type: the gap between words of one header, between spaced-out characters, and between its lines. */
const WORD_GAP = 0.6;
const SPACED_GAP = 6;
const LINE_GAP = 0.8;
/** In heights of type: the gap between a header and the one that spans it, and between lines that interleave. */
const TIER_GAP = 1.8;
const INTERLEAVED = 0.2;
const MOST_HEADER_LINES = 5;

const endRow = (cell: Cell): number => cell.row + cell.rowSpan;
const isKnown = (column: Column): boolean => column.holds !== null;
const holdsFigures = (text: string): boolean =>
  /\d[.,]\d|^\W*\d+\W*$|\d{3}/.test(text.replace(/[(（].*?[)）]|'000/g, ""));

/** A field has one column: the one whose header fits it best. */
function settledPart(columns: Column[]): Column[] {
  return columns.map((column) => {
    if (!column.field) return column;
    const [first, second] = columns.filter(({ field }) => field === column.field).sort((a, b) => a.fit - b.fit);
    if (first !== column) return { ...column, field: null };
    if (second?.fit === column.fit) return { ...column, doubt: "More than one column has this header." };
    return column.fit < LOOSE_FIT ? column : { ...column, doubt: "The column's header only resembles the label." };
  });
}

function settled(columns: Column[]): Column[] {
  const texts = columns.map(({ label }) => foldLabel(textOf(label)));
  const width = texts.indexOf(texts[0]!, 1);
  if (width < 2 || texts.length % width > 0 || texts.some((text, at) => text !== texts[at % width]))
    return settledPart(columns);
  return Array.from({ length: texts.length / width }, (_, part) =>
    settledPart(columns.slice(part * width, (part + 1) * width)).map((column) => ({ ...column, part })),
  ).flat();
}

function columnOf(box: Box, label: Piece[], above: Piece[], sheet: Sheet, naming: Naming): Column {
  const readings = above.length > 0 ? [[...above, ...label], label, above] : [label];
  const names = readings.map((pieces) => naming.exactly(textOf(pieces)));
  const name = names.find(({ field }) => field) ?? names.find(({ holds }) => holds);
  return { ...(name ?? naming.header(textOf(label), sheet.layout.source === "scan")), box, label, above };
}

/** The cells of the next row, if it holds nothing but the headers' units: （台）, （万元）. */
function unitsUnder(leaves: Cell[], next: Cell[], sheet: Sheet): Cell[] {
  const cells = next.filter(({ row }) => row === endRow(leaves[0]!));
  const texts = cells.map((cell) => textOf(sheet.piecesIn(cell))).filter(Boolean);
  return texts.some(isUnit) && texts.every((text) => isUnit(text) || /^[(（]\D+[)）]$|^\p{Script=Han}$/u.test(text))
    ? cells
    : [];
}

/** The header whose cells end above `row`. */
function ruledHeader(sheet: Sheet, table: Table, row: number, ending: Map<number, Cell[]>, naming: Naming): Header {
  const leaves = ending.get(row)!.toSorted((a, b) => a.column - b.column);
  const top = Math.min(...leaves.map((cell) => cell.row));
  const units = unitsUnder(leaves, ending.get(row + 1) ?? [], sheet);
  const columns = leaves.map((leaf) => {
    const spans = (cell: Cell): boolean => cell.row >= top && overlapX(cell.box, leaf.box) > 0;
    const above = ending.get(leaf.row)?.filter(spans).flatMap(sheet.piecesIn) ?? [];
    return columnOf(
      leaf.box,
      [leaf, ...units.filter(({ column }) => column === leaf.column)].flatMap(sheet.piecesIn),
      above,
      sheet,
      naming,
    );
  });
  return {
    sheet,
    columns: settled(columns),
    box: boxAround([...leaves, ...units]),
    grid: { table, row: units.length ? row + 1 : row },
  };
}

function ruledHeaders(sheet: Sheet, table: Table, naming: Naming): Header[] {
  const named = table.cells.filter((cell) => naming.exactly(textOf(sheet.piecesIn(cell))).field);
  const ending = Map.groupBy(table.cells, endRow);
  const headers = [...new Set(named.map(endRow))].map((row) => ruledHeader(sheet, table, row, ending, naming));
  // The upper tier of a header is no header of its own.
  const isTier = (upper: Header): boolean =>
    headers.some((lower) => lower.box[1] === upper.box[1] && lower.box[3] > upper.box[3] && isPlausible(lower));
  return headers.filter((header) => isPlausible(header) && !isTier(header));
}

/** Cuts a line into the texts of its columns, which may be spaced out (数 量) or run together (Qty Unit price). */
function phrasesOf(line: Piece[], naming: Naming): Piece[][] {
  const isLone = (token: string | undefined): boolean => /^\p{Script=Han}$/u.test(token ?? "");
  const near = runsOf(line, (piece, last) => {
    const isSpaced = isLone(last.text.split(" ").at(-1)) || isLone(piece.text.split(" ")[0]);
    return piece.box[0] - last.box[2] < (isSpaced ? SPACED_GAP : WORD_GAP) * heightOf(piece.box);
  });
  return near.flatMap((pieces) => {
    const text = textOf(pieces);
    if (pieces.length === 1 && naming.exactly(text).holds) return [pieces];
    const matches = naming.headers.scan(text);
    const cuts = matches
      .filter(
        (match, at) =>
          at > 0 && text.slice(matches[at - 1]!.end, match.start).search(/^\s*(?:[(（].*[)）]|\.)?\s*$/) === 0,
      )
      .map((match) => match.start);
    for (const { index } of text.matchAll(/(?<=[)）]\s*)[(（]/g))
      if (matches.length === 0 || statesUnit(text.slice(index))) cuts.push(index);
    let offset = 0;
    for (const [at, piece] of pieces.entries()) {
      const isApart = at > 0 && piece.box[0] - pieces[at - 1]!.box[2] >= WORD_GAP * heightOf(piece.box);
      if (isApart && !matches.some((match) => match.start < offset && offset < match.next)) cuts.push(offset);
      offset += piece.text.length + 1;
    }
    const edges = [0, ...new Set(cuts.sort((a, b) => a - b))];
    return edges
      .map((from, at) => sliceOf(pieces, from, edges[at + 1] ?? text.length))
      .filter((part) => part.length > 0);
  });
}

/** The columns under some lines of header. A phrase over several others spans them. */
function looseColumns(tiers: Piece[][][], sheet: Sheet, naming: Naming): Column[] {
  let stacks: { label: Piece[]; above: Piece[] }[] = [];
  for (const phrases of tiers.toReversed()) {
    const added = phrases.flatMap((phrase) => {
      const below = stacks.filter(({ label }) => overlapX(boxAround(label), boxAround(phrase)) > 0);
      for (const stack of below) (below.length > 1 ? stack.above : stack.label).unshift(...phrase);
      return below.length > 0 ? [] : [{ label: [...phrase], above: [] }];
    });
    stacks = [...stacks, ...added];
  }
  const columns = stacks.map(({ label, above }) => columnOf(boxAround(label), label, above, sheet, naming));
  return columns.sort((a, b) => a.box[0] - b.box[0]);
}

/** Whether a line could be another tier of the header in `tiers`: close, and words rather than values or a row. */
function isTierOf(other: Piece[] | undefined, tiers: Piece[][], sheet: Sheet, naming: Naming): boolean {
  if (!other || other.some(({ text }) => holdsFigures(text) || /[:：]/.test(text))) return false;
  const header = tiers.flat();
  const gap = -overlapY(boxAround(other), boxAround(header)) / sheet.size;
  if (gap > TIER_GAP || isRuledBetween(boxAround(other), boxAround(header), sheet)) return false;
  const phrases = phrasesOf(other, naming);
  const stackedOn = (phrase: Piece[]): Piece[] => header.filter(({ box }) => overlapX(box, boxAround(phrase)) > 0);
  // Headers of one line, set in the middle, stand between the lines of longer ones.
  if (gap < INTERLEAVED && phrases.every((phrase) => stackedOn(phrase).length === 0)) return true;
  const isHeader = (pieces: Piece[]): boolean => naming.exactly(textOf(pieces)).holds !== null;
  const isGroup = (phrase: Piece[]): boolean => statesUnit(textOf(phrase)) && phrase[0]!.box[0] > tiers[0]![0]!.box[2];
  const completes = (phrase: Piece[]): boolean => isHeader(linesOf([...phrase, ...stackedOn(phrase)]).flat());
  const isLeaves =
    phrases.length > 1 &&
    phrases.length < header.length &&
    phrases.every((phrase) => isHeader(phrase) || completes(phrase));
  if (isLeaves || phrases.every(isGroup)) return true;
  return gap < LINE_GAP && phrases.filter(completes).length > phrases.length / 2;
}

/** A header with no rules of its own, such as white on black, may still stand on a grid. */
function gridUnder(header: Header): Header | null {
  const { sheet, box, columns } = header;
  const table = sheet.tables.find(
    (one) => one.box[1] > box[3] - sheet.size / 2 && one.box[1] < box[3] + TIER_GAP * sheet.size,
  );
  const cells = table?.cells.filter((cell) => cell.row === 0) ?? [];
  if (
    !table ||
    cells.length !== columns.length ||
    !cells.every((cell, at) => columnsIn(cell, columns)[0] === columns[at])
  )
    return null;
  const widened = columns.map((column, at): Column => ({
    ...column,
    box: [cells[at]!.box[0], box[1], cells[at]!.box[2], box[3]],
  }));
  return { sheet, columns: widened, box: boxAround(widened), grid: { table, row: 0 } };
}

function looseHeaders(sheet: Sheet, ruled: Header[], naming: Naming): Header[] {
  const { lines } = sheet;
  const headers: Header[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    if (line.some(({ text }) => /\d[.,]\d/.test(text))) continue;
    if (!naming.headers.scan(textOf(line)).some(({ targets }) => targets.some(({ field }) => field))) continue;
    if (ruled.some(({ box }) => overlapY(box, boxAround(line)) > 0)) continue;
    let [first, last] = [at, at];
    const joins = (other: number): boolean =>
      last - first + 1 < MOST_HEADER_LINES && isTierOf(lines[other], lines.slice(first, last + 1), sheet, naming);
    while (joins(last + 1)) last++;
    while (joins(first - 1)) first--;
    const tiers = lines.slice(first, last + 1).map((tier) => phrasesOf(tier, naming));
    const columns = settled(looseColumns(tiers, sheet, naming));
    const header = { sheet, columns, box: boxAround(columns) };
    if (!isPlausible(header) || isRuledOff(header)) continue;
    headers.push(gridUnder(header) ?? { ...header, columns: walled(header) });
    at = last;
  }
  return headers;
}

const cellsUnder = ({ sheet, box }: Header): Cell[] =>
  sheet.tables.flatMap((table) => table.cells.filter((cell) => overlapY(cell.box, box) > heightOf(box) / 2));

const columnsIn = (cell: Cell, columns: Column[]): Column[] =>
  columns.filter(({ box }) => centreX(box) > cell.box[0] && centreX(box) < cell.box[2]);

/** Whether each header has a low cell to itself: then the ruled reading has judged it already. */
function isRuledOff(header: Header): boolean {
  const isOwn = (cell: Cell): boolean =>
    columnsIn(cell, header.columns).length === 1 &&
    cell.lines.flat().length === columnsIn(cell, header.columns)[0]!.label.length;
  return cellsUnder(header).filter(isOwn).length === header.columns.length;
}

/** Where rules part the columns but no rule parts the header from the rows, they give the columns' widths. */
function walled(header: Header): Column[] {
  const cells = cellsUnder(header);
  return header.columns.map((column) => {
    const cell = cells.find((one) => columnsIn(one, header.columns).includes(column));
    if (!cell || columnsIn(cell, header.columns).length > 1) return column;
    return { ...column, box: [cell.box[0], column.box[1], cell.box[2], column.box[3]] };
  });
}

/** A header names its columns, holds no values, and is not a row of labels with their values beside them. */
function isPlausible({ columns }: Header): boolean {
  const texts = columns.map(({ label }) => textOf(label));
  if (!columns.some(({ field, fit }) => field && fit < LOOSE_FIT)) return false;
  if (texts.some(holdsFigures) || texts.filter((text) => /[:：]/.test(text.replace(/[(（].*?[)）]/g, ""))).length > 1)
    return false;
  return columns.length > 1 && columns.filter(isKnown).length >= columns.length / 3;
}

/** In reading order. */
export function findHeaders(sheet: Sheet, naming: Naming): Header[] {
  const ruled = sheet.tables.flatMap((table) => ruledHeaders(sheet, table, naming));
  const isRunOn = ({ columns }: Header): boolean =>
    columns.some(
      ({ label }) =>
        phrasesOf(label, naming).filter((phrase) => naming.exactly(textOf(phrase)).field).length > 1 &&
        !naming.exactly(textOf(label)).holds,
    );
  const sound = ruled.filter((header) => !isRunOn(header));
  const sideways = sheet.tables.flatMap((table) => sidewaysHeaders(sheet, table, naming));
  return [...sound, ...sideways, ...looseHeaders(sheet, sound, naming)].sort((a, b) => a.box[1] - b.box[1]);
}
