// What every change of a draft begins and ends with.
import { etagOf } from "@formwright/contracts/preconditions";
import type { Prisma } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import type { Caller } from "../access/caller.ts";
import { noteView } from "../access/views.ts";
import { isStale } from "../http/if-match.ts";
import { Problem } from "../http/problem.ts";
import type { Call } from "../http/route.ts";
import type { DraftView } from "../schemas.ts";
import { type DraftRow, fetchDraft, viewOf, visibleDraft } from "./views.ts";

const stale = (row: DraftRow, what: string): Problem =>
  new Problem(412, "stale_draft", `The draft has ${what} since that version. Get it again.`, { etag: etagOf(row) });

/** Takes the lock of the draft's run, which is what the orchestrator writes under. Throws 404 or, by If-Match, 412. */
export async function lockedDraft(
  scope: Scope,
  { caller, request }: Pick<Call, "caller" | "request">,
  id: string,
): Promise<DraftRow> {
  await scope.db
    .$executeRaw`SELECT FROM runs WHERE id = (SELECT run_id FROM drafts WHERE id = ${id}) AND tenant_id = ${scope.tenantId} FOR NO KEY UPDATE`;
  const row = await visibleDraft(scope, caller, id);
  if (isStale(request, etagOf(row), etagOf({ version: row.version }))) throw stale(row, "changed");
  return row;
}

/** For what voids an approval. */
export function checkApprovalSeen({ request }: Pick<Call, "request">, row: DraftRow): void {
  if (isStale(request, etagOf(row))) throw stale(row, "been approved");
}

/** Whoever sees a draft in the pool stands in for its owner. */
export const actsAsOwner = (caller: Caller, { owner }: DraftRow): boolean => owner === null || owner === caller.user;
export const isReviewer = (caller: Caller, { reviewer }: DraftRow): boolean =>
  reviewer !== null && reviewer === caller.user;

/** A run has one owner, so its drafts move together. Gives how many drafts moved. */
export async function moveRuns(
  { db, tenantId }: Scope,
  runs: Prisma.RunWhereInput,
  owner: string | null,
): Promise<number> {
  const moved = await db.run.updateManyAndReturn({
    where: { ...runs, tenantId },
    data: { owner },
    select: { id: true },
  });
  return db.$executeRaw`UPDATE drafts SET owner = ${owner} WHERE tenant_id = ${tenantId} AND run_id = ANY(${moved.map(({ id }) => id)})`;
}

export function withEtag({ reply }: Pick<Call, "reply">, row: DraftRow): DraftView {
  reply.header("etag", etagOf(row));
  return viewOf(row);
}

export async function showDraft(
  call: Pick<Call, "platform" | "caller" | "read" | "reply">,
  id: string,
): Promise<DraftView> {
  const row = await fetchDraft(call.platform.store, call.caller, id);
  await noteView(call, "draft.viewed", id);
  return withEtag(call, row);
}
