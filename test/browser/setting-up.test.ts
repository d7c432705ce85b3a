// Forms, targets and the directory, made with no YAML.
import { afterAll, expect, test } from "vitest";
import { ALLOW_LOOPBACK, businessSystem } from "../api/delivery.testkit.ts";
import { orderDesk, orderHtml, orderText } from "./orders.testkit.ts";
import { button, eventually, field, file, inspect, link, seen, startSite } from "./site.testkit.ts";

const site = await startSite(ALLOW_LOOPBACK);
const system = await businessSystem();
afterAll(() => system.close());

const group = (page, name) => page.getByRole("group", { name, exact: true });

async function choose(within, label, ...options) {
  await within.getByLabel(label, { exact: true }).first().click({ force: true });
  for (const option of options) {
    await within.page().getByRole("listbox").getByRole("option", { name: option, exact: true }).first().click();
  }
  await within.page().keyboard.press("Tab");
}

test("a form is built with controls and by pointing at a sample, whose result follows each change", async () => {
  const admin = await site.as("building", "admin");
  const page = await site.visit(admin, "admin/forms/new");
  await page.getByLabel("Title").fill("Sales order");
  const buffer = await site.print(orderHtml());
  await page.locator("input[type=file]").setInputFiles({ name: "order.pdf", mimeType: "application/pdf", buffer });
  const trying = page.waitForResponse(/form-tools\/try/);
  await button(page, "Try the definition").click();
  const { words } = await admin.ok("GET", `/v1/runs/${(await (await trying).json()).id}/pages/1`);
  const { box } = words.find(({ text }) => text.includes("100.00"));
  const paper = page.locator(".paper[data-picks]");
  const { width, height } = await paper.boundingBox();
  await paper.click({ position: { x: box[2] * width - 3, y: ((box[1] + box[3]) / 2) * height } });
  expect(await group(page, "Subtotal").getByLabel("Type").inputValue()).toBe("money");
  await page.getByRole("row", { name: /Subtotal 100\.00/ }).waitFor();

  await button(page, "Add a field").click();
  await group(page, "New field").getByLabel("Label").fill("Tax");
  await group(page, "Tax").getByLabel("Type").selectOption("Money");
  await group(page, "Tax").getByLabel("Required").check();
  await button(group(page, "Tax"), "Move up").click();
  await button(group(page, "Date"), "Remove, with its rules").click();
  await button(page, "Add a table").click();
  await group(page, "New column").getByLabel("Label").fill("Item");
  await button(page, "Add a sum").click();
  await seen(page, "Fill this in.");
  await choose(group(page, "Rule 1"), "The sum of", "Subtotal", "Tax");
  await group(page, "Rule 1").getByLabel("equals").selectOption("Total");
  await page.getByRole("row", { name: /Tax 10\.00/ }).waitFor();
  await eventually(() => button(page, "Save form").isEnabled()).toBe(true);
  await inspect(page, "builder-rules");
  await button(page, "Save form").click();
  await seen(page, "Saved as version 1.");
  expect((await admin.ok("GET", "/v1/forms/sales-order")).definition).toMatchObject({
    fields: [{ key: "number" }, { key: "total" }, { key: "tax", type: "money", required: true }, { key: "subtotal" }],
    slots: [{ columns: [{ key: "item" }] }],
    rules: [{ sum: ["subtotal", "tax"], equals: "total" }],
  });
});

test("a stored field keeps its key under a new label, a fault names its control, and a built-in form is restored", async () => {
  const { admin } = await orderDesk(site, "changing");
  const page = await site.visit(admin, "admin/forms/edit/invoice", "zh-CN");
  await group(page, "Purchase order").getByLabel("名称").fill("采购单号");
  await group(page, "采购单号").getByLabel("类型").selectOption("单选");
  await seen(page, /采购单号: an enum needs options/);
  await inspect(page, "zh-builder");
  await page.getByLabel("选项", { exact: true }).first().focus();
  await page.keyboard.type("有\n无\n");
  await eventually(() => button(page, "保存表单").isEnabled()).toBe(true);
  await button(page, "保存表单").click();
  await seen(page, "已保存为第 2 版。");
  expect((await admin.ok("GET", "/v1/forms/invoice")).definition.fields).toContainEqual(
    expect.objectContaining({ key: "po_number", label: "采购单号", options: [{ value: "有" }, { value: "无" }] }),
  );

  await link(page, "表单");
  await button(page, "恢复内置表单").click();
  await button(page.getByRole("dialog"), "恢复内置表单").click();
  await eventually(async () => (await admin.ok("GET", "/v1/forms/invoice")).builtin).toBe(true);
});

test("a target is set up with controls and a mapping table, and tested with no record sent", async () => {
  const { admin, reviewer, draftOf } = await orderDesk(site, "targets");
  system.onRequest = (_url, { headers }) => headers.authorization !== "Bearer right" && [401, {}];
  const page = await site.visit(admin, "admin/targets");
  await button(page, "Add a target").click();
  await field(page, "Key").fill("erp");
  await page.getByLabel("makes a record").fill(system.target.create.url);
  await page.getByLabel("finds a record").fill(system.target.find.url);
  await page.getByLabel("reads a record").fill(system.target.create.url);
  await page.getByLabel("Secret", { exact: true }).fill("Bearer wrong");
  await page.getByLabel("its own names").check();
  await page.getByLabel("Name in the target: Total").fill("amount.gross");
  await button(page, "Save").click();
  await seen(page, "Address that reads a record back: put {id}");
  await inspect(page, "target-controls");
  await page.getByLabel("reads a record").fill(system.target.read.url);
  await button(page, "Save").click();
  await button(page, "Test").click();
  await seen(page, /401/);

  await button(page, "Edit").click();
  await page.getByLabel("Secret", { exact: true }).fill("Bearer right");
  await button(page, "Save").click();
  await button(page, "Test").click();
  await seen(page, "The target answers a look-up.");
  const id = await draftOf(orderText(), "submit", "approve");
  const { payload } = await reviewer.ok("POST", `/v1/drafts/${id}/previews`, { target: "erp" });
  expect([payload, system.posts]).toEqual([{ idempotency_key: expect.any(String), amount: { gross: "110.00" } }, []]);
});

test("loading a directory first says what will change, and its export loads as no change", async () => {
  const admin = await site.as("names", "admin");
  await admin.ok("PUT", "/v1/directory", 'id,name,aliases\n007,"Alder, Inc.",Alder;ALD\n2,Birch,\n3,Cedar,');
  const exported = (await admin.get("/v1/directory/export")).bytes;
  expect((await admin.ok("POST", "/v1/directory/changes", exported)).unchanged).toBe(3);
  const page = await site.visit(admin, "admin/directory");
  await button(page, "Load a file").click();
  await page
    .locator("input[type=file]")
    .setInputFiles(file("new.csv", "Vendor No,Vendor Name\n2,Birch Ltd\n3,Cedar\n4,Elm"));
  await eventually(() => page.getByRole("dialog").getByRole("status").textContent()).toBe(
    "Added (1): Elm (4)Changed (1): Birch Ltd (2)Removed (1): Alder, Inc. (007)Unchanged: 1",
  );
  await inspect(page, "directory-changes");
});
