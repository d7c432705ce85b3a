import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { draftOf, eventsIn, order, orderForm, withOrderForm } from "./documents.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer();
const as = withOrderForm(server);
const CLERK = ["intake", "review"];
const [ann, ben, cat] = [
  await as("acme", "ann", CLERK),
  await as("acme", "ben", CLERK),
  await as("acme", "cat", CLERK),
];
const [admin, sender] = [await as("acme", "root", ["admin"]), await as("acme", null, ["deliver"])];
const step = (client, id, name, body?, headers?) => client.post(`/v1/drafts/${id}/${name}`, body, headers);
const outcome = ({ status, body }) => (status < 300 ? body.status : `${status} ${body.code}`);
const listed = async (client, query = "") => (await client.ok("GET", `/v1/drafts?${query}`)).items.map(({ id }) => id);

async function approved(text = order(), query = {}) {
  const id = await draftOf(ann, text, query);
  await step(ann, id, "submit", { reviewer: "ben" });
  expect(outcome(await step(ben, id, "approve"))).toBe("approved");
  return id;
}

test("a draft goes from its owner to the chosen reviewer, and to nobody else", async () => {
  const run = await ann.extract("order", order());
  const { id } = run.drafts[0];
  const sights = [
    `/v1/drafts/${id}`,
    `/v1/runs/${run.id}`,
    `/v1/runs/${run.id}/events`,
    `/v1/runs/${run.id}/pages/1`,
    `/v1/documents/${run.document_id}/original`,
  ];
  const seenBy = async (client) =>
    new Set(await Promise.all(sights.map(async (path) => (await client.get(path)).status)));
  expect(await seenBy(ben)).toEqual(new Set([404]));
  expect((await ben.post("/v1/runs", { document_id: run.document_id, form: "order" })).status).toBe(404);
  expect((await step(ann, id, "save")).body).toEqual({ id, required_missing: 1 });
  expect(outcome(await step(ann, id, "approve"))).toBe("409 not_submitted");
  expect(outcome(await step(ann, id, "submit", { reviewer: "ann" }))).toBe("422 self_review");
  expect(outcome(await step(ann, id, "submit", { reviewer: "zed" }))).toBe("422 unknown_user");
  expect(outcome(await step(ann, id, "submit", { reviewer: "root" }))).toBe("422 not_a_reviewer");
  expect(outcome(await step(ann, id, "submit", { reviewer: "ben" }))).toBe("submitted");

  expect([await seenBy(ben), await seenBy(cat)]).toEqual([new Set([200]), new Set([404])]);
  expect(await listed(ben, "reviewer=ben&status=submitted")).toContain(id);
  expect(outcome(await step(ann, id, "approve"))).toBe("403 not_reviewer");
  expect(outcome(await step(ben, id, "submit", { reviewer: "cat" }))).toBe("403 not_owner");
  expect((await step(ben, id, "return", { comment: "Add a note." })).body).toMatchObject({
    status: "returned",
    comment: "Add a note.",
  });
  expect(outcome(await step(ben, id, "approve"))).toBe("409 not_submitted");
  await step(ann, id, "submit", { reviewer: "ben" });
  expect(await listed(sender)).not.toContain(id);
  expect(outcome(await step(ben, id, "approve"))).toBe("approved");
  expect(await listed(sender)).toContain(id);
  const { items } = await admin.ok("GET", `/v1/audit?subject=${id}`);
  expect(items.map(({ actor, action }) => `${actor} ${action}`)).toEqual(
    expect.arrayContaining(["ben draft.viewed", "ann draft.submitted", "ben draft.returned", "ben draft.approved"]),
  );
});

test("of a file with two records, a reviewer sees only the one submitted", async () => {
  await admin.ok("PUT", "/v1/forms/orders", { ...orderForm, key: "orders", repeats: true });
  const run = await ann.extract("orders", `${order("FIRST-1")}\n${order("SECOND-2")}`);
  expect(run.drafts).toHaveLength(2);
  await step(ann, run.drafts[0].id, "submit", { reviewer: "ben" });
  for (const path of [`/v1/runs/${run.id}`, `/v1/runs/${run.id}/events`, "/v1/drafts/export"]) {
    const text = (await ben.get(path)).bytes.toString();
    expect([text.includes("FIRST-1"), text.includes("SECOND-2")]).toEqual([true, false]);
  }
});

