// The two flows as their guides describe them: real files, the example target, and the example script.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, it } from "vitest";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { root, tempFolder } from "../pipeline/machine.testkit.ts";
import { saying, scriptedModel } from "../pipeline/scripted-model.testkit.ts";
import { ALLOW_LOOPBACK, businessSystem, deskOf, eventually } from "./delivery.testkit.ts";
import { startServer } from "./server.testkit.ts";

const model = await scriptedModel();
afterAll(() => model.close());
const server = await startServer({ services: [...pipelineNames, "deliver"], env: { ...ALLOW_LOOPBACK, ...model.env } });
const { folder, write } = tempFolder();
const sample = (name) => join(root, "samples", name);
const example = (name) => readFileSync(join(root, "examples", name), "utf8");

const target = spawn(process.execPath, [
  join(root, "examples/target/server.ts"),
  "--port",
  "0",
  "--data",
  join(folder, "records.sqlite"),
]);
afterAll(() => void target.kill());
const [origin] = /http:\/\/[\d.:]+/.exec(String(await once(target.stdout, "data")));
const stored = async (field) =>
  (await (await fetch(`${origin}/records`)).json()).map(({ fields }) => fields).filter((fields) => field in fields);

const useModel = (api, modelMode) =>
  server.platform.store.system((db) => db.tenant.update({ where: { id: api.tenantId }, data: { modelMode } }));

async function tenantWith(form, policy, modelMode) {
  const api = await server.as(form, "ann");
  await useModel(api, modelMode);
  await api.ok("PUT", "/v1/targets/example", example("target/target.json").replaceAll("http://127.0.0.1:4010", origin));
  await api.ok("PUT", `/v1/policies/${form}`, example(policy));
  return api;
}

async function backFill(api, form, files) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(root, "examples/back-fill.ts"), server.url, form, ...files],
    { env: { FORMWRIGHT_API_KEY: api.key } },
  );
  return stdout
    .trim()
    .split("\n")
    .map((line) => line.split("\t").slice(0, 4).join(" "))
    .toSorted();
}

it("makes classified expense lines with no model: one of an invoice sent twice, two of two equal tickets", async () => {
  const api = await tenantWith("expense", "expense-policy.json", "none");
  // A ticket names no vendor and prints a second number, so by default a person looks at it.
  const form = builtinForm("expense");
  const fields = form.fields.map((field) => (field.key === "vendor" ? { ...field, fill: "manual" } : field));
  await api.ok("PUT", "/v1/forms/expense", { ...form, fields, min_score: 0.9 });
  const outcomes = await backFill(
    api,
    "expense",
    ["expense.pdf", "expense-photo.jpg", "cn-rail-ticket.pdf"].map(sample),
  );
  expect(outcomes.map((line) => line.split(" ")[1]).toSorted()).toEqual([
    "duplicate",
    "verified",
    "verified",
    "verified",
  ]);
  const lines = (await stored("total")).map(
    ({ category, currency, total, date }) => `${category} ${currency} ${total} ${date}`,
  );
  expect(lines.toSorted()).toEqual([
    "lodging USD 300.00 2026-09-18",
    "transport CNY 52.50 2026-11-20",
    "transport CNY 52.50 2026-11-20",
  ]);
});

it("back-fills tickets, and says for each what happened and at which step", async () => {
  const api = await tenantWith("support-ticket", "ticket-policy.json", "operator");
  const cited = "my card was charged twice for one order\nI have asked for the second to be reversed";
  model.play(({ messages }) => {
    const document = messages.at(-1).content;
    if (document.includes("Okafor")) return saying(["summary", "Charged twice; one charge is being reversed.", cited]);
    if (document.includes("王岚"))
      return saying(["summary", "加湿器未送达，已催单。", "加湿器到现在还没到"], ["customer", "王岚", "我是王岚"]);
    if (document.includes("Ito")) return saying(["summary", "Wants a gift.", "Please send me a gift."]);
    return { status: 400, body: {} };
  });
  const messages = [
    { role: "客户", content: "你好，我是王岚，上周买的加湿器到现在还没到。" },
    { role: "客服", content: "已为您催单。" },
  ];
  const files = [
    sample("support-ticket.txt"),
    write("messages.json", JSON.stringify({ messages })),
    write("invented.txt", "Customer name: Ken Ito\nCustomer: I forgot my password."),
    write("outage.txt", "Customer name: Lea Roux\nCustomer: The parcel is late."),
    write("broken.pdf", "%PDF-1.7 and no more"),
  ];
  expect(await backFill(api, "support-ticket", files)).toEqual([
    expect.stringMatching(/^broken.pdf failed render \w+$/),
    "invented.txt held policy nothing_to_review",
    "messages.json verified read",
    "outage.txt held policy model_answered",
    "support-ticket.txt verified read",
  ]);
  const tickets = (await stored("summary")).map(({ customer, category }) => `${customer} ${category}`);
  expect(tickets.toSorted()).toEqual(["Mara Okafor billing", "王岚 shipping"]);
  const { items } = await api.ok("GET", "/v1/deliveries");
  const { fields } = await api.ok(
    "GET",
    `/v1/drafts/${items.find(({ file }) => file === "support-ticket.txt").draft_id}`,
  );
  for (const line of cited.split("\n")) expect(fields.summary.source.snippet).toContain(line);
});

