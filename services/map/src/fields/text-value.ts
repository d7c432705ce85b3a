// How much of a place is a text value: which runs of its first line, and which of the lines after it.
import type { Field } from "@formwright/contracts/form";
import { findValues } from "@formwright/forms/values";
import { heightOf, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow } from "../sheet/sheet.ts";
import type { Anchor, LabelledSheet } from "./anchors.ts";
import { type Finding, type Place, Rank } from "./finding.ts";
import { startsWithLabel } from "./bounds.ts";
import { isAddress, isParty, isReference } from "./plan.ts";
import { isAddressLine, isLegalFormOnly } from "./postal.ts";
import { GUIDANCE, HAN, looksLikeLabel, TICK_BOX } from "./vocabulary.ts";

/** Printed on the blank form, and no part of what was filled in. */
const PREPRINTED =
  /\s*(?:[(（]\s*(?:[盖公签]章|签[字名]|签字盖章|加?盖公章|以下[简统]?称[^()（）]*|hereinafter[^()]*)\s*[)）]|(?<![\d一二三四五六七八九十〇]\s*)年\s*月\s*日|[_＿]+)\s*$/i;
const SIGNER = /签[字名章]|[人员]$|意见|负责人|signature|signed/i;
const REFERENCE =
  /^(?:(?:no|nr|n°|number)\b[.:\s]*)?((?:# ?)?(?:[A-Z]{1,4}[ -])?[^\s,;]*\d[^\s,;]*(?: [-/] \S+| \d[\d-]*(?=\s|$))*)/di;

export function textIn(sheet: LabelledSheet, anchor: Anchor, place: Place, field: Field): Finding | null {
  if (anchor.stance === "sentence" && !field.pattern) return null;

  const lines = withoutPreprinted(place.via === "cell" ? linesOfCell(place, field) : linesOfText(sheet, place, field));
  if (!lines.length || !/[\p{L}\p{N}]/u.test(lines.map((line) => line.text).join(""))) return null;
  if (field.pattern) return byPattern(anchor, place, lines, field);
  if (isReference(field) && !HAN.test(anchor.label.text) && place.via !== "cell")
    return asReference(anchor, place, lines[0]!);
  if (anchor.stance === "phrase") return asRunOn(anchor, lines);
  if (field.type === "long_text" && place.via !== "cell" && lines.some((_, at) => isTitle(lines, at))) return upToTitle(sheet, lines);
  const doubt =
    GUIDANCE.test(lines[0]!.text) && !/意见|理由|内容|备注|说明/.test(anchor.label.text)
      ? "The text reads like a note on how to fill in the form."
      : undefined;
  return {
    value: trimEnd(SIGNER.test(anchor.label.text) ? withoutDate(lines) : lines, field),
    rank: Rank.labelled,
    doubt,
  };
}

/** A short line with no stop, after a sentence has ended. */
const isTitle = (lines: Excerpt[], at: number): boolean =>
  at > 0 && /[。.!！]$/.test(lines[at - 1]!.text) && /^(?:\p{Script=Han}{2,12}|\p{Lu}\p{L}*(?: \p{L}+){0,3})[:：]?$/u.test(lines[at]!.text);

function upToTitle(sheet: LabelledSheet, lines: Excerpt[]): Finding {
  const at = lines.findIndex((_, index) => isTitle(lines, index));
  const [title, last] = [lines[at]!, lines[at - 1]!];
  const pitch = Math.min(...lines.slice(1).map(({ box }, index) => box[1] - lines[index]!.box[1]));
  const standsOut = sheet.headings.has(title.start) || heightOf(title.box) > 1.1 * heightOf(last.box) || title.box[1] - last.box[1] > 1.15 * pitch;
  const doubt = standsOut ? undefined : "It is not clear whether the text ends at the short line after it.";
  return { value: lines.slice(0, at), rank: Rank.labelled, doubt };
}

/** Without the mark that parts it from the next item or, for a name, the address after it. */
function trimEnd(lines: Excerpt[], field: Field): Excerpt[] {
  if (field.type === "long_text") return lines;
  const last = lines.at(-1)!;
  const address = isParty(field)
    ? [...last.text.matchAll(/, /g)].find(({ index }) => isAddressLine(last.text.slice(index + 2).split(",")[0]!))
    : undefined;
  const isSentence = lines.length > 1 || /[，。]./.test(last.text);
  return [
    ...lines.slice(0, -1),
    last.slice(0, address?.index ?? last.text.search(isSentence ? /[;；]?$/ : /[;；,，。]?$/)),
  ];
}

/** A signature is followed by its date. */
function withoutDate(lines: Excerpt[]): Excerpt[] {
  const all = Excerpt.join(lines, "\n");
  const date = all.text.search(/(?<=\p{L})\s*\d{4}\s*(?:年|[./-]\d)[\s\d年月日./-]*$/u);
  return date < 0 ? lines : [all.slice(0, date)];
}

function byPattern(anchor: Anchor, place: Place, lines: Excerpt[], field: Field): Finding | null {
  const [token] = findValues(field, place.first.text);
  const isNext = token && (anchor.stance === "label" || token.start <= 2);
  if (isNext) return { value: [place.first.slice(token.start, token.end)], rank: Rank.labelled };
  // A misfit after a plain label is shown to a person, unless the pattern finds better elsewhere.
  const isPlain = anchor.stance === "label" && place.via !== "under" && (anchor.colon || place.via === "cell");
  return isPlain ? { value: lines, rank: Rank.unlabelled + Rank.loose } : null;
}

function asReference(anchor: Anchor, place: Place, line: Excerpt): Finding | null {
  const [start, end] = REFERENCE.exec(line.text)?.indices?.[1] ?? [];
  if (start === undefined) return anchor.colon && !/\s/.test(line.text) ? { value: [line], rank: Rank.loose } : null;
  const rest = line.text.slice(end).trim();
  const isClean = rest === "" || /^(?:[,;(|–-]|(?:du|vom|van|of|from|dated?|issued)\b)/i.test(rest);
  const value = [line.slice(start, end! - Number(line.text[end! - 1] === "."))];
  const isFigure =
    /%|^[$€£]|^\d+[.,]\d\d$|^\d\d?[./-]\d\d?[./-]\d{2,4}$/.test(value[0]!.text) ||
    (value[0]!.text.length < 3 && place.via === "under");
  if (isFigure && !anchor.colon) return null;
  if (isClean) return { value, rank: Rank.labelled };
  return anchor.colon ? { value: [line], rank: Rank.loose, doubt: "More than a reference follows the label." } : null;
}

/** A label that runs straight into more words, as OCR gives 姓名张三. */
function asRunOn(anchor: Anchor, lines: Excerpt[]): Finding | null {
  const first = lines[0]!;
  if (/[，。；：]|^[的为是及和与或应须需在]/.test(first.text) || looksLikeLabel(first.text)) return null;
  if (!HAN.test(anchor.label.text)) {
    const isName = /\s/.test(anchor.label.text) && /^(?:\p{Lu}\S*\s?|& )+$/u.test(first.text);
    return isName ? { value: lines, rank: Rank.loose } : null;
  }
  const isSetOff = first.box[0] - anchor.label.box[2] > heightOf(first.box) / 4;
  if (isSetOff) return { value: lines, rank: Rank.loose };
  const isFormLike = anchor.region.cell !== null || anchor.label.layout.source === "scan";
  return isFormLike ? { value: lines, rank: Rank.loose, doubt: "Nothing parts the label from the value." } : null;
}

function linesOfCell({ first, following }: Place, field: Field): Excerpt[] {
  const isName = isParty(field);
  const address = isName && !HAN.test(first.text) ? following.findIndex((line) => isAddressLine(line.text)) : -1;
  return [first, ...(address < 0 ? following : following.slice(0, address))];
}

function linesOfText(sheet: LabelledSheet, place: Place, field: Field): Excerpt[] {
  const lines = [firstRuns(place.first, field)];
  if (!/[\p{L}\p{N}]/u.test(lines[0]!.text)) return lines;
  const isLong = field.type === "long_text";
  for (const next of place.following) {
    const last = lines.at(-1)!;
    // After "Goal: …", a line with a colon of its own is the next item, unless the text has merely wrapped.
    const isNextItem =
      place.via === "line" &&
      startsWithLabel({ ...sheet, allowsColons: false }, next) &&
      !(isFull(sheet, place, last, next) && !last.text.endsWith("。"));
    if (isNextItem) break;
    if (!isLong && (gapBelow(last.box, next.box) > 1.2 || !goesOn(sheet, place, last, next, field))) break;
    lines.push(next);
  }
  return lines;
}

/** The first run, and those after it that only a spread name, a unit or a row of boxes sets apart. */
function firstRuns(line: Excerpt, field: Field): Excerpt {
  if (field.type === "long_text" || TICK_BOX.test(line.text)) return line;
  const runs = [line.runs[0]!];
  for (const run of line.runs.slice(1)) {
    const last = runs.at(-1)!;
    const gap = (run.box[0] - last.box[2]) / heightOf(run.box);
    const isPiece =
      last.text.length === 1 ||
      run.text.length === 1 ||
      /^[年月日]/.test(run.text) ||
      (/[年月]$/.test(last.text) && /^\d/.test(run.text));
    if (gap > (isPiece ? 3 : 1.2) || looksLikeLabel(run.text)) break;
    runs.push(run);
  }
  return Excerpt.join(runs, " ");
}

function goesOn(sheet: LabelledSheet, place: Place, last: Excerpt, next: Excerpt, field: Field): boolean {
  const height = heightOf(next.box);
  if (TICK_BOX.test(last.text)) return TICK_BOX.test(next.text);
  if (isLegalFormOnly(next.text)) return true;
  if (/[。.]$/.test(last.text) && !isAddress(field)) return false;
  const isAligned = Math.abs(next.box[0] - place.first.box[0]) < height;
  if (isAddress(field) && isAligned && !HAN.test(next.text)) return !/@|^(?:tel|phone|fax|www)\b/i.test(next.text);
  const isNameOverAddress = !HAN.test(next.text) && isAddressLine(next.text) && !isAddress(field);
  if (isNameOverAddress) return false;
  const hangs = isAligned && place.via === "line" && HAN.test(last.text) && last.text.length >= 8;
  return hangs || isFull(sheet, place, last, next);
}

/** Whether the next line's first word would not have fitted on this one. */
export function isFull(sheet: LabelledSheet, { region }: Pick<Place, "region">, line: Excerpt, next: Excerpt): boolean {
  if (sheet.layout.source === "flow") return false;
  const margin = region.cell
    ? region.box[2]
    : Math.max(sheet.box[2], Math.min(sheet.layout.width - sheet.box[0], sheet.layout.width * 0.85));
  const word = HAN.test(next.text[0]!) ? next.slice(0, 1) : next.slice(0, next.text.search(/\s|$/));
  return margin - line.box[2] < widthOf(word.box) + 1.5 * heightOf(line.box);
}

function withoutPreprinted(lines: Excerpt[]): Excerpt[] {
  return lines
    .map((line) => line.slice(0, line.text.replace(PREPRINTED, "").replace(PREPRINTED, "").length))
    .filter((line) => line.text);
}
