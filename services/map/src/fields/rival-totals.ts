// Figures that are labelled like a document's total, but that another total on the sheet shows to be something else.
import type { Field } from "@formwright/contracts/form";
import { deriveValue } from "@formwright/forms/values";
import { type Finding, textOfValue } from "./finding.ts";
import { Rank } from "./rank.ts";

const COUNT = /^\d{1,3}$/;
const WITH_CENTS = /\d[.,]\d\d(?!\d)/;
const OF_THIS_INVOICE = /^(?:invoice total|rechnungsbetrag|factuur ?totaal)$/i;
const OF_THE_ACCOUNT = /\bdue$/i;

/** Puts a count of items behind a larger amount of money, and an account's balance behind the invoice's own total. */
export function demoteRivalTotals(found: Finding[], field: Field): void {
  const sure = found.filter(({ rank, value, doubt }) => rank < Rank.unlabelled && value.length > 0 && !doubt);
  const sizeOf = (finding: Finding): number => Number(deriveValue(field, textOfValue(finding)).value);
  const isLabelled = ({ label }: Finding, wording: RegExp): boolean => wording.test(label?.text ?? "");
  const amounts = sure.filter((one) => WITH_CENTS.test(textOfValue(one)));
  const largest = amounts.reduce((most, one) => Math.max(most, sizeOf(one)), 0);
  const hasOwnTotal = field.means !== undefined && amounts.some((one) => isLabelled(one, OF_THIS_INVOICE));
  for (const one of sure) {
    const isCount = !one.unit && COUNT.test(textOfValue(one)) && sizeOf(one) < largest;
    if (isCount || (hasOwnTotal && isLabelled(one, OF_THE_ACCOUNT))) one.rank += Rank.unlabelled;
  }
}
