import { valueSchema } from "@formwright/contracts/draft";
import type { DraftEvent } from "@formwright/contracts/events";
import { draftChangesSchema } from "@formwright/drafts/changes";
import { historyOf } from "@formwright/drafts/history";
import { upgraded } from "@formwright/drafts/upgrade";
import { audit } from "@formwright/intake/audit";
import { z } from "zod";
import { noteView } from "../access/views.ts";
import { holds } from "../access/visibility.ts";
import { applyChanges } from "../drafts/edit.ts";
import { draftFilterSchema, draftsWhere, listDrafts } from "../drafts/filter.ts";
import { actsAsOwner, checkApprovalSeen, isReviewer, lockedDraft, showDraft, withEtag } from "../drafts/holding.ts";
import { stepSchema, stepsOf } from "../drafts/steps.ts";
import { visibleDraft } from "../drafts/views.ts";
import { pageQuery, pageSchema, timeSchema } from "../http/paging.ts";
import { Problem } from "../http/problem.ts";
import { byId, route, type Route } from "../http/route.ts";
import { draftSummarySchema, fullDraftSchema } from "../schemas.ts";

const historyEntrySchema = z
  .object({
    at: timeSchema,
    actor: z.string().nullable().describe("Null for the run."),
    key: z.string().describe("A field's or slot's."),
    row_id: z.string().nullable(),
    column: z.string().nullable(),
    value: valueSchema.nullable().describe("Null if the row was removed."),
  })
  .meta({ id: "HistoryEntry" });

export const draftRoutes: Route[] = [
  route({
    name: "listDrafts",
    method: "GET",
    path: "/v1/drafts",
    summary: "List drafts, newest first unless sorted",
    scope: ["intake", "review", "deliver"],
    query: pageQuery.extend(draftFilterSchema.shape),
    response: pageSchema("DraftPage", draftSummarySchema),
    handle: ({ caller, query, read }) => read((scope) => listDrafts(scope, caller, query)),
  }),
  route({
    name: "countDrafts",
    method: "GET",
    path: "/v1/drafts/count",
    summary: "Count the drafts that a list would show",
    scope: ["intake", "review", "deliver"],
    query: draftFilterSchema,
    response: z.object({ total: z.int() }).meta({ id: "DraftCount" }),
    handle: async ({ caller, query, read }) => ({
      total: await read(({ db }) => db.draft.count({ where: draftsWhere(caller, query) })),
    }),
  }),
  route({
    name: "getDraft",
    method: "GET",
    path: "/v1/drafts/:id",
    summary: "Get a draft, with its ETag",
    scope: "review",
    params: byId,
    response: fullDraftSchema,
    handle: (call) => showDraft(call, call.params.id),
  }),
  route({
    name: "editDraft",
    method: "PATCH",
    path: "/v1/drafts/:id",
    summary: "Change values and rows",
    description: "Values are checked as in extraction, and all changes are made or none. An approval becomes void.",
    scope: "review",
    params: byId,
    headers: { "If-Match": "The draft's ETag, or `*` for whatever it is. Without it the answer is 428." },
    body: draftChangesSchema,
    response: fullDraftSchema,
    async handle(call) {
      const { caller, params, request } = call;
      const edited = await call.write(async (scope) => {
        const row = await lockedDraft(scope, call, params.id);
        if (!actsAsOwner(caller, row) && !isReviewer(caller, row))
          throw new Problem(403, "not_owner", "Only its owner and its reviewer edit a draft.");
        if (request.headers["if-match"] === undefined)
          throw new Problem(428, "precondition_required", "Send the draft's ETag as If-Match.");
        checkApprovalSeen(call, row);
        await applyChanges(scope, call, row, call.body);
        // Read here, so that the ETag is that of this edit and not of somebody's next.
        return visibleDraft(scope, caller, params.id);
      });
      await noteView(call, "draft.viewed", params.id);
      return withEtag(call, edited);
    },
  }),
  route({
    name: "saveDraft",
    method: "POST",
    path: "/v1/drafts/:id/save",
    summary: "Mark a draft as saved",
    description: "This is the last thing that intake can do. It sends nothing to anyone.",
    scope: "intake",
    params: byId,
    response: z.object({ id: z.string(), required_missing: z.int() }).meta({ id: "SavedDraft" }),
    handle: (call) =>
      call.write(async (scope) => {
        const row = await lockedDraft(scope, call, call.params.id);
        if (!holds(call.caller, row) && !isReviewer(call.caller, row))
          throw new Problem(403, "not_owner", "The draft is someone else's.");
        await scope.db.draft.updateMany({ where: { id: row.id }, data: { savedAt: new Date() } });
        await audit(scope, call.caller.actor, "draft.saved", row.id, { version: row.version });
        return { id: row.id, required_missing: row.counts.required_missing };
      }),
  }),
  route({
    name: "getDraftHistory",
    method: "GET",
    path: "/v1/drafts/:id/history",
    summary: "Who changed which value, and who submitted, returned and approved",
    scope: "review",
    params: byId,
    query: z.object({ key: z.string().optional().describe("Only this field or slot."), row_id: z.string().optional() }),
    response: z.object({ items: z.array(historyEntrySchema), steps: z.array(stepSchema) }).meta({ id: "History" }),
    async handle(call) {
      const { caller, params, query } = call;
      const events = await call.read(async (scope) => {
        const { run_id } = await visibleDraft(scope, caller, params.id);
        // Matching text spares Postgres from parsing every event of a long run.
        return scope.db.$queryRaw<(DraftEvent & { created_at: Date })[]>`
          SELECT type, data, created_at FROM events
          WHERE run_id = ${run_id} AND type IN ('patch', 'slot.item', 'edit') AND strpos(data::text, ${params.id}) > 0 ORDER BY seq`;
      });
      await noteView(call, "draft.viewed", params.id);
      const history = historyOf(
        upgraded(events)
          .filter(({ data }) => data.draft_id === params.id)
          .map((event) => ({ ...event, at: event.created_at.toISOString() })),
      );
      return {
        items: history.filter(({ key, row_id }) => key === (query.key ?? key) && row_id === (query.row_id ?? row_id)),
        steps: await call.read((scope) => stepsOf(scope, params.id)),
      };
    },
  }),
];