test("a program's runs go to the pool or to the owner that it names", async () => {
  const [program, successor, stranger] = [
    await as("acme", null, CLERK, "erp"),
    await as("acme", null, CLERK, "erp"),
    await as("acme", null, CLERK),
  ];
  const statuses = (id, ...clients) =>
    Promise.all(clients.map(async (client) => (await client.get(`/v1/drafts/${id}`)).status));
  const pooled = await draftOf(program);
  expect(await statuses(pooled, stranger, ann, ben)).toEqual([200, 200, 200]);
  expect(await listed(await as("acme", "scanner", ["intake"]))).toEqual([]);
  const claims = await Promise.all([step(ann, pooled, "claim"), step(ben, pooled, "claim")]);
  expect(claims.filter(({ status }) => status === 200)).toHaveLength(1);
  expect((await statuses(pooled, ann, ben)).toSorted((a, b) => a - b)).toEqual([200, 404]);

  const owned = await draftOf(program, order(), { owner: "cat" });
  expect(await statuses(owned, cat, program, successor, stranger, ann)).toEqual([200, 200, 200, 404, 404]);
  expect(outcome(await step(program, owned, "submit", { reviewer: "ben" }))).toBe("403 not_owner");
  expect(outcome(await program.post("/v1/extract?form=order&owner=zed", order()))).toBe("422 unknown_user");
  expect(outcome(await ann.post("/v1/extract?form=order&owner=ben", order()))).toBe("403 owner_not_allowed");
});

test("an admin reassigns a draft, which never lets its owner approve it", async () => {
  const id = await draftOf(ann);
  await step(ann, id, "submit", { reviewer: "ben" });
  await admin.ok("POST", `/v1/drafts/${id}/reassign`, { owner: "ben" });
  expect((await ann.get(`/v1/drafts/${id}`)).status).toBe(404);
  expect(outcome(await step(ben, id, "approve"))).toBe("422 self_review");
  await admin.ok("POST", `/v1/drafts/${id}/reassign`, { reviewer: "cat" });
  expect(outcome(await step(cat, id, "approve"))).toBe("approved");

  const left = await draftOf(await as("acme", "leaver", CLERK));
  expect(await admin.ok("POST", "/v1/users/leaver/handover", { to: null })).toEqual({ drafts: 1, returned: 0 });
  expect(await listed(cat, "pool=true")).toContain(left);
});

test("a tenant can allow self-review", async () => {
  const solo = await as("solo", "sam");
  await solo.ok("PATCH", "/v1/settings", { self_review: true });
  const id = await draftOf(solo);
  expect((await solo.ok("GET", "/v1/reviewers")).items).toEqual([{ name: "sam" }]);
  await step(solo, id, "submit", { reviewer: "sam" });
  expect(outcome(await step(solo, id, "approve"))).toBe("approved");
});

test("an edit or a new submission cannot void an approval that came after its ETag", async () => {
  const id = await draftOf(ann);
  const seen = { "if-match": (await step(ann, id, "submit", { reviewer: "ben" })).headers.get("etag") };
  await step(ben, id, "approve", {}, seen);
  const again = await step(ben, id, "approve", {}, seen);
  const edit = (headers) => ann.patch(`/v1/drafts/${id}`, { fields: { note: "late" } }, headers);
  const answers = [
    again,
    await edit(seen),
    await step(ann, id, "submit", { reviewer: "cat" }, seen),
    await edit({ "if-match": again.headers.get("etag") }),
  ];
  expect(answers.map(outcome)).toEqual(["approved", "412 stale_draft", "412 stale_draft", "submitted"]);
});

test("of two people who change one version of a form, the later is refused", async () => {
  const store = (title, etag) =>
    admin.put("/v1/forms/memo", { ...orderForm, key: "memo", title }, { "if-match": etag });
  const etag = (await store("New", '"0"')).headers.get("etag");
  const answers = [await store("Also new", '"0"'), await store("First", etag), await store("Second", etag)];
  expect(answers.map(({ status }) => status)).toEqual([412, 200, 412]);
  expect((await admin.ok("GET", "/v1/forms/memo")).definition.title).toBe("First");
});

