import type { RunEvent } from "@formwright/contracts/events";
import { hasEnded } from "@formwright/contracts/result";
import { upgraded } from "@formwright/drafts/upgrade";
import { Prisma } from "@formwright/store/generated/client";
import type { Scope, Store } from "@formwright/store/store";

export type LoggedEvent = RunEvent & { seq: number };

/** Whoever writes a run's events or drafts holds this, so that the log has one order and no gap. */
export async function lockRun({ db, tenantId }: Scope, runId: string): Promise<boolean> {
  return (await db.$executeRaw`SELECT FROM runs WHERE id = ${runId} AND tenant_id = ${tenantId} FOR NO KEY UPDATE`) > 0;
}

export async function appendEvents(scope: Scope, runId: string, events: RunEvent[]): Promise<void> {
  if (events.length === 0) return;
  const [types, bodies] = [events.map(({ type }) => type), events.map(({ data }) => JSON.stringify(data))];
  await scope.db.$executeRaw`
    WITH run AS (
      UPDATE runs SET last_event = last_event + ${events.length} WHERE id = ${runId} AND tenant_id = ${scope.tenantId}
      RETURNING id, tenant_id, last_event - ${events.length} AS before)
    INSERT INTO events (tenant_id, run_id, seq, type, data)
    SELECT run.tenant_id, run.id, run.before + event.place, event.type, event.data::json
    FROM run, unnest(${types}::text[], ${bodies}::text[]) WITH ORDINALITY AS event (type, data, place)`;
  await (events.at(-1)!.type === "coverage" ? notifyOfEnd(scope, runId) : scope.notify(runId));
}

const endOf = (runId: string): string => `${runId} ended`;

/** Wakes those who follow the run and those who only wait for its end. */
export const notifyOfEnd = (scope: Scope, runId: string): Promise<void> => scope.notify(runId, endOf(runId));

const PAGE_SIZE = 500;
/** In case a notice is lost. */
const LONGEST_WAIT_MS = 15_000;

/** One statement sees one moment: if it says that the run has ended, every event is already there. */
async function eventsAfter(
  store: Store,
  tenantId: string,
  runId: string,
  after: number,
  most: number,
): Promise<{ events: LoggedEvent[]; ended: boolean }> {
  const [run] = await store.query<{ status: string; events: LoggedEvent[] | null }>(
    tenantId,
    Prisma.sql`
    SELECT status, (SELECT json_agg(page ORDER BY seq) FROM (
      SELECT seq, type, data FROM events WHERE run_id = runs.id AND seq > ${after} ORDER BY seq LIMIT ${most}) page) AS events
    FROM runs WHERE id = ${runId} AND tenant_id = ${tenantId}`,
  );
  return { events: upgraded(run?.events ?? []), ended: !run || hasEnded(run.status) };
}

/** Yields at once, and then whenever there may be news on the topic, until `signal` aborts. */
async function* wakings(store: Store, topic: string, signal?: AbortSignal): AsyncGenerator<void> {
  let news = Promise.withResolvers<void>();
  const wake = (): void => news.resolve();
  const stopListening = store.listen(topic, wake);
  const timer = setInterval(wake, LONGEST_WAIT_MS);
  signal?.addEventListener("abort", wake);
  try {
    while (!signal?.aborted) {
      news = Promise.withResolvers();
      yield;
      await news.promise;
    }
  } finally {
    stopListening();
    clearInterval(timer);
    signal?.removeEventListener("abort", wake);
  }
}

/** Yields the run's events from `after` on, as many as have come, until the run ends, is deleted, or `signal` aborts. */
export async function* followRun(
  store: Store,
  tenantId: string,
  runId: string,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<LoggedEvent[]> {
  let last = after;
  for await (const _ of wakings(store, runId, signal)) {
    for (let more = true; more && !signal?.aborted;) {
      const { events, ended } = await eventsAfter(store, tenantId, runId, last, PAGE_SIZE);
      if (events.length > 0) yield events;
      last = events.at(-1)?.seq ?? last;
      more = events.length === PAGE_SIZE;
      if (ended && !more) return;
    }
  }
}

/** Resolves when the run has ended or is deleted, or when `signal` aborts. */
export async function untilEnded(store: Store, tenantId: string, runId: string, signal?: AbortSignal): Promise<void> {
  for await (const _ of wakings(store, endOf(runId), signal))
    if ((await eventsAfter(store, tenantId, runId, 0, 0)).ended) return;
}
