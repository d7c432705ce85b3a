// BullMQ, on Redis or on Postgres. A job is only a pointer to what Postgres says is owed, so losing one loses nothing.
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "@formwright/runtime/log";
import { connectionOf, type Database, unreachable } from "@formwright/store/database";
import { type BackendFactory, createPostgresBackend, type IQueueBackend, Queue, runMigrations, Worker } from "bullmq";
import { Pool } from "pg";
import { type QueueName, queueNames } from "./operation.ts";

/** The id is a task's, or for the orchestrator a run's. */
export interface Ticket {
  tenantId: string;
  id: string;
  attempt?: number;
}

export interface Sending extends Ticket {
  queue: QueueName;
  /** From 1, the most urgent. */
  priority?: number;
  delayMs?: number;
}

export interface Consumer {
  /** Takes no more jobs, and waits for those in hand. */
  close(): Promise<void>;
}

export interface Queues {
  /** Never fails and never waits long: what did not get through is sent again by the sweeper. */
  send(sending: Sending): Promise<void>;
  /** Sends a job that may still be waiting, and gives it the priority if so. */
  resend(sending: Sending): Promise<void>;
  consume(name: QueueName, concurrency: number, handle: (ticket: Ticket) => Promise<void>): Consumer;
  ping(): Promise<void>;
  /** Removes every queue of this installation. */
  erase(): Promise<void>;
  close(): Promise<void>;
}

interface Backend {
  options: { connection: unknown; prefix?: string };
  factory: BackendFactory<IQueueBackend, unknown>;
  /** Keeps installations that share a server apart. */
  nameOf(name: QueueName): string;
  close(): Promise<void>;
}

const SEND_PATIENCE_MS = 1000;
const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true };

async function postgresBackend(database: Database): Promise<Backend> {
  // Each consumer holds one connection to listen on.
  const pool = new Pool({
    ...connectionOf({ ...database, schema: "bullmq" }, ["synchronous_commit=off"]),
    max: 24,
    idleTimeoutMillis: 300_000,
  });
  pool.setMaxListeners(0).on("error", () => {});
  const client = await pool.connect().catch(unreachable);
  await runMigrations(client).finally(() => client.release());
  const factory = createPostgresBackend as Backend["factory"];
  return {
    options: { connection: pool },
    factory,
    nameOf: (name) => `${database.schema}.${name}`,
    close: () => pool.end(),
  };
}

async function redisBackend(url: string, database: Database): Promise<Backend> {
  const [{ Redis }, { createRedisBackend }] = await Promise.all([import("ioredis"), import("bullmq")]);
  const connection = new Redis(url, { maxRetriesPerRequest: null, lazyConnect: true });
  connection.setMaxListeners(0).on("error", () => {});
  await connection.connect().catch((cause: unknown) => {
    connection.disconnect();
    throw new Error("Redis does not answer at REDIS_URL.", { cause });
  });
  const prefix = database.schema === "public" ? "formwright" : `formwright-${database.schema}`;
  const factory = createRedisBackend as Backend["factory"];
  return {
    options: { connection, prefix },
    factory,
    nameOf: (name) => name,
    close: async () => connection.disconnect(),
  };
}

export async function openQueues(database: Database, redisUrl: string | undefined, log: Log): Promise<Queues> {
  const backend = await (redisUrl ? redisBackend(redisUrl, database) : postgresBackend(database));
  // Connections that are still closing complain when an embedded Postgres stops under them.
  let closed = false;
  const report = (err: unknown): void => void (closed || log.warn({ err }, "a queue did not answer"));
  type JobQueue = Queue<Ticket, void, string, Ticket, void, string, IQueueBackend, unknown>;
  const open = new Map<QueueName, JobQueue>();

  function queueOf(name: QueueName): JobQueue {
    let queue = open.get(name);
    if (!queue) {
      const options = { ...backend.options, defaultJobOptions: JOB_OPTIONS, streams: { events: { maxLen: 100 } } };
      queue = new Queue(backend.nameOf(name), options, backend.factory);
      open.set(name, queue.on("error", report));
    }
    return queue;
  }

  const jobIdOf = ({ id, attempt }: Ticket): string | undefined =>
    attempt === undefined ? undefined : `${id}-${attempt}`;
  async function add({ queue, priority, delayMs, ...ticket }: Sending): Promise<void> {
    await queueOf(queue).add(queue, ticket, { jobId: jobIdOf(ticket), priority, delay: delayMs });
  }
  async function patiently(work: Promise<void>): Promise<void> {
    await Promise.race([work.catch(report), sleep(SEND_PATIENCE_MS, undefined, { ref: false })]);
  }
  async function resend(sending: Sending): Promise<void> {
    const job = await queueOf(sending.queue).getJob(jobIdOf(sending) ?? "");
    if (!job) await add(sending);
    else if (job.priority !== sending.priority) await job.changePriority({ priority: sending.priority });
  }

  return {
    send: (sending) => patiently(add(sending)),
    resend: (sending) => patiently(resend(sending)),
    consume(name, concurrency, handle) {
      const options = {
        ...backend.options,
        concurrency,
        lockDuration: 15_000,
        stalledInterval: 5000,
        runRetryDelay: 1000,
      };
      const run = ({ data }: { data: Ticket }): Promise<void> =>
        // The error's message must not be stored with the job: it may quote a document.
        handle(data).catch((err: unknown) =>
          log.error({ err, queue: name, id: data.id }, "a job was left to the sweeper"),
        );
      return new Worker<Ticket, void, string, IQueueBackend, number, unknown>(
        backend.nameOf(name),
        run,
        options,
        backend.factory,
      ).on("error", report);
    },
    ping: async () => void (await queueOf("orchestrator").getWaitingCount()),
    erase: async () => void (await Promise.all(queueNames.map((name) => queueOf(name).obliterate({ force: true })))),
    async close() {
      closed = true;
      await Promise.all([...open.values()].map((queue) => queue.close()));
      await backend.close();
    },
  };
}
