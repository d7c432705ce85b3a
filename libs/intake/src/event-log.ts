import type { RunEvent } from "@formwright/contracts/events";
import { hasEnded } from "@formwright/contracts/result";
import { fromJson } from "@formwright/store/json";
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
  await scope.notify(runId);
}

const PAGE_SIZE = 500;
/** In case a notice is lost. */
const LONGEST_WAIT_MS = 15_000;

async function eventsAfter(
  { db, tenantId }: Scope,
  runId: string,
  after: number,
): Promise<{ events: LoggedEvent[]; over: boolean }> {
  // The status is read first: if it says ended, every event of the run is already there.
  const run = await db.run.findFirst({ where: { id: runId, tenantId }, select: { status: true } });
  const rows = await db.event.findMany({
    where: { runId, tenantId, seq: { gt: after } },
    orderBy: { seq: "asc" },
    take: PAGE_SIZE,
    select: { seq: true, type: true, data: true },
  });
  return { events: fromJson<LoggedEvent[]>(rows), over: (!run || hasEnded(run.status)) && rows.length < PAGE_SIZE };
}

/** Yields the run's events from `after` on, as they come, until the run ends, is deleted, or `signal` aborts. */
export async function* followRun(
  store: Store,
  tenantId: string,
  runId: string,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<LoggedEvent> {
  let news = Promise.withResolvers<void>();
  const wake = (): void => news.resolve();
  const stopListening = store.listen(runId, wake);
  const timer = setInterval(wake, LONGEST_WAIT_MS);
  signal?.addEventListener("abort", wake);
  try {
    for (let last = after; !signal?.aborted;) {
      news = Promise.withResolvers();
      const { events, over } = await store.tenant(tenantId, (scope) => eventsAfter(scope, runId, last));
      yield* events;
      if (over) return;
      last = events.at(-1)?.seq ?? last;
      if (events.length < PAGE_SIZE) await news.promise;
    }
  } finally {
    stopListening();
    clearInterval(timer);
    signal?.removeEventListener("abort", wake);
  }
}

/** Resolves when the run has ended or is deleted, or when `signal` aborts. */
export async function untilEnded(store: Store, tenantId: string, runId: string, signal?: AbortSignal): Promise<void> {
  const beyondAllEvents = 2 ** 31 - 1;
  await followRun(store, tenantId, runId, beyondAllEvents, signal).next();
}
