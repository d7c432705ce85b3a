// Names for the shared contracts in the OpenAPI document, and the API's own shapes of runs and drafts.
import {
  countsSchema,
  doubtSchema,
  draftSchema,
  fillStateSchema,
  issueSchema,
  reasonSchema,
  slotStateSchema,
  sourceSchema,
  valueSchema,
} from "@formwright/contracts/draft";
import { failureSchema } from "@formwright/contracts/failure";
import { fieldSchema, formSchema, slotSchema } from "@formwright/contracts/form";
import { organisationSchema } from "@formwright/contracts/organisation";
import {
  coverageSchema,
  resultSchema,
  runStatusSchema,
  stopReasonSchema,
  usageSchema,
} from "@formwright/contracts/result";
import { deliveryStates } from "@formwright/delivery/deliveries";
import { gistSchema } from "@formwright/drafts/gist";
import { z } from "zod";
import { timeSchema } from "./http/paging.ts";

const NAMED = {
  Counts: countsSchema,
  Coverage: coverageSchema,
  Failure: failureSchema,
  Field: fieldSchema,
  FillState: fillStateSchema,
  Form: formSchema,
  Issue: issueSchema,
  Organisation: organisationSchema,
  Reason: reasonSchema,
  RunStatus: runStatusSchema,
  RunUsage: usageSchema,
  Slot: slotSchema,
  SlotState: slotStateSchema,
  Source: sourceSchema,
  StopReason: stopReasonSchema,
  Doubt: doubtSchema,
  Value: valueSchema,
};
for (const [id, schema] of Object.entries(NAMED)) z.globalRegistry.add(schema, { id });

export const draftStatusSchema = z.enum(["draft", "submitted", "returned", "approved"]).meta({ id: "DraftStatus" });
export const referenceSchema = z
  .string()
  .min(1)
  .max(200)
  .describe("The caller's own id. It can be searched for, and comes back in webhooks and exports.");

const filing = {
  document_id: z.string(),
  owner: z.string().nullable().describe("A user's name; null while in the pool."),
  reference: z.string().nullable(),
  batch_id: z.string().nullable(),
  as_of: z.string().describe("The day against which derived values are worked out."),
  created_at: timeSchema,
};

const standing = {
  status: draftStatusSchema,
  duplicate_of: z
    .string()
    .nullable()
    .describe(
      "The first draft, in the order of the runs, with the same `identity`; lacking one, the same record of the same file.",
    ),
};

const runHead = resultSchema.omit({ drafts: true }).extend({
  ...filing,
  duplicate_of: z.string().nullable().describe("The first run of the same bytes with the same form versions."),
  ended_at: timeSchema.nullable(),
});

export const runSchema = runHead
  .extend({ drafts: z.array(draftSchema.extend(standing).meta({ id: "RunDraft" })) })
  .meta({ id: "Run" });

export const runSummarySchema = runHead
  .extend({
    drafts: z.array(
      draftSchema.pick({ id: true, form: true, counts: true }).extend(standing).meta({ id: "RunDraftSummary" }),
    ),
  })
  .meta({ id: "RunSummary" });

export const draftSummarySchema = draftSchema
  .pick({ id: true, form: true, counts: true })
  .extend({
    ...filing,
    ...standing,
    run_id: z.string(),
    run_status: runStatusSchema,
    coverage: coverageSchema,
    file: z.string(),
    form_version: z.int(),
    version: z
      .int()
      .describe(
        "Rises with every change of the values. In quotes it is the ETag, with `-approved` after it while it is so.",
      ),
    reviewer: z.string().nullable(),
    comment: z.string().nullable().describe("What was said on submitting or returning it."),
    gist: gistSchema.nullable().describe("Null for a few minutes after an upgrade."),
    delivery_state: z.enum(deliveryStates).nullable().describe("Of its latest delivery."),
    saved_at: timeSchema.nullable(),
    approved_at: timeSchema.nullable(),
    updated_at: timeSchema,
  })
  .meta({ id: "DraftSummary" });

export const fullDraftSchema = draftSummarySchema.extend(draftSchema.shape).meta({ id: "Draft" });

export type RunView = z.infer<typeof runSchema>;
export type RunSummary = z.infer<typeof runSummarySchema>;
export type DraftSummary = z.infer<typeof draftSummarySchema>;
export type DraftView = z.infer<typeof fullDraftSchema>;
