// Backlog is measured in Postgres, which knows what is owed even when a queue has lost it.
import { gauge } from "@formwright/runtime/metrics";
import { queueNames } from "@formwright/stage/operation";
import { QUEUE_PATIENCE_MS } from "@formwright/stage/tasks";
import type { Store } from "@formwright/store/store";

interface Backlog {
  queue: string;
  depth: number;
  age: number;
}

export function watchBacklog(store: Store): void {
  // A task that is put off until later, such as a webhook's next try, is no backlog yet.
  const backlogs = (): Promise<Backlog[]> =>
    store.system(
      (db) => db.$queryRaw<Backlog[]>`
        SELECT name AS queue, count(t.id)::int AS depth, coalesce(extract(epoch FROM now() - min(t.created_at)), 0)::float AS age
        FROM unnest(${queueNames}::text[]) AS name
        LEFT JOIN tasks t ON name = CASE WHEN t.outcome IS NULL THEN t.queue ELSE 'orchestrator' END
          AND (t.claimed OR t.due_at <= ${new Date(Date.now() + QUEUE_PATIENCE_MS)})
        GROUP BY name`,
    );
  gauge("formwright_queue_depth", async () => (await backlogs()).map(({ queue, depth }) => [depth, { queue }]));
  gauge("formwright_queue_age_seconds", async () => (await backlogs()).map(({ queue, age }) => [age, { queue }]));
  gauge("formwright_runs_waiting", async () => [
    [await store.system((db) => db.run.count({ where: { status: "queued" } })), {}],
  ]);
}
