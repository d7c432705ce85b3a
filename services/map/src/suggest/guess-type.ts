import type { Field, FieldType } from "@formwright/contracts/form";
import { foldInPlace } from "@formwright/forms/fold";
import { choicesIn } from "@formwright/forms/types/ticks";
import { statesUnit } from "@formwright/forms/unit-notes";
import { deriveValue, findValues } from "@formwright/forms/values";
import { TICK_BOX } from "../fields/vocabulary.ts";

type Guess = Pick<Field, "type" | "options" | "signed">;

/** What a label says of its value's type. The first that fits wins. */
const BY_LABEL: [FieldType, RegExp][] = [
  ["email", /邮箱|电邮|e-?mail/i],
  ["phone", /电话|手机|传真|\b(?:tel|telephone|phone|mobile|fax)\b/i],
  ["cn_id", /身份证/],
  ["cn_tax_id", /纳税人识别号|税号/],
  ["cn_uscc", /信用代码/],
  ["text", /[号码]$|\b(?:no|nr|number|id|code|ref)\b|#|nummer/i],
  ["date", /日期|\bdate\b|datum/i],
  ["address", /地址|住址|address/i],
  [
    "money",
    /金额|[单总票]价|价[格税]|[费款]用?$|投资|资金|总额|税额|工资|total|amount|price|\b(?:tax|vat|fee|cost)\b/i,
  ],
  ["decimal", /数量|\b(?:qty|quantity)\b/i],
];
/** Types that a value's own shape gives away. */
const BY_SHAPE: FieldType[] = ["email", "cn_id", "cn_uscc", "date"];
const LONG_TEXT = 40;
const MAX_COUNT_DIGITS = 6;

/** `values` are the label's printed values in the sample; none if it is blank. */
export function guessType(label: string, note: string, values: string[]): Guess {
  const options = optionsIn(values[0] ?? "");
  if (options) return { type: "enum", options };
  const fits = (type: FieldType): boolean => values.every((value) => isWholly(type, value));
  const named = BY_LABEL.find(([, pattern]) => pattern.test(label))?.[0];
  const type = named && fits(named) ? named : values.length ? byShape(note, values, fits) : "text";
  const isSigned =
    ["money", "decimal", "integer"].includes(type) && values.some((value) => /^[^\d]*[-(负]/.test(value));
  return isSigned ? { type, signed: true } : { type };
}

function byShape(note: string, values: string[], fits: (type: FieldType) => boolean): FieldType {
  const shaped = BY_SHAPE.find(fits);
  if (shaped) return shaped;
  const hasCents = values.every((value) => /\d[.,]\d\d$/.test(value));
  if ((hasCents || [note, ...values].some(statesUnit)) && fits("money")) return "money";
  const isCount = values.every(
    (value) => /^-?(?:0|[1-9][\d,]*)(?:\.\d+)?$/.test(value) && value.split(".")[0]!.length <= MAX_COUNT_DIGITS,
  );
  if (isCount) return fits("integer") ? "integer" : "decimal";
  return values.every((value) => value.length > LONG_TEXT) ? "long_text" : "text";
}

function isWholly(type: FieldType, value: string): boolean {
  const field: Field = { key: type, label: type, type, signed: true };
  const derived = deriveValue(field, value);
  if (derived.value === null || (derived.flaw && derived.alternative === undefined)) return false;
  return type !== "date" || findValues(field, value).some(({ start, end }) => end - start > value.length / 2);
}

function optionsIn(value: string): Field["options"] {
  const choices = TICK_BOX.test(value) ? choicesIn(foldInPlace(value), () => false) : null;
  const names = [...new Set(choices?.map(({ label }) => label).filter(Boolean))];
  return names.length > 1 ? names.map((name) => ({ value: name })) : undefined;
}
