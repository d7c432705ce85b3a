// A day's work: many drafts, batches, and a tablet.
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { orderDesk, orderText } from "./orders.testkit.ts";
import { button, eventually, file, focused, inspect, link, seen, startSite } from "./site.testkit.ts";

const site = await startSite();

const column = (page, role) => page.locator(`.gist[data-role=${role}]`).allTextContents();
const orderOf = (number, total, more = {}) =>
  orderText({ "Order number": number, Subtotal: null, Tax: null, Total: total, ...more });

async function exported(page, label) {
  await button(page, label).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("menuitem").first().click()]);
  return (await readWorkbook(await download.path()))[0].data;
}

test("drafts are sorted, searched and exported as shown, and the way back keeps the filters", async () => {
  const { clerk, draftOf } = await orderDesk(site, "lists");
  for (const text of [orderOf("A-1", "€3,588.75"), orderOf("A-2", "€90.00"), orderOf("B-3", "€700.00")])
    await draftOf(text);
  const page = await site.visit(clerk, "inbox");
  await seen(page, "3 drafts");
  await button(page, "Amount").click();
  await eventually(() => column(page, "amount")).toEqual(["90.00 EUR", "700.00 EUR", "3,588.75 EUR"]);
  await inspect(page, "inbox-sorted");
  const [header, ...rows] = await exported(page, "Export these drafts");
  expect(rows.map((row) => row[header.indexOf("number")])).toEqual(["A-2", "B-3", "A-1"]);

  await page.getByRole("searchbox").fill("€3,588.75");
  await seen(page, /^1 draft$/);
  await link(page, "order.txt");
  await link(page, "Back to the inbox");
  expect([await page.getByRole("searchbox").inputValue(), page.url()]).toEqual([
    "€3,588.75",
    expect.stringContaining("sort=amount"),
  ]);

  await seen(page, /^1 draft$/);
  await page.context().setOffline(true);
  await button(page, "Export these drafts").click();
  await page.getByRole("menuitem").first().click();
  await seen(page, "The server cannot be reached.");
});

test("a clerk goes from doubt to doubt across drafts and submits them all, and the clear ones are approved at once", async () => {
  const { clerk, reviewer, draftOf } = await orderDesk(site, "queue");
  const ids = [];
  for (const [number, more] of [["Q-1", { Contact: null }], ["Q-2"], ["Q-3", { Contact: null }], ["Q-4"]])
    ids.push(await draftOf(orderOf(number, "5.00", more)));
  const page = await site.visit(clerk, "inbox");
  await button(page, "Work through the doubts").click();
  for (const [place, typed] of [
    ["1 of 2", "Goods inward\n"],
    ["2 of 2", "\n"],
  ]) {
    await seen(page, place);
    await eventually(() => focused(page)).toBe("Contact");
    await page.keyboard.type(typed);
    expect(await focused(page)).toBe("Save and go on");
    if (place === "1 of 2") await inspect(page, "queue");
    await page.keyboard.press("Enter");
  }
  await page.getByLabel("Select all").check();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Goods inward");
  await eventually(() => page.getByText("1 required missing").count()).toBe(1);
  await button(page, "Submit for review").click();
  await page.getByLabel("Reviewer").selectOption("reviewer");
  await button(page.getByRole("dialog"), "Submit for review").click();
  await seen(page, "Done for 4 drafts.");

  const theirs = await site.visit(reviewer, "inbox?view=review", "zh-CN");
  await theirs.getByLabel("全选").check();
  await inspect(theirs, "zh-inbox-many");
  await button(theirs, "批准").click();
  await seen(theirs, "另有 1 份不会处理");
  await clerk.edit(ids[3], { fields: { total: "500" } });
  await button(theirs.getByRole("dialog"), "批准").click();
  await seen(theirs, "此草稿刚被他人修改");
  await inspect(theirs, "zh-approve-many");
  const { items } = await clerk.ok("GET", "/v1/drafts?sort=number");
  expect(items.map(({ status }) => status)).toEqual(["submitted", "approved", "approved", "submitted"]);
});

test("an admin gives a lead sight of a clerk's drafts, and assigns unclaimed ones", async () => {
  const { admin, clerk, reviewer } = await orderDesk(site, "leading");
  await (await site.as("leading", null, ["intake"])).extract("order", orderText());
  const page = await site.visit(admin, "inbox?view=pool");
  await page.getByLabel("Select file.txt").check();
  await button(page, "Assign").click();
  await page.getByLabel("New owner").selectOption("clerk");
  await button(page.getByRole("dialog"), "Assign").click();
  await seen(page, "Every draft has an owner.");
  expect((await clerk.ok("GET", "/v1/drafts")).items).toMatchObject([{ owner: "clerk" }]);

  await page.goto("admin/users");
  await button(page.getByRole("row", { name: /^reviewer/ }), "Edit").click();
  await page.getByLabel("clerk").check();
  await inspect(page, "lead");
  await button(page, "Save").click();
  await page.getByRole("row", { name: /^reviewer.*clerk/ }).waitFor();
  const lead = await site.visit(reviewer, "inbox");
  await lead.getByLabel("Owner").selectOption("clerk");
  await link(lead, "file.txt");
  expect(await lead.getByLabel("Order number").isEditable()).toBe(false);
});

test("two drops make one batch, whose report can be reached again and accounts for every file", async () => {
  const { clerk } = await orderDesk(site, "batches");
  const page = await site.visit(clerk, "", "zh-CN");
  const drop = (...files) => page.getByLabel("文件", { exact: true }).setInputFiles(files);
  await drop(file("first.txt", orderOf("A-1", "€10.00")), file("empty.txt", ""));
  await button(page, "读取 2 个文件").waitFor();
  await drop(file("copy.txt", orderOf("A-1", "€10.00")), file("other.txt", orderOf("A-2", "US$7.00")));
  await page.getByText("Order order").click();
  await button(page, "读取 4 个文件").click();
  await seen(page, "文件是空的。");

  await link(page, "收件箱");
  await page.getByRole("tab", { name: "批次" }).click();
  await page.getByRole("cell", { name: "已读完 3 份，共 3 份 · 1 份未被接收" }).waitFor();
  await page.locator("tbody a").click();
  for (const text of ["与 first.txt 重复。", "合计（不含重复）：10.00 EUR + 7.00 USD", /empty\.txt 文件是空的/])
    await seen(page, text);
  await inspect(page, "zh-report");
  expect((await exported(page, "导出此报告")).map(([name]) => name)).toEqual([
    "file",
    "empty.txt",
    "other.txt",
    "copy.txt",
    "first.txt",
  ]);
});

test("on an upright tablet nothing of the review screen is cut off", async () => {
  const { clerk, draftOf } = await orderDesk(site, "tablet");
  const page = await site.visit(clerk, `drafts/${await draftOf(orderText({ Contact: null }))}`);
  await page.setViewportSize({ width: 768, height: 1024 });
  await button(page, "Submit for review").waitFor();
  const edges = await page
    .locator("main button, main input, .paper")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(768);
  await inspect(page, "tablet");
  await link(page, "Inbox");
  await inspect(page, "tablet-inbox");
});
