// Currencies and powers of ten, as they are printed beside numbers and in headers.
import { matchesOf } from "./type.ts";
import { keyedWords, notation, notationFor, spelt, WORD_END, WORD_START, wordKey } from "@formwright/language/patterns";
import { anyOf } from "../fold.ts";

/** Names that several currencies share. */
const SHARED: Record<string, string> = {
  dollar: "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP",
  peso: "MXN ARS CLP COP PHP",
  yuan: "CNY TWD HKD MOP",
};
// prettier-ignore
const SIGNS: Record<string, string> = {
  $: "dollar", US$: "USD", HK$: "HKD", NT$: "TWD", S$: "SGD", A$: "AUD", AU$: "AUD", C$: "CAD", CA$: "CAD", NZ$: "NZD",
  R$: "BRL", "¥": "CNY JPY", "€": "EUR", "£": "GBP", RM: "MYR", "₹": "INR", Rs: "INR PKR LKR NPR",
  "Rs.": "INR PKR LKR NPR", Rp: "IDR", "Rp.": "IDR", "₩": "KRW", "₽": "RUB", "฿": "THB", "₫": "VND", "₱": "PHP",
  "₺": "TRY", "₪": "ILS", zł: "PLN", Kč: "CZK", kr: "SEK NOK DKK ISK", "Fr.": "CHF",
};
/** ISO codes that are more often plain words on a document. */
const WORDS = new Set("ALL TOP CUP PEN BAM BOB GEL MAD MOP SOS TRY AMD BAN MRO SDD STD SIT MTL LTL".split(" "));
const CODES = Intl.supportedValuesOf("currency").filter((code) => !WORDS.has(code));

const casesOf = (word: string): string[] => [
  word,
  word.toUpperCase(),
  word[0]!.toUpperCase() + word.slice(1),
  word.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()),
];

const names = new Map(
  [...Object.entries(SIGNS), ...keyedWords((pack) => pack.currencies)].flatMap(([name, key]) =>
    casesOf(name).map((each): [string, string] => [each, SHARED[key] ?? key]),
  ),
);

/** The ISO codes that a match of `CURRENCY` may stand for, with spaces between them. */
export const codesOf = (currency: string): string => names.get(currency) ?? currency;

const powers = new Map(keyedWords((pack) => pack.powers).map(([word, power]) => [word, Number(power)]));
const powersByKey = new Map([...powers].map(([word, power]) => [wordKey(word), power]));
/** These are powers only when they touch an amount of money: 5m of cable is five metres. */
const POWER_LETTERS: Record<string, number> = { k: 3, m: 6, w: 4, b: 9 };

/** Sources of regular expressions. Neither matches the start of a longer word. */
export const CURRENCY = `(?:${anyOf(names.keys())}|(?=[A-Z]{3})(?:${CODES.join("|")}))${WORD_END}`;
export const POWER = `${spelt(powers.keys())}${WORD_END}(?!${spelt(notationFor("prefixedUnit"))})`;

export const powerOf = (word: string): number =>
  powersByKey.get(wordKey(word)) ?? POWER_LETTERS[word.toLowerCase()] ?? 0;

const homonyms = new Set(notationFor("homonym"));
/** Whether the name of a month or a power is as often another word, as "set" and "miles" are. */
export const isHomonym = (word: string): boolean => homonyms.has(word.toLowerCase());

const ANY_CURRENCY = new RegExp(WORD_START + CURRENCY, "g");

/** Whether a folded text names a currency that cannot be this one. */
export function namesOtherCurrency(text: string, currency: string): boolean {
  const named = Array.from(matchesOf(text, ANY_CURRENCY), ([sign]) => codesOf(sign));
  const hasOwnName = named.includes(currency);
  return named.some((codes) => !codes.includes(currency) && !(hasOwnName && codes === SHARED.yuan));
}

/** Each sign or name of a currency in a folded text, with the codes that it may stand for. */
export const currenciesIn = (text: string): { sign: string; codes: string[] }[] =>
  Array.from(matchesOf(text, ANY_CURRENCY), ([sign]) => ({ sign, codes: codesOf(sign).split(" ") }));

export const namesCurrency = (text: string): boolean => text.search(ANY_CURRENCY) >= 0;

const SHORT = `(?:[€$£]|${CODES.join("|")})`;
const THOUSANDS = String.raw`(?<!\d[ ,.']?)(?:'?000'?s?|(?<=x ?(?:€ ?)?)1[.,]?000)(?!\d)|\b(?:[kK]${SHORT}|T(?:[€$£]|EUR|CHF|USD))${WORD_END}|(?<![A-Z])${SHORT} ?k\b|[€$£]K\b`;
const MILLIONS = String.raw`[€$£] ?(?:[mM]|MM|mm)\b|\b${SHORT} ?m\b|\b[mM]${SHORT}${WORD_END}`;
/** A regular expression's source: '000, TEUR, k€, £m. */
export const ABBREVIATED_POWER = `(?:${THOUSANDS}|${MILLIONS})`;
const [STATED_THOUSANDS, STATED_MILLIONS] = [new RegExp(THOUSANDS), new RegExp(MILLIONS)];

const STATED_POWER = new RegExp(
  `(?<=^|[(:,/ ]|${notation("unitLabel", "unitIs", "unitIn")}|${CURRENCY})(${POWER})(?=\\P{Script=Han}|$|.?.?\\)|.$)` +
    `|${WORD_START}(${POWER})(?=${CURRENCY})`,
  "gu",
);
const ANY_POWER = new RegExp(POWER, "u");

/** The power of ten that a folded header or note states for the numbers under it. */
export function statedPower(text: string): number {
  const closed = text.replace(/(?<=\p{Script=Han})\s+(?=\p{Script=Han})/gu, "");
  for (const match of ANY_POWER.test(closed) ? closed.matchAll(STATED_POWER) : []) {
    const word = match[1] ?? match[2]!;
    if (!isHomonym(word) || namesCurrency(text)) return powerOf(word);
  }
  return STATED_THOUSANDS.test(text) ? 3 : STATED_MILLIONS.test(text) ? 6 : 0;
}
