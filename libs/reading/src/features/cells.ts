// What the judge knows of a table's cells: how each compares with its header and with the rest of its column.
import { isNumber, isText } from "@formwright/forms/values";
import { hasWord } from "@formwright/language/lexicon";
import { type Box, centreX, median, overlapX } from "@formwright/page/geometry";
import { headerFit } from "../labels/headers.ts";
import { looksOf } from "../view/looks.ts";
import { gapDown } from "../view/page-view.ts";
import {
  boxOf,
  boxOfAll,
  hasContent,
  joinedText,
  type Phrase,
  type Piece,
  styleAt,
  textAfter,
  textBefore,
  textOf,
} from "../view/piece.ts";
import { ANY_AMOUNT, type RecordView } from "../view/record-view.ts";
import { perObject } from "../memo.ts";
import { fieldFeatures } from "./place.ts";
import { suitOf } from "./texts.ts";
import type { Features } from "./spot.ts";
import type { CellSpot, RowSpot, TableSpot } from "./table-spot.ts";

export const share = <T>(items: T[], test: (item: T) => unknown): number =>
  items.filter(test).length / Math.max(items.length, 1);
export const numberIn = (cell: CellSpot): number =>
  isNumber(cell.wanted.field) && cell.derived.value !== null ? Number(cell.derived.value) : Number.NaN;
export const isNear = (a: number, b: number): boolean =>
  Math.abs(Math.abs(a) - Math.abs(b)) < 0.011 + 0.0005 * Math.abs(b) * Number(!Number.isInteger(a * 100));

const printedSizes = perObject(
  (record: RecordView) =>
    new Set(
      record.phrases
        .flatMap((phrase) => record.valuesIn(phrase, ANY_AMOUNT))
        .map((amount) => Math.abs(record.sizeOf(amount))),
    ),
);

/** What all of a column's cells have in common. */
interface ColumnStyle {
  box?: Box;
  filled: number;
  font?: string;
  length: number;
  digitShare: number;
  /** How many first rows add up to an amount that is printed; 0 if none do. */
  summed: number;
  widest: number;
}

