// Answers questions about words from all packs at once, since documents mix languages. Compiled on first use.
import { type Concept, entriesOf, type Pack, type WordList } from "./pack.ts";
import { packs } from "./packs.ts";
import { type Stretch, type Token, tokensOf } from "./tokens.ts";
import { WordIndex } from "./word-index.ts";

export type { Concept } from "./pack.ts";

/** The result of `make`, which runs on the first call. */
export function lazily<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** One list of every pack, as one. */
export const entriesIn = (pick: (pack: Pack) => WordList | undefined): string[] => [
  ...new Set(packs.flatMap((pack) => entriesOf(pick(pack)))),
];

const keysIn = (pick: (pack: Pack) => object): string[] => [
  ...new Set(packs.flatMap((pack) => Object.keys(pick(pack)))),
];

export const wordsFor = (concept: Concept): string[] => entriesIn((pack) => pack.words[concept]);

const concepts = lazily(() => {
  const all = keysIn((pack) => pack.words) as Concept[];
  return new WordIndex(all.flatMap((concept) => wordsFor(concept).map((word) => [word, concept] as const)));
});

interface Scan {
  found: Map<Concept, Stretch[]>;
  /** From the first letter or digit to the last. */
  extent: Partial<Stretch>;
}

/** Readers ask many questions about each phrase of a page, and one scan answers them all. */
const scans = new Map<string, Scan>();
const MAX_KEPT_CHARACTERS = 200_000;
let keptCharacters = 0;

function scanOf(text: string): Scan {
  let scan = scans.get(text);
  if (scan) return scan;
  if ((keptCharacters += text.length) > MAX_KEPT_CHARACTERS) {
    scans.clear();
    keptCharacters = text.length;
  }
  const tokens = tokensOf(text);
  scan = { found: concepts().scan(text, tokens), extent: { start: tokens[0]?.start, end: tokens.at(-1)?.end } };
  scans.set(text, scan);
  return scan;
}

/** Where the concept's words stand, in order. Of two that overlap, the first or else the longer is given. */
export const findWords = (concept: Concept, text: string): Stretch[] =>
  scanOf(text)
    .found.get(concept)
    ?.map((stretch) => ({ ...stretch })) ?? [];

export const hasWord = (concept: Concept, text: string): boolean => scanOf(text).found.has(concept);

/** Whether one of the concept's words is all of the text, but for punctuation. */
export function isWord(concept: Concept, text: string): boolean {
  const { found, extent } = scanOf(text);
  const first = found.get(concept)?.[0];
  return first !== undefined && first.start === extent.start && first.end === extent.end;
}

const labels = lazily(() => {
  const ranked = (means: string): string[] => {
    const all = packs.flatMap((pack) => entriesOf(pack.labels[means]).map((label, rank) => ({ label, rank })));
    return [...new Set(all.sort((a, b) => a.rank - b.rank).map(({ label }) => label))];
  };
  return new Map(keysIn((pack) => pack.labels).map((means) => [means, ranked(means)]));
});

/** The labels usually printed for a field's `means`: each language's best, then each one's second best, and so on. */
export const usualLabels = (means: string): string[] => labels().get(means) ?? [];

/** For each key, the words of all languages that labels use for it. A word may stand under several keys. */
export const synonymLines = lazily((): [key: string, words: string[]][] =>
  keysIn((pack) => pack.synonyms).map((key) => [key, entriesIn((pack) => pack.synonyms[key])]),
);

const vocabularies = lazily(
  () =>
    new WordIndex(
      packs.flatMap(({ language, common, synonyms, words }) =>
        [common, ...Object.values(words), ...Object.values(synonyms)]
          .flatMap(entriesOf)
          // Kindred languages share the ends of compounds.
          .filter((word) => !word.includes("*"))
          .map((word) => [word, language] as const),
      ),
    ),
);

const SAMPLE_LENGTH = 6000;
/** Names, goods and prose are in no pack, so even a page in a known language is mostly other words. */
const MIN_KNOWN_SHARE = 0.15;
const MIN_KNOWN_WORDS = 2;

/** Short words belong to too many languages to tell anything. An ideograph is about half a word. */
const weightOf = ({ kind, text }: Token): number =>
  kind === "ideograph" ? 0.5 : kind === "letters" && text.length > 2 ? 1 : 0;

/** The language of a page or a document, as its pack names it. Null if it has no pack, or too few words to tell. */
export function languageOf(text: string): string | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const tokens = tokensOf(sample);
  const weigh = (some: Token[]): number => some.reduce((sum, token) => sum + weightOf(token), 0);
  // Each word counts once, so that a long table does not outweigh the rest.
  const distinct = (some: Token[]): Token[] => [...new Map(some.map((token) => [token.text, token])).values()];
  let best = { language: "", weight: 0 };
  for (const [language, stretches] of vocabularies().scan(sample, tokens)) {
    const weight = weigh(distinct(stretches.flatMap(({ start, end }) => tokensOf(sample.slice(start, end)))));
    if (weight > best.weight) best = { language, weight };
  }
  return best.weight >= Math.max(MIN_KNOWN_WORDS, MIN_KNOWN_SHARE * weigh(distinct(tokens))) ? best.language : null;
}
