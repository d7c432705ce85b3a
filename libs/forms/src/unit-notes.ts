// Units and currencies that are stated once, for a page, a section or a table.
import { CURRENCY, namesCurrency, statedPower } from "./types/units.ts";
import { foldInPlace } from "./fold.ts";
import { labelsOf } from "./labels.ts";
import type { Field } from "@formwright/contracts/form";
import type { Layout, Span } from "@formwright/page/layout";

const NOTE = new RegExp(
  [
    String.raw`(?:金额|货币|经费)?单\s*位\s*(?:(?::|均?为)\s*)?(?:\p{Script=Han}{1,2}[、,/]){0,3}(?:人民币\s*)?[十百千万亿]*[美欧港日]?元(?!\p{Script=Han})`,
    String.raw`(?<!\p{Script=Han})(?:金额|经费):[十百千万亿]+元|以[十百千万亿]+元(?:计|为单位)`,
    String.raw`(?:币\s*种|[Cc]urrency|CURRENCY|Währung|Devise|DEVISE)\s*:?\s*${CURRENCY}`,
    String.raw`(?:[Aa]mounts|[Ff]igures|[Pp]rices)(?: are)?(?: stated| shown)? in (?:${CURRENCY}|thousands|millions)(?: ?'?000s?| thousands| millions| of \w+)?`,
    String.raw`\(in (?:thousands|millions)[^)]{0,30}\)`,
  ].join("|"),
  "gu",
);

/** Notes such as 单位：万元 and "Amounts in EUR", in reading order. */
export const unitNotesIn = ({ page, text }: Layout): Span[] =>
  Array.from(foldInPlace(text).matchAll(NOTE), (note) => ({
    page,
    start: note.index,
    end: note.index + note[0].length,
  }));

const REFERS_BACK = /(?:以上|上述|上表|表中|本表|(?<!备\s*)注\s*\d?[:：]|\babove)[^\n。]*$/i;
const LEAD_LENGTH = 20;

/** Whether a note says that it is about what stands above it, as 注：以上金额单位为万元 does. */
export const refersBack = ({ text }: Layout, start: number): boolean =>
  REFERS_BACK.test(text.slice(Math.max(start - LEAD_LENGTH, 0), start));

export const UNIT_ELSEWHERE = "A unit is stated elsewhere, and may apply to this amount.";
const SMALL_FIGURE = /^\d,?\d{0,3}(?:\.\d+)?$/;
const LONE_UNIT = /万元(?<![\d一二三四五六七八九十百千壹贰叁肆伍陆柒捌玖拾佰仟]\s*万元)/;
const hasLoneUnit = new WeakMap<Layout, boolean>();

/** Whether an amount is a small bare figure on a page that prints 万元 with no figure before it, in whatever wording. */
export function mayLackUnit(amount: string, layout: Layout): boolean {
  if (!hasLoneUnit.has(layout)) hasLoneUnit.set(layout, LONE_UNIT.test(layout.text));
  return hasLoneUnit.get(layout)! && SMALL_FIGURE.test(amount);
}

/** Whether a label's note, such as （万元）, says anything about a unit or currency. */
export const statesUnit = (text: string): boolean =>
  namesCurrency(foldInPlace(text)) || statedPower(foldInPlace(text)) > 0;

const UNIT = new RegExp(String.raw`^\(?(?:[十百千万亿]+(?:${CURRENCY})?|${CURRENCY})\)?$`, "u");
export const isUnit = (text: string): boolean => UNIT.test(foldInPlace(text));

const PER_PERIOD = /^ ?(?:[/／] ?|per |每)(?:[年月季天]|year|annum|month|week|day)/i;
const EACH_PERIOD = /每[年月季天]度?为? ?(?:人民币)? ?$/;

/** Whether the words around an amount make it one for each period, though the field asks for a total. */
export const isRate = (field: Field, before: string, after: string): boolean =>
  (PER_PERIOD.test(after) || EACH_PERIOD.test(before)) && labelsOf(field).some((label) => /总|total/i.test(label));
export const RATE_NOT_TOTAL = "The amount is a rate, not a total.";
