// A type that is too narrow refuses good documents, while text refuses none: so it is text unless the sample shows more.
import type { Field, FieldType } from "@formwright/contracts/form";
import { foldInPlace } from "@formwright/forms/fold";
import { choicesIn, hasMarks } from "@formwright/forms/types/ticks";
import { statesUnit } from "@formwright/forms/unit-notes";
import { deriveValue, findValues } from "@formwright/forms/values";
import { hasWord } from "@formwright/language/lexicon";
import { termsOf } from "@formwright/reading/labels/terms";
import { meaningsOf } from "@formwright/reading/labels/wanted";

type Guess = Pick<Field, "type" | "options" | "signed">;

/** What the synonym keys of a label's last word say of its value's type. The first that fits wins. */
const BY_KEY: [FieldType, string[]][] = [
  ["email", ["email"]],
  ["phone", ["phone", "fax"]],
  ["text", ["number", "code", "reference", "taxId", "postcode", "account"]],
  ["date", ["date", "birthDate"]],
  ["address", ["address"]],
  ["decimal", ["quantity"]],
  ["money", ["amount", "price", "total", "subtotal", "tax", "charge", "balance", "premium"]],
];
/** Types that a value's own shape gives away. */
const BY_SHAPE: FieldType[] = ["email", "cn_id", "cn_uscc", "date"];
const LONG_TEXT = 40;
const SHORT_NUMBER = /^-?(?:0|[1-9][\d,]{0,5})(?:\.\d+)?$/;
/** Fewer bare numbers than this may as well be codes, and the next document's may hold a letter. */
const LEAST_NUMBERS = 3;

function byLabel(label: string): FieldType | undefined {
  const keys = termsOf(label).at(-1)?.keys ?? [];
  if (meaningsOf(label)[0] === "line.quantity") return "decimal";
  return (
    BY_KEY.find(([, own]) => own.some((key) => keys.includes(key)))?.[0] ??
    (hasWord("moneyHeading", label) ? "money" : undefined)
  );
}

/** `values` are the label's printed values in the sample; none if it is blank. */
export function guessType(label: string, unit: string, values: string[]): Guess {
  const options = optionsIn(values[0] ?? "");
  if (options) return { type: "enum", options };
  const fits = (type: FieldType): boolean => values.every((value) => isWholly(type, value));
  const named = byLabel(label);
  const shaped =
    values.length > 0 ? BY_SHAPE.find((type) => (named !== "text" || type !== "date") && fits(type)) : undefined;
  const type = shaped ?? (named && fits(named) ? named : values.length > 0 ? byFigures(unit, values, fits) : "text");
  const isSigned =
    (type === "money" || type === "decimal") && values.some((value) => Number(derived(type, value).value) < 0);
  return isSigned ? { type, signed: true } : { type };
}

function byFigures(unit: string, values: string[], fits: (type: FieldType) => boolean): FieldType {
  const hasCents = values.every((value) => /\d[.,]\d\d\)?$/.test(value));
  if ((hasCents || [unit, ...values].some(statesUnit)) && fits("money")) return "money";
  if (new Set(values).size >= LEAST_NUMBERS && values.every((value) => SHORT_NUMBER.test(value))) return "decimal";
  return values.every((value) => value.length > LONG_TEXT) ? "long_text" : "text";
}

const fieldOf = (type: FieldType): Field => ({ key: type, label: type, type, signed: true });
const derived = (type: FieldType, value: string): ReturnType<typeof deriveValue> => deriveValue(fieldOf(type), value);

function isWholly(type: FieldType, printed: string): boolean {
  const { value, flaw, alternative } = derived(type, printed);
  if (value === null || (flaw && alternative === undefined)) return false;
  return (
    type !== "date" || findValues(fieldOf(type), printed).some(({ start, end }) => end - start > printed.length / 2)
  );
}

function optionsIn(value: string): Field["options"] {
  const folded = foldInPlace(value);
  const choices = hasMarks(folded) ? choicesIn(folded, () => false) : null;
  const names = [...new Set(choices?.map(({ label }) => label).filter(Boolean))];
  return names.length > 1 ? names.map((name) => ({ value: name })) : undefined;
}
