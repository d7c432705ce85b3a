// Integers, decimals and money, with sign, currency and power of ten.
import type { Scalar } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { Decimal } from "decimal.js";
import { foldInPlace } from "../fold.ts";
import { CHINESE_DIGITS, CHINESE_POWERS, dropsLastPower, readChineseAmount } from "./chinese-numerals.ts";
import { findDates } from "./date-spellings.ts";
import { FIGURES, readFigures } from "./figures.ts";
import { blankOut, type Derivation, flawed, type Stretch, stretchOf } from "./type.ts";
import type { ValueContext, ValueType } from "./type.ts";
import { CURRENCY, namesCurrency, namesOtherCurrency, POWER, powerOf, statedPower } from "./units.ts";

const MAX_DIGITS = 20;
const NUMERAL = `[${CHINESE_DIGITS}${CHINESE_POWERS}]`;
const CENTS = `(?: ?[零〇])?(?: ?[\\d${CHINESE_DIGITS}] ?[角毛])?(?: ?[零〇])?(?: ?[\\d${CHINESE_DIGITS}] ?分)?(?: ?整|正(?!\\p{Script=Han}))?`;
const IN_WORDS = `(?!拾 ?[⊗ⓧ])[${CHINESE_DIGITS}十拾](?: ?${NUMERAL}){0,40}(?:点[${CHINESE_DIGITS}]+[万亿]?)?(?: ?[元圆圓]${CENTS}|[角分](?:[${CHINESE_DIGITS}]分)?整?)?`;
/** 1亿2000万 and 12元5角. */
const MIXED = `(?:\\d{1,4}[${CHINESE_POWERS}]{1,2}){1,5}(?:\\d{1,4}[${CHINESE_POWERS}]{0,2})(?![\\d.,])(?:元${CENTS})?|\\d{1,12}元(?=零?\\d[角毛分])${CENTS}`;
/** A dash after a word or number joins; it is a minus only at the start of a token. */
const MINUS = String.raw`(?<![A-Za-z\d-])-|[负負△▲]|\(负数\)`;
const AMOUNT = new RegExp(
  `(?<lead>(?:(?:${MINUS}) ?)?(?:(?:(?<![A-Za-z](?=[A-Za-z]))(?![元圆圓块])${CURRENCY}:? {0,2}){1,2}(?:[-负負] ?)?)?)` +
    `(?:(?<words>${IN_WORDS}|${MIXED})|(?<figures>${FIGURES})(?<noCents>[.,]--?)?(?: ?(?<power>${POWER})|(?<letter>[kKmMwW])(?![A-Za-z\\d]))?)` +
    `(?<tail>(?: ?%| ?${CURRENCY}(?! ?-?\\d(?<![元圆圓块] ?-?\\d))(?:人民币|整)?)?(?:-(?![-\\p{L}\\d]| \\d)| ?CR\\b)?)`,
  "gu",
);

interface Amount extends Stretch {
  lead: string;
  tail: string;
  words?: string;
  figures?: string;
  /** A dash in place of the cents: 2.400,- */
  noCents?: string;
  power?: string;
  letter?: string;
  bracketed: boolean;
}

/** Whether the match is only a piece of an identifier, a time, a fraction or a word. */
function isPiece(text: string, amount: Amount, field: Field): boolean {
  const before = text.slice(Math.max(amount.start - 2, 0), amount.start);
  const after = text.slice(amount.end, amount.end + 2);
  if (amount.words) {
    const isLone = field.type !== "money" && !/\p{Script=Han}$/u.test(before) && !/^\p{Script=Han}{2}/u.test(after);
    return !isLone && !/.[元圆圓角分万亿]/.test(amount.words + after) && amount.end - amount.start < text.trim().length;
  }
  const isJoinedLeft = amount.lead === "" && /[A-Za-z](?<!\bx)$|\d[-/:.,]$|[A-Za-z][-/]$/.test(before);
  const isJoinedRight = amount.tail === "" && /^[-/:]\d|^[A-Za-z]\d|^\*\*/.test(after);
  return isJoinedLeft || isJoinedRight || (field.type === "money" && amount.tail.includes("%"));
}

