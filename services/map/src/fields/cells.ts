// Values in ruled tables: in the cell beside a label's cell, or under it.
import { isUnit } from "@formwright/forms/unit-notes";
import { heightOf, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, type Region, textOf } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { upToLabel } from "./bounds.ts";
import type { Anchor, Place } from "./finding.ts";
import { looksLikeLabel } from "./vocabulary.ts";

/** In text heights. What stands further down in a tall cell is a signature or a note. */
const MAX_GAP_IN_CELL = 2.6;
const MIN_COMB_TEETH = 6;
/** 大写 and 小写 are labels, but only of two spellings of one amount. */
const SPELLING = /^[^\p{L}]*(?:人民币)?[^\p{L}]*[大小]写/u;

export function isLabelCell(sheet: LabelledSheet, region: Region | undefined): boolean {
  const [first] = region?.lines ?? [];
  if (!first || SPELLING.test(first.text)) return false;
  const own = upToLabel(sheet, first).text;
  return own === "" || (own === first.text && looksLikeLabel(textOf(region!)));
}

export function besideCell(sheet: LabelledSheet, { region, label, colon }: Anchor): Place[] {
  const filled = region.right.filter((cell) => cell.lines.length);
  const right = filled.find((cell) => overlapY(cell.box, label.box) > 0) ?? filled[0] ?? region.right[0];
  const below = region.below.length === 1 && !isLabelCell(sheet, region.below[0]) ? region.below[0] : undefined;
  const under = below ? [{ ...inCell(sheet, below), listed: isList(sheet, below) }] : [];
  if (!right) return under;
  const isRowFilled =
    below !== undefined && [below, ...below.right].some((cell) => cell.lines.length && !isLabelCell(sheet, cell));
  if (isRowFilled && isHeaderRow(sheet, region)) return under;
  const isDivided = filled.length > 1 && region.lines.length < filled.length;
  const isLabel = isLabelCell(sheet, right);
  if (isLabel && (filled.length > 1 || sheet.stops.has(right.lines[0]!.start)))
    return colon || filled.length > 1 ? [] : under.filter(({ first }) => !first.text);
  if (isUnit(textOf(right)) && right.right[0]) return [{ ...inCell(sheet, right.right[0]), unit: right.lines[0] }];
  const place = inCell(sheet, right, region);
  if (isDivided) return [{ ...place, doubt: "Several cells stand beside the label." }];
  if (mayBeHeader(sheet, region)) return [{ ...place, doubt: "The row may hold headers, with the values under them." }];
  const isPaired = right.right.every((cell) => isLabelCell(sheet, cell));
  return [isLabel && !isPaired ? { ...place, doubt: "The next cell reads like another label." } : place];
}

/** Labels side by side, with their values in the row beneath. */
function isHeaderRow(sheet: LabelledSheet, region: Region): boolean {
  const isHeader = (cell: Region): boolean => isLabelCell(sheet, cell) && !isLabelCell(sheet, cell.below[0]);
  const right = region.right.at(-1)!;
  if (isLabelCell(sheet, right) && /[:：]\s*\S/.test(textOf(right))) return false;
  if (isLabelCell(sheet, right)) return region.right.length === 1 || (isHeader(right) && right.right.every(isHeader));
  if (headsFigures(region)) return true;
  const left = region.left.find(({ cell }) => cell!.row === region.cell!.row && cell!.rowSpan === region.cell!.rowSpan);
  return left !== undefined && isHeader(left) && right.lines.length > 0 && !/\d/.test(textOf(right));
}

/** In a row of words, each over one cell: the cells under the columns where labels would stand if it held pairs. */
function underLabelColumns(region: Region): Region[] {
  const [left, right] = [cellsLeftOf(region), cellsRightOf(region)];
  const row = [...left, region, ...right];
  const isWordOverOne = (cell: Region): boolean =>
    /^[\p{L}\s()（）/-]{2,12}$/u.test(textOf(cell)) && cell.below.length === 1 && cell.below[0]!.above.length === 1;
  const inStep = [region, ...[left, right].flatMap((cells) => cells.filter((_, at) => at % 2 === 1))];
  return row.length > 2 && row.every(isWordOverOne) ? inStep.map((cell) => cell.below[0]!) : [];
}

