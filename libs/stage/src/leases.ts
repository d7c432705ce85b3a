// A task's life in Postgres. Every write names the attempt, so that one from a superseded attempt changes nothing.
import type { Scope } from "@formwright/store/store";
import type { Outcome, QueueName } from "./operation.ts";
import type { Queues, Ticket } from "./queues.ts";
import { nudge, QUEUE_PATIENCE_MS } from "./tasks.ts";

export interface Lease {
  id: string;
  attempt: number;
  runId: string | null;
  queue: QueueName;
  operation: string;
  input: unknown;
  awaited: boolean;
  failures: number;
  losses: number;
  priority: number;
  trace: string | null;
  createdAt: Date;
}

/** A worker that is silent for this long is taken for dead. */
const LEASE_MS = 12_000;

const inMs = (ms: number): Date => new Date(Date.now() + ms);

export async function claim({ db, tenantId }: Scope, { id, attempt }: Ticket): Promise<Lease | undefined> {
  const [lease] = await db.$queryRaw<Lease[]>`
    UPDATE tasks SET claimed = true, due_at = ${inMs(LEASE_MS)}
    WHERE id = ${id} AND tenant_id = ${tenantId} AND attempt = ${attempt} AND NOT claimed
    RETURNING id, attempt, run_id AS "runId", queue, operation, input, awaited, failures, losses, priority, trace, created_at AS "createdAt"`;
  return lease;
}

/** Returns false if the task is no longer this attempt's: cancelled, deleted or given to another worker. */
export async function renew({ db, tenantId }: Scope, { id, attempt }: Lease): Promise<boolean> {
  const { count } = await db.task.updateMany({ where: { id, tenantId, attempt }, data: { dueAt: inMs(LEASE_MS) } });
  return count > 0;
}

/** Returns false if the task is no longer this attempt's. */
export async function settle(scope: Scope, queues: Queues, lease: Lease, outcome: Outcome<unknown>): Promise<boolean> {
  const { db, tenantId } = scope;
  const { id, attempt, runId, awaited } = lease;
  if (!runId && !awaited) return (await db.task.deleteMany({ where: { id, tenantId, attempt } })).count > 0;
  const count = await db.$executeRaw`
    UPDATE tasks SET outcome = ${JSON.stringify(outcome)}::json, due_at = ${inMs(QUEUE_PATIENCE_MS)}
    WHERE id = ${id} AND tenant_id = ${tenantId} AND attempt = ${attempt}`;
  if (count > 0 && runId) nudge(scope, queues, runId);
  return count > 0;
}

/** Gives the task up, to be sent as a new attempt. Returns false if it was no longer this attempt's. */
export async function release(
  scope: Scope,
  queues: Queues,
  lease: Pick<Lease, "id" | "attempt" | "queue" | "priority">,
  why: { delayMs: number; count?: "failures" | "losses" },
): Promise<boolean> {
  const { db, tenantId } = scope;
  const { id, queue, priority } = lease;
  const attempt = lease.attempt + 1;
  const { count } = await db.task.updateMany({
    where: { id, tenantId, attempt: lease.attempt },
    data: {
      attempt,
      claimed: false,
      dueAt: inMs(why.delayMs + QUEUE_PATIENCE_MS),
      ...(why.count && { [why.count]: { increment: 1 } }),
    },
  });
  if (count > 0) scope.afterCommit(() => queues.send({ queue, tenantId, id, attempt, priority, delayMs: why.delayMs }));
  return count > 0;
}
