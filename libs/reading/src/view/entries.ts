// Where an entry goes on: over further lines, or as one end of a period.
import { hasWord } from "@formwright/language/lexicon";
import { overlapX, unionOf } from "@formwright/page/geometry";
import { looksOf } from "./looks.ts";
import { gapDown } from "./page-view.ts";
import { boxOf, hasContent, type Phrase, type Piece, textAfter, textBefore } from "./piece.ts";
import { ANY_DATE, type RecordView } from "./record-view.ts";

/** In heights of type. */
const WIDEST_LINE_GAP = 2.2;
/** A text that ends lower on the page than this may go on overleaf. */
const FOOT = 0.8;

/** The phrase with which the text of a piece could go on in the next line, or overleaf. */
export function lineAfter(record: RecordView, piece: Piece): Phrase | undefined {
  const { phrase } = piece;
  const view = record.viewOf(phrase);
  const fellows = phrase.cell?.phrases.filter(({ line }) => line.index > phrase.line.index);
  if (fellows?.length === 0) return undefined;
  const [label] = view.beside(phrase, -1);
  const isNear = (next: Phrase | undefined): next is Phrase =>
    next !== undefined &&
    next.cell === phrase.cell &&
    gapDown(phrase.box, next.box, phrase.size) < WIDEST_LINE_GAP &&
    !record.isFurniture(next);
  // A paragraph returns to the margin, under its label.
  const boxes = [boxOf(piece), phrase.box, ...(label ? [unionOf([label.box, phrase.box])] : [])];
  const next = boxes.map((box) => view.next(phrase, 1, box)).find(isNear);
  if (next) return next;
  if (fellows) return fellows.find(({ box }) => overlapX(box, phrase.box) > 0);
  const isLast = view.lines
    .slice(phrase.line.index + 1)
    .every(({ phrases }) => phrases.every((other) => record.isFurniture(other)));
  const overleaf = record.views[record.views.indexOf(view) + 1];
  const isLow = view.layout.source === "flow" || phrase.box[3] > FOOT * view.layout.height;
  return isLast && isLow && overleaf?.page === view.page + 1
    ? overleaf.phrases.find((other) => !record.isFurniture(other))
    : undefined;
}

function joinsPeriod(between: string): boolean {
  const { words } = looksOf(between);
  if (!hasContent(between)) return /[-–—~～/]/.test(between);
  return words <= 6 && hasWord("rangeJoin", between);
}

/** The date that follows or precedes another as the other end of its period. */
export function otherEndOf(record: RecordView, date: Piece, side: -1 | 1): Piece | undefined {
  const view = record.viewOf(date.phrase);
  const own = record.valuesIn(date.phrase, ANY_DATE);
  const twin = side > 0 ? own.find(({ start }) => start >= date.end) : own.findLast(({ end }) => end <= date.start);
  if (twin)
    return joinsPeriod(date.phrase.text.slice(Math.min(date.end, twin.end), Math.max(date.start, twin.start)))
      ? twin
      : undefined;
  const wrapped = view.next(date.phrase, side);
  const isWrapped = wrapped && Math.abs(wrapped.box[1] - date.phrase.box[1]) < 2 * wrapped.size;
  for (const way of [view.beside(date.phrase, side).slice(0, 3), isWrapped ? [wrapped] : []]) {
    const between = [side > 0 ? textAfter(date) : textBefore(date)];
    for (const phrase of way) {
      const other = record.valuesIn(phrase, ANY_DATE).at(side > 0 ? 0 : -1);
      between.push(other ? (side > 0 ? textBefore(other) : textAfter(other)) : phrase.text);
      if (other && joinsPeriod(between.join(" "))) return other;
      if (other) break;
    }
  }
  return undefined;
}
