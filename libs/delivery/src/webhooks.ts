import { z } from "zod";

export const eventTypes = [
  "run.ended",
  "batch.ended",
  "draft.submitted",
  "draft.approved",
  "draft.returned",
  "draft.held",
  "delivery.unknown",
  "delivery.created",
  "delivery.verified",
  "delivery.mismatch",
  "delivery.duplicate",
  "delivery.rejected",
  "delivery.needs_person",
  "target.paused",
  "target.resumed",
] as const;

export const attemptSchema = z
  .object({
    at: z.string().meta({ format: "date-time" }),
    duration_ms: z.int(),
    status: z.int().nullable().describe("The HTTP status, if there was an answer."),
    error: z.string().nullable().describe("A code, if there was none."),
  })
  .meta({ id: "WebhookAttempt" });
export type Attempt = z.infer<typeof attemptSchema>;