/** Where pairs fill the rows, labels stand under labels. So words over a figure are headers. */
const headsFigures = (region: Region): boolean =>
  underLabelColumns(region).some((cell) => /^(?:[A-Z]{3} )?\W*\d[\w\s.,'’:/年月日-]*$|\d{4}/.test(textOf(cell)));

function mayBeHeader(sheet: LabelledSheet, region: Region): boolean {
  const under = underLabelColumns(region);
  return !region.above.length && under.length > 0 && !under.some((cell) => isLabelCell(sheet, cell));
}

function isList(sheet: LabelledSheet, first: Region): boolean {
  const [second] = first.below;
  if (!second?.lines.length || Math.abs(widthOf(second.box) - widthOf(first.box)) > 2) return false;
  if (/^[^\p{L}]+$/u.test(textOf(first) + textOf(second))) return true;
  return ![second, ...second.left, ...second.right].some((cell) => isLabelCell(sheet, cell));
}

export function inCell(sheet: LabelledSheet, region: Region, labelCell?: Region): Place {
  // A cell beside several labels may be two, the rule between which was too faint to find.
  const isShared = labelCell && region.left.filter((left) => left.lines.length).length > 1;
  const level = isShared ? region.lines.filter(({ box }) => overlapY(box, labelCell.box) > heightOf(box) / 2) : [];
  const lines: Excerpt[] = [];
  for (const line of level.length ? level : region.lines) {
    const isFarBelow = lines.length > 0 && gapBelow(lines.at(-1)!.box, line.box) > MAX_GAP_IN_CELL;
    const part = SPELLING.test(line.text) ? line : upToLabel(sheet, line);
    if (isFarBelow || !part.text) break;
    lines.push(part);
  }
  const comb = combOf(region);
  const [first = new Excerpt(sheet.layout, "", []), ...following] = comb ? [comb] : lines;
  const rest = comb || following.length ? undefined : restOverRule(sheet, first, region.right[0]);
  const isBeside = labelCell !== undefined && !comb && first.text === region.lines[0]?.text;
  if (!rest) return { via: "cell", first, following, region, isBeside };
  const isLast = region.right[0]!.right.every((cell) => !cell.lines.length || isLabelCell(sheet, cell));
  const doubt = isLast ? undefined : "The text runs on into the next cell.";
  return { via: "cell", first: Excerpt.join([first, rest], ""), following, region, doubt };
}

/** Writing that crosses a rule, or that a scratch seems to cut, goes on in the next cell. */
function restOverRule(sheet: LabelledSheet, line: Excerpt, next: Region | undefined): Excerpt | undefined {
  const rest = next?.lines.length === 1 && line.text && !isLabelCell(sheet, next) ? next.lines[0] : undefined;
  return rest && overlapY(rest.box, line.box) > 0 && overlapX(rest.box, line.box) > -heightOf(rest.box) / 2
    ? rest
    : undefined;
}

/** A row of boxes for one character each, between some of which no rule was found. */
function combOf(region: Region): Excerpt | undefined {
  if (!/^[\dA-Z]$/.test(textOf(region)) || widthOf(region.box) > 1.5 * heightOf(region.box)) return undefined;
  const row = [region, ...cellsRightOf(region)];
  const end = row.findIndex((cell) => !/^[\dA-Z][\dA-Z\t ]*$/.test(textOf(cell)));
  const teeth = row.slice(0, end < 0 ? undefined : end).flatMap((cell) => cell.lines[0]!.runs);
  const comb = Excerpt.join(teeth, "");
  return teeth.length > 1 && comb.text.length >= MIN_COMB_TEETH ? comb : undefined;
}

export function cellsRightOf(region: Region): Region[] {
  const cells: Region[] = [];
  for (let [cell] = region.right; cell; [cell] = cell.right) cells.push(cell);
  return cells;
}

/** A period or a row of boxes may take several cells: all those beside the label, up to the next. */
export function acrossCells(sheet: LabelledSheet, { region }: Anchor): Place | null {
  const cells = region.right.flatMap((first) => {
    const row = [first, ...cellsRightOf(first)];
    const end = row.findIndex((cell) => isLabelCell(sheet, cell));
    return end < 0 ? row : row.slice(0, end);
  });
  const lines = [...new Set(cells)].flatMap((cell) => cell.lines);
  return cells.length > 1 && lines.length
    ? { via: "cell", first: Excerpt.join(lines, "\t"), following: [], region }
    : null;
}

/** The cells to the left that reach over this one's row, nearest first. */
export function cellsLeftOf(region: Region): Region[] {
  const cells: Region[] = [];
  const isLevel = ({ box }: Region): boolean => overlapY(box, region.box) > heightOf(region.box) / 2;
  for (let cell = region.left.find(isLevel); cell; cell = cell.left.find(isLevel)) cells.push(cell);
  return cells;
}
