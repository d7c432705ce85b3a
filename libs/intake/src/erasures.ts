// What must go after a document's rows: its blobs, and its references in the records that outlive it.
import { newId } from "@formwright/runtime/ids";
import { clearShelf } from "@formwright/stage/on-shelf";
import type { Platform } from "@formwright/stage/platform";
import type { Erasure } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";

/** By then a worker that had the file in hand has stopped, or died, and whatever it stored is removed too. */
const SECOND_LOOK_MS = 180_000;
const ERASURES_AT_ONCE = 500;
/** Both are matched against JSON as text, in which a quote inside a string has a backslash before it. */
const [SUBJECT, REFERENCE] = [
  String.raw`"(?:run|draft|batch)_id":"([^"]+)"`,
  String.raw`"reference":"(?:[^"\\]|\\.)*"`,
];
const NO_REFERENCE = '"reference":null';

export function oweErasure(
  { db, tenantId }: Scope,
  what: Pick<Erasure, "content" | "runIds" | "otherIds">,
): Promise<Erasure> {
  return db.erasure.create({
    data: { id: newId("ers"), tenantId, ...what, dueAt: new Date(Date.now() + SECOND_LOOK_MS) },
  });
}

/** A batch keeps its reference and the names of refused files for as long as it has a run. */
async function forgetReferences({ db, tenantId }: Scope, ids: string[]): Promise<void> {
  const living = await db.run.groupBy({ by: ["batchId"], where: { tenantId, batchId: { in: ids } } });
  const gone = ids.filter((id) => !living.some(({ batchId }) => batchId === id));
  await db.batch.updateMany({ where: { tenantId, id: { in: gone } }, data: { reference: null, refused: [] } });
  await db.$executeRaw`
    UPDATE deliveries SET reference = NULL WHERE tenant_id = ${tenantId} AND draft_id = ANY(${gone}) AND reference IS NOT NULL`;
  await db.$executeRaw`
    UPDATE tasks SET input = regexp_replace(input::text, ${REFERENCE}, ${NO_REFERENCE})::json
    WHERE tenant_id = ${tenantId} AND run_id IS NULL AND substring(input::text FROM ${SUBJECT}::text) = ANY(${gone})`;
  await db.$executeRaw`
    UPDATE webhook_messages SET body = regexp_replace(body, ${REFERENCE}, ${NO_REFERENCE})
    WHERE tenant_id = ${tenantId} AND subject = ANY(${gone})`;
}

export async function erase(platform: Platform, { tenantId, content, runIds, otherIds }: Erasure): Promise<void> {
  if (runIds.length > 0)
    await platform.store.tenant(tenantId, (scope) => forgetReferences(scope, [...runIds, ...otherIds]));
  await clearShelf(platform, tenantId, content, runIds);
}

export async function finishErasures(platform: Platform, now: Date): Promise<void> {
  const { store } = platform;
  for (let more = true; more;) {
    const due = await store.system((db) =>
      db.erasure.findMany({ where: { dueAt: { lt: now } }, take: ERASURES_AT_ONCE }),
    );
    for (const erasure of due) await erase(platform, erasure);
    if (due.length > 0)
      await store.system((db) => db.erasure.deleteMany({ where: { id: { in: due.map(({ id }) => id) } } }));
    more = due.length === ERASURES_AT_ONCE;
  }
}
