// Sends overdue work again from Postgres, so that a dead worker or an emptied Redis loses nothing.
import { release } from "./leases.ts";
import type { QueueName } from "./operation.ts";
import type { Platform, Service } from "./platform.ts";
import { QUEUE_PATIENCE_MS } from "./tasks.ts";

interface Overdue {
  id: string;
  tenantId: string;
  runId: string | null;
  queue: QueueName;
  attempt: number;
  priority: number;
  claimed: boolean;
  done: boolean;
}

const SWEEP_SIZE = 500;
/** What has waited long goes ahead of all but tenants' lone runs, so that nothing starves. */
const AGED_PRIORITY = 2;

export async function sweepTasks({ store, queues }: Platform): Promise<void> {
  // Moving the due time on is what keeps two sweepers from taking the same task. Lost work goes before any backlog.
  const overdue = await store.system(
    (db) => db.$queryRaw<Overdue[]>`
      UPDATE tasks SET due_at = ${new Date(Date.now() + QUEUE_PATIENCE_MS)}
      WHERE id IN (SELECT id FROM tasks WHERE due_at < ${new Date()} ORDER BY claimed DESC, due_at LIMIT ${SWEEP_SIZE} FOR UPDATE SKIP LOCKED)
      RETURNING id, tenant_id AS "tenantId", run_id AS "runId", queue, attempt, priority, claimed, outcome IS NOT NULL AS done`,
  );
  async function recover(task: Overdue): Promise<unknown> {
    const { id, tenantId, runId, queue, attempt } = task;
    if (!task.claimed)
      return queues.resend({ queue, tenantId, id, attempt, priority: Math.min(task.priority, AGED_PRIORITY) });
    if (!task.done)
      return store.tenant(tenantId, (scope) => release(scope, queues, task, { delayMs: 0, count: "losses" }));
    if (runId) return queues.send({ queue: "orchestrator", tenantId, id: runId });
    return store.tenant(tenantId, ({ db }) => db.task.deleteMany({ where: { id, tenantId } }));
  }
  await Promise.all(overdue.map(recover));
}

/** Runs `work` now and then again after each pause, until stopped. A failure is logged, and the next turn comes. */
export function repeat({ log }: Platform, pauseMs: number, work: () => Promise<void>): Service {
  let timer: NodeJS.Timeout | undefined;
  let turn: Promise<void>;
  const next = (): void => {
    turn = work()
      .catch((err: unknown) => log.warn({ err }, "a sweep failed"))
      .then(() => void (timer = setTimeout(next, pauseMs)));
  };
  next();
  return {
    async stop() {
      await turn;
      clearTimeout(timer);
    },
  };
}

/** Several parts that stop as one. */
export const together = (...services: Service[]): Service => ({
  stop: async () => void (await Promise.all(services.map((service) => service.stop()))),
});
