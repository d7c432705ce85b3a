// Cuts a line into words at its wide gaps and rules, with spaces where they are printed.
import { median, runsOf } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import type { Placed } from "./engine.ts";
import type { Line } from "./line.ts";
import { isSlim, isWide } from "./place.ts";
import { pointOn } from "./strip.ts";

// Lengths are in heights of the line's text.
const WORD_GAP = 1.1;
const SPACE_GAP = 0.36;
const WIDE_SPACE_GAP = 0.6;

/** Engines drop spaces. Slim characters of a fixed-pitch font stand in wide gaps, so those need a wider one. */
function isSpace(line: Line, before: Placed, glyph: Placed, usualGap: number): boolean {
  const em = line.bottom - line.top;
  // Faded strokes leave a gap that is not quite blank.
  const gap = line.traces.subarray(before.right, glyph.left).filter((count) => count < 2).length;
  if (glyph.joined) return false;
  // Typesetters put room between Chinese characters and digits, which engines read as a space.
  if (isWide(before.text) || isWide(glyph.text)) return gap > em * (glyph.spaced ? SPACE_GAP * 1.25 : WIDE_SPACE_GAP);
  if (glyph.spaced || /[\u3000-\u303f\uff00-\uffef]/.test(before.text + glyph.text)) return glyph.spaced;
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
    if (before?.text && isSpace(line, before, glyph, usualGap)) append(" ", before.right, glyph.left, 1);
    append(glyph.text, glyph.left, glyph.right, glyph.confidence);
  });
  const middle = (glyphs[0]!.left + glyphs.at(-1)!.right) / 2;
  const box = [
    word.lefts[0]!,
    tenths(pointAt(middle, top)[1]),
    word.rights.at(-1)!,
    tenths(pointAt(middle, bottom)[1]),
  ] as const;
  return { ...word, box, ...(glyphs[0]!.struck && { struck: true }), ...(unreadAt.length > 0 && { unreadAt }) };
}

export function wordsOf(line: Line, placed: Placed[]): Word[] {
  const em = line.bottom - line.top;
  const usualGap = median(placed.slice(1).map((glyph, at) => glyph.left - placed[at]!.right));
  return runsOf(
    placed,
    (glyph, before) =>
      glyph.struck === before.struck &&
      glyph.left - before.right < em * WORD_GAP &&
      !line.dividers.some((x) => x > before.x && x < glyph.x),
  )
    .filter((glyphs) => glyphs.some(({ text }) => text))
    .map((glyphs) => wordOf(line, glyphs, Math.min(usualGap, em * 0.3)));
}
