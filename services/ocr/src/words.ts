// From an engine's characters to words: the ink says where each character ends, where spaces are and what was missed.
import { median, runsOf } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import type { Glyph } from "./engine.ts";
import { inkRuns, type Line } from "./line.ts";
import { pointOn } from "./strip.ts";

/** A character with its columns in the line. Ink that gave no character is one with no text. */
export interface Placed extends Glyph {
  left: number;
  right: number;
  /** Whether the engine read a space before it. */
  spaced: boolean;
}

// Lengths are in heights of the line's text.
const WORD_GAP = 1.1;
const SPACE_GAP = 0.36;
const WIDE_SPACE_GAP = 0.6;
const MIN_UNREAD = 0.55;

export const isWide = (text: string): boolean =>
  /[\u2e80-\ud7ff\uf900-\ufaff\u{20000}-\u{3ffff}■-⛿]/u.test(text) && !/\p{P}/u.test(text);
const isSlim = (text: string): boolean => /[\p{P}1Iil|]/u.test(text);
/** How far a character's ink may reach from its middle. */
const reachOf = (text: string): number =>
  isWide(text) ? 0.55 : /[.,:;'|!il，。：；、]/.test(text) ? 0.2 : /[mwMW@%—…]/.test(text) ? 0.5 : 0.35;

/** The column between two characters with the least ink, near where their widths would put it. */
function borderBetween({ inked }: Line, a: Glyph, b: Glyph): number {
  const expected = a.x + ((b.x - a.x) * reachOf(a.text)) / (reachOf(a.text) + reachOf(b.text));
  let [border, least] = [Math.round(expected), Infinity];
  for (let column = Math.ceil(a.x); column < b.x; column++) {
    const cost = (inked[column] ? 3 + inked[column]! : 0) + Math.abs(column - expected) * 0.6;
    if (cost < least) [border, least] = [column, cost];
  }
  return border;
}

/** Ink between two columns that is as wide and as dense as a character. */
function unreadBetween(line: Line, from: number, to: number): Placed[] {
  const em = line.bottom - line.top;
  const runs = inkRuns(line.inked, from, to);
  return runsOf(runs, (run, last) => run[0] - last[1] < em * 0.3).flatMap((group) => {
    const [left, right] = [group[0]![0], group.at(-1)![1]];
    const columns = line.inked.subarray(left, right);
    const solid = columns.filter((count) => count > em * 0.2).length > em * 0.22 && Math.max(...columns) > em * 0.35;
    return right - left >= em * MIN_UNREAD && solid
      ? { text: "", x: (left + right) / 2, confidence: 0, left, right, spaced: false }
      : [];
  });
}

export function placeGlyphs(line: Line, glyphs: Glyph[]): Placed[] {
  const em = line.bottom - line.top;
  const printed = glyphs
    .map((glyph, at) => ({ ...glyph, spaced: glyphs[at - 1]?.text === " " }))
    .filter(({ text }) => text.trim());
  const borders = [
    0,
    ...printed.slice(1).map((glyph, at) => borderBetween(line, printed[at]!, glyph)),
    line.inked.length,
  ];
  const placed = printed.map((glyph, at): Placed => {
    // The engine's position may be off by a step.
    const reach = (reachOf(glyph.text) + 0.2) * em;
    const [from, to] = [Math.max(borders[at]!, glyph.x - reach), Math.min(borders[at + 1]!, glyph.x + reach)];
    const runs = inkRuns(line.inked, from, to);
    return {
      ...glyph,
      left: runs[0]?.[0] ?? Math.max(from, glyph.x - 2),
      right: runs.at(-1)?.[1] ?? Math.min(to, glyph.x + 2),
    };
  });
  return [...placed, undefined].flatMap((glyph, at) => {
    const before = placed[at - 1];
    const from = before ? Math.min(before.right, before.x + reachOf(before.text) * em) : 0;
    const to = glyph ? Math.max(glyph.left, glyph.x - reachOf(glyph.text) * em) : line.inked.length;
    const unread = to - from < em * MIN_UNREAD ? [] : unreadBetween(line, from, to);
    if (unread.length && before) before.right = Math.min(before.right, unread[0]!.left);
    if (unread.length && glyph) glyph.left = Math.max(glyph.left, unread.at(-1)!.right);
    return glyph ? [...unread, glyph] : unread;
  });
}

/** Engines drop spaces. Slim characters of a fixed-pitch font stand in wide gaps, so those need a wider one. */
function isSpace(before: Placed, glyph: Placed, em: number, usualGap: number): boolean {
  const gap = glyph.left - before.right;
  if (glyph.spaced) return true;
  if (/[\u3000-\u303f\uff00-\uffef]/.test(before.text + glyph.text)) return false;
  if (isWide(before.text) || isWide(glyph.text)) return gap > em * WIDE_SPACE_GAP;
  const slim = [before, glyph].filter(({ text }) => isSlim(text)).length;
  return gap > Math.max(em * SPACE_GAP, usualGap * 2 + em * 0.1) + slim * usualGap * 1.5;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

function wordOf(line: Line, glyphs: Placed[], usualGap: number): Word {
  const { strip, pixels, top, bottom } = line;
  const pointAt = (column: number, row: number): readonly [number, number] =>
    pointOn(strip, (column / pixels.width - 0.5) * strip.length, (row / pixels.height - 0.5) * strip.thickness);
  const word = { text: "", lefts: [] as number[], rights: [] as number[], confidence: [] as number[] };
  const unreadAt: number[] = [];
  const append = (text: string, left: number, right: number, confidence: number): void => {
    for (
      word.text += text;
      word.lefts.length < word.text.length;
      word.confidence.push(Math.round(confidence * 1000) / 1000)
    ) {
      word.lefts.push(tenths(pointAt(left, pixels.height / 2)[0]));
      word.rights.push(tenths(pointAt(right, pixels.height / 2)[0]));
    }
  };
  glyphs.forEach((glyph, at) => {
    const before = glyphs[at - 1];
    if (!glyph.text) return void unreadAt.push(word.text.length);
    if (before?.text && isSpace(before, glyph, bottom - top, usualGap)) append(" ", before.right, glyph.left, 1);
    append(glyph.text, glyph.left, glyph.right, glyph.confidence);
  });
  const middle = (glyphs[0]!.left + glyphs.at(-1)!.right) / 2;
  const box = [
    word.lefts[0]!,
    tenths(pointAt(middle, top)[1]),
    word.rights.at(-1)!,
    tenths(pointAt(middle, bottom)[1]),
  ] as const;
  return { ...word, box, ...(unreadAt.length > 0 && { unreadAt }) };
}

export function wordsOf(line: Line, placed: Placed[]): Word[] {
  const em = line.bottom - line.top;
  const usualGap = median(placed.slice(1).map((glyph, at) => glyph.left - placed[at]!.right));
  return runsOf(
    placed,
    (glyph, before) =>
      glyph.left - before.right < em * WORD_GAP && !line.dividers.some((x) => x > before.x && x < glyph.x),
  )
    .filter((glyphs) => glyphs.some(({ text }) => text))
    .map((glyphs) => wordOf(line, glyphs, Math.min(usualGap, em * 0.3)));
}
