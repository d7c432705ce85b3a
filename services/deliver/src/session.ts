// Working on one delivery: its lease, its target's connector, and the writes that only its holder may make.
import { CodedError, type Failure } from "@formwright/contracts/failure";
import { changeDelivery, type Changes, type Delivery } from "@formwright/delivery/deliveries";
import { type Connector, failureOf } from "@formwright/delivery/kinds/kind";
import { kindOf, traitsOf } from "@formwright/delivery/kinds/table";
import { findPreview, type Preview } from "@formwright/delivery/previews";
import { secretsOf } from "@formwright/delivery/put-target";
import { guardOf, isFlying, lockTarget, moveLine, placeOf, type Target } from "@formwright/delivery/targets";
import type { Guard } from "@formwright/egress/guard";
import type { Platform } from "@formwright/stage/platform";
import type { TaskContext } from "@formwright/stage/runner";
import type { Scope } from "@formwright/store/store";
import { holdAccount } from "./accounts.ts";
import { keepAlive, leaseEnd } from "./lease.ts";

/** Someone else has the delivery now: a person, or a worker that took this one for dead. */
class Superseded extends Error {}

/** More to do in a write's transaction, under the target's lock. It may add to the changes. */
export type Also = (scope: Scope, target: Target) => Promise<Changes | void>;

export interface Session {
  platform: Platform;
  target: Target;
  /** As last written. */
  delivery: Delivery;
  /** Null once the document is deleted. */
  preview: Preview | null;
  /** Throws if the document is gone or the target is no longer the one that was confirmed. */
  connect(): Promise<{ connector: Connector; preview: Preview }>;
  read<T>(work: (scope: Scope) => Promise<T>): Promise<T>;
  write(changes: Changes, also?: Also): Promise<void>;
  /** The last write. Unless it sets `dueAt`, nothing more happens by itself. */
  release(changes: Changes, also?: Also): Promise<void>;
  /** What a caught error means for the delivery. One that must end the session is thrown on. */
  explain(error: unknown, stage: string): Failure;
}

function sessionOf(
  platform: Platform,
  task: TaskContext,
  start: Pick<Session, "target" | "delivery" | "preview"> & { guard: Guard },
  cleanUp: AsyncDisposableStack,
): Session {
  const { store, queues, env, log } = platform;
  const { tenantId, signal } = task;
  const { target, preview, guard } = start;
  let connector: Connector | undefined;

  async function keepScreenshot(step: string, bytes: Uint8Array): Promise<void> {
    const [previewId, jpeg] = [start.delivery.previewId, new Uint8Array(bytes)];
    await session.read(({ db }) =>
      db.screenshot.upsert({
        where: { previewId_step: { previewId, step } },
        create: { tenantId, previewId, step, jpeg },
        update: { jpeg },
        select: { step: true },
      }),
    );
  }

  async function write(changes: Changes, also?: Also): Promise<void> {
    session.delivery = await session.read(async (scope) => {
      const locked = await lockTarget(scope, target.key);
      if (!locked) throw new Superseded();
      const changed = await changeDelivery(scope, queues, session.delivery, {
        ...changes,
        ...(await also?.(scope, locked)),
      });
      if (!changed) throw new Superseded();

      // A record that is being read back keeps only its twins waiting.
      if (!isFlying(changed) && (session.delivery.state !== "created" || changed.twins !== null))
        await moveLine(scope, queues, locked);
      return changed;
    });
  }

  const session: Session = {
    platform,
    ...start,
    async connect() {
      if (!preview) throw new CodedError("document_deleted", "The document was deleted.");
      if (placeOf(target) !== start.delivery.place)
        throw new CodedError("target_changed", "The target's address has changed since the confirmation.");
      const matchesFields = Boolean(traitsOf(target.definition).match?.length);
      if (matchesFields !== (start.delivery.twins !== null))
        throw new CodedError(
          "target_changed",
          "The way in which the target finds records has changed since the confirmation.",
        );
      if (!connector) {
        const surroundings = { env, guard, signal, keepScreenshot, secrets: secretsOf(platform.secrets, target) };
        connector = await kindOf(target.definition).connect(target.definition, surroundings);
        cleanUp.defer(() => connector?.close?.());
      }
      return { connector, preview };
    },
    read: (work) => store.tenant(tenantId, work),
    write,
    release: (changes, also) => write({ dueAt: null, revision: session.delivery.revision + 1, ...changes }, also),
    explain(err, stage) {
      if (err instanceof Superseded || signal.aborted) throw err;
      if (err instanceof CodedError) return failureOf(err, stage);
      log.error({ err, tenant_id: tenantId, delivery_id: start.delivery.id }, "a delivery's step failed");
      return { code: "internal_error", stage, message: "The deliver service failed; its log says where." };
    },
  };
  return session;
}

export interface Taking {
  targetKey: string;
  /** Under the target's lock: the delivery to work on, if any, and what taking it changes. */
  choose(scope: Scope, target: Target): Promise<{ delivery: Delivery; changes?: Changes } | null>;
}

/** Takes a delivery by compare-and-set, and keeps its lease while `work` runs. */
export async function withDelivery(
  platform: Platform,
  task: TaskContext,
  taking: Taking,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const { store, queues } = platform;
  const { tenantId } = task;
  await using cleanUp = new AsyncDisposableStack();

  const start = await store.tenant(tenantId, async (scope) => {
    const target = await lockTarget(scope, taking.targetKey);
    const chosen = target && (await taking.choose(scope, target));
    if (!chosen) return null;
    cleanUp.use(await holdAccount(platform, scope, target));
    const delivery = await changeDelivery(scope, queues, chosen.delivery, {
      ...chosen.changes,
      revision: chosen.delivery.revision + 1,
      dueAt: leaseEnd(),
    });
    if (chosen.changes) await moveLine(scope, queues, target);
    return (
      delivery && {
        target,
        delivery,
        preview: await findPreview(scope, delivery.previewId),
        guard: await guardOf(scope, platform.env),
      }
    );
  });
  if (!start) return;
  const { id, revision } = start.delivery;
  cleanUp.use(
    keepAlive(
      platform,
      tenantId,
      ({ db }) =>
        db.$executeRaw`UPDATE deliveries SET due_at = ${leaseEnd()} WHERE id = ${id} AND revision = ${revision}`,
    ),
  );
  await work(sessionOf(platform, task, start, cleanUp)).catch((error: unknown) => {
    if (!(error instanceof Superseded)) throw error;
  });
}
