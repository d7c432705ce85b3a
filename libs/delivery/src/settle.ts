// What a person can decide about a delivery that code cannot.
import { audit } from "@formwright/intake/audit";
import type { Platform } from "@formwright/stage/platform";
import { owe } from "@formwright/stage/tasks";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { correct, outdatedAmong } from "./corrections.ts";
import { changeDelivery, type Changes, type Delivery, findDelivery, hasRecord } from "./deliveries.ts";
import { follow } from "./operations.ts";
import { Conflict, isFlying, lockTarget, moveLine, type Target } from "./targets.ts";

export const settlementSchema = z
  .strictObject({
    action: z
      .enum(["arrived", "send_again", "check_again", "corrected", "give_up"])
      .describe(
        "`arrived`: the record is in the target, and acceptable. `send_again`: it is not there. `check_again`: look and read once more. `corrected`: the record has been changed in the target to match the edited draft. `give_up`: it is not there and is not to be sent; this frees its key, unless the target still shows the record.",
      ),
    record_id: z
      .string()
      .min(1)
      .max(500)
      .optional()
      .describe("With `arrived`: the record's id, so that it can be read back."),
  })
  .meta({ id: "Settlement" });
export type Settlement = z.infer<typeof settlementSchema>;
type Action = Settlement["action"];

export const GIVEN_UP: Changes = {
  state: "rejected",
  step: null,
  recordId: null,
  error: { code: "given_up", stage: "settle", message: "A person gave this delivery up." },
};

export function actionsOf({ state, step, needsPerson, error }: Delivery, isOutdated: boolean): Action[] {
  if (isFlying({ step })) return [];
  if (step === "queued") return state === "unknown" ? ["arrived", "give_up"] : ["give_up"];
  if (state === "unknown") return ["arrived", "send_again", "check_again", "give_up"];
  if (state === "rejected") return needsPerson ? ["give_up"] : [];
  if (state === "pending" || state === "duplicate" || step === "attach") return [];
  return [
    // A record that cannot be read back may have been given a mistyped id.
    ...(needsPerson || (step === "verify" && error) ? (["arrived"] as const) : []),
    "check_again",
    ...(isOutdated ? (["corrected"] as const) : []),
    "give_up",
  ];
}

/** The time from which a record that has not appeared will not. */
export const settledAt = ({ sendEndedAt }: Delivery, { definition }: Target): number =>
  (sendEndedAt?.getTime() ?? 0) + (definition.settle_ms ?? 0);

function changesOf(delivery: Delivery, target: Target, { action, record_id }: Settlement): Changes {
  const { state, attachment } = delivery;
  if (state === "rejected") return { step: null };
  if (action === "check_again") return { step: state === "unknown" ? "look" : "verify" };
  if (action === "arrived") {
    if (record_id) return { state: "created", step: "verify", recordId: record_id, error: null };
    if (state === "unknown") return { state: "created", step: null, error: null };
    const step = attachment === "pending" ? "attach" : null;
    return delivery.error?.stage === "release" ? { step, error: null } : { step };
  }
  // A record that was made must be seen to be gone, or the next send would double it.
  if (hasRecord(delivery)) return { step: "release" };
  if (state === "unknown" && Date.now() < settledAt(delivery, target)) {
    throw new Conflict(
      "too_early",
      `The record may still appear until ${new Date(settledAt(delivery, target)).toISOString()}.`,
    );
  }
  return action === "send_again" ? { step: "queued" } : GIVEN_UP;
}

const FOLLOW_PATIENCE_MS = 30_000;
/** When to ask again, should the task that is being owed for a delivery come to nothing. */
export const followAgainAt = (): Date => new Date(Date.now() + FOLLOW_PATIENCE_MS);

export async function settle(
  scope: Scope,
  { env, queues }: Platform,
  { id, targetKey }: Delivery,
  settlement: Settlement,
  actor: string,
): Promise<void> {
  const target = await lockTarget(scope, targetKey);
  const delivery = (await findDelivery(scope, id))!;
  if (!target) throw new Conflict("target_not_found", "The delivery's target has been removed.");
  const isOutdated = (await outdatedAmong(scope, [delivery])).has(id);
  if (!actionsOf(delivery, isOutdated).includes(settlement.action)) {
    throw new Conflict(
      "cannot_settle",
      `A delivery that is ${delivery.state}${delivery.step ? ` (${delivery.step})` : ""} does not take "${settlement.action}".`,
    );
  }
  const changes =
    settlement.action === "corrected"
      ? await correct(scope, env, target, delivery)
      : changesOf(delivery, target, settlement);
  const revision = delivery.revision + 1;
  const isFollowed = changes.step !== null && changes.step !== "queued";
  const fresh = {
    revision,
    tries: 0,
    needsPerson: false,
    settledBy: actor,
    dueAt: isFollowed ? followAgainAt() : null,
  };
  await audit(scope, actor, "delivery.settled", id, { action: settlement.action });
  await changeDelivery(scope, queues, delivery, { ...fresh, ...changes }, actor);
  if (isFollowed) await owe(scope, queues, { operation: follow, input: { id, revision } });
  await moveLine(scope, queues, target);
}
