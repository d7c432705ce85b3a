// A page places Hebrew and Arabic letters as they are seen, which is the reverse of how they are stored and read.
import bidiJs from "bidi-js";

const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff]/;
// Its types describe the package's ES module, but Node loads the CommonJS one.
const bidi = (bidiJs as unknown as typeof bidiJs.default)();

export const isRightToLeft = ({ text }: { text: string }): boolean => RIGHT_TO_LEFT.test(text);

/** From left-to-right order. The bidirectional algorithm undoes itself, and leaves numbers and Latin words as they run. */
export function inLogicalOrder<Piece extends { text: string }>(pieces: Piece[]): Piece[] {
  const letters = pieces.filter(({ text }) => /\p{L}/u.test(text));
  const reversed = letters.filter(isRightToLeft).length;
  if (reversed === 0) return pieces;
  // One unit stands for each piece, so that a ligature's letters keep their order.
  const seen = pieces.map(({ text }) => text[0]).join("");
  const levels = bidi.getEmbeddingLevels(seen, reversed * 2 >= letters.length ? "rtl" : "ltr");
  const ordered = bidi.getReorderedIndices(seen, levels).map((at) => pieces[at]!);
  // Some files name a bracket by its shape and others by its meaning; the first one of a text opens.
  const isMirrored = /^[^([]*[)\]].*[([]/.test(ordered.map(({ text }) => text).join(""));
  return isMirrored
    ? ordered.map((piece) => ({ ...piece, text: bidi.getMirroredCharacter(piece.text) ?? piece.text }))
    : ordered;
}
