// A candidate as the page view sees it for one field: its captions, the one that names it best, and its value.
import type { Field } from "@formwright/contracts/form";
import { type Derivation, deriveValue, isChoice, isNumber, isText, type ValueContext } from "@formwright/forms/values";
import { isWord } from "@formwright/language/lexicon";
import type { Wanted } from "../labels/wanted.ts";
import { type Fit, NO_FIT } from "../labels/wording.ts";
import { kept, perObject } from "../memo.ts";
import { type Caption, captionsAfter, captionsBefore, type Side } from "../view/captions.ts";
import { otherEndOf } from "../view/entries.ts";
import { joinedText, type Phrase, type Piece, pieceOf } from "../view/piece.ts";
import type { RecordView } from "../view/record-view.ts";
import { firstOfChoices } from "../view/ticks.ts";
import { type Unit, unitFor } from "../view/units.ts";

export interface Fitted extends Caption {
  fit: Fit;
  /** The fit, less for a side or a distance at which labels seldom stand. */
  strength: number;
}

export interface Spot {
  wanted: Wanted;
  pieces: Piece[];
  text: string;
  captions: Fitted[];
  /** The strongest, if any fits at all. */
  label?: Fitted;
  /** Which end of a printed period it is. */
  end?: "start" | "end" | "both";
  unit: Unit;
  context: ValueContext;
  derived: Derivation;
}

const SIDES: Record<Side, number> = { lead: 1, left: 0.98, above: 0.92, corner: 0.8, below: 0.5, trail: 0.45 };
const WEAKEST_LABEL = 0.08;

const placeWeight = ({ side, between, wordsBetween, isTaken, isPart }: Caption): number =>
  SIDES[side] *
  0.62 ** wordsBetween *
  0.93 ** Math.min(between - wordsBetween, 5) *
  (isTaken ? 0.55 : 1) *
  (isPart ? 0.85 : 1);

/** What has been worked out for the places in a phrase, by where each starts and ends. */
const knownIn = perObject((_phrase: Phrase) => ({
  captions: new Map<number, Caption[]>(),
  fitted: new Map<Wanted, Map<number, Fitted[]>>(),
}));
const placeOf = ({ start, end }: Piece): number => start * 2 ** 24 + end;

function captionsAt(record: RecordView, piece: Piece): Caption[] {
  return kept(knownIn(piece.phrase).captions, placeOf(piece), () => captionsBefore(record.viewOf(piece.phrase), piece));
}

/** A period that is printed as one is read by the end that the field's label asks for. */
export const asRead = ({ field, end }: Wanted): Field =>
  end && !field.range ? { ...field, range: { labels: [], take: end } } : field;

interface Period {
  end?: Spot["end"];
  first?: Piece;
}

/** No single date is printed longer than this, unless in words. */
const LONGEST_DATE = 11;

function periodAt(record: RecordView, { field }: Wanted, pieces: Piece[]): Period {
  if (field.type !== "date") return {};
  const first = otherEndOf(record, pieces[0]!, -1);
  if (first) return { end: "end", first };
  if (otherEndOf(record, pieces.at(-1)!, 1)) return { end: "start" };
  if (joinedText(pieces).length <= LONGEST_DATE) return {};
  const [from, to] = (["start", "end"] as const).map(
    (take) => deriveValue({ ...field, range: { labels: [], take } }, joinedText(pieces), record.context).value,
  );
  return from !== null && to !== null && from !== to ? { end: "both" } : {};
}

function fitted({ wording, period }: Wanted, caption: Caption, isInPeriod: boolean): Fitted {
  const [own, ofPeriod] = [wording.fit(caption.text), period?.fit(caption.text) ?? NO_FIT];
  const periodScore = ofPeriod.score * (isInPeriod ? 1 : 0.6);
  const fit = periodScore > own.score ? { ...ofPeriod, score: periodScore } : own;
  const { pieces, text, side, between, wordsBetween, isTaken, isPart } = caption;
  return {
    pieces,
    text,
    side,
    between,
    wordsBetween,
    isTaken,
    isPart,
    fit,
    strength: fit.score * placeWeight(caption),
  };
}

/** "From" stands between a period's label and its date, and hides neither. */
function pastOpening(captions: Caption[]): Caption[] {
  if (!captions.some((one) => one.side === "lead" && !one.between && isWord("rangeStart", one.text))) return captions;
  const isBehind = ({ side, wordsBetween }: Caption): boolean =>
    wordsBetween > 0 && (side === "lead" || side === "left");
  return captions.map((one) =>
    isBehind(one) ? { ...one, between: one.between - 1, wordsBetween: one.wordsBetween - 1 } : one,
  );
}

const strongestOf = (captions: Fitted[]): Fitted | undefined =>
  captions.reduce<Fitted | undefined>((a, b) => (a && a.strength >= b.strength ? a : b), undefined);

function labelsAround(record: RecordView, wanted: Wanted, pieces: Piece[], period: Period): Fitted[] {
  const { field } = wanted;
  // All extents of a text have the captions of its start.
  const own = isText(field) ? pieceOf(pieces[0]!.phrase, pieces[0]!.start) : pieces[0]!;
  const before = kept(
    kept(knownIn(own.phrase).fitted, wanted, () => new Map()),
    placeOf(own),
    () => {
      const start = isChoice(field) ? firstOfChoices(record, field, own) : period.first;
      const around = [...(start ? captionsAt(record, start) : []), ...captionsAt(record, own)];
      return (period.end ? pastOpening(around) : around).map((caption) =>
        fitted(wanted, caption, period.end !== undefined),
      );
    },
  );
  const last = pieces.at(-1)!;
  return [
    ...before,
    ...captionsAfter(record.viewOf(last.phrase), last).map((caption) =>
      fitted(wanted, caption, period.end !== undefined),
    ),
  ];
}

/** How strongly anything around a place names a field. */
export const strengthAt = (record: RecordView, wanted: Wanted, piece: Piece): number =>
  strongestOf(labelsAround(record, wanted, [piece], periodAt(record, wanted, [piece])))?.strength ?? 0;

export function spotOf(record: RecordView, wanted: Wanted, pieces: Piece[]): Spot {
  const period = periodAt(record, wanted, pieces);
  const captions = labelsAround(record, wanted, pieces, period);
  const strongest = strongestOf(captions);
  const label = strongest && strongest.strength >= WEAKEST_LABEL ? strongest : undefined;
  const unit = isNumber(wanted.field) ? unitFor(record, pieces[0]!, captions, label) : { text: "" };
  const [text, context] = [joinedText(pieces), unit.text ? { ...record.context, unit: unit.text } : record.context];
  return {
    wanted,
    pieces,
    text,
    captions,
    label,
    end: period.end,
    unit,
    context,
    derived: deriveValue(asRead(wanted), text, context),
  };
}

/** The nearest caption on one side, in the way of reading it that fits best. */
export const nearestOn = ({ captions }: Spot, side: Side): Fitted | undefined =>
  strongestOf(captions.filter((caption) => caption.side === side && caption.wordsBetween === 0));

export type Features = Record<string, number | boolean | undefined>;

export const picked = (names: string[], features: Features): Features =>
  Object.fromEntries(names.map((name) => [name, features[name]]));
