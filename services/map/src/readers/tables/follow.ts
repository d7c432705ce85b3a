// Follows a table from its header down the page and overleaf, to where it ends.
import { type Box, centreX, centreY } from "@formwright/page/geometry";
import type { TableEnd } from "@formwright/page/proposal";
import { isNumberedHeading } from "@formwright/reading/view/looks";
import { gapDown, type PageView } from "@formwright/reading/view/page-view";
import { joinedText, type TextLine } from "@formwright/reading/view/piece";
import { type Column, type Header, sideLabelOf } from "./header.ts";
import { type BodyLine, bodyLine, type Grid, holdsText, isWhole, textIn } from "./lines.ts";

/** How many lines that are no rows may follow one another: within a table, after its total, and at the top of a page. */
const [MOST_ASIDE, MOST_AFTER_TOTAL, MOST_AT_TOP] = [9, 3, 10];
const MOST_DETAILS = 40;
/** In heights of type. */
const WIDEST_GAP = 6;
/** A table that ends lower on the page than this may go on overleaf. */
const FOOT = 0.7;
const MOST_LINES_AT_FOOT = 6;

export interface Body {
  lines: BodyLine[];
  end: TableEnd;
}

function isRowLike(grid: Grid, { role, cells, values }: BodyLine): boolean {
  const named = grid.own.filter((at) => grid.naming[at]);
  const filled = named.filter((at) => (holdsText(grid, at) ? cells[at]!.length > 0 : values.includes(at)));
  const isAllText = named.every((at) => holdsText(grid, at));
  if (role === "figures") return filled.length >= Math.min(2, named.length) || (filled.length > 0 && values.length > 1);
  return role === "text" && isAllText && filled.length >= Math.max(Math.min(2, named.length), 0.6 * named.length);
}

/** Whether a line of captions heads the details of one row: a row that fills all columns follows it soon. */
function headsDetails(grid: Grid, view: PageView, { index, phrases }: TextLine): boolean {
  const isTwin = (other: TextLine): boolean =>
    other.index !== index &&
    other.phrases.length === phrases.length &&
    other.phrases.every(({ text }, at) => text === phrases[at]!.text);
  if (grid.details.values().some(isTwin)) return true;
  const isRepeated = view.lines.some(isTwin);
  return (
    isRepeated &&
    view.lines.slice(index + 2, index + MOST_DETAILS).some((line) => isWhole(grid, bodyLine(grid, view, line)))
  );
}

const repeatsHeader = ({ own, columns }: Grid, { cells }: BodyLine): boolean =>
  own.filter((at) => cells[at]!.length > 0 && joinedText(columns[at]!.header).includes(textIn(cells[at]!))).length >
  own.length / 2;

/** The lines of one page that may be the table's, and whether something there ends it. */
function linesFrom(
  grid: Grid,
  view: PageView,
  first: number,
  isHeader: (line: TextLine) => boolean,
  limit?: Box,
): { lines: BodyLine[]; isClosed: boolean } {
  const lines: BodyLine[] = [];
  let [aside, isTotalled, hasRows] = [0, false, false];
  let isInDetails = false;
  for (const line of view.lines.slice(first)) {
    const body = bodyLine(grid, view, line);
    const wasInDetails = isInDetails;
    // A row's own small table is a part of that row, and holds nothing that the form asks for.
    if (isWhole(grid, body) || body.role === "total") isInDetails = false;
    else if (
      hasRows &&
      aside < 2 &&
      body.role === "header" &&
      !repeatsHeader(grid, body) &&
      headsDetails(grid, view, line)
    )
      isInDetails = true;
    if (isInDetails) {
      grid.details.add(line);
      continue;
    }
    if (isHeader(line) || (limit && centreY(line.box) > limit[3])) return { lines, isClosed: true };
    const last = wasInDetails
      ? view.lines[line.index - 1]
      : (lines.findLast(({ role }) => role !== "furniture")?.line ?? view.lines[first - 1]);
    const isApart =
      last !== undefined &&
      (hasRows || first > 0) &&
      gapDown(last.box, line.box, view.size) > WIDEST_GAP &&
      !line.phrases.some(({ cell }) => cell);
    if (body.role === "header" && (hasRows || first > 0) && !headsDetails(grid, view, line))
      return { lines, isClosed: true };
    if (body.role === "furniture") continue;
    if (isApart && body.role !== "total" && body.role !== "carried") return { lines, isClosed: isTotalled };
    lines.push(body);
    if (body.role === "end") return { lines, isClosed: true };
    if (isRowLike(grid, body)) [aside, isTotalled, hasRows] = [0, false, true];
    else if (body.role === "total") [aside, isTotalled] = [0, hasRows];
    else if (body.role === "carried") isTotalled = false;
    else if (++aside > (isTotalled ? MOST_AFTER_TOTAL : hasRows || first > 0 ? MOST_ASIDE : MOST_AT_TOP)) break;
  }
  return { lines, isClosed: isTotalled };
}

