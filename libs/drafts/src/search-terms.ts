// Values are stored in one spelling, and people search for them as a page or a document shows them.
import type { Field } from "@formwright/contracts/form";
import { deriveValue, findValues } from "@formwright/forms/values";
import { searchable } from "./index-entry.ts";

const DATE: Field = { key: "date", label: "date", type: "date" };
const MONEY: Field = { key: "amount", label: "amount", type: "money", signed: true };

/** Gives the pieces of a text, with the values of the field's type already read. */
function split(field: Field, text: string): (string | string[])[] {
  let from = 0;
  const pieces = findValues(field, text).flatMap(({ start, end }) => {
    const { value, alternative, flaw } = deriveValue(field, text.slice(start, end));
    const isWord = !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
    if (value === null || !isWord) return [];
    // 3,588 is also how 3,588.75 begins, and March 2026 is any day of it.
    const stem = (stored: unknown): string =>
      String(stored).replace(flaw?.doubt?.code === "no_day" ? /\d\d$/ : /\.00$/, "");
    const [before, printed] = [text.slice(from, start), text.slice(start, end)];
    from = end;
    const isPlain = /^\d+$/.test(printed) && field === MONEY;
    return [before, [printed, ...(isPlain ? [] : [value, alternative ?? value].map(stem))]];
  });
  return [...pieces, text.slice(from)];
}

/** For each word, date or amount of a search, the folded spellings of which one must occur. */
export const termsOf = (query: string): string[][] =>
  split(DATE, query)
    // Two spaces keep two numbers from being taken for one with grouped digits.
    .flatMap((piece) =>
      typeof piece === "string" ? split(MONEY, piece.replace(/(?<=\d) (?=\d+\b(?![.,]\d))/g, "  ")) : [piece],
    )
    .flatMap((piece) => (typeof piece === "string" ? piece.split(/\s+/).map((word) => [word]) : [piece]))
    .map((spellings) => [...new Set(spellings.map(searchable))])
    .filter(([printed]) => printed);
