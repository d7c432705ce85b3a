// Joins single placed characters, in whatever order a file draws them, into words.
import { type Box, runsOf, unionOf } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import { round, roundBox, transformBox } from "./matrix.ts";
import { withRaised } from "./raised.ts";
import { inLogicalOrder, isRightToLeft } from "./right-to-left.ts";
import { changesType, typeOf } from "./type.ts";

/** In pixels of the page. */
export interface Glyph {
  /** One character, or the several of a ligature. `UNKNOWN` if the file does not say which. */
  text: string;
  /** Where it starts on the baseline. */
  x: number;
  y: number;
  advance: number;
  /** The font's size. */
  size: number;
  /** The direction of writing, in clockwise radians from left-to-right. */
  angle: number;
  /** The same for all glyphs of one font. */
  font?: object;
  /** The name of its typeface, which several fonts of a file may share. */
  face?: string;
  bold?: boolean;
  struck?: boolean;
  /** So faint that other text is printed through it. */
  isWatermark?: boolean;
}

export const UNKNOWN = "\ufffd";

// Lengths, as shares of the font's size.
const ASCENT = 0.84;
const DESCENT = 0.16;
const WIDEST_GAP = 0.75;
const NARROWEST_SPACE = 0.14;
const NARROWEST_SPACE_IN_NUMBER = 0.18;
const NARROWEST_TYPED_SPACE = 0.05;
/** Word sets Chinese a quarter of a character apart from digits and letters, where nobody typed a space. */
const NARROWEST_CHINESE_SPACE = 0.4;
/** Kerning; and squeezed Chinese punctuation or an accent. */
const MOST_OVERLAP = { letters: 0.25, signs: 0.6 };
/** A gap that another text, such as a figure typed into a printed date, may be set in. */
const NARROWEST_BLANK = 0.4;
/** Figures that stand further apart, by more than a typed space, are in two columns. */
const WIDEST_GAP_IN_NUMBER = 0.4;
const BASELINE_TOLERANCE = 0.25;
const DOUBLING_DISTANCE = 0.12;

/** In radians. Text that slants more is a watermark or part of a seal. */
const MOST_SLANT = 0.1;
const CHINESE = /[\u2e80-\u9fff\uff00-\uffef]/;
const ACCENTS: Record<string, string> = { "¨": "\u0308", "´": "\u0301", "`": "\u0300", ˆ: "\u0302", "˜": "\u0303" };

/** Clockwise quarter turns of a glyph's direction, or null if it slants. */
export function quarterOf({ angle }: Glyph): number | null {
  const quarters = Math.round(angle / (Math.PI / 2));
  return Math.abs(angle - (quarters * Math.PI) / 2) > MOST_SLANT ? null : (quarters + 4) % 4;
}

export function boxOfGlyph({ x, y, advance, size, angle }: Glyph): Box {
  if (angle === 0) return [x, y - size * ASCENT, x + advance, y + size * DESCENT];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return transformBox([cos, sin, -sin, cos, x, y], [0, -size * ASCENT, advance, size * DESCENT]);
}

/** A glyph measured along and across its own direction. */
interface Placed {
  glyph: Glyph;
  start: number;
  end: number;
  baseline: number;
  /** The width of the space that was typed before it. */
  space: number | undefined;
}

export function wordsOf(glyphs: Glyph[]): Word[] {
  const byQuarter = Map.groupBy(withRaised(withoutDoubles(glyphs)), (glyph) =>
    glyph.isWatermark ? null : quarterOf(glyph),
  );
  const lined = [0, 1, 2, 3].flatMap((quarter) =>
    joinRuns(drawnRuns(byQuarter.get(quarter) ?? [], (quarter * Math.PI) / 2)).flatMap((run) => {
      const spacing = letterSpacing(run);
      return parted(run, spacing).map((part) => wordOf(part, spacing, quarter === 0));
    }),
  );
  return [...lined, ...stampsOf(byQuarter.get(null) ?? [])];
}

