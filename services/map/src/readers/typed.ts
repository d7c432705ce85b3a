// Dates, numbers, identifiers and the like: every one that stands near anything like the label.
import { deriveValue, isChoice, isNumber, isText } from "@formwright/forms/values";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { lineAfter } from "@formwright/reading/view/entries";
import { joinedText, type Phrase, type Piece, textOf, whole } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { around, nearestLabels } from "./mentions.ts";

const [ACROSS, DOWN] = [12, 16];
/** Of the values that no label stands near. */
const MOST_UNLABELLED = 10;
const MOST_LABELLED = 20;
const TOP_LINES = 16;
const MOST_PARTS = 20;

/** A value that is printed in parts: in a row of boxes, on either side of a printed unit, or over a line's end. */
function inParts(record: RecordView, { field }: Wanted, phrase: Phrase): Piece[][] {
  const right = record.viewOf(phrase).beside(phrase, 1).slice(0, MOST_PARTS);
  const stop = right.findIndex(
    (next, at) => next.text.length > 5 || next.box[0] - (right[at - 1] ?? phrase).box[2] > 3 * next.size,
  );
  const parts = right.slice(0, stop < 0 ? undefined : stop).map(whole);
  const next = lineAfter(record, whole(phrase));
  const starts = [...phrase.text.matchAll(/(?<![\w.@-])\w/g)]
    .slice(-3)
    .map(({ index }): Piece => ({ phrase, start: index, end: phrase.text.length }));
  const rests = [
    ...(field.type === "date" ? [1, 2, 3, 4, 5].map((count) => parts.slice(0, count)) : [parts]),
    ...(next ? [[whole(next)], [{ phrase: next, start: 0, end: next.text.search(/[，。,;；)）]|$/) }]] : []),
  ].filter((rest) => rest.length > 0 && rest.every(({ start, end }) => end > start));
  const isWhole = (pieces: Piece[]): boolean => {
    const text = joinedText(pieces);
    const spoilt = [pieces.slice(1), pieces.slice(0, -1)].every(
      (some) => deriveValue(field, joinedText(some), record.context).flaw || field.type === "email",
    );
    return text.length < 48 && /\d|@/.test(text) && !deriveValue(field, text, record.context).flaw && spoilt;
  };
  return starts.flatMap((start) => rests.map((rest) => [start, ...rest]).filter(isWhole)).slice(0, 1);
}

const isTyped = ({ field }: Wanted): boolean => !isChoice(field) && (!isText(field) || field.pattern !== undefined);

export function readTyped(record: RecordView, wanted: Wanted, mentions: Phrase[]): Piece[][] {
  if (!isTyped(wanted)) return [];
  const { field } = wanted;
  const near = new Set(mentions.flatMap((mention) => around(record, mention, ACROSS, DOWN)));
  const isClean = (one: Piece): boolean =>
    one.end - one.start > 5 && !deriveValue(field, textOf(one), record.context).flaw;
  const isOpen = (phrase: Phrase): boolean =>
    !isNumber(field) &&
    /[\d@]/.test(phrase.text) &&
    (field.type === "email" || !record.valuesIn(phrase, field).some(isClean));
  const broken = new Set(
    mentions
      .slice(0, 2)
      .flatMap((mention) => around(record, mention, 1, 1))
      .filter(isOpen),
  );
  return [
    ...nearestLabels(
      record,
      wanted,
      [...near].flatMap((phrase) => record.valuesIn(phrase, field)),
      MOST_LABELLED,
    ).map((piece) => [piece]),
    ...[...broken].flatMap((phrase) => inParts(record, wanted, phrase)),
  ];
}

/** Values that are rare on a page, or that the form says may have no label. */
export function readUnlabelled(record: RecordView, wanted: Wanted): Piece[][] {
  if (!isTyped(wanted)) return [];
  const { field, meaning } = wanted;
  const valuesIn = (parts: { phrases: Phrase[] }[]): Piece[][] =>
    parts.flatMap(({ phrases }) => phrases.flatMap((phrase) => record.valuesIn(phrase, field))).map((piece) => [piece]);
  if (field.hint) return valuesIn(record.views[0]!.lines.slice(0, TOP_LINES));
  if (!isNumber(field)) return valuesIn(record.views.slice(0, 4)).slice(0, MOST_UNLABELLED);
  if (!meaning || field.type !== "money") return [];
  return valuesIn(record.views.slice(-2))
    .filter(([one]) => /[.,] ?\d\d|\p{Sc}/u.test(textOf(one!)))
    .slice(-MOST_UNLABELLED);
}
