// Reads a value at its place and, on a scan, weighs how well OCR saw it.
import type { Field } from "@formwright/contracts/form";
import { sameValue } from "@formwright/forms/compare";
import { foldInPlace, looseText } from "@formwright/forms/fold";
import { hasMarks } from "@formwright/forms/types/ticks";
import { statedPower } from "@formwright/forms/types/units";
import { type Derivation, deriveValue, isText, type ValueContext } from "@formwright/forms/values";
import { type Box, heightOf, holdsCentreOf, overlapX, overlapY } from "@formwright/page/geometry";
import { type Layout, type Segment, segmentAt, segmentsIn } from "@formwright/page/layout";
import type { Crop } from "@formwright/page/verdict";
import { boxOf, joinedText, type Piece, spansOf } from "@formwright/reading/view/piece";
import { counterpart } from "./align.ts";
import type { Evidence, Finding, Sighting } from "./finding.ts";
import { neededAlone, neededInAgreement } from "./thresholds.ts";

/** Unread ink this near to a value, in heights of its text, may be a part of it: a sign, a unit, a last character. */
const INK_REACH = 1;
/** Unread ink this near after a label may be its whole value. */
const PLACE_REACH = 8;

/** The part of a value that lies in one OCR'd word. */
interface Part {
  layout: Layout;
  word: Segment;
  part: Segment;
  crop: Crop;
}

interface Text {
  text: string;
  confidence: number[];
}

function partsOf({ record }: Evidence, pieces: Piece[]): Part[] {
  return spansOf(pieces).flatMap((span) => {
    const { layout } = record.viewOf(span);
    return segmentsIn(layout, span.start, span.end).flatMap((part) => {
      const word = segmentAt(layout, part.start);
      return word.confidence ? { layout, word, part, crop: { page: span.page, box: word.box } } : [];
    });
  });
}

/** Characters whose doubt does not touch the value: OCR is mostly unsure of a mark's width, or of comma against stop. */
const IMMATERIAL = /[\s：;；，()（）¥￥]|:(?![a-z])|,(?!\d{3}(?![\d,.]))|(?<!\d)[.。](?!\S)|(?<=\bN[oO])\./g;

function leastConfidence(texts: Text[]): number {
  let least = 1;
  for (const { text, confidence } of texts) {
    const material = text.replace(IMMATERIAL, " ");
    for (const [at, sure] of confidence.entries()) if (material[at] !== " ") least = Math.min(least, sure);
  }
  return least;
}

function hasInkAround(layout: Layout, box: Box, before: number, after: number): boolean {
  const height = heightOf(box);
  const reach: Box = [box[0] - before * height, box[1], box[2] + after * height, box[3]];
  return layout.unread.some(
    (ink) => overlapX(ink, reach) > 0 && overlapY(ink, box) > Math.min(height, heightOf(ink)) / 2,
  );
}

const hasUnreadInk = ({ layout, part }: Part): boolean =>
  (part.unreadAt?.length ?? 0) > 0 || hasInkAround(layout, part.box, INK_REACH, INK_REACH);

export const hasInkAfter = (layout: Layout, label: Piece): boolean =>
  hasInkAround(layout, boxOf(label), 0, PLACE_REACH);

/** Whether ink that gave no text stands under a header, level with a part of a row. */
export function hasInkIn({ unread }: Layout, header: Piece, level: Piece): boolean {
  const [column, row] = [header.phrase.cell?.box ?? boxOf(header), level.phrase.cell?.box ?? boxOf(level)];
  return unread.some((ink) => holdsCentreOf([column[0], row[1], column[2], row[3]], ink));
}

function secondText({ word, part }: Part, again: Text): Text {
  const from = part.start - word.start;
  const stretch = { start: from, end: from + part.text.length };
  const { start, end } = counterpart(foldInPlace(word.text), stretch, foldInPlace(again.text));
  // A colon that the first reading lost is the label's.
  const skipped = /^[\s:：]*/.exec(again.text.slice(start, end))![0].length;
  return { text: again.text.slice(start + skipped, end), confidence: again.confidence.slice(start + skipped, end) };
}

/** The printed text with each part replaced by its second reading. */
function replaced(printed: string, parts: Part[], seconds: Text[]): string {
  let [result, done] = ["", 0];
  parts.forEach(({ part }, at) => {
    const start = printed.indexOf(part.text, done);
    result += printed.slice(done, start) + seconds[at]!.text;
    done = start + part.text.length;
  });
  return result;
}

/** Codes with a check character have no O or I. The check decides whether reading them as 0 and 1 was right. */
function deriveScanned(field: Field, printed: string, context: ValueContext): Derivation {
  const derived = deriveValue(field, printed, context);
  if (!field.type.startsWith("cn_") || derived.proven) return derived;
  const mended = deriveValue(field, foldInPlace(printed).replace(/[Oo]/g, "0").replace(/[Il]/g, "1"), context);
  return mended.proven ? mended : derived;
}

/** A letter beside a digit that it looks like. */
const LOOKALIKE = /\d[OoIl]|[OoIl]\d|[A-Za-z][01][A-Za-z]/;
/** A word with 0 or 1 inside it, or a number with O or l: hardly ever what was printed, however often it is read. */
const MIXED_UP = /\b(?=\w*[a-z]|\w*00|\w{6})[A-Za-z]+[01]{1,2}[A-Za-z]+\b|\d\d[Ool]\d|\d[Ool]\d\d/;

