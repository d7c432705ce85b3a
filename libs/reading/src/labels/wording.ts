// How well a printed text says what a form calls something.
import { findWords, hasWord, usualLabels } from "@formwright/language/lexicon";
import { perText } from "../memo.ts";
import { allTermsOf, spellingOf, type Term, TermSet, termSetOf, termsOf } from "./terms.ts";

export interface Name {
  terms: Term[];
  spelling: string;
  /** The sum of its terms' weights: how specific it is. */
  weight: number;
  /** 1 for the form's own words, and less for a label that is only usual for the field's meaning. */
  standing: number;
}

export interface Fit {
  /** All of the below in one, from 0 to 1. */
  score: number;
  /** How much of the name is printed. */
  recall: number;
  /** How much of what is printed belongs to the name, or at least to the field. */
  precision: number;
  isExact: boolean;
  name?: Name;
  /** The weight of the words that follow the name's last. */
  tail: number;
  /** The share of the printed words that the field's labels or description use. */
  described: number;
  /** The weight of printed words that speak of something else: the description rules them out, or they are opposites. */
  contrary: number;
  /** Where the name's words stand in the text. */
  start: number;
  end: number;
}

export const NO_FIT: Fit = {
  score: 0,
  recall: 0,
  precision: 0,
  isExact: false,
  name: undefined,
  tail: 0,
  described: 0,
  contrary: 0,
  start: 0,
  end: 0,
};

/** Synonym keys, of which a label that has one cannot mean a field that has another. */
const OPPOSITES = [
  ["start", "end"],
  ["start", "expiry"],
  ["previous", "current"],
  ["net", "gross"],
  ["total", "subtotal"],
  ["issue", "due"],
  ["invoice", "order"],
  ["invoice", "due"],
  ["deposit", "withdrawal"],
  ["customer", "supplier"],
  ["payer", "beneficiary"],
  ["sender", "recipient"],
  ["customer", "recipient"],
  ["phone", "fax"],
  ["firstName", "lastName"],
  ["origin", "destination"],
  ["employee", "employer"],
  ["insured", "insurer"],
  ["tenant", "landlord"],
  ["partyA", "partyB"],
  ["name", "number"],
  ["date", "number"],
];
const NOTE_WEIGHT = 0.25;
/** A translation beside a label takes nothing from it. */
const OTHER_SCRIPT_WEIGHT = 0.08;
const REMEMBERED_CHARACTERS = 40_000;
/** The precision of a name that is printed exactly, with a note, a number or a translation. */
const ANNOTATED = 0.96;
const ALIKE = 0.65;
const FRIENDLY_CREDIT = 0.7;

function nameOf(text: string, standing: number): Name {
  const printed = termsOf(text);
  const isAllSmall = printed.every(({ weight }) => weight < 0.3);
  // In a form's own label every letter and number was put on purpose: Insurer A, Line 2.
  const terms = printed.map((term, at): Term => {
    const isMark = term.kind === "digits" || (term.text.length === 1 && at > 0 && /[A-Z]/.test(text[term.start] ?? ""));
    const weight = isAllSmall || isMark ? 0.7 : term.weight;
    return { ...term, weight: term.isNote ? weight * NOTE_WEIGHT : weight };
  });
  return { terms, spelling: spellingOf(terms), weight: terms.reduce((sum, { weight }) => sum + weight, 0), standing };
}

/** By first stem. A usual label counts only if all of its words are printed. */
const usualNames = perText((meaning) =>
  Map.groupBy(
    usualLabels(meaning).map((label, rank, all) => nameOf(label, 0.95 - (0.2 * rank) / all.length)),
    ({ terms }) => terms[0]?.stem,
  ),
);

/** A description's words, apart from those that it rules out with "not …". */
function partsOf(description: string): { said: Term[]; denied: Term[] } {
  const clauses = description.split(/[;；。()（）]|\.\s/).map((clause) => {
    const cut = findWords("negation", clause)[0];
    return cut ? [clause.slice(0, cut.start), clause.slice(cut.end)] : [clause, ""];
  });
  const termsAt = (side: number): Term[] =>
    clauses.flatMap((parts) => allTermsOf(parts[side]!)).filter(({ weight }) => weight > 0.3);
  return { said: termsAt(0), denied: termsAt(1) };
}

const best = (term: Term, others: Term[]): number => termSetOf(others).likenessTo(term);

export interface Words {
  labels: string[];
  meanings?: string[];
  description?: string;
  /** Words that say whose it is, such as the form's title. */
  setting?: string[];
}

export class Wording {
  readonly names: Name[];
  /** The synonym keys of its own labels. */
  readonly keys: Set<string>;
  readonly #meanings: string[];
  readonly #own: TermSet;
  readonly #friendly: TermSet;
  readonly #denied: TermSet;
  readonly #opposed: Set<string>;
  readonly #isOfOtherPeriod: boolean;
  readonly fit: (text: string) => Fit;

  constructor({ labels, meanings = [], description = "", setting = [] }: Words) {
    this.names = labels.map((label) => nameOf(label, 1)).filter(({ terms }) => terms.length > 0);
    const own = this.names.flatMap(({ terms }) => terms);
    const { said, denied } = partsOf(description);
    this.keys = new Set(own.flatMap(({ keys }) => keys));
    this.#meanings = meanings;
    const stated = new TermSet([...own, ...said]);
    this.#own = new TermSet(own);
    this.#denied = new TermSet(denied.filter((term) => stated.likenessTo(term) < ALIKE));
    this.#friendly = new TermSet([
      ...own,
      ...said,
      ...setting.flatMap(termsOf).filter((term) => this.#denied.likenessTo(term) < ALIKE),
    ]);
    const opposites = OPPOSITES.flatMap((pair) => (pair.some((key) => this.keys.has(key)) ? pair : []));
    this.#opposed = new Set(opposites).difference(this.keys);
    this.#isOfOtherPeriod = labels.some((label) => hasWord("otherPeriod", label));
    this.fit = perText((text) => this.#fitOf(text), REMEMBERED_CHARACTERS);
  }

