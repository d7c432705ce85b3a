// Whether the words of a label, where they are found, are set out as that label.
import { HAN } from "@formwright/forms/fold";
import type { LabelMatch } from "@formwright/forms/labels";
import type { Anchor } from "./finding.ts";
import { CONTRASTING_LEAD, CONTRASTING_NOTE, HARMLESS_LEAD } from "./vocabulary.ts";

type Match = LabelMatch<unknown>;

const NUMBER =
  /^[^\p{L}\p{N}]*(?:第.{1,3}[条项]|\d\d?(?:\.\d\d?)+(?=\p{Script=Han})|(?:[一二三四五六七八九十]+|[\d.]+|[a-z])[\s、.．)）]+(?!\s*%)|[\d①-⑳]+$)?[^\p{L}\p{N}]*/iu;
/** Another name for the same label, as in "姓名 / Name:" and 电话/传真. */
const OTHER_NAME = {
  afterHan:
    /^(?:\s*\/\s*[A-Za-z][A-Za-z .'-]{1,30}(?=\t|$)|[\s/]*[A-Za-z][A-Za-z .'/-]{1,30}[:：]|\/\p{Script=Han}{2,4}(?:[:：]|(?=\t|$)))/u,
  afterLatin: /^(?:\s*\/\s*\p{Script=Han}{2,10}(?=\t|$)|[ /]*\p{Script=Han}{2,10}[:：])/u,
};
/** OCR drops the space in "TOTAL RM" and "Total Amount". */
const MAY_TOUCH = /^(?:RM|[A-Z]{3})\b|^amount|^amt/i;

/** "Net 30" and "Net due" say when and what to pay. Neither is a net amount. */
const PAYMENT_TERMS = /^net(?: ?\d{1,3}(?: days?\b|$|\t|[,;.)](?!\d))| (?:due|payable|to pay)\b)/i;

/** Whether nothing but a number or a bullet stands before a label. */
export const isNumbering = (lead: string): boolean => lead.replace(NUMBER, "") === "";

export function withOtherName<T>(text: string, match: LabelMatch<T>): LabelMatch<T> {
  if (match.colon) return match;
  if (text[match.end] === "】") return { ...match, colon: true };
  const pattern = HAN.test(text[match.end - 1]!) ? OTHER_NAME.afterHan : OTHER_NAME.afterLatin;
  const name = pattern.exec(text.slice(match.next))?.[0];
  return name ? { ...match, next: match.next + name.length, colon: /[:：]$/.test(name), after: "clear" } : match;
}

/** `lead` is the text before it in its run or, if `afterLabel`, since the label before. Null if it is part of a word. */
export function stanceOf(text: string, match: Match, lead: string, afterLabel: boolean): Anchor["stance"] | null {
  const han = HAN.test(text[match.start]!);
  const rest = text.slice(match.next);
  if (!han && (isInsideToken(text, match) || (match.after === "joined" && !MAY_TOUCH.test(rest)))) return null;
  if (match.end - match.start === "net".length && PAYMENT_TERMS.test(text.slice(match.start))) return null;
  if (CONTRASTING_NOTE.test(text.slice(match.end, match.next)) || isSpreadFurther(text, match)) return "qualified";
  if (isNumbering(lead) || HARMLESS_LEAD.test(lead.replace(NUMBER, ""))) {
    const ends = match.colon || /^\s*(?:\t|$)/.test(rest);
    const isValue = afterLabel && !ends && lead.trim() === "";
    return !isValue && (ends || match.after === "clear" || (han && match.after === "word")) ? "label" : "phrase";
  }
  if (CONTRASTING_LEAD.test(lead) && !/\d年\s*$/.test(lead)) return "qualified";
  const before = match.start === 0 && /\p{L} ?$/u.test(lead) ? "joined" : match.before;
  const endsPair = afterLabel || /[:：]\s*\S|\d\s*$/.test(lead);
  if (match.colon && (before === "clear" || endsPair)) return "label";
  if (before !== "clear") return /[,，;；。(（]\s*其中$/.test(lead) ? "sentence" : "qualified";
  const inSentence = /[,;]\s*$|[，。；]|[(（“][^)）”]*$/.test(lead);
  const isNextPair = match.after !== "joined" && (han || (endsPair && /^\s*\S*\d/.test(rest)));
  return !inSentence && isNextPair ? "label" : "sentence";
}

/** Part of an e-mail address, a web address or a name_with_underscores. */
function isInsideToken(text: string, { start, end }: Match): boolean {
  const after = text.slice(end, end + 4);
  const hasUnderscores = after.startsWith("_") && text.slice(start, end).includes("_");
  return text[start - 1] === "@" || /^@\w|^\.(?:com|org|net)/.test(after) || hasUnderscores;
}

/** In 上 年 度 总 投 资 a qualifier is spread like the label; any other lone character is more likely a value, as 男. */
const isSpreadFurther = (text: string, { start, before }: Match): boolean =>
  before === "word" &&
  HAN.test(text[start]!) &&
  CONTRASTING_LEAD.test(text.slice(0, start).replace(/\s/g, "").replace(/\d年$/, ""));
