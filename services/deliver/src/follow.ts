// Takes up a delivery whose time has come, or whose worker has died.
import { findDelivery } from "@formwright/delivery/deliveries";
import type { Platform } from "@formwright/stage/platform";
import type { TaskContext } from "@formwright/stage/runner";
import { verify } from "./arrive.ts";
import { attach } from "./attach.ts";
import { look } from "./look.ts";
import { release } from "./release.ts";
import { type Session, withDelivery } from "./session.ts";

const INTERRUPTED = {
  code: "interrupted",
  stage: "send",
  message: "The service stopped while the record was being sent.",
};

const NEXT = {
  claimed: (session: Session) => session.release({ step: "queued" }),
  queued: (session: Session) => session.release({}),
  sending: (session: Session) => look(session, { error: INTERRUPTED, tries: 0 }),
  look,
  verify,
  attach,
  release,
};

export async function followUp(
  platform: Platform,
  task: TaskContext,
  { id, revision }: { id: string; revision: number },
): Promise<void> {
  const delivery = await platform.store.tenant(task.tenantId, (scope) => findDelivery(scope, id));
  if (delivery?.revision !== revision) return;
  // It is read again under the lock, since a worker that was only slow may have written meanwhile.
  await withDelivery(
    platform,
    task,
    {
      targetKey: delivery.targetKey,
      choose: (scope) => findDelivery(scope, id).then((now) => (now?.revision === revision ? { delivery: now } : null)),
    },
    (session) => NEXT[session.delivery.step ?? "queued"](session),
  );
}
