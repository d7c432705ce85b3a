import type { Prisma } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import type { Caller } from "../access/caller.ts";
import { visibleDrafts } from "../access/visibility.ts";
import { flagSchema, periodQuery, searchFor, searchSchema, within } from "../http/filters.ts";
import { type Page, type PageQuery } from "../http/paging.ts";
import { type DraftSummary, draftStatusSchema } from "../schemas.ts";
import { draftIds, orderQuery } from "./order.ts";
import { draftSummaries } from "./views.ts";

export const draftFilterSchema = periodQuery.extend(orderQuery.shape).extend({
  q: searchSchema
    .optional()
    .describe("Words, dates and amounts to find in the file's name, the reference and the values."),
  status: draftStatusSchema.optional(),
  form: z.string().optional(),
  owner: z.string().optional(),
  reviewer: z.string().optional(),
  pool: flagSchema.optional().describe("Whether it has no owner."),
  needs_look: flagSchema.optional().describe("Whether a value is in doubt or a required one missing."),
  saved: flagSchema.optional(),
  corrected: flagSchema.optional().describe("Whether a person has changed a value."),
  ids: z.string().max(8000).optional().describe("Only these drafts, with commas between."),
  run_id: z.string().optional(),
  batch_id: z.string().optional(),
  reference: z.string().optional(),
});
export type DraftFilter = z.infer<typeof draftFilterSchema>;

type Where = Prisma.DraftWhereInput;
const flagged = (flag: string | undefined, condition: Where): Where[] =>
  flag ? [flag === "true" ? condition : { NOT: condition }] : [];

/** The drafts that fit and that the caller may see. */
export function draftsWhere(caller: Caller, filter: DraftFilter): Where {
  const { status, form, owner, reviewer, run_id, batch_id, reference } = filter;
  return {
    AND: [
      visibleDrafts(caller),
      { trial: false, status, formKey: form, owner, reviewer, runId: run_id, createdAt: within(filter) },
      { id: { in: filter.ids?.split(",") } },
      ...(batch_id === undefined && reference === undefined
        ? []
        : [{ run: { tenantId: caller.tenantId, batchId: batch_id, reference } }]),
      ...flagged(filter.pool, { owner: null }),
      ...flagged(filter.needs_look, { OR: [{ needsReview: { gt: 0 } }, { requiredMissing: { gt: 0 } }] }),
      ...flagged(filter.saved, { savedAt: { not: null } }),
      ...flagged(filter.corrected, { corrections: { some: {} } }),
      ...searchFor(filter.q),
    ],
  };
}

export async function listDrafts(
  scope: Scope,
  caller: Caller,
  query: DraftFilter & PageQuery,
): Promise<Page<DraftSummary>> {
  const { items, next_cursor } = await draftIds(scope, draftsWhere(caller, query), query);
  return {
    items: await draftSummaries(
      scope,
      items.map(({ id }) => id),
    ),
    next_cursor,
  };
}