function findAmounts(field: Field, folded: string): Amount[] {
  const text = blankOut(
    folded,
    findDates(folded).filter((date) => !date.compact),
  );
  const amounts: Amount[] = [];
  for (const match of text.matchAll(AMOUNT)) {
    const amount = { ...stretchOf(match), ...match.groups, bracketed: false } as Amount;
    if (isPiece(text, amount, field)) continue;
    // Brackets after Chinese text, as in 壹万元（¥10000）, only set the figures apart.
    const opens = /(?<!\p{Script=Han} ?)\($/u.test(text.slice(Math.max(amount.start - 3, 0), amount.start));
    amount.bracketed = opens && text[amount.end] === ")" && !amount.words && !amount.tail.includes("%");
    amounts.push(amount.bracketed ? { ...amount, start: amount.start - 1, end: amount.end + 1 } : amount);
  }
  return amounts;
}

/** A number in the result's spelling. */
function spellNumber(field: Field, number: Decimal): Scalar {
  const unsignedZero = number.isZero() ? number.abs() : number;
  if (field.type === "money") return unsignedZero.toFixed(Math.max(2, number.decimalPlaces()));
  return field.type === "integer" ? unsignedZero.toNumber() : unsignedZero.toFixed();
}

/** The power of ten from the printed number to the field's own unit. */
function exponentOf(field: Field, amount: Amount, unit: string): number {
  const own = amount.power ?? (field.type === "money" ? amount.letter : undefined);
  const isComplete = /[万亿萬億元圆圓块]/.test((amount.words ?? "") + amount.tail);
  const printed = own ? powerOf(own) : isComplete ? 0 : statedPower(unit);
  // Money is always in whole units. Another number whose label says 万 is asked for in that unit.
  const hasUnit = own !== undefined || isComplete || printed > 0;
  return field.type !== "money" && hasUnit ? printed - statedPower(foldInPlace(field.label)) : printed;
}

/** What is printed after the figures may settle their decimal mark, whatever the document's is. */
function contextOf({ figures, noCents, power = "", tail }: Amount, context: ValueContext): ValueContext {
  if (/[万亿千百元]/.test(power + tail)) return { decimalMark: "." };
  return noCents ? { decimalMark: figures!.includes(".") ? "," : "." } : context;
}

function readAmount(field: Field, amount: Amount, context: ValueContext): Derivation {
  const figures = amount.figures ? readFigures(amount.figures, contextOf(amount, context)) : null;
  const size = amount.words ? readChineseAmount(amount.words) : figures && new Decimal(figures.plain);
  if (!size || size.precision(true) > MAX_DIGITS) return flawed(null, "number_ill_formed");

  const unit = foldInPlace(context.unit ?? "");
  const marks = `${amount.lead} ${amount.tail}`;
  const isNegative = amount.bracketed || /[-负負△▲]|CR$/.test(marks);
  const factor = new Decimal(10).pow(exponentOf(field, amount, unit)).times(isNegative ? -1 : 1);
  const number = size.times(factor);
  if (field.type === "integer" && !Number.isSafeInteger(number.toNumber())) {
    return flawed(null, "not_whole");
  }
  const value = spellNumber(field, number);
  const currencyText = namesCurrency(marks + (amount.words ?? "")) ? marks + (amount.words ?? "") : unit;
  if (field.currency && [currencyText, unit].some((text) => namesOtherCurrency(text, field.currency!))) {
    return flawed(value, "other_currency", { currency: field.currency });
  }
  if (number.lt(0) && !field.signed) {
    return flawed(value, "negative");
  }
  if (figures?.alternative) {
    const alternative = spellNumber(field, factor.times(figures.alternative));
    return { ...flawed(value, "decimal_mark_open"), alternative };
  }
  if (amount.words && dropsLastPower(amount.words)) {
    return flawed(value, "last_numeral_open");
  }
  return { value };
}

/** Words that may stand beside a number without changing it. */
const HARMLESS = /大写|小写|人民币|[合共总]计|含税|金额|整|\bonly\b|[\s()[\]:;,.。、*_=⊗ⓧ|@]/giu;
/** Invoicing programs mark a taxable amount with a T. */
const TAXABLE = /^[\d,]+\.\d\dT$/;
const QUALIFIER =
  /[约余多近逾超至到~<>≤≥±]|以[上下内]|左右|不[少低高]于|[万亿萬億]|\b(?:about|approx|ca|circa|over|under|up ?to|from|min|max)/i;

/** Whether the text around the numbers could make them mean something else. */
function isQualified(field: Field, text: string, amounts: Amount[]): boolean {
  const rest = blankOut(text, amounts);
  const [before, after] = [rest.slice(0, amounts[0]!.start), rest.slice(amounts[0]!.start)];
  const endsInLookalike = /^[OoIl]\b/.test(text.slice(amounts[0]!.end));
  if (endsInLookalike || QUALIFIER.test(rest) || /\d/.test(rest) || !/^[x×]?$/i.test(before.replace(HARMLESS, "")))
    return true;
  if (TAXABLE.test(text)) return false;
  const suffix = after.replace(HARMLESS, "");
  // A count may have its measure (3 台, 12 pcs), and a price what it is for (80 元/件).
  return field.type === "money" ? !/^(\/\p{L}{1,6}|each|ea)?$/iu.test(suffix) : !/^[\p{L}²³°/]{0,12}$/u.test(suffix);
}

const UNFILLED = new RegExp(`^(?:[\\s_():/%-]|[万亿千仟佰拾角分整]|[大小]写|${CURRENCY})*$`, "u");

function derive(field: Field, printed: string, context: ValueContext): Derivation {
  const text = foldInPlace(printed).replace(/\s+/g, (gap) => (gap.includes("\n") || gap.length === 1 ? " " : "  "));
  if (/\d\*{2,}\d|^\W*\*{3,}\W*$/.test(text)) return flawed(null, "number_masked");
  const amounts = findAmounts(field, text);
  const readings = amounts.map((amount) => readAmount(field, amount, context));
  const first = readings[amounts.findIndex((amount) => amount.figures)] ?? readings[0];
  if (!first && UNFILLED.test(text)) return flawed(null, "only_unit");
  if (!first) return flawed(null, "no_number");
  if (first.flaw) return first;

  const inWordsAndFigures = amounts.length === 2 && !amounts[0]!.words !== !amounts[1]!.words;
  if (readings.some((reading) => reading.value !== first.value)) {
    return inWordsAndFigures ? flawed(first.value, "words_differ") : flawed(first.value, "several_numbers");
  }
  if (isQualified(field, text, amounts)) {
    return flawed(first.value, "number_qualified");
  }
  return readings.find((reading) => reading.flaw) ?? (inWordsAndFigures ? { ...first, proven: true } : first);
}

export const numbers: ValueType = {
  find: (field, text) => findAmounts(field, text).map(({ start, end }) => ({ start, end })),
  derive,
};
