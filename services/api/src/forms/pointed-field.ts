// The field that a person means by pointing at a value in a sample.
import type { Source } from "@formwright/contracts/draft";
import type { Field, FieldType } from "@formwright/contracts/form";
import { deriveValue } from "@formwright/forms/values";
import type { Layout } from "@formwright/page/layout";
import { PageView } from "@formwright/reading/view/page-view";
import { labelOf } from "../drafts/chosen-words.ts";

const LONGEST_LABEL = 40;

/** In the order in which they are tried, each with what its text must look like. A long run of digits is an identifier. */
const TYPES: [FieldType, RegExp][] = [
  ["date", /\D/],
  ["email", /@/],
  ["cn_id", /^\w{18}$/],
  ["cn_uscc", /^\w{18}$/],
  ["integer", /^[1-9]\d{0,2}$/],
  ["money", /[.,]\d\d\b|\p{Sc}|[元圆]|\b[A-Z]{3}\b/u],
];

function typeOf(text: string): FieldType {
  const fits = ([type, look]: (typeof TYPES)[number]): boolean => {
    const { value, flaw } = deriveValue({ key: type, label: "", type, signed: true }, text);
    return look.test(text) && value !== null && (!flaw || (type === "date" && flaw.reason === "ambiguous"));
  };
  return TYPES.find(fits)?.[0] ?? "text";
}

/** With no label before them, the words are taken to be the label themselves. */
export function pointedField(layout: Layout, source: Source): Pick<Field, "label" | "type"> {
  const text = source.snippet.trim();
  return {
    label:
      labelOf(new PageView(layout), source) ??
      text
        .replace(/\s*[:：]$/, "")
        .slice(0, LONGEST_LABEL)
        .toWellFormed(),
    type: typeOf(text),
  };
}
