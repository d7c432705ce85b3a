// Each scope by itself is enough for its job, and what happened is said in words.
import { afterAll, expect, test } from "vitest";
import { ALLOW_LOOPBACK, businessSystem } from "../api/delivery.testkit.ts";
import { orderDesk, orderText } from "./orders.testkit.ts";
import { button, eventually, field, file, inspect, link, seen, startSite } from "./site.testkit.ts";

const site = await startSite(ALLOW_LOOPBACK);
const system = await businessSystem();
afterAll(() => system.close());

const inDialog = (page, name) => button(page.getByRole("dialog"), name);

test("people with only intake, deliver or admin do their jobs, and are refused nothing on the way", async () => {
  const { admin, draftOf } = await orderDesk(site, "roles");
  await admin.ok("PUT", "/v1/targets/erp", system.target);
  await draftOf(orderText(), "submit", "approve");
  const refusals = [];
  async function visitAs(scope) {
    const page = await site.visit(await site.as("roles", `only-${scope}`, [scope]));
    page.on("response", (response) => response.status() === 403 && refusals.push(response.url()));
    return page;
  }

  const scanner = await visitAs("intake");
  await scanner.getByText("Order order").click();
  await scanner.getByLabel("Files", { exact: true }).setInputFiles(file("mine.txt", orderText()));
  await seen(scanner, "Read 1 of 1 page");
  await link(scanner, "Inbox");
  await link(scanner, "mine.txt");
  await eventually(() => field(scanner, "Order number").inputValue()).toBe("A-1001");
  await button(scanner, "More").click();
  await scanner.getByRole("menuitem", { name: "Read with another form" }).click();
  await scanner.getByRole("dialog").getByLabel("Form").selectOption("receipt");
  await inDialog(scanner, "Read").click();
  await field(scanner, "Company").waitFor();

  const sender = await visitAs("deliver");
  await link(sender, "order.txt");
  await button(sender, "Preview").click();
  await button(sender, "Confirm and send").click();
  await seen(sender, "every field matches");
  await inspect(sender, "deliver-only");

  const keeper = await visitAs("admin");
  expect(await keeper.getByRole("navigation", { name: "Main" }).textContent()).toBe("Admin");
  await link(keeper, "Order");
  await keeper.locator("input[type=file]").setInputFiles(file("slip.txt", orderText()));
  await button(keeper, "Try the definition").click();
  await keeper.getByRole("cell", { name: "A-1001" }).waitFor();
  await link(keeper, "Audit log");
  await keeper.getByRole("cell", { name: "Confirmed a delivery" }).waitFor();
  expect(refusals).toEqual([]);
});

test("refused deliveries need a person, show their cause, and are sent again together", async () => {
  const { admin, reviewer, draftOf } = await orderDesk(site, "refused");
  await admin.ok("PUT", "/v1/targets/erp", system.target);
  system.onCreate = () => [422, { error: "The period is closed" }];
  for (const [number, Customer] of [
    ["R-1", "Alder Ltd"],
    ["R-2", "Birch Ltd"],
  ]) {
    const id = await draftOf(orderText({ "Order number": number, Customer }), "submit", "approve");
    const preview = await reviewer.ok("POST", `/v1/drafts/${id}/previews`, { target: "erp" });
    await reviewer.ok("POST", "/v1/deliveries", { preview_id: preview.id });
  }
  const listed = async (query) => (await reviewer.ok("GET", `/v1/deliveries?${query}`)).items;
  await eventually(() => listed("needs_person=true")).toHaveLength(2);
  system.onCreate = undefined;
  const page = await site.visit(reviewer, "deliveries?needs_person=true");
  await seen(page, "The period is closed");
  await page.getByLabel("Select all").check();
  await inspect(page, "refused");
  await button(page, "Send 2 refused again").click();
  await page.locator("summary").first().click();
  await inspect(page, "send-again");
  await button(page, "Confirm and send").click();
  await eventually(() => listed("state=verified")).toHaveLength(2);
  expect(await listed("needs_person=true")).toEqual([]);
});

