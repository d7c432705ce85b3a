// What a text looks like, wherever it stands.
import { foldInPlace } from "@formwright/forms/fold";
import { findWords, hasWord, isWord } from "@formwright/language/lexicon";
import { termsOf } from "../labels/terms.ts";
import { perText } from "../memo.ts";
import { ENDS_IN_COLON } from "./piece.ts";

export interface Looks {
  /** An ideograph counts as half a word. */
  words: number;
  digitShare: number;
  /** It has more letters than a date or an amount has, so it could say what something is. */
  isWordy: boolean;
  /** From 0 to 1, each. */
  label: number;
  sentence: number;
  address: number;
  hasPostcode: boolean;
  /** 2 if it ends in a legal form, 1 if it holds one or the word for a trade. */
  organisation: number;
  isContact: boolean;
  isTitle: boolean;
}

const POSTCODE =
  /(?<![\w(/.-])(?:[A-Z]{1,2}-)?\d{4,5}(?:-\d{3})?(?![\d)/-])[\s,.]*\p{Lu}\p{L}|\p{L}[\s,.]+\d{5,6}(?:-\d{4})?[.,]?(?:$|,| \p{Lu})|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|\b\d{4} ?[A-Z]{2} \p{Lu}|〒/u;
const HOUSE_NUMBER =
  /^(?:\p{L}{1,3}[.:\s]*)?[A-Z]{0,3}-?\d{1,5}[\w/&-]{0,6}[,\s]+\p{L}|\p{L}[.,]? \d{1,4} ?[a-z]?(?:,|$)/iu;
const CONTACT = /\S@\S+\.|\w\.(?:com|net|org|gov)\b|(?<![\d-])\(?\+?\d{2,4}\)?[ .-]{1,3}\d{3,4}[ .-]?\d{4}\b/i;
const NUMBERED_HEADING = /^(?:[一二三四五六七八九十]+\s*[、.．]|第.{1,4}[章节条])/;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function labelShareOf(text: string): number {
  const known = [...findWords("label", text), ...findWords("total", text)];
  const terms = termsOf(text).filter(({ kind, isNote, weight }) => kind !== "digits" && !isNote && weight > 0.26);
  const labelling = terms.filter(
    ({ keys, start, end }) => keys.length > 0 || known.some((word) => word.start <= start && word.end >= end),
  );
  const endsAsOne = terms.length > 0 && labelling.at(-1) === terms.at(-1);
  return (0.7 * labelling.length) / Math.max(terms.length, 1) + (endsAsOne ? 0.3 : 0);
}

function sentenceShareOf(text: string, words: number): number {
  const small = count(text, /(?<![\p{L}\d'’.@-])\p{Ll}{2,}/gu) + 2 * count(text, /[，。；]/g);
  return Math.min(1, (small / Math.max(words, 1)) * Math.min(words / 6, 1) + (words > 14 ? 0.3 : 0));
}

/** A longer text is judged by its start. */
const LONGEST = 200;

export const looksOf = perText((printed): Looks => {
  const text = printed.slice(0, LONGEST);
  const ideographs = count(text, /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu);
  const [letters, digits] = [count(text, /\p{L}/gu) + ideographs, count(text, /\d/g)];
  const words = count(text, /[A-Za-zÀ-ɏ\d][\wÀ-ɏ'’./-]*/g) + ideographs / 2;
  const hasColon = ENDS_IN_COLON.test(text);
  const hasPostcode = POSTCODE.test(foldInPlace(text));
  const legalForm = findWords("legalForm", text).at(-1);
  const endsInLegalForm = legalForm !== undefined && !/[\p{L}\d]/u.test(text.slice(legalForm.end));
  // A company may be named after its street.
  const streets = endsInLegalForm && digits === 0 ? 0 : findWords("street", text).length;
  const street = ideographs > 0 ? Math.min(streets, 3) * 0.25 : Math.min(streets, 1) * 0.5;
  return {
    words,
    digitShare: digits / Math.max(letters + digits, 1),
    isWordy: hasColon ? letters > 0 : /[#№]$/.test(text) || (letters >= 2 && (letters > 1.2 * digits || letters > 11)),
    label: hasColon ? 1 : labelShareOf(text) * (digits > 3 ? 0.4 : 1),
    sentence: sentenceShareOf(text, words),
    address: Math.min(1, street + (hasPostcode ? 0.6 : 0) + (HOUSE_NUMBER.test(text) ? 0.3 : 0)),
    hasPostcode,
    organisation: endsInLegalForm ? 2 : legalForm || hasWord("organisation", text) ? 1 : 0,
    isContact: hasWord("contact", text) || hasWord("registration", text) || CONTACT.test(text),
    isTitle:
      isWord("documentTitle", text) || hasWord("greeting", text) || (hasWord("documentTitle", text) && !legalForm),
  };
});

export const isNumberedHeading = (text: string): boolean => NUMBERED_HEADING.test(text);