describe("with a target that takes files", () => {
  async function setUp() {
    const system = await businessSystem();
    const desk = await deskOf(server, { ...system.target, attach: { url: `${system.url}/records/{id}/files` } });
    await useModel(desk, "none");
    return { system, desk, [Symbol.asyncDispose]: system.close };
  }

  it("sends nothing by default, and after approval gives each renumbered record its own page", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const { drafts } = await desk.extract("cn-rail-ticket", readFileSync(sample("cn-rail-ticket.pdf")), {
      name: "车票.pdf",
    });
    expect(await desk.ok("GET", `/v1/drafts/${drafts[0].id}/hold`)).toEqual({ policy: false, failed: [] });
    for (const { id } of drafts) await desk.approve(id);
    expect([(await desk.ok("GET", "/v1/deliveries")).items, system.posts]).toEqual([[], []]);

    system.onCreate = (_body, commit) => [201, { id: (commit().id += 100) - 100 }];
    for (const { id } of drafts)
      expect(await desk.ending(await desk.confirm(id))).toMatchObject({ state: "verified", attachment: "attached" });
    expect(system.files.map(({ file }) => file.name)).toEqual(["车票-p1.pdf", "车票-p2.pdf"]);
    for (const { record, file } of system.files) {
      const read = await desk.extract("cn-rail-ticket", Buffer.from(await file.arrayBuffer()));
      expect(read.drafts.map(({ fields }) => fields.invoice_number.value)).toEqual([record.fields.invoice_number]);
    }
  });

  it("keeps the key and none of the text once the document is deleted", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    await desk.ok("PUT", "/v1/policies/claim", { target: "erp" });
    const deliver = async () => {
      const [{ id }] = (await desk.extract("claim", "Number: Z-99\nVendor: Quince Ltd\nAmount: 12.50")).drafts;
      return desk.ending(
        await eventually(
          async () =>
            (await desk.ok("GET", `/v1/deliveries?draft_id=${id}`)).items[0] ?? Promise.reject(new Error("None yet.")),
        ),
      );
    };
    const first = await deliver();
    expect(first).toMatchObject({ state: "verified", confirmed_by: "system:policy" });
    await desk.ok("DELETE", `/v1/documents/${(await desk.ok("GET", `/v1/drafts/${first.draft_id}`)).document_id}`);
    const left = await server.platform.store.tenant(desk.tenantId, async ({ db }) => [
      await db.preview.findMany(),
      await db.delivery.findMany(),
      await db.auditEntry.findMany(),
    ]);
    expect(JSON.stringify(left)).not.toMatch(/Quince|Z-99/);
    expect(await deliver()).toMatchObject({ state: "duplicate", duplicate_of: first.id });
    expect(system.records).toHaveLength(1);
  });

  it("tries a new policy on a batch that has been read", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const documents = [];
    for (const text of ["Number: Z-1\nAmount: 1.00", "Number: Z-2\nVendor: Quince Ltd"])
      documents.push((await desk.ok("POST", "/v1/documents?name=a.txt", text)).id);
    const { id } = await desk.ok("POST", "/v1/batches", { form: "claim", documents });
    const outcomes = async () =>
      (await desk.ok("GET", `/v1/batches/${id}/report`)).items
        .map(({ records: [{ outcome, code }] }) => code ?? outcome)
        .toSorted();
    await eventually(async () => expect(await outcomes()).toEqual(["draft", "draft"]));
    await desk.ok("PUT", "/v1/policies/claim", { target: "erp" });
    await desk.ok("POST", `/v1/batches/${id}/apply-policies`);
    await eventually(async () => expect(await outcomes()).toEqual(["required_filled", "verified"]));
    expect(system.records).toHaveLength(1);
  });
});
