// The numeral system that Chinese and Japanese share, with its notation for money.
import { Decimal } from "decimal.js";

const DIGITS = ["〇零○", "一壹壱", "二贰貳弐两兩", "三叁參参", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"];
// prettier-ignore
const POWERS: Record<string, number> = {
  十: 1, 拾: 1, 百: 2, 佰: 2, 千: 3, 仟: 3, 万: 4, 萬: 4, 亿: 8, 億: 8,
};
export const CHINESE_DIGITS = DIGITS.join("");
export const CHINESE_POWERS = Object.keys(POWERS).join("");

const CHINESE_DIGIT = new RegExp(`[${CHINESE_DIGITS}]`, "g");
const withFigures = (text: string): string =>
  text.replace(CHINESE_DIGIT, (digit) => String(DIGITS.findIndex((spellings) => spellings.includes(digit))));

/** Reads figures mixed with powers, such as 3千0百2十 or 1.2亿. `below` is the power that the text must stay under. */
function readPowers(text: string, below: number): Decimal | null {
  if (text === "") return new Decimal(0);
  if (/^\d+(\.\d+)?$/.test(text)) return new Decimal(text).lt(10 ** below) ? new Decimal(text) : null;
  const powers = Array.from(text, (character) => POWERS[character] ?? 0);
  const power = Math.max(...powers);
  if (power === 0 || power >= below) return null;
  const at = powers.indexOf(power);
  const head = text.slice(0, at);
  const isBareTen = power === 1 && /^0?$/.test(head) && (head === "" || at < text.length - 1);
  const times = isBareTen ? new Decimal(1) : head ? readPowers(head, power < 4 && below < Infinity ? 1 : 9) : null;
  const rest = readPowers(text.slice(at + 1), power);
  return times && rest && times.times(10 ** power).plus(rest);
}

/** A number or an amount in Chinese numerals, capitals or both with figures. Null if it is ill-formed. */
export function readChineseNumber(printed: string): Decimal | null {
  const text = withFigures(printed.replace(/[\s,]|[整正]$/g, "")).replace(/[点點]/, ".");
  const parts = /^(?:([^元圆圓角分]+)(?:[元圆圓]|$))?0?(?:(\d)[角毛])?0?(?:(\d)分)?$/.exec(text);
  if (!parts || text === "") return null;
  const [, whole = "", tenths = 0, hundredths = 0] = parts;
  return readPowers(whole, Infinity)?.plus(`0.${tenths}${hundredths}`) ?? null;
}

/** Two numerals with no power between them, as in 叁肆佰, mean that one was lost or that a range is meant. */
const LOST_POWER = new RegExp(`^[^点點]*[${DIGITS.slice(1).join("")}] ?[${CHINESE_DIGITS}]`);

export const readChineseAmount = (printed: string): Decimal | null =>
  LOST_POWER.test(printed) ? null : readChineseNumber(printed);

/** 一万五 is 15,000 in speech and 10,005 to the letter. */
export const dropsLastPower = (printed: string): boolean =>
  /[百佰千仟万萬亿億][1-9][元圆圓]?$/.test(withFigures(printed));

const NUMERAL = `[${CHINESE_DIGITS}${CHINESE_POWERS}]`;
const CENTS = `(?: ?[零〇])?(?: ?[\\d${CHINESE_DIGITS}] ?[角毛])?(?: ?[零〇])?(?: ?[\\d${CHINESE_DIGITS}] ?分)?(?: ?整|正(?!\\p{Script=Han}))?`;
const IN_WORDS = `(?!拾 ?[⊗ⓧ])[${CHINESE_DIGITS}十拾](?: ?${NUMERAL}){0,40}(?:[点點][${CHINESE_DIGITS}]+[万亿萬億]?)?(?: ?[元圆圓]${CENTS}|[角分](?:[${CHINESE_DIGITS}]分)?整?)?`;
const GROUP = String.raw`(?:\d,\d{3}|\d{1,4})`;
/** 1亿2000万 and 12元5角. */
const MIXED = `(?:${GROUP}[${CHINESE_POWERS}]{1,2}){1,5}(?:${GROUP}[${CHINESE_POWERS}]{0,2})(?![\\d.,])(?:元${CENTS})?|\\d{1,12}元(?=零?\\d[角毛分])${CENTS}`;

/** Sources of regular expressions. */
export const CHINESE_AMOUNT = `${IN_WORDS}|${MIXED}`;
/** The unit of money, which only ever follows its amount. */
export const YUAN = "[元圆圓块塊円]";
export const LARGE_POWER = "[万亿萬億]";
/** What a blank form prints between the places for an amount's numerals. */
export const PLACE_NAME = `[${CHINESE_POWERS}角分]`;
/** A day or a month. */
export const SMALL_NUMBER = `[${CHINESE_DIGITS}十拾廿卅元]{1,3}`;

/** Numerals with none of these are more often part of a word than an amount. */
export const AMOUNT_MARK = new RegExp(`.(?:${YUAN}|${LARGE_POWER}|[角分])`);

/** A year, month or day. The first of each is 元. */
export function readDatePart(part: string): number {
  const numerals = part.replace(/O/gi, "0").replace("元", "一").replace("廿", "二十").replace("卅", "三十");
  return readChineseNumber(numerals)?.toNumber() ?? NaN;
}
