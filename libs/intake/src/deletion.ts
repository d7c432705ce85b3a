// Rows go in one transaction, which also notes the blobs that must follow; so no crash can leave text behind.
import { hasEnded } from "@formwright/contracts/result";
import { newId } from "@formwright/runtime/ids";
import { clearShelf } from "@formwright/stage/on-shelf";
import type { Platform } from "@formwright/stage/platform";
import type { Scope } from "@formwright/store/store";
import { audit } from "./audit.ts";
import { notifyOfEnd } from "./event-log.ts";
import { announceIfBatchEnded } from "./run-ended.ts";

/** By then a worker that had the file in hand has stopped, or died, and whatever it stored is removed too. */
const SECOND_LOOK_MS = 180_000;
const ERASURES_AT_ONCE = 500;

/** Removes a document, or only one of its runs, with events, drafts and tasks. False if the document is not there. */
async function remove(scope: Scope, platform: Platform, documentId: string, onlyRun?: string): Promise<boolean> {
  const { db, tenantId } = scope;
  // The lock keeps a new run from slipping in unnoticed.
  const [document] = await db.$queryRaw<
    { content: string }[]
  >`SELECT content FROM documents WHERE id = ${documentId} AND tenant_id = ${tenantId} FOR UPDATE`;
  if (!document) return false;
  const runs = await db.$queryRaw<{ id: string; status: string; batch_id: string | null }[]>`
    DELETE FROM runs WHERE document_id = ${documentId} AND tenant_id = ${tenantId} AND id = coalesce(${onlyRun ?? null}, id) RETURNING id, status, batch_id`;
  if (!onlyRun) await db.document.deleteMany({ where: { id: documentId, tenantId } });
  const [{ content }, runIds] = [document, runs.map(({ id }) => id)];
  await db.erasure.createMany({
    data: { id: newId("ers"), tenantId, content, runIds, dueAt: new Date(Date.now() + SECOND_LOOK_MS) },
  });
  for (const { id, batch_id } of runs.filter((run) => !hasEnded(run.status))) {
    await notifyOfEnd(scope, id);
    if (batch_id) await announceIfBatchEnded(scope, platform.queues, batch_id);
  }
  scope.afterCommit(() =>
    clearShelf(platform, tenantId, content, runIds).catch((err: unknown) =>
      platform.log.warn({ err }, "blobs were left to the sweeper"),
    ),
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

export async function finishErasures(platform: Platform, now: Date): Promise<void> {
  const { store } = platform;
  for (let more = true; more;) {
    const due = await store.system((db) =>
      db.erasure.findMany({ where: { dueAt: { lt: now } }, take: ERASURES_AT_ONCE }),
    );
    for (const { tenantId, content, runIds } of due) await clearShelf(platform, tenantId, content, runIds);
    if (due.length > 0)
      await store.system((db) => db.erasure.deleteMany({ where: { id: { in: due.map(({ id }) => id) } } }));
    more = due.length === ERASURES_AT_ONCE;
  }
}
