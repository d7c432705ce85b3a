// Every wait of a delivery is a time in Postgres, so that work goes on from that state alone.
import { follow, sendNext } from "@formwright/delivery/operations";
import { markOlder } from "@formwright/delivery/remembering";
import { followAgainAt } from "@formwright/delivery/settle";
import { changeTarget, lockTarget, moveLine } from "@formwright/delivery/targets";
import type { Platform } from "@formwright/stage/platform";
import { owe } from "@formwright/stage/tasks";

const SWEEP_SIZE = 200;
const DAY_MS = 86_400_000;
const LOG_DAYS = 30;

export async function sweepDue({ store, queues }: Platform): Promise<void> {
  const now = new Date();
  const { due, rested } = await store.system(async (db) => ({
    // Moving the time on is what keeps two sweepers from taking the same delivery.
    due: await db.$queryRaw<{ id: string; tenantId: string; revision: number }[]>`
      UPDATE deliveries SET due_at = ${followAgainAt()}
      WHERE id IN (SELECT id FROM deliveries WHERE due_at <= ${now} ORDER BY due_at LIMIT ${SWEEP_SIZE} FOR UPDATE SKIP LOCKED)
      RETURNING id, tenant_id AS "tenantId", revision`,
    rested: await db.target.findMany({ where: { restUntil: { lte: now } }, select: { tenantId: true, key: true } }),
  }));
  for (const [tenantId, deliveries] of Map.groupBy(due, (delivery) => delivery.tenantId)) {
    await store.tenant(tenantId, (scope) =>
      owe(scope, queues, ...deliveries.map(({ id, revision }) => ({ operation: follow, input: { id, revision } }))),
    );
  }
  for (const { tenantId, key } of rested) {
    await store.tenant(tenantId, async (scope) => {
      const target = await lockTarget(scope, key);
      if (!target?.restUntil || target.restUntil > now) return;
      await changeTarget(scope, target, { restUntil: null });
      await moveLine(scope, queues, target);
    });
  }
}

/** Moves each line for which no task is owed, should one have been lost or given up. */
export async function sweepLines({ store, queues }: Platform): Promise<void> {
  const idle = await store.system(
    (db) => db.$queryRaw<{ tenantId: string; key: string }[]>`
      SELECT tenant_id AS "tenantId", key FROM targets WHERE paused_at IS NULL
        AND EXISTS (SELECT FROM deliveries WHERE tenant_id = targets.tenant_id AND target_key = targets.key AND step = 'queued')
        AND NOT EXISTS (SELECT FROM tasks WHERE tenant_id = targets.tenant_id AND operation = ${sendNext.name} AND input ->> 'target' = targets.key)`,
  );
  for (const { tenantId, key } of idle) {
    await store.tenant(tenantId, async (scope) => {
      const target = await lockTarget(scope, key);
      if (target) await moveLine(scope, queues, target);
    });
  }
}

/** Goes on with the deliveries that 0.1.0 stored, a batch for each target. */
export async function sweepUnmarked({ store }: Platform): Promise<void> {
  const lines = await store.system((db) =>
    db.delivery.groupBy({ by: ["tenantId", "targetKey"], where: { marked: false } }),
  );
  for (const { tenantId, targetKey } of lines) await store.tenant(tenantId, (scope) => markOlder(scope, targetKey));
}

/** Removes old webhook messages, and previews that nobody confirmed. */
export async function sweepOld({ store }: Platform): Promise<void> {
  await store.system(async (db) => {
    await db.webhookMessage.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - LOG_DAYS * DAY_MS) } } });
    await db.$executeRaw`
      DELETE FROM previews WHERE expires_at < ${new Date(Date.now() - LOG_DAYS * DAY_MS)}
        AND NOT EXISTS (SELECT FROM deliveries WHERE preview_id = previews.id)`;
  });
}
