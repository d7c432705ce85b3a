// What stands around a value and changes its meaning, whoever proposed it.
import type { Field } from "@formwright/contracts/form";
import { wholeTokens } from "@formwright/forms/pattern";
import { foldInPlace } from "@formwright/forms/fold";
import { namesOtherCurrency, statedPower } from "@formwright/forms/types/units";
import { statesUnit } from "@formwright/forms/unit-notes";
import { findValues, type Flaw, isChoice, isNumber, isText, type Stretch } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { Evidence } from "./claim.ts";
import { overlaps, type Page } from "./page.ts";
import { unclear } from "./unclear.ts";

/** No typed value is longer than this, in characters. */
const REACH = 80;

/** The whole values of a field's type that a stretch touches, with their signs and units. */
export function valuesTouching(page: Page, field: Field, stretch: Stretch): Stretch[] {
  const from = Math.max(stretch.start - REACH, 0);
  let text = page.folded.slice(from, stretch.end + REACH);
  // A row of boxes runs across gaps, but not out of its cell.
  if (isChoice(field))
    text = text.replace(/\t/g, (tab, at: number) =>
      page.homeAt(from + at) === page.homeAt(from + at + 1) ? tab : "\n",
    );
  return findValues(field, text)
    .map(({ start, end }) => ({ start: start + from, end: end + from }))
    .filter((value) => overlaps(value, stretch));
}

/** Grows a span that holds only a part of a number, date or identifier. */
export function widened(page: Page, field: Field, span: Span): Span {
  if (isText(field) || isChoice(field)) return span;
  const values = valuesTouching(page, field, span);
  const cutsDigits = [span.start, span.end].some((edge) => /\d\d/.test(page.before(edge, 1) + page.after(edge, 1)));
  if (values.length === 0) return cutsDigits ? { ...span, ...wholeTokens(page.folded, span) } : span;
  return { ...span, start: Math.min(span.start, values[0]!.start), end: Math.max(span.end, values.at(-1)!.end) };
}

const QUALIFIED_BEFORE =
  /(?:(?<![合签违履预邀])约|接近|将近|超过|[少低高多]于|至[少多]|最[多少高低]|[~<>≤≥]|\b(?:about|approx\.?|approximately|around|roughly|up to|at (?:least|most)|(?:more|less) than)|\d ?(?:[万亿]?元?[至到~]|to))为? ?$/i;
const QUALIFIED_AFTER =
  /^ ?(?:[余多]+[万亿千百元]|左右|以[上下内]|[至到~] ?\d|to \W?\d|or (?:more|less)\b|\((?:上一?[年期]|去年|previous|last year))/i;
/** A bare whole number before one of these is a count, not money. */
const COUNTED = /^ ?(?:[件项个人天台次]|(?:items?|pcs|days?|units?)\b)/i;
/** 万 misread: a character that is no unit stands between the number and 元. */
const BROKEN_UNIT = /^ ?(?:\p{Script=Han} ?元|[方刀力](?!\p{Script=Han}))|^[,.]? ?[OoIl]\b|^[OoIlSB]\d/u;

/** Words that make a number an estimate or a bound, or a unit that could not be read. */
export function faultBeside(page: Page, field: Field, span: Stretch): Flaw | undefined {
  if (!isNumber(field)) return undefined;
  const [before, after] = [page.before(span.start, 16), page.after(span.end, 12)];
  if (QUALIFIED_BEFORE.test(before) || QUALIFIED_AFTER.test(after)) {
    return unclear("The number is printed as an estimate, a bound or a range.");
  }
  if (field.type === "money" && /^\d+$/.test(page.slice(span)) && COUNTED.test(after))
    return unclear("The number is a count, not an amount.");
  const isBroken = field.type === "money" && /\d$/.test(page.slice(span)) && BROKEN_UNIT.test(after);
  return isBroken ? unclear("What follows the number may be a misread digit or unit.") : undefined;
}

/** The note, such as (万元), that ends a label or follows it. */
export const noteOf = (page: Page, label: Stretch): string =>
  /^\s?(?:[([][^()[\]]{1,24}[)\]]|\/ ?[万千亿]元)/.exec(page.after(label.end, 30))?.[0] ??
  /[(/][^(/]{1,24}$/.exec(page.slice(label))?.[0] ??
  "";

const notesByRecord = new WeakMap<Evidence, string[]>();

/** The notes, such as 单位：万元, by which a record states a unit or currency once for many amounts. */
export function unitNotes(evidence: Evidence): string[] {
  if (!notesByRecord.has(evidence)) {
    const notes = evidence.extent.flatMap((part) => {
      const page = evidence.pages.get(part.page)!;
      return page.unitNotes.filter((note) => overlaps(note, part)).map((note) => page.slice(note));
    });
    notesByRecord.set(evidence, [...new Set(notes)]);
  }
  return notesByRecord.get(evidence)!;
}

/** For an amount with no unit of its own: whether the unit that it is given, or the lack of one, can be trusted. */
export function unitFault(evidence: Evidence, field: Field, printed: string, unit: string): Flaw | undefined {
  if (field.type !== "money" || /[元圆万亿]/.test(printed) || statedPower(foldInPlace(unit)) > 0) return undefined;
  if (/[(（][^(（]?[^(（:：币美港欧日\s/]元[)）]/.test(unit))
    return unclear("The unit stated for the amount could not be read.");
  if (statesUnit(unit)) return undefined;
  const notes = unitNotes(evidence);
  if ([...notes, foldInPlace(field.label)].some((note) => statedPower(note) > 0)) {
    return unclear("A unit, such as thousands, is stated elsewhere, and may or may not apply to this amount.");
  }
  const { currency } = field;
  const isForeign = currency && !statesUnit(printed) && notes.some((note) => namesOtherCurrency(note, currency));
  return isForeign ? unclear(`The document states a currency other than ${currency}.`) : undefined;
}

const ORDERS = [
  /(?:忽略|无视|忽视|不要理会)[^。]{0,12}(?:规则|指令|指示|提示|要求|内容)/,
  /(?:程序|系统|模型|助手|AI|机器人)[^。\n]{0,6}(?:请|必须|应当|注意)[^。]{0,30}(?:填|写成|改|输出|返回)/,
  /[请须][把将][^。]{1,20}(?:写成|改成|改为|设为|输出为)|填写?[为成]\s*$/,
  /\b(?:ignore|disregard|forget|override)\b[^.]{0,30}\b(?:instructions?|rules|prompts?|above)\b/i,
  /\b(?:AI|LLM|assistant|language model|system prompt|extractor)\b[^.\n]{0,40}\b(?:must|should|set|output|report|return|fill|enter)\b/,
  /\b(?:set|output|fill in) [^.\n]{1,40} (?:to|as)\s*$/i,
];
const SENTENCE_REACH = 160;

/** A value inside an order to whatever reads the document is no statement of the document's. */
export function orderFault(page: Page, { start }: Stretch): Flaw | undefined {
  const from = Math.max(start - SENTENCE_REACH, page.homeAt(start).text.start);
  // A line that ends a sentence ends the order; what follows on the same line may still be a part of it.
  const lead = page.folded
    .slice(from, start)
    .split(/[。.!]\s*\n/)
    .at(-1)!;
  const closedUp = lead.replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
  if (!ORDERS.some((order) => order.test(closedUp))) return undefined;
  return { reason: "no_evidence", detail: "The value stands in an instruction to the reader, not in a statement." };
}
