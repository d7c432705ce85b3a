// What is saved is what the person meant, under their own name, and over nobody's unseen work.
import { afterAll, expect, test } from "vitest";
import { ALLOW_LOOPBACK, businessSystem } from "../api/delivery.testkit.ts";
import { ORDER_FORM, orderDesk, orderHtml, orderText } from "./orders.testkit.ts";
import { button, eventually, field, focused, inspect, seen, startSite } from "./site.testkit.ts";

const site = await startSite(ALLOW_LOOPBACK);
const system = await businessSystem();
afterAll(() => system.close());

const fieldsOf = async (client, id) => (await client.ok("GET", `/v1/drafts/${id}`)).fields;
const inDialog = (page, name) => button(page.getByRole("dialog"), name);

test("typing replaces a long text too, and a value that Esc has put back", async () => {
  const fields = ORDER_FORM.fields.map((each) => (each.key === "customer" ? { ...each, type: "address" } : each));
  const { clerk, draftOf } = await orderDesk(site, "typing", { ...ORDER_FORM, fields });
  const page = await site.visit(clerk, `drafts/${await draftOf(orderText({ Customer: "12 Mill Lane, Leeds" }))}`);
  await eventually(() => focused(page)).toBe("Submit for review");
  await field(page, "Order number").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.type("3 Quay Street");
  expect.soft(await field(page, "Customer").inputValue()).toBe("3 Quay Street");

  await field(page, "Tax").fill("9");
  await page.keyboard.press("Escape");
  await page.keyboard.type("7");
  expect(await field(page, "Tax").inputValue()).toBe("7");
});

