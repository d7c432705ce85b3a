// One page as a person sees it. Every reader, the judge and a person's pick go by this.
import {
  type Box,
  centreX,
  centreY,
  countUpTo,
  heightOf,
  median,
  overlapX,
  overlapY,
  widthOf,
} from "@formwright/page/geometry";
import { endOf, type Layout, type Segment, segmentsIn, type Span } from "@formwright/page/layout";
import { perObject } from "../memo.ts";
import { linesIn } from "./phrases.ts";
import { type CellView, type Phrase, type Piece, pieceOf, type TextLine } from "./piece.ts";

/** No look up or down passes more lines than this, so that a long page costs no more a line than a short one. */
const FARTHEST_LINES = 45;
const FARTHEST_PHRASES = 24;
const MOST_CELLS_AROUND = 60;
/** In pixels: borders that are one line. */
const TOUCHING = 6;

export class PageView {
  readonly layout: Layout;
  readonly page: number;
  readonly lines: TextLine[];
  readonly phrases: Phrase[];
  /** The usual height of its type. */
  readonly size: number;
  /** Around all of its text. */
  readonly box: Box;
  readonly #levels: Box[];
  readonly #levelPlaces: number[];
  readonly #uprights: Box[];
  readonly #sides = perObject((phrase: Phrase) => [this.#toSide(phrase, -1), this.#toSide(phrase, 1)]);
  #places: Map<number, [Phrase, number]> | undefined;

  /** With an `extent`, the view holds only that part of the page. */
  constructor(layout: Layout, extent?: Span[]) {
    const own =
      extent && new Set(extent.flatMap((span) => segmentsIn(layout, span.start, span.end).map(({ start }) => start)));
    this.layout = layout;
    this.page = layout.page;
    this.lines = linesIn(layout, (segment: Segment) => own?.has(segment.start) ?? true);
    this.phrases = this.lines.flatMap((line) => line.phrases);
    this.size = median(this.phrases.map(({ size }) => size)) || 1;
    const { lines } = this;
    this.box = [
      lines.reduce((left, { box }) => Math.min(left, box[0]), layout.width),
      lines[0]?.box[1] ?? 0,
      lines.reduce((right, { box }) => Math.max(right, box[2]), 0),
      lines.at(-1)?.box[3] ?? 0,
    ];
    const rules = layout.source === "flow" ? bordersOf(layout) : layout.rules;
    this.#levels = rules.filter((rule) => widthOf(rule) >= heightOf(rule)).sort((a, b) => centreY(a) - centreY(b));
    this.#levelPlaces = this.#levels.map(centreY);
    this.#uprights = rules.filter((rule) => widthOf(rule) < heightOf(rule));
  }

  /** What the view holds, as stretches of the page's text. */
  get extent(): Span[] {
    const starts = new Set(this.phrases.flatMap(({ offsets }) => offsets));
    const spans: Span[] = [];
    let goesOn = false;
    for (const segment of this.layout.segments) {
      const isOwn = segment.lefts.some((_, at) => starts.has(segment.start + at));
      if (isOwn && goesOn) spans.at(-1)!.end = endOf(segment);
      else if (isOwn) spans.push({ page: this.page, start: segment.start, end: endOf(segment) });
      goesOn = isOwn;
    }
    return spans;
  }

