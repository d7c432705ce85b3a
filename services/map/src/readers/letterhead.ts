// Names and addresses that have no label: the issuer's at the top or the foot, and the addressee's over an address.
import { isText } from "@formwright/forms/values";
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import { lineAfter } from "@formwright/reading/view/entries";
import { looksOf } from "@formwright/reading/view/looks";
import { type Phrase, type Piece, pieceOf, textOf, whole } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { findWords } from "@formwright/language/lexicon";
import { extentsFrom } from "./extents.ts";

const [TOP_PHRASES, MOST_BLOCKS, MOST_COMPANIES] = [8, 4, 3];
const PAGES = 2;

/** A name or an address may follow another on its line, or a few words that introduce it. */
function startsIn(phrase: Phrase): Piece[] {
  const { text } = phrase;
  const marks = [...text.matchAll(/[:：|•·]| [-–—] |(?<=\p{L}[.,]{1,2}) |(?<=\d{4}) (?=\p{Lu})/gu)]
    .slice(0, 3)
    .map((mark) => mark.index + mark[0].length);
  return [0, ...marks, ...findWords("introduction", text).map(({ end }) => end)].map((start) => pieceOf(phrase, start));
}

export function readLetterhead(record: RecordView, wanted: Wanted, _mentions: Phrase[], plan: Plan): Piece[][] {
  if ((!wanted.party && wanted.sort !== "party") || !isText(wanted.field) || wanted.field.pattern) return [];
  const phrases = record.views
    .slice(0, PAGES)
    .flatMap((view) => view.phrases)
    .filter(({ text }) => looksOf(text).isWordy || looksOf(text).address > 0);
  const addresses = phrases.filter(({ text }) => looksOf(text).address >= 0.5).slice(0, 2 * MOST_BLOCKS);
  const over = (phrase: Phrase): Phrase[] => {
    const upper = record.viewOf(phrase).next(phrase, -1);
    return upper && lineAfter(record, whole(upper)) === phrase ? [upper] : [];
  };
  const heads = addresses.flatMap(over);
  const blocks = [...heads, ...heads.flatMap(over)];
  const companies = [2, 1].flatMap((rank) =>
    phrases
      .filter(({ text }) => looksOf(text).organisation === rank && looksOf(text).sentence < 0.6)
      .slice(0, MOST_COMPANIES),
  );
  const largest = phrases
    .filter(({ page }) => page === phrases[0]!.page)
    .toSorted((a, b) => b.size - a.size)
    .slice(0, 3);
  const names =
    wanted.party === "issuer"
      ? [...phrases.slice(0, TOP_PHRASES), ...largest, ...companies, ...blocks]
      : [...blocks, ...companies.slice(0, 3)];
  const starts =
    wanted.sort === "address"
      ? [
          ...addresses,
          ...blocks,
          ...(wanted.party === "issuer"
            ? phrases.slice(1, TOP_PHRASES).filter(({ text }) => /[\d,]/.test(text) && !looksOf(text).isContact)
            : []),
        ].flatMap((phrase) => [phrase, ...record.viewOf(phrase).beside(phrase, -1).slice(0, 1)])
      : names;
  const fits = (first: Piece): boolean =>
    looksOf(textOf(first)).label < 1 &&
    (wanted.sort === "address" || !looksOf(textOf(first)).hasPostcode || looksOf(textOf(first)).organisation > 0);
  // A name that goes on over a further line does not end in an address.
  const isName = (pieces: Piece[]): boolean =>
    wanted.sort === "address" ||
    pieces.every(
      (piece) =>
        piece.phrase.line === pieces[0]!.phrase.line ||
        (piece.phrase.line.index - pieces[0]!.phrase.line.index <= 2 && looksOf(textOf(piece)).address < 0.5),
    );
  return [...new Set(starts)]
    .flatMap(startsIn)
    .filter(fits)
    .flatMap((first) => extentsFrom(record, plan, wanted, first))
    .filter(isName);
}
