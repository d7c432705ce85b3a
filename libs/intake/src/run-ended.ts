import type { RunStatus } from "@formwright/contracts/result";
import type { Queues } from "@formwright/stage/queues";
import { announce } from "@formwright/stage/tasks";
import { lock, type Scope } from "@formwright/store/store";

export const UNFINISHED = { in: ["queued", "running"] };

/** To be called when one of a batch's unfinished runs has ended or gone. */
export async function announceIfBatchEnded(scope: Scope, queues: Queues, id: string): Promise<void> {
  const { db, tenantId } = scope;
  // Two last runs that end together must not each see the other as unfinished.
  await lock(scope, id);
  if (await db.run.findFirst({ where: { tenantId, batchId: id, status: UNFINISHED }, select: { id: true } })) return;
  const { reference } = await db.batch.findUniqueOrThrow({ where: { id } });
  await announce(scope, queues, "batch.ended", { batch_id: id, reference });
}

/** What follows from a run's end, in the transaction that ends it. A continued run ends more than once. */
export async function onRunEnded(
  scope: Scope,
  queues: Queues,
  { id, status, drafts }: { id: string; status: RunStatus; drafts: { id: string }[] },
): Promise<void> {
  const { trial, reference, batchId } = await scope.db.run.findUniqueOrThrow({
    where: { id },
    select: { trial: true, reference: true, batchId: true },
  });
  if (trial) return;
  await announce(scope, queues, "run.ended", {
    run_id: id,
    status,
    draft_ids: drafts.map((draft) => draft.id),
    reference,
    batch_id: batchId,
  });
  if (batchId) await announceIfBatchEnded(scope, queues, batchId);
}