test("a mistyped record id is corrected, and an accepted mismatch looks settled", async () => {
  const { admin, reviewer, draftOf } = await orderDesk(site, "mistyped");
  await admin.ok("PUT", "/v1/targets/erp", { ...system.target, find: undefined });
  system.onCreate = (body, commit) => commit({ ...body, fields: { ...body.fields, total: "11.00" } }) && [500, {}];
  const id = await draftOf(orderText(), "submit", "approve");
  const preview = await reviewer.ok("POST", `/v1/drafts/${id}/previews`, { target: "erp" });
  await reviewer.ok("POST", "/v1/deliveries", { preview_id: preview.id });
  const page = await site.visit(reviewer, "deliveries");
  async function settle(shown, recordId) {
    await seen(page, shown);
    await button(page, "Settle").click();
    await page.getByLabel("It is there").check();
    await page.getByLabel("The record's id").fill(recordId);
    await inDialog(page, "Settle").click();
  }
  await settle("no definite answer came", "9999");
  await settle("has not been read back", String(system.records.at(-1).id));
  await settle("differs from what was sent", "");
  await seen(page, "Accepted as it is");
  expect((await reviewer.ok("GET", "/v1/deliveries")).items).toMatchObject([
    { record_id: String(system.records.at(-1).id) },
  ]);
  system.onCreate = undefined;
});

test("a draft's history and the audit log say in words who did what", async () => {
  const { admin, clerk, reviewer, draftOf } = await orderDesk(site, "trail");
  const id = await draftOf(orderText({ "Order date": "03/04/2026" }));
  await clerk.edit(id, { rows: [{ slot: "items", id: "r", add: true, cells: { name: "Washer", amount: "4" } }] });
  await clerk.edit(id, { fields: { date: { accept: true } }, rows: [{ slot: "items", id: "r", remove: true }] });
  await clerk.ok("POST", `/v1/drafts/${id}/submit`, { reviewer: "reviewer" });
  await reviewer.ok("POST", `/v1/drafts/${id}/return`, { comment: "Which month is it?" });
  await clerk.ok("POST", `/v1/drafts/${id}/submit`, { reviewer: "reviewer", comment: "April." });
  await reviewer.ok("POST", `/v1/drafts/${id}/approve`);
  const page = await site.visit(clerk, `drafts/${id}`);
  await page.getByRole("tab", { name: "History" }).click();
  await eventually(() => page.locator(".history").textContent()).toMatch(
    /^Approved.*Submitted to reviewerApril\..*ReturnedWhich month is it\?.*Washer · 4\.00 → Row removed.*Accepted: 2026-/,
  );
  await inspect(page, "history-steps");

  const log = await site.visit(admin, "admin/audit", "zh-CN");
  await log.getByRole("link", { name: "order.txt" }).first().waitFor();
  expect(await log.locator("tbody").textContent()).not.toMatch(/[a-z]+_[0-9a-f]{8}|[a-z]\.[a-z]+ed/);
  await inspect(log, "zh-audit");
  await log.getByLabel("操作者").selectOption("reviewer");
  await log.getByLabel("操作", { exact: true }).selectOption({ label: "退回草稿" });
  await eventually(() => log.locator("tbody tr").count()).toBe(1);
  await button(log, "此对象的全部记录").click();
  await log.getByRole("cell", { name: "批准草稿" }).waitFor();
});

test("the page's scripts are served compressed", async () => {
  const [path] = /\/assets\/[^"]+\.js/.exec(await (await fetch(`${site.url}/app/`)).text());
  const { headers } = await fetch(site.url + path, { headers: { "accept-encoding": "br, gzip" } });
  expect([headers.get("content-encoding"), headers.get("content-type")]).toEqual([
    "gzip",
    expect.stringContaining("javascript"),
  ]);
});
