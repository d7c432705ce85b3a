// Where each task's request goes, so that no host takes more than its share of the slots.
import { findDelivery } from "@formwright/delivery/deliveries";
import { follow, postMessage, sendNext } from "@formwright/delivery/operations";
import { findTarget, urlOf } from "@formwright/delivery/targets";
import { countSetting } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import { outboundSlots, type Sharing } from "@formwright/stage/sharing";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";

async function urlOfTarget(scope: Scope, key: string | undefined): Promise<string | undefined> {
  const target = key === undefined ? null : await findTarget(scope, key);
  return target ? urlOf(target) : undefined;
}

async function urlOfTask(scope: Scope, taskId: string): Promise<string | undefined> {
  const { db, tenantId } = scope;
  const task = await db.task.findFirst({ where: { tenantId, id: taskId }, select: { operation: true, input: true } });
  const { id, target } = fromJson<{ id: string; target: string }>(task?.input ?? {});
  switch (task?.operation) {
    case sendNext.name:
      return urlOfTarget(scope, target);
    case follow.name:
      return urlOfTarget(scope, (await findDelivery(scope, id))?.targetKey);
    case postMessage.name:
      return (await db.webhookMessage.findFirst({ where: { tenantId, id }, include: { webhook: true } }))?.webhook.url;
    default:
      return undefined;
  }
}

export function shareByAddress({ env, store }: Platform): Sharing {
  const slots = outboundSlots(countSetting(env, "FORMWRIGHT_DELIVER_CONCURRENCY", 32));
  return async ({ tenantId, id }) => {
    const url = await store.tenant(tenantId, (scope) => urlOfTask(scope, id), { durable: false });
    return { slots, address: url && URL.parse(url)?.origin };
  };
}
