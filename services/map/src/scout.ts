// The skim: whether a page that is known only by its headings and short texts is worth reading.
import type { Form } from "@formwright/contracts/form";
import { LabelIndex, labelsOf } from "@formwright/forms/labels";

/** Headings under which amounts are set out, whatever each amount is called. */
const MONEY_HEADING =
  /预算|经费|资金|投资|费用|金额|报价|价款|决算|\b(?:budget|costs?|financ\w+|funding|pric\w+|fees?|totals?|amounts?)\b/i;
const MAX_HEADING_LENGTH = 40;
/** With so few words read, a table must be opened to know what it holds. */
const MIN_TEXTS_TO_RULE_OUT = 2;

/** `wantedKeys` name fields, slots or `slot.column`. It errs towards reading: a page passed over is a value lost. */
export function isPromising(
  forms: Form[],
  wantedKeys: string[],
  page: { texts: string[]; hasTable: boolean },
): boolean {
  const wanted = new Set(wantedKeys.map((key) => key.split(".")[0]));
  const slots = forms.flatMap((form) => form.slots).filter((slot) => wanted.has(slot.key));
  const fields = [
    ...forms.flatMap((form) => form.fields).filter((field) => wanted.has(field.key)),
    ...slots.flatMap((slot) => slot.columns),
  ];
  if (!fields.length) return false;
  if (page.hasTable && page.texts.length < MIN_TEXTS_TO_RULE_OUT) return true;
  const labels = [
    ...slots.flatMap(labelsOf),
    ...fields.flatMap((field) => [...labelsOf(field), ...(field.range?.labels ?? [])]),
  ];
  const index = new LabelIndex(labels.map((label) => [label, label]));
  const wantsMoney = fields.some((field) => field.type === "money");
  return page.texts.some((text) => {
    const isShort = text.length <= MAX_HEADING_LENGTH;
    const namesLabel = index
      .scan(text)
      .some(
        (match) =>
          match.colon ||
          (isShort && match.before !== "joined") ||
          (match.before === "clear" && match.after === "clear"),
      );
    return (
      namesLabel ||
      (wantsMoney && isShort && (page.hasTable || !/[，。,.]/.test(text.slice(4))) && MONEY_HEADING.test(text))
    );
  });
}