  /** How much of one of its names several texts hold together, as a row's label and a column's header do. */
  recallIn(texts: string[]): number {
    const named = texts.filter((text) => this.fit(text).recall > 0);
    if (named.length === 0) return 0;
    const terms = named.flatMap(termsOf);
    return this.names.reduce((most, name) => Math.max(most, recallOf(name, terms)), 0);
  }

  #standingOf(term: Term): { friendly: number; isContrary: boolean; isNamed: boolean } {
    const friendly = this.#friendly.likenessTo(term);
    const isNamed = friendly > 0 && this.#own.likenessTo(term) > 0;
    const isOpposed = !isNamed && term.keys.some((key) => this.#opposed.has(key));
    const isContrary = term.weight > 0.3 && (isOpposed || (friendly < ALIKE && this.#denied.likenessTo(term) >= ALIKE));
    return { friendly: isContrary || friendly < ALIKE ? 0 : friendly, isContrary, isNamed };
  }

  #fitOf(text: string): Fit {
    const terms = termsOf(text);
    if (terms.length === 0) return NO_FIT;
    const standings = terms.map((term) => this.#standingOf(term));
    const usual = this.#meanings
      .flatMap((meaning) => terms.flatMap(({ stem }) => usualNames(meaning).get(stem) ?? []))
      .filter((name) => name.terms.every((own) => terms.some(({ stem }) => stem === own.stem)));
    const spelling = spellingOf(terms);
    const own = standings.some(({ isNamed }, at) => isNamed && (terms[at]!.weight > 0.1 || terms.length < 3))
      ? this.names
      : this.names.filter((name) => spelling.includes(name.spelling));
    const friendliness = standings.map(({ friendly }) => friendly);
    const fit = [...own, ...usual]
      .map((name) => fitOfName(name, terms, friendliness))
      .reduce((a, b) => (b.score > a.score ? b : a), NO_FIT);
    const weigh = (share: (at: number) => number): number =>
      terms.reduce((sum, { weight }, at) => sum + weight * share(at), 0);
    const isOutside = (at: number): boolean => !fit.name || best(terms[at]!, fit.name.terms) < ALIKE;
    const otherPeriod = !this.#isOfOtherPeriod && !fit.isExact && hasWord("otherPeriod", text);
    const described = weigh((at) => friendliness[at]!) / weigh(() => 1);
    const contrary = weigh((at) => Number(standings[at]!.isContrary && isOutside(at))) + Number(otherPeriod);
    return fit === NO_FIT && described + contrary === 0 ? NO_FIT : { ...fit, described, contrary };
  }
}

const recallOf = (name: Name, terms: Term[]): number =>
  name.terms.reduce((sum, own) => sum + own.weight * best(own, terms), 0) / name.weight;

function fitOfName(name: Name, terms: Term[], friendliness: number[]): Fit {
  const isIdeographic = name.terms.some(({ kind, text }) => kind === "ideograph" && text !== "#");
  const matches = terms.map((term) => best(term, name.terms));
  const isTranslated = terms.some((term, at) => matches[at]! > 0 && (term.kind === "ideograph") === isIdeographic);
  const weights = terms.map((term, at) => {
    const isOtherScript =
      isTranslated && term.text !== "#" && term.kind !== "digits" && (term.kind === "ideograph") !== isIdeographic;
    return term.weight * (isOtherScript ? OTHER_SCRIPT_WEIGHT : term.isNote && matches[at]! < ALIKE ? NOTE_WEIGHT : 1);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const credited = weights.reduce(
    (sum, weight, at) => sum + weight * Math.max(matches[at]!, FRIENDLY_CREDIT * friendliness[at]!),
    0,
  );
  const spelling = spellingOf(terms);
  const main = terms.filter((term, at) => matches[at]! >= ALIKE || (weights[at]! > 0.26 && !term.isNote));
  const isExact =
    spelling === name.spelling ||
    (main.length < terms.length && main.length <= name.terms.length + 1 && spellingOf(main) === name.spelling);
  // OCR and letter-spacing put spaces into words, and take them out.
  const isHeld = name.spelling.length >= 8 && spelling.includes(name.spelling);
  const recall = isExact || isHeld ? 1 : recallOf(name, terms);
  const precision =
    spelling === name.spelling
      ? 1
      : Math.max(credited / total, isExact ? ANNOTATED : 0, isHeld ? name.spelling.length / spelling.length : 0);
  const [first, last] = [
    matches.findIndex((match) => match >= ALIKE),
    matches.findLastIndex((match) => match >= ALIKE),
  ];
  return {
    ...NO_FIT,
    score: name.standing * recall * Math.sqrt(recall) * (0.3 + 0.7 * precision),
    recall,
    precision,
    isExact,
    name,
    tail: isExact ? 0 : weights.slice(last + 1).reduce((sum, weight) => sum + weight, 0),
    start: terms[Math.max(first, 0)]!.start,
    end: terms.at(last)!.end,
  };
}
