// Figures with their grouping and decimal marks: 1,234.56, 1.234,56, 1'234.56, 1 234,56 and 1,23,456.00.
import { type Custom, customOf } from "./origin.ts";
import type { ValueContext } from "./type.ts";

/** A regular expression's source. OCR often puts a space beside a mark, which is allowed where the rest is clear. */
export const FIGURES = String.raw`(?:\d{1,3}(?:(?: |, (?=\d{3}[.,]))\d{3}(?!\d))+|\d+|(?<![\p{L}.])(?=\.\d))(?:[.,']\d+)*(?:(?<![.,]\d\d)(?:\. | \. ?)\d\d(?![\d:/]|[.,-]\d))?`;

export interface Figures {
  /** With a decimal point and no grouping. */
  plain: string;
  /** Set if the marks leave the number open. */
  alternative?: string;
}

const localMarks = new Map<string, "." | ",">();

function localMarkOf(locale: string | undefined): "." | "," | undefined {
  if (!locale) return undefined;
  if (!localMarks.has(locale)) localMarks.set(locale, (1.5).toLocaleString(locale).includes(",") ? "," : ".");
  return localMarks.get(locale);
}

const decimalMarkOf = ({ decimalMark, origin, locale }: ValueContext): Custom<ValueContext["decimalMark"]> =>
  decimalMark ? { value: decimalMark, isSettled: true } : customOf("decimalMark", origin, localMarkOf(locale));

const GROUPED = /^[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;
const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** Null if the marks make no number, as in 1.2.3. */
export function readFigures(printed: string, context: ValueContext, isMoney: boolean): Figures | null {
  const text = printed.replace(/ ?([.,]) ?/g, "$1");
  const [, whole = text, mark, fraction = ""] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  const [asWhole, asFraction] = [digitsOf(text), `${digitsOf(whole) || 0}.${fraction}`];
  if (!mark) return /^\d+$/.test(text) || GROUPED.test(text) ? { plain: asWhole } : null;

  if (/^\d*$/.test(whole)) {
    if (fraction.length < 3) return { plain: asFraction };
    const custom = decimalMarkOf(context);
    const asGrouped = { plain: asWhole, alternative: asFraction };
    if (GROUPED.test(text) && custom.value !== mark) {
      // Money seldom has three decimals, so little is needed to show that they are thousands.
      const isLikely = isMoney && context.origin !== undefined && custom.value !== undefined;
      return custom.isSettled || isLikely ? { plain: asWhole } : asGrouped;
    }
    if (GROUPED.test(text)) {
      // Nor does a country's custom give money three decimals on a page where no amount has two.
      const isUnlikely = isMoney && context.origin !== undefined && !context.decimalMark;
      return custom.isSettled && !isUnlikely ? { plain: asFraction } : asGrouped;
    }
    // 123,4567 is grouped by ten thousands where the comma is no decimal mark.
    const mayBeGrouped = mark === "," && custom.value === "." && whole !== "0";
    return mayBeGrouped ? { plain: asFraction, alternative: asWhole } : { plain: asFraction };
  }
  if (GROUPED.test(text)) return { plain: asWhole };
  if (!GROUPED.test(whole)) return null;
  // One mark in both roles, as in 1.234.56, is a misprint or a misreading.
  return whole.includes(mark) ? { plain: asFraction, alternative: asWhole } : { plain: asFraction };
}

/** How many times more often one mark must be seen than the other, since OCR confuses them now and then. */
const CLEAR_MAJORITY = 3;
const WITH_CENTS = /(?<![\d.,/:-])\d+(?:[.,' ]\d{3})*([.,])\d\d(?![\d/:]|[.,-]\d)/g;
const IN_MILLIONS = /(?<![\d.,/:-])[1-9]\d{0,2},\d{3},\d{3}(?![\d/:-]|[.,]\d)/g;

export function decimalMarkIn(text: string): ValueContext["decimalMark"] {
  const withCents = Array.from(text.matchAll(WITH_CENTS), (match) => match[1]);
  // Telephone and tax numbers are grouped by points too, so only commas in millions tell.
  const inMillions = Array.from(text.matchAll(IN_MILLIONS), () => ".");
  const marks = withCents.length > 0 ? withCents : inMillions;
  const commas = marks.filter((mark) => mark === ",").length;
  const points = marks.length - commas;
  if (points > CLEAR_MAJORITY * commas) return ".";
  return commas > CLEAR_MAJORITY * points ? "," : undefined;
}
