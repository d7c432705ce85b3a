// How the texts around a candidate fit the field, and whether they fit another better.
import { hasWord } from "@formwright/language/lexicon";
import { centreX, overlapX, widthOf } from "@formwright/page/geometry";
import { meaningsOf, type Plan, type Wanted } from "../labels/wanted.ts";
import { headingOver, type Side } from "../view/captions.ts";
import { looksOf } from "../view/looks.ts";
import { gapDown } from "../view/page-view.ts";
import { headOver } from "../view/parties.ts";
import { boxOf, boxOfAll, ENDS_IN_COLON, hasContent, type Phrase, styleAt } from "../view/piece.ts";
import { ANY_AMOUNT, ANY_DATE, type RecordView } from "../view/record-view.ts";
import { type Features, type Fitted, nearestOn, type Spot } from "./spot.ts";

/** The best fit that any other field or column has for a text. Fields that share a label are told apart otherwise. */
export function otherFit(plan: Plan, { key, field, slot }: Wanted, text: string): number {
  const isOther = ({ wanted: other }: { wanted: Wanted }): boolean =>
    other.key !== key && other.field.label !== field.label && (other.slot?.kind !== "rows" || other.slot === slot);
  return plan.claimsOn(text).find(isOther)?.score ?? 0;
}

/** 1 in the block that the field is `within`, -1 in another party's, and less the farther off the head stands. */
export function partyOf(record: RecordView, plan: Plan, { wanted, pieces }: Spot): { within?: number; party?: number } {
  const [piece, view] = [pieces[0]!, record.viewOf(pieces[0]!.phrase)];
  const weigh = (sideOf: (text: string) => number | undefined, fading: number): number => {
    const head = headOver(view, piece, sideOf);
    return head ? head.party * fading ** head.distance : 0;
  };
  const heads = ({ within }: Wanted, text: string): boolean => within !== undefined && within.fit(text).recall > 0.89;
  const isStranger = (text: string): boolean => hasWord("otherParty", text) && wanted.wording.fit(text).recall < 0.8;
  if (wanted.within) {
    const isOther = (text: string): boolean =>
      plan.fields.some((other) => heads(other, text)) ||
      hasWord("buyer", text) ||
      hasWord("seller", text) ||
      isStranger(text);
    return {
      within: weigh(
        (text) =>
          heads(wanted, text) ? 0.5 + 0.5 * wanted.within!.fit(text).precision : isOther(text) ? -1 : undefined,
        0.95,
      ),
    };
  }
  const [own, other] = wanted.party === "issuer" ? (["seller", "buyer"] as const) : (["buyer", "seller"] as const);
  const sideOf = (text: string): number | undefined => {
    if (wanted.party && hasWord(own, text)) return 1;
    return isStranger(text) || (wanted.party && hasWord(other, text)) ? -1 : undefined;
  };
  return { party: weigh(sideOf, 0.85) };
}

/** Whether a label has something else that could be its entry, on the side on which the candidate is not. */
function hasOtherEntry(record: RecordView, { wanted, pieces }: Spot, label: Fitted): boolean {
  const { phrase } = label.pieces.at(-1)!;
  const view = record.viewOf(phrase);
  const other = label.side === "left" || label.side === "lead" ? view.next(phrase, 1) : view.beside(phrase, 1)[0];
  if (!other || pieces.some((piece) => piece.phrase === other) || gapDown(phrase.box, other.box, phrase.size) > 2)
    return false;
  const isEntry = (one: Phrase): boolean =>
    hasContent(one.text) && looksOf(one.text).label < 0.5 && !/[:：]/.test(one.text);
  const { field } = wanted;
  if (field.type === "date") return record.valuesIn(other, ANY_DATE).length > 0 && isEntry(other);
  return field.type === "money" ? record.valuesIn(other, ANY_AMOUNT).length > 0 && isEntry(other) : isEntry(other);
}

