// Under a policy, with no person to notice, a record that comes again in another guise is not sent again.
import { describe, expect, it } from "vitest";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { bill, billForm, underPolicy } from "./bills.testkit.ts";
import { ALLOW_LOOPBACK, businessSystem, deskOf } from "./delivery.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer({ services: [...pipelineNames, "deliver"], env: ALLOW_LOOPBACK });

async function setUp(form = billForm()) {
  const system = await businessSystem();
  const desk = await deskOf(server, system.target);
  const define = async (definition) => {
    await desk.ok("PUT", `/v1/forms/${definition.key}`, definition);
    await desk.ok("PUT", `/v1/policies/${definition.key}`, { target: "erp" });
  };
  await define(form);
  return {
    system,
    desk,
    define,
    list: (rows) => desk.ok("PUT", "/v1/directory", `id,name,aliases\n${rows}\n`),
    send: (text, key?) => underPolicy(desk, text, key),
    [Symbol.asyncDispose]: system.close,
  };
}

const PERHAPS_SENT = { state: "held", failed: ["not_sent_before"] };

describe.concurrent("a delivered record", () => {
  it("is known under another spelling, as an organisation, and under another id and name", async () => {
    await using scene = await setUp();
    const { system, define, list, send } = scene;
    const copy = { state: "duplicate", duplicate_of: (await send(bill("B-1"))).id };
    expect(await send(bill("B-1", "Acme Tools Ltd."))).toMatchObject(copy);
    await define(billForm({ type: "org" }));
    await list("7,Acme Tools Ltd,");
    expect(await send(bill("B-1"))).toMatchObject(copy);
    await list("8,Acme Group,Acme Tools Ltd");
    expect(await send(bill("B-1"))).toMatchObject(copy);
    await list("9,Acme Group,");
    expect(await send(bill("B-1", "Acme Group"))).toMatchObject(copy);
    expect(await send(bill("B-1", "Acme Group", "99.00"))).toMatchObject({ failed: ["no_conflict"] });
    expect(system.records).toHaveLength(1);
  });

  it("may be the one with its number, date and amount, in any form, but not one that shares less", async () => {
    await using scene = await setUp();
    const { define, send } = scene;
    await send(bill("B-1"));
    expect(await send(bill("B-1", "Acme Tools Limited"))).toMatchObject(PERHAPS_SENT);
    await define(billForm({}, { key: "other" }));
    expect(await send(bill("B-1"), "other")).toMatchObject(PERHAPS_SENT);
    expect((await send(bill("B-1", "Quince Ltd", "5.00"))).state).toBe("verified");
    expect((await send(bill("B-2"))).state).toBe("verified");
  });

  it("is known by the identity that its form had then, which does not bind later records", async () => {
    await using scene = await setUp(billForm({}, { identity: ["number"] }));
    const { define, send } = scene;
    await send(bill("B-1"));
    await define(billForm());
    expect(await send(bill("B-1", "Acme Tools Ltd", "5.00"))).toMatchObject(PERHAPS_SENT);
    expect((await send(bill("B-2"))).state).toBe("verified");
    expect((await send(bill("B-2", "Quince Ltd", "5.00"))).state).toBe("verified");
  });

  it("is known by its file when that is read otherwise", async () => {
    await using scene = await setUp();
    const { define, send } = scene;
    const text = `${bill("B-1")}Order number: C-7\n`;
    await send(text);
    const form = billForm();
    form.fields[1].label = "Order number";
    await define(form);
    expect(await send(text)).toMatchObject(PERHAPS_SENT);
  });
});

describe.concurrent("a policy", () => {
  it("sends no draft in which nothing was found", async () => {
    const fields = billForm().fields.map((field) => ({ ...field, required: false }));
    await using scene = await setUp(billForm({}, { fields }));
    expect(await scene.send("The weather was fine.")).toMatchObject({ failed: ["something_found"] });
  });

  it("is refused with a condition that can check nothing", async () => {
    await using scene = await setUp(billForm({}, { identity: [], fields: [{ key: "a", label: "A", type: "text" }] }));
    for (const condition of ["organisation_resolved", "required_filled"]) {
      expect(
        (await scene.desk.put("/v1/policies/bill", { target: "erp", conditions: [condition] })).body,
      ).toMatchObject({
        code: "invalid_policy",
        detail: expect.stringContaining(condition),
      });
    }
  });

  it.each(["invoice", "expense"])("holds an unknown supplier's %s, and sends a listed one's", async (form) => {
    await using scene = await setUp();
    const { desk, list, send } = scene;
    await desk.ok("PUT", `/v1/policies/${form}`, { target: "erp", conditions: ["organisation_resolved"] });
    await list("7,Acme Tools Ltd,");
    const from = (supplier) => send(bill("B-1", supplier).replace("Bill", "Invoice"), form);
    expect(await from("Quince Ltd")).toMatchObject({ failed: ["organisation_resolved"] });
    const { state, draft_id } = await from("Acme Tools Ltd");
    const { supplier } = (await desk.ok("GET", `/v1/drafts/${draft_id}`)).fields;
    expect([state, supplier?.org_id]).toEqual(["verified", form === "invoice" ? "7" : undefined]);
  });
});
