// A draft holds an amount as a bare number, so its currency is worked out from what is printed around it.
import type { Row } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { foldInPlace } from "@formwright/forms/fold";
import { currenciesIn } from "@formwright/forms/types/units";

/** The clues are folded, surest first. Gives a code, or the sign where that stands for several, as $ does. */
function currencyBy(clues: string[]): string | null {
  const [first, ...others] = clues.flatMap(currenciesIn);
  if (!first) return null;
  const codes = others.reduce((left, { codes: named }) => {
    const both = left.filter((code) => named.includes(code));
    return both.length > 0 ? both : left;
  }, first.codes);
  return codes.length === 1 ? codes[0]! : first.sign;
}

/** By the amount's own snippet, a field that states the currency, and the form. */
export function currencyOf(form: Form, values: Row, amount: Field): string | null {
  const stated = form.fields
    .filter(({ key, label }) => /currency|币种/i.test(`${key} ${label}`))
    .map(({ key }) => String(values[key]?.value ?? ""));
  return currencyBy([values[amount.key]?.source?.snippet ?? "", ...stated, amount.currency ?? ""].map(foldInPlace));
}

/** Null unless everything in the text agrees. */
export function onlyCurrencyIn(text: string): string | null {
  const folded = foldInPlace(text);
  const named = currenciesIn(folded);
  const agree = named[0]?.codes.some((code) => named.every(({ codes }) => codes.includes(code)));
  return agree ? currencyBy([folded]) : null;
}
