// O and 0, or I, l and 1, are one shape in many fonts. Where the engine wavers, the rest of the word decides.
import { runsOf } from "@formwright/page/geometry";
import type { Glyph } from "./engine.ts";

/** A reading that is surer than this stands. A changed character keeps its confidence, and so its need for a witness. */
const WAVERING = 0.9;
const MIN_CONTEXT = 2;
/** A long word of letters outweighs a surer reading. */
const LONG_WORD = /^[A-Za-z]{6,}$/;
const WAVERING_IN_LONG_WORD = 0.985;
const AMBIGUOUS = /[O0Il1]/;

const isAlphanumeric = ({ text }: Glyph): boolean => /[A-Za-z\d]/.test(text);

function settled(word: Glyph[]): Glyph[] {
  const context = word
    .filter(({ text, confidence }) => confidence >= WAVERING_IN_LONG_WORD || !AMBIGUOUS.test(text))
    .map(({ text }) => text)
    .join("");
  if (context.length < MIN_CONTEXT) return word;
  const spellings: [context: RegExp, swaps: Record<string, string>][] = [
    [/^[A-Z]+$/, { 0: "O", ...(context.length > MIN_CONTEXT && { l: "I" }) }],
    [/^[A-Z]?[a-z]+$/, { 0: "o", 1: "l" }],
    [/^\d+$/, { O: "0", l: "1" }],
  ];
  const swaps = spellings.find(([pattern]) => pattern.test(context))?.[1] ?? {};
  const bar = LONG_WORD.test(context) ? WAVERING_IN_LONG_WORD : WAVERING;
  // At a word's end, a digit after letters is usual: RM0, No1.
  return word.map((glyph, at) => {
    const stays =
      glyph.confidence >= bar ||
      word.slice(at).every(({ text }) => /\d/.test(text)) ||
      (at === 0 && /^\d+$/.test(context));
    return stays ? glyph : { ...glyph, text: swaps[glyph.text] ?? glyph.text };
  });
}

/** In a fixed-pitch font, the room around a decimal point is read as a space: "170. 00". */
function withDecimalsJoined(glyphs: Glyph[]): Glyph[] {
  const text = glyphs.map((glyph) => glyph.text[0]).join("");
  const spaces = new Set(
    [...text.matchAll(/(?<=\d\.) (?=\d\d(?![\d./年月-]))|(?<=\d) (?=\.\d\d)/g)].map(({ index }) => index),
  );
  return glyphs
    .map((glyph, at) => (spaces.has(at - 1) ? { ...glyph, joined: true } : glyph))
    .filter((_, at) => !spaces.has(at));
}

export const inContext = (glyphs: Glyph[]): Glyph[] =>
  runsOf(withDecimalsJoined(glyphs), (glyph, before) => isAlphanumeric(glyph) && isAlphanumeric(before)).flatMap(
    settled,
  );
