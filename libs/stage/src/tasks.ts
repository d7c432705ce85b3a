// Owing work: a row in the caller's transaction, and a job once that has committed.
import { setTimeout as sleep } from "node:timers/promises";
import { CodedError } from "@formwright/contracts/failure";
import { newId } from "@formwright/runtime/ids";
import { currentTrace } from "@formwright/runtime/tracing";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import type { Operation, Outcome, QueueName } from "./operation.ts";
import type { Platform } from "./platform.ts";
import type { Queues } from "./queues.ts";

export interface Work<Input extends object = object> {
  operation: Operation<Input, unknown>;
  input: Input;
  /** A run's task reports to the orchestrator, and goes when the run does. */
  runId?: string;
  /** From 1, the most urgent. */
  priority?: number;
  delayMs?: number;
  awaited?: boolean;
}

/** How long a job may wait in its queue before the sweeper makes sure that it is still there. */
export const QUEUE_PATIENCE_MS = 10_000;

/** Returns the tasks' ids. */
export async function owe<Input extends object>(
  scope: Scope,
  queues: Queues,
  ...work: Work<Input>[]
): Promise<string[]> {
  const { db, tenantId } = scope;
  const trace = currentTrace();
  const data = work.map(({ operation, input, runId, priority = 1, delayMs = 0, awaited }) => {
    const [id, { queue, name }] = [newId("task"), operation];
    scope.afterCommit(() => queues.send({ queue, tenantId, id, attempt: 1, priority, delayMs }));
    const dueAt = new Date(Date.now() + delayMs + QUEUE_PATIENCE_MS);
    return { id, tenantId, runId, queue, operation: name, input: toJson(input), priority, awaited, dueAt, trace };
  });
  if (data.length > 0) await db.task.createMany({ data });
  return data.map((task) => task.id);
}

/** Asks the orchestrator to look at a run, once the transaction has committed. */
export function nudge(scope: Scope, queues: Queues, runId: string): void {
  scope.afterCommit(() => queues.send({ queue: "orchestrator", tenantId: scope.tenantId, id: runId }));
}

const AWAIT_LIMIT_MS = 60_000;
const LONGEST_POLL_MS = 250;

/** Has another service do something for a caller who is waiting. */
export async function perform<Input extends object, Output>(
  platform: Platform,
  tenantId: string,
  operation: Operation<Input, Output>,
  input: Input,
): Promise<Output> {
  const { store, queues } = platform;
  const [id] = await store.tenant(tenantId, (scope) => owe(scope, queues, { operation, input, awaited: true }));
  try {
    const deadline = Date.now() + AWAIT_LIMIT_MS;
    for (let pause = 15; Date.now() < deadline; pause = Math.min(pause * 1.3, LONGEST_POLL_MS)) {
      await sleep(pause);
      const task = await store.tenant(tenantId, ({ db }) =>
        db.task.findFirst({ where: { id, tenantId }, select: { outcome: true } }),
      );
      const outcome = fromJson<Outcome<Output> | null>(task?.outcome ?? null);
      if (outcome && "failure" in outcome) throw new CodedError(outcome.failure.code, outcome.failure.message);
      if (outcome) return outcome.output;
    }
    throw new CodedError("stage_unavailable", `The ${operation.queue} service did not answer in time.`);
  } finally {
    await store.tenant(tenantId, ({ db }) => db.task.deleteMany({ where: { id, tenantId } }));
  }
}

/** The input of a task that is owed because its subscriber follows a topic. */
export interface Announcement {
  topic: string;
  subscriber: string;
  /** Ids and states only: no document text. */
  data: Record<string, unknown>;
}

/** Makes `topics` the whole list of what a subscriber, such as a webhook or a policy, follows. */
export async function subscribe(
  { db, tenantId }: Scope,
  subscriber: string,
  operation: Operation<Announcement, unknown>,
  topics: string[],
): Promise<void> {
  await db.subscription.deleteMany({ where: { tenantId, subscriber } });
  const data = topics.map((topic) => ({
    tenantId,
    topic,
    subscriber,
    queue: operation.queue,
    operation: operation.name,
  }));
  await db.subscription.createMany({ data });
}

/** Owes a task to each of the topic's subscribers, so that they hear of it exactly if the transaction commits. */
export async function announce(scope: Scope, queues: Queues, topic: string, data: Announcement["data"]): Promise<void> {
  const subscriptions = await scope.db.subscription.findMany({ where: { tenantId: scope.tenantId, topic } });
  const work = subscriptions.map(({ subscriber, queue, operation }) => ({
    operation: { queue: queue as QueueName, name: operation },
    input: { topic, subscriber, data },
  }));
  await owe(scope, queues, ...work);
}
