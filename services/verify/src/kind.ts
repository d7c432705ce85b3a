// Whether a document takes money back, or no longer holds: then its total must not be paid as an invoice's is.
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import { type Concept, findWords, hasWord } from "@formwright/language/lexicon";
import type { EmbeddedRecord } from "@formwright/page/source";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { looksOf } from "@formwright/reading/view/looks";
import { type Phrase } from "@formwright/reading/view/piece";
import { ANY_AMOUNT, type RecordView } from "@formwright/reading/view/record-view";

/** A title stands among this many first lines, or in large type. */
const TITLE_LINES = 12;
const LARGE = 1.4;

export const isTotal = ({ field, meaning, wording }: Wanted): boolean =>
  field.type === "money" &&
  (meaning === "invoice.total" ||
    meaning === "invoice.amount_due" ||
    (field.required === true && wording.keys.has("amount") && wording.keys.size <= 3));

export function kindOf(record: RecordView, embedded: EmbeddedRecord[]): Flaw | undefined {
  if (embedded.some(({ kind }) => kind === "credit_note")) return flawOf("credit_note");
  const [view] = record.views;
  if (!view) return undefined;
  /** Whether a phrase is the word, with no more than a title or a number's label. */
  const says = (concept: Concept, phrase: Phrase): boolean => {
    const [word] = findWords(concept, phrase.text);
    if (!word) return false;
    const rest = `${phrase.text.slice(0, word.start)} ${phrase.text.slice(word.end)}`.replace(/\S*\d\S*/g, "").trim();
    const { words, isTitle, label } = looksOf(rest);
    const isAlone = words === 0 || (words <= 3 && (isTitle || (concept === "creditNote" && label > 0.6)));
    // Beside an amount, the word only names that amount.
    const isPriced = [phrase, ...view.beside(phrase, 1).slice(0, 1)].some((one) =>
      record.valuesIn(one, ANY_AMOUNT).some(({ start, end }) => /[.,]\d\d\b/.test(one.text.slice(start, end))),
    );
    const isLarge = phrase.size > LARGE * view.size;
    const isProminent =
      isLarge ||
      (phrase.line.index < TITLE_LINES && phrase.line.phrases.length <= 3) ||
      (words === 0 && phrase.line.phrases.length === 1 && !/\p{Ll}/u.test(phrase.text));
    return (isAlone || (isLarge && !hasWord("negation", rest) && words <= 5)) && isProminent && (isLarge || !isPriced);
  };
  const kinds = [
    ["void", "voided"],
    ["creditNote", "credit_note"],
    ["refund", "refund"],
  ] as const;
  const stamps = record.views.flatMap(({ layout }) =>
    layout.segments.filter(({ aside, text }) => aside && looksOf(text).words <= 3),
  );
  const kind = kinds.find(
    ([concept]) =>
      view.phrases.some((phrase) => says(concept, phrase)) || stamps.some(({ text }) => hasWord(concept, text)),
  );
  return kind && flawOf(kind[1]);
}