/** Slanting and faint text. What is tiled over the page stands once, and the single letters around a seal not at all. */
function stampsOf(glyphs: Glyph[]): Word[] {
  const words = runsOf(glyphs, (next, last) => next.angle === last.angle)
    .flatMap((alike) => drawnRuns(alike, alike[0]!.angle))
    .filter((run) => run.length > 1)
    .map((run) => wordOf(run, letterSpacing(run), false));
  return [...new Map(words.map((word) => [word.text, word])).values()];
}

/** Bold type and shadows are often faked by drawing the same text again, slightly shifted. */
function withoutDoubles(glyphs: Glyph[]): Glyph[] {
  const cell = 16;
  const seen = new Map<number, Glyph[]>();
  const cellOf = (position: number): number => Math.floor(position / cell) | 0;
  const keyOf = (row: number, column: number): number => row * 65536 + column;
  const doubled = new Set<Glyph>();
  const single = glyphs.filter((glyph) => {
    const { x, y, text } = glyph;
    const reach = Math.min(glyph.size * DOUBLING_DISTANCE, glyph.advance * 0.4, cell / 2);
    const repeats = (other: Glyph): boolean =>
      other.text === text && Math.abs(other.x - x) <= reach && Math.abs(other.y - y) <= reach;
    for (let row = cellOf(y - reach); row <= cellOf(y + reach); row++) {
      for (let column = cellOf(x - reach); column <= cellOf(x + reach); column++) {
        const first = seen.get(keyOf(row, column))?.find(repeats);
        if (!first) continue;
        if (first.x !== x || first.y !== y) doubled.add(first);
        return false;
      }
    }
    const key = keyOf(cellOf(y), cellOf(x));
    if (!seen.get(key)?.push(glyph)) seen.set(key, [glyph]);
    return true;
  });
  return single.map((glyph) => (doubled.has(glyph) ? { ...glyph, bold: true } : glyph));
}

const hasSign = (a: Placed, b: Placed): boolean => /[^\p{L}\p{N}]|\p{Lm}/u.test(a.glyph.text + b.glyph.text);

function adjoins(before: Placed, after: Placed): boolean {
  const size = Math.min(before.glyph.size, after.glyph.size);
  const gap = after.start - before.end;
  return (
    gap <= size * WIDEST_GAP &&
    (gap >= -size * MOST_OVERLAP.letters || (gap >= -size * MOST_OVERLAP.signs && hasSign(before, after))) &&
    Math.abs(after.baseline - before.baseline) <= size * BASELINE_TOLERANCE
  );
}

/** Glyphs that are drawn one after another stay together, so that overprinted texts are not shuffled into one. */
function drawnRuns(glyphs: Glyph[], angle: number): Placed[][] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const placed: Placed[] = [];
  let space: number | undefined;
  for (const glyph of glyphs) {
    if (!glyph.text.trim()) {
      if (glyph.text) space = glyph.advance;
      continue;
    }
    const start = glyph.x * cos + glyph.y * sin;
    placed.push({ glyph, start, end: start + glyph.advance, baseline: glyph.y * cos - glyph.x * sin, space });
    space = undefined;
  }
  return runsOf(
    placed,
    (next, last) => adjoins(last, next) && next.start - last.end < next.glyph.size * NARROWEST_BLANK,
  );
}

function joinRuns(runs: Placed[][]): Placed[][] {
  const lines = runsOf(
    runs.sort((a, b) => a[0]!.baseline - b[0]!.baseline),
    ([next], _, line) => next!.baseline - line[0]![0]!.baseline <= next!.glyph.size * BASELINE_TOLERANCE,
  );
  return lines
    .map((line) => line.sort((a, b) => a[0]!.start - b[0]!.start))
    .flatMap((line) => runsOf(line, (next, last) => adjoins(last.at(-1)!, next[0]!)))
    .map((joined) => joined.flat());
}

/** The gap that letter-spaced text has between all of its characters. */
function letterSpacing(run: Placed[]): number {
  if (run.length < 3) return 0;
  const gaps = run.slice(1).map((placed, at) => placed.start - run[at]!.end);
  const usual = gaps.sort((a, b) => a - b)[gaps.length >> 2]!;
  return usual > 0 && usual < run[0]!.glyph.size * NARROWEST_BLANK ? usual : 0;
}

