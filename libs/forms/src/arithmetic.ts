// Whether figures satisfy a sum or a product. Exact: money is never a float.
import { Decimal } from "decimal.js";

/** Wide enough that no sum or product of values is rounded. */
export const Exact = Decimal.clone({ precision: 100 });
const CENT = 0.01;
/** More amounts than this, each going either way, could reach nearly any balance. */
const MAX_OPEN_SIGNS = 8;

/**
 * "rounded" holds only thanks to rounding, so it bears no witness to the last digits. "moot" says nothing for or
 * against its figures.
 */
export type Outcome = "holds" | "rounded" | "moot" | "fails";

/** How a term enters a sum. "±" is an amount printed with no sign, which may go either way. */
export type Sign = "+" | "-" | "±";

export interface Term {
  sign: Sign;
  number: Decimal;
}

export const sumOf = (numbers: Decimal[]): Decimal => numbers.reduce((total, each) => total.plus(each), new Exact(0));

const numbersWith = (terms: Term[], wanted: Sign): Decimal[] =>
  terms.filter(({ sign }) => sign === wanted).map(({ number }) => number);

/** What the terms may take away: a deduction is printed as 10.00 in one document and as -10.00 in the next. */
function deductions(terms: Term[]): Decimal[] {
  const numbers = numbersWith(terms, "-");
  const asPrinted = sumOf(numbers);
  return numbers.some((each) => each.lt(0)) ? [asPrinted, sumOf(numbers.map((each) => each.abs()))] : [asPrinted];
}

function canBridge(gap: Decimal, [first, ...rest]: Decimal[]): boolean {
  return first ? canBridge(gap.minus(first), rest) || canBridge(gap.plus(first), rest) : gap.isZero();
}

export function sumOutcome(terms: Term[], result: Decimal): Outcome {
  const [added, open] = [sumOf(numbersWith(terms, "+")), numbersWith(terms, "±")];
  const gaps = deductions(terms).map((deduction) => result.minus(added).plus(deduction));
  if (open.length <= MAX_OPEN_SIGNS) return gaps.some((gap) => canBridge(gap, open)) ? "holds" : "fails";
  return gaps.some((gap) => gap.abs().eq(sumOf(open))) ? "holds" : "moot";
}

/** The terms that are not subtracted are the factors. */
export function productOutcome(terms: Term[], result: Decimal): Outcome {
  const factors = numbersWith(terms, "+");
  const product = factors.reduce((total, factor) => total.times(factor));
  const gap = Exact.min(...deductions(terms).map((deduction) => product.minus(deduction).minus(result).abs()));
  if (gap.lte(CENT / 2)) return "holds";
  // A unit price is often the rounded quotient, as in 3 × 33.33 = 100.00.
  const slacks = factors
    .filter((factor) => !factor.isInteger())
    .map((factor) =>
      product
        .div(factor)
        .abs()
        .times(0.5 * 10 ** -Math.max(factor.decimalPlaces(), 2)),
    );
  return gap.lt(CENT) || slacks.some((slack) => gap.lte(slack)) ? "rounded" : "fails";
}
