// A table's header: one or more lines of captions, parted into columns.
import { isUnit } from "@formwright/forms/unit-notes";
import {
  type Box,
  centreX,
  centreY,
  heightOf,
  overlapX,
  overlapY,
  unionOf,
  widthOf,
  mean,
} from "@formwright/page/geometry";
import { looksOf } from "@formwright/reading/view/looks";
import { gapDown, type PageView } from "@formwright/reading/view/page-view";
import {
  boxOf,
  boxOfAll,
  hasLetters,
  type Piece,
  pieceOf,
  styleAt,
  type TextLine,
  textOf,
  whole,
} from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { isValue, type Token, tokensOn } from "./tokens.ts";

export interface Column {
  /** From the top down, with any header that spans several columns. */
  header: Piece[];
  /** Where its header and, once they are known, its entries stand. Only left and right count. */
  box: Box;
  /** The rules on its two sides, or infinity. */
  left: number;
  right: number;
  /** The ruled box that its header has to itself. */
  cell?: Box;
  holdsValues?: boolean;
}

export interface Header {
  view: PageView;
  lines: TextLine[];
  columns: Column[];
}

const MOST_LINES = 7;
/** In heights of type. */
const TALLEST = 6;
const MOST_CELL_LINES = 4;
const SAMPLE_LINES = 6;
const LONGEST_CAPTION = 9;

const isCaption = (text: string): boolean =>
  looksOf(text).digitShare < 0.45 && looksOf(text).words <= LONGEST_CAPTION && !/[:：]\s*[^\s)）]/.test(text);

export const mayBeHeader = ({ phrases }: TextLine): boolean =>
  mean(phrases.map(({ text }) => Number(isCaption(text)))) > 0.65;

/** Whether a line next to the header is a part of it, rather than a title or a first row. */
function belongs(view: PageView, lines: TextLine[], line: TextLine, way: -1 | 1): boolean {
  const own = lines.flatMap(({ phrases }) => phrases);
  const edge = way < 0 ? lines[0]! : lines.at(-1)!;
  const [upper, lower] = way < 0 ? [line, edge] : [edge, line];
  const under = line.phrases.filter(({ box }) => overlapX(box, edge.box) > 0 || line.phrases.length > 1);
  if (
    under.length === 0 ||
    !under.every(({ text }) => isCaption(text) || (/^\W*\d{1,2}\W*$/.test(text) === way < 0 && way < 0))
  )
    return false;
  const cells = own.flatMap(({ cell }) => cell ?? []);
  const spanning = cells.filter(({ box }) => box[1] < centreY(line.box) && box[3] > centreY(line.box));
  const isOpen = spanning.some(({ box }) => heightOf(box) > 7 * view.size);
  const isSubdivided = own.some(
    ({ cell }) => cell && line.phrases.filter(({ box }) => overlapX(box, cell.box) > 0).length > 1,
  );
  const isInside = line.phrases.every(({ cell }) => cell && spanning.includes(cell));
  if (spanning.length > 0 && !isOpen && (isInside || isSubdivided || way < 0 || spanning.length > 1)) return true;
  if (overlapY(line.box, edge.box) > 0.15 * view.size) return true;
  if (
    way > 0 &&
    under.every(({ text }) => isUnit(text.replace(/^[(（[]|[)）\]]$/g, "")) || /^[(（[].{1,6}[)）\]]$/.test(text))
  )
    return gapDown(upper.box, lower.box, view.size) < 3;
  // A label at the side may run on past the rule under the header.
  const ruledFrom = way > 0 ? (lines.findLast(({ phrases }) => phrases.length > 1) ?? upper) : upper;
  const isRuledOff = under.some(({ box }) => view.rulesBetween(ruledFrom.box, lower.box, centreX(box)).length > 0);
  if (gapDown(upper.box, lower.box, view.size) > (isRuledOff ? 1.5 : 0.8)) return false;
  if (under.every(({ text }) => /^[(（[].*[)）\]]$/.test(text))) return true;
  const spans = under.some(
    ({ box, cell }) => own.filter((other) => overlapX(other.box, cell?.box ?? box) > 0).length > 1,
  );
  if (isRuledOff) return way < 0 && spans && under.length > 1;
  const isSameType = under.every((phrase) => styleAt(whole(phrase)).font === styleAt(whole(own[0]!)).font);
  const labelShare = mean(under.map(({ text }) => looksOf(text).label));
  const isSetOff = styleAt(whole(own[0]!)).isBold && isSameType;
  if (way < 0)
    return (
      isSameType &&
      (under.length > 1 || (under[0]!.box[0] > edge.box[0] + 3 * view.size && looksOf(under[0]!.text).words <= 4))
    );
  return isSameType && (labelShare >= 0.6 || (isSetOff && (under.length > 1 || labelShare > 0.2)));
}

function linesAround(view: PageView, seed: TextLine, first: number): TextLine[] {
  const lines = [seed];
  for (const way of [1, -1] as const) {
    while (lines.length < MOST_LINES) {
      const line = view.lines[(way < 0 ? lines[0]! : lines.at(-1)!).index + way];
      if (
        !line ||
        line.index < first ||
        heightOf(unionOf([line.box, seed.box, lines[0]!.box, lines.at(-1)!.box])) >
          TALLEST * view.size + 2 * seed.phrases[0]!.size * Number(Boolean(seed.phrases[0]!.cell)) ||
        !belongs(view, lines, line, way)
      )
        break;
      lines.splice(way < 0 ? 0 : lines.length, 0, line);
    }
  }
  return lines;
}

