// Finds numbers in folded text, each with the sign, currency, power of ten and raised digits that belong to it.
import type { Field } from "@formwright/contracts/form";
import { notation, notationFor, spelt, WORD_END, WORD_START } from "@formwright/language/patterns";
import { AMOUNT_MARK, CHINESE_AMOUNT, CHINESE_DIGITS, YUAN } from "./chinese-numerals.ts";
import { findDates } from "./date-spellings.ts";
import { FIGURES } from "./figures.ts";
import { matchesOf, blankOut, type Stretch, stretchOf, type ValueContext } from "./type.ts";
import { CURRENCY, isHomonym, namesCurrency, POWER } from "./units.ts";

export interface Amount extends Stretch {
  /** Sign and currency, before and after the number. */
  lead: string;
  tail: string;
  /** A mark of sign after all else. */
  sign?: string;
  words?: string;
  figures?: string;
  raised?: string;
  /** A dash in place of the cents: 2.400,- */
  noCents?: string;
  power?: string;
  letter?: string;
  bracketed: boolean;
}

export const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
export const MINUS_WORD = `[△▲]|${notation("minusBefore")}`;
/** A dash that touches the word before it joins, and one with a single space on each side parts. */
const SIGN = String.raw`(?<![A-Za-z\d-])(?!(?<=[\p{L}\d] )[-+] )[-+]|${MINUS_WORD}`;
const ENDS_PHRASE = String.raw`(?= ?$|  | ?[\t\n|])`;
const SIGN_AFTER = [
  String.raw`-(?![-\p{L}\d$€£¥]| \d)`,
  String.raw`(?<=[.,]\d\d\D{0,4})(?: -|\+| \+)${ENDS_PHRASE}`,
  ` ?${spelt(notationFor("minusAfter"))}${WORD_END}`,
  // Before a word, Dr is a title.
  String.raw` ?${spelt(notationFor("debitMark"))}(?!\.? ?\p{L})`,
].join("|");
const AMOUNT = new RegExp(
  `(?<lead>(?:(?:${SIGN}) ?)?(?:(?:${WORD_START}(?!${YUAN})${CURRENCY}:? {0,2}){1,2}(?:(?:[-+]|${MINUS_WORD}) ?)?)?)` +
    `(?:(?<words>${CHINESE_AMOUNT})|(?<figures>${FIGURES})(?:\\.?(?<raised>[${RAISED_DIGITS}]{1,3})|(?<noCents>[.,]--?))?` +
    `(?: ?(?<power>${POWER})|(?<letter>[kKmMwW]|(?<=[$€£][\\d.]+)[bB])(?![A-Za-z\\d]))?)` +
    `(?<tail>(?: ?%|(?: ${notation("unitOf")})? ?${CURRENCY}(?! ?-?\\d(?<!${YUAN} ?-?\\d))(?:(?<=${YUAN})${CURRENCY})?(?:(?<=${YUAN})[整也])?)?)` +
    `(?<sign>${SIGN_AFTER})?`,
  "gu",
);
const NUMERAL = new RegExp(`[\\d${CHINESE_DIGITS}十拾]`);
const MEASURE = new RegExp(`^${spelt(notationFor("measure"))}$`);
const ORDINAL = new RegExp(`^${spelt(notationFor("ordinal"))}$`);
const OPENING_CURRENCY = new RegExp(`-?${WORD_START}${CURRENCY} {0,2}$`);
const MAX_CURRENCY_LENGTH = 12;

/** Whether the letters that touch a whole number make it a code, as in 4B, or a rank. O and l may be misread digits. */
const makeCode = (letters: string): boolean =>
  !MEASURE.test(letters) && !/^[OoIl]$/.test(letters) && (/^(?:.|[A-Z]{2,3})$/.test(letters) || ORDINAL.test(letters));

