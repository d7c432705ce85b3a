// Signs that a text layer's characters are not the ones that its glyphs show.
import type { Word } from "@formwright/page/source";
import { type Glyph, UNKNOWN } from "./words.ts";

/** Up to this many characters of unknown meaning are marked in the text and leave the rest of it usable. */
const MOST_UNKNOWN = 2;
/** In characters of one font. */
const LEAST_SAMPLE = 12;
const MOST_ODD_SHARE = 0.4;
/** In different words of one font. */
const LEAST_WORD_SAMPLE = 12;
const MOST_UNSPEAKABLE_SHARE = 0.5;

const ODD_TEXT = new RegExp(
  [
    // Chinese or UTF-8 bytes read as Latin-1.
    "[\\u00a1-\\u00b6\\u00b8-\\u00ff]{4,}",
    // Glyph numbers read as ASCII.
    "[!\"#$%&'()*+;<=>?@[\\\\\\]^`{|}~]{4,}",
    // Rare ideographs, and the scripts that glyph numbers fall into.
    "[\\u0180-\\u024f\\u0700-\\u08ff\\u1200-\\u1dff\\u3400-\\u4dbf\\ua000-\\uabff]+",
    "锟斤拷",
  ].join("|"),
  "g",
);

export function isGarbled(glyphs: Glyph[], words: Word[]): boolean {
  const byFont = [...Map.groupBy(glyphs, ({ font }) => font).values()];
  const texts = byFont.map((inFont) => inFont.map(({ text }) => text).join(""));
  if (hasDisguisedIdeograph(glyphs) || byFont.some(hasDisguisedLetter)) return true;
  return hasUnknownText(words) || texts.some(isOdd) || hasRareIdeographs(texts.join("")) || isUnspeakable(words);
}

/** Leaves out the signs that Chinese fonts really draw a full em wide, such as × and ·. */
const NARROW_LATIN = /^[¡«¬¶»¿À-ÖØ-öø-\u024f]$/;
const IDEOGRAPH = /[\u4e00-\u9fff]/;
const EM_TOLERANCE = 0.02;

/** Some programs that rewrite a PDF keep only one byte of a few ideographs' codes, so that 司 becomes ø. */
const hasDisguisedIdeograph = (glyphs: Glyph[]): boolean =>
  glyphs.some(
    ({ text, advance, size }, at) =>
      Math.abs(advance / size - 1) < EM_TOLERANCE &&
      NARROW_LATIN.test(text) &&
      [glyphs[at - 1], glyphs[at + 1]].some((neighbour) => IDEOGRAPH.test(neighbour?.text ?? "")),
  );

/** As a share of the font's size. */
const NARROWEST_IDEOGRAPH = 0.85;

/** Some Chinese typesetting programs give Latin letters the codes of rare ideographs, so that HT becomes 犎犜. */
function hasDisguisedLetter(inFont: Glyph[]): boolean {
  const narrow = inFont.filter(
    ({ text, advance, size }) => advance < NARROWEST_IDEOGRAPH * size && IDEOGRAPH.test(text),
  );
  // Condensed type has narrow everyday ideographs too.
  return narrow.filter(({ text }) => !isEveryday(text)).length > narrow.length / 2;
}

/** One unknown glyph on its own is a bullet or an icon. */
function hasUnknownText(words: Word[]): boolean {
  const tokens = words.flatMap(({ text }) => (text.includes(UNKNOWN) ? text.split(" ") : []));
  const unknown =
    tokens
      .filter((token) => token.length > 1)
      .join("")
      .split(UNKNOWN).length - 1;
  return unknown > MOST_UNKNOWN || tokens.filter((token) => token === UNKNOWN).length > words.length / 2;
}

function isOdd(inFont: string): boolean {
  // Masks and leaders repeat one character.
  const text = inFont.replace(/(.)\1{2,}/g, "$1");
  // The cipher block of an older Chinese invoice is digits and these five signs.
  if (text.length < LEAST_SAMPLE || /^[\d\s<>*+/-]+$/.test(text)) return false;
  return (text.match(ODD_TEXT)?.join("").length ?? 0) > text.length * MOST_ODD_SHARE;
}

/** The everyday characters of simplified and traditional Chinese: the first levels of GB 2312 and Big5. */
let everyday: Set<string> | undefined;

function decodeRange(encoding: string, firstLead: number, lastLead: number, firstTrail: number): string {
  const bytes: number[] = [];
  for (let lead = firstLead; lead <= lastLead; lead++) {
    for (let trail = firstTrail; trail <= 0xfe; trail++) if (trail < 0x7f || trail > 0xa0) bytes.push(lead, trail);
  }
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
}

const isEveryday = (ideograph: string): boolean =>
  (everyday ??= new Set(decodeRange("gbk", 0xb0, 0xd7, 0xa1) + decodeRange("big5", 0xa4, 0xc6, 0x40))).has(ideograph);

/** Of the 21,000 ideographs about a third are everyday ones, and real text is nearly all made of those. */
function hasRareIdeographs(text: string): boolean {
  const ideographs = text.match(/[\u4e00-\u9fff]/g) ?? [];
  if (ideographs.length < LEAST_SAMPLE * 2) return false;
  return ideographs.filter((ideograph) => !isEveryday(ideograph)).length > ideographs.length * MOST_ODD_SHARE;
}

/** A shifted or shuffled alphabet gives words with long runs of consonants, or signs among their letters. */
function isUnspeakable(words: Word[]): boolean {
  const tokens = [...new Set(words.flatMap(({ text }) => text.match(/[A-Za-z[\\\]^`{|}]{5,}/g) ?? []))];
  // Formats such as YYMMDD are unspeakable too.
  const odd = tokens
    .filter((token) => !/(.)\1(.)\2/.test(token))
    .filter((token) => /[^aeiouy]{5}|[^a-z]./i.test(token) || !/[aeiouy]/i.test(token));
  return tokens.length >= LEAST_WORD_SAMPLE && odd.length > tokens.length * MOST_UNSPEAKABLE_SHARE;
}
