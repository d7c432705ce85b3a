// Phrases are what a person sees as one run of words. Pieces of them are what labels and values are made of.
import { type Box, unionOf } from "@formwright/page/geometry";
import type { Span } from "@formwright/page/layout";

/** A ruled box, or a cell of a file's own table. */
export interface CellView {
  box: Box;
  /** In reading order. */
  phrases: Phrase[];
  /** The cells of its table. */
  siblings: CellView[];
}

/** Phrases on one baseline, left to right, across the whole page. */
export interface TextLine {
  /** From the top of the page. */
  index: number;
  box: Box;
  phrases: Phrase[];
}

/** A stretch of a phrase that is set in one type, from `start` to the next. */
export interface Style {
  start: number;
  font: string;
  isBold: boolean;
}

/** Words that no wide gap or rule parts. The arrays have an entry per UTF-16 unit. Boxes are those of a straight page. */
export interface Phrase {
  page: number;
  text: string;
  box: Box;
  /** The height of its type. */
  size: number;
  /** Into `Layout.text`; -1 for a space that joins two words. */
  offsets: number[];
  lefts: number[];
  rights: number[];
  styles: Style[];
  isStruck: boolean;
  /** How sure OCR is of its characters on average; 1 for a text layer. */
  confidence: number;
  line: TextLine;
  cell?: CellView;
}

export interface Piece {
  phrase: Phrase;
  start: number;
  end: number;
}

const BLANK = /[\s_＿]/;

/** Without the spaces and underscores at its ends. */
export function pieceOf(phrase: Phrase, start = 0, end = phrase.text.length): Piece {
  while (start < end && BLANK.test(phrase.text[start]!)) start++;
  while (end > start && BLANK.test(phrase.text[end - 1]!)) end--;
  return { phrase, start, end };
}

export const whole = (phrase: Phrase): Piece => pieceOf(phrase);
export const isEmpty = ({ start, end }: Piece): boolean => end <= start;
export const textOf = ({ phrase, start, end }: Piece): string => phrase.text.slice(start, end);
export const textBefore = ({ phrase, start }: Piece): string => phrase.text.slice(0, start);
export const textAfter = ({ phrase, end }: Piece): string => phrase.text.slice(end);

/** Pieces on one line are parted by a space, and lines by a line feed. */
export const joinedText = (pieces: Piece[]): string =>
  pieces
    .map(
      (piece, at) => (at === 0 ? "" : pieces[at - 1]!.phrase.line === piece.phrase.line ? " " : "\n") + textOf(piece),
    )
    .join("");

export function boxOf({ phrase, start, end }: Piece): Box {
  const { box, lefts, rights, text } = phrase;
  if (end <= start || (start === 0 && end === text.length)) return box;
  const edges = [lefts[start]!, rights[start]!, lefts[end - 1]!, rights[end - 1]!];
  return [Math.min(...edges), box[1], Math.max(...edges), box[3]];
}

export const boxOfAll = (pieces: Piece[]): Box => unionOf(pieces.map(boxOf));
export const styleAt = ({ phrase, start }: Piece): Style => phrase.styles.findLast((style) => style.start <= start)!;
export const overlaps = (a: Piece, b: Piece): boolean => a.phrase === b.phrase && a.start < b.end && b.start < a.end;

export function spansOf(pieces: Piece[]): Span[] {
  return pieces.flatMap(({ phrase: { page, offsets }, start, end }) => {
    const spans: Span[] = [];
    let skipped = 0;
    for (let at = start; at < end; at++) {
      const [offset, last] = [offsets[at]!, spans.at(-1)];
      if (offset < 0) skipped = 1;
      else {
        if (last && offset >= last.end && offset - last.end <= skipped) last.end = offset + 1;
        else spans.push({ page, start: offset, end: offset + 1 });
        skipped = 0;
      }
    }
    return spans;
  });
}

export const hasLetters = (text: string): boolean => /[\p{L}№#]/u.test(text);
export const hasContent = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
export const COLON = /[:：∶︰]/;
export const ENDS_IN_COLON = /[:：∶︰][\s_.-]*$/;
