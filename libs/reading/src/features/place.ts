// All that the judge knows of a candidate's place. It is the same for any span, whoever proposed it.
import { foldInPlace } from "@formwright/forms/fold";
import { hasMarks } from "@formwright/forms/types/ticks";
import { isChoice, isNumber, isText } from "@formwright/forms/values";
import { centreX } from "@formwright/page/geometry";
import type { Plan, Wanted } from "../labels/wanted.ts";
import { perObject } from "../memo.ts";
import { looksOf } from "../view/looks.ts";
import type { PageView } from "../view/page-view.ts";
import { boxOf, hasContent, overlaps, type Phrase, styleAt, textAfter, textBefore, textOf } from "../view/piece.ts";
import { ANY_DATE, type RecordView } from "../view/record-view.ts";
import { boxesOn, optionsIn, type TickBox } from "../view/ticks.ts";
import { amountFeatures } from "./amounts.ts";
import { labelFeatures } from "./labels.ts";
import { type Features, type Fitted, nearestOn, type Spot } from "./spot.ts";
import { textFeatures } from "./texts.ts";

export function fieldFeatures({ field, sort, party, meaning, end }: Wanted): Features {
  return {
    wantsText: isText(field),
    wantsMoney: field.type === "money",
    wantsCount: isNumber(field) && field.type !== "money",
    wantsDate: field.type === "date",
    wantsChoice: isChoice(field),
    wantsReference: sort === "reference",
    wantsParty: sort === "party",
    wantsAddress: sort === "address",
    wantsProse: sort === "prose",
    wantsIssuer: party === "issuer",
    wantsAddressee: party === "addressee",
    wantsTotal: meaning === "invoice.total" || meaning === "invoice.amount_due",
    wantsNet: meaning === "invoice.net",
    wantsTax: meaning === "invoice.tax",
    wantsOwnDate: meaning === "invoice.date",
    wantsEnd: end !== undefined,
    hasPattern: field.pattern !== undefined,
  };
}

const largestTypeOf = perObject((record: RecordView) =>
  record.views[0]!.phrases.reduce(
    (most, { size, text }) => (looksOf(text).isWordy && !looksOf(text).isTitle ? Math.max(most, size) : most),
    1,
  ),
);

/** For each of a page's first lines: how many names, addresses and companies stand above it. */
const countsBefore = perObject(({ lines }: PageView) => {
  let counts = { names: 0, addresses: 0, organisations: 0 };
  return lines.slice(0, 30).map(({ phrases }) => {
    const [before, all] = [counts, phrases.map(({ text }) => looksOf(text))];
    counts = {
      names: before.names + all.filter(({ isWordy, isTitle, label }) => isWordy && !isTitle && label < 0.6).length,
      addresses: before.addresses + all.filter(({ hasPostcode }) => hasPostcode).length,
      organisations: before.organisations + all.filter(({ organisation }) => organisation === 2).length,
    };
    return before;
  });
});

function pageFeatures(record: RecordView, { pieces, derived }: Spot): Features {
  const [first, last] = [pieces[0]!, pieces.at(-1)!];
  const { phrase } = first;
  const view = record.viewOf(phrase);
  const [before, after] = [textBefore(first), textAfter(last)];
  const earlier = countsBefore(view)[phrase.line.index] ?? countsBefore(view).at(-1)!;
  return {
    page: record.views.indexOf(view),
    down: (phrase.box[1] - view.box[1]) / Math.max(view.box[3] - view.box[1], 1),
    across: (centreX(boxOf(first)) - view.box[0]) / Math.max(view.box[2] - view.box[0], 1),
    line: phrase.line.index,
    namesBefore: earlier.names,
    addressesBefore: earlier.addresses,
    organisationsBefore: earlier.organisations,
    size: phrase.size / view.size,
    sizeOfLargest: phrase.size / largestTypeOf(record),
    bold: styleAt(first).isBold,
    captionFont: record.captionShareOf(styleAt(first).font),
    inCell: phrase.cell !== undefined,
    phrasesInLine: phrase.line.phrases.length,
    furniture: record.isFurniture(phrase),
    confidence: phrase.confidence,
    wordsBefore: hasContent(before) ? looksOf(before).words : 0,
    wordsAfter: hasContent(after) ? looksOf(after).words : 0,
    touchesBefore: /[^\s:：]$/.test(before),
    trailIsLabel:
      /^[\s,，;；。]+[^\s\d:：,，]{1,12}[:：]/.test(after) && looksOf(after.split(/[:：]/)[0]!).label >= 0.9,
    touchesAfter: /^\S/.test(after),
    inSentence: looksOf(phrase.text).sentence,
    flawed: derived.flaw !== undefined,
    failsCheck: derived.flaw?.reason === "check_failed",
    proven: derived.proven,
    knownLanguage: record.isLanguageKnown,
  };
}

const datesOf = perObject((record: RecordView) =>
  [
    ...new Set(
      record.views
        .slice(0, 3)
        .flatMap(({ phrases }) => phrases.flatMap((phrase) => record.valuesIn(phrase, ANY_DATE).map(textOf))),
    ),
  ].filter((text) => text.length >= 6),
);