test("on a touch screen a tap picks a value, and a swipe does not", async () => {
  const { clerk, draftOf } = await orderDesk(site, "touch");
  const id = await draftOf(await site.print(orderHtml()));
  const page = await site.visit(clerk, `drafts/${id}`);
  await eventually(() => focused(page)).toBe("Submit for review");
  await field(page, "Customer").focus();
  const { x, y, width, height } = await page.locator(".outline").boundingBox();
  await field(page, "Contact").focus();
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  async function touch(...shares) {
    for (const [at, share] of shares.entries()) {
      const touchPoints = [{ x: x + width * share, y: y + height / 2 }];
      await screen.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await touch(0.9, 0.8, 0.7, 0.6);
  expect(await field(page, "Contact").inputValue()).toBe("Front desk");
  await touch(0.8);
  await eventually(() => field(page, "Contact").inputValue()).toBe("Example Tools Ltd");
});

test("a failed sum is accepted with one figure retyped, and the approver is told", async () => {
  const { clerk, reviewer, draftOf } = await orderDesk(site, "sums");
  const id = await draftOf(orderText({ Total: "120.00" }), "submit");
  const page = await site.visit(clerk, `drafts/${id}`);
  await eventually(() => focused(page)).toBe("Subtotal");
  await page.keyboard.type("\n11\n\n");
  await page.keyboard.press("ControlOrMeta+s");
  await seen(page, "Draft saved.");
  const { subtotal, tax, total } = await fieldsOf(clerk, id);
  expect([subtotal, tax, total].map(({ fill_state }) => fill_state)).toEqual(["filled", "filled", "filled"]);

  const theirs = await site.visit(reviewer, `drafts/${id}`);
  await seen(theirs, "Subtotal 100.00 + Tax 11.00 = Total 120.00");
  await inspect(theirs, "overruled");
  await button(theirs, "Approve").click();
  await seen(theirs.getByRole("dialog"), "1 rule fails");
  await button(theirs, "Approve anyway").click();
  await seen(theirs, "Approved.");
});

test("an edit does not void an approval that its author has not seen", async () => {
  const { clerk, reviewer, draftOf } = await orderDesk(site, "voiding");
  const id = await draftOf(orderText(), "submit");
  const page = await site.visit(clerk);
  // With its clock stopped, the page does not poll.
  await page.clock.install();
  await page.goto(`drafts/${id}`);
  await field(page, "Note").fill("An afterthought.");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.waitForLoadState("networkidle");
  await reviewer.ok("POST", `/v1/drafts/${id}/approve`);
  await button(page, "Save draft").click();
  await page.clock.resume();
  await seen(page, "has just been approved");
  expect((await clerk.ok("GET", `/v1/drafts/${id}`)).status).toBe("approved");
  await button(page, "Save draft").click();
  await seen(page, "It must be approved again.");
});

test("one person's typing is never saved in another's name, whichever tab the other signs in from", async () => {
  const { clerk, reviewer, draftOf } = await orderDesk(site, "sharing");
  const id = await draftOf(orderText(), "submit");
  const page = await site.visit(clerk, `drafts/${id}`);
  const signIn = async (tab, { key }) => {
    await tab.goto(`sign-in#token=${key}`);
    await tab.getByRole("navigation").waitFor();
  };
  await field(page, "Note").fill("The clerk's thought.");
  await signIn(page, reviewer);
  await page.goto(`drafts/${id}`);
  expect(await field(page, "Note").inputValue()).toBe("");

  await field(page, "Note").fill("The reviewer's thought.");
  await signIn(await page.context().newPage(), clerk);
  await page.keyboard.press("ControlOrMeta+s");
  await page.getByLabel("Link or key").fill(reviewer.key);
  expect((await fieldsOf(clerk, id)).note.value).toBeNull();
  await button(page, "Sign in").click();
  expect(await field(page, "Note").inputValue()).toBe("The reviewer's thought.");
});

test("of two people who edit a form, the later is shown what the earlier changed", async () => {
  const { admin } = await orderDesk(site, "two-admins");
  const page = await site.visit(admin, "admin/forms/edit/order");
  await page.getByRole("group", { name: "Note" }).getByLabel("Label").fill("Remark");
  await admin.ok("PUT", "/v1/forms/order", { ...ORDER_FORM, title: "Sales order" });
  await button(page, "Save form").click();
  await seen(page, "+ title: Sales order");
  await inspect(page, "form-conflict");
  await page.reload();
  await button(page, "Add my changes to theirs").click();
  await button(page, "Save form").click();
  await seen(page, "Saved as version 3.");
  const stored = (await admin.ok("GET", "/v1/forms/order")).definition;
  expect([stored.title, stored.fields.at(-1).label]).toEqual(["Sales order", "Remark"]);
});

test("the settings ask before they drop the model's key or delete documents, and undo nobody's change", async () => {
  const { admin, draftOf } = await orderDesk(site, "settings");
  await draftOf(orderText());
  const createdAt = new Date(Date.now() - 40 * 86_400_000);
  await site.platform.store.tenant(admin.tenantId, ({ db }) => db.document.updateMany({ data: { createdAt } }));
  await admin.ok("PATCH", "/v1/settings", { model: { mode: "own", base_url: system.url, name: "m", api_key: "old" } });
  const page = await site.visit(admin, "admin/settings");
  await page.getByLabel("OpenAI-compatible address").fill(`${system.url}/v2`);
  await admin.ok("PATCH", "/v1/settings", { self_review: true });
  await page.getByLabel("Delete documents after").fill("30");
  await button(page, "Save").click();
  await eventually(() => focused(page)).toContain("API key");
  await inspect(page, "model-key");
  await page.keyboard.type("new\n");

  await seen(page, "1 document is older than that");
  await inspect(page, "retention");
  expect((await admin.ok("GET", "/v1/settings")).retention_days).toBeNull();
  await inDialog(page, "Delete 1 document").click();
  await seen(page, "Settings saved.");
  expect(await admin.ok("GET", "/v1/settings")).toMatchObject({
    retention_days: 30,
    self_review: true,
    model: { base_url: `${system.url}/v2`, has_api_key: true },
  });
});

test("deleting warns of an unsettled delivery, and leaves nothing to edit in any tab nor a dead link", async () => {
  const { admin, clerk, reviewer, draftOf } = await orderDesk(site, "deleting");
  await admin.ok("PUT", "/v1/targets/erp", system.target);
  await admin.ok("POST", "/v1/targets/erp/pause");
  const id = await draftOf(orderText(), "submit", "approve");
  const preview = await reviewer.ok("POST", `/v1/drafts/${id}/previews`, { target: "erp" });
  await reviewer.ok("POST", "/v1/deliveries", { preview_id: preview.id });
  const page = await site.visit(clerk, `drafts/${id}`);
  const other = await page.context().newPage();
  await other.goto(`runs/${(await clerk.ok("GET", `/v1/drafts/${id}`)).run_id}`);
  for (const tab of [other, page]) await field(tab, "Note").fill("Unsaved.");

  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Delete the document" }).click();
  await seen(page, "not settled");
  await inspect(page, "delete");
  await inDialog(page, "Delete").click();
  await seen(page, "No drafts yet.");
  await page.goBack();
  for (const tab of [page, other]) {
    await seen(tab, "This does not exist");
    expect(await tab.getByRole("textbox").count()).toBe(0);
    await eventually(() => tab.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Unsaved.");
  }

  const list = await site.visit(reviewer, "deliveries");
  await seen(list, "Deleted document");
  expect(await list.locator("tbody a").count()).toBe(0);
  await inspect(list, "deleted-delivery");
});
