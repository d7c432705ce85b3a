import { type Shelf, shelfOf } from "@formwright/blobs/shelf";
import { lock } from "@formwright/store/store";
import type { Operation } from "./operation.ts";
import type { RunFile } from "./pipeline.ts";
import type { Platform } from "./platform.ts";
import { type Handler, handle, type TaskContext } from "./runner.ts";

/** Removes a file's blobs if no document has that content any more, and else those of the runs that are gone. */
export async function clearShelf(
  { store, blobs }: Platform,
  tenantId: string,
  content: string,
  runIds: string[],
): Promise<void> {
  const shelf = shelfOf(blobs, tenantId, content);
  await store.tenant(tenantId, async (scope) => {
    // An upload of the same bytes holds this lock from storing them until its document exists.
    await lock(scope, content);
    if ((await scope.db.document.count({ where: { tenantId, content } })) === 0) return blobs.removeAll(shelf.prefix);
    const living = await scope.db.run.findMany({ where: { tenantId, id: { in: runIds } }, select: { id: true } });
    const gone = runIds.filter((runId) => !living.some(({ id }) => id === runId));
    await Promise.all(gone.map((runId) => blobs.removeAll(shelf.runPrefix(runId))));
  });
}

/** A handler that works on a run's file. If the document is deleted meanwhile, what the handler stored goes too. */
export function handleOnShelf<Input extends RunFile, Output>(
  platform: Platform,
  operation: Operation<Input, Output>,
  run: (input: Input, shelf: Shelf, context: TaskContext) => Promise<Output>,
): Handler {
  return handle(
    operation,
    (input, context) => run(input, shelfOf(platform.blobs, context.tenantId, input.content), context),
    (input, tenantId) => clearShelf(platform, tenantId, input.content, [input.runId]),
  );
}