function ofLabel(record: RecordView, plan: Plan, spot: Spot, label: Fitted): Features {
  const { fit, side, text } = label;
  const [first, own] = [spot.pieces[0]!, label.pieces.at(-1)!];
  const [box, labelBox, { size }] = [boxOf(first), boxOfAll(label.pieces), first.phrase];
  const isLevel = side === "lead" || side === "left" || side === "trail";
  const [upper, lower] = side === "below" ? [box, labelBox] : [labelBox, box];
  const offsets = [box[0] - labelBox[0], box[2] - labelBox[2], centreX(box) - centreX(labelBox)];
  const { meaning } = spot.wanted;
  const usual = meaningsOf(text).filter((one) => !one.startsWith("line."));
  const [view, looks] = [record.viewOf(first.phrase), looksOf(text)];
  const isAdjacent =
    first.phrase.cell !== undefined &&
    view.cellsAt(first.phrase.cell, isLevel ? 0 : 1).includes(own.phrase.cell!) &&
    first.phrase.cell.phrases[0] === first.phrase;
  const neighbours = own.phrase.line.phrases.filter((one) => one !== own.phrase && one !== first.phrase);
  return {
    strength: label.strength,
    fit: fit.score,
    recall: fit.recall,
    precision: fit.precision,
    exact: fit.isExact,
    exactStrength: fit.isExact ? label.strength : 0,
    exactAndNear:
      fit.isExact && label.between === 0 && !label.isTaken && (side === "lead" || side === "left" || side === "above"),
    standing: fit.name?.standing,
    specific: fit.name?.weight,
    firstName: fit.name === spot.wanted.wording.names[0],
    labelTail: fit.tail,
    labelContrary: fit.contrary,
    labelWords: looks.words,
    labelSentence: looks.sentence,
    labelDigits: looks.digitShare,
    labelIsTitle: looks.isTitle,
    labelSize: own.phrase.size / view.size,
    labelBold: styleAt(own).isBold,
    labelColon: ENDS_IN_COLON.test(text),
    labelTaken: label.isTaken,
    labelPart: label.isPart,
    labelOtherEntry: hasOtherEntry(record, spot, label),
    labelAmongLabels: neighbours.filter((one) => looksOf(one.text).label > 0.5).length / Math.max(neighbours.length, 1),
    labelOtherField: otherFit(plan, spot.wanted, text) - fit.score,
    labelOtherMeaning: usual.length > 0 && !fit.isExact && !usual.includes(meaning!),
    inLead: side === "lead",
    onLeft: side === "left",
    above: side === "above",
    inCorner: side === "corner",
    afterwards: side === "below" || side === "trail",
    between: label.between,
    wordsBetween: label.wordsBetween,
    cellAdjacent: isAdjacent,
    gapAcross: !isLevel ? -1 : isAdjacent ? 1 : Math.max(-overlapX(box, labelBox), 0) / size,
    gapDown: isLevel ? -1 : isAdjacent ? 0.5 : gapDown(upper, lower, size),
    misaligned: isAdjacent
      ? 0
      : isLevel
        ? Math.abs(box[3] - labelBox[3]) / size
        : Math.min(...offsets.map(Math.abs)) / size,
    rulesBetween: isLevel ? 0 : view.rulesBetween(upper, lower, centreX(box)).length,
    sameCell: first.phrase.cell ? (first.phrase.cell === own.phrase.cell ? 1 : -1) : 0,
    sameFont: styleAt(first).font === styleAt(own).font,
    sizeToLabel: size / own.phrase.size,
    labelWidth: widthOf(labelBox) / Math.max(widthOf(box), 1),
  };
}

export function labelFeatures(record: RecordView, plan: Plan, spot: Spot): Features[] {
  const { wanted, label, captions, pieces } = spot;
  const strongestOn = (side: Side): number =>
    Math.max(0, ...captions.filter((one) => one.side === side).map(({ strength }) => strength));
  const row = nearestOn(spot, "lead") ?? nearestOn(spot, "left");
  const column = nearestOn(spot, "above") ?? nearestOn(spot, "corner");
  const cross = label && (label.side === "above" || label.side === "corner") ? row : column;
  const heading = headingOver(record.viewOf(pieces[0]!.phrase), pieces[0]!.phrase)?.text ?? "";
  const headingFit = wanted.wording.fit(heading);
  const texts = (some: (Fitted | undefined)[]): string[] =>
    some.flatMap((one) => (one && !one.isTaken ? one.text : []));
  const before = captions.filter(({ side }) => side !== "below" && side !== "trail");
  const around = {
    hasWithin: wanted.within !== undefined,
    strengthAcross: Math.max(strongestOn("lead"), strongestOn("left")),
    strengthDown: Math.max(strongestOn("above"), strongestOn("corner")),
    crossRecall: wanted.wording.recallIn(texts([row, column])),
    jointRecall: wanted.wording.recallIn([...before.map(({ text }) => text), heading]),
    rowFit: row?.fit.score ?? -1,
    rowDescribed: row?.fit.described ?? -1,
    rowContrary: row?.fit.contrary,
    rowLabel: row ? looksOf(row.text).label * (row.isTaken ? 0 : 1) : -1,
    rowOtherField: row && otherFit(plan, wanted, row.text) - row.fit.score,
    columnFit: column?.fit.score ?? -1,
    columnDescribed: column?.fit.described ?? -1,
    columnContrary: column?.fit.contrary,
    columnLabel: column ? looksOf(column.text).label * (column.isTaken ? 0 : 1) : -1,
    columnDepth: column?.between ?? -1,
    columnOtherField: column && otherFit(plan, wanted, column.text) - column.fit.score,
    crossFit: cross ? Math.max(cross.fit.score, cross.fit.described) : -1,
    crossContrary: cross?.fit.contrary,
    crossTotal: cross !== undefined && hasWord("total", cross.text),
    headingFit: Math.max(headingFit.score, headingFit.described),
    headingContrary: headingFit.contrary + Number(hasWord("otherParty", heading) && headingFit.recall < 0.8),
    headingGuides: hasWord("instruction", heading),
  };
  return [around, partyOf(record, plan, spot), label ? ofLabel(record, plan, spot, label) : {}];
}
