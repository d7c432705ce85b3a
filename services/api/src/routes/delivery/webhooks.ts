import { randomBytes } from "node:crypto";
import { logMessage, postMessage } from "@formwright/delivery/operations";
import { guardOf } from "@formwright/delivery/targets";
import { type Attempt, attemptSchema, eventTypes } from "@formwright/delivery/webhooks";
import { audit } from "@formwright/intake/audit";
import { newId } from "@formwright/runtime/ids";
import { owe, subscribe } from "@formwright/stage/tasks";
import type { Webhook, WebhookMessage } from "@formwright/store/generated/client";
import { fromJson } from "@formwright/store/json";
import { lock, type Scope } from "@formwright/store/store";
import { z } from "zod";
import { paged, pageOf, pageQuery, pageSchema, timeSchema } from "../../http/paging.ts";
import { notFound, Problem } from "../../http/problem.ts";
import { byId, type Call, route } from "../../http/route.ts";

const MOST_WEBHOOKS = 20;
const SECRET_BYTES = 32;

const settingsSchema = z.object({
  url: z.string().max(2000),
  events: z.array(z.enum(eventTypes)).describe("With none, all."),
  enabled: z.boolean(),
});
const webhookSchema = settingsSchema.extend({ id: z.string(), created_at: timeSchema }).meta({ id: "Webhook" });
const withSecretSchema = webhookSchema
  .extend({ secret: z.string().describe("Shown only now.") })
  .meta({ id: "WebhookWithSecret" });

const stateSchema = z.enum(["pending", "delivered", "failed"]);
const messageSchema = z
  .object({
    id: z.string(),
    type: z.string(),
    state: stateSchema,
    body: z.string(),
    attempts: z.array(attemptSchema),
    created_at: timeSchema,
  })
  .meta({ id: "WebhookMessage" });

const shown = ({ id, url, events, enabled, createdAt }: Webhook): z.infer<typeof webhookSchema> => ({
  id,
  url,
  events: events as (typeof eventTypes)[number][],
  enabled,
  created_at: createdAt.toISOString(),
});

const shownMessage = ({
  id,
  type,
  state,
  body,
  attempts,
  createdAt,
}: WebhookMessage): z.infer<typeof messageSchema> => ({
  id,
  type,
  state: stateSchema.parse(state),
  body,
  attempts: fromJson<Attempt[]>(attempts),
  created_at: createdAt.toISOString(),
});

const newSecret = (): string => `whsec_${randomBytes(SECRET_BYTES).toString("base64")}`;

async function webhookOf({ db, tenantId }: Scope, id: string): Promise<Webhook> {
  const webhook = await db.webhook.findFirst({ where: { tenantId, id } });
  if (!webhook) throw notFound("webhook");
  return webhook;
}

const follow = (scope: Scope, { id, events }: Webhook): Promise<void> =>
  subscribe(scope, id, logMessage, [...new Set(events.length > 0 ? events : eventTypes)]);

async function checkUrl({ platform, read }: Call, url: string | undefined): Promise<void> {
  if (url !== undefined) await (await read((scope) => guardOf(scope, platform.env))).check(url);
}

