// A draft's way from its owner to its approval.
import { hasEnded } from "@formwright/contracts/result";
import { audit } from "@formwright/intake/audit";
import { lockRun } from "@formwright/intake/event-log";
import { announce } from "@formwright/stage/tasks";
import type { Prisma } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { nameSchema } from "../access/caller.ts";
import { checkAnotherPerson, checkReviewer, checkUser } from "../access/users.ts";
import { actsAsOwner, checkApprovalSeen, isReviewer, lockedDraft, moveRuns, showDraft } from "../drafts/holding.ts";
import type { DraftRow } from "../drafts/views.ts";
import { notFound, Problem } from "../http/problem.ts";
import { byId, type Call, route, type Route } from "../http/route.ts";
import { type DraftView, fullDraftSchema } from "../schemas.ts";

const commentSchema = z.string().max(2000).optional();
const IF_MATCH = { "If-Match": "The ETag of the version that the person has looked at." };
const step = { method: "POST", scope: "review", params: byId, response: fullDraftSchema } as const;

async function change(
  call: Call<{ id: string }>,
  work: (scope: Scope, row: DraftRow) => Promise<void>,
): Promise<DraftView> {
  await call.write(async (scope) => work(scope, await lockedDraft(scope, call, call.params.id)));
  return showDraft(call, call.params.id);
}

async function moveOn(
  scope: Scope,
  { caller, platform }: Call,
  row: DraftRow,
  data: Prisma.DraftUpdateManyMutationInput & { status: string; reviewer?: string; comment?: string | null },
): Promise<void> {
  const { id, run_id, form, version, reference } = row;
  await scope.db.draft.updateMany({ where: { id }, data: { approvedAt: null, ...data } });
  const auditId = await audit(scope, caller.actor, `draft.${data.status}`, id, { version, reviewer: data.reviewer });
  if (data.comment)
    await scope.db.remark.createMany({ data: { auditId, tenantId: scope.tenantId, draftId: id, text: data.comment } });
  await announce(scope, platform.queues, `draft.${data.status}`, { draft_id: id, run_id, form, version, reference });
}

function checkEnded(row: DraftRow): void {
  if (!hasEnded(row.run_status)) throw new Problem(409, "run_not_ended", "The document is still being read.");
}

function checkUnderReview({ caller }: Call, row: DraftRow): void {
  if (row.status === "draft" || row.status === "returned")
    throw new Problem(409, "not_submitted", "The draft is not under review. Its owner submits it first.");
  if (!isReviewer(caller, row))
    throw new Problem(403, "not_reviewer", "Only the user to whom a draft was submitted approves or returns it.");
}

async function claim(scope: Scope, { caller }: Call, row: DraftRow): Promise<void> {
  if (row.owner !== null || caller.user === null) return;
  await moveRuns(scope, { id: row.run_id }, caller.user);
  await audit(scope, caller.actor, "draft.claimed", row.id, { run_id: row.run_id });
}

export const reviewRoutes: Route[] = [
  route({
    ...step,
    name: "claimDraft",
    path: "/v1/drafts/:id/claim",
    summary: "Take a draft out of the pool, with the others of its run",
    handle: (call) =>
      change(call, async (scope, row) => {
        if (call.caller.user === null)
          throw new Problem(403, "user_required", "A key with no user cannot own a draft.");
        if (!actsAsOwner(call.caller, row)) throw new Problem(409, "already_claimed", "The draft has an owner.");
        await claim(scope, call, row);
      }),
  }),
  route({
    ...step,
    name: "submitDraft",
    path: "/v1/drafts/:id/submit",
    summary: "Submit a draft to a reviewer",
    description:
      "A user who submits a draft from the pool claims it. Submitting again changes the reviewer and voids an approval.",
    headers: IF_MATCH,
    body: z.object({ reviewer: nameSchema, comment: commentSchema }).meta({ id: "Submission" }),
    handle: (call) =>
      change(call, async (scope, row) => {
        const { reviewer, comment = null } = call.body;
        if (!actsAsOwner(call.caller, row)) throw new Problem(403, "not_owner", "Only its owner submits a draft.");
        if (row.trial) throw new Problem(409, "trial_draft", "A draft from trying out a form cannot be submitted.");
        checkEnded(row);
        checkApprovalSeen(call, row);
        await checkReviewer(scope, call.caller, reviewer, call.caller.user);
        await claim(scope, call, row);
        await moveOn(scope, call, row, { status: "submitted", reviewer, comment, savedAt: row.saved_at ?? new Date() });
      }),
  }),
  route({
    ...step,
    name: "approveDraft",
    path: "/v1/drafts/:id/approve",
    summary: "Approve a draft as it stands",
    headers: IF_MATCH,
    handle: (call) =>
      change(call, async (scope, row) => {
        checkUnderReview(call, row);
        checkAnotherPerson(call.caller, row.reviewer!, row.owner);
        checkEnded(row);
        if (row.status !== "approved") await moveOn(scope, call, row, { status: "approved", approvedAt: new Date() });
      }),
  }),
  route({
    ...step,
    name: "returnDraft",
    path: "/v1/drafts/:id/return",
    summary: "Return a draft to its owner, or take an approval back",
    body: z.object({ comment: commentSchema }).meta({ id: "Return" }),
    handle: (call) =>
      change(call, async (scope, row) => {
        checkUnderReview(call, row);
        await moveOn(scope, call, row, { status: "returned", comment: call.body.comment ?? null });
      }),
  }),
  route({
    name: "reassignDraft",
    method: "POST",
    path: "/v1/drafts/:id/reassign",
    summary: "Give a draft another owner or reviewer",
    description: "A new owner gets the other drafts of its run too. The admin is not shown the draft.",
    scope: "admin",
    params: byId,
    body: z
      .strictObject({
        owner: nameSchema.nullish().describe("Null puts it in the pool."),
        reviewer: nameSchema.optional(),
      })
      .meta({ id: "Reassignment" }),
    handle: ({ caller, params: { id }, body: { owner, reviewer }, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        const found = await db.draft.findFirst({ where: { id, tenantId }, select: { runId: true } });
        if (!found || !(await lockRun(scope, found.runId))) throw notFound("draft");
        if (owner) await checkUser(scope, owner);
        if (owner !== undefined) await moveRuns(scope, { id: found.runId }, owner);
        if (reviewer) {
          const draft = await db.draft.findUniqueOrThrow({ where: { id }, select: { status: true, owner: true } });
          if (draft.status !== "submitted")
            throw new Problem(409, "not_submitted", "Only a draft that waits for review can get another reviewer.");
          await checkReviewer(scope, caller, reviewer, draft.owner);
          await db.draft.updateMany({ where: { id }, data: { reviewer } });
        }
        await audit(scope, caller.actor, "draft.reassigned", id, { owner, reviewer });
      }),
  }),
];
