import { z } from "zod";
import { draftSchema } from "./draft.ts";
import { failureSchema } from "./failure.ts";

export const runStatusSchema = z.enum(["queued", "running", "succeeded", "failed", "cancelled"]);
export const stopReasonSchema = z.enum(["complete", "saturated", "token_budget", "page_cap", "end"]);

export const coverageSchema = z.object({
  pages_scanned: z.int(),
  pages_total: z.int().nullable().describe("Null until the file has been opened."),
  early_stopped: z.boolean(),
  stop_reason: stopReasonSchema.nullable().describe("Null unless the run has succeeded."),
  pages_read: z.array(z.int()),
  pages_unreadable: z.array(z.int()),
  pages_skimmed: z.int().describe("Pages of which only the headings were looked at."),
});

export const usageSchema = z.object({
  ocr_engine: z.string().nullable(),
  ocr_pages: z.int().describe("Pages that went through OCR for this run, not counting those read before."),
  model: z.string().nullable().describe("Null if no model is configured."),
  model_calls: z.int(),
  input_tokens: z.int(),
  output_tokens: z.int(),
});

export const reportSchema = z.object({
  error: failureSchema.nullable(),
  coverage: coverageSchema,
  usage: usageSchema,
  unmatched: z.array(z.object({ pages: z.array(z.int()) })).describe("Records that fit none of the candidate forms."),
});

export const resultSchema = z.object({
  id: z.string(),
  file: z.string(),
  form: z.string().describe("The form's key; with several candidates, their keys joined by commas."),
  form_versions: z.record(z.string(), z.int()),
  status: runStatusSchema,
  ...reportSchema.shape,
  drafts: z.array(draftSchema),
});

export type RunStatus = z.infer<typeof runStatusSchema>;
export type StopReason = z.infer<typeof stopReasonSchema>;
export type Coverage = z.infer<typeof coverageSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type Report = z.infer<typeof reportSchema>;
export type Result = z.infer<typeof resultSchema>;

/** Fixed when a run starts. */
export interface RunOptions {
  /** The day against which derived values are worked out, as YYYY-MM-DD. */
  asOf: string;
  pageCap: number;
  tokenBudget: number;
}

export const hasEnded = (status: string): boolean => status !== "queued" && status !== "running";

export const blankReport = (): Report => ({
  error: null,
  coverage: {
    pages_scanned: 0,
    pages_total: null,
    early_stopped: false,
    stop_reason: null,
    pages_read: [],
    pages_unreadable: [],
    pages_skimmed: 0,
  },
  usage: { ocr_engine: null, ocr_pages: 0, model: null, model_calls: 0, input_tokens: 0, output_tokens: 0 },
  unmatched: [],
});
