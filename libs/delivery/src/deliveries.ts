// A delivery's row, and the one way in which it changes.
import type { Failure } from "@formwright/contracts/failure";
import { audit } from "@formwright/intake/audit";
import type { Queues } from "@formwright/stage/queues";
import { announce } from "@formwright/stage/tasks";
import { Prisma, type Delivery as DeliveryRow } from "@formwright/store/generated/client";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";

export const deliveryStates = [
  "pending",
  "unknown",
  "created",
  "verified",
  "mismatch",
  "duplicate",
  "rejected",
] as const;
export const deliverySteps = ["queued", "claimed", "sending", "look", "verify", "attach", "release"] as const;
export const attachmentStates = ["pending", "sending", "attached", "unknown", "failed"] as const;

export interface Delivery extends Omit<DeliveryRow, "state" | "step" | "attachment" | "error" | "priorIds"> {
  state: (typeof deliveryStates)[number];
  step: (typeof deliverySteps)[number] | null;
  attachment: (typeof attachmentStates)[number] | null;
  /** Holds no document text. */
  error: Failure | null;
  priorIds: string[] | null;
}

export type Changes = Partial<Delivery>;
export const DELIVERER = "system:deliver";

export const hasRecord = ({ state }: Delivery): boolean => ["created", "verified", "mismatch"].includes(state);

export async function findDelivery({ db, tenantId }: Scope, id: string): Promise<Delivery | null> {
  return fromJson<Delivery | null>(await db.delivery.findFirst({ where: { tenantId, id } }));
}

export async function tell(scope: Scope, queues: Queues, event: string, delivery: Delivery): Promise<void> {
  const { id, draftId, targetKey: target, formKey: form, state, recordId, error, reference } = delivery;
  await announce(scope, queues, `delivery.${event}`, {
    delivery_id: id,
    draft_id: draftId,
    target,
    form,
    state,
    record_id: recordId,
    error,
    reference,
  });
}

const jsonColumn = (value: object | null | undefined): Prisma.InputJsonValue | typeof Prisma.DbNull | undefined =>
  value === null ? Prisma.DbNull : value && toJson(value);

const ORIGINAL_REJECTED: Failure = {
  code: "original_rejected",
  stage: "confirm",
  message: "This was a copy of another delivery, which has no record in the target. The draft can be confirmed again.",
};

/** A copy was not sent because its original had the record, so it falls with it. */
async function rejectCopies(scope: Scope, queues: Queues, { id, tenantId }: Delivery): Promise<void> {
  const copies = await scope.db.delivery.findMany({ where: { tenantId, duplicateOf: id, state: "duplicate" } });
  for (const copy of fromJson<Delivery[]>(copies))
    await changeDelivery(scope, queues, copy, { state: "rejected", error: ORIGINAL_REJECTED });
}

/** Compare-and-set: gives null if the delivery has changed hands since `before` was read. */
export async function changeDelivery(
  scope: Scope,
  queues: Queues,
  before: Delivery,
  changes: Changes,
  actor = DELIVERER,
): Promise<Delivery | null> {
  const { id, tenantId, revision } = before;
  const data = { ...changes, error: jsonColumn(changes.error), priorIds: jsonColumn(changes.priorIds) };
  const { count } = await scope.db.delivery.updateMany({ where: { id, tenantId, revision }, data });
  if (count === 0) return null;
  const after = { ...before, ...changes };
  if (after.state !== before.state && after.state !== "pending") {
    await audit(scope, actor, `delivery.${after.state}`, id, {
      draft_id: after.draftId,
      target: after.targetKey,
      code: after.error?.code,
    });
    await tell(scope, queues, after.state, after);
    if (after.state === "rejected") await rejectCopies(scope, queues, after);
  }
  if (after.needsPerson && !before.needsPerson) await tell(scope, queues, "needs_person", after);
  return after;
}
