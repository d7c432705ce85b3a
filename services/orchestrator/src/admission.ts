// Only a few of a tenant's runs are in the queues at once; the rest of its backlog waits in Postgres.
import { countSetting } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import { nudge } from "@formwright/stage/tasks";
import { lock, type Scope } from "@formwright/store/store";

const placesOf = ({ env }: Platform): number => countSetting(env, "FORMWRIGHT_TENANT_CONCURRENCY", 16);

/** The oldest waiting runs for which the tenant has a place. */
async function nextInLine({ db, tenantId }: Scope, platform: Platform): Promise<string[]> {
  const runs = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM runs WHERE status = 'queued' AND tenant_id = ${tenantId} ORDER BY id
    LIMIT greatest(0, ${placesOf(platform)} - (SELECT count(*) FROM runs WHERE status = 'running' AND tenant_id = ${tenantId}))`;
  return runs.map(({ id }) => id);
}

// The lock makes a run that arrives and one that ends at the same moment see each other.
export async function mayStart(scope: Scope, platform: Platform, runId: string): Promise<boolean> {
  await lock(scope, "admission");
  return (await nextInLine(scope, platform)).includes(runId);
}

export async function callNext(scope: Scope, platform: Platform): Promise<void> {
  await lock(scope, "admission");
  for (const id of await nextInLine(scope, platform)) nudge(scope, platform.queues, id);
}

/** Finds the runs whose nudge was lost: those that could start, and those that should be cancelled. */
export async function sweepRuns(platform: Platform): Promise<void> {
  const { store, queues } = platform;
  const [waiting, cancelled] = await store.system(
    async (db) =>
      [
        await db.run.groupBy({ by: ["tenantId"], where: { status: "queued" } }),
        await db.run.findMany({
          where: { status: { in: ["queued", "running"] }, cancelRequested: true },
          select: { id: true, tenantId: true },
          take: 500,
        }),
      ] as const,
  );
  for (const { tenantId } of waiting) await store.tenant(tenantId, (scope) => callNext(scope, platform));
  await Promise.all(cancelled.map((run) => queues.send({ queue: "orchestrator", priority: 1, ...run })));
}
