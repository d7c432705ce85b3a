// What the matcher looks for, worked out once for a form.
import { HAN } from "@formwright/forms/fold";
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { foldLabel, LabelIndex, labelsOf } from "@formwright/forms/labels";
import { Rank } from "./rank.ts";
import { NAME_LABELS, NUMBER_LABELS, PARTY_HEADS, SYNONYMS } from "./vocabulary.ts";

/** A field, or a column of an `object` slot. */
export interface Wanted {
  key: string;
  row: 0 | null;
  field: Field;
  /** Folded words that must head the label. */
  within: string[];
  /** Folded labels of its slot, which tell its label from the same label elsewhere. */
  near: string[];
}

export interface FieldTarget {
  kind: "field";
  wanted: Wanted;
  rank: number;
  /** Folded words that must head this label. */
  within: string[];
  /** The label is a plain "Name", which counts only close under the field's own label. */
  isName?: boolean;
  /** The label is a plain "No.", which counts only by the document's title. */
  isNumber?: boolean;
}

export type Target =
  | FieldTarget
  /** Heads a block, row or section. */
  | { kind: "head"; word: string }
  /** A label of the form that the matcher fills nothing from; it still ends the value before it. */
  | { kind: "other" };

export interface Plan {
  form: Form;
  wanted: Wanted[];
  /** Folded words that head the labels of some field. */
  scopes: string[];
  labels: LabelIndex<Target>;
}

const plans = new WeakMap<Form, Plan>();

export function planOf(form: Form): Plan {
  if (!plans.has(form)) plans.set(form, makePlan(form));
  return plans.get(form)!;
}

function makePlan(form: Form): Plan {
  const wanted = [
    ...form.fields.map((field) => wantedOf(field)),
    ...form.slots.flatMap((slot) => (slot.kind === "object" ? slot.columns.map((field) => wantedOf(field, slot)) : [])),
  ].filter(({ field }) => !field.fill && !field.derive && field.type !== "summary");
  const named = [...form.fields, ...form.slots, ...form.slots.flatMap((slot) => slot.columns)].flatMap(labelsOf);
  const scopes = wanted.flatMap(({ within, near }) => [...within, ...near]);
  const parties = wanted.filter(({ field }) => isParty(field)).flatMap(({ field }) => labelsOf(field).map(foldLabel));
  const heads = new Set([...scopes, ...parties, ...PARTY_HEADS.map(foldLabel)]);
  const taken = new Set([...form.fields.flatMap(labelsOf), ...scopes].map(foldLabel));
  const labels = new LabelIndex<Target>([
    ...wanted.flatMap((one) => fieldLabels(one, taken)),
    ...[...heads].map((word): [string, Target] => [word, { kind: "head", word }]),
    ...named.map((label): [string, Target] => [label, { kind: "other" }]),
  ]);
  return { form, wanted, scopes: [...new Set(scopes)], labels };
}

function wantedOf(field: Field, slot?: Slot): Wanted {
  return {
    key: slot ? `${slot.key}.${field.key}` : field.key,
    row: slot ? 0 : null,
    field,
    within: (field.within ?? []).map(foldLabel),
    near: slot ? labelsOf(slot).map(foldLabel) : [],
  };
}

function fieldLabels(wanted: Wanted, taken: Set<string>): [string, Target][] {
  const { field } = wanted;
  const own = [...labelsOf(field), ...(field.range?.labels ?? [])];
  const synonyms = (field.means && SYNONYMS[field.means]) ?? [];
  const entry = (label: string, rank: number, more: Partial<FieldTarget> = {}): [string, Target] => [
    label,
    { kind: "field", wanted, rank, within: wanted.within, ...more },
  ];
  const isFree = (label: string): boolean => !taken.has(foldLabel(label));
  const names = isParty(field) ? NAME_LABELS : [];
  return [
    ...own.map((label) => entry(label, isGeneral(label, own) ? Rank.general : Rank.labelled)),
    ...own
      .flatMap((label) => variantsOf(label, field))
      .filter(isFree)
      .map((label) => entry(label, Rank.general)),
    ...synonyms
      .filter(isFree)
      .map((label) => entry(label, Rank.synonym + (isGeneral(label, synonyms) ? Rank.general : 0), { within: [] })),
    ...(field.means === "invoice.number" ? NUMBER_LABELS : [])
      .filter(isFree)
      .map((label) => entry(label, Rank.synonym, { isNumber: true })),
    ...names.map((label) => entry(label, Rank.synonym, { within: own.map(foldLabel), isName: true })),
  ];
}

/** Spellings that every reader takes for the same label: "Order #" for "Order number", 总投资额 for 总投资. */
function variantsOf(label: string, field: Field): string[] {
  const stem = label.replace(/\s*(?:\b(?:number|no|nr)\.?|#)$/i, "");
  if (stem && stem !== label) return ["number", "no", "nr", "#"].map((word) => `${stem} ${word}`);
  const han = HAN.test(label);
  if (field.type === "money") return (han ? ["额", "金额", "总额"] : [" amount"]).map((word) => label + word);
  return isParty(field) ? (han ? ["名称", "姓名", "全称"] : [" name"]).map((word) => label + word) : [];
}

/** A person or an organisation, whose value is a name. */
export const isParty = (field: Field): boolean =>
  !field.within &&
  (field.type === "org" ||
    (field.type === "text" &&
      (field.means?.endsWith(".name") === true ||
        PARTY_HEADS.includes(field.label) ||
        /.(?:[人方]|单位)$/.test(field.label))));

/** One short word that the field's other labels narrow down, as "Invoice date" does "Date". */
function isGeneral(label: string, all: string[]): boolean {
  const folded = foldLabel(label);
  const isOneWord = HAN.test(label) ? folded.length <= 2 : !/\s/.test(label.trim());
  return isOneWord && all.map(foldLabel).some((other) => other !== folded && other.includes(folded));
}

const isLabelled = (field: Field, pattern: RegExp): boolean => labelsOf(field).some((label) => pattern.test(label));

/** A reference such as an order number, which is one token and has a digit. */
export const isReference = (field: Field): boolean =>
  field.type === "text" &&
  (field.means === "invoice.number" ||
    field.means === "invoice.code" ||
    isLabelled(field, /\b(?:number|no|nr|id|ref|reference)\.?$|#$|nummer$/i));

export const isAddress = (field: Field): boolean =>
  field.type === "address" || isLabelled(field, /address|adres|anschrift|地址|住址|住所|地点/i);

export const isPayable = (field: Field): boolean =>
  field.type === "money" &&
  !field.within &&
  (field.means
    ? field.means === "invoice.total"
    : isLabelled(
        field,
        /^(?:(?:grand )?total(?: amount| due| paid)?|amount (?:due|paid|payable)|[实应][付收](?:金额|款)?|[合总]计(?:金额)?)$/i,
      ));
