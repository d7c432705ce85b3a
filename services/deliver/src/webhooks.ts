// Standard Webhooks: signed, retried on a schedule, and logged.
import { CodedError } from "@formwright/contracts/failure";
import { postMessage } from "@formwright/delivery/operations";
import { guardOf } from "@formwright/delivery/targets";
import type { Attempt } from "@formwright/delivery/webhooks";

import type { Guard } from "@formwright/egress/guard";
import { retryAfterMs } from "@formwright/egress/retry-after";
import { digestOf } from "@formwright/runtime/ids";
import type { Platform } from "@formwright/stage/platform";
import type { TaskContext } from "@formwright/stage/runner";
import { type Announcement, owe } from "@formwright/stage/tasks";
import type { Webhook, WebhookMessage } from "@formwright/store/generated/client";
import { fromJson, toJson } from "@formwright/store/json";
import { lock, type Scope } from "@formwright/store/store";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const RETRY_DELAYS_MS = [
  SECOND,
  5 * SECOND,
  30 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];
const JITTER = 0.2;
const LIMITS = { timeoutMs: 15 * SECOND, maxBytes: 2 ** 20 };
const OLD_SECRET_LIFE_MS = 24 * HOUR;
const COUNTED_BACKLOG = 200;
const KEPT_ATTEMPTS = 50;

/** A message's place in its tenant's own backlog, so that one dead endpoint holds up no other tenant. */
const priorityOf = async ({ db, tenantId }: Scope): Promise<number> =>
  1 + (await db.webhookMessage.count({ where: { tenantId, state: "pending" }, take: COUNTED_BACKLOG }));

export async function logAnnouncement(
  { store, queues }: Platform,
  { tenantId, owedSince }: TaskContext,
  { topic, subscriber, data }: Announcement,
): Promise<void> {
  // The same id if the task runs twice, and one that sorts by time.
  const id = `msg_${owedSince.getTime().toString(16).padStart(12, "0")}${digestOf(subscriber, topic, data).slice(0, 20)}`;
  const body = JSON.stringify({ type: topic, timestamp: owedSince.toISOString(), data });
  await store.tenant(tenantId, async (scope) => {
    const { db } = scope;
    if ((await db.webhook.count({ where: { tenantId, id: subscriber, enabled: true } })) === 0) return;
    const message = { id, tenantId, webhookId: subscriber, type: topic, body, attempts: [], createdAt: owedSince };
    const { count } = await db.webhookMessage.createMany({ data: message, skipDuplicates: true });
    if (count > 0)
      await owe(scope, queues, { operation: postMessage, input: { id, retry: 0 }, priority: await priorityOf(scope) });
  });
}

async function headersOf(
  { secrets }: Platform,
  webhook: Webhook,
  { id, body }: WebhookMessage,
  at: Date,
): Promise<Record<string, string>> {
  const { Webhook: Signer } = await import("standardwebhooks");
  const { tenantId, secretSealed, oldSecretSealed, rotatedAt } = webhook;
  const old =
    oldSecretSealed && rotatedAt && at.getTime() - rotatedAt.getTime() < OLD_SECRET_LIFE_MS ? [oldSecretSealed] : [];
  return {
    "content-type": "application/json",
    "user-agent": "Formwright",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(at.getTime() / SECOND)),
    "webhook-signature": [secretSealed, ...old]
      .map((sealed) => new Signer(secrets.open(tenantId, sealed)).sign(id, at, body))
      .join(" "),
  };
}

async function attemptOf(
  platform: Platform,
  guard: Guard,
  message: WebhookMessage & { webhook: Webhook },
  signal: AbortSignal,
): Promise<Attempt & { waitMs?: number }> {
  const { webhook, body } = message;
  const at = new Date();
  const timing = (): Pick<Attempt, "at" | "duration_ms"> => ({
    at: at.toISOString(),
    duration_ms: Date.now() - at.getTime(),
  });
  if (!webhook.enabled) return { ...timing(), status: null, error: "disabled" };
  try {
    const { guardedFetch } = await import("@formwright/egress/fetch");
    const headers = await headersOf(platform, webhook, message, at);
    const reply = await guardedFetch(guard, LIMITS)(webhook.url, {
      method: "POST",
      headers,
      body,
      signal,
      redirect: "manual",
    });
    return { ...timing(), status: reply.status, error: null, waitMs: retryAfterMs(reply) };
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    return { ...timing(), status: null, error: error.code };
  }
}

export async function post(
  platform: Platform,
  { tenantId, signal }: TaskContext,
  { id, retry }: { id: string; retry: number | null },
): Promise<void> {
  const { store, queues, env } = platform;
  const where = { tenantId, id };
  const { message, guard } = await store.tenant(tenantId, async (scope) => ({
    message: await scope.db.webhookMessage.findFirst({ where, include: { webhook: true } }),
    guard: await guardOf(scope, env),
  }));
  if (!message || (retry !== null && message.state !== "pending")) return;
  const { waitMs = 0, ...attempt } = await attemptOf(platform, guard, message, signal);

  const isDelivered = attempt.status !== null && attempt.status >= 200 && attempt.status < 300;
  const isGone = attempt.status === 410;
  const delayMs =
    retry === null || isDelivered || isGone || !message.webhook.enabled ? undefined : RETRY_DELAYS_MS[retry];
  await store.tenant(tenantId, async (scope) => {
    const { db } = scope;
    await lock(scope, id);
    const now = await db.webhookMessage.findFirst({ where });
    if (!now) return;
    const hasFailed = retry !== null && delayMs === undefined && now.state === "pending";
    const state = isDelivered ? "delivered" : hasFailed ? "failed" : now.state;
    await db.webhookMessage.updateMany({
      where,
      data: { state, attempts: toJson([...fromJson<Attempt[]>(now.attempts), attempt].slice(-KEPT_ATTEMPTS)) },
    });
    if (isGone) await db.webhook.updateMany({ where: { tenantId, id: message.webhookId }, data: { enabled: false } });
    if (delayMs === undefined) return;
    const later = {
      delayMs: Math.max(waitMs, Math.round(delayMs * (1 + Math.random() * JITTER))),
      priority: await priorityOf(scope),
    };
    await owe(scope, queues, { operation: postMessage, input: { id, retry: retry! + 1 }, ...later });
  });
}