/** Whether the match is only a piece of an identifier, a time, a fraction or a word. */
function isPiece(text: string, amount: Amount, field: Field): boolean {
  const { start, end, lead, tail, sign, words, figures = "", letter } = amount;
  const before = text.slice(Math.max(start - 2, 0), start);
  const after = text.slice(end, end + 2);
  if (words) {
    const isLone = field.type !== "money" && !/\p{Script=Han}$/u.test(before) && !/^\p{Script=Han}{2}/u.test(after);
    return !isLone && !AMOUNT_MARK.test(words + tail + after) && end - start < text.trim().length;
  }
  if (field.type === "money" && tail.includes("%")) return true;
  // A slash parts two sums of money (100,000/300,000), but joins plain numbers.
  const isSum =
    lead !== "" || /^\d{1,3}(?:,\d{3})+(?:\.\d\d)?$|^\d{1,3}(?:\.\d{3})*,\d\d$|^\d{3,}\.\d\d$/.test(figures);
  const isOpen = tail === "" && sign === undefined;
  const isJoinedLeft =
    lead === "" && /[A-Za-z](?<!\bx)$|\d[-/:.,]$|[A-Za-z][-/]$/.test(before) && !(isSum && before.endsWith("/"));
  const isJoinedRight = isOpen && /^[-/:]\d|^[A-Za-z]\d|^\*\*/.test(after) && !(isSum && after.startsWith("/"));
  if (isJoinedLeft || isJoinedRight) return true;
  const letters = (field.type !== "money" && letter) || /^[A-Za-z]*/.exec(text.slice(end, end + 4))![0];
  return isOpen && lead === "" && (letters === letter || /^\d+$/.test(figures)) && makeCode(letters);
}

/** Takes in the brackets of a negative amount, and a currency that stands outside them: $(5.00). */
function withBrackets(text: string, amount: Amount): Amount {
  // Brackets after Chinese text, as in 壹万元（¥10000）, only set the figures apart.
  const opening = /(?<!\p{Script=Han} ?)[(<] ?$/u.exec(text.slice(Math.max(amount.start - 4, 0), amount.start))?.[0];
  const closing = /^ ?[)>]/.exec(text.slice(amount.end, amount.end + 2))?.[0];
  if (!opening || !closing || amount.words || amount.tail.includes("%")) return amount;
  const pair = opening.trim() + closing.trim();
  if (pair !== "()" && !(pair === "<>" && /[.,]\d\d$/.test(amount.figures!))) return amount;
  const start = amount.start - opening.length;
  const [currency = ""] = OPENING_CURRENCY.exec(text.slice(Math.max(start - MAX_CURRENCY_LENGTH, 0), start)) ?? [];
  // "Ten dollars ($10)" says one amount twice.
  if (/^\p{L}{4}/u.test(currency)) return amount;
  const isOwn = !/\d ?$/.test(text.slice(Math.max(start - currency.length - 2, 0), start - currency.length));
  const outer = isOwn ? currency : "";
  return {
    ...amount,
    lead: outer + amount.lead,
    start: start - outer.length,
    end: amount.end + closing.length,
    bracketed: true,
  };
}

/** "5 mil" and "5 miles" are powers only beside a currency. */
function withoutHomonym(text: string, amount: Amount): Amount {
  if (!amount.power || !isHomonym(amount.power) || namesCurrency(`${amount.lead} ${amount.tail}`)) return amount;
  const end = amount.start + text.slice(amount.start, text.indexOf(amount.power, amount.start)).trimEnd().length;
  return { ...amount, end, power: undefined, tail: "", sign: undefined };
}

export function findAmounts(field: Field, folded: string, { near }: ValueContext): Amount[] {
  if (!NUMERAL.test(folded)) return [];
  const dates = findDates(folded, near !== undefined).filter((date) => !date.isDoubtful);
  const text = blankOut(folded, dates);
  const amounts: Amount[] = [];
  for (const match of matchesOf(text, AMOUNT)) {
    const amount = withoutHomonym(text, { ...stretchOf(match), ...match.groups, bracketed: false } as Amount);
    if (isPiece(text, amount, field)) continue;
    const whole = withBrackets(text, amount);
    amounts.push(whole.start >= (amounts.at(-1)?.end ?? 0) ? whole : amount);
  }
  return amounts;
}
