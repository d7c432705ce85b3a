// What a well-shaped form definition can still get wrong. Each check yields "where: cause".
import { messageOf } from "@formwright/contracts/failure";
import type { BalanceRule, Field, Form, Rule } from "@formwright/contracts/form";
import { squeeze } from "./fold.ts";
import { fieldsByName, operandsOf, slotOf } from "./operands.ts";
import { compilePattern } from "./pattern.ts";

type Faults = Generator<string>;

const isNumeric = (field: Field): boolean => ["integer", "decimal", "money"].includes(field.type);

function repeated(names: string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => seen.has(name) || !seen.add(name));
}

function* patternFaults(pattern: string): Faults {
  try {
    compilePattern(pattern);
  } catch (error) {
    const usesBacktracking = /\(\?<?[=!]|\\[1-9]|\\k</.test(pattern);
    yield `pattern cannot be used: ${usesBacktracking ? "look-around and back-references are not supported" : messageOf(error)}`;
  }
}

function* optionFaults({ type, options = [] }: Field): Faults {
  if (type === "enum" && options.length === 0) yield "an enum needs options";
  if (type !== "enum" && options.length > 0) yield `options need type enum, not ${type}`;
  const names = options.flatMap(({ value, label = value, aliases = [] }) => [
    ...new Set([value, label, ...aliases].map((name) => squeeze(name).toLowerCase())),
  ]);
  for (const name of new Set(repeated(names))) yield `"${name}" names more than one option`;
}

function* deriveFaults(field: Field, siblings: Field[]): Faults {
  if (!field.derive) return;
  const { period, before, during, after } = field.derive;
  for (const key of period) {
    const input = siblings.find((each) => each.key === key);
    if (input?.type !== "date") yield `derive.period names "${key}", which is ${input ? "not a date" : "no field"}`;
  }
  if (field.type !== "enum" && field.type !== "text") yield "derive needs type enum or text";
  if (field.fill) yield "a field cannot be both derived and filled by hand";
  for (const outcome of field.options ? [before, during, after] : []) {
    if (!field.options!.some((option) => option.value === outcome))
      yield `derive gives "${outcome}", which is no option`;
  }
}

function* fieldFaults(field: Field, siblings: Field[]): Faults {
  if (field.pattern !== undefined) yield* patternFaults(field.pattern);
  yield* optionFaults(field);
  yield* deriveFaults(field, siblings);
  if (field.currency !== undefined) {
    if (field.type !== "money") yield `currency needs type money, not ${field.type}`;
    else if (!Intl.supportedValuesOf("currency").includes(field.currency)) {
      yield `currency "${field.currency}" is no ISO 4217 code, such as CNY or USD`;
    }
  }
  if (field.signed && !isNumeric(field)) yield `signed needs a number, not ${field.type}`;
  if (field.range && field.type !== "date") yield `range needs type date, not ${field.type}`;
}

function* balanceFaults({ opening, amount, credit, debit, balance, closing }: BalanceRule): Faults {
  if (amount ? (credit ?? debit) : !credit || !debit) yield "a balance needs either amount, or both credit and debit";
  for (const name of [balance, amount, credit, debit])
    if (name && !slotOf(name)) yield `"${name}" must be a slot.column`;
  for (const name of [opening, closing]) if (name && slotOf(name)) yield `"${name}" must be a field, not a column`;
}

function* ruleFaults(rule: Rule, fields: Map<string, Field>): Faults {
  const names = operandsOf(rule);
  const missing = names.filter((name) => !fields.has(name));
  for (const name of missing) yield `"${name}" is no field or slot.column of this form`;
  if (missing.length > 0) return;

  const areDates = "order" in rule && names.every((name) => fields.get(name)!.type === "date");
  for (const name of areDates ? [] : names.filter((each) => !isNumeric(fields.get(each)!))) {
    yield `"${name}" is not a number${"order" in rule ? ", and not all of the others are dates" : ""}`;
  }
  if ("order" in rule && names.length < 2) yield "order needs at least two fields";
  if ("balance" in rule) yield* balanceFaults(rule);
  if ("equals" in rule) {
    const terms = [...("sum" in rule ? rule.sum : []), ...(rule.minus ?? [])];
    for (const name of (rule.optional ?? []).filter((each) => !terms.includes(each) || each === rule.equals))
      yield `optional names "${name}", which the rule neither adds nor subtracts`;
  }
  const isAcrossRows = "sum" in rule && !slotOf(rule.equals);
  if (!isAcrossRows && new Set(names.map(slotOf).filter(Boolean)).size > 1) yield "its columns must be of one slot";
}

function isLocale(locale: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

export function* faultsOf(form: Form): Faults {
  const fields = fieldsByName(form);
  if (fields.size === 0) yield "fields: a form needs at least one field or slot";
  if (form.locale !== undefined && !isLocale(form.locale)) {
    yield `locale: "${form.locale}" is no language tag, such as zh-CN or en-GB`;
  }
  for (const key of repeated([...form.fields, ...form.slots].map((each) => each.key))) {
    yield `fields.${key}: duplicate key; each field and slot needs its own`;
  }
  for (const { key } of [...fields.values(), ...form.slots]) {
    if (key in Object.prototype) yield `fields.${key}: this key is reserved; choose another`;
  }
  const groups = [{ path: "fields", columns: form.fields }];
  for (const slot of form.slots) {
    groups.push({ path: `slots.${slot.key}.columns`, columns: slot.columns });
    for (const key of repeated(slot.columns.map((each) => each.key)))
      yield `slots.${slot.key}.columns.${key}: duplicate key`;
  }
  for (const { path, columns } of groups) {
    for (const field of columns)
      for (const fault of fieldFaults(field, columns)) yield `${path}.${field.key}: ${fault}`;
  }
  for (const key of form.identity ?? []) if (!fields.has(key)) yield `identity: "${key}" is no field of this form`;
  for (const [at, rule] of form.rules.entries())
    for (const fault of ruleFaults(rule, fields)) yield `rules[${at}]: ${fault}`;
}
