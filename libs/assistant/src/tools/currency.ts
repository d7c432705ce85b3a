// A draft holds an amount as a bare number, so its currency is worked out from what is printed around it.
import { type Client, dataOf, type Schemas } from "@formwright/client/client";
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

/** Null unless everything on the page agrees. */
async function currencyOfPage(client: Client, id: string, page: number): Promise<string | null> {
  const { text } = await dataOf(client.GET("/v1/runs/{id}/pages/{page}", { params: { path: { id, page } } }));
  const folded = foldInPlace(text);
  const named = currenciesIn(folded);
  const agree = named[0]?.codes.some((code) => named.every(({ codes }) => codes.includes(code)));
  return agree ? currencyBy([folded]) : null;
}

export async function currencyOf(
  client: Client,
  { fields }: Schemas["Form"],
  draft: Pick<Schemas["Draft"], "fields" | "run_id" | "pages">,
  key: string,
): Promise<string | null> {
  const field = fields.find((each) => each.key === key);
  const amount = draft.fields[key];
  if (field?.type !== "money" || amount?.value == null) return null;
  const stated = fields
    .filter((each) => /currency|币种/i.test(`${each.key} ${each.label}`))
    .map((each) => String(draft.fields[each.key]?.value ?? ""));
  return (
    currencyBy([amount.source?.snippet ?? "", ...stated, field.currency ?? ""].map(foldInPlace)) ??
    currencyOfPage(client, draft.run_id, amount.source?.page ?? draft.pages[0] ?? 1)
  );
}
