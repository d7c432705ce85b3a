// O and 0, or I, l and 1, are one shape in many fonts. Where the engine wavers, the rest of the word decides.
import { notation } from "@formwright/language/patterns";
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

/** One UTF-16 unit for each glyph. */
const unitsOf = (glyphs: Glyph[]): string => glyphs.map(({ text }) => text[0]).join("");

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

const BESIDE_POINT = new RegExp(
  String.raw`(?<=\d\.) (?=\d\d(?![\d./-]|${notation("yearMark", "monthMark")}))|(?<=\d) (?=\.\d\d)`,
  "g",
);

/** In a fixed-pitch font, the room around a decimal point is read as a space: "170. 00". */
function withDecimalsJoined(glyphs: Glyph[]): Glyph[] {
  const text = unitsOf(glyphs);
  const spaces = new Set([...text.matchAll(BESIDE_POINT)].map(({ index }) => index));
  return glyphs
    .map((glyph, at) => (spaces.has(at - 1) ? { ...glyph, joined: true } : glyph))
    .filter((_, at) => !spaces.has(at));
}

/** A mended sign is no surer than this, so that it is read again. */
const MENDED = 0.85;
const MONEY_SLIPS: [slip: RegExp, meant: string][] = [
  [/(?<![\p{L}\d/.]|[\p{L}\d]-)S(?=(?:\d{1,3}(?:[,.]\d{3})+|\d+)\.\d\d(?![\p{L}\d]|[./-]\d))/gu, "$"],
  // No country writes an amount with points both between its thousands and before its cents.
  [/(?<=[$£€¥￥] ?\d{1,3}(?:[,.]\d{3})*)\.(?=\d{3}(?:[,.]\d{3})*\.\d\d(?![\d.]))/g, ","],
];

/** The thin bar of a dollar sign and the tail of a comma are the first things that a scan loses. */
function withMoneyMended(glyphs: Glyph[]): Glyph[] {
  return MONEY_SLIPS.reduce((read, [slip, meant]) => {
    const slips = new Set(Array.from(unitsOf(read).matchAll(slip), ({ index }) => index));
    return read.map((glyph, at) =>
      slips.has(at) ? { ...glyph, text: meant, confidence: Math.min(glyph.confidence, MENDED) } : glyph,
    );
  }, glyphs);
}

export const inContext = (glyphs: Glyph[]): Glyph[] =>
  runsOf(
    withMoneyMended(withDecimalsJoined(glyphs)),
    (glyph, before) => isAlphanumeric(glyph) && isAlphanumeric(before),
  ).flatMap(settled);
