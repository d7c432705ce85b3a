// Stored targets, and the line of deliveries that waits for each.
import { CodedError } from "@formwright/contracts/failure";
import { createGuard, type Guard } from "@formwright/egress/guard";
import { audit } from "@formwright/intake/audit";
import { digestOf } from "@formwright/runtime/ids";
import type { Environment } from "@formwright/runtime/settings";
import type { Queues } from "@formwright/stage/queues";
import { announce, owe } from "@formwright/stage/tasks";
import type { Target as TargetRow } from "@formwright/store/generated/client";
import { fromJson } from "@formwright/store/json";
import { lock, type Scope } from "@formwright/store/store";
import { type TargetDefinition, traitsOf } from "./kinds/table.ts";
import { sendNext } from "./operations.ts";

export interface Target extends Omit<TargetRow, "definition"> {
  definition: TargetDefinition;
}

export const pauseReasons = ["timeouts", "unavailable", "manual"] as const;
export type PauseReason = (typeof pauseReasons)[number];
export const TIMEOUTS_TO_PAUSE = 3;

/** A request that does not suit the state that things are in. */
export class Conflict extends CodedError {}

export async function guardOf({ db, tenantId }: Scope, env: Environment): Promise<Guard> {
  const { egressAllow } = await db.tenant.findUniqueOrThrow({ where: { id: tenantId }, select: { egressAllow: true } });
  return createGuard(env, egressAllow);
}

export async function findTarget({ db, tenantId }: Scope, key: string): Promise<Target | null> {
  return fromJson<Target | null>(await db.target.findUnique({ where: { tenantId_key: { tenantId, key } } }));
}

/** Whoever changes a target, or the state of one of its deliveries, holds this. */
export async function lockTarget(scope: Scope, key: string): Promise<Target | null> {
  await lock(scope, `target ${key}`);
  return findTarget(scope, key);
}

export async function changeTarget(
  { db, tenantId }: Scope,
  target: Target,
  changes: Partial<Omit<Target, "definition">>,
): Promise<void> {
  await db.target.updateMany({ where: { tenantId, key: target.key }, data: changes });
  Object.assign(target, changes);
}

export const urlOf = ({ definition }: Target): string => traitsOf(definition).urls[0];
/** Stands for the system that records go to. A record's id means something only there. */
export const placeOf = (target: Target): string => digestOf(target.tenantId, urlOf(target));

export const isFlying = ({ step }: { step: string | null }): boolean => step === "claimed" || step === "sending";

/** The sends made since the last one that was answered. */
export async function unanswered(
  { db, tenantId }: Scope,
  target: Target,
): Promise<{ flying: number; timedOut: number }> {
  const sends = await db.delivery.findMany({
    where: { tenantId, targetKey: target.key, sendNumber: { gt: target.lastAnswered } },
    select: { step: true, timedOut: true },
  });
  const flying = sends.filter(isFlying).length;
  return { flying, timedOut: sends.filter(({ timedOut }) => timedOut).length };
}

/** Whether another send may start now. After a time-out, no more than would make three in a row. */
export async function hasRoom(scope: Scope, target: Target): Promise<boolean> {
  if (target.pausedAt || (target.restUntil && target.restUntil > new Date())) return false;
  const { flying, timedOut } = await unanswered(scope, target);
  return flying < traitsOf(target.definition).concurrency && (timedOut === 0 || flying + timedOut < TIMEOUTS_TO_PAUSE);
}

/** Has the next waiting delivery sent, if there is room; that send calls this in turn. Waiting ones cost nothing. */
export async function moveLine(scope: Scope, queues: Queues, target: Target): Promise<void> {
  const where = { tenantId: scope.tenantId, targetKey: target.key, step: "queued" };
  if (!(await scope.db.delivery.findFirst({ where, select: { id: true } })) || !(await hasRoom(scope, target))) return;
  await owe(scope, queues, { operation: sendNext, input: { target: target.key } });
}

export async function pause(
  scope: Scope,
  queues: Queues,
  target: Target,
  reason: PauseReason,
  actor: string,
): Promise<void> {
  if (target.pausedAt && (reason !== "manual" || target.pauseReason === reason)) return;
  await changeTarget(scope, target, { pausedAt: new Date(), pauseReason: reason });
  await audit(scope, actor, "target.paused", target.key, { reason });
  await announce(scope, queues, "target.paused", { target: target.key, reason });
}

/** Gives the line a fresh start: earlier time-outs no longer count. */
export async function resume(scope: Scope, queues: Queues, target: Target, actor: string): Promise<void> {
  if (target.pausedAt) {
    await audit(scope, actor, "target.resumed", target.key);
    await announce(scope, queues, "target.resumed", { target: target.key });
  }
  await changeTarget(scope, target, {
    pausedAt: null,
    pauseReason: null,
    restUntil: null,
    lastAnswered: target.lastSend,
  });
  await moveLine(scope, queues, target);
}
