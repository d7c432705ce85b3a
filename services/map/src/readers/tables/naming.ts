// Which printed column is which of a slot's.
import { isNumber, isText } from "@formwright/forms/values";
import { headerFit } from "@formwright/reading/labels/headers";
import { spellingOf, termsOf } from "@formwright/reading/labels/terms";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { joinedText } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { periodIn, valueInCell } from "@formwright/reading/view/cells";
import type { Column } from "./header.ts";
import { piecesOf, type Token } from "./tokens.ts";

/** For each printed column, the slot's column that it holds. */
export type Naming = (Wanted | undefined)[];

const WEAKEST_FIT = 0.22;
const SECOND_FIT = 0.5;
const MOST_NUMERIC = 7;
const FACTORS = ["line.quantity", "line.unit_price", "line.amount"];
/** What a column gains by being the factor or the product that a field means. */
const BY_PRODUCT = 0.3;

/** The share of a column's entries that are of a field's kind; undefined if it has none. */
function suitOf(record: RecordView, { field, sort }: Wanted, entries: Token[][]): number | undefined {
  if (entries.length === 0) return undefined;
  if (field.type === "money" && entries.every((cell, at) => cell.length === 1 && joinedText(cell) === String(at + 1)))
    return 0;
  const suits = (cell: Token[]): boolean =>
    isText(field)
      ? sort === "reference" || cell.some(({ kind }) => kind === "word")
      : valueInCell(record, field, piecesOf(cell)) !== undefined &&
        (!isNumber(field) || cell.filter(({ kind }) => kind === "word").length < 3);
  return entries.filter(suits).length / entries.length;
}

const isFilled = (cell: Token[]): boolean => cell.some((token) => /[1-9]/.test(joinedText([token])));

/** The columns of which, in most rows, the first times the second gives the third. */
function productIn(record: RecordView, body: Token[][][]): number[] {
  const rows = body.map((cells) =>
    cells
      .map((cell) => cell.find(({ kind }) => kind === "figure"))
      .map((figure) => (figure ? Math.abs(record.sizeOf(figure)) / 100 : Number.NaN)),
  );
  const numeric = [...(rows[0] ?? []).keys()].filter((at) => rows.some((row) => row[at]! > 0)).slice(-MOST_NUMERIC);
  const triples = numeric.flatMap((a) =>
    numeric.flatMap((b) => numeric.flatMap((c) => (a < b && b < c ? [[a, b, c] as const] : []))),
  );
  const holding = ([a, b, c]: readonly number[]): number[][] =>
    rows.filter((row) => row[c!]! > 0 && Math.abs(row[a!]! * row[b!]! - row[c!]!) < 0.011);
  const [best] = triples
    .filter((triple) => holding(triple).length > rows.length / 2)
    .sort((x, y) => holding(y).length - holding(x).length || y[0] - x[0]);
  if (!best) return [];
  const isWhole = (at: number): boolean => body.every((cells) => !/[.,]\d|\p{Sc}/u.test(joinedText(cells[at]!)));
  return isWhole(best[1]) && !isWhole(best[0]) ? [best[1], best[0], best[2]] : [...best];
}