export function styleOf(record: RecordView, cells: CellSpot[]): ColumnStyle {
  const filled = cells.filter(({ pieces }) => pieces.length > 0);
  const boxes = filled.map(({ pieces }) => boxOf(pieces[0]!));
  const fonts = [...Map.groupBy(filled, ({ pieces }) => styleAt(pieces[0]!).font)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  let [sum, summed] = [0, 0];
  cells.forEach((cell, at) => {
    const size = cell.wanted.field.type === "money" && cell.pieces[0] ? Math.round(numberIn(cell) * 100) || 0 : 0;
    sum += size;
    if (size !== 0 && sum !== size && printedSizes(record).has(Math.abs(sum))) summed = at + 1;
  });
  const edge = (side: number): number => median(boxes.map((box) => box[side]!));
  return {
    box: boxes.length > 0 ? [edge(0), 0, edge(2), 0] : undefined,
    filled: filled.length / cells.length,
    font: fonts[0]?.[0],
    length: median(filled.map(({ pieces }) => joinedText(pieces).length)),
    digitShare: median(filled.map(({ pieces }) => looksOf(joinedText(pieces)).digitShare)),
    summed,
    widest: filled.reduce((most, { pieces }) => Math.max(most, ...pieces.map((piece) => boxOf(piece)[2])), 0),
  };
}

const misalignment = (a: Box, b: Box, size: number): number =>
  Math.min(Math.abs(a[0] - b[0]), Math.abs(a[2] - b[2]), Math.abs(centreX(a) - centreX(b))) / size;
const isCut = (pieces: Piece[]): boolean =>
  pieces.some((piece) => hasContent(textBefore(piece)) || hasContent(textAfter(piece)));

export function ofCell(
  record: RecordView,
  table: TableSpot,
  cell: CellSpot,
  style: ColumnStyle,
  index: number,
): Features {
  const { wanted, header, pieces, printed, derived } = cell;
  const [first, text, fit] = [pieces[0]!, joinedText(pieces), headerFit(wanted, header)];
  const [box, { size }] = [boxOf(first), first.phrase];
  const steps = pieces.slice(1).map((piece, at) => ({ piece, before: pieces[at]! }));
  const wraps = steps.filter(({ piece, before }) => piece.phrase.line !== before.phrase.line);
  const most = <T>(items: T[], measure: (item: T) => number | boolean): number =>
    Math.max(0, ...items.map((item) => Number(measure(item))));
  const edge =
    first.phrase.cell?.box[2] ??
    Math.min(style.widest + 2 * size, table.headers[cell.column + 1]?.[0]?.phrase.box[0] ?? Infinity);
  const rivals = table.headers.filter(
    (other, at) => at !== cell.column && other.length > 0 && table.proposed.columns[at]!.key !== wanted.field.key,
  );
  const [row, next] = [table.rows[index]!, table.rows[index + 1]];
  const last = pieces.at(-1)!;
  const lower = record.viewOf(last.phrase).next(last.phrase, 1, boxOf(last));
  const upper = record.viewOf(first.phrase).next(first.phrase, -1, box);
  const isUnused = (other: Phrase, neighbour: RowSpot | undefined): boolean =>
    ![...row.printed, ...(neighbour?.printed ?? [])].flat().some(({ phrase }) => phrase === other);
  const isLeftOut = lower !== undefined && isUnused(lower, next);
  const isValue = (type: "date" | "money"): boolean =>
    record
      .valuesIn(first.phrase, { ...ANY_AMOUNT, type })
      .some(({ start, end }) => start <= first.start && end >= first.end && /\D/.test(textOf(first)));
  return {
    ...fieldFeatures(wanted),
    fit: fit.score,
    exact: fit.isExact,
    standing: fit.name?.standing,
    described: fit.described,
    contrary: fit.contrary,
    rivalHeader: most(rivals, (other) => headerFit(wanted, other).score) - fit.score,
    sharedKey: table.proposed.columns.filter(({ key }) => key === wanted.field.key).length > 1,
    offHeader: Math.max(-overlapX(box, boxOfAll(header.slice(-1))), 0) / size,
    offColumn: style.box ? misalignment(box, style.box, size) : 0,
    columnFilled: style.filled,
    otherFont: styleAt(first).font !== style.font,
    lengthToColumn: text.length / Math.max(style.length, 1),
    digitsToColumn: Math.abs(looksOf(text).digitShare - style.digitShare),
    isSummed: style.summed > index,
    cut: isCut(printed),
    cutAmongWords: isText(wanted.field) && /^ \p{L}/u.test(textAfter(last)),
    leftOver: joinedText(printed).length - text.length,
    flawed: derived.flaw !== undefined,
    inCell: first.phrase.cell !== undefined,
    isShared:
      table.rows[index - 1]?.printed[cell.column]![0]?.phrase === first.phrase ||
      next?.printed[cell.column]![0]?.phrase === first.phrase,
    lines: wraps.length + 1,
    gaps: steps.length - wraps.length,
    wrapRoom: most(
      wraps,
      ({ piece, before }) => (edge - boxOf(before)[2]) / size - 0.55 * textOf(piece).search(/\s|$|\p{Script=Han}/u),
    ),
    wrapOffLine: most(wraps, ({ piece, before }) => misalignment(boxOf(piece), boxOf(before), size)),
    wrapGap: most(wraps, ({ piece, before }) =>
      piece.phrase.page === before.phrase.page ? gapDown(before.phrase.box, piece.phrase.box, size) : 2,
    ),
    wrapFont: most(wraps, ({ piece }) => styleAt(piece).font !== styleAt(first).font),
    wrapCapital: most(wraps, ({ piece }) => /^\p{Lu}\p{Ll}/u.test(textOf(piece))),
    wrapsRuled:
      wraps.length > 0 &&
      lower !== undefined &&
      record.viewOf(last.phrase).rulesBetween(last.phrase.box, lower.box).length > 0,
    gapAfter: lower ? gapDown(last.phrase.box, lower.box, size) : 9,
    leftOutBelow:
      isLeftOut && isText(wanted.field) && !hasWord("total", lower.text) && !hasWord("subtotal", lower.text)
        ? gapDown(last.phrase.box, lower.box, size)
        : 9,
    leftOutAbove:
      upper &&
      isText(wanted.field) &&
      isUnused(upper, table.rows[index - 1]) &&
      !table.headers.flat().some(({ phrase }) => phrase === upper)
        ? gapDown(upper.box, first.phrase.box, size)
        : 9,
    startsSmall: /^\p{Ll}/u.test(text),
    startsWithFigure: isText(wanted.field) && /^\d+\.? /.test(text),
    suitsLabel: isText(wanted.field) ? suitOf(record, wanted, text) : 0,
    isOtherType: isText(wanted.field) && (isValue("date") || isValue("money")),
    isLabel: isText(wanted.field) ? looksOf(text).label : 0,
    digitShare: isText(wanted.field) ? looksOf(text).digitShare : 0,
    wantsName: wanted.meaning === "line.name",
    headerLines: header.length,
    precision: fit.precision,
    hasColon: /[:：]/.test(text),
    confidence: Math.min(...pieces.map(({ phrase }) => phrase.confidence)),
  };
}
