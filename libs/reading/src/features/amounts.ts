// What the figures around an amount say of it: what adds up to it, what it adds up to, and what was paid.
import { type Concept, findWords, hasWord } from "@formwright/language/lexicon";
import { meaningsOf } from "../labels/wanted.ts";
import { perObject } from "../memo.ts";
import type { PageView } from "../view/page-view.ts";
import { type Piece, textAfter, textBefore, textOf } from "../view/piece.ts";
import { ANY_AMOUNT, type RecordView } from "../view/record-view.ts";
import { type Features, nearestOn, type Spot } from "./spot.ts";

/** The last amount of a line, with the words before it. */
interface Entry {
  amount: Piece;
  /** In hundredths, without its sign. */
  size: number;
  words: string;
}

const MONEY = /[.,] ?\d\d(?!\d)|\p{Sc}|[元円]|\d[.,]\d{3}/u;
const [MOST_TERMS, MOST_STEPS, MOST_LATER] = [60, 4, 12];

interface Till {
  entries: Entry[];
  totals: Entry[];
  /** How often each size is printed. */
  counts: Map<number, number>;
  /** What payments, less change, come to. */
  paid: Set<number>;
  largest: number;
}

const says = ({ words }: Entry, concept: Concept): boolean => hasWord(concept, words);
const isSum = (entry: Entry): boolean =>
  (says(entry, "total") || says(entry, "finalTotal")) && !says(entry, "itemCount");

function entriesOn(record: RecordView, view: PageView): Entry[] {
  return view.lines.flatMap((line) => {
    const amounts = line.phrases
      .flatMap((phrase) => record.valuesIn(phrase, ANY_AMOUNT))
      .filter((one) => MONEY.test(textOf(one)));
    // Pairs that share a line each have their colon.
    const listed = amounts.filter((one, at) => at === amounts.length - 1 || /[:：]\s*$/.test(textBefore(one)));
    return listed.map((amount): Entry => {
      const left = view.beside(amount.phrase, -1).find(({ text }) => /\p{L}{3}|\p{Script=Han}/u.test(text));
      const lead = textBefore(amount).replace(/.*\d[.,]\d\d/, "");
      return {
        amount,
        size: Math.abs(record.sizeOf(amount)),
        words: /\p{L}{3}|\p{Script=Han}/u.test(lead) ? lead : (left?.text ?? ""),
      };
    });
  });
}

const tillOf = perObject((record: RecordView): Till => {
  const entries = record.views.flatMap((view) => entriesOn(record, view)).filter(({ size }) => !Number.isNaN(size));
  const sizes = record.phrases
    .flatMap((phrase) => record.valuesIn(phrase, ANY_AMOUNT))
    .map((amount) => Math.abs(record.sizeOf(amount)));
  const tenders = entries
    .filter((entry) => says(entry, "tender") && !says(entry, "change") && entry.size > 0)
    .map(({ size }) => size);
  const change = entries.find((entry) => says(entry, "change"))?.size ?? 0;
  return {
    entries,
    totals: entries.filter((entry) => isSum(entry) || says(entry, "tender")).slice(-MOST_TERMS),
    counts: new Map([...Map.groupBy(sizes, (size) => size)].map(([size, all]) => [size, all.length])),
    paid: new Set(
      [...tenders, tenders.reduce((sum, size) => sum + size, 0)]
        .map((size) => size - change)
        .filter((size) => size > 0),
    ),
    largest: entries.filter((entry) => !says(entry, "tender")).reduce((most, { size }) => Math.max(most, size), 0),
  };
});

/** The amounts in a row, ending just before `at`, that add up to the one there. The last few may count against the rest. */
function termsOf(entries: Entry[], at: number): Entry[] {
  const size = entries[at]?.size ?? 0;
  let sums = [0];
  for (let terms = 1; terms <= Math.min(MOST_TERMS, at) && size > 0; terms++) {
    const term = entries[at - terms]!.size;
    sums = sums.flatMap((sum) => (terms < MOST_STEPS && term > 0 ? [sum + term, sum - term] : [sum + term]));
    if (terms > 1 && sums.includes(size)) return entries.slice(at - terms, at);
  }
  return [];
}

/** What stands between an earlier sum and a later one that is worked out from it. */
function stepsIn(terms: Entry[]): { taxes: boolean; pays: boolean; carries: boolean } {
  const steps = terms.length <= MOST_STEPS ? terms.filter(({ size }) => size > 0) : [];
  const has = (...concepts: Concept[]): boolean =>
    steps.some((entry) => concepts.some((concept) => says(entry, concept)));
  return {
    taxes: has("tax", "tip", "discount", "rounding"),
    pays: has("tender") || steps.some(({ words }) => meaningsOf(words).includes("invoice.prepaid")),
    carries: has("otherPeriod", "carried"),
  };
}

/** The concepts that tell one sum from another, for and against each meaning. */
const ROLES: Record<string, [agree: Concept[], differ: Concept[]]> = {
  "invoice.total": [
    ["finalTotal", "taxIncluded"],
    ["subtotal", "taxExcluded", "discount", "tender", "change", "itemCount", "tip", "rounding", "tax"],
  ],
  "invoice.amount_due": [["finalTotal"], ["subtotal", "taxExcluded", "discount", "change", "itemCount", "tip", "tax"]],
  "invoice.net": [
    ["subtotal", "taxExcluded"],
    ["finalTotal", "taxIncluded", "discount", "tender", "change", "itemCount"],
  ],
  "invoice.tax": [["tax"], ["taxExcluded", "subtotal", "finalTotal", "registration", "discount", "tender"]],
};

