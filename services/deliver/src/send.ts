// From a place in the line to the target's answer.
import { CodedError, type Failure } from "@formwright/contracts/failure";
import { type Delivery, findDelivery } from "@formwright/delivery/deliveries";
import type { Sent } from "@formwright/delivery/kinds/kind";
import { traitsOf } from "@formwright/delivery/kinds/table";
import { draftStands } from "@formwright/delivery/previews";
import { changeTarget, hasRoom, type Target } from "@formwright/delivery/targets";
import type { Platform } from "@formwright/stage/platform";
import type { TaskContext } from "@formwright/stage/runner";
import type { Scope } from "@formwright/store/store";
import { arrive } from "./arrive.ts";
import { answered, turnedAway } from "./line.ts";
import { locate, matchingIds } from "./locate.ts";
import { look, UNCLEAR } from "./look.ts";
import { type Session, withDelivery } from "./session.ts";

/** Causes that waiting cannot mend. */
const FINAL = ["document_deleted", "target_changed", "draft_changed", "address_not_allowed", "invalid_mapping"];
/** The steps of a browser target at which it is this record that fails, and not the target. */
const OF_THE_RECORD = ["fill", "check", "save"];
const HELD_UP = "held_up";
const COMMIT_PATIENCE_MS = 2000;

/** Two records that `find` cannot tell apart are never open at once: one could be taken for the other. */
async function oldestReady(scope: Scope, { tenantId, key }: Target): Promise<Delivery | null> {
  const [oldest] = await scope.db.$queryRaw<{ id: string }[]>`
    SELECT id FROM deliveries waiting WHERE tenant_id = ${tenantId} AND target_key = ${key} AND step = 'queued'
      AND (twins IS NULL OR NOT EXISTS (
        SELECT FROM deliveries twin WHERE twin.twins = waiting.twins AND twin.id <> waiting.id
          AND (twin.state = 'unknown' OR twin.step IN ('claimed', 'sending', 'verify'))))
    ORDER BY id LIMIT 1`;
  return oldest ? findDelivery(scope, oldest.id) : null;
}

/** The point after which the record may exist. It is on disk before the request leaves. */
async function commitToSend(session: Session): Promise<void> {
  const { delivery, target, preview } = session;
  const latestEnd = Date.now() + target.definition.timeout_ms + COMMIT_PATIENCE_MS;
  await session.write(
    { step: "sending", sends: delivery.sends + 1, lookFirst: true, sendEndedAt: new Date(latestEnd) },
    async (scope) => {
      if (!(await draftStands(scope, preview!)))
        throw new CodedError("draft_changed", "The draft or its approval changed before it was sent.");
    },
  );
  // A worker that was held up here may have been taken for dead, and its record declared absent.
  if (Date.now() + target.definition.timeout_ms > latestEnd)
    throw new CodedError(HELD_UP, "The service was held up before it could send.");
}

async function attempt(session: Session): Promise<Sent> {
  const { delivery } = session;
  let stage = "send";
  try {
    const { connector, preview } = await session.connect();
    stage = "find";
    if (connector.find && delivery.twins !== null && !(delivery.lookFirst && delivery.priorIds)) {
      await session.write({ priorIds: await matchingIds(session) });
    } else if (connector.find && delivery.lookFirst) {
      const location = await locate(session);
      if (location === "unclear") return { outcome: "rejected", failure: UNCLEAR };
      if (location !== "absent") return { outcome: "created", id: location.id };
    }
    stage = "send";
    return await connector.create(preview.parcel, () => commitToSend(session));
  } catch (error) {
    const failure = session.explain(error, stage);
    if (session.delivery.step === "sending" && failure.code !== HELD_UP) return { outcome: "unknown", failure };
    const isFinal = FINAL.includes(failure.code) || OF_THE_RECORD.includes(failure.stage);
    return isFinal && failure.code !== HELD_UP
      ? { outcome: "rejected", failure, mayExist: failure.code === "not_saved" }
      : { outcome: "later", failure };
  }
}

async function reject(session: Session, sends: number, error: Failure, reply: string | undefined): Promise<void> {
  const { previewId: id, tenantId, state } = session.delivery;
  // The refusal of a second send says nothing of the first.
  const outcome = state === "unknown" ? state : "rejected";
  await session.release({ state: outcome, needsPerson: true, step: null, sends, error }, async (scope, target) => {
    if (reply)
      await scope.db.preview.updateMany({
        where: { tenantId, id },
        data: { reply: reply.replaceAll("\0", "").toWellFormed() },
      });
    return answered(session)(scope, target);
  });
}

async function send(session: Session): Promise<void> {
  const { sends, sendEndedAt } = session.delivery;
  const sent = await attempt(session);
  if (sent.outcome === "created") return arrive(session, sent.id);
  if (sent.outcome === "unknown") return look(session, { error: sent.failure, sendEndedAt: new Date(), tries: 0 });
  if (sent.outcome === "later")
    return session.release({ step: "queued", sends, sendEndedAt, error: sent.failure }, turnedAway(session, sent));
  if (sent.mayExist && traitsOf(session.target.definition).match) {
    const location = await locate(session).catch((error: unknown) => void session.explain(error, "find"));
    if (typeof location === "object") return arrive(session, location.id);
  }
  return reject(session, sends, sent.failure, sent.reply);
}

export function sendOldest(platform: Platform, task: TaskContext, targetKey: string): Promise<void> {
  async function choose(
    scope: Scope,
    target: Target,
  ): Promise<{ delivery: Delivery; changes: Partial<Delivery> } | null> {
    const delivery = (await hasRoom(scope, target)) ? await oldestReady(scope, target) : null;
    if (!delivery) return null;
    await changeTarget(scope, target, { lastSend: target.lastSend + 1 });
    return { delivery, changes: { step: "claimed", sendNumber: target.lastSend, timedOut: false } };
  }
  return withDelivery(platform, task, { targetKey, choose }, send);
}