function dateFeatures(record: RecordView, { wanted, end, text, pieces }: Spot): Features {
  return {
    inPeriod: end !== undefined,
    rightEnd: !end || !wanted.end ? 0 : end === "both" || end === wanted.end ? 1 : -1,
    datesInRecord: datesOf(record).length,
    dateOrder: datesOf(record).indexOf(text),
    beforeTime: /^[\s,T]*\d\d?:\d\d/.test(textAfter(pieces.at(-1)!)),
    length: text.length,
  };
}

function choiceFeatures(record: RecordView, { wanted: { field, wording }, pieces, text }: Spot): Features {
  const { phrase } = pieces[0]!;
  const view = record.viewOf(phrase);
  const isNear = ({ line }: { line: { index: number } }): boolean => Math.abs(line.index - phrase.line.index) <= 2;
  const boxes = boxesOn(view).filter(({ mark }) => isNear(mark.phrase));
  const own = boxes.find(({ mark }) => pieces.some((piece) => overlaps(piece, mark)));
  const options = view.lines
    .filter((line) => isNear({ line }))
    .flatMap(({ phrases }) => phrases.flatMap((one) => optionsIn(record, field, one)));
  const side =
    own?.after && pieces.some((piece) => overlaps(piece, own.after!) && piece.end > own.after!.start)
      ? "after"
      : "before";
  const names = (box: TickBox, at: "before" | "after"): boolean =>
    box[at] !== undefined && options.some((option) => overlaps(option, box[at]!));
  const gapTo = (at: "before" | "after"): number =>
    own?.[at] ? Math.abs(boxOf(own[at])[at === "after" ? 0 : 2] - centreX(boxOf(own.mark))) / phrase.size : 9;
  return {
    hasBox: hasMarks(foldInPlace(text)),
    ticked: own?.isTicked,
    boxesNear: boxes.length,
    optionsNear: options.length,
    sideOfOthers:
      boxes.filter((box) => names(box, side)).length -
      boxes.filter((box) => names(box, side === "after" ? "before" : "after")).length,
    boxLeads: own && side === "after",
    boxNearer: own && gapTo(side === "after" ? "before" : "after") - gapTo(side),
    boxCaptionFit:
      own && pieces.length === 1 && !hasContent(text)
        ? Math.max(...[own.after, own.before].map((one) => (one ? wording.fit(textOf(one)).recall : 0)))
        : -1,
    length: text.length,
  };
}

function ofValue(record: RecordView, plan: Plan, spot: Spot): Features[] {
  const { field } = spot.wanted;
  if (isText(field)) return textFeatures(record, plan, spot);
  if (isNumber(field)) return amountFeatures(record, spot);
  return field.type === "date" ? [dateFeatures(record, spot)] : isChoice(field) ? [choiceFeatures(record, spot)] : [];
}

/** Labels this close in strength have an equal claim. */
const EQUAL = 0.04;

/** The features of all of one field's candidates, in parts. They also say how each stands among the others. */
export function placeFeatures(record: RecordView, plan: Plan, spots: Spot[]): Features[][] {
  if (spots.length === 0) return [];
  const strengthOf = ({ label }: Spot): number => label?.strength ?? 0;
  const strongest = Math.max(...spots.map(strengthOf));
  const ofField = fieldFeatures(spots[0]!.wanted);
  const isBefore = (a: Phrase, b: Phrase): boolean =>
    (a.page - b.page || a.line.index - b.line.index || a.box[0] - b.box[0]) < 0;
  // The extents of one text share their start, and so their label.
  const byStart = perObject((_start: Fitted | Phrase): { parts?: Features[] } => ({}));
  return spots.map((spot) => {
    const [first, strength, { value }] = [spot.pieces[0]!, strengthOf(spot), spot.derived];
    const [before, after, agreeing] = [new Set<Phrase>(), new Set<Phrase>(), new Set<Phrase>()];
    let rival = 0;
    for (const other of spots) {
      const { phrase } = other.pieces[0]!;
      if (overlaps(other.pieces[0]!, first)) continue;
      if (other.derived.value === value) agreeing.add(phrase);
      else {
        rival = Math.max(rival, strengthOf(other));
        if (strengthOf(other) > strength - EQUAL) (isBefore(phrase, first.phrase) ? before : after).add(phrase);
      }
    }
    const shared = byStart(
      spot.label ?? spot.captions.find(({ side }) => side !== "trail" && side !== "below") ?? first.phrase,
    );
    const trail = nearestOn(spot, "trail")?.fit;
    const standing = {
      strongest,
      lead: strength - rival,
      equalsBefore: before.size,
      equalsAfter: after.size,
      agreeing: agreeing.size,
      trailDescribed: trail?.described ?? -1,
      trailContrary: trail?.contrary,
    };
    return [
      ofField,
      standing,
      pageFeatures(record, spot),
      ...(shared.parts ??= labelFeatures(record, plan, spot)),
      ...ofValue(record, plan, spot),
    ];
  });
}
