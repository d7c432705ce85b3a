// The words of a label, and how alike two of them are.
import { findWords, lazily, synonymLines, wordsFor } from "@formwright/language/lexicon";
import { type Token, tokensOf } from "@formwright/language/tokens";
import { WordIndex } from "@formwright/language/word-index";
import { perObject, perText } from "../memo.ts";

/** A word, or one ideograph. */
export interface Term extends Token {
  /** Without a plural's ending. */
  stem: string;
  /** The synonym lines that it stands in, alone or as a part of a longer expression. */
  keys: string[];
  /** An ideograph with each of its neighbours, since one alone says little. */
  pairs: string[];
  /** How much it says about what is labelled. */
  weight: number;
  isNote: boolean;
}

const synonyms = lazily(
  () => new WordIndex(synonymLines().flatMap(([key, words]) => words.map((word) => [word, key] as const))),
);
const dictionary = lazily(
  () =>
    new Set(
      [...synonymLines().flatMap(([, words]) => words), ...wordsFor("label"), ...wordsFor("total")]
        .map(tokensOf)
        .flatMap((tokens) => (tokens.length === 1 ? tokens[0]!.text : [])),
    ),
);

/** These say what kind of value follows, which its type mostly shows anyway. */
const GENERIC_KEYS = ["number", "name", "date", "amount"];
const [SHORTEST_COMPOUND, LONGEST_COMPOUND, SHORTEST_PART] = [7, 32, 2];
const NOTE = /[(（[【][^()（）[\]【】]*(?:[)）\]】]|$)/g;
/** A longer text is no label, and only its ends could hold one. */
const LONGEST_LABEL = 160;

/** The known words that a compound consists of, as in Rechnungsnummer, or in words whose space OCR has lost. */
function partsOf(word: string, depth = 0): string[] | undefined {
  if (dictionary().has(word)) return [word];
  for (let cut = word.length - SHORTEST_PART; cut > SHORTEST_PART && depth < 2; cut--) {
    const head = word.slice(0, cut);
    const rest =
      dictionary().has(head.replace(/s$/, "")) || dictionary().has(head)
        ? partsOf(word.slice(cut), depth + 1)
        : undefined;
    if (rest) return [head, ...rest];
  }
  return undefined;
}

const stemOf = (word: string): string => (word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word);

const keysOfWord = perText((word) => [
  ...new Set([...synonyms().scan(word).keys(), ...synonyms().scan(stemOf(word)).keys()]),
]);

function splitCompound(token: Token): Token[] {
  const { kind, text } = token;
  const parts =
    kind === "letters" && text.length >= SHORTEST_COMPOUND && text.length <= LONGEST_COMPOUND && partsOf(text);
  return parts ? parts.map((part) => ({ ...token, text: part })) : [token];
}

function weightOf({ kind, text }: Token, keys: string[], isStopWord: boolean): number {
  if (kind === "digits") return 0.15;
  if (isStopWord) return keys.length > 0 ? 0.25 : 0.05;
  const weight = kind === "ideograph" && text !== "#" ? 0.5 : text.length === 1 ? 0.5 : 1;
  return keys.length > 0 && keys.every((key) => GENERIC_KEYS.includes(key)) ? weight * 0.6 : weight;
}

export function allTermsOf(text: string): Term[] {
  const tokens = tokensOf(text);
  const found = [...synonyms().scan(text, tokens)];
  const stopWords = findWords("stopWord", text);
  const notes = Array.from(text.matchAll(NOTE), (note) => ({ start: note.index, end: note.index + note[0].length }));
  return tokens.flatMap((whole, at) => {
    const holds = ({ start, end }: { start: number; end: number }): boolean => start <= whole.start && end >= whole.end;
    const around = found.flatMap(([key, stretches]) => (stretches.some(holds) ? key : []));
    const isIdeograph = (other: Token | undefined): other is Token =>
      other?.kind === "ideograph" && whole.kind === "ideograph";
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const pairs = [
      isIdeograph(before) ? before.text + whole.text : [],
      isIdeograph(after) ? whole.text + after.text : [],
    ].flat();
    return splitCompound(whole).map((token): Term => {
      const keys = token.kind === "letters" ? [...new Set([...around, ...keysOfWord(token.text)])] : around;
      const weight = weightOf(token, keys, stopWords.some(holds));
      return {
        kind: token.kind,
        text: token.text,
        start: token.start,
        end: token.end,
        stem: stemOf(token.text),
        keys,
        pairs,
        weight,
        isNote: notes.some(holds),
      };
    });
  });
}

export const termsOf = perText((text) => allTermsOf(text.slice(-LONGEST_LABEL)));

/** Letters and digits alone, as OCR may confuse them: what two printings of one label share. */
export const spellingOf = perObject((terms: Term[]): string =>
  terms
    .map(({ text }) => text)
    .join("")
    .replace(/[i1]/g, "l")
    .replaceAll("0", "o"),
);

function isOneSlip(a: string, b: string): boolean {
  let head = 0;
  while (head < a.length && a[head] === b[head]) head++;
  const [cutA, cutB] = [Number(a.length >= b.length), Number(b.length >= a.length)];
  return a.slice(head + cutA) === b.slice(head + cutB);
}

/** Whether `short` is `long` with letters left out, as in Acct or Prov. */
function abbreviates(short: string, long: string): boolean {
  if (short.length < 3 || short[0] !== long[0]) return false;
  if (long.startsWith(short)) return true;
  let at = 0;
  for (const letter of long) if (letter === short[at]) at++;
  return at === short.length && short.length <= 5 && !/[aeiou]/.test(short.slice(1));
}

const SHARED_ROOT = 5;
const SAME_MEANING = 0.9;

/** By spelling alone, from 0 to 1. */
function likeness(a: Term, b: Term): number {
  if (a.kind === "ideograph" && a.text === b.text) {
    const isSameWord = a.pairs.length === 0 || a.pairs.some((pair) => b.pairs.includes(pair));
    return isSameWord ? 1 : 0.45;
  }
  if (a.stem === b.stem) return 1;
  if (a.kind !== "letters" || b.kind !== "letters") return 0;
  const [short, long] = a.stem.length <= b.stem.length ? [a.stem, b.stem] : [b.stem, a.stem];
  // Two known words are two words, however alike: contact is not contract.
  if (dictionary().has(short) && dictionary().has(long)) return 0;
  if (short.length > SHARED_ROOT && isOneSlip(short, long)) return 0.8;
  return abbreviates(short, long) || (short.length > SHARED_ROOT && long.startsWith(short.slice(0, SHARED_ROOT + 1)))
    ? 0.7
    : 0;
}

/** Terms, kept so that the one most like another is found at once. */
export class TermSet {
  readonly #keys: Set<string>;
  readonly #byInitial: Map<string, Term[]>;

  constructor(terms: Term[]) {
    this.#keys = new Set(terms.flatMap(({ keys }) => keys));
    this.#byInitial = Map.groupBy(terms, ({ text }) => text[0]!);
  }

  likenessTo(term: Term): number {
    let most = 0;
    for (const key of term.keys) if (this.#keys.has(key)) most = SAME_MEANING;
    for (const other of this.#byInitial.get(term.text[0]!) ?? []) most = Math.max(most, likeness(term, other));
    return most;
  }
}

export const termSetOf = perObject((terms: Term[]) => new TermSet(terms));