test("a removed form keeps its drafts and its count of versions, and a built-in one comes back", async () => {
  const owner = await as("removing", "ann");
  const id = await draftOf(owner);
  await owner.ok("PUT", "/v1/forms/receipt", { ...orderForm, key: "receipt" });
  for (const key of ["order", "receipt"]) await owner.ok("DELETE", `/v1/forms/${key}`);
  expect((await owner.ok("GET", "/v1/forms")).items.filter(({ builtin }) => !builtin)).toEqual([]);
  expect(await owner.ok("GET", "/v1/forms/receipt")).toMatchObject({ builtin: true, version: 2 });
  expect([(await owner.get("/v1/forms/order")).status, outcome(await owner.delete("/v1/forms/receipt"))]).toEqual([
    404,
    "409 form_builtin",
  ]);
  expect((await owner.edit(id, { fields: { note: "still here" } })).form_version).toBe(1);
  expect((await owner.ok("PUT", "/v1/forms/order", orderForm, { "if-match": '"0"' })).version).toBe(2);
});

test("of two edits on one ETag, one wins and the other gets 412", async () => {
  const path = `/v1/drafts/${await draftOf(ann)}`;
  const etag = (await ann.get(path)).headers.get("etag");
  expect((await ann.patch(path, { fields: { note: "x" } })).status).toBe(428);
  const edits = await Promise.all(
    ["one", "two"].map((note) => ann.patch(path, { fields: { note } }, { "if-match": etag })),
  );
  expect(edits.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 412]);
  const [winner, now] = [edits.find(({ status }) => status === 200), await ann.get(path)];
  expect([now.body, now.headers.get("etag")]).toEqual([winner.body, winner.headers.get("etag")]);
  expect((await ann.post(`${path}/submit`, { reviewer: "ben" }, { "if-match": etag })).status).toBe(412);
});

test("a faulty edit changes nothing", async () => {
  const id = await draftOf(ann);
  const refusal = async (fields) =>
    outcome(await ann.patch(`/v1/drafts/${id}`, { fields: { note: "kept?", ...fields } }, { "if-match": "*" }));
  expect(await refusal({ total: "a lot" })).toBe("422 invalid_value");
  expect(await refusal({ toString: "x" })).toBe("422 unknown_field");
  expect(await refusal({ buyer: { value: "X", source: { snippet: "Not there", page: 1 } } })).toBe(
    "422 invalid_source",
  );
  expect((await ann.ok("GET", `/v1/drafts/${id}`)).fields.note.value).toBeNull();
});

test("an edit voids the approval and is in the history; one that changes nothing does not", async () => {
  const id = await approved();
  expect((await ann.edit(id, { fields: {} })).status).toBe("approved");
  const draft = await ann.edit(id, { fields: { total: "121" } });
  expect(draft).toMatchObject({
    status: "submitted",
    approved_at: null,
    fields: { total: { value: "121.00", extractor: "human" }, net: { reason: "check_failed" } },
  });
  const { items } = await ben.ok("GET", `/v1/drafts/${id}/history?key=total`);
  expect(items.map(({ actor, value }) => [actor, value.value])).toEqual([
    [null, "120.00"],
    ["ann", "121.00"],
  ]);
  expect(eventsIn(await ann.ok("GET", `/v1/runs/${draft.run_id}/events`)).at(-1)).toMatchObject({
    type: "edit",
    data: { actor: "ann" },
  });
});

test("continuing keeps what was typed, and voids an approval only if the draft changes", async () => {
  const filler = "These lines say nothing that the form asks for.\n".repeat(120);
  const { id: document_id } = await ann.ok("POST", "/v1/documents", order("LONG-1", `${filler}Note: found late\n`));
  const started = await ann.ok("POST", "/v1/runs", { document_id, form: "order", page_cap: 1 });
  const run = await ann.ok("GET", `/v1/runs/${started.id}?wait=60`);
  const { id, fields } = run.drafts[0];
  expect([run.coverage.stop_reason, fields.note.reason]).toEqual(["page_cap", "not_read"]);
  await ann.edit(id, { fields: { buyer: "Typed Ltd", total: "999" } });
  await step(ann, id, "submit", { reviewer: "ben" });
  async function approveAndContinue() {
    await step(ben, id, "approve");
    await ben.ok("POST", `/v1/runs/${run.id}/continue`);
    await ben.ok("GET", `/v1/runs/${run.id}?wait=60`);
    return ben.ok("GET", `/v1/drafts/${id}`);
  }
  let draft = await approveAndContinue();
  while (draft.coverage.early_stopped) draft = await approveAndContinue();
  expect(draft).toMatchObject({
    status: "submitted",
    fields: {
      note: { value: "found late" },
      buyer: { value: "Typed Ltd" },
      total: { value: "999.00" },
      net: { reason: "check_failed" },
    },
  });
  expect(await approveAndContinue()).toMatchObject({ status: "approved", version: draft.version });
});