/** Parts headers that are printed so close that they read as one, where the lines below part too. */
function parted(piece: Piece, body: Token[][], isKnown: (text: string) => boolean): Piece[] {
  const text = textOf(piece);
  if (isKnown(text)) return [piece];
  const { size } = piece.phrase;
  const box = boxOf(piece);
  const under = body
    .map((tokens) => tokens.filter((token) => overlapX(token.box, box) > -0.3 * size))
    .filter((tokens) => tokens.length > 0);
  const cuts = Array.from(text.matchAll(/ /g), (space) => {
    const halves = [
      pieceOf(piece.phrase, piece.start, piece.start + space.index),
      pieceOf(piece.phrase, piece.start + space.index, piece.end),
    ] as const;
    const [left, right] = halves.map(boxOf) as [Box, Box];
    const offsets = under.flatMap((tokens) =>
      tokens.slice(1).flatMap((next, at) => {
        const last = tokens[at]!;
        const isParted = last.phrase !== next.phrase || (isValue(last) && (isValue(next) || last.kind === "date"));
        const offset = Math.max(last.box[2] - right[0], left[2] - next.box[0], 0) / size;
        const isUnderBoth = overlapX(last.box, left) > 0 && overlapX(next.box, right) > -size;
        return isParted && isUnderBoth && offset < 1.2
          ? Math.min(Math.abs(next.box[0] - right[0]), Math.abs(last.box[2] - left[2])) / size
          : [];
      }),
    );
    const known = halves.filter((half) => isKnown(textOf(half))).length;
    const starting = under.filter((tokens) =>
      tokens.some((token) => token.start === 0 && Math.abs(token.box[0] - right[0]) < 0.4 * size),
    );
    const isCut =
      Math.max(offsets.length, known > 0 ? starting.length : 0) >= Math.max(0.5 * under.length, 1) &&
      halves.every((half) => hasLetters(textOf(half)) || textOf(half) === "#");
    return { halves, merit: isCut ? 10 + 2 * known - mean(offsets) : 0 };
  });
  const [best] = cuts.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit);
  return best ? best.halves.flatMap((half) => parted(half, body, isKnown)) : [piece];
}

function columnsOf(view: PageView, lines: Piece[][]): Column[] {
  const columns: Column[] = [];
  for (const pieces of lines.toReversed()) {
    const lower = [...columns];
    for (const piece of pieces) {
      const [box, { cell, line }] = [boxOf(piece), piece.phrase];
      const isAlone = cell && pieces.every((other) => other === piece || other.phrase.cell !== cell);
      const reach =
        isAlone && (cell.phrases.length <= MOST_CELL_LINES || widthOf(cell.box) < 2 * widthOf(box)) ? cell.box : box;
      const covered = lower.filter(
        (column) => overlapX(column.box, reach) > 0.15 * Math.min(widthOf(column.box), widthOf(box)),
      );
      for (const column of covered) column.header.unshift(piece);
      if (covered.length === 1) covered[0]!.box = unionOf([covered[0]!.box, box]);
      if (covered.length > 0) continue;
      const dividers = view.dividers(line);
      const left = Math.max(...dividers.filter((x) => x < centreX(box)));
      columns.push({
        header: [piece],
        box,
        left,
        right: Math.min(...dividers.filter((x) => x > centreX(box))),
        cell: isAlone ? cell.box : undefined,
      });
    }
  }
  return columns.sort((a, b) => a.box[0] - b.box[0]);
}

/** The header that a line is a part of. `isKnown` says whether a text is exactly what a column is called, and
 * `first` is the first line that no other header has. */
export function headerAt(
  record: RecordView,
  view: PageView,
  seed: TextLine,
  isKnown: (text: string) => boolean,
  first: number,
): Header {
  const lines = linesAround(view, seed, first);
  const next = lines.at(-1)!.index + 1;
  const body = view.lines
    .slice(next, next + SAMPLE_LINES)
    .map((line) => tokensOn(record, line))
    .filter((tokens) => tokens.some(isValue));
  const pieces = lines.map(({ phrases }) => phrases.flatMap((phrase) => parted(whole(phrase), body, isKnown)));
  return { view, lines, columns: columnsOf(view, pieces) };
}

/** A label at the side of a form's grid, which holds the table's rows and no others. */
export function sideLabelOf({ view, lines, columns }: Header): Box | undefined {
  const bottom = lines.at(-1)!.box[3];
  const cells = columns.flatMap(({ header }) => header.at(-1)!.phrase.cell ?? []);
  const least = Math.min(...cells.map(({ box }) => box[3]));
  const [first] = cells;
  const side =
    first &&
    [first, ...view.cellsAt(first, 0)].find(
      ({ box, phrases }) => phrases.length > 0 && box[3] > Math.max(least, bottom) + view.size,
    );
  return side && overlapX(side.box, boxOfAll(columns.at(-1)!.header)) <= 0 ? side.box : undefined;
}
