// Everything around the review screen: the inbox, delivery, and the admin's screens.
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { ALLOW_LOOPBACK, businessSystem } from "../api/delivery.testkit.ts";
import { orderDesk, orderHtml, orderText } from "./orders.testkit.ts";
import { button, eventually, field, file, inspect, link, seen, startSite } from "./site.testkit.ts";

const site = await startSite(ALLOW_LOOPBACK);
const system = await businessSystem();
afterAll(() => system.close());

const dialog = (page) => page.getByRole("dialog");

async function finish(page, action) {
  await button(dialog(page), action).click();
  await button(dialog(page), "Cancel").waitFor({ state: "detached" });
}

test("many files become a batch, which can be searched and exported", async () => {
  const { clerk } = await orderDesk(site, "batch");
  const page = await site.visit(clerk);
  const files = [
    file("one.txt", orderText()),
    file("empty.txt", ""),
    file("two.txt", orderText({ Customer: "Second Ltd", Contact: null })),
  ];
  await page.getByLabel("Files", { exact: true }).setInputFiles(files);
  await page.getByText("Order order").click();
  await button(page, "Read 3 files").click();
  await seen(page, /empty\.txt.*empty/);
  await link(page, "Go on to the other 2 files");
  await seen(page, "2 of 2 documents read");
  await seen(page, "1 required missing");
  await inspect(page, "inbox-runs");
  await page.getByRole("tab", { name: "Batch report" }).click();
  await eventually(() => page.locator("tbody a").allTextContents()).toEqual(["two.txt", "one.txt"]);

  await page.getByRole("tab", { name: "Drafts" }).click();
  await page.getByRole("searchbox").fill("second");
  await eventually(() => page.locator("tbody a").allTextContents()).toEqual(["two.txt"]);
  await inspect(page, "inbox");
  await button(page, "Export these drafts").click();
  await eventually(() => page.getByRole("menuitem").allTextContents()).toEqual([
    "Excel workbook (XLSX)",
    expect.stringContaining("round long numbers"),
    "JSON",
  ]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "CSV" }).click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect([csv.includes("Second Ltd"), csv.includes("Example Tools")]).toEqual([true, false]);
});

test("what the confirmation card shows is what arrives, and only after the confirmation", async () => {
  const { admin, reviewer, draftOf } = await orderDesk(site, "delivery");
  await admin.ok("PUT", "/v1/targets/erp", system.target);
  const id = await draftOf(await site.print(orderHtml()), "submit");
  const page = await site.visit(reviewer, `drafts/${id}`);
  await button(page, "Approve").click();

  await button(page, "Preview").click();
  await seen(page, system.target.create.url);
  await inspect(page, "confirmation");

  await reviewer.edit(id, { fields: { customer: "Changed Ltd" } });
  await page.reload();
  await seen(page, "The draft has changed since this preview.");
  expect(await button(page, "Confirm and send").isDisabled()).toBe(true);
  await button(page, "Approve").click();
  await button(page, "Cancel").click();
  await button(page, "Preview").click();
  await seen(page, /"customer": "Changed Ltd"/);
  const shown = JSON.parse(await page.locator(".payload").textContent());
  expect(system.posts).toEqual([]);
  await button(page, "Confirm and send").click();
  await seen(page, "every field matches");
  expect(system.posts.map(({ body }) => body)).toEqual([shown]);
  await inspect(page, "verified");

  await reviewer.edit(id, { fields: { customer: "Later Ltd" } });
  await page.reload();
  await seen(page, "the target has the earlier values");
  expect(await page.getByText("every field matches").count()).toBe(0);
  await button(page, "Approve").click();
  await seen(page, "Send to");
  system.records.at(-1).fields.customer = "Later Ltd";
  await button(page, "Settle").click();
  await dialog(page).getByLabel("I have corrected it there").check();
  await finish(page, "Settle");
  await seen(page, "every field matches");
  expect(system.posts).toHaveLength(1);
});

test("a person resumes a paused target, settles an unknown, and is shown the mismatch", async () => {
  const { admin, reviewer, draftOf } = await orderDesk(site, "settling");
  await admin.ok("PUT", "/v1/targets/erp", { ...system.target, find: undefined });
  await admin.ok("POST", "/v1/targets/erp/pause");
  system.onCreate = (body, commit) => commit({ ...body, fields: { ...body.fields, total: "11.00" } }) && [500, {}];
  const preview = await reviewer.ok("POST", `/v1/drafts/${await draftOf(orderText(), "submit", "approve")}/previews`, {
    target: "erp",
  });
  await reviewer.ok("POST", "/v1/deliveries", { preview_id: preview.id });

  const page = await site.visit(reviewer, "deliveries");
  await seen(page, "Waiting to be sent: 1.");
  await inspect(page, "deliveries");
  await button(page, "Resume").click();
  await seen(page, "no definite answer came");
  await button(page, "Settle").click();
  await page.getByLabel("It is there").check();
  await page.getByLabel("The record's id").fill(String(system.records.at(-1).id));
  await inspect(page, "settle");
  await finish(page, "Settle");
  await seen(page, "differs from what was sent");
  await link(page, "order.txt");
  await eventually(() => page.locator("article td").allTextContents()).toEqual(["Total", "110.00", "11.00"]);
  await inspect(page, "mismatch");
  expect(system.posts.filter(({ body }) => body.idempotency_key === preview.idempotency_key)).toHaveLength(1);
});

