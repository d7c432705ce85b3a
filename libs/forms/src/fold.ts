// Comparing text as a reader would: full-width forms, dashes and white space make no difference.

const FOLDABLE = /[\u00a0-\u00ff\u2000-\u2fdf\u3000\ufe50-\uffef]/g;
const DASHES = /[‐‑‒–—―−﹣]/;
/** Superscripts and circled numbers are footnote marks, not digits of the number that they follow. */
const FOOTNOTE_MARKS = /[²³¹⁰-₉①-⓿]/;

function foldCharacter(character: string): string {
  if (DASHES.test(character)) return "-";
  if (FOOTNOTE_MARKS.test(character)) return character;
  if (character === "’" || character === "‘") return "'";
  const folded = character.normalize("NFKC");
  return folded.length === 1 ? folded : character;
}

/** Folds one UTF-16 unit into one, so that offsets into the result hold for the original. */
export const foldInPlace = (text: string): string => text.replace(FOLDABLE, foldCharacter);

/** Folded, with no white space: the form in which two printings of a value are compared. */
export const squeeze = (text: string): string => foldInPlace(text.normalize("NFKC")).replace(/[\s\p{Cf}]/gu, "");

/** Letters and digits alone, in lower case: the form in which names and labels are compared. */
export const bare = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** Without case or punctuation, in which printings of a name differ. A mark between figures stays. */
export const looseText = (text: unknown): string =>
  squeeze(String(text))
    .replace(/(?<!\d)[^\p{L}\p{N}]|[^\p{L}\p{N}](?!\d)/gu, "")
    .replaceAll(",", ".")
    .toLowerCase();

/** A regular expression's source that matches any of the words, the longest first. */
export const anyOf = (words: Iterable<string>): string =>
  [...words]
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
    .join("|");

export const HAN = /\p{Script=Han}/u;
