// Whatever one tenant's files and hosts do, another tenant is served meanwhile.
import { expect, it } from "vitest";
import { findTarget } from "../../libs/delivery/src/targets.ts";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { RetryLater } from "../../libs/runtime/src/retry.ts";
import { announce } from "../../libs/stage/src/tasks.ts";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { holdAccount } from "../../services/deliver/src/accounts.ts";
import { docx, paragraph, table } from "../../services/render/src/files.testkit.ts";
import { scriptedModel } from "../pipeline/scripted-model.testkit.ts";
import { ALLOW_LOOPBACK, businessSystem, deskOf, eventually, HANG } from "./delivery.testkit.ts";
import { order, withOrderForm } from "./documents.testkit.ts";
import { startServer } from "./server.testkit.ts";

const SLOTS = 4;
const server = await startServer({
  services: [...pipelineNames, "deliver"],
  env: { ...ALLOW_LOOPBACK, FORMWRIGHT_DELIVER_CONCURRENCY: `${SLOTS}`, FORMWRIGHT_MODEL_CONCURRENCY: `${SLOTS}` },
});
const as = withOrderForm(server);

/** A host that takes requests and answers none. `ended` counts those that the sender gave up on. */
async function deadHost() {
  const counts = { heard: 0, ended: 0 };
  const host = await listen((_request, response) => {
    counts.heard++;
    response.on("close", () => counts.ended++);
  });
  return Object.assign(counts, host);
}

async function startRuns(api, bytes, count) {
  const { id } = await api.ok("POST", "/v1/documents?name=file", bytes);
  const runs = [];
  for (let at = 0; at < count; at++) runs.push(await api.ok("POST", "/v1/runs", { document_id: id, form: "order" }));
  return { runs, [Symbol.asyncDispose]: () => api.ok("DELETE", `/v1/documents/${id}`) };
}

it("posts a tenant's webhook while the backlogs of others hang", async () => {
  await using dead = await deadHost();
  let endedBefore;
  await using receiver = await listen((_request, response) => response.end(String((endedBefore = dead.ended))));
  async function happen(tenant, url, count) {
    const api = await server.as(tenant);
    const { id } = await api.ok("POST", "/v1/webhooks", { url });
    await server.platform.store.tenant(api.tenantId, async (scope) => {
      for (let at = 0; at < count; at++) await announce(scope, server.platform.queues, "run.ended", { at });
    });
    return { [Symbol.asyncDispose]: () => api.ok("DELETE", `/v1/webhooks/${id}`) };
  }
  await using _one = await happen("hook-1", dead.url, 10);
  await using _other = await happen("hook-2", dead.url, 10);
  await eventually(() => expect(dead.heard).toBeGreaterThanOrEqual(SLOTS));
  await using _third = await happen("hook-3", receiver.url, 1);
  await eventually(() => expect(endedBefore).toBeDefined());
  expect(endedBefore).toBe(0);
});

it("delivers a tenant's record while another's target hangs", async () => {
  await using dead = await businessSystem();
  await using sound = await businessSystem();
  dead.onCreate = () => HANG;
  const stuck = await deskOf(server, { ...dead.target, concurrency: 16, timeout_ms: 300_000 });
  for (const draft of await stuck.plant(...[1, 2, 3, 4, 5, 6].map((at) => ({ number: `A-${at}`, amount: "1" }))))
    await stuck.confirm(draft);
  await eventually(() => expect(dead.posts.length).toBeGreaterThanOrEqual(SLOTS - 1));
  const desk = await deskOf(server, sound.target);
  expect((await desk.deliver({ number: "B-1", amount: "1" })).state).toBe("verified");
  expect(dead.posts).toHaveLength(SLOTS - 1);
});

it("keeps a browser for other tenants", async () => {
  await using site = await deadHost();
  await using held = new AsyncDisposableStack();
  async function open(tenant, user) {
    const api = await server.as(tenant);
    await api.ok("PUT", `/v1/targets/${user}`, {
      kind: "browser",
      credentials: { User: user },
      login: { url: site.url, button: "Sign in" },
      create: { url: site.url, button: "Save" },
      find: { url: `${site.url}?q={idempotency_key}` },
      mapping: { idempotency_key: "Reference" },
    });
    const hold = async (scope) => holdAccount(server.platform, scope, await findTarget(scope, user));
    held.use(await server.platform.store.tenant(api.tenantId, hold));
  }
  await open("browser-1", "ann");
  await expect(open("browser-1", "bob")).rejects.toBeInstanceOf(RetryLater);
  await open("browser-2", "ann");
});

it("asks a tenant's model while those of others hang", async () => {
  await using dead = await deadHost();
  const model = await scriptedModel();
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(model.close);
  async function withModel(tenant, base_url) {
    const api = await as(tenant);
    await api.ok("PATCH", "/v1/settings", { model: { mode: "own", base_url, name: "own" } });
    return api;
  }
  for (const tenant of ["model-1", "model-2"])
    cleanUp.use(await startRuns(await withModel(tenant, dead.url), order(), SLOTS));
  await eventually(() => expect(dead.heard).toBeGreaterThanOrEqual(SLOTS));
  const run = await (await withModel("model-3", model.url)).extract("order", order());
  expect([run.status, run.usage.model_calls, dead.ended]).toEqual(["succeeded", 1, 0]);
});

it("reads a tenant's file while another's are too much for the reader", async () => {
  const api = await as("heavy");
  const crowded = docx(table([["Buyer", paragraph("Total 1").repeat(50_000)]]));
  await using heavy = await startRuns(api, crowded, 1);
  await eventually(
    async () => expect((await api.ok("GET", `/v1/runs/${heavy.runs[0].id}`)).coverage.pages_scanned).toBeGreaterThan(0),
    100_000,
  );
  expect((await api.get("/healthz")).status).toBe(200);
  expect((await (await as("light")).extract("order", order())).status).toBe("succeeded");
});
