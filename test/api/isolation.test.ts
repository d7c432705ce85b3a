// Walks every route of the OpenAPI document, so a route added later is covered without a word here.
import { beforeAll, expect, test } from "vitest";
import { order, orderForm } from "./documents.testkit.ts";
import { ALL_SCOPES, clientOf, startServer } from "./server.testkit.ts";

const server = await startServer();
const nobody = clientOf(server.url, undefined);
const { paths } = await nobody.ok("GET", "/openapi.json");
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { security, operationId }]) => ({
    path,
    method: method.toUpperCase(),
    name: operationId,
    security,
  })),
);
const guarded = operations.filter(({ security }) => security.length > 0);
const forTenants = guarded.filter(({ security }) => security[0].key);

const SECRET = "Zanzibar";
let owner, run, ids, bodies;

beforeAll(async () => {
  owner = await server.as("victim", `${SECRET}-clerk`);
  await owner.ok("PUT", `/v1/forms/${SECRET}`, { ...orderForm, key: SECRET });
  await owner.ok("PUT", "/v1/directory", [{ name: SECRET }]);
  run = await owner.extract(SECRET, order(SECRET), { name: `${SECRET}.txt`, reference: SECRET });
  const reviewer = await server.as("victim", "reviewer");
  await owner.ok("POST", `/v1/drafts/${run.drafts[0].id}/submit`, { reviewer: "reviewer" });
  await reviewer.ok("POST", `/v1/drafts/${run.drafts[0].id}/approve`);
  const batch = await owner.ok("POST", "/v1/batches", {
    form: SECRET,
    documents: [run.document_id],
    reference: SECRET,
  });
  ids = {
    runs: run.id,
    drafts: run.drafts[0].id,
    documents: run.document_id,
    batches: batch.id,
    keys: owner.keyId,
    forms: SECRET,
    users: `${SECRET}-clerk`,
  };
  const { document_id } = run;
  bodies = {
    createRun: { document_id, form: "invoice" },
    createBatch: { documents: [document_id], form: "invoice" },
    tryForm: { document_id, definition: orderForm },
    suggestForm: { document_id },
    submitDraft: { reviewer: "thief" },
    editDraft: { fields: { note: "taken" } },
    reassignDraft: { owner: "thief" },
    handOver: { to: "thief" },
    createPreview: { target: "erp" },
  };
});

const call = (client, { method, path, name }) =>
  client.send(
    method,
    path.replace("{page}", "1").replace(/(\w+)\/\{\w+\}/g, (_, kind) => `${kind}/${ids[kind] ?? "other"}`),
    method === "GET" ? undefined : (bodies[name] ?? {}),
    { "if-match": "*" },
  );

test("only probes, the document and signing in are open", () => {
  const open = operations.filter(({ security }) => security.length === 0).map(({ path }) => path);
  expect(open.toSorted((a, b) => a.localeCompare(b))).toEqual([
    "/healthz",
    "/openapi.json",
    "/readyz",
    "/v1/session",
    "/v1/session/options",
  ]);
});

test("with no key, or a made-up one, every other route answers 401", async () => {
  for (const client of [nobody, clientOf(server.url, "fw_0000")]) {
    for (const operation of guarded) {
      const { status, body, headers } = await call(client, operation);
      expect([operation.name, status, body.code]).toEqual([operation.name, 401, "unauthorized"]);
      expect(headers.get("content-type")).toContain("application/problem+json");
    }
  }
});

test("a key with every scope but the route's gets 403", async () => {
  const keys = new Map();
  for (const operation of guarded) {
    const needed = operation.security.flatMap((way) => way.key ?? ["operator"]);
    if (needed.length === 0) continue;
    const scopes = ALL_SCOPES.filter((scope) => !needed.includes(scope));
    if (!keys.has(String(scopes))) keys.set(String(scopes), await server.as("victim", `${SECRET}-clerk`, scopes));
    const { status, body } = await call(keys.get(String(scopes)), operation);
    expect([operation.name, status, body.code]).toEqual([operation.name, 403, "insufficient_scope"]);
  }
});

test("the operator's token opens no tenant's route", async () => {
  for (const operation of forTenants)
    expect([operation.name, (await call(server.operator, operation)).status]).toEqual([operation.name, 401]);
});

test("another tenant's ids answer 404, and nothing of that tenant shows or changes", async () => {
  const before = await owner.ok("GET", `/v1/drafts/${ids.drafts}`);
  for (const thief of [await server.as("other"), await server.as("other", "thief")]) {
    await server.as("other", "thief");
    // A PUT makes the thief's own thing of that name.
    for (const operation of forTenants.filter(({ method }) => method !== "PUT")) {
      const { status, bytes } = await call(thief, operation);
      const namesTheirs =
        operation.name in bodies || new RegExp(`/(${Object.keys(ids).join("|")})/\\{`).test(operation.path);
      expect([operation.name, namesTheirs ? status : status < 500]).toEqual([operation.name, namesTheirs ? 404 : true]);
      for (const known of status < 400 ? [SECRET, ...Object.values(ids)] : [])
        expect(bytes.toString()).not.toContain(known);
    }
  }
  expect(await owner.ok("GET", `/v1/drafts/${ids.drafts}`)).toEqual(before);
});

test("a colleague with every scope sees nothing of a draft that was not submitted", async () => {
  const hidden = await owner.extract(SECRET, order("Timbuktu"));
  const theirs = { ...ids };
  Object.assign(ids, { runs: hidden.id, drafts: hidden.drafts[0].id, documents: hidden.document_id });
  for (const colleague of [await server.as("victim", "colleague"), await server.as("victim")]) {
    for (const operation of forTenants.filter(({ method }) => method === "GET")) {
      const { status, bytes } = await call(colleague, operation);
      const isAboutIt = /^\/v1\/(runs|drafts|documents)\/\{/.test(operation.path);
      expect([operation.name, isAboutIt && status === 200, bytes.includes("Timbuktu")]).toEqual([
        operation.name,
        false,
        false,
      ]);
    }
  }
  Object.assign(ids, theirs);
});

test("Postgres itself keeps tenants apart, even from a query that forgets to", async () => {
  const { store } = server.platform;
  const { tenantId } = await server.as("empty");
  const tables = await store.system(
    (db) => db.$queryRaw`
    SELECT table_name::text AS name FROM information_schema.columns WHERE column_name = 'tenant_id' AND table_schema = current_schema()`,
  );
  expect(tables.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["drafts", "events", "credentials", "audit_entries", "replays"]),
  );
  for (const { name } of tables) {
    const foreign = await store.tenant(tenantId, ({ db }) =>
      db.$queryRawUnsafe(`SELECT tenant_id FROM ${name} WHERE tenant_id <> $1`, tenantId),
    );
    expect([name, foreign]).toEqual([name, []]);
  }
  const everyDraft = { text: "SELECT id FROM drafts", values: [] };
  expect(await store.query(tenantId, everyDraft)).toEqual([]);
  expect(await store.query(owner.tenantId, everyDraft)).not.toEqual([]);
});
