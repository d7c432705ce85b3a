// Finds the entries of word lists in text, at a cost that does not grow with their number.
import { type Stretch, type Token, tokensOf } from "./tokens.ts";

interface Entry<Tag> {
  tag: Tag;
  /** Folded, with no gaps. */
  plain: string;
  inCapitals: boolean;
}

/** A shorter word with one letter changed is another word, not a misreading. */
const MIN_BLURRED = 4;
/** A compound is looked up by this many of its first or last letters. */
const STUB = 3;
const MAX_SPELT_OUT = 24;
/** What may stand between the words of an entry: never a line end, a tab or the gap between columns. */
const GAP = /^(?!.*  )[^\n\t:：|]{0,3}$/;
const BLANKS = /^[^\S\n]*$/;

/** OCR cannot tell these apart in many fonts (T0TAL, lnvoice, Arnount). */
const blur = (text: string): string => text.replace(/[i10]|rn/g, (seen) => ({ 0: "o", rn: "m" })[seen] ?? "l");
const keyOf = ({ kind, text }: Token): string =>
  kind === "letters" || text === "0" || text === "1" ? blur(text) : text;

function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export class WordIndex<Tag> {
  readonly #whole = new Map<string, Entry<Tag>[]>();
  /** The start of every entry, up to each of its gaps. */
  readonly #starts = new Set<string>();
  readonly #heads = new Map<string, Entry<Tag>[]>();
  readonly #tails = new Map<string, Entry<Tag>[]>();

  constructor(words: Iterable<readonly [word: string, tag: Tag]>) {
    for (const [word, tag] of words) {
      let [key, plain] = ["", ""];
      for (const token of tokensOf(word)) {
        this.#starts.add(key);
        key += keyOf(token);
        plain += token.text;
      }
      const entry = { tag, plain, inCapitals: word === word.toUpperCase() && word !== word.toLowerCase() };
      if (word.startsWith("*")) append(this.#tails, plain.slice(-STUB), entry);
      else if (word.endsWith("*")) append(this.#heads, plain.slice(0, STUB), entry);
      else append(this.#whole, key, entry);
    }
  }

  /** For each tag, where its words stand: in order, the longest of any that overlap. */
  scan(text: string, tokens = tokensOf(text)): Map<Tag, Stretch[]> {
    const found = new Map<Tag, Stretch[]>();
    const take = ({ tag, inCapitals }: Entry<Tag>, start: number, end: number): void => {
      if (inCapitals && /\p{Ll}/u.test(text.slice(start, end))) return;
      const last = found.get(tag)?.at(-1);
      if (!last || last.end <= start) append(found, tag, { start, end });
      else if (last.start === start) last.end = Math.max(last.end, end);
    };
    const keys = tokens.map(keyOf);
    tokens.forEach(({ text: word, start, end }, first) => {
      for (const entry of this.#tails.get(word.slice(-STUB)) ?? [])
        if (word.endsWith(entry.plain)) take(entry, start, end);
      for (const entry of this.#heads.get(word.slice(0, STUB)) ?? [])
        if (word.startsWith(entry.plain)) take(entry, start, end);
      let [key, plain] = ["", ""];
      for (let at = first; at < tokens.length; at++) {
        if (at > first && !this.#goesOn(key, text, tokens[at - 1]!, tokens[at]!)) break;
        key += keys[at];
        plain += tokens[at]!.text;
        for (const entry of this.#whole.get(key) ?? []) {
          if (key.length >= MIN_BLURRED || entry.plain === plain) take(entry, start, tokens[at]!.end);
        }
      }
    });
    return found;
  }

  #goesOn(key: string, text: string, last: Token, next: Token): boolean {
    const gap = text.slice(last.end, next.start);
    if (last.kind === "ideograph" && next.kind === "ideograph") {
      return this.#starts.has(key) && (BLANKS.test(gap) || /^ ?[(（)）/・] ?$/.test(gap));
    }
    if (this.#starts.has(key)) return GAP.test(gap);
    // A digit may be a misread letter, and a word may be printed letter by letter.
    const isSpeltOut = last.text.length === 1 && next.text.length === 1 && /^\.? ?$/.test(gap);
    return key.length < MAX_SPELT_OUT && (gap === "" || isSpeltOut);
  }
}
