import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { timeSchema } from "../http/paging.ts";

const STEPS = ["submitted", "returned", "approved"] as const;

export const stepSchema = z
  .object({
    at: timeSchema,
    actor: z.string(),
    step: z.enum(STEPS),
    reviewer: z.string().nullable().describe("To whom it was submitted."),
    comment: z.string().nullable(),
  })
  .meta({ id: "ReviewStep" });
type Step = z.infer<typeof stepSchema>;

/** A draft's way through review, oldest first. */
export async function stepsOf({ db, tenantId }: Scope, draftId: string): Promise<Step[]> {
  const entries = await db.auditEntry.findMany({
    where: { tenantId, subject: draftId, action: { in: STEPS.map((step) => `draft.${step}`) } },
    orderBy: { id: "asc" },
  });
  const remarks = await db.remark.findMany({ where: { tenantId, draftId } });
  return entries.map(({ id, createdAt, actor, action, detail }) => ({
    at: createdAt.toISOString(),
    actor,
    step: action.replace("draft.", "") as Step["step"],
    reviewer: fromJson<{ reviewer?: string }>(detail).reviewer ?? null,
    comment: remarks.find(({ auditId }) => auditId === id)?.text ?? null,
  }));
}
