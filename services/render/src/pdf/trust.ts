// Whether a page's text layer says what the page shows. If not, the page goes to OCR.
import { type Box, heightOf, holdsCentreOf, unionOf, widthOf } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import { areaOf } from "../vector/matrix.ts";
import { UNKNOWN } from "../vector/words.ts";
import type { Area, Marks, TextMark } from "./marks.ts";

/** Fewer characters of unknown meaning than this are marked in the text and leave the rest of it usable. */
const MOST_UNKNOWN = 2;
const LEAST_FONT_SAMPLE = 12;
const MOST_ODD_SHARE = 0.4;
/** A logo has fewer letter-sized shapes than this. */
const LEAST_OUTLINED_SHAPES = 120;
/** In pixels. */
const LETTER_SIZE = { least: 5, most: 50 };
/** Smaller pictures, as a share of the page, are logos, seals and codes. */
const LEAST_PICTURE_SHARE = 0.12;
/** A picture with fewer lines of print than this is a letterhead or a background. */
const LEAST_PRINTED_LINES = 6;
/** With fewer characters than this, the text is a stamp or a page number, and any large picture is the content. */
const FEW_CHARACTERS = 40;

export async function isTrusted(marks: Marks, glyphs: TextMark["glyphs"], words: Word[], page: Box): Promise<boolean> {
  const characters = words.reduce((sum, { text }) => sum + text.length, 0);
  const pictures = marks.areas.filter(({ image }) => image);
  if (characters === 0)
    return pictures.length === 0 && marks.shapes.length === 0 && glyphs.every(({ text }) => !text.trim());
  if (hasUnknownText(words) || hasGarbledFont(glyphs) || hasOutlinedText(marks.shapes, characters)) return false;
  return !(await picturesHoldText(pictures, words, characters, page));
}

/** One unknown glyph on its own is a bullet or an icon. */
function hasUnknownText(words: Word[]): boolean {
  const unknown = words.reduce(
    (sum, { text }) =>
      sum +
      (text
        .match(/\S\ufffd+|\ufffd+\S/g)
        ?.join("")
        .match(/\ufffd/g)?.length ?? 0),
    0,
  );
  return unknown > MOST_UNKNOWN || words.filter(({ text }) => text.includes(UNKNOWN)).length > words.length / 2;
}

/** Signs of text that was decoded by the wrong table, each matching the characters that it makes doubtful. */
const ODD_TEXT = new RegExp(
  [
    // Chinese or UTF-8 bytes read as Latin-1.
    "[\\u00a1-\\u00b6\\u00b8-\\u00ff]{4,}",
    // Glyph numbers read as ASCII.
    "[!\"#$%&'()*+;<=>?@[\\\\\\]^`{|}~]{3,}",
    // Rare ideographs, and the scripts that glyph numbers fall into.
    "[\\u0180-\\u024f\\u0700-\\u08ff\\u1200-\\u1dff\\u3400-\\u4dbf\\ua000-\\uabff]+",
    "锟斤拷",
  ].join("|"),
  "g",
);

function hasGarbledFont(glyphs: TextMark["glyphs"]): boolean {
  return [...Map.groupBy(glyphs, ({ font }) => font).values()].some((inFont) => {
    // Masks and leaders repeat one character.
    const text = inFont
      .map((glyph) => glyph.text)
      .join("")
      .replace(/(.)\1{2,}/g, "$1");
    const odd = text.match(ODD_TEXT)?.join("").length ?? 0;
    return text.length >= LEAST_FONT_SAMPLE && odd > text.length * MOST_ODD_SHARE;
  });
}

function hasOutlinedText(shapes: Box[], characters: number): boolean {
  const letters = shapes.filter(
    (box) => heightOf(box) >= LETTER_SIZE.least && Math.max(widthOf(box), heightOf(box)) <= LETTER_SIZE.most,
  );
  return letters.length >= Math.max(LEAST_OUTLINED_SHAPES, characters / 2);
}

/** A scan under a digital header, stamp or typed answers; or a scan pasted into a digital page. */
async function picturesHoldText(pictures: Area[], words: Word[], characters: number, page: Box): Promise<boolean> {
  const least = areaOf(page) * LEAST_PICTURE_SHARE;
  const total = pictures.reduce((sum, { box }) => sum + areaOf(box), 0);
  if (total < least) return false;
  if (characters < FEW_CHARACTERS) return true;
  const large = pictures.filter(({ box }) => areaOf(box) >= least);
  if (large.length === 0) {
    // Some scanners cut the page into strips.
    const all = unionOf(pictures.map(({ box }) => box));
    return total > areaOf(page) / 2 && words.filter(({ box }) => holdsCentreOf(all, box)).length < words.length / 2;
  }
  const { printedLinesIn } = await import("./images.ts");
  for (const picture of large) if ((await printedLinesIn(picture.image!)) >= LEAST_PRINTED_LINES) return true;
  return false;
}
