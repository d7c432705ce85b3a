// The unit or currency that is stated once for a number: by its label, its column, its section or its page.
import { foldInPlace } from "@formwright/forms/fold";
import { statedPower } from "@formwright/forms/types/units";
import { isUnit, mayLackUnit, refersBack, statesUnit, unitNotesIn } from "@formwright/forms/unit-notes";
import { perObject } from "../memo.ts";
import { type Caption, headingOver } from "./captions.ts";
import { isNumberedHeading } from "./looks.ts";
import { gapDown, type PageView } from "./page-view.ts";
import { joinedText, type Phrase, type Piece, textOf } from "./piece.ts";
import type { RecordView } from "./record-view.ts";

export interface Unit {
  text: string;
  /** A scale is stated somewhere else in the record, and may or may not apply. */
  isInDoubt?: boolean;
}

interface Note {
  text: string;
  phrase: Phrase;
  refersBack: boolean;
}

const notesOn = perObject((view: PageView): Note[] =>
  unitNotesIn(view.layout).flatMap((span) => {
    const pieces = view.piecesAt(span);
    return pieces[0]
      ? { text: joinedText(pieces), phrase: pieces[0].phrase, refersBack: refersBack(view.layout, span.start) }
      : [];
  }),
);

export const isUnitNote = (view: PageView, phrase: Phrase): boolean =>
  notesOn(view).some((note) => note.phrase === phrase && note.refersBack);

const hasScale = (text: string): boolean => statedPower(foldInPlace(text)) > 0;
const statesScale = perObject((record: RecordView) =>
  record.views.some((view) => notesOn(view).some(({ text }) => hasScale(text))),
);

/** What a caption says of a unit. One that belongs to a number in it is that number's alone. */
export function unitIn(text: string): string | undefined {
  const notes = text.match(/[(（[][^()（）[\]]{1,30}[)）\]]/g) ?? [];
  return [...notes, text].find((one) => one.length <= 40 && !/[1-9]/.test(one) && statesUnit(one));
}

/** A note holds from where it stands to the next numbered section. */
function noteFor(view: PageView, { line }: Phrase): Note | undefined {
  const reaches = ({ phrase }: Note): boolean =>
    !view.lines
      .slice(Math.min(phrase.line.index, line.index) + 1, Math.max(phrase.line.index, line.index))
      .some(({ phrases }) => isNumberedHeading(phrases[0]!.text));
  const notes = notesOn(view);
  const before = notes.findLast(({ phrase, refersBack }) => phrase.line.index <= line.index && !refersBack);
  const after = notes.find(({ phrase, refersBack }) => phrase.line.index >= line.index && refersBack);
  return [before, after].find((note) => note && reaches(note));
}

/** The title of the list of figures that a phrase is in: the nearest line over it that holds none. */
function titleOver(view: PageView, { line }: Phrase): string | undefined {
  for (let at = line.index - 1; at >= Math.max(line.index - 12, 0); at--) {
    const { phrases, box } = view.lines[at]!;
    if (gapDown(box, view.lines[at + 1]!.box, view.size) > 2.5) break;
    if (phrases.length === 1 && !/[1-9]\d*\s*$|[:：]\s*\S/.test(phrases[0]!.text)) return phrases[0]!.text;
  }
  return undefined;
}

/** `captions` stand around `place`, which is the number or its column's header; `label` is the one that names it. */
export function unitFor(record: RecordView, place: Piece, captions: Caption[], label?: Caption): Unit {
  const view = record.viewOf(place.phrase);
  const nearest = (side: Caption["side"], words = 0): Caption[] =>
    captions.filter((one) => one.side === side && one.wordsBetween <= words && !one.isTaken);
  const alone = [...nearest("trail"), ...nearest("left")]
    .map(({ text }) => text.replace(/[，,。].*/, ""))
    .filter(isUnit);
  // The line over a label's own line is another field's.
  const headers = place.phrase.cell || place.start === 0 ? nearest("above", 1) : [];
  const texts = [...alone, label?.text, ...[...nearest("lead"), ...headers].map(({ text }) => text)];
  const around = [titleOver(view, place.phrase), headingOver(view, place.phrase)?.text];
  const stated = [
    ...texts.map((text) => text && unitIn(text)),
    noteFor(view, place.phrase)?.text,
    ...around.map((text) => text && unitIn(text)),
  ];
  const text = stated.find(Boolean) ?? "";
  // A header that names only the currency leaves the scale to a note.
  const scaled = /[元圆円]/.test(text) ? text : (stated.find((one) => one && hasScale(one)) ?? text);
  return { text: scaled, isInDoubt: !scaled && statesScale(record) };
}

/** Whether a bare amount could be in a unit that the record states in a way, or a place, that ties it to nothing. */
export function mayBeScaled(record: RecordView, amount: Piece, unit: Unit): boolean {
  const printed = textOf(amount);
  if (unit.text || /[\p{Script=Han}]/u.test(printed)) return false;
  return unit.isInDoubt === true || mayLackUnit(printed, record.viewOf(amount.phrase).layout);
}
