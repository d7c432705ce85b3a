import { z } from "zod";

export const reasonSchema = z.enum([
  "not_found",
  "not_read",
  "blank",
  "unreadable",
  "manual",
  "no_evidence",
  "check_failed",
  "conflict",
  "low_confidence",
  "ambiguous",
  "masked",
  "inferred",
  "unconfigured",
  "model_unavailable",
  "table_cut",
  "document_kind",
]);

export const fillStateSchema = z.enum(["filled", "needs_review", "empty"]);

export const sourceSchema = z.object({
  snippet: z.string(),
  page: z.int().nullable(),
  boxes: z.array(z.array(z.number()).length(4)).describe("Left, top, right, bottom, as fractions of the page image."),
});

export const scalarSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const doubtSchema = z.object({
  code: z.string().describe("New codes may appear; `reason` is the closed list."),
  params: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])),
});

export const valueSchema = z.object({
  key: z.string(),
  label: z.string(),
  value: scalarSchema,
  fill_state: fillStateSchema,
  confidence: z.enum(["high", "medium", "low"]).nullable(),
  score: z
    .number()
    .nullable()
    .describe("The probability that the value is right. Null if it is empty or set by a person."),
  extractor: z.enum(["embedded", "rule", "llm", "derived", "human"]).nullable(),
  source: sourceSchema.nullable(),
  reason: reasonSchema.nullable(),
  doubt: doubtSchema.optional().describe("The cause, where there is more to say than the reason."),
  detail: z.string().optional().describe("The cause in an English sentence."),
  attested: z
    .object({ value: scalarSchema, lines: z.int() })
    .optional()
    .describe("What the file's own invoice data gives here, and how many lines it has, if that data adds up."),
  org_id: z
    .string()
    .optional()
    .describe("The entry of the tenant's directory that an organisation's name resolved to."),
});

export const rowSchema = z.record(z.string(), valueSchema);

export const slotStateSchema = z.object({
  fill_state: fillStateSchema,
  reason: reasonSchema.nullable(),
  row_ids: z.array(z.string()),
});

export const issueSchema = z.object({
  key: z.string(),
  code: reasonSchema,
  message: z.string(),
  doubt: doubtSchema.optional(),
  row_id: z.string().optional(),
  column: z.string().optional(),
});

export const countsSchema = z.object({
  filled: z.int(),
  needs_review: z.int(),
  empty: z.int(),
  required_missing: z.int(),
});

export const draftSchema = z.object({
  id: z.string(),
  form: z.string(),
  pages: z.array(z.int()),
  fields: z.record(z.string(), valueSchema),
  slots: z.record(z.string(), z.array(rowSchema)),
  slot_states: z.record(z.string(), slotStateSchema),
  issues: z.array(issueSchema),
  counts: countsSchema,
});

export type Reason = z.infer<typeof reasonSchema>;
export type FillState = z.infer<typeof fillStateSchema>;
export type Source = z.infer<typeof sourceSchema>;
export type Scalar = z.infer<typeof scalarSchema>;
export type Doubt = z.infer<typeof doubtSchema>;
export type Value = z.infer<typeof valueSchema>;
export type Row = z.infer<typeof rowSchema>;
export type SlotState = z.infer<typeof slotStateSchema>;
export type Issue = z.infer<typeof issueSchema>;
export type Counts = z.infer<typeof countsSchema>;
export type Draft = z.infer<typeof draftSchema>;

/** The values of one record: what rules are checked on. */
export type Values = Pick<Draft, "fields" | "slots">;
