// Telephone numbers and e-mail addresses.
import { notationFor, spelt } from "@formwright/language/patterns";
import { foldInPlace } from "../fold.ts";
import { findDates } from "./date-spellings.ts";
import { blankOut, flawed, type Stretch, stretchesOf, type ValueType } from "./type.ts";

const PHONE = new RegExp(
  String.raw`(?<![A-Za-z\d*+])(?:1[3-9]\d{9}(?![\d*])|(?:\+ ?)?(?:\(\+?\d{1,4}\)[ -]?)?\d[\d*]{0,14}(?:(?:[-.]| - | ?\(\d{1,4}\) ?| (?!1[3-9]\d{9})|(?<=\+86) )[\d*]{1,11}){0,6}(?: ?${spelt(notationFor("extension"))} ?\d{1,6})?)(?![\d@*])`,
  "g",
);
const [MIN_PHONE_DIGITS, MAX_PHONE_DIGITS] = [7, 17];
const countDigits = (text: string): number => text.replace(/[^\d*]/g, "").length;

function findPhones(folded: string): Stretch[] {
  if (countDigits(folded) < MIN_PHONE_DIGITS) return [];
  const dates = findDates(folded).filter((date) => !date.isDoubtful && !date.numbers);
  const text = blankOut(folded, dates);
  return stretchesOf(text, PHONE).filter(({ start, end }) => countDigits(text.slice(start, end)) >= MIN_PHONE_DIGITS);
}

export const phones: ValueType = {
  find: (_field, text) => findPhones(text),
  derive(_field, printed, { locale }) {
    const text = foldInPlace(printed).replace(/\s+/g, " ");
    const found = findPhones(text);
    if (!found[0]) return flawed(null, "no_phone");
    const number = text.slice(found[0].start, found[0].end);
    const isChineseMobile = /^1[3-9]\d[ -]?\d{4}[ -]?\d{4}$/.test(number);
    const value = isChineseMobile ? number.replace(/\D/g, "") : number;
    if (/\*|xxx/i.test(text)) return flawed(text.trim(), "phone_masked");
    if (/\d/.test(blankOut(text, [found[0]]))) return flawed(value, "several_numbers");
    const isBrokenMobile = locale?.startsWith("zh") && /^1[3-9]\d+$/.test(value) && !isChineseMobile;
    return isBrokenMobile || countDigits(value) > MAX_PHONE_DIGITS ? flawed(value, "phone_length") : { value };
  },
};

const EMAIL = /(?<![\w.+*'%-])[\w*][\w.+*'%-]{0,63} ?@ ?[A-Za-z\d*-]{1,63}(?:\.[A-Za-z\d*-]{1,63}){1,6}/g;

export const emails: ValueType = {
  find: (_field, text) => stretchesOf(text, EMAIL),
  derive(_field, printed) {
    // An address that wraps in a narrow cell is still one address.
    const text = foldInPlace(printed).replace(/\s+/g, (gap) => (gap.includes("\n") ? "" : " "));
    const [found] = stretchesOf(text, EMAIL);
    if (!found) return flawed(null, "no_email");
    const value = text.slice(found.start, found.end).replaceAll(" ", "");
    if (value.includes("*")) return flawed(value, "email_masked");
    if (/[A-Za-z\d@]/.test(blankOut(text, [found]).replace(/mailto:/i, ""))) {
      return flawed(value, "email_qualified");
    }
    return /\.[A-Za-z]{2,}$/.test(value) ? { value } : flawed(value, "email_ill_formed");
  },
};
