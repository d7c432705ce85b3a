// Lists of drafts and batches, as a day's work needs them.
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { keepHouse } from "../../services/api/src/housekeeping.ts";
import { claimForm, plantDrafts } from "./delivery.testkit.ts";
import { draftOf, order, withOrderForm } from "./documents.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer();
const as = withOrderForm(server);
const numbersIn = ({ items }) => items.map(({ gist }) => gist.number);

async function deskWithClaims(tenant) {
  const ann = await as(tenant, "ann");
  await ann.ok("PUT", "/v1/forms/claim", claimForm);
  await plantDrafts(server.platform, ann.tenantId, [
    { number: "A", vendor: "birch", date: "2026-03-24", amount: "3588.75", lines: [{ item: "Brass hinge" }] },
    { number: "B", vendor: "Alder", date: "2026-01-02", amount: "900" },
    { number: "C", vendor: "Cedar", amount: "900" },
    { number: "D" },
    { number: "E" },
  ]);
  return ann;
}

test("drafts are sorted by their main values, page by page and in exports, and counted", async () => {
  const ann = await deskWithClaims("sorting");
  async function walk(query) {
    const numbers = [];
    for (let cursor = ""; cursor !== null;) {
      const page = await ann.ok("GET", `/v1/drafts?${query}&limit=1&cursor=${cursor}`);
      numbers.push(...numbersIn(page));
      cursor = page.next_cursor;
    }
    return numbers.join("");
  }
  expect(await walk("sort=amount")).toMatch(/^(BC|CB)A(DE|ED)$/);
  expect(await walk("sort=amount&order=desc")).toMatch(/^A(BC|CB)(DE|ED)$/);
  expect(await walk("sort=party")).toMatch(/^BAC(DE|ED)$/);
  expect((await walk("sort=updated&order=desc")).split("").toSorted()).toEqual(["A", "B", "C", "D", "E"]);
  expect(numbersIn({ items: await ann.ok("GET", "/v1/drafts/export?sort=number") }).join("")).toBe("ABCDE");
  expect(await ann.ok("GET", "/v1/drafts/count?q=900")).toEqual({ total: 2 });
  const { next_cursor } = await ann.ok("GET", "/v1/drafts?sort=party&limit=1");
  expect((await ann.get(`/v1/drafts?sort=amount&cursor=${next_cursor}`)).status).toBe(400);
});

test("a search finds values as they are printed, and in rows, also in drafts of an earlier release", async () => {
  const ann = await deskWithClaims("searching");
  const found = async (q) => numbersIn(await ann.ok("GET", `/v1/drafts?${new URLSearchParams({ q })}`));
  const before = await ann.ok("GET", "/v1/drafts");
  await server.platform.store.tenant(
    ann.tenantId,
    ({ db }) => db.$executeRaw`UPDATE drafts SET gist = NULL, amount = NULL, search = ''`,
  );
  await keepHouse(server.platform, new Date());
  expect(await ann.ok("GET", "/v1/drafts")).toEqual(before);
  for (const q of ["$3,588.75", "March 24, 2026", "brass hinge"]) expect([q, await found(q)]).toEqual([q, ["A"]]);
});

test("a lead sees the team's drafts and no others, and cannot change them", async () => {
  const CLERK = ["intake", "review"];
  const [admin, lead] = [await as("team", "root"), await as("team", "lead", CLERK)];
  const id = await draftOf(await as("team", "ann", CLERK));
  await draftOf(await as("team", "ben", CLERK));
  expect((await admin.put("/v1/users/lead", { team: ["anne"] })).body.code).toBe("unknown_user");
  await admin.ok("PUT", "/v1/users/lead", { team: ["ann"] });
  const { items } = await lead.ok("GET", "/v1/drafts");
  expect(items).toMatchObject([{ id }]);
  const [{ run_id, document_id }] = items;
  const answers = [
    await lead.get(`/v1/runs/${run_id}`),
    await lead.get(`/v1/runs/${run_id}/pages/1`),
    await lead.patch(`/v1/drafts/${id}`, { fields: { note: "mine" } }, { "if-match": "*" }),
    await lead.post(`/v1/drafts/${id}/submit`, { reviewer: "ben" }),
    await lead.delete(`/v1/documents/${document_id}`),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 403, 403, 403]);
  await admin.ok("PUT", "/v1/users/lead", { team: [] });
  expect((await lead.get(`/v1/drafts/${id}`)).status).toBe(404);
});

test("a batch's report names refused files and what a copy copies, adds up each currency, and exports", async () => {
  const ann = await as("reporting", "ann");
  const texts = {
    "first.txt": order("R-1"),
    "copy.txt": order("R-1", "Scanned again."),
    "euros.txt": "Order number: R-2\nTotal: €5.50",
  };
  const documents = [];
  for (const [name, text] of Object.entries(texts))
    documents.push((await ann.ok("POST", `/v1/documents?name=${name}`, text)).id);
  const refused = [{ file: "empty.txt", code: "empty_file", message: "The file is empty." }];
  const { id } = await ann.ok("POST", "/v1/batches", { form: "order", documents, refused });
  for (const run of (await ann.ok("GET", "/v1/runs")).items) await ann.ok("GET", `/v1/runs/${run.id}?wait=60`);

  expect(await ann.ok("GET", `/v1/batches/${id}/totals`)).toMatchObject({
    records: 3,
    duplicates: 1,
    amounts: [
      { currency: "EUR", total: "5.50" },
      { currency: null, total: "120.00" },
    ],
  });
  const [{ data }] = await readWorkbook((await ann.get(`/v1/batches/${id}/report/export`)).bytes);
  expect(data.map((row) => [row[0], row[2], row[4], row[8]])).toEqual([
    ["file", "outcome", "duplicate_of", "amount"],
    ["empty.txt", "refused", null, null],
    ["euros.txt", "draft", null, 5.5],
    ["copy.txt", "draft", "first.txt", 120],
    ["first.txt", "draft", null, 120],
  ]);
});

test("the first copy is the one whose run was started first, even if its draft came later", async () => {
  const ann = await as("copies", "ann");
  const [first, second] = [await ann.extract("order", order("C-1")), await ann.extract("order", order("C-1"))];
  await server.platform.store.tenant(ann.tenantId, ({ db }) =>
    db.draft.update({ where: { id: first.drafts[0].id }, data: { id: "drf_later" } }),
  );
  const copies = (await ann.ok("GET", "/v1/drafts")).items.filter(({ duplicate_of }) => duplicate_of);
  expect(copies).toMatchObject([{ run_id: second.id, duplicate_of: "drf_later" }]);
});
