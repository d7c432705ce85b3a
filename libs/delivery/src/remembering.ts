// A delivery keeps every mark that its record has had.
import { RetryLater } from "@formwright/runtime/retry";
import type { Scope } from "@formwright/store/store";
import { candidateOf, marksIn } from "./candidates.ts";
import type { Marks } from "./marks.ts";
import { lockTarget } from "./targets.ts";

const MARKED_AT_ONCE = 100;
const MARKING_WAIT_MS = 5000;

/** Without `withValues`, only the marks that tell which record it is. */
export async function remember(
  { db, tenantId }: Scope,
  deliveryId: string,
  { aliases, likenesses, rest, gist }: Marks,
  withValues = true,
): Promise<void> {
  const marks = [...aliases, ...likenesses, ...(withValues ? [rest, gist] : [])];
  await db.deliveryMark.createMany({
    data: marks.map((mark) => ({ tenantId, deliveryId, mark })),
    skipDuplicates: true,
  });
}

/** Works out the marks of some of the deliveries that 0.1.0 stored, from their drafts. Gives whether more are left. */
export async function markOlder(scope: Scope, targetKey: string): Promise<boolean> {
  const { db, tenantId } = scope;
  const older = await db.delivery.findMany({
    where: { tenantId, targetKey, marked: false },
    select: { id: true, draftId: true, values: true },
    take: MARKED_AT_ONCE,
  });
  if (older.length === 0) return false;
  await lockTarget(scope, targetKey);
  for (const { id, draftId, values } of older) {
    const candidate = await candidateOf(scope, draftId);
    const marks = candidate && (await marksIn(scope, targetKey, candidate));
    if (marks) await remember(scope, id, marks, marks.values === values);
  }
  await db.$executeRaw`UPDATE deliveries SET marked = true WHERE id = ANY(${older.map(({ id }) => id)})`;
  return older.length === MARKED_AT_ONCE;
}

/** Nothing is judged new while an older delivery may turn out to be it. A long backlog is the deliver service's. */
export async function ensureMarked(scope: Scope, targetKey: string): Promise<void> {
  if (await markOlder(scope, targetKey)) throw new RetryLater(MARKING_WAIT_MS);
}
