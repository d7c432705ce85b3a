// Tick boxes, and the captions that they belong to.
import type { Field } from "@formwright/contracts/form";
import { hasMarks, marksIn } from "@formwright/forms/types/ticks";
import { foldInPlace } from "@formwright/forms/fold";
import { perObject } from "../memo.ts";
import type { PageView } from "./page-view.ts";
import { hasContent, type Phrase, type Piece, pieceOf, textOf, whole } from "./piece.ts";
import type { RecordView } from "./record-view.ts";

/** In heights of type. */
const CAPTION_REACH = 6;

export interface TickBox {
  mark: Piece;
  isTicked: boolean;
  /** The text on each side, up to the next box. */
  before?: Piece;
  after?: Piece;
}

export const boxesOn = perObject((view: PageView): TickBox[] =>
  view.phrases.flatMap((phrase) => {
    const marks = marksIn(foldInPlace(phrase.text));
    return marks.map(({ start, end, isTicked }, at): TickBox => {
      const textTo = (side: -1 | 1): Piece | undefined => {
        const own = side < 0 ? pieceOf(phrase, marks[at - 1]?.end, start) : pieceOf(phrase, end, marks[at + 1]?.start);
        if (hasContent(textOf(own))) return own;
        const [other] = marks[at + side] ? [] : view.beside(phrase, side);
        if (!other || Math.max(other.box[0] - phrase.box[2], phrase.box[0] - other.box[2]) > CAPTION_REACH * other.size)
          return undefined;
        const next = marksIn(foldInPlace(other.text));
        const piece = side < 0 ? pieceOf(other, next.at(-1)?.end) : pieceOf(other, 0, next[0]?.start);
        return hasContent(textOf(piece)) ? piece : undefined;
      };
      return { mark: { phrase, start, end }, isTicked, before: textTo(-1), after: textTo(1) };
    });
  }),
);

/** Where a field's options are named in a phrase, boxes apart. */
export function optionsIn(record: RecordView, field: Field, phrase: Phrase): Piece[] {
  if (!hasMarks(foldInPlace(phrase.text))) return record.valuesIn(phrase, field);
  const text = marksIn(foldInPlace(phrase.text)).reduce(
    (rest, { start, end }) => rest.slice(0, start) + "|".repeat(end - start) + rest.slice(end),
    phrase.text,
  );
  return record.valuesIn({ ...phrase, text }, field).map(({ start, end }) => ({ phrase, start, end }));
}

/** The first box or option of the row or list that a choice is in: its label stands before that. */
export function firstOfChoices(record: RecordView, field: Field, choice: Piece): Piece | undefined {
  const view = record.viewOf(choice.phrase);
  const firstIn = (phrase: Phrase): Piece | undefined => {
    const marks = marksIn(foldInPlace(phrase.text)).map(({ start, end }) => ({ phrase, start, end }));
    const own = [...marks, ...optionsIn(record, field, phrase)].filter(
      ({ start }) => phrase !== choice.phrase || start <= choice.start,
    );
    const colon = phrase.text.slice(0, phrase === choice.phrase ? choice.start : undefined).search(/[:：][^:：]*$/);
    return own.filter(({ start }) => start > colon).sort((a, b) => a.start - b.start)[0];
  };
  let first = firstIn(choice.phrase) ?? whole(choice.phrase);
  for (let steps = 0; steps < 16 && first.start === 0; steps++) {
    const [[left], upper] = [view.beside(first.phrase, -1), view.next(first.phrase, -1)];
    const isListed = upper && first.phrase.box[1] - upper.box[3] < 1.5 * upper.size;
    const earlier = (left && firstIn(left)) ?? (isListed ? firstIn(upper) : undefined);
    if (!earlier) break;
    first = earlier;
  }
  return first.phrase === choice.phrase && first.start === choice.start ? undefined : first;
}
