// Picks a name, a reference or a longer text out of a place.
import { HAN } from "@formwright/forms/fold";
import type { Field } from "@formwright/contracts/form";
import { findValues, NOT_APPLICABLE } from "@formwright/forms/values";
import { heightOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import type { LabelledSheet } from "./anchors.ts";
import type { Anchor, Finding, Place } from "./finding.ts";
import { isParty, isReference } from "./plan.ts";
import { isAddressLine } from "./postal.ts";
import { Rank } from "./rank.ts";
import { linesOfText } from "./text-lines.ts";
import { AFTER_NAME, GUIDANCE, hasContent, looksLikeLabel, PLACEHOLDER } from "./vocabulary.ts";

const MAX_NAME_LINES = 4;
const HONORIFIC = /^(?:Mr|Mrs|Ms|Miss|Dr|Herrn?|Frau|Mme)\.? /;
const SIGNER = /签[字名章]|[人员]$|signature|signed/i;
const ASKS_FOR_PROSE =
  /意见|理由|原因|事由|内容|备注|说明|情况|简[历介]|经历|评[价语]|建议|什么|如何|reason|comment|remark|note|descri|purpose|why|how|what/i;
const ASKS_FOR_TIME = /日期|时间|年月|期限|生日|date|when|period/i;
const DATE = /\d{4}\s*(?:年|[./-]\d)[\s\d年月日./-]*$/u;
const REFERENCE =
  /^(?:(?:no|nr|n°|number)\b[.:\s]*)?((?:# ?)?(?:[A-Z]{1,4}[ -])?[^\s,;|]*\d[^\s,;|]*(?: [-/] (?!\d\d?[./-]\d\d?[./-]\d\d)\S+| \d[\d-]*(?=\s|$))*)/di;
const NO_REFERENCE = /%|^[$€£]|^\d+[.,]\d\d$|^\d\d?[./-]\d\d?[./-]\d{2,4}$/;

export function textIn(sheet: LabelledSheet, anchor: Anchor, place: Place, field: Field): Finding | null {
  if (anchor.stance === "sentence" && !field.pattern) return null;
  const lines = linesOfText(sheet, place, field);
  const isTemplate = place.via === "under" && /^[年月日]$/.test(lines[0]?.text ?? "");
  if (isTemplate || !lines.some(({ text }) => hasContent(text))) return null;
  if (field.pattern) return byPattern(anchor, place, lines, field);
  const label = anchor.label.text + anchor.tail.text;
  if (isReference(field) && !HAN.test(label) && place.via !== "cell") return asReference(anchor, place, lines[0]!);
  if (anchor.stance === "phrase") return asRunOn(anchor, lines);
  if (field.type === "long_text")
    return place.via === "cell" ? { value: lines, rank: Rank.labelled } : upToTitle(sheet, lines);
  if (isParty(field) && lines.length > MAX_NAME_LINES)
    return { value: lines, rank: Rank.labelled, doubt: "The text is too long for a name." };
  if (field.means && isParty(field) && isPersonOverFirm(place))
    return { value: lines, rank: Rank.labelled, doubt: "A person is named, and under that perhaps a company." };
  const isStrayDate = place.via === "under" && lines[0]!.text.search(DATE) === 0 && !ASKS_FOR_TIME.test(label);
  if (isStrayDate && (SIGNER.test(label) || isParty(field) || /[^\d./-]/.test(lines[0]!.text)) && lines.length === 1)
    return null;
  const value = trimEnd(SIGNER.test(anchor.label.text) ? withoutDate(lines) : lines, field);
  return {
    value,
    rank: Rank.labelled,
    doubt: ASKS_FOR_PROSE.test(label) ? undefined : doubtOfProse(label, place, lines[0]!),
  };
}

const isPersonOverFirm = ({ first, following: [next] }: Place): boolean =>
  HONORIFIC.test(first.text) && next !== undefined && !/[\d@]/.test(next.text) && !isAddressLine(next.text);

function doubtOfProse(label: string, { via, region }: Place, { text }: Excerpt): string | undefined {
  if (GUIDANCE.test(text)) return "The text reads like a note on how to fill in the form.";
  if (PLACEHOLDER.test(text)) return "The text only points elsewhere, or says that the value is still open.";
  const isSentence = /，.*。|\p{Ll} \p{Ll}+ \p{Ll}+ .*\p{Ll}\.$/u.test(text);
  const mayBeUnrelated = via === "under" && !region.cell && isSentence && !/[?？]/.test(label);
  return mayBeUnrelated ? "The sentence under the label may have nothing to do with it." : undefined;
}

/** A long text ends at a short line with no stop that comes after a sentence. */
function upToTitle(sheet: LabelledSheet, lines: Excerpt[]): Finding {
  const isTitle = ({ text }: Excerpt): boolean => /^(?:\p{Script=Han}{2,12}|\p{Lu}\p{L}*(?: \p{L}+){0,3})$/u.test(text);
  const at = lines.findIndex((line, index) => index > 0 && /[。.!！]$/.test(lines[index - 1]!.text) && isTitle(line));
  if (at < 0) return { value: lines, rank: Rank.labelled };
  const [title, last] = [lines[at]!.box, lines[at - 1]!.box];
  const pitch = Math.min(...lines.slice(1).map(({ box }, index) => box[1] - lines[index]!.box[1]));
  const standsOut =
    sheet.headings.has(lines[at]!.start) || heightOf(title) > 1.1 * heightOf(last) || title[1] - last[1] > 1.15 * pitch;
  const doubt = standsOut ? undefined : "It is not clear whether the text ends at the short line after it.";
  return { value: lines.slice(0, at), rank: Rank.labelled, doubt };
}

/** Without the mark that parts it from the next item or, for a name, the title or address after it. */
function trimEnd(lines: Excerpt[], field: Field): Excerpt[] {
  const last = lines.at(-1)!;
  const isName = lines.length === 1 && (isParty(field) || /(?:代表人|姓名)$/.test(field.label));
  const afterName = isName ? last.text.search(AFTER_NAME) : -1;
  if (afterName > 0) return [last.slice(0, afterName)];
  const commas = isParty(field) ? Array.from(last.text.matchAll(/, /g), ({ index }) => index) : [];
  const address = commas.find((at) => isAddressLine(last.text.slice(at + 2).split(",")[0]!));
  const isSentence = lines.length > 1 || /[，。]./.test(last.text);
  return [...lines.slice(0, -1), last.slice(0, address ?? last.text.search(isSentence ? /[;；]?$/ : /[;；,，。]?$/))];
}

/** A signature is followed by its date. */
function withoutDate(lines: Excerpt[]): Excerpt[] {
  const all = Excerpt.join(lines, "\n");
  const date = all.text.search(DATE);
  return date > 0 && /^(?:\p{Script=Han}{2,4}|[\p{Script=Latin} .]+)\s*$/u.test(all.text.slice(0, date))
    ? [all.slice(0, date)]
    : lines;
}

function byPattern(anchor: Anchor, place: Place, lines: Excerpt[], field: Field): Finding | null {
  const [token] = findValues(field, place.first.text);
  const isNext = token && (anchor.stance === "label" || token.start <= 2);
  if (isNext) return { value: [place.first.slice(token.start, token.end)], rank: Rank.labelled };
  const isGrouped = findValues(field, lines.map(({ text }) => text.replace(/\s/g, "")).join(""))[0]?.start === 0;
  if (isGrouped && anchor.stance === "label") return { value: lines, rank: Rank.loose };
  // A misfit after a plain label is shown to a person, unless the pattern finds better elsewhere.
  const isPlain = anchor.stance === "label" && place.via !== "under" && (anchor.colon || place.via === "cell");
  return isPlain ? { value: lines, rank: Rank.unlabelled + Rank.loose } : null;
}

function asReference({ colon }: Anchor, { via }: Place, line: Excerpt): Finding | null {
  if (NOT_APPLICABLE.test(line.text)) return { value: [], rank: Rank.blank };
  const [start, end] = REFERENCE.exec(line.text)?.indices?.[1] ?? [];
  if (start === undefined)
    return colon && via === "line"
      ? { value: [line], rank: Rank.loose, doubt: /\s/.test(line.text) ? "The text is no reference." : undefined }
      : null;
  const reference = line.slice(start, end! - Number(line.text[end! - 1] === "."));
  if (!colon && (NO_REFERENCE.test(reference.text) || (reference.text.length < 3 && via === "under"))) return null;
  const isClean = /^\s*(?:$|[,;(|/–-]|(?:du|vom|van|of|from|dated?|issued)\b)/i.test(line.text.slice(end));
  if (isClean) return { value: [reference], rank: Rank.labelled };
  return colon ? { value: [line], rank: Rank.loose, doubt: "More than a reference follows the label." } : null;
}

/** A label that runs straight into more words, as OCR gives 姓名张三. */
function asRunOn({ label, region }: Anchor, lines: Excerpt[]): Finding | null {
  const first = lines[0]!;
  if (/[，。；：]|^[的为是及和与或应须需在]/.test(first.text) || looksLikeLabel(first.text)) return null;
  const finding = { value: lines, rank: Rank.labelled };
  if (!HAN.test(label.text))
    return /\s/.test(label.text) && /^(?:\p{Lu}\S*|&)(?: (?:\p{Lu}\S*|&))*$/u.test(first.text) ? finding : null;
  if (first.box[0] - label.box[2] > heightOf(first.box) / 4) return finding;
  const isFormLike = region.cell !== null || label.layout.source === "scan";
  return isFormLike ? { ...finding, doubt: "Nothing parts the label from the value." } : null;
}
