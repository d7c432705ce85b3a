// Whether a text is a whole entry and no more, and whether it looks like what the field holds.
import { bare } from "@formwright/forms/fold";
import { findValues } from "@formwright/forms/values";
import { findWords, hasWord } from "@formwright/language/lexicon";
import { centreX, widthOf } from "@formwright/page/geometry";
import { termsOf } from "../labels/terms.ts";
import type { Plan, Wanted } from "../labels/wanted.ts";
import { perObject } from "../memo.ts";
import { lineAfter } from "../view/entries.ts";
import { isNumberedHeading, looksOf } from "../view/looks.ts";
import { gapDown } from "../view/page-view.ts";
import {
  boxOf,
  COLON,
  hasContent,
  type Phrase,
  type Piece,
  styleAt,
  textAfter,
  textBefore,
  textOf,
  whole,
} from "../view/piece.ts";
import { ANY_AMOUNT, ANY_DATE, type RecordView } from "../view/record-view.ts";
import { otherFit } from "./labels.ts";
import type { Features, Spot } from "./spot.ts";

const SAMPLE_PHRASES = 3000;
const bareTextOf = perObject((record: RecordView) =>
  record.phrases
    .slice(0, SAMPLE_PHRASES)
    .map(({ text }) => bare(text))
    .join(" "),
);
const addressesOf = perObject((record: RecordView) =>
  record.phrases
    .slice(0, SAMPLE_PHRASES)
    .flatMap(({ text }) => text.toLowerCase().match(/[\w-]+(?=\.[a-z]{2,3}\b)/g) ?? [])
    .join(" ")
    .replaceAll("-", ""),
);

/** Whether a line has a label of its own: before its colon, or close on its left. */
function isLabelled(record: RecordView, phrase: Phrase): boolean {
  const [left] = record.viewOf(phrase).beside(phrase, -1);
  return (
    /^[^\d]{1,30}[:：]/.test(phrase.text) ||
    (left !== undefined &&
      left.cell === phrase.cell &&
      looksOf(left.text).label > 0.6 &&
      phrase.box[0] - left.box[2] < 12 * phrase.size)
  );
}

const isOffLine = (a: Piece, b: Piece): number => {
  const [one, other] = [boxOf(a), boxOf(b)];
  return (
    Math.min(
      Math.abs(one[0] - other[0]),
      Math.abs(one[2] - other[2]),
      Math.abs(centreX(one) - centreX(other)),
      Math.abs(a.phrase.box[0] - other[0]),
    ) / a.phrase.size
  );
};

/** How little room is left at the end of a line, so that its text had to wrap. */
function roomAfter(record: RecordView, { phrase }: Piece): number {
  const view = record.viewOf(phrase);
  const edge =
    phrase.cell?.box[2] ?? view.beside(phrase, 1)[0]?.box[0] ?? Math.max(view.box[2], view.layout.width - view.box[0]);
  return view.layout.source === "flow" ? 99 : (edge - phrase.box[2]) / phrase.size;
}

/** Whether a line is the rest of the one before: that one breaks off, or this one is only how a name ends. */
function completes(text: string, next: string): boolean {
  if (/[,，&、/-]$/.test(text) || /^(?:[&)）]|\p{Ll}{2})/u.test(next) || /[(（][^)）]*$/.test(text)) return true;
  const joined = /\p{Script=Han}$/u.test(text) ? text + next : `${text} ${next}`;
  const endings = [...findWords("legalForm", joined), ...findWords("organisation", joined)].filter(
    ({ end }) => end > text.length,
  );
  const covered = Math.max(0, ...endings.map(({ start, end }) => end - start));
  return looksOf(text).organisation < 2 && covered > 0 && bare(next).length <= covered + 4;
}

const isCaption = (record: RecordView, { tables }: Plan, phrase: Phrase): boolean =>
  isLabelled(record, phrase) ||
  isNumberedHeading(phrase.text) ||
  tables.some(({ title }) => title.fit(phrase.text).isExact);

