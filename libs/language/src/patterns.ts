// The packs' words as tables and as sources of regular expressions, for grammars of values.
import { entriesIn } from "./lexicon.ts";
import { entriesOf, type Notation, type Pack, type WordList } from "./pack.ts";
import { packs } from "./packs.ts";

/** Each word of the packs' tables, with its key. */
export const keyedWords = (pick: (pack: Pack) => Record<string, WordList> | undefined): [word: string, key: string][] =>
  packs.flatMap((pack) =>
    Object.entries(pick(pack) ?? {}).flatMap(([key, list]) =>
      entriesOf(list).map((word): [string, string] => [word, key]),
    ),
  );

/** Each spelling of a month or weekday, with its place from 1. */
export const numberedWords = (pick: (pack: Pack) => WordList | undefined): [word: string, place: number][] =>
  packs.flatMap((pack) =>
    entriesOf(pick(pack)).flatMap((entry, at) => entry.split(" ").map((word): [string, number] => [word, at + 1])),
  );

export const notationFor = (...names: (keyof Notation)[]): string[] =>
  names.flatMap((name) => entriesIn((pack) => pack.notation[name]));

const withoutAccents = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

/** The form in which a word that `spelt` has matched is looked up. */
export const wordKey = (word: string): string => withoutAccents(word.toLowerCase()).replace(/\s/g, "");

function characterPattern(character: string, at: number, word: string[]): string {
  const forms = new Set(
    [character, withoutAccents(character)].flatMap((each) => [each.toLowerCase(), each.toUpperCase()]),
  );
  if (forms.size > 1) return `[${[...forms].filter((form) => form.length === 1).join("")}]`;
  if (character === " " || character === "/") return character === " " ? " ?" : " ?/ ?";
  const isSpread = at > 0 && /^\p{Script=Han}{2}$/u.test(word[at - 1] + character);
  return (isSpread ? " {0,8}" : "") + character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
}

/** Matches any of the words, the longest first, in any case, with or without accents. */
export function spelt(words: Iterable<string>): string {
  const longestFirst = [...new Set(words)].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map((word) => Array.from(word).map(characterPattern).join("")).join("|") || "(?!)"})`;
}

const LETTER = "[A-Za-zÀ-ÖØ-öø-ž]";
/** Match anywhere but inside a word of a script that is written with spaces. */
export const WORD_START = `(?<!${LETTER}(?=${LETTER}))`;
export const WORD_END = `(?!(?<=${LETTER})${LETTER})`;

export const wholeWords = (words: Iterable<string>): string => `(?:${WORD_START}${spelt(words)}${WORD_END})`;

/** Matches any word of these notations, whole. */
export const notation = (...names: (keyof Notation)[]): string => wholeWords(notationFor(...names));