function amongEntries(record: RecordView, amount: Piece, size: number): Features {
  const { entries, totals, counts, paid, largest } = tillOf(record);
  const at = entries.findIndex((entry) => entry.amount.phrase === amount.phrase && entry.amount.start === amount.start);
  const later = at < 0 ? [] : entries.slice(at + 1, at + 1 + MOST_LATER);
  const untilPaid = later.slice(0, (later.findIndex((entry) => says(entry, "tender")) + 1 || later.length + 1) - 1);
  const terms = at < 0 ? [] : termsOf(entries, at);
  const sums = later.slice(0, MOST_STEPS).map((_, step) => termsOf(entries, at + step + 1));
  const started = sums.find((own, step) => own[0] === entries[at] && later[step]!.size !== size) ?? [];
  const [from, to] = [stepsIn(terms), stepsIn(started.slice(1))];
  const isPaidOff = at > 1 && size === 0 && entries[at - 1]!.size === entries[at - 2]!.size;
  const isEarlier = ({ amount: { phrase } }: Entry): boolean =>
    phrase.page === amount.phrase.page && phrase.line.index < amount.phrase.line.index;
  const earlierSums = new Set(totals.filter(isEarlier).map((entry) => entry.size));
  const isPayment = (entry: Entry | undefined): boolean =>
    entry !== undefined && says(entry, "tender") && entry.size > 0;
  return {
    timesPrinted: counts.get(size) ?? 0,
    shareOfLargest: Math.min(size / Math.max(largest, 1), 2),
    isPaid: paid.size === 0 ? 0 : paid.has(size) ? 1 : -1,
    lastInLine: at >= 0,
    sumOfTerms: from.pays || from.carries ? 0 : terms.length,
    includesTax: from.taxes && !from.pays,
    isBalance: from.pays || from.carries || isPaidOff,
    startsSum: started.length > 0 && !to.pays && !to.carries,
    taxedLater: to.taxes && !to.pays,
    settledLater: to.pays || to.carries,
    isPartOfEarlier: amount.phrase.line.phrases
      .flatMap((phrase) => record.valuesIn(phrase, ANY_AMOUNT).map((other) => Math.abs(record.sizeOf(other))))
      .some((other) => other > 0 && other !== size && earlierSums.has(size + other)),
    isTermOfLater: sums.some((own) => own.indexOf(entries[at]!) > 0),
    laterTotals: untilPaid.filter((entry) => isSum(entry) && entry.size > size).length,
    laterSmallerTotals: untilPaid.filter((entry) => isSum(entry) && entry.size < size && entry.size > 0.5 * size)
      .length,
    tippedLater: untilPaid
      .slice(0, 2)
      .some((entry, step) => says(entry, "tip") && later[step + 1]?.size === size + entry.size && entry.size > 0),
    roundedLater: untilPaid.some((entry) => says(entry, "rounding") && entry.size > 0 && entry.size !== size),
    beforePayment: isPayment(later[0]),
    afterPayment: at > 0 && entries.slice(Math.max(at - MOST_LATER, 0), at).some(isPayment),
  };
}

export function amountFeatures(record: RecordView, spot: Spot): Features[] {
  const { pieces, text, wanted, derived } = spot;
  const amount = pieces[0]!;
  const size = Math.abs(record.sizeOf(amount));
  const words = (nearestOn(spot, "lead") ?? nearestOn(spot, "left") ?? nearestOn(spot, "above"))?.text ?? "";
  const [agree, differ] = ROLES[wanted.meaning ?? ""] ?? [[], []];
  const inLine = amount.phrase.line.phrases.flatMap((phrase) =>
    /\p{L}{4}/u.test(phrase.text) && phrase !== amount.phrase ? [] : record.valuesIn(phrase, ANY_AMOUNT),
  );
  const own = {
    hasCents: /[.,] ?\d\d(?!\d)/.test(text),
    hasCurrency: /\p{Sc}|\p{L}/u.test(text),
    isGrouped: /\d[.,' ]\d{3}(?!\d)/.test(text),
    isPercent: text.includes("%") || /^ ?%/.test(textAfter(amount)),
    figures: text.replace(/\D/g, "").length,
    isZero: size === 0,
    isNegative: Number(derived.value) < 0,
    isYear: /^(?:19|20)\d\d$/.test(text),
    figuresInLine: inLine.length,
    figuresAfter: inLine.filter(
      ({ phrase, start }) => phrase.box[0] > amount.phrase.box[0] || (phrase === amount.phrase && start > amount.start),
    ).length,
    afterPreposition:
      /\p{L} $/u.test(textBefore(amount)) &&
      findWords("stopWord", textBefore(amount)).some(({ end }) => end === amount.start - 1),
    roleAgrees: agree.some((concept) => hasWord(concept, words)),
    roleDiffers: differ.filter((concept) => hasWord(concept, words)).length,
    saysTotal: hasWord("total", words) || hasWord("finalTotal", words),
  };
  return wanted.field.type === "money" ? [own, amongEntries(record, amount, size)] : [own];
}
