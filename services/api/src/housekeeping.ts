// What time alone makes due. Every replica runs this, and every step is safe to run twice.
import { deleteDocument, deleteRun } from "@formwright/intake/deletion";
import { ARRIVALS } from "@formwright/intake/documents";
import { indexOlderDrafts } from "@formwright/intake/drafts";
import { finishErasures } from "@formwright/intake/erasures";
import type { Platform } from "@formwright/stage/platform";
import { DAY_MS } from "./access/credentials.ts";
import { LONGEST_UPLOAD_MS } from "./documents/upload.ts";

/** A turn stops after this many deletions, so that shutting down never waits long for it. */
const DELETIONS_PER_TURN = 2000;
const INDEXED_PER_TURN = 2000;

const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * DAY_MS);

async function applyRetention(platform: Platform, now: Date): Promise<void> {
  const overdue = await platform.store.system(
    (db) => db.$queryRaw<{ id: string; tenantId: string }[]>`
      SELECT d.id, t.id AS "tenantId" FROM tenants t, LATERAL (
        SELECT id FROM documents WHERE tenant_id = t.id AND created_at < ${now}::timestamptz - make_interval(days => t.retention_days)
        ORDER BY created_at LIMIT ${DELETIONS_PER_TURN}) d
      WHERE t.retention_days IS NOT NULL LIMIT ${DELETIONS_PER_TURN}`,
  );
  for (const { id, tenantId } of overdue)
    await platform.store.tenant(tenantId, (scope) => deleteDocument(scope, platform, "system:retention", id));
}

export async function keepHouse(platform: Platform, now: Date): Promise<void> {
  const { store, blobs } = platform;
  const yesterday = daysBefore(now, 1);
  await finishErasures(platform, now);
  await applyRetention(platform, now);
  await indexOlderDrafts(store, INDEXED_PER_TURN);
  const trials = await store.system(async (db) => {
    await db.replay.deleteMany({ where: { createdAt: { lt: yesterday } } });
    await db.credential.deleteMany({ where: { expiresAt: { lt: now } } });
    return db.run.findMany({
      where: { trial: true, createdAt: { lt: yesterday } },
      select: { id: true, tenantId: true, documentId: true },
      take: DELETIONS_PER_TURN,
    });
  });
  for (const run of trials) await store.tenant(run.tenantId, (scope) => deleteRun(scope, platform, run));
  await blobs.removeBegunBefore(ARRIVALS, new Date(now.getTime() - 2 * LONGEST_UPLOAD_MS));
}
