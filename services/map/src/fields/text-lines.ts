// How far a text goes: which runs of its first line, and which of the lines after it.
import { HAN } from "@formwright/forms/fold";
import type { Field } from "@formwright/contracts/form";
import { heightOf, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { startsWithLabel } from "./bounds.ts";
import type { Place } from "./finding.ts";
import { isAddress, isParty } from "./plan.ts";
import { isAddressLine, isLegalFormOnly } from "./postal.ts";
import { hasContent, looksLikeLabel, PAGE_NUMBER, TICK_BOX } from "./vocabulary.ts";

// In text heights.
const MAX_WRAP_GAP = 1.2;
const MAX_WORD_GAP = 1.2;
const MAX_PIECE_GAP = 3;
/** A narrower text does not wrap, so what stands under it is something else. */
const MIN_COLUMN = 8;

/** Printed on the blank form, and no part of what was filled in. */
const PREPRINTED =
  /(?:\s*(?:[(（]\s*(?:(?:\p{Script=Han}{0,4}(?:[盖公签]|专用))?章处?|签[字名]|(?:以?下[简统]?|简)称[^()（）]*|(?:the )?["“][^()（）"“”]+["”]|请[^()（）]*|(?:hereinafter|please )[^()]*)\s*[)）]|(?<![\d一二三四五六七八九十〇]\s*)年\s*月\s*日|[_＿]+)){1,3}\s*$/iu;

const MEASURE =
  /^(?:[cmk]?m[2²3³]?|[km]?g|ml|lbs?|ft|kwh?|mmHg|°[CF]|厘米|公分|公斤|千克|公里|平方米|[万亿]元|个月|小时|周岁)(?=\s|$)/i;

const withoutPreprinted = (line: Excerpt): Excerpt => line.slice(0, line.text.replace(PREPRINTED, "").length);

export function linesOfText(sheet: LabelledSheet, place: Place, field: Field): Excerpt[] {
  const lines = place.via === "cell" ? linesOfCell(place, field) : linesInOpen(sheet, place, field);
  return lines.map(withoutPreprinted).filter((line) => line.text);
}

function linesOfCell({ first, following }: Place, field: Field): Excerpt[] {
  const address = isParty(field) && !HAN.test(first.text) ? following.findIndex(({ text }) => isAddressLine(text)) : -1;
  return [first, ...(address < 0 ? following : following.slice(0, address))];
}

function linesInOpen(sheet: LabelledSheet, place: Place, field: Field): Excerpt[] {
  const first = withoutPreprinted(place.first);
  if (!hasContent(first.text)) return [];
  const lines = [...(place.preceding ?? []), firstRuns(first, field)];
  for (const next of place.following) {
    const last = lines.at(-1)!;
    const wraps = isFull(sheet, place, last, next) && !last.text.endsWith("。");
    // After "Goal: …", a line with a colon of its own is the next item, unless the text has merely wrapped.
    const isNextItem = place.via === "line" && !wraps && startsWithLabel({ ...sheet, allowsColons: false }, next);
    const isFolio = PAGE_NUMBER.test(next.text) && next.box[1] > 0.85 * sheet.layout.height && !wraps;
    if (isNextItem || isFolio || (field.type !== "long_text" && !goesOn(place, last, next, field, wraps))) break;
    lines.push(next);
  }
  return lines;
}

/** The first run, and those after it that only a spread name, a unit or a row of boxes sets apart. */
function firstRuns(line: Excerpt, field: Field): Excerpt {
  if (field.type === "long_text" || line.runs.slice(0, 2).some(({ text }) => TICK_BOX.test(text))) return line;
  const runs = line.runs.slice(0, 1);
  for (const run of line.runs.slice(1)) {
    const last = runs.at(-1)!;
    const gap = (run.box[0] - last.box[2]) / Math.max(heightOf(run.box), heightOf(runs[0]!.box));
    const measure = /\d$/.test(last.text) && gap <= 2 * MAX_PIECE_GAP ? MEASURE.exec(run.text) : null;
    if (measure) return Excerpt.join([...runs, run.slice(0, measure[0].length)], " ");
    const isPiece = last.text.length === 1 || run.text.length === 1;
    const isInDate = /\d\t[年月日]|[年月]\t\d/.test(`${last.text}\t${run.text}`);
    const isParted = /^ [|•·] /.test(line.layout.text.slice(last.offsets.at(-1)! + 1, run.start));
    if (
      gap > (isInDate ? 2 * MAX_PIECE_GAP : isPiece ? MAX_PIECE_GAP : MAX_WORD_GAP) ||
      isParted ||
      looksLikeLabel(run.text)
    )
      break;
    runs.push(run);
  }
  return Excerpt.join(runs, " ");
}

function goesOn(place: Place, last: Excerpt, next: Excerpt, field: Field, wraps: boolean): boolean {
  if (gapBelow(last.box, next.box) > MAX_WRAP_GAP) return false;
  if (TICK_BOX.test(last.text)) return TICK_BOX.test(next.text);
  if (isLegalFormOnly(next.text) && !/^\p{Ll}/u.test(next.text)) return true;
  const height = heightOf(next.box);
  const isAligned = Math.abs(next.box[0] - place.first.box[0]) < height;
  if (!HAN.test(next.text)) {
    if (isAddress(field)) return (isAligned || wraps) && !/@|^(?:tel|phone|fax|www)\b/i.test(next.text);
    if (isAddressLine(next.text) || /\p{Ll}{4}\.$/u.test(last.text)) return false;
  }
  const isNoLonger = widthOf(next.box) <= widthOf(last.box) + height && widthOf(last.box) >= MIN_COLUMN * height;
  const isSentenceCut = /^\p{Ll}/u.test(next.text) && next.text.includes(" ") && last.text.includes(" ");
  return wraps || (isAligned && isNoLonger && ((place.via === "line" && HAN.test(last.text)) || isSentenceCut));
}

/** Whether the next line's first word would not have fitted on this one. */
export function isFull(
  sheet: LabelledSheet,
  place: Pick<Place, "region" | "margin">,
  line: Excerpt,
  next: Excerpt,
): boolean {
  const { layout, box } = sheet;
  if (layout.source === "flow") return false;
  const height = heightOf(line.box);
  const pageMargin = Math.max(box[2], Math.min(layout.width - box[0], layout.width * 0.85));
  const columnMargin =
    widthOf(line.box) > 1.5 * MIN_COLUMN * height && place.margin ? place.margin - 2 * height : undefined;
  const margin = columnMargin ?? (place.region.cell ? place.region.box[2] : pageMargin);
  const word = next.slice(0, HAN.test(next.text[0]!) ? 1 : next.text.search(/\s|\p{Script=Han}|$/u));
  return margin - line.box[2] < widthOf(word.box) + 1.5 * height;
}
