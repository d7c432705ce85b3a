// The one place where tasks are taken, timed, traced and retried.
import { CodedError } from "@formwright/contracts/failure";
import { timeTask } from "@formwright/runtime/metrics";
import { RetryLater, Setback } from "@formwright/runtime/retry";
import { shutdownGraceMs } from "@formwright/runtime/settings";
import { inSpan, markSpanFailed } from "@formwright/runtime/tracing";
import type { Scope } from "@formwright/store/store";
import { claim, type Lease, release, renew, settle } from "./leases.ts";
import type { Operation, Outcome, QueueName } from "./operation.ts";
import type { Platform, Service } from "./platform.ts";
import type { Ticket } from "./queues.ts";
import { consumeFairly, type Sharing } from "./sharing.ts";

export interface TaskContext {
  tenantId: string;
  /** Aborts when the task is cancelled, superseded, or must be handed back at shutdown. */
  signal: AbortSignal;
  /** From 1. */
  attempt: number;
  owedSince: Date;
}

export interface Handler {
  name: string;
  run(input: never, context: TaskContext): Promise<unknown>;
  dropped?(input: never, tenantId: string): Promise<void>;
}

/**
 * `run` must be safe to run twice. A CodedError is its final outcome, RetryLater has it tried again without limit,
 * and any other error a few times. `dropped` is called if the task was withdrawn while it ran.
 */
export function handle<Input, Output>(
  operation: Operation<Input, Output>,
  run: (input: Input, context: TaskContext) => Promise<Output>,
  dropped?: (input: Input, tenantId: string) => Promise<void>,
): Handler {
  return { name: operation.name, run, dropped };
}

const MOST_FAILURES = 3;
/** Pods also die for reasons of their own, so silence is forgiven more often than an error. */
const MOST_LOSSES = 8;
const HEARTBEAT_MS = 500;
const FIRST_RETRY_MS = 200;

type Ending = Outcome<unknown> | { delayMs: number; count?: "failures" };

const nameOf = (ending: Ending): string => ("output" in ending ? "done" : "failure" in ending ? "failed" : "retried");

function endingOf(error: unknown, { queue: stage, failures }: Lease): Ending {
  if (error instanceof RetryLater) return { delayMs: error.delayMs };
  const coded = error instanceof CodedError;
  if ((!coded || error instanceof Setback) && failures + 1 < MOST_FAILURES) {
    return { delayMs: FIRST_RETRY_MS * 4 ** failures, count: "failures" };
  }
  if (coded) return { failure: { code: error.code, stage, message: error.message } };
  return {
    failure: {
      code: "internal_error",
      stage,
      message: `The ${stage} stage failed ${MOST_FAILURES} times; its log says where.`,
    },
  };
}

/** `room` is how many tasks run at once, in the order of the queue, or how tenants share the slots. */
export function runStage(platform: Platform, queue: QueueName, room: number | Sharing, handlers: Handler[]): Service {
  const { store, queues, env } = platform;
  const shutdown = new AbortController();
  const graceMs = shutdownGraceMs(env);

  async function attempt(
    handler: Handler | undefined,
    lease: Lease,
    tenantId: string,
    signal: AbortSignal,
  ): Promise<Ending> {
    try {
      if (!handler) throw new Error("This release does not know the operation.");
      if (lease.losses >= MOST_LOSSES)
        throw new CodedError("worker_crashed", `The ${queue} worker died ${MOST_LOSSES} times on this file.`);
      const context = { tenantId, signal, attempt: lease.attempt, owedSince: lease.createdAt };
      return { output: await handler.run(lease.input as never, context) };
    } catch (error) {
      if (signal.aborted) return { delayMs: 0 };
      markSpanFailed();
      // A wait that has a cause is an outage, of which the operator must hear.
      const err = error instanceof RetryLater ? (error.cause ?? error) : error;
      const expected = err instanceof RetryLater || (err instanceof CodedError && !(err instanceof Setback));
      const about = { operation: lease.operation, tenant_id: tenantId, run_id: lease.runId ?? undefined };
      platform.log[expected ? "debug" : "warn"]({ ...about, err }, "a task failed");
      return endingOf(error, lease);
    }
  }

  async function take(ticket: Ticket): Promise<void> {
    const write = <T>(work: (scope: Scope) => Promise<T>): Promise<T> =>
      store.tenant(ticket.tenantId, work, { durable: false });
    const lease = await write((scope) => claim(scope, ticket));
    if (!lease) return;
    const handler = handlers.find(({ name }) => name === lease.operation);
    const withdrawn = new AbortController();
    const heartbeat = setInterval(() => {
      // If Postgres is away the work goes on; whether it still counts is settled at its end.
      write((scope) => renew(scope, lease)).then(
        (held) => held || withdrawn.abort(),
        () => {},
      );
    }, HEARTBEAT_MS);
    const signal = AbortSignal.any([withdrawn.signal, shutdown.signal]);
    const attributes = { "formwright.tenant": ticket.tenantId, "formwright.run": lease.runId ?? undefined };
    const began = performance.now();
    const ending = await inSpan(lease.operation, { parent: lease.trace, attributes }, () =>
      attempt(handler, lease, ticket.tenantId, signal),
    );
    clearInterval(heartbeat);
    timeTask((performance.now() - began) / 1000, { operation: lease.operation, ending: nameOf(ending) });
    const held = await write((scope) =>
      "delayMs" in ending ? release(scope, queues, lease, ending) : settle(scope, queues, lease, ending),
    );
    if (!held) await handler?.dropped?.(lease.input as never, ticket.tenantId);
  }

  const consumer =
    typeof room === "number" ? queues.consume(queue, room, take) : consumeFairly(platform, queue, room, take);
  return {
    async stop() {
      const impatience = setTimeout(() => shutdown.abort(), graceMs);
      await consumer.close().finally(() => clearTimeout(impatience));
    },
  };
}