/** 万 is often misread as 5 or 75, which leaves yuan with three decimals. */
const TOO_PRECISE = /\.\d{3,}\s?元/;

/** Where a record's amounts have cents, one with no mark and no unit may have lost its point in both readings. */
function isUnlikelyAmount(printed: string, { decimalMark, unit = "" }: ValueContext): boolean {
  const isWhole = /^[^\d元万]*\d{3,}[^\d元万]*$/.test(printed) && !/[.,]\d/.test(printed);
  return TOO_PRECISE.test(printed) || (isWhole && decimalMark !== undefined && statedPower(unit) === 0);
}

/** Two words in one place are the same ink, detected twice. */
const isReadTwice = (parts: Part[]): boolean =>
  parts.some(
    ({ layout, part }, at) =>
      at > 0 && layout === parts[at - 1]!.layout && holdsCentreOf(parts[at - 1]!.part.box, part.box),
  );

/** An address is the same whichever stops and commas are read in it. */
const readAlike = (field: Field, a: Derivation, b: Derivation): boolean =>
  field.type === "address" ? looseText(a.value) === looseText(b.value) : sameValue(field, a.value, b.value);

const withAlternative = (derived: Derivation): Derivation[] =>
  derived.alternative === undefined ? [derived] : [derived, { value: derived.alternative, flaw: derived.flaw }];

/** Orders two readings that differ: one that passes its checks first, and otherwise the surer. */
function byLikelihood(first: Derivation, second: Derivation, secondIsSurer: boolean): [Derivation, Derivation] {
  const merit = ({ value, flaw, proven }: Derivation): number => (proven ? 3 : value === null ? 0 : flaw ? 1 : 2);
  const gain = merit(second) - merit(first);
  return gain > 0 || (gain === 0 && secondIsSurer) ? [second, first] : [first, second];
}

type Read = Pick<Finding, "readings" | "sighting">;

const firstText = ({ part }: Part): Text => ({ text: part.text, confidence: part.confidence ?? [] });

/** A value on a scan, between its first reading and its second. */
interface Scanned {
  field: Field;
  context: ValueContext;
  printed: string;
  parts: Part[];
  first: Derivation;
  /** No reading, however sure, makes it likely. */
  isImplausible: boolean;
}

function withSecondReading(scanned: Scanned, sighting: Sighting, again: (Text | undefined)[]): Read {
  const { field, context, printed, parts, first, isImplausible } = scanned;
  const seconds = parts.map((one, at) => (again[at] ? secondText(one, again[at]) : firstText(one)));
  const second = deriveScanned(field, replaced(printed, parts, seconds), context);
  const confidence = leastConfidence(seconds);
  if (!readAlike(field, first, second)) {
    const readings = byLikelihood(first, second, confidence > sighting.confidence);
    return { readings, sighting: { ...sighting, sure: false, second: "differs" } };
  }
  const needed = neededInAgreement(parts[0]!.layout, field, printed);
  const counts = Math.min(sighting.confidence, confidence) >= needed && !isImplausible;
  const [better] = byLikelihood(first, second, false);
  return { readings: withAlternative(better), sighting: { ...sighting, second: counts ? "agrees" : "weak" } };
}

function readScanned(evidence: Evidence, scanned: Scanned): Read {
  const { field, printed, parts, first, isImplausible } = scanned;
  const isSuspect = field.type === "money" || (isText(field) && LOOKALIKE.test(printed)) || hasMarks(printed);
  const isUnsure = (one: Part): boolean =>
    isSuspect ||
    isImplausible ||
    first.flaw !== undefined ||
    leastConfidence([firstText(one)]) < neededAlone(one.layout);
  const unsure = parts.filter(isUnsure);
  // Of a long text, only the lines in doubt are read again.
  const wanted = unsure.length > 0 ? unsure : parts;
  const sighting: Sighting = {
    confidence: leastConfidence(parts.map(firstText)),
    sure: unsure.length === 0,
    inkUnread: parts.some(hasUnreadInk),
    second: "pending",
    crops: wanted.map(({ crop }) => crop).filter((crop) => !evidence.rereadingOf(crop)),
  };
  if (sighting.crops.length > 0) return { readings: withAlternative(first), sighting };
  return withSecondReading(
    scanned,
    sighting,
    parts.map(({ crop }) => evidence.rereadingOf(crop)),
  );
}

export function readPlace(evidence: Evidence, field: Field, pieces: Piece[], context: ValueContext): Read {
  const [printed, parts] = [joinedText(pieces), partsOf(evidence, pieces)];
  if (parts.length === 0) return { readings: withAlternative(deriveValue(field, printed, context)) };
  const first = deriveScanned(field, printed, context);
  const isImplausible =
    isReadTwice(parts) ||
    (isText(field) && MIXED_UP.test(printed)) ||
    (field.type === "money" && isUnlikelyAmount(printed, context));
  return readScanned(evidence, { field, context, printed, parts, first, isImplausible });
}