test("an admin makes a form from a sample, and takes up a label that reviewers point to", async () => {
  const { admin, clerk, draftOf } = await orderDesk(site, "forms");
  for (const number of ["A-1", "A-2", "A-3"]) {
    const id = await draftOf(orderText({ "Order number": number, Contact: null, "Handled by": "Goods inward" }));
    await clerk.edit(id, {
      fields: { contact: { value: "Goods inward", source: { snippet: "Goods inward", page: 1 } } },
    });
  }
  const page = await site.visit(admin, "admin/forms");
  await inspect(page, "forms");
  await link(page, "Order");
  await button(page, "Add as an alias").waitFor();
  await inspect(page, "form-editor");
  await button(page, "Add as an alias").click();
  await seen(page, "Discard changes");
  await button(page, "Save form").click();
  await seen(page, "Saved as version 2.");
  expect((await admin.ok("GET", "/v1/forms/order")).definition.fields[3].aliases).toEqual(["Handled by"]);

  await page.goto("admin/forms/new");
  await page.getByRole("tab", { name: "YAML" }).click();
  const definition = page.getByLabel("Definition");
  await definition.fill("key: slip\ntitle: Slip\nfields: [{ key: a, label: A, type: cash }]");
  await seen(page, /fields\.a\.type/);
  expect(await button(page, "Save form").isDisabled()).toBe(true);
  await page.locator("input[type=file]").setInputFiles(file("slip.txt", orderText()));
  await button(page, "Start from this document").click();
  await eventually(() => definition.inputValue()).toContain("Order number");
  await button(page, "Try the definition").click();
  await page.getByRole("cell", { name: "A-1001" }).waitFor();
  await inspect(page, "form-trial");

  await link(page, "Insights");
  await page.getByRole("cell", { name: "Contact Order" }).waitFor();
  await inspect(page, "insights");
});

test("an admin sets up people, keys, a directory, a webhook, a target and a policy", async () => {
  const { admin, clerk, draftOf } = await orderDesk(site, "setup");
  const page = await site.visit(admin, "admin/users");
  const secret = async () => {
    const text = await page.locator("output").textContent();
    await button(dialog(page), "Close").click();
    return text;
  };
  await button(page, "Invite a user").click();
  await field(page, "Name").fill("newcomer");
  await inspect(page, "invite");
  await finish(page, "Make the link");
  const invitation = await secret();
  await inspect(page, "users");

  const guest = await site.visit(null);
  await guest.getByLabel("Link or key").fill("wrong");
  await button(guest, "Sign in").click();
  await seen(guest, "is wrong, has expired");
  await inspect(guest, "sign-in");
  await guest.getByLabel("Link or key").fill(invitation);
  await button(guest, "Sign in").click();
  await button(guest, "newcomer").click();
  await guest.getByRole("menuitem", { name: "Sign out" }).click();
  await button(guest, "Sign in").waitFor();

  await link(page, "Keys");
  await button(page, "Make a key").click();
  await field(page, "Name").fill("scanner");
  await finish(page, "Make a key");
  const headers = { authorization: `Bearer ${await secret()}` };
  const keyStatus = async () => (await fetch(`${site.url}/v1/me`, { headers })).status;
  expect(await keyStatus()).toBe(200);
  await inspect(page, "keys");
  await button(page.getByRole("row", { name: /scanner/ }), "Revoke").click();
  await finish(page, "Revoke");
  await eventually(keyStatus).toBe(401);

  await link(page, "Directory");
  await button(page, "Load a file").click();
  await page.locator("input[type=file]").setInputFiles(file("names.csv", "name\nExample Tools Ltd"));
  await finish(page, "Replace the directory");
  await page.getByRole("cell", { name: "Example Tools Ltd" }).first().waitFor();
  await inspect(page, "directory");

  await link(page, "Webhooks");
  await button(page, "Add a webhook").click();
  await field(page, "Address").fill(`${system.url}/hook`);
  await page.getByLabel("draft.held").check();
  await inspect(page, "webhook");
  await finish(page, "Save");
  expect(await secret()).toMatch(/^whsec_/);

  await link(page, "Targets");
  await button(page, "Add a target").click();
  await field(page, "Key").fill("erp");
  await page.getByRole("tab", { name: "YAML" }).click();
  await page.getByLabel("Definition").fill(JSON.stringify(system.target));
  await inspect(page, "target");
  await finish(page, "Save");
  await seen(page, system.target.create.url);
  await inspect(page, "targets");

  await link(page, "Policies");
  await button(page.getByRole("row", { name: /^Order/ }), "Set a policy").click();
  await inspect(page, "policy");
  await finish(page, "Save");
  await seen(page, "Sends to erp");
  await inspect(page, "policies");
  const held = await site.visit(clerk, `drafts/${await draftOf(orderText({ Contact: null }))}`);
  await seen(held, "The policy did not send this draft");
  await inspect(held, "held");

  await link(page, "Webhooks");
  await button(page, "Log").click();
  await button(page, "Send again").waitFor();
  await inspect(page, "webhooks");

  await link(page, "Settings");
  await page.getByLabel("Delete documents after").fill("90");
  await button(page, "Save").click();
  await seen(page, "Settings saved.");
  expect((await admin.ok("GET", "/v1/settings")).retention_days).toBe(90);
  await inspect(page, "settings");
  await link(page, "Audit log");
  await page.getByRole("cell", { name: "Set a policy" }).waitFor();
  await inspect(page, "audit");

  await button(page, "中文").click();
  await seen(page, "审计日志");
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-CN");
  for (const name of ["统计", "自动投递策略", "用户", "设置", "收件箱", "投递"]) {
    await link(page, name);
    await page.getByRole("heading", { name, level: 1 }).waitFor();
    await inspect(page, `zh-${name}`);
  }
});
