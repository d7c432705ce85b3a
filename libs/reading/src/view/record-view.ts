// The pages, or parts of pages, that make up one record, and what they show together.
import type { Field } from "@formwright/contracts/form";
import { conventionsOf, deriveValue, findValues, isNumber, type ValueContext } from "@formwright/forms/values";
import { hasWord, languageOf } from "@formwright/language/lexicon";
import { centreY, median } from "@formwright/page/geometry";
import type { Span } from "@formwright/page/layout";
import { perObject } from "../memo.ts";
import { looksOf } from "./looks.ts";
import type { PageView } from "./page-view.ts";
import { ENDS_IN_COLON, type Phrase, type Piece, textOf } from "./piece.ts";

export const ANY_AMOUNT: Field = { key: "amount", label: "", type: "money", signed: true };
export const ANY_DATE: Field = { key: "date", label: "", type: "date" };

/** The share of a page's height, at its top and at its foot, in which furniture stands. */
const MARGIN = 0.13;
/** Conventions are taken from this many characters, and dates from this many pages. */
const [SAMPLE_LENGTH, SAMPLE_PAGES] = [60_000, 3];
const BARE_PAGE_NUMBER = /^[\s–—-]*\d{1,4}(?: ?\/ ?\d{1,4})?[\s–—-]*$/;

const shapeOf = (phrase: Phrase): string => phrase.text.replace(/\d+/g, "0");

export class RecordView {
  readonly views: PageView[];
  readonly context: ValueContext;
  readonly isLanguageKnown: boolean;
  readonly #byPage: Map<number, PageView>;
  readonly #found = new Map<string, WeakMap<Phrase, Piece[]>>();

  constructor(views: PageView[], locale?: string) {
    this.views = views.filter(({ phrases }) => phrases.length > 0);
    this.#byPage = new Map(views.map((view) => [view.page, view]));
    const text = this.views
      .flatMap(({ lines }) => lines.map(({ phrases }) => phrases.map((phrase) => phrase.text).join("\t")))
      .join("\n")
      .slice(0, SAMPLE_LENGTH);
    this.isLanguageKnown = languageOf(text) !== null;
    const context = { locale, ...conventionsOf(text) };
    const dates = this.views
      .slice(0, SAMPLE_PAGES)
      .flatMap(({ phrases }) =>
        phrases.flatMap(({ text }) =>
          findValues(ANY_DATE, text, context).map(({ start, end }) => text.slice(start, end)),
        ),
      )
      .map((printed) => Date.parse(String(deriveValue(ANY_DATE, printed, context).value)))
      .filter((time) => !Number.isNaN(time));
    this.context =
      dates.length > 0 ? { ...context, near: new Date(median(dates)).toISOString().slice(0, 10) } : context;
  }

  get phrases(): Phrase[] {
    return phrasesOf(this);
  }

  viewOf({ page }: { page: number }): PageView {
    return this.#byPage.get(page)!;
  }

  piecesAt(spans: Span[]): Piece[] {
    const pieces: Piece[] = [];
    for (const piece of spans.flatMap((span) => this.#byPage.get(span.page)?.piecesAt(span) ?? [])) {
      const last = pieces.at(-1);
      if (last?.phrase === piece.phrase && !last.phrase.text.slice(last.end, piece.start).trim()) last.end = piece.end;
      else pieces.push(piece);
    }
    return pieces;
  }

  /** The whole values of a field's type in a phrase. */
  valuesIn(phrase: Phrase, field: Field): Piece[] {
    const kind =
      field.options || field.pattern ? JSON.stringify([field.options, field.pattern, field.type]) : field.type;
    if ((isNumber(field) || field.type === "date") && !/[\d\p{Script=Han}]/u.test(phrase.text)) return [];
    if (!this.#found.has(kind)) this.#found.set(kind, new WeakMap());
    const found = this.#found.get(kind)!;
    if (!found.has(phrase))
      found.set(
        phrase,
        findValues(field, phrase.text, this.context).map((stretch) => ({ phrase, ...stretch })),
      );
    return found.get(phrase)!;
  }

  /** In hundredths. */
  readonly sizeOf = perObject((amount: Piece): number =>
    Math.round(Number(deriveValue(ANY_AMOUNT, textOf(amount), this.context).value ?? Number.NaN) * 100),
  );

  /** A page number, or a running head or foot. */
  isFurniture(phrase: Phrase): boolean {
    const { height, source } = this.viewOf(phrase).layout;
    const place = centreY(phrase.box) / height;
    if (source === "flow" || (place > MARGIN && place < 1 - MARGIN)) return false;
    const { words, isWordy } = looksOf(phrase.text);
    if (BARE_PAGE_NUMBER.test(phrase.text)) return phrase.line.phrases.length === 1;
    if (words < 8 && /\d/.test(phrase.text) && hasWord("pageNumber", phrase.text)) return true;
    const isAgain = (other: Phrase): boolean =>
      other.page !== phrase.page && Math.abs(other.box[1] - phrase.box[1]) < phrase.size;
    return isWordy && (shapesOf(this).get(shapeOf(phrase)) ?? []).some(isAgain);
  }

  /** On a filled-in form, captions and entries differ in type: the share of a font's phrases that read like captions. */
  captionShareOf(font: string): number {
    return captionSharesOf(this).get(font) ?? 0;
  }
}

const phrasesOf = perObject((record: RecordView) => record.views.flatMap(({ phrases }) => phrases));
const shapesOf = perObject((record: RecordView) => Map.groupBy(record.phrases, shapeOf));

const captionSharesOf = perObject((record: RecordView) => {
  const runs = record.views
    .slice(0, SAMPLE_PAGES)
    .flatMap(({ phrases }) =>
      phrases.flatMap(({ styles, text }) =>
        styles.map(({ font, start }, at) => ({ font, text: text.slice(start, styles[at + 1]?.start) })),
      ),
    );
  const isCaption = ({ text }: { text: string }): boolean => ENDS_IN_COLON.test(text) || looksOf(text).label > 0.6;
  return new Map(
    [...Map.groupBy(runs, ({ font }) => font)].map(([font, own]) => [
      font,
      own.filter(isCaption).length / (own.length + 1),
    ]),
  );
});