/** A line just outside the text, which may belong to it. */
function neighbourOf(
  record: RecordView,
  plan: Plan,
  { wanted }: Spot,
  own: Piece,
  other: Phrase | undefined,
  way: -1 | 1,
) {
  if (!other) return undefined;
  const looks = looksOf(other.text);
  const [upper, lower] = way > 0 ? [own.phrase, other] : [other, own.phrase];
  const isRuledOff = record.viewOf(own.phrase).rulesBetween(upper.box, lower.box).length > 0;
  return {
    looks,
    gap: other.page === own.phrase.page ? gapDown(upper.box, lower.box, own.phrase.size) + (isRuledOff ? 3 : 0) : 0.5,
    offLine: isOffLine(own, whole(other)),
    isSameType: styleAt(own).font === styleAt(whole(other)).font && Math.abs(other.size / own.phrase.size - 1) < 0.22,
    label: isCaption(record, plan, other) ? 1 : Math.max(looks.label, otherFit(plan, wanted, other.text)),
  };
}

function ofLines(record: RecordView, plan: Plan, spot: Spot): Features {
  const { pieces } = spot;
  const [first, last, later] = [pieces[0]!, pieces.at(-1)!, pieces.slice(1)];
  const steps = later.map((piece, at) => ({ piece, before: pieces[at]! }));
  const down = steps.filter(({ piece, before }) => piece.phrase.line !== before.phrase.line);
  const most = <T>(items: T[], measure: (item: T) => number | boolean): number =>
    Math.max(0, ...items.map((item) => Number(measure(item))));
  const view = record.viewOf(first.phrase);
  const next = lineAfter(record, last);
  const afterNext = next && lineAfter(record, whole(next));
  const upper = view.next(first.phrase, -1, boxOf(first));
  const [right] = record.viewOf(last.phrase).beside(last.phrase, 1);
  const [left] = view.beside(first.phrase, -1);
  const inCell = first.phrase.cell?.phrases;
  const below = neighbourOf(record, plan, spot, last, next, 1);
  const above = neighbourOf(
    record,
    plan,
    spot,
    first,
    upper && gapDown(upper.box, first.phrase.box, upper.size) < 2.2 ? upper : undefined,
    -1,
  );
  return {
    lines: down.length + 1,
    joinsAcross: most(steps, ({ piece, before }) =>
      piece.phrase.line === before.phrase.line ? (piece.phrase.box[0] - before.phrase.box[2]) / piece.phrase.size : 0,
    ),
    innerGap: most(down, ({ piece, before }) => gapDown(before.phrase.box, piece.phrase.box, piece.phrase.size)),
    innerOffLine: most(down, ({ piece, before }) => isOffLine(before, piece)),
    innerRoom: most(down, ({ before }) => roomAfter(record, before)),
    innerType: most(
      later,
      (piece) =>
        styleAt(piece).font !== styleAt(first).font || Math.abs(piece.phrase.size / first.phrase.size - 1) > 0.3,
    ),
    innerLabel: most(later, ({ phrase }) => (isCaption(record, plan, phrase) ? 1 : looksOf(phrase.text).label)),
    innerContact: most(pieces, (piece) => looksOf(textOf(piece)).isContact),
    innerAfterPostcode:
      pieces.length -
      1 -
      Math.max(
        pieces.findLastIndex((piece) => looksOf(textOf(piece)).hasPostcode),
        0,
      ),
    firstAddress: looksOf(textOf(first)).address,
    firstOrganisation: looksOf(textOf(first)).organisation,
    lastAddress: looksOf(textOf(last)).address,
    lastWords: looksOf(textOf(last)).words,
    lastDigits: looksOf(textOf(last)).digitShare,
    room: roomAfter(record, last),
    restOfCell: inCell ? inCell.length - 1 - inCell.indexOf(last.phrase) : -1,
    rightGap: right && right.cell === last.phrase.cell ? (right.box[0] - last.phrase.box[2]) / right.size : 99,
    leftGap:
      left && left.cell === first.phrase.cell && first.start === 0 && left !== spot.label?.pieces.at(-1)!.phrase
        ? (first.phrase.box[0] - left.box[2]) / left.size
        : 99,
    wholeCell:
      inCell !== undefined && pieces.length === inCell.length && !hasContent(textBefore(first) + textAfter(last)),
    lineOfLabels:
      Math.min(...first.phrase.line.phrases.map(({ text }) => (looksOf(text).isWordy ? looksOf(text).label : 0))) *
      Number(first.phrase.line.phrases.length > 2),
    nextCompletes:
      below !== undefined && below.gap < 1.2 && !hasContent(textAfter(last)) && completes(spot.text, next!.text),
    previousCompletes:
      above !== undefined &&
      above.gap < 1.2 &&
      above.label < 0.6 &&
      first.start === 0 &&
      completes(upper!.text, spot.text),
    rightLabel: right ? Math.max(looksOf(right.text).label, Number(COLON.test(right.text))) : -1,
    addressFollows: most([next, afterNext], (line) => (line ? looksOf(line.text).address : 0)),
    nextGap: below?.gap ?? 9,
    nextOffLine: below?.offLine,
    nextSameType: below?.isSameType,
    nextLabel: below?.label,
    nextAddress: below?.looks.address,
    nextOrganisation: below?.looks.organisation,
    nextContact: below?.looks.isContact || below?.looks.isTitle,
    nextWords: below?.looks.words,
    nextDigits: below?.looks.digitShare,
    previousGap: above?.gap ?? 9,
    previousOffLine: above?.offLine,
    previousSameType: above?.isSameType,
    previousLabel: above?.label,
    previousAddress: above?.looks.address,
    previousOrganisation: above?.looks.organisation,
    previousContact: above?.looks.isContact || above?.looks.isTitle,
    previousWords: above?.looks.words,
    previousDigits: above?.looks.digitShare,
  };
}