/** On another page the columns may stand elsewhere, as its rules or, in a file with no geometry, its first row shows. */
function columnsOn(view: PageView, columns: Column[]): Column[] {
  const edges = (line: TextLine): number[] =>
    [...new Set(view.dividers(line).map(Math.round))]
      .sort((a, b) => a - b)
      .filter((x, at, all) => at === 0 || x - all[at - 1]! > view.size);
  const isRuled = columns.slice(1).every(({ left }, at) => left > columns[at]!.left);
  for (const line of view.lines.slice(0, MOST_AT_TOP)) {
    const own = edges(line);
    const lefts = own.length === columns.length - 1 ? [-Infinity, ...own] : own;
    if (isRuled && (lefts.length === columns.length || lefts.length === columns.length + 1)) {
      return columns.map((column, at) => {
        const [left, right] = [lefts[at]!, lefts[at + 1] ?? Infinity];
        const shift = Number.isFinite(left - column.left) ? left - column.left : 0;
        const from = Math.min(column.box[0] + shift, right - 1);
        return { ...column, left, right, cell: undefined, box: [from, 0, Math.min(column.box[2] + shift, right), 0] };
      });
    }
    if (view.layout.source === "flow" && line.phrases.length === columns.length)
      return columns.map((column, at) => ({ ...column, cell: undefined, box: line.phrases[at]!.box }));
  }
  return columns;
}

function reachesFoot(grid: Grid, view: PageView, lines: BodyLine[]): boolean {
  const last = lines.findLast((line) => isRowLike(grid, line) || line.role === "carried")?.line;
  const rest = view.lines
    .slice(last ? last.index + 1 : (lines[0]?.line.index ?? view.lines.length))
    .filter(({ phrases }) => !phrases.every((phrase) => grid.record.isFurniture(phrase)));
  if (rest.some(({ phrases }) => isNumberedHeading(phrases[0]!.text))) return false;
  const isCarried = lines.slice(-3).some(({ role }) => role === "carried");
  const isLow =
    view.layout.source === "flow" || isCarried || (last ?? view.lines.at(-1)!).box[3] > FOOT * view.layout.height;
  return isLow && rest.length <= MOST_LINES_AT_FOOT;
}

/** `isRead` says whether a page of the file is at hand: then it is the record's, blank, or another record's. */
export function follow(
  grid: Grid,
  header: Header,
  isHeader: (line: TextLine) => boolean,
  isRead: (page: number) => boolean,
): Body {
  const { views } = grid.record;
  let { view } = header;
  let part = linesFrom(grid, view, header.lines.at(-1)!.index + 1, isHeader, sideLabelOf(header));
  const lines: BodyLine[] = [];
  const untilLastRow = (some: BodyLine[]): BodyLine[] => {
    const last = some.findLastIndex((line) => isRowLike(grid, line));
    const stop = some.findIndex(
      (line, at) =>
        at > last && at > 0 && (line.role !== "text" || gapDown(some[at - 1]!.line.box, line.line.box, view.size) > 1),
    );
    return stop < 0 ? some : some.slice(0, stop + Number(some[stop]!.role === "carried"));
  };
  while (!part.isClosed && reachesFoot(grid, view, part.lines)) {
    const next = views[views.indexOf(view) + 1];
    let page = view.page + 1;
    while (page !== next?.page && isRead(page)) page++;
    if (page !== next?.page) {
      const ruled = header.columns.some(({ left, box }) => left > -Infinity && left < centreX(box));
      return { lines: [...lines, ...part.lines], end: { state: "at_foot", page: page - 1, ruled } };
    }
    const overleaf = linesFrom({ ...grid, columns: columnsOn(next, grid.columns) }, next, 0, isHeader);
    const first = overleaf.lines.findIndex((line) => isRowLike(grid, line));
    const lead = overleaf.lines.slice(0, Math.max(first, 0));
    if (first < 0 || lead.some(({ line, role }) => isNumberedHeading(line.phrases[0]!.text) || role === "header"))
      break;
    // What stands over the first row is the page's own head, unless it is in the table: the end of a row that was cut.
    const isInTable = ({ role, line, cells }: BodyLine): boolean =>
      role === "text" &&
      gapDown(line.box, overleaf.lines[first]!.line.box, next.size) < 3 &&
      cells.every((cell, at) => cell.length === 0 || holdsText(grid, at)) &&
      line.phrases.every(({ cell }) => Boolean(cell) === Boolean(overleaf.lines[first]!.line.phrases[0]!.cell));
    lines.push(...untilLastRow(part.lines));
    [view, part] = [next, { ...overleaf, lines: [...lead.filter(isInTable), ...overleaf.lines.slice(first)] }];
  }
  return { lines: [...lines, ...part.lines], end: { state: "ended" } };
}