function isSpaced(before: Placed, after: Placed, spacing: number): boolean {
  const gap = (after.start - before.end) / Math.min(before.glyph.size, after.glyph.size);
  if (after.space !== undefined) return gap > NARROWEST_TYPED_SPACE;
  const pair = before.glyph.text + after.glyph.text;
  const latin = /^[\d.,]+$/.test(pair) ? NARROWEST_SPACE_IN_NUMBER : NARROWEST_SPACE;
  const narrowest = CHINESE.test(pair) ? NARROWEST_CHINESE_SPACE : latin;
  return gap - spacing / after.glyph.size > narrowest;
}

function standsInNextColumn(before: Placed, after: Placed, spacing: number): boolean {
  if (!/\d[\d\p{Sc}]/u.test(before.glyph.text + after.glyph.text)) return false;
  const widest = Math.max(after.glyph.size * WIDEST_GAP_IN_NUMBER, (after.space ?? 0) * 1.1);
  return after.start - before.end - spacing > widest;
}

const glyphsIn = (run: Placed[]): Glyph[] => run.map(({ glyph }) => glyph);

/** Type parts words only at a space or a caption's end: within a word, another font supplies a missing letter. */
function parted(run: Placed[], spacing: number): Placed[][] {
  const endsCaption = (last: Glyph, next: Glyph): boolean => /[:：_]/.test(last.text) && last.face !== next.face;
  const tokens = runsOf(
    run,
    (next, last) =>
      !isSpaced(last, next, spacing) && !endsCaption(last.glyph, next.glyph) && last.glyph.struck === next.glyph.struck,
  );
  // A line lists its words from the left, which would put the parts of such a text in the wrong order.
  const staysWhole = glyphsIn(run).some(isRightToLeft);
  return runsOf(
    tokens,
    (next, last, word) =>
      last[0]!.glyph.struck === next[0]!.glyph.struck &&
      !standsInNextColumn(last.at(-1)!, next[0]!, spacing) &&
      (staysWhole || !changesType(glyphsIn(word.slice(-2).flat()), glyphsIn(next))),
  ).map((word) => word.flat());
}

/** A run's characters and spaces, from its start to its end. */
function piecesOf(run: Placed[], spacing: number): { text: string; start: number; end: number }[] {
  return run.flatMap((placed, at) => {
    const [before, after, { glyph, start, end }] = [run[at - 1], run[at + 1], placed];
    const space = before && isSpaced(before, placed, spacing) ? [{ text: " ", start: before.end, end: start }] : [];
    if (after && isAccentOn(placed, after)) return space;
    const accent = before && isAccentOn(before, placed) ? ACCENTS[before.glyph.text] : "";
    return [...space, { text: accent ? (glyph.text + accent).normalize() : glyph.text, start, end }];
  });
}

function wordOf(run: Placed[], spacing: number, isInLine: boolean): Word {
  const box = roundBox(unionOf(run.map(({ glyph }) => boxOfGlyph(glyph))));
  const word: Word = { text: "", box, lefts: [], rights: [], ...typeOf(glyphsIn(run)) };
  if (run[0]!.glyph.struck) word.struck = true;
  if (!isInLine) word.aside = true;
  const pieces = piecesOf(run, spacing);
  // Kerning may start a character before the one that it follows.
  for (const [at, piece] of pieces.entries()) piece.start = Math.max(piece.start, pieces[at - 1]?.start ?? -Infinity);
  for (const { text, start, end } of inLogicalOrder(pieces)) {
    if (text === UNKNOWN) (word.unreadAt ??= []).push(word.text.length);
    word.text += text;
    const step = Math.max(end - start, 0) / text.length;
    for (let at = 0; at < text.length; at++) {
      word.lefts.push(isInLine ? round(start + step * at) : box[0]);
      word.rights.push(isInLine ? round(start + step * (at + 1)) : box[2]);
    }
  }
  return word;
}

/** TeX draws an accent first, then steps back to draw the letter under it. */
const isAccentOn = (accent: Placed, letter: Placed): boolean =>
  letter.start < (accent.start + accent.end) / 2 && Object.hasOwn(ACCENTS, accent.glyph.text);
