// Makes a `TextPage` of what a page draws, if its text says what the page shows. If not, the page needs OCR.
import { type Box, heightOf, holdsCentreOf, unionOf, widthOf } from "@formwright/page/geometry";
import type { TextPage, Word } from "@formwright/page/source";
import { isGarbled } from "./garbled.ts";
import { areaOf, roundBox } from "./matrix.ts";
import { joinRules } from "./rules.ts";
import { type Crossings, withStrikes } from "./struck.ts";
import { withTickBoxes } from "./tick-boxes.ts";
import { type Glyph, quarterOf, wordsOf } from "./words.ts";

/** What can be seen on a page, in its pixels. */
export interface Content {
  box: Box;
  glyphs: Glyph[];
  strokes: Box[];
  fills: Box[];
  /** Dark marks other than straight lines, such as ticks. */
  inks: Box[];
  /** Lines that may cross text out, and places that the file says are crossed out. */
  crossings: Omit<Crossings, "rules">;
  /** Of outlines that are not rectangles, as letters are. */
  shapes: Box[];
  /** Pictures of one file that have the same `id` are the same. */
  pictures: { box: Box; id?: string; printedLines: () => Promise<number> }[];
}

/** A logo has fewer letter-sized shapes than this. */
const LEAST_OUTLINED_SHAPES = 120;
/** In pixels. */
const LETTER_SIZE = { least: 5, most: 50 };
/** Smaller pictures, as a share of the page, are logos, seals and codes. */
const LEAST_PICTURE_SHARE = 0.12;
/** A picture with fewer lines of print than this is a letterhead or a background. */
const LEAST_PRINTED_LINES = { underLittleText: 2, otherwise: 6 };
const MOST_STRIPS_INSPECTED = 64;
/** In characters: about what a header, a footer and a stamp add to a scan. */
const LITTLE_TEXT = 200;
/** With fewer characters than this, the text is a stamp or a page number, and whatever else is there is the content. */
const FEW_CHARACTERS = 40;

export async function textPageOf(page: number, content: Content): Promise<TextPage | null> {
  const { boxes, ...unboxed } = withTickBoxes(content);
  const { glyphs, rules } = withStrikes(unboxed.glyphs, { ...content.crossings, rules: joinRules(unboxed.strokes) });
  const words = [...wordsOf(glyphs), ...boxes];
  if (!(await isTrusted(content, words))) return null;
  const [width, height] = [Math.round(content.box[2]), Math.round(content.box[3])];
  return {
    kind: "text",
    page,
    width,
    height,
    words,
    rules,
    fills: content.fills.map(roundBox),
  };
}

async function isTrusted(content: Content, words: Word[]): Promise<boolean> {
  const { glyphs, shapes, pictures } = content;
  const characters = words.reduce((sum, { text, size, aside }) => sum + (size && !aside ? text.length : 0), 0);
  if (characters === 0) return pictures.length + shapes.length === 0 && !glyphs.some(isSlanted);
  if (isGarbled(glyphs, words) || isMostlySlanted(glyphs) || hasOutlinedText(shapes, characters)) return false;
  return !(await picturesHoldText(content, words, characters));
}

const isSlanted = (glyph: Glyph): boolean => quarterOf(glyph) === null;

/** A watermark slants too, but repeats a few characters. */
function isMostlySlanted(glyphs: Glyph[]): boolean {
  const slanted = glyphs.filter(isSlanted);
  return slanted.length > glyphs.length / 2 && new Set(slanted.map(({ text }) => text)).size > FEW_CHARACTERS;
}

function hasOutlinedText(shapes: Box[], characters: number): boolean {
  const letters = shapes.filter(
    (box) => heightOf(box) >= LETTER_SIZE.least && Math.max(widthOf(box), heightOf(box)) <= LETTER_SIZE.most,
  );
  const least = characters < FEW_CHARACTERS ? FEW_CHARACTERS : LEAST_OUTLINED_SHAPES;
  return letters.length >= Math.max(least, characters / 2);
}

/** A scan under a digital header, stamp or typed answers; or a scan pasted into a digital page. */
async function picturesHoldText({ pictures, box: page }: Content, words: Word[], characters: number): Promise<boolean> {
  const least = areaOf(page) * LEAST_PICTURE_SHARE;
  const total = pictures.reduce((sum, { box }) => sum + areaOf(box), 0);
  if (total < least) return false;
  if (characters < FEW_CHARACTERS) return true;
  const large = pictures.filter(({ box }) => areaOf(box) >= least);
  // Some scanners cut the page into strips.
  const isInStrips = large.length === 0 && total > areaOf(page) / 2;
  if (isInStrips) {
    const all = unionOf(pictures.map(({ box }) => box));
    const wordsOnThem = words.filter(({ box }) => holdsCentreOf(all, box)).length;
    if (characters < LITTLE_TEXT || wordsOnThem < words.length / 2) return true;
  }
  let missing = LEAST_PRINTED_LINES[characters < LITTLE_TEXT ? "underLittleText" : "otherwise"];
  for (const picture of isInStrips ? pictures.slice(0, MOST_STRIPS_INSPECTED) : large) {
    if ((missing -= await picture.printedLines()) <= 0) return true;
  }
  return false;
}
