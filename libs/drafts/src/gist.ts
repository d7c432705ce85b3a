// The few values by which a person knows a draft in a list, whatever its form.
import type { Value } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { z } from "zod";
import { currencyOf } from "./currency.ts";
import type { DraftState } from "./fold.ts";
import { overruledIn } from "./overruled.ts";

export const roles = ["party", "number", "date", "amount"] as const;
export type Role = (typeof roles)[number];

const text = z.string().nullable();
export const gistSchema = z
  .object({
    party: text,
    number: text,
    date: text,
    amount: text,
    currency: text.describe("A code, or a sign that stands for several, as $ does."),
    unsure: z.array(z.enum(roles)).describe("Those of the four that need a look."),
    overruled_rules: z.int().describe("Rules that fail with figures that a person accepted."),
  })
  .meta({ id: "Gist" });
export type Gist = z.infer<typeof gistSchema>;

const LONGEST_VALUE = 100;

type Test = (field: Field, form: Form) => unknown;
const means =
  (meaning: Field["means"]): Test =>
  (field) =>
    field.means === meaning;
const named =
  (pattern: RegExp): Test =>
  ({ key, label }) =>
    pattern.test(`${key.replaceAll("_", " ")} ${label}`);
const isRequired: Test = ({ required }) => required;
const isOrg: Test = ({ type }) => type === "org";
const isParty = named(/\b(?:supplier|vendor|payee|customer|company)\b|供应商|客户|单位|公司/i);
const isNumbered = named(/\b(?:number|no|id)\b|编号|号码|单号/i);
const isIdentity: Test = ({ key }, { identity }) => identity?.includes(key);

/** The types that a role takes, and the signs of its field, surest first. */
const CLUES: Record<Role, [Field["type"][], Test[]]> = {
  party: [
    ["org", "text"],
    [
      means("seller.name"),
      ({ hint }) => hint === "letterhead",
      (field, form) => (isOrg(field, form) || isParty(field, form)) && isIdentity(field, form),
      isOrg,
      isParty,
    ],
  ],
  number: [
    ["text", "integer"],
    [means("invoice.number"), (field, form) => isNumbered(field, form) && isIdentity(field, form), isNumbered],
  ],
  date: [["date"], [means("invoice.date"), ({ range }) => !range, () => true]],
  amount: [["money"], [means("invoice.total"), named(/\btotal\b|合计|总/i), isRequired, () => true]],
};

function fieldOf(form: Form, role: Role): Field | undefined {
  const [types, tests] = CLUES[role];
  const fields = form.fields.filter(({ type }) => types.includes(type));
  return tests.flatMap((test) => fields.filter((field) => test(field, form)))[0];
}

export function gistOf(form: Form, draft: DraftState): Gist {
  const valueOf = (role: Role): Value | undefined => draft.fields[fieldOf(form, role)?.key ?? ""];
  const textOf = (role: Role): string | null =>
    valueOf(role)?.value?.toString().slice(0, LONGEST_VALUE).replaceAll("\0", "").toWellFormed() ?? null;
  const amount = textOf("amount");
  return {
    party: textOf("party"),
    number: textOf("number"),
    date: textOf("date"),
    amount,
    currency: amount && currencyOf(form, draft.fields, fieldOf(form, "amount")!),
    unsure: roles.filter((role) => valueOf(role)?.fill_state === "needs_review"),
    overruled_rules: draft.edited_as_of === undefined ? 0 : overruledIn(form, draft).length,
  };
}
