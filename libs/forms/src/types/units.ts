// Currencies and powers of ten, as they are printed beside numbers and in headers.
import { anyOf } from "../fold.ts";

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP";
const YUAN = "CNY TWD HKD MOP";
// prettier-ignore
const SIGNS: Record<string, string> = {
  $: DOLLARS, dollar: DOLLARS, dollars: DOLLARS, US$: "USD", "US dollars": "USD", 美元: "USD", 美金: "USD",
  HK$: "HKD", 港元: "HKD", 港币: "HKD", NT$: "TWD", 新台币: "TWD", S$: "SGD", 新加坡元: "SGD", 新元: "SGD",
  A$: "AUD", AU$: "AUD", 澳元: "AUD", C$: "CAD", CA$: "CAD", 加元: "CAD", NZ$: "NZD", R$: "BRL",
  "¥": "CNY JPY", 元: YUAN, 圆: YUAN, 圓: YUAN, 块: YUAN, 人民币: "CNY", 人民幣: "CNY", RMB: "CNY", yuan: "CNY",
  円: "JPY", 日元: "JPY", yen: "JPY", "€": "EUR", euro: "EUR", euros: "EUR", 欧元: "EUR",
  "£": "GBP", pounds: "GBP", 英镑: "GBP", RM: "MYR", ringgit: "MYR", "₹": "INR", Rs: "INR PKR LKR NPR",
  "Rs.": "INR PKR LKR NPR", Rp: "IDR", "₩": "KRW", 韩元: "KRW", "₽": "RUB", 卢布: "RUB", "฿": "THB", 泰铢: "THB",
  "₫": "VND", "₱": "PHP", "₺": "TRY", "₪": "ILS", zł: "PLN", Kč: "CZK", kr: "SEK NOK DKK ISK", "Fr.": "CHF", 瑞士法郎: "CHF",
};
/** ISO codes that are more often plain words on a document. */
const WORDS = new Set("ALL TOP CUP PEN BAM BOB GEL MAD MOP SOS TRY AMD BAN MRO SDD STD SIT MTL LTL".split(" "));
const CODES = Intl.supportedValuesOf("currency").filter((code) => !WORDS.has(code));

const currencies = new Map<string, string>([
  ...CODES.map((code): [string, string] => [code, code]),
  ...Object.entries(SIGNS).flatMap(([sign, codes]) =>
    [sign, sign.toUpperCase(), sign[0]!.toUpperCase() + sign.slice(1)].map((each): [string, string] => [each, codes]),
  ),
]);

// prettier-ignore
const POWER_WORDS: Record<string, number> = {
  百: 2, 千: 3, 仟: 3, 万: 4, 萬: 4, 十万: 5, 百万: 6, 千万: 7, 亿: 8, 億: 8, 万亿: 12,
  thousand: 3, thousands: 3, tsd: 3, "tsd.": 3, lakh: 5, lakhs: 5, million: 6, millions: 6, millionen: 6, miljoen: 6,
  mio: 6, "mio.": 6, mn: 6, crore: 7, crores: 7, billion: 9, billions: 9, bn: 9, mrd: 9, "mrd.": 9,
};
/** These are powers only when they touch an amount of money: 5m of cable is five metres. */
const POWER_LETTERS: Record<string, number> = { k: 3, m: 6, w: 4 };

const spellings = (word: string): string[] => [word, word.toUpperCase(), word[0]!.toUpperCase() + word.slice(1)];

/** Sources of regular expressions. Neither matches the start of a longer word. */
export const CURRENCY = `(?:${anyOf(currencies.keys())})(?!(?<=[A-Za-z])[A-Za-z])`;
export const POWER = `(?:${anyOf(Object.keys(POWER_WORDS).flatMap(spellings))})(?!(?<=[A-Za-z])[A-Za-z]|[克米瓦卡伏帕分])`;

export const powerOf = (word: string): number =>
  POWER_WORDS[word.toLowerCase()] ?? POWER_LETTERS[word.toLowerCase()] ?? 0;

const ANY_CURRENCY = new RegExp(`(?<![A-Za-z](?=[A-Za-z]))${CURRENCY}`, "g");

/** Whether a folded text names a currency that cannot be this one. */
export function namesOtherCurrency(text: string, currency: string): boolean {
  const named = Array.from(text.matchAll(ANY_CURRENCY), ([sign]) => currencies.get(sign)!);
  const hasOwnName = named.includes(currency);
  return named.some((codes) => !codes.includes(currency) && !(hasOwnName && codes === YUAN));
}

/** Each sign or name of a currency in a folded text, with the codes that it may stand for. */
export const currenciesIn = (text: string): { sign: string; codes: string[] }[] =>
  Array.from(text.matchAll(ANY_CURRENCY), ([sign]) => ({ sign, codes: currencies.get(sign)!.split(" ") }));

export const namesCurrency = (text: string): boolean => text.search(ANY_CURRENCY) >= 0;

const STATED_POWER = new RegExp(
  `(?:^|[(:,/ ]|单位|人民币)(${POWER})(?=[^\\p{Script=Han}]|$|.?.?[元币镑)]|[\\p{Script=Han}]$)|(${POWER})(?=[美港欧日]?元)`,
  "u",
);
const STATED_THOUSANDS = /(?<!\d[ ,.']?)'?000'?s?(?!\d)|\b(?:TEUR|[kK](?:EUR|USD|CHF))\b|\b[kKT][€$£]|[€$£][kK]\b/;
const STATED_MILLIONS = /[€$£] ?[mM]\b|\bM(?:€|EUR\b|USD\b)/;

/** The power of ten that a folded header or note states for the numbers under it. */
export function statedPower(text: string): number {
  const word = STATED_POWER.exec(text.replace(/(?<=\p{Script=Han})\s+(?=\p{Script=Han})/gu, ""));
  if (word) return powerOf(word[1] ?? word[2]!);
  return STATED_THOUSANDS.test(text) ? 3 : STATED_MILLIONS.test(text) ? 6 : 0;
}
