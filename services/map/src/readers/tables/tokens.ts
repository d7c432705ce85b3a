// The smallest things that a table's columns part: words, and whole dates and amounts.
import type { Box } from "@formwright/page/geometry";
import { boxOf, type Phrase, type Piece, pieceOf, textOf, type TextLine } from "@formwright/reading/view/piece";
import { ANY_AMOUNT, ANY_DATE, type RecordView } from "@formwright/reading/view/record-view";

export interface Token extends Piece {
  box: Box;
  kind: "date" | "figure" | "word" | "other";
}

function tokensOf(record: RecordView, phrase: Phrase): Token[] {
  const { text } = phrase;
  const standsFree = ({ start, end }: Piece): boolean =>
    !/[\p{L}\d]/u.test(text[start - 1] ?? "") && !/[\p{L}\d]/u.test(text[end] ?? "");
  const dates = record.valuesIn(phrase, ANY_DATE).filter(standsFree);
  // A space inside a figure may as well part two columns.
  const amounts = record.valuesIn(phrase, ANY_AMOUNT).filter((one) => standsFree(one) && /\d/.test(textOf(one)));
  const tokens: Token[] = [];
  for (const word of text.matchAll(/\S+/g)) {
    const [start, end, last] = [word.index, word.index + word[0].length, tokens.at(-1)];
    const holds = (value: Piece): boolean => value.start < end && value.end > start;
    const value = dates.find(holds) ?? amounts.find(holds);
    if (
      last &&
      value &&
      value.start < last.end &&
      (last.kind === "date" || !/\d$/.test(textOf(last)) || !/^\d/.test(word[0]) || /^\d{3},\d\d/.test(word[0]))
    )
      last.end = end;
    else {
      const kind = dates.some(holds)
        ? "date"
        : value || /^[-+(]?[\d.,]+\)?%?$/.test(word[0])
          ? "figure"
          : /^\D*\p{L}{2}\D*$|\p{L}{4}|\p{Script=Han}/u.test(word[0])
            ? "word"
            : "other";
      tokens.push({ phrase, start, end, kind, box: phrase.box });
    }
  }
  return tokens.map((token) => ({ ...token, box: boxOf(token) }));
}

export const tokensOn = (record: RecordView, line: TextLine): Token[] =>
  line.phrases.flatMap((phrase) => (phrase.isStruck ? [] : tokensOf(record, phrase)));

export const isValue = ({ kind }: Token): boolean => kind === "date" || kind === "figure";

/** Neighbouring tokens of one phrase, joined again. */
export function piecesOf(tokens: Token[]): Piece[] {
  const pieces: Piece[] = [];
  for (const { phrase, start, end } of tokens) {
    const last = pieces.at(-1);
    if (last?.phrase === phrase) last.end = end;
    else pieces.push(pieceOf(phrase, start, end));
  }
  return pieces.filter(({ start, end }) => end > start);
}