test("corrections feed statistics, alias suggestions and cases for eval", async () => {
  const dee = await as("learning", "dee");
  const pointed = { fields: { note: { value: "by sea", source: { snippet: "by sea", page: 1 } } } };
  const suggestions = async () => (await dee.ok("GET", "/v1/forms/order/alias-suggestions")).items;
  await draftOf(dee);
  await dee.edit(await draftOf(dee, order("L-1", "Shipping terms: by sea\n"), { name: "a/b.txt" }), pointed);
  expect(await suggestions()).toEqual([]);
  await dee.edit(await draftOf(dee, order("L-2", "SHIPPING TERMS: by sea\n")), {
    fields: { ...pointed.fields, buyer: "Other Ltd" },
  });
  expect(await suggestions()).toEqual([
    { field: "note", alias: expect.stringMatching(/^shipping terms$/i), drafts: 2 },
  ]);

  expect(await dee.ok("GET", "/v1/statistics")).toMatchObject({
    days: [{ drafts: 3, values: 21, unaided: 14 }],
    corrections: [
      { field: "note", drafts: 2, was_filled: 0 },
      { field: "buyer", drafts: 1, was_filled: 1 },
    ],
  });
  const files = unzipSync((await dee.get("/v1/drafts/export?format=cases")).bytes);
  const name = Object.keys(files).find((file) => /^a-b-\w+\.txt$/.test(file));
  expect([Object.keys(files).length, strFromU8(files[name])]).toEqual([4, order("L-1", "Shipping terms: by sea\n")]);
  const truth = JSON.parse(strFromU8(files[name.replace(".txt", ".truth.json")]));
  expect(truth).toMatchObject({
    form: { key: "order" },
    drafts: [{ fields: { number: "L-1", note: "by sea", total: "120.00" } }],
  });
});

test("exports keep text as text and long numbers whole", async () => {
  const eve = await as("exporting", "eve");
  const [number, note] = ["24312000000012345678", '=HYPERLINK("x")\u0001 <b>&_x0041_\n第二行'];
  const rows = [{ slot: "items", cells: { name: "@SUM(1)", count: 2 } }];
  await eve.edit(await draftOf(eve, order(number), { reference: "+ref" }), {
    fields: { note, net: "-5", tax: "12345678901234567.89" },
    rows,
  });
  const exported = async (query) => (await eve.get(`/v1/drafts/export?${query}`)).bytes;

  expect(JSON.parse(await exported("format=json"))).toMatchObject([
    { reference: "+ref", fields: { number: { value: number }, note: { value: note } } },
  ]);
  expect(JSON.parse(await exported("format=json&status=approved"))).toEqual([]);
  const csv = String(await exported("format=csv"));
  for (const cell of [
    `"'+ref"`,
    `"net tax total"`,
    `"${number}"`,
    ",-5.00,12345678901234567.89,",
    `"'=HYPERLINK(""x"")`,
  ])
    expect(csv).toContain(cell);
  expect(String(await exported("format=csv&slot=items"))).toContain(`"'@SUM(1)",2\r\n`);

  const workbook = await exported("format=xlsx");
  const [drafts, items] = await readWorkbook(workbook);
  const cells = Object.fromEntries(drafts.data[0].map((name, at) => [name, drafts.data[1][at]]));
  expect(cells).toMatchObject({
    number,
    net: -5,
    tax: "12345678901234567.89",
    note: expect.stringMatching(/^=HYPERLINK\("x"\).*<b>&.*\n第二行$/),
  });
  expect(items.data[1].slice(-2)).toEqual(["@SUM(1)", 2]);
  const xml = Object.values(unzipSync(workbook))
    .map((part) => strFromU8(part))
    .join("");
  expect([xml.includes("<f>"), xml.includes("\u0001")]).toEqual([false, false]);
});
