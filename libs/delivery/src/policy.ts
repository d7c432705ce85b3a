// Whether a draft may be sent with no person's look.
import { type Draft, type Reason, reasonSchema, type Value } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import type { Report } from "@formwright/contracts/result";
import { explain } from "@formwright/drafts/summary";
import { fieldsByName } from "@formwright/forms/operands";
import { checkRules } from "@formwright/forms/rule-checks";
import { flawOfRule } from "@formwright/forms/rule-flaws";
import { z } from "zod";

const CHOSEN = ["required_filled", "nothing_to_review", "organisation_resolved"] as const;
const ALWAYS = [
  "something_found",
  "no_conflict",
  "checks_pass",
  "tables_whole",
  "right_kind",
  "all_read",
  "model_answered",
  "untouched",
  "arrives_whole",
  "not_sent_before",
  "target_fits",
] as const;

/** The reasons that no policy accepts, each with the condition that it fails. */
const BARRED: Partial<Record<Reason, (typeof ALWAYS)[number]>> = {
  conflict: "no_conflict",
  check_failed: "checks_pass",
  table_cut: "tables_whole",
  document_kind: "right_kind",
  model_unavailable: "model_answered",
};

const acceptable = reasonSchema.extract([
  "inferred",
  "low_confidence",
  "ambiguous",
  "unconfigured",
  "no_evidence",
  "masked",
]);

export const policySchema = z
  .strictObject({
    target: z.string().max(64),
    conditions: z.array(z.enum(CHOSEN)).optional().describe("`required_filled` and `nothing_to_review` by default."),
    accept: z
      .array(
        z.strictObject({
          reason: acceptable,
          keys: z.array(z.string()).optional().describe("Fields or `slot.column`; all if left out."),
        }),
      )
      .optional()
      .describe("Review reasons that do not hold a draft back."),
  })
  .meta({ id: "PolicyDefinition" });
export type Policy = z.infer<typeof policySchema>;

export const failedSchema = z
  .object({ condition: z.enum([...CHOSEN, ...ALWAYS]), key: z.string().nullable(), message: z.string() })
  .meta({ id: "FailedCondition" });
export type Failed = z.infer<typeof failedSchema>;

/** A seller counts even where the form keeps it as plain text. */
export const namesOrganisation = ({ type, means }: Pick<Field, "means"> & { type: string }): boolean =>
  type === "org" || means === "seller.name";

/** Why one of the conditions that a policy names could check nothing on this form, if so. */
export function whyIdle({ conditions = [] }: Policy, form: Form): string | undefined {
  const fields = [...fieldsByName(form).values()];
  if (conditions.includes("required_filled") && ![...fields, ...form.slots].some(({ required }) => required))
    return "`required_filled` can check nothing: the form has no required field.";
  if (conditions.includes("organisation_resolved") && !fields.some(namesOrganisation))
    return "`organisation_resolved` can check nothing: the form has no field of type `org` or that means `seller.name`.";
  return undefined;
}

const isFound = ({ value, extractor, reason }: Value): boolean =>
  value !== null && extractor !== "derived" && reason !== "no_evidence";

function unreadOf(form: Form, draft: Draft, status: string, { coverage }: Report): Failed[] {
  const fail = (message: string): Failed[] => [{ condition: "all_read", key: null, message }];
  if (status !== "succeeded") return fail(`The run is ${status}.`);
  if (coverage.stop_reason === "token_budget" || coverage.stop_reason === "page_cap")
    return fail(`The run stopped at its ${coverage.stop_reason.replace("_", " ")}.`);
  if (coverage.pages_unreadable.length > 0) return fail("Some pages could not be read.");
  const needsAll = form.repeats || form.read === "all";
  const isUnread = [...Object.values(draft.fields), ...Object.values(draft.slot_states)].some(
    ({ reason }) => reason === "not_read",
  );
  return needsAll && (isUnread || coverage.pages_scanned !== coverage.pages_total)
    ? fail("Not every page was read.")
    : [];
}

/** `listed` are the fields whose value has just one entry in the directory. */
export function failedConditions(
  policy: Policy,
  form: Form,
  draft: Draft,
  run: { status: string; report: Report; listed: string[] },
): Failed[] {
  const chosen = policy.conditions ?? ["required_filled", "nothing_to_review"];
  const parts = [
    ...form.fields.map((field) => ({ ...field, held: draft.fields[field.key]! })),
    ...form.slots.flatMap((slot) => {
      const [rows, state] = [draft.slots[slot.key]!, draft.slot_states[slot.key]!];
      const whole = rows.length === 0 || state.reason === "table_cut" ? [{ ...slot, type: "slot", held: state }] : [];
      const cells = rows.flatMap((row, at) =>
        slot.columns.flatMap((column) => {
          const held = row[column.key];
          return held
            ? { ...column, key: `${slot.key}.${column.key}`, label: `${slot.label} ${at + 1}, ${column.label}`, held }
            : [];
        }),
      );
      return [...whole, ...cells];
    }),
  ];
  const ofParts = parts.flatMap((part): Failed[] => {
    const { key, label, required, held } = part;
    const fail = (condition: Failed["condition"], why = explain(held)): Failed[] => [
      { condition, key, message: `${label}: ${why}` },
    ];
    const barred = held.reason && BARRED[held.reason];
    if (barred) return fail(barred);
    const hasValue = "value" in held && held.value !== null;
    if (required && !hasValue && chosen.includes("required_filled")) return fail("required_filled");
    const isAccepted =
      hasValue && policy.accept?.some(({ reason, keys }) => reason === held.reason && (keys?.includes(key) ?? true));
    if (held.fill_state === "needs_review" && !isAccepted && chosen.includes("nothing_to_review"))
      return fail("nothing_to_review");
    const isUnresolved =
      namesOrganisation(part) && hasValue && !("org_id" in held && held.org_id) && !run.listed.includes(key);
    return isUnresolved && chosen.includes("organisation_resolved")
      ? fail("organisation_resolved", "It is not in the organisation directory.")
      : [];
  });
  const ofRules = checkRules(form, draft)
    .filter(({ outcome }) => outcome === "fails")
    .map(({ rule }): Failed => ({
      condition: "checks_pass",
      key: null,
      message: flawOfRule(form, rule).detail,
    }));
  const found = parts.filter(({ held }) => "value" in held && isFound(held));
  const ofWhole: Failed[] = [];
  if (found.length === 0)
    ofWhole.push({ condition: "something_found", key: null, message: "Nothing was found in the document." });
  if (chosen.includes("organisation_resolved") && !found.some(namesOrganisation))
    ofWhole.push({ condition: "organisation_resolved", key: null, message: "The draft names no organisation." });
  return [...unreadOf(form, draft, run.status, run.report), ...ofParts, ...ofRules, ...ofWhole];
}
