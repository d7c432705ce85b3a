// The skim: whether a page that is known only by its headings and short texts is worth reading.
import type { Form } from "@formwright/contracts/form";
import { hasWord } from "@formwright/language/lexicon";
import { planOf } from "@formwright/reading/labels/wanted";
import { looksOf } from "@formwright/reading/view/looks";

const MAX_HEADING_LENGTH = 40;
/** With so few words read, a table must be opened to know what it holds. */
const MIN_TEXTS_TO_RULE_OUT = 2;
const LEAST_FIT = 0.55;

/** `wantedKeys` name fields, slots or `slot.column`. It errs towards reading: a page passed over is a value lost. */
export function isPromising(
  forms: Form[],
  wantedKeys: string[],
  page: { texts: string[]; hasTable: boolean },
): boolean {
  const keys = new Set(wantedKeys.map((key) => key.split(".")[0]));
  const plans = forms.map(planOf);
  const wanted = plans.flatMap(({ byKey }) => [...byKey.values()]).filter(({ key }) => keys.has(key.split(".")[0]));
  if (!wanted.length) return false;
  if (page.hasTable && page.texts.length < MIN_TEXTS_TO_RULE_OUT) return true;
  const titles = plans.flatMap(({ tables }) =>
    tables.filter(({ slot }) => keys.has(slot.key)).map(({ title }) => title),
  );
  const wordings = [...titles, ...wanted.flatMap(({ wording, period }) => (period ? [wording, period] : wording))];
  const wantsMoney = wanted.some(({ field }) => field.type === "money");
  return page.texts.some((text) => {
    const isHeading = text.length <= MAX_HEADING_LENGTH && (page.hasTable || looksOf(text).sentence < 0.3);
    const labels = [...(isHeading ? [text] : []), ...(text.match(/[^\s:：，。;；][^:：，。;；]*[:：]/g) ?? [])];
    const isNamed = labels.some((label) => wordings.some((wording) => wording.fit(label).score >= LEAST_FIT));
    return isNamed || (wantsMoney && isHeading && (hasWord("moneyHeading", text) || hasWord("total", text)));
  });
}