/** `body` holds some lines of the table, each parted into columns. */
export function nameColumns(record: RecordView, wanted: Wanted[], columns: Column[], body: Token[][][]): Naming {
  const entriesOf = (at: number): Token[][] => body.map((cells) => cells[at]!).filter((cell) => cell.length > 0);
  const product = wanted.some(({ meaning }) => meaning === "line.quantity" || meaning === "line.unit_price")
    ? productIn(record, body)
    : [];
  const pairs = wanted.flatMap((one) =>
    columns.flatMap(({ header }, at) => {
      const [fit, entries] = [headerFit(one, header), entriesOf(at)];
      const suit = suitOf(record, one, entries);
      const words = entries.flat().filter(({ kind }) => kind === "word").length / Math.max(entries.length, 1);
      // Of two that fit, the name is the wordier and the amount the last.
      const leaning =
        one.meaning === "line.name"
          ? 0.04 * Math.min(words, 4)
          : one.meaning === "line.amount"
            ? 0.002 * at
            : -0.001 * at;
      const trust =
        suit === undefined
          ? 0.7
          : isText(one.field) && one.meaning !== "line.name"
            ? 0.6 + 0.4 * suit
            : 0.25 + 0.75 * Math.min(1.4 * suit, 1);
      const byProduct = product[FACTORS.indexOf(one.meaning ?? "")] === at && fit.contrary === 0 ? BY_PRODUCT : 0;
      return {
        one,
        at,
        fit,
        suit,
        merit:
          fit.score * (suit === 0 && !isText(one.field) && !fit.isExact ? 0.1 : trust) * (fit.contrary > 0 ? 0.4 : 1) +
          byProduct +
          (fit.score > 0 ? leaning : leaning / 4) +
          0.05 * fit.described,
      };
    }),
  );
  const naming: Naming = columns.map(() => undefined);
  const isFree = ({ one, at }: { one: Wanted; at: number }): boolean => !naming[at] && !naming.includes(one);
  for (const pair of pairs.toSorted((a, b) => b.merit - a.merit))
    if (pair.merit >= WEAKEST_FIT && isFree(pair)) naming[pair.at] = pair.one;
  if (naming.filter(Boolean).length === 0) return naming;
  for (const one of wanted) {
    // With no header that fits, a column may still be the only one left of the right kind.
    const left = pairs.filter(
      (pair) => pair.one === one && isFree(pair) && (pair.suit ?? 0) > 0.7 && pair.fit.contrary === 0,
    );
    const isLikely =
      one.meaning === "line.name" ||
      one.meaning === "line.amount" ||
      one.field.type === "date" ||
      left[0]?.fit.described;
    const [likeliest] = left.toSorted((a, b) => b.merit - a.merit);
    if (likeliest && isLikely && (left.length === 1 || one.meaning?.startsWith("line."))) naming[likeliest.at] = one;
  }
  const [credits, debits] = ["deposit", "withdrawal"].map((key) =>
    columns.findIndex(({ header }) => termsOf(joinedText(header)).some(({ keys }) => keys.includes(key))),
  ) as [number, number];
  for (const { one, at, fit } of pairs) {
    // A row fills either of two columns, as with debits and credits.
    const own = naming.indexOf(one);
    const twin = at === credits ? debits : at === debits ? credits : -1;
    const isAmount =
      twin >= 0 &&
      one.wording.keys.has("amount") &&
      !one.wording.keys.has("balance") &&
      (own === twin || (own < 0 && !naming[twin]));
    if (
      naming[at] ||
      one.field.type !== "money" ||
      !(isAmount || (own >= 0 && Math.abs(own - at) <= 2 && fit.score >= SECOND_FIT))
    )
      continue;
    if (
      body.filter((cells) => isFilled(cells[own < 0 ? twin : own]!) && isFilled(cells[at]!)).length <=
      body.length / 5
    )
      naming[at] = one;
  }
  return naming;
}

/** A column of periods holds both ends. This gives the end that it was not named for, unless that has a column of its own. */
export function otherEndIn(
  record: RecordView,
  wanted: Wanted[],
  columns: Column[],
  naming: Naming,
  rows: Token[][][],
): { one: Wanted; at: number } | undefined {
  const at = naming.findIndex(
    (one, column) =>
      one?.end && rows.filter((cells) => periodIn(record, piecesOf(cells[column]!))).length > rows.length / 2,
  );
  const one = wanted.find(({ end }) => at >= 0 && end && end !== naming[at]!.end);
  const own = columns[naming.indexOf(one)];
  return one && !(own && headerFit(one, own.header).recall > 0.9) ? { one, at } : undefined;
}

/** The same headers again further right, where a list is set in halves. */
export function repeatOf(columns: Column[], naming: Naming): Naming | undefined {
  const spellings = columns.map(({ header }) => spellingOf(termsOf(joinedText(header.slice(-1)))));
  const named = naming.flatMap((one, at) => (one ? at : []));
  const shift = spellings.indexOf(spellings[named[0]!]!, named.at(-1)! + 1) - named[0]!;
  const repeats = shift > 0 && named.length > 1 && named.every((at) => spellings[at + shift] === spellings[at]);
  return repeats ? columns.map((_, at) => naming[at - shift]) : undefined;
}
