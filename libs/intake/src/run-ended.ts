import type { RunStatus } from "@formwright/contracts/result";
import type { DraftState } from "@formwright/drafts/fold";
import type { Queues } from "@formwright/stage/queues";
import { announce } from "@formwright/stage/tasks";
import type { Scope } from "@formwright/store/store";

/** What follows from a run's end, in the transaction that ends it. A continued run ends more than once. */
export async function onRunEnded(
  scope: Scope,
  queues: Queues,
  run: { id: string; status: RunStatus; drafts: DraftState[] },
): Promise<void> {
  await announce(scope, queues, "run.ended", {
    run_id: run.id,
    status: run.status,
    draft_ids: run.drafts.map(({ id }) => id),
  });
}
