// Puts the words of lines under their columns, where no rules do.
import { type Box, heightOf, overlapX, unionOf } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import type { Column, Entry } from "./model.ts";
import { type Piece, sliceOf, textOf } from "./sheet.ts";

export interface TableLine {
  pieces: Piece[];
  box: Box;
  entries: Entry[];
  /** Whether text runs across columns, as prose does. */
  straddles: boolean;
}

/** In heights of type: how near a word must be to belong to a neighbour's cell. */
const NEIGHBOUR = 1.5;
const LONGEST_UNIT = 5;
export const CURRENCY_SIGN = /^(?:\p{Sc}|[A-Z]{3}|RM|[-−(]\s?\p{Sc}?)$/u;

/** A number with at most a sign, a currency and a short unit. */
export const looksNumeric = (text: string): boolean => /^\P{N}{0,5}\p{N}[\p{N}\s.,'’]*\P{N}{0,8}$/u.test(text);
/** Words in a column of numbers, other than a currency. */
export const isMisplaced = ({ column, pieces }: Entry): boolean =>
  column.holds === "number" &&
  /\p{L}{3}|\p{Script=Han}{2}/u.test(textOf(pieces)) &&
  !looksNumeric(textOf(pieces)) &&
  !CURRENCY_SIGN.test(textOf(pieces));
export const isCounted = ({ holds }: Column): boolean => holds === "number" || holds === "serial";

const under = (box: Box, extents: Box[]): number[] =>
  extents.flatMap((extent, at) => (overlapX(extent, box) > 0 ? [at] : []));

/** The space between a number and a long text, or between two numbers that cannot be one in groups of three. */
const AFTER_NUMBER =
  /(?<=^\P{L}*\d)\s+(?=\p{L}.{8}|\p{Script=Han}{3}|\p{Sc}\d|(?!\d{3}(?!\d))-?\d+[.,]\d)|(?<=\p{L}.{8})\s+(?=\P{L}*\d$)/u;

function partedNumbers(piece: Piece): Piece[] {
  const at = piece.text.search(AFTER_NUMBER);
  return at < 0 ? [piece] : [...sliceOf([piece], 0, at), ...sliceOf([piece], at, piece.text.length)];
}

/** Parts words that a narrow gap has joined across two columns, at the space nearest to the gap between those. */
function parted(piece: Piece, columns: Column[], extents: Box[]): Piece[] {
  const [left, right] = under(piece.box, extents);
  if (left === undefined) return [piece];
  if (right === undefined) return isCounted(columns[left]!) ? partedNumbers(piece) : [piece];
  const [from, to] = [extents[left]![2], extents[right]![0]];
  const distance = (at: number): number => Math.max(piece.rights[at - 1]! - to, from - piece.lefts[at]!, 0);
  const width = (at: number): number => piece.lefts[at]! - piece.rights[piece.text.slice(0, at).trimEnd().length - 1]!;
  const starts = Array.from(
    piece.text.matchAll(/(?<=\s)\S|(?<=\d)\p{Sc}|(?<=\p{Script=Han})[-\d]/gu),
    ({ index }) => index,
  );
  const fits = (at: number): boolean =>
    distance(at) < heightOf(piece.box) && (!isCounted(columns[right]!) || /^\P{L}{0,3}\d/u.test(piece.text.slice(at)));
  const cut = starts.filter(fits).sort((a, b) => distance(a) - distance(b) || width(b) - width(a))[0];
  if (cut === undefined) return [piece];
  const rest = sliceOf([piece], cut, piece.text.length).flatMap((part) => parted(part, columns, extents));
  return [...sliceOf([piece], 0, cut), ...rest];
}

/** The column of a word that stands under none. It is left out if it is in a margin, apart from the table. */
function placeStray(piece: Piece, entries: Entry[], extents: Box[]): void {
  const next = extents.findIndex((extent) => extent[0] >= piece.box[2]);
  const sides = (next < 0 ? [extents.length - 1] : [next - 1, next]).filter((at) => at >= 0);
  const gapTo = (at: number): number =>
    -overlapX(piece.box, entries[at]!.pieces.length > 0 ? boxAround(entries[at]!.pieces) : extents[at]!);
  sides.sort((a, b) => gapTo(a) - gapTo(b));
  const suits = (at: number): boolean =>
    entries[at]!.pieces.length === 0 && (!isCounted(entries[at]!.column) || looksNumeric(piece.text));
  const isSign = CURRENCY_SIGN.test(piece.text) && next >= 0;
  const isNear = gapTo(sides[0]!) < NEIGHBOUR * heightOf(piece.box);
  const free = sides.find(suits);
  // A number takes a sign or a unit beside it, but not a second number or a description.
  const isAffix =
    !isCounted(entries[sides[0]!]!.column) || (!/\d/.test(piece.text) && piece.text.length <= LONGEST_UNIT);
  const place = isSign && !isNear ? next : isNear && isAffix ? sides[0] : (free ?? (isNear ? sides[0] : undefined));
  if (place === undefined && sides.length === 1) return;
  const entry = entries[place ?? sides[0]!]!;
  if (place === undefined) entry.doubt = "Text stands between this column and the next.";
  entry.pieces = [...entry.pieces, piece].sort((a, b) => a.box[0] - b.box[0]);
}

function assign(line: Piece[], columns: Column[], extents: Box[]): TableLine {
  const entries = columns.map((column): Entry => ({ column, pieces: [] }));
  const strays: Piece[] = [];
  let straddles = false;
  for (const piece of line.flatMap((whole) => parted(whole, columns, extents))) {
    const places = under(piece.box, extents);
    const most = places.toSorted((a, b) => overlapX(extents[b]!, piece.box) - overlapX(extents[a]!, piece.box))[0];
    const isText = !looksNumeric(piece.text);
    // Text runs over to the right, and numbers to the left.
    const place = isText ? (places.find((at) => !isCounted(columns[at]!)) ?? most) : most;
    if (place === undefined) strays.push(piece);
    else entries[place]!.pieces.push(piece);
    const covered = places.filter((at) => overlapX(extents[at]!, piece.box) > heightOf(piece.box));
    if (covered.filter((at) => columns[at]!.field).length < 2) continue;
    straddles = true;
    for (const at of covered) entries[at]!.doubt = "The text runs across two columns.";
  }
  for (const piece of strays) placeStray(piece, entries, extents);
  return { pieces: line, box: boxAround(line), entries, straddles };
}

export const assignLine = (line: Piece[], columns: Column[]): TableLine =>
  assign(
    line,
    columns,
    columns.map(({ box }) => box),
  );

/** Assigns lines again, with each column as wide as its text in the `sure` ones. */
export function reassigned(lines: TableLine[], sure: TableLine[], columns: Column[]): TableLine[] {
  const extents = columns.map(({ box }, at): Box => {
    const [left, top, right, bottom] = unionOf([
      box,
      ...sure.flatMap(({ entries }) => (entries[at]!.doubt ? [] : entries[at]!.pieces.map((piece) => piece.box))),
    ]);
    return [
      Math.max(left, columns[at - 1]?.box[2] ?? left),
      top,
      Math.min(right, columns[at + 1]?.box[0] ?? right),
      bottom,
    ];
  });
  const kept = new Set(sure);
  return lines.map((line) => (kept.has(line) ? line : assign(line.pieces, columns, extents)));
}
