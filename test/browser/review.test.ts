import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { lockedPdf } from "../../services/render/src/files.testkit.ts";
import { ALLOW_LOOPBACK } from "../api/delivery.testkit.ts";
import { fixture } from "../pipeline/machine.testkit.ts";
import { completion, saying, scriptedModel } from "../pipeline/scripted-model.testkit.ts";
import { longOrderHtml, ORDER_FORM, orderDesk, orderHtml, orderText } from "./orders.testkit.ts";
import { button, eventually, field, focused, inspect, seen, startSite } from "./site.testkit.ts";

const site = await startSite(ALLOW_LOOPBACK);
const model = await scriptedModel();
afterAll(() => model.close());

const giveModel = (admin) =>
  admin.ok("PATCH", "/v1/settings", { model: { mode: "own", base_url: model.url, name: "scripted" } });

const counts = async (page) => (await page.locator(".counts b").allTextContents()).map(Number);
const tab = (page, name) => page.getByRole("tab", { name }).click();

/** Where on the screen a word of the first page is. */
async function wordBox(page, client, runId, text) {
  const { words } = await client.ok("GET", `/v1/runs/${runId}/pages/1`);
  const word = words.find((each) => each.text.includes(text));
  const at = word.text.indexOf(text);
  const [left, right] = [word.lefts[at], word.lefts[at + text.length] ?? word.box[2]];
  const { x, y, width, height } = await page.locator(".paper").first().boundingBox();
  return { left: x + left * width, right: x + right * width, y: y + ((word.box[1] + word.box[3]) / 2) * height };
}

