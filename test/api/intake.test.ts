import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { afterAll, expect, test, vi } from "vitest";
import { createClient, dataOf, rawBody, runEvents } from "../../libs/client/src/client.ts";
import { receive } from "../../libs/intake/src/documents.ts";
import { subscribe } from "../../libs/stage/src/tasks.ts";
import { keepHouse } from "../../services/api/src/housekeeping.ts";
import { start } from "../../services/api/src/service.ts";
import { bin, root, tempFolder } from "../pipeline/machine.testkit.ts";
import { saying, scriptedModel } from "../pipeline/scripted-model.testkit.ts";
import { eventsIn, order, orderForm, withOrderForm } from "./documents.testkit.ts";
import { clientOf, startServer } from "./server.testkit.ts";

const model = await scriptedModel();
afterAll(model.close);
const FILE_LIMIT = 2 ** 20;
const server = await startServer({ env: { ...model.env, FORMWRIGHT_MAX_FILE_BYTES: String(FILE_LIMIT) } });
const { platform } = server;
const as = withOrderForm(server);
const ann = await as("acme", "ann");
const { write } = tempFolder();
const DAY_MS = 86_400_000;
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 25 });
const upload = async (client, text = order()) => (await client.ok("POST", "/v1/documents?name=order.txt", text)).id;
const ended = (client, { id }) => client.ok("GET", `/v1/runs/${id}?wait=60`);

function formData(parts) {
  const form = new FormData();
  for (const [name, value] of Object.entries(parts)) form.set(name, value);
  return form;
}

/** Starts a run, and holds it at its call to the model until `release`. */
async function heldRun(client, text = order()) {
  const held = Promise.withResolvers();
  model.play(() => held.promise);
  const run = await client.ok("POST", "/v1/runs", { document_id: await upload(client, text), form: "order" });
  await eventually(() => expect(model.requests).toHaveLength(1));
  model.script = () => saying();
  return { run, release: () => held.resolve(saying()) };
}

