// A home that 0.1.0 wrote. `write.ts`, beside the fixture, says what is in it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, it } from "vitest";
import { start } from "../../services/api/src/service.ts";
import { homeGround } from "../../services/cli/src/home.ts";
import { startMachine } from "../../services/cli/src/machine.ts";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { bin, fixture, tempFolder, testEnv } from "../pipeline/machine.testkit.ts";
import { bill, billForm, underPolicy } from "./bills.testkit.ts";
import { ALLOW_LOOPBACK, businessSystem, eventually } from "./delivery.testkit.ts";
import { eventsIn } from "./documents.testkit.ts";
import { clientOf } from "./server.testkit.ts";

const seen = JSON.parse(gunzipSync(readFileSync(fixture("released-home/seen.json.gz"))).toString());
const [first, deleted, edited, refused, copyOfRefused, invoice, listed, listedAndDeleted] = seen.deliveries;

const home = join(tempFolder().folder, "home");
const env = testEnv({ ...ALLOW_LOOPBACK, DATABASE_URL: undefined, REDIS_URL: undefined, FORMWRIGHT_PORT: "0" });
execFileSync(process.execPath, [bin, "restore", fixture("released-home/backup.tar.gz"), "--home", home], {
  env,
  stdio: "pipe",
});
const machine = await startMachine(homeGround(env, home, "owner"), [...pipelineNames, "deliver"], "when_needed");
const server = await start(machine.platform);
const system = await businessSystem();
afterAll(async () => {
  await server.stop();
  await machine.stop();
  await system.close();
});
const api = clientOf(server.url, seen.key);

it("gives every answer that it gave before, to the same key", async () => {
  for (const [path, answer] of Object.entries(seen.answers)) {
    const parsed = (body) => ({ [path]: path.endsWith("/events") ? eventsIn(body) : body });
    expect(parsed(await api.ok("GET", path))).toMatchObject(parsed(answer));
  }
  for (const { actions: _, ...delivery } of seen.deliveries.filter((each) => each !== copyOfRefused))
    expect(await api.ok("GET", `/v1/deliveries/${delivery.id}`)).toMatchObject(delivery);
  expect((await api.get(`/v1/runs/${seen.scan}/pages/1/image`)).headers.get("content-type")).toBe("image/jpeg");
});

it("corrects what its deliveries claimed", async () => {
  expect(await api.ok("GET", `/v1/deliveries/${edited.id}`)).toMatchObject({ outdated: true });
  expect(await api.ok("GET", `/v1/deliveries/${copyOfRefused.id}`)).toMatchObject({
    state: "rejected",
    duplicate_of: refused.id,
    error: { code: "original_rejected" },
  });
});

it.each([
  ["stopped", 4],
  ["scan", 1],
])("goes on with its %s run", async (name, pages_scanned) => {
  await api.ok("POST", `/v1/runs/${seen[name]}/continue`);
  await eventually(
    async () =>
      expect(await api.ok("GET", `/v1/runs/${seen[name]}`)).toMatchObject({
        status: "succeeded",
        coverage: { pages_scanned },
        drafts: seen.answers[`/v1/runs/${seen[name]}`].drafts.map(({ id }) => ({ id })),
      }),
    100_000,
  );
});

it("does not take its OCR for today's", async () => {
  const { document_id, usage } = seen.answers[`/v1/runs/${seen.scan}`];
  const { id } = await api.ok("POST", "/v1/runs", { document_id, form: "receipt" });
  // The stream closes when the run ends.
  await api.ok("GET", `/v1/runs/${id}/events`);
  const again = await api.ok("GET", `/v1/runs/${id}`);
  expect(again).toMatchObject({ status: "succeeded", usage: { ocr_pages: 1 } });
  expect(again.usage.ocr_engine).not.toBe(usage.ocr_engine);
});

it("sends none of its records again, however they come", async () => {
  // The new target is empty, so no look-up in it can hide a second send.
  await api.ok("PUT", "/v1/targets/erp", system.target);
  const sent = { "B-1": first, "B-2": deleted, "B-3": edited, "B-5": listed, "B-6": listedAndDeleted };
  const guises = [
    ["org", "7,Acme Tools Ltd", "Acme Tools Ltd"],
    ["org", "8,Acme Tools Ltd", "Acme Tools Ltd"],
    ["text", "8,Acme Tools Ltd", "Acme Tools Ltd."],
  ];
  // Latest guise first: a copy teaches its marks to the original, which would make the others easy.
  for (const [type, entry, supplier] of guises.toReversed()) {
    await api.ok("PUT", "/v1/forms/bill", billForm({ type }));
    await api.ok("PUT", "/v1/directory", `id,name\n${entry}\n`);
    for (const [number, { id }] of Object.entries(sent)) {
      const { duplicate_of, failed } = await underPolicy(api, bill(number, supplier));
      expect([id, "no_conflict", "not_sent_before"], `${number} as ${supplier}`).toContain(duplicate_of ?? failed?.[0]);
    }
  }

  const { fields, id } = seen.answers[`/v1/drafts/${invoice.draft_id}`];
  const again = `Supplier: ${fields.supplier.value}.\nInvoice number: ${fields.invoice_number.value}\n`;
  const [draft] = (await api.extract("invoice", again)).drafts;
  await api.edit(draft.id, { fields: { supplier: `${fields.supplier.value}.` } });
  await api.ok("POST", `/v1/drafts/${draft.id}/submit`, { reviewer: "ann" });
  await api.ok("POST", `/v1/drafts/${draft.id}/approve`);
  for (const each of [id, draft.id]) {
    const preview = await api.ok("POST", `/v1/drafts/${each}/previews`, { target: "erp" });
    expect(preview.idempotency_key).toBe(invoice.idempotency_key);
  }
  expect(system.posts).toEqual([]);

  expect(await underPolicy(api, bill("B-4"))).toMatchObject({
    state: "verified",
    idempotency_key: refused.idempotency_key,
  });
});
