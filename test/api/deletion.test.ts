// What a deleted document leaves in the records that outlive it.
import { afterAll, expect, test } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { ALLOW_LOOPBACK, businessSystem, deskOf, eventually } from "./delivery.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer({ services: [...pipelineNames, "deliver"], env: ALLOW_LOOPBACK });
const [system, receiver] = [await businessSystem(), await listen((_request, response) => response.end())];
afterAll(() => Promise.all([system.close(), receiver.close()]));

test("a deleted document's references leave its webhook messages, deliveries and batch, and another's stay", async () => {
  const desk = await deskOf(server, system.target);
  await desk.ok("POST", "/v1/webhooks", { url: receiver.url });
  const { id } = await desk.ok("POST", "/v1/documents", "Number: C-1\nAmount: 5.00");
  const documents = [{ id, reference: 'Narwhal "1"' }];
  await desk.ok("POST", "/v1/batches", { form: "claim", reference: "Narwhal batch", documents });
  const [draft] = (await desk.ok("GET", `/v1/runs/${(await desk.ok("GET", "/v1/runs")).items[0].id}?wait=60`)).drafts;
  await desk.approve(draft.id);
  await desk.ending(await desk.confirm(draft.id));
  await desk.extract("claim", "Number: C-2", { reference: "Walrus" });
  const stored = (table) => server.platform.store.tenant(desk.tenantId, ({ db }) => db[table].findMany());
  const references = async () =>
    (await stored("webhookMessage"))
      .map(({ body }) => JSON.parse(body))
      .map(({ type, data }) => [type, data.reference]);
  await eventually(async () =>
    expect(await references()).toEqual(
      expect.arrayContaining([
        ["delivery.verified", 'Narwhal "1"'],
        ["batch.ended", "Narwhal batch"],
        ["run.ended", "Walrus"],
      ]),
    ),
  );

  await desk.ok("DELETE", `/v1/documents/${id}`);
  expect((await references()).filter(([, reference]) => reference !== null)).toEqual([["run.ended", "Walrus"]]);
  expect(JSON.stringify([await stored("delivery"), await stored("batch")])).not.toContain("Narwhal");
});

test("a document says how many of its deliveries are unsettled", async () => {
  const desk = await deskOf(server, system.target);
  await desk.ok("POST", "/v1/targets/erp/pause");
  const [draft] = await desk.plant({ number: "C-3", amount: "1.00" });
  const delivery = await desk.confirm(draft);
  const path = `/v1/documents/${(await desk.ok("GET", `/v1/drafts/${draft}`)).document_id}`;
  expect((await desk.ok("GET", path)).unsettled_deliveries).toBe(1);
  await desk.ok("POST", "/v1/targets/erp/resume");
  await desk.ending(delivery);
  expect((await desk.ok("GET", path)).unsettled_deliveries).toBe(0);
});