export const webhookRoutes = [
  route({
    name: "createWebhook",
    method: "POST",
    path: "/v1/webhooks",
    summary: "Add a webhook",
    scope: "admin",
    body: settingsSchema.partial({ events: true, enabled: true }),
    response: withSecretSchema,
    status: 201,
    async handle(call) {
      const { platform, caller, body } = call;
      await checkUrl(call, body.url);
      return call.write(async (scope) => {
        const { db, tenantId } = scope;
        await lock(scope, "webhooks");
        if ((await db.webhook.count({ where: { tenantId } })) >= MOST_WEBHOOKS)
          throw new Problem(409, "too_many_webhooks", `A tenant has at most ${MOST_WEBHOOKS} webhooks.`);
        const secret = newSecret();
        const webhook = await db.webhook.create({
          data: {
            id: newId("whk"),
            tenantId,
            events: [],
            ...body,
            secretSealed: platform.secrets.seal(tenantId, secret),
          },
        });
        await follow(scope, webhook);
        await audit(scope, caller.actor, "webhook.created", webhook.id);
        return { ...shown(webhook), secret };
      });
    },
  }),
  route({
    name: "listWebhooks",
    method: "GET",
    path: "/v1/webhooks",
    summary: "List the webhooks",
    scope: "admin",
    response: z.object({ items: z.array(webhookSchema) }).meta({ id: "WebhookList" }),
    handle: ({ read }) =>
      read(async ({ db, tenantId }) => ({
        items: (await db.webhook.findMany({ where: { tenantId }, orderBy: { id: "asc" } })).map(shown),
      })),
  }),
  route({
    name: "changeWebhook",
    method: "PATCH",
    path: "/v1/webhooks/:id",
    summary: "Change a webhook",
    scope: "admin",
    params: byId,
    body: settingsSchema.partial(),
    response: webhookSchema,
    async handle(call) {
      const { id } = await call.read((scope) => webhookOf(scope, call.params.id));
      await checkUrl(call, call.body.url);
      return call.write(async (scope) => {
        await scope.db.webhook.updateMany({ where: { tenantId: scope.tenantId, id }, data: call.body });
        const webhook = await webhookOf(scope, id);
        await follow(scope, webhook);
        await audit(scope, call.caller.actor, "webhook.changed", id);
        return shown(webhook);
      });
    },
  }),
  route({
    name: "deleteWebhook",
    method: "DELETE",
    path: "/v1/webhooks/:id",
    summary: "Remove a webhook and its log",
    scope: "admin",
    params: byId,
    handle: ({ caller, params: { id }, write }) =>
      write(async (scope) => {
        const { count } = await scope.db.webhook.deleteMany({ where: { tenantId: scope.tenantId, id } });
        if (count === 0) throw notFound("webhook");
        await subscribe(scope, id, logMessage, []);
        await audit(scope, caller.actor, "webhook.deleted", id);
      }),
  }),
  route({
    name: "rotateWebhookSecret",
    method: "POST",
    path: "/v1/webhooks/:id/rotate",
    summary: "Give a webhook a new secret",
    description: "For a day, messages are signed with the old one too.",
    scope: "admin",
    params: byId,
    response: withSecretSchema,
    handle: ({ platform, caller, params: { id }, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        const [webhook, secret] = [await webhookOf(scope, id), newSecret()];
        const data = {
          secretSealed: platform.secrets.seal(tenantId, secret),
          oldSecretSealed: webhook.secretSealed,
          rotatedAt: new Date(),
        };
        await db.webhook.updateMany({ where: { tenantId, id }, data });
        await audit(scope, caller.actor, "webhook.rotated", id);
        return { ...shown(webhook), secret };
      }),
  }),
  route({
    name: "listWebhookMessages",
    method: "GET",
    path: "/v1/webhooks/:id/messages",
    summary: "Read a webhook's log",
    scope: "admin",
    params: byId,
    query: pageQuery.extend({ state: stateSchema.optional() }),
    response: pageSchema("WebhookMessagePage", messageSchema),
    handle: ({ params, query, read }) =>
      read(async (scope) => {
        const { id: webhookId, tenantId } = await webhookOf(scope, params.id);
        const rows = await scope.db.webhookMessage.findMany(paged(query, { tenantId, webhookId, state: query.state }));
        return pageOf(query, rows.map(shownMessage));
      }),
  }),
  route({
    name: "resendWebhookMessage",
    method: "POST",
    path: "/v1/webhook-messages/:id/resend",
    summary: "Send a message once more, now",
    scope: "admin",
    params: byId,
    handle: ({ platform, params: { id }, write }) =>
      write(async (scope) => {
        if ((await scope.db.webhookMessage.count({ where: { tenantId: scope.tenantId, id } })) === 0)
          throw notFound("message");
        await owe(scope, platform.queues, { operation: postMessage, input: { id, retry: null } });
      }),
  }),
];