/** The tables and blobs in which a text stands. */
async function placesOf(text) {
  const folder = platform.env.FORMWRIGHT_BLOB_FOLDER;
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const places = files
    .filter((file) => readFileSync(join(file.parentPath, file.name)).includes(text))
    .map(({ name }) => name);
  await platform.store.system(async (db) => {
    for (const {
      name,
    } of await db.$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`) {
      if (await db.$executeRawUnsafe(`SELECT FROM "${name}" t WHERE t::text ILIKE $1`, `%${text}%`)) places.push(name);
    }
  });
  return places;
}

test("a document comes as multipart or as bytes of any claimed type, and goes back as it came", async () => {
  const text = order();
  const sent = [
    await ann.post("/v1/documents", formData({ file: new File([text], "订单 1.txt") })),
    await ann.post("/v1/documents?name=订单 1.txt", text, { "content-type": "application/json" }),
  ];
  for (const { status, body } of sent) {
    expect([status, body.name]).toEqual([201, "订单 1.txt"]);
    const original = await ann.get(`/v1/documents/${body.id}/original`);
    expect([original.body, original.headers.get("content-disposition")]).toEqual([
      text,
      expect.stringContaining("%E8%AE%A2"),
    ]);
  }
  const run = await ann.ok(
    "POST",
    "/v1/extract",
    formData({ file: new File([text], "a.txt"), form: "order", reference: "ref-1" }),
  );
  expect(run).toMatchObject({
    status: "succeeded",
    file: "a.txt",
    reference: "ref-1",
    drafts: [{ fields: { total: { value: "120.00" } } }],
  });
});

test("an upload that is too large, empty or broken is refused, and leaves nothing", async () => {
  const code = async (...request) => (await ann.post("/v1/documents", ...request)).body.code;
  const large = "Oversized ".repeat(FILE_LIMIT / 10 + 1);
  expect(await code(large)).toBe("file_too_large");
  expect(await code(formData({ file: new File([large], "a") }))).toBe("file_too_large");
  expect(await code("")).toBe("empty_file");
  expect(await code(formData({ other: "x" }))).toBe("invalid_request");
  expect(
    await code('--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nOversized', {
      "content-type": "multipart/form-data; boundary=b",
    }),
  ).toBe("invalid_request");
  expect(await code("x", { "content-type": "multipart/form-data" })).toBe("invalid_request");
  expect((await ann.post("/v1/extract?form=none", "Oversized")).body.code).toBe("form_not_found");
  // With no length given, the refusal comes while the body is still being sent.
  const endless = request(`${server.url}/v1/documents`, {
    method: "POST",
    headers: { authorization: `Bearer ${ann.key}` },
  });
  endless.write(large);
  expect(await new Promise((resolve) => endless.on("response", ({ statusCode }) => resolve(statusCode)))).toBe(413);
  endless.destroy();
  expect(await placesOf("Oversized")).toEqual([]);
});

test("what Postgres could not store is refused with 400", async () => {
  const answers = await Promise.all([
    ann.get("/v1/runs/a%00b"),
    ann.get("/v1/runs/%ED%A0%80"),
    ann.get("/v1/drafts?q=%00"),
    ann.get("/v1/drafts?since=0000-01-01"),
    ann.get("/v1/forms/order?version=99999999999"),
    ann.get("/v1/runs/x/events", { "last-event-id": "1e30" }),
    ann.post("/v1/runs", '{"document_id":"\\ud800","form":"order"}'),
    ann.post("/v1/runs", '{"document_id":"x","form":"order","page_cap":1e999}'),
    ann.post("/v1/runs", "[".repeat(5000) + "]".repeat(5000)),
  ]);
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual(answers.map(() => "400 invalid_request"));
  for (const escape of ["\\0", "\\ud800"]) {
    expect(
      (await ann.put("/v1/forms/x", `key: x\ntitle: "a${escape}"\nfields: [{key: a, label: A, type: text}]`)).body.code,
    ).toBe("invalid_form");
  }
});

test("a POST repeated under its Idempotency-Key, also at once, makes one thing", async () => {
  const [client, text, key] = [await as("repeats", "ann"), order(), { "idempotency-key": "k-1" }];
  const repeated = async (path, body) => {
    const answers = await Promise.all(Array.from({ length: 6 }, () => client.post(path, body, key)));
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
    return answers[0].body.id;
  };
  const document_id = await repeated("/v1/documents", text);
  const runId = await repeated("/v1/runs", { document_id, form: "order" });
  expect((await client.ok("POST", "/v1/runs", { form: "order", document_id }, key)).id).toBe(runId);
  expect((await client.ok("GET", "/v1/runs")).items).toHaveLength(1);
  expect(await platform.store.tenant(client.tenantId, ({ db }) => db.document.count())).toBe(1);
  expect((await client.post("/v1/documents", order(), key)).body.code).toBe("idempotency_key_reused");
  expect((await client.post("/v1/runs", { document_id, form: "invoice" }, key)).body.code).toBe(
    "idempotency_key_reused",
  );
  expect((await (await as("repeats", "ben")).ok("POST", "/v1/documents", text, key)).id).not.toBe(document_id);
  // A refusal uses no key up.
  await client.post("/v1/batches", { documents: [document_id], form: "none" }, key);
  expect((await client.post("/v1/batches", { documents: [document_id], form: "order" }, key)).status).toBe(201);
});

test("a run keeps the version of the form that it started with", async () => {
  const form = (title) => `key: memo\ntitle: ${title}\nfields: [{key: total, label: Total, type: money}]`;
  const put = async (title) =>
    (await ann.ok("PUT", "/v1/forms/memo", form(title), { "content-type": "application/yaml" })).version;
  expect([await put("One"), await put("One")]).toEqual([1, 1]);
  const run = await ann.extract("memo", order());
  expect(await put("Two")).toBe(2);
  expect((await ended(ann, run)).form_versions).toEqual({ memo: 1 });
  expect((await ann.ok("GET", "/v1/forms/memo?version=1")).definition.title).toBe("One");
  expect((await ann.put("/v1/forms/other", form("One"))).body.code).toBe("invalid_form");
});

test("a definition can be checked, tried and proposed without a trace in lists", async () => {
  const admin = await server.as("drafting", "ann");
  const document_id = await upload(admin);
  expect(
    (await admin.post("/v1/form-tools/check", "key: a\ntitle: A\nfields: [{key: b, label: B, type: cash}]")).body
      .detail,
  ).toContain("fields.b.type");
  const run = await ended(admin, await admin.ok("POST", "/v1/form-tools/try", { document_id, definition: orderForm }));
  expect(run.drafts[0].fields.net.value).toBe("100.00");
  expect((await admin.post(`/v1/drafts/${run.drafts[0].id}/submit`, { reviewer: "ann" })).body.code).toBe(
    "trial_draft",
  );
  expect(
    (await admin.ok("POST", "/v1/form-tools/suggest", { document_id })).fields.map(({ label }) => label),
  ).toContain("Buyer");
  expect([(await admin.ok("GET", "/v1/runs")).items, (await admin.ok("GET", "/v1/drafts")).items]).toEqual([[], []]);
  expect((await admin.ok("GET", "/v1/forms")).items.every(({ builtin }) => builtin)).toBe(true);
  await keepHouse(platform, new Date(Date.now() + 2 * DAY_MS));
  expect((await admin.get(`/v1/runs/${run.id}`)).status).toBe(404);
});

test("a sample starts in one call, and its boxes come with a page image and words", async () => {
  const run = await ended(ann, await ann.ok("POST", "/v1/samples/invoice.pdf/runs"));
  const { snippet, boxes } = run.drafts[0].fields.invoice_number.source;
  const { words } = await ann.ok("GET", `/v1/runs/${run.id}/pages/1`);
  expect(words.some(({ text, box }) => snippet.includes(text) && Math.abs(box[1] - boxes[0][1]) < 0.01)).toBe(true);
  const image = await ann.get(`/v1/runs/${run.id}/pages/1/image`);
  expect([image.headers.get("content-type"), image.bytes.toString("hex", 0, 2)]).toEqual(["image/jpeg", "ffd8"]);
  expect((await ann.get(`/v1/runs/${run.id}/pages/2/image`)).status).toBe(404);
  expect((await ann.post("/v1/samples/..%2Fpackage.json/runs")).status).toBe(404);
});

test("the same file, and another file with the same identity, are spotted within a tenant", async () => {
  const first = await ann.extract("order", order("DUP-1"));
  const [same, alike] = [
    await ann.extract("order", order("DUP-1")),
    await ann.extract("order", order("dup-1", "\n\nA copy.")),
  ];
  const nameless = [await ann.extract("order", "Net: 7.00"), await ann.extract("order", "Net: 7.00")];
  expect(nameless.map(({ drafts }) => drafts[0].duplicate_of)).toEqual([null, nameless[0].drafts[0].id]);
  const elsewhere = await (await as("elsewhere")).extract("order", order("DUP-1"));
  const marks = (run) => [run.duplicate_of, run.drafts[0].duplicate_of];
  expect([first, same, alike, elsewhere].map(marks)).toEqual([
    [null, null],
    [first.id, first.drafts[0].id],
    [null, first.drafts[0].id],
    [null, null],
  ]);
});

test("a batch reports its progress, announces its end once, and its drafts can be paged and searched", async () => {
  const client = await as("batching");
  await platform.store.tenant(client.tenantId, (scope) =>
    subscribe(scope, "test", { queue: "webhook", name: "heard" }, ["batch.ended", "run.ended"]),
  );
  const documents = await Promise.all(
    ["B_1", "BX1", "B-3"].map(async (number) => ({
      id: await upload(client, order(number)),
      reference: `ref ${number}`,
    })),
  );
  const batch = await client.ok("POST", "/v1/batches", {
    form: "order",
    documents: [...documents, await upload(client, "%PDF-1.7 cut short")],
    reference: "March",
  });
  await eventually(async () =>
    expect(await client.ok("GET", `/v1/batches/${batch.id}`)).toMatchObject({
      ended: true,
      total: 4,
      runs: { succeeded: 3, failed: 1 },
    }),
  );
  const heard = await platform.store.tenant(client.tenantId, ({ db }) =>
    db.task.findMany({ where: { operation: "heard" } }),
  );
  expect(heard.map(({ input }) => `${input.topic} ${input.data.reference}`).toSorted()).toEqual([
    "batch.ended March",
    "run.ended March",
    "run.ended ref B-3",
    "run.ended ref BX1",
    "run.ended ref B_1",
  ]);

  const list = (query) => client.ok("GET", `/v1/drafts?batch_id=${batch.id}&${query}`);
  const first = await list("limit=2");
  const second = await list(`limit=2&cursor=${first.next_cursor}`);
  expect([new Set([...first.items, ...second.items].map(({ id }) => id)).size, second.next_cursor]).toEqual([3, null]);
  const found = async (query) => (await list(query)).items.map(({ reference }) => reference);
  expect([await found("q=b_1 HARBOUR"), await found("q=%25"), await found("reference=ref B-3")]).toEqual([
    ["ref B_1"],
    [],
    ["ref B-3"],
  ]);

  const [failed] = (await server.operator.ok("GET", "/v1/operator/failed-runs")).items;
  expect(failed).toMatchObject({ tenant: "batching", error: { stage: "render" } });
  await server.operator.ok("POST", `/v1/operator/failed-runs/${failed.id}/retry`);
  expect(
    eventsIn(await client.ok("GET", `/v1/runs/${failed.id}/events`)).filter(({ type }) => type === "coverage"),
  ).toHaveLength(2);
});

test("a stream ends when its server stops, and goes on from another with no gap or repeat", async () => {
  const { run, release } = await heldRun(ann);
  const replica = await start(platform);
  const path = `/v1/runs/${run.id}/events`;
  const response = await fetch(replica.url + path, { headers: { authorization: `Bearer ${ann.key}` } });
  const reader = response.body.pipeThrough(new TextDecoderStream());
  let text = "";
  let stopping: Promise<void> | undefined;
  for await (const part of reader) if ((text += part).includes("event: patch")) stopping ??= replica.stop();
  await stopping;
  const before = eventsIn(text);
  const resumed = clientOf(server.url, ann.key).ok("GET", path, undefined, {
    "last-event-id": String(before.at(-1).id),
  });
  release();
  const all = [...before, ...eventsIn(await resumed)];
  expect(all.map(({ id }) => id)).toEqual(all.map((_, at) => at + 1));
  expect(all.at(-1)).toMatchObject({ type: "coverage", data: { status: "succeeded" } });
  expect(all).toEqual(eventsIn(await ann.ok("GET", path)));
});

test("cancelling drops the model call and keeps what was found; a full backlog gets 429", async () => {
  const client = await as("cancelling", "ann");
  await server.operator.ok("PUT", "/v1/operator/tenants/cancelling", { backlog_limit: 1 });
  const { run } = await heldRun(client);
  const refused = await client.post("/v1/runs", { document_id: run.document_id, form: "order" });
  expect([refused.status, refused.body.code, refused.headers.has("retry-after")]).toEqual([429, "backlog_full", true]);
  expect((await client.post(`/v1/runs/${run.id}/continue`)).status).toBe(409);
  await client.ok("POST", `/v1/runs/${run.id}/cancel`, "", { "content-type": "application/json" });
  expect(await ended(client, run)).toMatchObject({
    status: "cancelled",
    drafts: [{ fields: { net: { value: "100.00" } } }],
  });
  await eventually(() => expect(model.abandoned).toBe(1));
  await client.ok("POST", `/v1/runs/${run.id}/continue`);
  expect((await ended(client, run)).status).toBe("succeeded");
});

test("deleting a document removes its text everywhere, also while it is being read", async () => {
  const { run, release } = await heldRun(ann, order("Quetzal"));
  const [draft] = (await ann.ok("GET", `/v1/runs/${run.id}`)).drafts;
  await ann.edit(draft.id, { fields: { note: "Quetzal" } });
  await ann.ok("POST", `/v1/drafts/${draft.id}/save`, {}, { "idempotency-key": "save" });
  expect(await placesOf("Quetzal")).toEqual(expect.arrayContaining(["original", "drafts", "events"]));
  const stream = ann.get(`/v1/runs/${run.id}/events`);
  expect((await (await as("acme", "ben", ["intake"])).delete(`/v1/documents/${run.document_id}`)).status).toBe(404);
  expect((await ann.delete(`/v1/documents/${run.document_id}`)).status).toBe(204);
  release();
  await stream;
  expect([await placesOf("Quetzal"), (await ann.get(`/v1/drafts/${draft.id}`)).status]).toEqual([[], 404]);
  expect((await ann.ok("GET", `/v1/audit?subject=${run.document_id}`)).items).toMatchObject([
    { actor: "ann", action: "document.deleted" },
  ]);
});

test.for([
  ["its key is revoked", (admin, { keyId }) => admin.ok("DELETE", `/v1/keys/${keyId}`), 401],
  ["its user is disabled", (admin) => admin.ok("PUT", "/v1/users/ann", { disabled: true }), 401],
  ["its user loses the scope", (admin) => admin.ok("PUT", "/v1/users/ann", { scopes: ["review"] }), 403],
  ["its run is handed over", (admin) => admin.ok("POST", "/v1/users/ann/handover", { to: "root" }), 404],
])("an open stream or wait gives nothing more once %s", async ([tenant, withdraw, refusal]) => {
  const [client, admin] = [await as(tenant, "ann"), await as(tenant, "root")];
  const { run, release } = await heldRun(client);
  const waiting = client.get(`/v1/runs/${run.id}?wait=60`);
  const headers = { authorization: `Bearer ${client.key}` };
  const stream = await fetch(`${server.url}/v1/runs/${run.id}/events`, { headers });
  await withdraw(admin, client);
  release();
  expect(eventsIn(await stream.text()).map(({ type }) => type)).not.toContain("llm.call.finished");
  expect((await waiting).status).toBe(refusal);
});

test("an upload that a crash cut short leaves no blob, wherever it was cut", async () => {
  const bytes = (text) => Readable.from([Buffer.from(text)]);
  await receive(platform, ann.tenantId, bytes("Axolotl, received"));
  const moved = await receive(platform, ann.tenantId, bytes("Axolotl, shelved"));
  const dying = (scope) => moved.file(scope, { name: "a.txt" }).then(() => Promise.reject(new Error("crash")));
  await expect(platform.store.tenant(ann.tenantId, dying)).rejects.toThrow("crash");
  await keepHouse(platform, new Date());
  expect(await placesOf("Axolotl")).toHaveLength(2);
  await keepHouse(platform, new Date(Date.now() + DAY_MS / 8));
  expect(await placesOf("Axolotl")).toEqual([]);
});

test("blobs that a deletion could not remove go later, and another copy keeps its own", async () => {
  const [gone, copy, kept] = [
    await ann.extract("order", order("Okapi")),
    await ann.extract("order", order("Tapir")),
    await ann.extract("order", order("Tapir")),
  ];
  const outage = vi.spyOn(platform.blobs, "removeAll").mockRejectedValue(new Error("away"));
  for (const run of [gone, copy]) await ann.ok("DELETE", `/v1/documents/${run.document_id}`);
  outage.mockRestore();
  expect(await placesOf("Okapi")).not.toEqual([]);
  await keepHouse(platform, new Date(Date.now() + DAY_MS));
  expect(await placesOf("Okapi")).toEqual([]);
  expect((await ann.ok("GET", `/v1/runs/${kept.id}/pages/1`)).text).toContain("Tapir");
});

test("a tenant's retention time deletes its documents, and no other's", async () => {
  const brief = await as("brief");
  await brief.ok("PATCH", "/v1/settings", { retention_days: 7 });
  const [run, others] = [await brief.extract("order", order("Mayfly")), await ann.extract("order", order())];
  await keepHouse(platform, new Date(Date.now() + 6 * DAY_MS));
  expect((await brief.get(`/v1/runs/${run.id}`)).status).toBe(200);
  await keepHouse(platform, new Date(Date.now() + 8 * DAY_MS));
  expect([await placesOf("Mayfly"), (await ann.get(`/v1/runs/${others.id}`)).status]).toEqual([[], 200]);
});

test("a shorter retention time that would delete documents at once needs their count confirmed", async () => {
  const admin = await as("shortening");
  const [old] = [await upload(admin), await upload(admin)];
  const createdAt = new Date(Date.now() - 40 * DAY_MS);
  await platform.store.system((db) => db.document.update({ where: { id: old }, data: { createdAt } }));
  const set = async (body) => (await admin.patch("/v1/settings", body)).body;
  expect(await set({ retention_days: 50 })).toMatchObject({ retention_days: 50 });
  for (const confirm_deletions of [undefined, 0])
    expect((await set({ retention_days: 30, confirm_deletions })).code).toBe("deletions_unconfirmed");
  expect(await admin.ok("GET", "/v1/settings/overdue?retention_days=30")).toEqual({ documents: 1 });
  expect(await set({ retention_days: 30, confirm_deletions: 1 })).toMatchObject({ retention_days: 30 });
});

test("the TypeScript client uploads, follows and reads a run", async () => {
  const client = createClient({ url: server.url, key: ann.key });
  const { id: document_id } = await dataOf(client.POST("/v1/documents", rawBody(new Blob([order()]))));
  const { id } = await dataOf(client.POST("/v1/runs", { body: { document_id, form: "order" } }));
  const events = await Array.fromAsync(runEvents(client, id));
  expect(events).toEqual(eventsIn(await ann.ok("GET", `/v1/runs/${id}/events`)));
  await expect(dataOf(client.GET("/v1/drafts/{id}", { params: { path: { id } } }))).rejects.toMatchObject({
    status: 404,
    code: "not_found",
  });
});

test("extract --server prints each file's result, and one bad file stops no other", async () => {
  const files = [write("good.txt", order("CLI-1")), join(root, "missing.txt"), write("empty.txt", "")];
  const args = [
    bin,
    "extract",
    "--server",
    server.url,
    "--form",
    write("order.json", JSON.stringify(orderForm)),
    "--json",
    ...files,
  ];
  const { code, stdout } = await promisify(execFile)(process.execPath, args, {
    env: { FORMWRIGHT_API_KEY: ann.key },
  }).catch((error) => error);
  const results = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([code, ...results.map(({ file, error }) => [file, error?.code])]).toEqual([
    1,
    [files[0], undefined],
    [files[1], "file_unreadable"],
    [files[2], "empty_file"],
  ]);
  expect(results[0].drafts[0].fields.number.value).toBe("CLI-1");
});