test("a clerk clears a document from the keyboard, and a reviewer returns it and then approves it", async () => {
  const { clerk, reviewer } = await orderDesk(site, "flow");
  const buffer = await site.print(
    orderHtml({ "Order date": "03/04/2026", Contact: null, "Handled by": "Goods inward", Total: "120.00" }),
  );
  const page = await site.visit(clerk);
  await page.getByText("Order order").click();
  await inspect(page, "add-documents");
  await page
    .getByLabel("Files", { exact: true })
    .setInputFiles({ name: "order.pdf", mimeType: "application/pdf", buffer });

  await eventually(() => focused(page)).toBe("Order date");
  await seen(page, "Read 1 of 1 page");
  expect(await counts(page)).toEqual([3, 4, 2, 1]);
  const runId = page.url().split("/").at(-1);
  const date = await wordBox(page, clerk, runId, "03/04/2026");
  const outline = await page.locator(".outline").boundingBox();
  expect([
    outline.x < date.left,
    outline.x > date.left - 12,
    outline.y < date.y,
    outline.y + outline.height > date.y,
  ]).not.toContain(false);
  await inspect(page, "review");
  await tab(page, "Doubts and blanks");
  await seen(page, "A person fills this in.");
  await inspect(page, "doubts");
  await page.getByRole("button", { name: /Order date/ }).click();

  await page.keyboard.type("2026-02-30\n");
  expect(await field(page, "Order date").getAttribute("aria-invalid")).toBe("true");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("2026-04-03\n");

  expect(await focused(page)).toBe("Contact");
  const [from, to] = [await wordBox(page, clerk, runId, "Goods"), await wordBox(page, clerk, runId, "inward")];
  await page.mouse.click(from.left + 5, from.y);
  expect(await field(page, "Contact").inputValue()).toBe("Goods inward");
  await page.mouse.move(to.left - 1, to.y);
  await page.mouse.down();
  await page.mouse.move(to.right + 1, to.y, { steps: 3 });
  await page.mouse.up();
  expect(await field(page, "Contact").inputValue()).toBe("inward");
  await page.keyboard.press("Enter");

  expect(await focused(page)).toBe("Subtotal");
  await page.keyboard.press("Alt+ArrowDown");
  await page.keyboard.type("20");
  expect(await counts(page)).toEqual([8, 0, 1, 0]);
  await page.keyboard.press("Enter");
  expect(await focused(page)).toBe("Submit for review");

  await page.keyboard.press("ControlOrMeta+s");
  await seen(page, "Draft saved.");
  const [{ id }] = (await clerk.ok("GET", `/v1/runs/${runId}`)).drafts;
  expect(await clerk.ok("GET", `/v1/drafts/${id}`)).toMatchObject({
    status: "draft",
    fields: { tax: { value: "20.00" }, contact: { value: "inward", source: { snippet: "inward", page: 1 } } },
  });
  expect((await reviewer.get(`/v1/drafts/${id}`)).status).toBe(404);
  await page.keyboard.press("Enter");
  await page.getByLabel("Reviewer").selectOption("reviewer");
  await inspect(page, "submit");
  await page.keyboard.press("Enter");
  await seen(page, "Waiting for reviewer");

  const theirs = await site.visit(reviewer);
  await theirs.getByRole("link", { name: "order.pdf" }).click();
  await tab(theirs, "History");
  await seen(theirs, "10.00 → 20.00");
  await inspect(theirs, "history");
  await button(theirs, "Return").click();
  await theirs.getByLabel("What needs to change?").fill("Add the washers.");
  await button(theirs.getByRole("dialog"), "Return").click();
  await seen(theirs, "Returned by reviewer");

  await page.reload();
  await seen(page, "Add the washers.");
  await button(page, "Remove Items 1").click();
  await button(page, "Add row").click();
  for (const text of ["Washer", "10", "40"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ControlOrMeta+Enter");
  await button(page, "Submit").click();
  await seen(page, "Waiting for reviewer");

  await theirs.reload();
  await eventually(() => focused(theirs)).toBe("Approve");
  await theirs.keyboard.press("Enter");
  await seen(theirs, "Approved.");
  const approved = await reviewer.ok("GET", `/v1/drafts/${id}`);
  expect(approved.status).toBe("approved");
  expect(approved.slots.items.map(({ name, amount }) => [name.value, amount.value])).toEqual([
    ["Hinge", "60.00"],
    ["Washer", "40.00"],
  ]);
});

test("a run fills the form as it goes, through a stop, a reload and a lost connection", async () => {
  const { admin, clerk } = await orderDesk(site, "live");
  await giveModel(admin);
  const answer = Promise.withResolvers();
  model.play(() => answer.promise);
  const text = `${orderText({ Contact: null })}\nOur contact is Goods inward, as before.`;
  const page = await site.visit(clerk);
  await page.goto(`runs/${(await clerk.extract("order", text, { wait: "0" })).id}`);
  const total = () => field(page, "Total").inputValue();
  await eventually(total).toBe("110.00");
  await button(page, "Stop").click();
  await seen(page, "Reading was stopped.");
  await button(page, "Go on").click();
  await seen(page, "Asking the model");

  await field(page, "Note").fill("Typed in mid-run.");
  await page.reload();
  await seen(page, "Asking the model");
  expect(await total()).toBe("110.00");
  expect(await button(page, "Submit for review").isDisabled()).toBe(true);
  await inspect(page, "reading");
  await page.context().setOffline(true);
  await seen(page, "Connection lost.");
  answer.resolve(saying(["contact", "Goods inward", "Our contact is Goods inward"]));
  await page.context().setOffline(false);
  await eventually(() => field(page, "Contact").inputValue()).toBe("Goods inward");
  await eventually(() => button(page, "Submit for review").isEnabled()).toBe(true);
  expect(await field(page, "Note").inputValue()).toBe("Typed in mid-run.");
});

test("the assistant's figures come from drafts, and its words stay text", async () => {
  const { admin, clerk, draftOf } = await orderDesk(site, "asking");
  const [earlier, id] = [await draftOf(orderText()), await draftOf(orderText({ "Order number": "A-1002" }))];
  await giveModel(admin);
  const search = { name: "search_drafts", arguments: JSON.stringify({ q: "Example Tools", fields: ["total"] }) };
  const replies = [
    completion(null, {
      finish_reason: "tool_calls",
      message: { tool_calls: [{ id: "c", type: "function", function: search }] },
    }),
    completion("<b>Yes</b>, for **{{r1.sum.total}}** in **all**, or about 999."),
  ];
  model.play(() => replies[Math.min(model.requests.length, 2) - 1]);
  const page = await site.visit(clerk, `drafts/${id}`);
  await tab(page, "Ask");
  await button(page, "Has this supplier billed us before?").click();
  await seen(page, "<b>Yes</b>, for 220.00 in all, or about [unchecked figure withheld].");
  expect(await page.locator(".answer b").allTextContents()).toEqual(["all"]);
  await tab(page, "Form");
  await tab(page, "Ask");
  await inspect(page, "assistant");
  await page.getByRole("link", { name: "Open" }).last().click();
  expect(page.url()).toContain(earlier);
  await eventually(() => field(page, "Order number").inputValue()).toBe("A-1001");

  await page.goBack();
  await tab(page, "Ask");
  await seen(page, "for 220.00 in all");
  model.play(() => new Promise(() => {}));
  await field(page, "Your question").fill("And this year?");
  await page.keyboard.press("Enter");
  await eventually(() => model.requests.length).toBe(1);
  await button(page, "Cancel").click();
  await eventually(() => model.abandoned).toBe(1);
  const invented = { id: "c", type: "function", function: { name: "pay_now", arguments: "{}" } };
  model.play(() => completion(null, { finish_reason: "tool_calls", message: { tool_calls: [invented] } }));
  await button(page, "Ask").click();
  await seen(page, "things that the assistant cannot do");
});

test("a clerk claims from the pool, accepts a doubt across a lapsed session, and goes on to the next document", async () => {
  const { clerk, draftOf } = await orderDesk(site, "pool");
  await draftOf(orderText({ "Order number": "A-2" }));
  const program = await site.as("pool", null, ["intake"]);
  const [{ id }] = (await program.extract("order", orderText({ "Order date": "03/04/2026", Contact: null }))).drafts;
  const page = await site.visit(clerk, "inbox?view=pool");
  await page.getByRole("link", { name: "file.txt" }).click();
  await button(page, "Claim").click();
  await seen(page, "The draft is now yours.");
  await field(page, "Order date").press("Enter");
  expect(await focused(page)).toBe("Contact");
  await page.keyboard.press("Enter");
  expect(await focused(page)).toBe("Submit for review");

  await page.context().clearCookies();
  await button(page, "Save draft").click();
  await page.getByLabel("Link or key").fill(clerk.key);
  await button(page, "Sign in").click();
  await seen(page, "1 unsaved change");
  await button(page, "Submit for review").click();
  await seen(page, "Still open: 0 to check, 1 required missing.");
  await button(page, "Submit").click();
  await button(page, "Next document").click();
  await eventually(() => field(page, "Order number").inputValue()).toBe("A-2");
  expect(await clerk.ok("GET", `/v1/drafts/${id}`)).toMatchObject({
    owner: "clerk",
    status: "submitted",
    fields: { date: { fill_state: "filled", extractor: "human", source: { snippet: "Order date: 03/04/2026" } } },
  });
});

test("a value shows its score, and its doubt in the reader's language", async () => {
  const { clerk, draftOf } = await orderDesk(site, "scored");
  const id = await draftOf(orderText({ "Order date": "03/04/2026" }));
  await site.platform.store.tenant(clerk.tenantId, async ({ db }) => {
    const { body } = await db.draft.findFirst({ where: { id } });
    body.fields.date.score = 0.8129;
    await db.draft.updateMany({ where: { id }, data: { body } });
  });
  for (const [locale, doubt, score] of [
    ["en-US", "Day and month could be either way round.", "score 81.2%"],
    ["zh-CN", "日和月的顺序无法确定。", "把握 81.2%"],
  ]) {
    const page = await site.visit(clerk, `drafts/${id}`, locale);
    await field(page, "Order date").focus();
    const note = page.locator(".field[data-chosen] .note");
    await eventually(() => note.textContent()).toContain(score);
    expect(await note.textContent()).toContain(doubt);
  }
});

test("a locked PDF says so, and is read once its password is given", async () => {
  const { clerk } = await orderDesk(site, "locked");
  const run = await clerk.extract("order", lockedPdf("", "sesame"), { name: "locked.pdf" });
  const page = await site.visit(clerk, `runs/${run.id}`);
  await page.getByLabel("The file's password").fill("sesame");
  await inspect(page, "locked");
  await button(page, "Try again").click();
  await seen(page, "Read 1 of 1 page");
  expect((await clerk.ok("GET", `/v1/runs/${run.id}?wait=30`)).status).toBe("succeeded");
});

test("two people who edit at once are shown the conflict, and no typing is lost", async () => {
  const { clerk, reviewer, draftOf } = await orderDesk(site, "conflict");
  const id = await draftOf(orderText(), "submit");
  const [mine, theirs] = await Promise.all([site.visit(clerk, `drafts/${id}`), site.visit(reviewer, `drafts/${id}`)]);
  await field(mine, "Customer").fill("Mine Ltd");
  await field(mine, "Note").fill("Only I typed this.");
  await field(theirs, "Customer").fill("Theirs Ltd");
  await field(theirs, "Contact").fill("Only they typed this.");
  await button(theirs, "Save draft").click();
  await seen(theirs, "Draft saved.");

  await button(mine, "Save draft").click();
  await seen(mine, "Theirs: Theirs Ltd");
  await inspect(mine, "conflict");
  await mine.reload();
  await button(mine, "Keep mine").click();
  await mine.context().setOffline(true);
  await button(mine, "Save draft").click();
  await seen(mine, "The server cannot be reached.");
  await mine.context().setOffline(false);
  await button(mine, "Save draft").click();
  await seen(mine, "Draft saved.");
  expect((await clerk.ok("GET", `/v1/drafts/${id}`)).fields).toMatchObject({
    customer: { value: "Mine Ltd" },
    note: { value: "Only I typed this." },
    contact: { value: "Only they typed this." },
  });
});

test("a change that the reviewer has not seen is not approved", async () => {
  const { clerk, reviewer, draftOf } = await orderDesk(site, "unseen");
  const id = await draftOf(orderText(), "submit");
  const page = await site.visit(reviewer);
  // With its clock stopped, the page does not poll.
  await page.clock.install();
  await page.goto(`drafts/${id}`);
  await button(page, "Approve").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.waitForLoadState("networkidle");
  await clerk.edit(id, { fields: { customer: "Swapped Ltd" } });
  await button(page, "Approve").click();
  await page.clock.resume();
  await seen(page, "Someone has just changed this draft.");
  expect((await clerk.ok("GET", `/v1/drafts/${id}`)).status).toBe("submitted");
});

test("markup in a document, its name or a form stays text", async () => {
  const markup = `<img src=x onerror="alert(1)"><script>alert(2)</script><a href="javascript:alert(3)">x</a>`;
  const { clerk } = await orderDesk(site, "hostile", { ...ORDER_FORM, title: markup });
  const run = await clerk.extract("order", orderText({ Customer: markup }), {
    name: "<img src=x onerror=alert(4)>.txt",
  });
  const page = await site.visit(clerk, "inbox");
  await page.getByRole("link", { name: run.file }).click();
  await field(page, "Customer").focus();
  await eventually(() => page.locator("mark").textContent()).toContain("onerror");
  await seen(page, markup);
  expect(await page.locator("main img, main script, main a[href^=javascript]").count()).toBe(0);

  const policy = (await fetch(`${site.url}/app/inbox`)).headers.get("content-security-policy");
  expect(policy).toMatch(/default-src 'none'.*script-src 'self';/);
  expect(policy).not.toContain("unsafe");
  expect(await page.evaluate("document.cookie")).toBe("");
  expect(page.url()).not.toContain(clerk.key);
});

test("in a DOCX the snippet is marked, and selected text fills a field", async () => {
  const clerk = await site.as("docx", "clerk");
  const run = await clerk.extract("project-application", readFileSync(fixture("01-lines-docx.docx")), {
    name: "申报表.docx",
  });
  const { fields, slots } = run.drafts[0];
  const page = await site.visit(clerk, `runs/${run.id}`, "zh-CN");
  await field(page, "设备明细 2, 设备名称").focus();
  await eventually(() => page.locator("mark").allTextContents()).toEqual([slots.equipment[1].name.value]);
  await inspect(page, "zh-docx");
  await field(page, "备注").focus();
  await page.locator(".flow td", { hasText: slots.equipment[1].name.value }).first().click();
  expect(await field(page, "备注").inputValue()).toBe(slots.equipment[1].name.value);
  await field(page, "项目名称").focus();
  await eventually(() => page.locator("mark").textContent()).toContain(fields.project_name.value);
});

test("a sample scan fills the form in Chinese", async () => {
  const page = await site.visit(await site.as("sample", "演示"), "", "zh-CN");
  await page.getByRole("button", { name: /project-application/ }).waitFor();
  await inspect(page, "zh-add-documents");
  await page.getByRole("button", { name: /project-application/ }).click();
  await button(page, "停止").waitFor();
  await inspect(page, "zh-reading");
  await seen(page, "已读 2 页，共 2 页");
  await eventually(() => button(page, "提交审核").isEnabled()).toBe(true);
  await field(page, "总投资").focus();
  await page.locator(".outline").waitFor();
  expect(await field(page, "总投资").inputValue()).toBe("2,017,000.00");
  await inspect(page, "zh-review");
});

test("a long document shows its coverage, is read to its end, and draws only what is in view", async () => {
  const { clerk } = await orderDesk(site, "long");
  const run = await clerk.extract("order", await site.print(longOrderHtml(500, 186)), {
    name: "long.pdf",
  });
  const { pages_scanned, pages_total } = run.coverage;
  expect([pages_total >= 200, pages_scanned < 30, run.drafts[0].slots.items.length]).toEqual([true, true, 500]);

  const page = await site.visit(clerk, `runs/${run.id}`);
  await seen(page, `Read ${pages_scanned} of ${pages_total} pages`);
  await button(page, "Read the rest").click();
  await page.getByText(`Read ${pages_total} of ${pages_total} pages`).waitFor({ timeout: 120_000 });

  await page.getByRole("table", { name: "Items" }).evaluate((table) => (table.scrollTop = table.scrollHeight));
  await field(page, "Items 499, Item").focus();
  await page.keyboard.press("ArrowDown");
  expect(await focused(page)).toBe("Items 500, Item");
  await seen(page, `Page ${run.drafts[0].slots.items[499].name.source.page}`);
  await eventually(async () => (await page.locator(".outline").boundingBox()).y).toSatisfy((y) => y > 130 && y < 740);
  await inspect(page, "long");
  expect(await page.locator(".sheet").count()).toBeLessThan(6);
  expect(await page.getByRole("row").count()).toBeLessThan(30);
  expect(await page.locator("*").count()).toBeLessThan(1000);
});
