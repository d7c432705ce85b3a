// The type that text is set in: its face, size and weight.
import type { Word } from "@formwright/page/source";
import { round } from "./matrix.ts";
import type { Glyph } from "./words.ts";

/** Sizes that differ by a smaller share look alike. */
const SIZE_TOLERANCE = 0.08;
const LETTER = /[\p{L}\p{N}]/u;
const IDEOGRAPHIC = /[\u2e80-\u9fff\uac00-\ud7a3\uff00-\uffef]/;

export const isBoldFace = (name: string): boolean => /bold|black|heavy|demi|[-,]bd|medi$|^cmbx/i.test(name);

/** A glyph in the type that most of the letters have. Signs often come from another font. */
function usualOf(glyphs: Glyph[]): Glyph | undefined {
  const letters = glyphs.filter(({ text }) => LETTER.test(text));
  const [first] = letters;
  const isAlike = ({ face, size, bold }: Glyph): boolean =>
    face === first!.face && size === first!.size && bold === first!.bold;
  if (letters.every(isAlike)) return first;
  const types = Map.groupBy(letters, ({ face, size, bold }) => `${face} ${Math.round(size)} ${bold}`);
  return [...types.values()].reduce((a, b) => (b.length > a.length ? b : a))[0];
}

export function typeOf(glyphs: Glyph[]): Pick<Word, "font" | "size" | "bold"> {
  const { face, size, bold } = usualOf(glyphs) ?? glyphs[0]!;
  return { font: face, size: round(size), ...(bold && { bold }) };
}

export function changesType(before: Glyph[], after: Glyph[]): boolean {
  const [a, b] = [usualOf(before), usualOf(after)];
  if (!a || !b) return false;
  if (Math.abs(a.size - b.size) > SIZE_TOLERANCE * a.size || !a.bold !== !b.bold) return true;
  if (isEntered(a) !== isEntered(b)) return true;
  // Word processors set ideographs in one font, and the Latin letters and digits among them in another.
  return a.face !== b.face && IDEOGRAPHIC.test(a.text) === IDEOGRAPHIC.test(b.text);
}

/** Begins the name of a face in a form field or an annotation. */
export const ENTERED = "entered:";
export const isEntered = ({ face = "" }: Glyph): boolean => face.startsWith(ENTERED);