  piecesAt({ start, end }: Span): Piece[] {
    if (!this.#places) {
      this.#places = new Map();
      for (const phrase of this.phrases)
        phrase.offsets.forEach((offset, at) => this.#places!.set(offset, [phrase, at]));
    }
    const pieces: Piece[] = [];
    for (let offset = start; offset < end; offset++) {
      const [phrase, at] = this.#places.get(offset) ?? [];
      if (!phrase || at === undefined) continue;
      if (pieces.at(-1)?.phrase === phrase) pieces.at(-1)!.end = at + 1;
      else pieces.push({ phrase, start: at, end: at + 1 });
    }
    return pieces.map((piece) => pieceOf(piece.phrase, piece.start, piece.end));
  }

  /** The phrases on the same line to one side, nearest first. */
  beside(phrase: Phrase, side: -1 | 1): readonly Phrase[] {
    return this.#sides(phrase)[side < 0 ? 0 : 1]!;
  }

  #toSide(phrase: Phrase, side: -1 | 1): Phrase[] {
    const { phrases, index } = phrase.line;
    const at = phrases.indexOf(phrase);
    const own =
      side < 0
        ? phrases.slice(Math.max(at - FARTHEST_PHRASES, 0), at)
        : phrases.slice(at + 1, at + 1 + FARTHEST_PHRASES);
    // A label in small type, or an entry typed a little off, may have fallen into the neighbouring line.
    const stray = [index - 1, index + 1]
      .flatMap((other) => this.lines[other]?.phrases ?? [])
      .filter(({ box }) => side * (centreX(box) - centreX(phrase.box)) > 0 && overlapX(box, phrase.box) < 0)
      .filter(({ box }) => overlapY(box, phrase.box) > 0.3 * Math.min(heightOf(box), heightOf(phrase.box)))
      .filter(({ box }) => own.every((other) => overlapX(box, other.box) <= 0));
    const isLevel = ({ box }: Phrase): boolean => overlapY(box, phrase.box) > -0.3 * phrase.size;
    return [...own.filter(isLevel), ...stray].sort((a, b) => side * (a.box[0] - b.box[0]));
  }

  /** From each line above (-1) or below (1), nearest first: the phrase that shares most of the box's width. */
  *inColumn(line: TextLine, box: Box, way: -1 | 1): Generator<Phrase> {
    for (let step = 1; step <= FARTHEST_LINES; step++) {
      const other = this.lines[line.index + way * step];
      if (!other) return;
      let [best, most]: [Phrase | undefined, number] = [undefined, 0];
      for (const phrase of other.phrases) {
        const shared = overlapX(phrase.box, box);
        if (shared > most) [best, most] = [phrase, shared];
      }
      if (best) yield best;
    }
  }

  next(phrase: Phrase, way: -1 | 1, box = phrase.box): Phrase | undefined {
    return this.inColumn(phrase.line, box, way).next().value ?? undefined;
  }

  /** The level rules between the middles of two boxes that pass over `x`. */
  rulesBetween(upper: Box, lower: Box, x = centreX(lower)): Box[] {
    const [from, to] = [countUpTo(this.#levelPlaces, centreY(upper)), countUpTo(this.#levelPlaces, centreY(lower))];
    return this.#levels.slice(from, to).filter((rule) => rule[0] <= x && rule[2] >= x);
  }

  /** Where upright rules cross a line. */
  dividers({ box }: TextLine): number[] {
    return this.#uprights.filter((rule) => rule[1] < centreY(box) && rule[3] > centreY(box)).map(centreX);
  }

  /** The cells that touch one side of a cell: 0 left, 1 top, 2 right, 3 bottom. */
  cellsAt(cell: CellView, side: 0 | 1 | 2 | 3): CellView[] {
    const at = cell.siblings.indexOf(cell);
    const shared = side % 2 ? overlapX : overlapY;
    return cell.siblings
      .slice(Math.max(at - MOST_CELLS_AROUND, 0), at + MOST_CELLS_AROUND)
      .filter(
        ({ box }) => Math.abs(box[(side + 2) % 4]! - cell.box[side]) < TOUCHING && shared(box, cell.box) > TOUCHING,
      );
  }
}

/** A file's own tables have no drawn rules, so their cells' edges stand in. */
const bordersOf = ({ blocks }: Layout): Box[] =>
  blocks.flatMap((block) =>
    block.kind === "table" && block.ruled
      ? block.cells.flatMap(({ box: [left, top, right, bottom] }): Box[] => [
          [left, bottom, right, bottom],
          [left, top, left, bottom],
        ])
      : [],
  );

/** The room between two boxes, one over the other, in heights of type. */
export const gapDown = (upper: Box, lower: Box, size: number): number => (lower[1] - upper[3]) / size;