const isTypeBreak = ({ styles }: Phrase, at: number): boolean =>
  styles.some(({ start }) => start > 0 && Math.abs(start - at) <= 1);

function ofEdges(plan: Plan, { wanted, pieces }: Spot): Features {
  const [first, last] = [pieces[0]!, pieces.at(-1)!];
  const [before, after] = [textBefore(first), textAfter(last)];
  const nextLabel = /^[^:：]{1,30}[:：]/.exec(after)?.[0];
  const head = nextLabel ?? after.trim().split(/\s/, 2).join(" ");
  return {
    afterColon: /[:：#][\s_]*$/.test(before),
    startsAtType: isTypeBreak(first.phrase, first.start),
    endsAtType: isTypeBreak(last.phrase, last.end),
    typeBreaksInside: first.phrase.styles.filter(({ start }) => start > first.start + 1 && start < first.end - 1)
      .length,
    beforeBracket: /^\s*[(（[]/.test(after),
    beforeStop: /^\s*[,，;；。|/–—-]/.test(after),
    afterIsLabel: hasContent(after)
      ? Math.max(looksOf(head.replace(/[:：]/, "")).label, otherFit(plan, wanted, head))
      : -1,
    afterColonWords: nextLabel ? looksOf(nextLabel).words : -1,
    afterAddress: looksOf(after).address,
    afterOrganisation: looksOf(after).organisation,
    afterDigits: looksOf(after).digitShare,
    afterIsRole: hasWord("jobTitle", after) || hasWord("instruction", after) || hasWord("signHere", after),
  };
}

/** 1 if a text is what its label leads one to expect, -1 if it is not, and 0 if the label says nothing of that. */
export function suitOf({ context }: RecordView, { field, sort }: Wanted, text: string): number {
  const keys =
    termsOf(field.label)
      .filter(({ isNote }) => !isNote)
      .at(-1)?.keys ?? [];
  const { digitShare, words, address, sentence, isTitle } = looksOf(text);
  const isWhole = (type: "date" | "phone" | "email"): boolean =>
    findValues({ ...ANY_DATE, type }, text, context).some(
      ({ start, end }) => !hasContent(text.slice(0, start) + text.slice(end)),
    );
  const verdict = (suits: boolean): number => (suits ? 1 : -1);
  if (keys.includes("date") || keys.includes("birthDate")) return isWhole("date") ? 1 : digitShare > 0 ? 0 : -1;
  if (keys.includes("email")) return verdict(isWhole("email"));
  if (keys.includes("phone")) return verdict(isWhole("phone"));
  if (sort === "reference") return verdict((digitShare > 0.15 && words <= 4 && !isWhole("date")) || /^\d+$/.test(text));
  if (sort === "address") return address >= 0.5 ? 1 : 0;
  if (sort === "party") return verdict(digitShare < 0.15 && address < 0.5 && sentence < 0.5 && !isTitle);
  return ["amount", "quantity", "price", "total", "rate", "weight"].some((key) => keys.includes(key))
    ? verdict(digitShare > 0)
    : 0;
}

/** The edges in sum: whether the text starts and stops where an entry would. */
function wholenessOf({ pieces, label, wanted }: Spot, edges: Features, lines: Features): Features {
  const [before, after] = [textBefore(pieces[0]!), textAfter(pieces.at(-1)!)];
  const isAfterLabel = label?.side === "lead" && label.fit.tail < 0.3 && label.fit.recall > 0.85;
  const endsLine = !hasContent(after);
  const isFollowed =
    endsLine && Number(lines.nextGap) < 0.9 && Number(lines.nextLabel) < 0.6 && Number(lines.nextOffLine) < 1.5;
  const isOtherMatter =
    lines.nextContact || (wanted.sort === "party" && Number(lines.nextAddress) >= 0.3) || !lines.nextSameType;
  return {
    startsWell: !hasContent(before) || edges.afterColon || edges.startsAtType || isAfterLabel,
    endsWell:
      endsLine ||
      edges.endsAtType ||
      edges.afterIsRole ||
      Number(edges.afterIsLabel) > 0.65 ||
      Number(edges.afterAddress) > 0.5,
    hasCloseNeighbour:
      Math.min(Number(lines.leftGap), endsLine && Number(lines.rightLabel) < 0.6 ? Number(lines.rightGap) : 99) < 2,
    endsLine,
    isFollowed: isFollowed && !isOtherMatter,
    wrapsOn: isFollowed && Number(lines.room) < 3,
  };
}

export function textFeatures(record: RecordView, plan: Plan, spot: Spot): Features[] {
  const { wanted, pieces } = spot;
  const text = spot.text.replaceAll("\n", " ");
  const [first, looks, spelling] = [pieces[0]!, looksOf(text), bare(text)];
  const share = (pieces: Piece[]): number =>
    pieces.reduce(
      (sum, { start, end }) => sum + Math.max(Math.min(end, first.end) - Math.max(start, first.start), 0),
      0,
    ) / text.length;
  const word = spelling.length > 3 ? (text.toLowerCase().match(/\p{L}{3,}/u)?.[0] ?? spelling) : "\0";
  const own = {
    suitsLabel: suitOf(record, wanted, text),
    words: looks.words,
    length: text.length,
    digitShare: looks.digitShare,
    isLabel: looks.label,
    isOwnLabel: wanted.wording.fit(textOf(first)).score,
    isOtherLabel: otherFit(plan, wanted, textOf(first)),
    sentence: looks.sentence,
    address: looks.address,
    postcode: looks.hasPostcode,
    organisation: looks.organisation,
    isTitle: looks.isTitle,
    isGuidance: hasWord("instruction", text) || hasWord("signHere", text),
    hasRole: hasWord("jobTitle", text),
    isPerson: hasWord("personTitle", text),
    hasColon: /[:：](?!\d)/.test(text),
    hasBracket: /[(（]/.test(text),
    endsInBracket: /[)）]$/.test(text),
    commas: text.match(/[,，;；。|]/g)?.length ?? 0,
    startsSmall: /^\p{Ll}/u.test(text),
    startsWithSign: /^[^\p{L}\p{N}]/u.test(text),
    endsOpen: /[,，&、/-]$/.test(text) || hasWord("stopWord", text.split(" ").at(-1)!),
    inCapitals: !/\p{Ll}/u.test(text) && /\p{Lu}/u.test(text),
    dateShare: share(record.valuesIn(first.phrase, ANY_DATE)),
    amountShare: share(
      record.valuesIn(first.phrase, ANY_AMOUNT).filter((amount) => /[.,]\d\d\b|\p{Sc}/u.test(textOf(amount))),
    ),
    printings: spelling.length > 2 ? bareTextOf(record).split(spelling, 8).length - 1 : 0,
    inWebAddress: addressesOf(record).includes(word),
    widthShare: widthOf(boxOf(first)) / record.viewOf(first.phrase).layout.width,
  };
  const [edges, lines] = [ofEdges(plan, spot), ofLines(record, plan, spot)];
  return [own, edges, lines, wholenessOf(spot, edges, lines)];
}
