import { createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { announce } from "../../libs/stage/src/tasks.ts";
import { eventually } from "./delivery.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer({ services: ["deliver"] });
const { store, queues } = server.platform;
let tenants = 0;

/** A tenant that the operator lets reach one receiver, which answers with `replies` and then 204. */
async function setUp(replies = [], settings = {}) {
  const heard = [];
  const receiver = await listen((request, response) => {
    void text(request).then(
      (body) =>
        heard.push({ body, headers: request.headers }) && response.writeHead(...(replies.shift() ?? [204])).end(),
    );
  });
  const api = await server.as(`tenant-${++tenants}`);
  const allow = (egressAllow) =>
    store.system((db) => db.tenant.update({ where: { id: api.tenantId }, data: { egressAllow } }));
  await allow([receiver.host]);
  const webhook = await api.ok("POST", "/v1/webhooks", { url: receiver.url, ...settings });
  const happen = (topic, data = {}) => store.tenant(api.tenantId, (scope) => announce(scope, queues, topic, data));
  const log = async () => (await api.ok("GET", `/v1/webhooks/${webhook.id}/messages`)).items;
  const logged = (shape) => eventually(async () => expect(await log()).toMatchObject(shape));
  return { api, webhook, heard, receiver, allow, happen, log, logged, [Symbol.asyncDispose]: receiver.close };
}

/** As the specification has a receiver work it out. */
function signatureOf(secret, { body, headers }) {
  const key = Buffer.from(secret.replace("whsec_", ""), "base64");
  return `v1,${createHmac("sha256", key).update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`).digest("base64")}`;
}

describe.concurrent("webhooks", () => {
  it("signs the events that were chosen, and retries under the same id", async () => {
    await using scene = await setUp([[500]], { events: ["run.ended"] });
    const { heard, webhook } = scene;
    await scene.happen("draft.approved");
    await scene.happen("run.ended", { run_id: "run_1", reference: "订单-7" });
    await scene.logged([{ type: "run.ended", state: "delivered", attempts: [{ status: 500 }, { status: 204 }] }]);
    expect(JSON.parse(heard[1].body)).toEqual({
      type: "run.ended",
      timestamp: expect.any(String),
      data: { run_id: "run_1", reference: "订单-7" },
    });
    expect(heard[1].headers).toMatchObject({
      "webhook-id": heard[0].headers["webhook-id"],
      "webhook-signature": signatureOf(webhook.secret, heard[1]),
    });
    expect(
      JSON.stringify([await scene.api.ok("GET", "/v1/webhooks"), await store.system((db) => db.webhook.findMany())]),
    ).not.toContain(webhook.secret);
  });

  it("signs with both secrets after a rotation", async () => {
    await using scene = await setUp();
    const { secret } = await scene.api.ok("POST", `/v1/webhooks/${scene.webhook.id}/rotate`);
    await scene.happen("target.paused");
    await scene.logged([{ state: "delivered" }]);
    expect(scene.heard[0].headers["webhook-signature"].split(" ")).toEqual(
      [secret, scene.webhook.secret].map((each) => signatureOf(each, scene.heard[0])),
    );
  });

  it("is switched off by 410, and a failed message can be sent again", async () => {
    await using scene = await setUp([[410]]);
    await scene.happen("run.ended");
    await scene.logged([{ state: "failed" }]);
    expect((await scene.api.ok("GET", "/v1/webhooks")).items).toMatchObject([{ enabled: false }]);
    await scene.api.ok("PATCH", `/v1/webhooks/${scene.webhook.id}`, { enabled: true });
    await scene.api.ok("POST", `/v1/webhook-messages/${(await scene.log())[0].id}/resend`);
    await scene.logged([{ state: "delivered" }]);
  });

  it("follows no redirect", async () => {
    await using scene = await setUp([[307, { location: "/elsewhere" }]]);
    await scene.happen("run.ended");
    await scene.logged([{ state: "delivered", attempts: [{ status: 307 }, { status: 204 }] }]);
    expect(scene.heard).toHaveLength(2);
  });

  it("reaches a private host only for the tenant that it is allowed to, and only while it is", async () => {
    await using scene = await setUp();
    const other = await server.as("another");
    expect((await other.post("/v1/webhooks", { url: scene.receiver.url })).body.code).toBe("address_not_allowed");
    expect((await other.put("/v1/targets/erp", { kind: "http", create: { url: scene.receiver.url } })).body.code).toBe(
      "address_not_allowed",
    );
    expect((await other.get(`/v1/webhooks/${scene.webhook.id}/messages`)).status).toBe(404);
    await scene.allow([]);
    await scene.happen("run.ended");
    await eventually(async () => expect((await scene.log())[0].attempts[0].error).toBe("address_not_allowed"));
    expect(scene.heard).toEqual([]);
  });
});
