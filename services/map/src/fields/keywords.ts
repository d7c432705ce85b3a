// `hint: keywords`: the option whose aliases the document prints most often.
import type { Field } from "@formwright/contracts/form";
import { deriveValue } from "@formwright/forms/values";
import type { Sheet } from "../sheet/sheet.ts";
import type { Finding } from "./finding.ts";
import { Rank } from "./rank.ts";
import { printingsIn } from "./unlabelled.ts";

export function findByKeywords(sheets: Sheet[], field: Field): Finding[] {
  // An option's own name, such as "Other", is too common a word to count.
  const options = (field.options ?? []).flatMap(({ aliases = [] }) =>
    aliases[0] ? { value: aliases[0], aliases } : [],
  );
  if (options.length === 0) return [];
  const byOption = Map.groupBy(
    printingsIn(sheets, { ...field, options }),
    ({ value }) => deriveValue(field, value.text).value,
  );
  byOption.delete(null);
  const [most, next] = [...byOption.values()].sort((a, b) => b.length - a.length);
  if (!most || most.length === next?.length) return [];
  return [{ value: [most[0]!.value], rank: Rank.unlabelled, doubt: "It was chosen by words that the document uses." }];
}
