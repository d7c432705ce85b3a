// Rows go in one transaction, which also notes what must follow; so no crash can leave text behind.
import { hasEnded } from "@formwright/contracts/result";
import type { Platform } from "@formwright/stage/platform";
import type { Scope } from "@formwright/store/store";
import { audit } from "./audit.ts";
import { erase, oweErasure } from "./erasures.ts";
import { notifyOfEnd } from "./event-log.ts";
import { announceIfBatchEnded } from "./run-ended.ts";

/** Removes a document, or only one of its runs, with events, drafts and tasks. False if the document is not there. */
async function remove(scope: Scope, platform: Platform, documentId: string, onlyRun?: string): Promise<boolean> {
  const { db, tenantId } = scope;
  // The lock keeps a new run from slipping in unnoticed.
  const [document] = await db.$queryRaw<
    { content: string }[]
  >`SELECT content FROM documents WHERE id = ${documentId} AND tenant_id = ${tenantId} FOR UPDATE`;
  if (!document) return false;
  const runs = await db.$queryRaw<{ id: string; status: string; batch_id: string | null; draft_ids: string[] }[]>`
    DELETE FROM runs WHERE document_id = ${documentId} AND tenant_id = ${tenantId} AND id = coalesce(${onlyRun ?? null}, id)
    RETURNING id, status, batch_id, ARRAY(SELECT id FROM drafts WHERE run_id = runs.id) AS draft_ids`;
  if (!onlyRun) await db.document.deleteMany({ where: { id: documentId, tenantId } });
  const erasure = await oweErasure(scope, {
    content: document.content,
    runIds: runs.map(({ id }) => id),
    otherIds: runs.flatMap(({ batch_id, draft_ids }) => draft_ids.concat(batch_id ?? [])),
  });
  for (const { id, batch_id } of runs.filter((run) => !hasEnded(run.status))) {
    await notifyOfEnd(scope, id);
    if (batch_id) await announceIfBatchEnded(scope, platform.queues, batch_id);
  }
  scope.afterCommit(() =>
    erase(platform, erasure).catch((err: unknown) => platform.log.warn({ err }, "an erasure was left to the sweeper")),
  );
  return true;
}

export async function deleteDocument(scope: Scope, platform: Platform, actor: string, id: string): Promise<void> {
  if (await remove(scope, platform, id)) await audit(scope, actor, "document.deleted", id);
}

export async function deleteRun(
  scope: Scope,
  platform: Platform,
  run: { id: string; documentId: string },
): Promise<void> {
  await remove(scope, platform, run.documentId, run.id);
}
