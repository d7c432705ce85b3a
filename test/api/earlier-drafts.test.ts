// Version 0.1.0 stored values with a sentence, but no score and no coded doubt.
import { expect, test } from "vitest";
import { eventsIn, order, orderForm, withOrderForm } from "./documents.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer();
const as = withOrderForm(server);
const ann = await as("acme", "ann");
const { store, secrets } = server.platform;

const RULE_FAILS = "A rule fails: the sum of Net and Tax should equal Total.";
const PATTERN_FAILS = "The value does not fit the field's pattern.";
const heldBack = (key, value, detail) => ({
  key,
  label: orderForm.fields.find((field) => field.key === key).label,
  value,
  fill_state: "needs_review",
  confidence: "medium",
  extractor: "rule",
  source: { snippet: value, page: 1, boxes: [] },
  reason: "check_failed",
  detail,
});
const FIELDS = {
  number: heldBack("number", "A-1", PATTERN_FAILS),
  net: heldBack("net", "100.00", RULE_FAILS),
  tax: heldBack("tax", "20.00", RULE_FAILS),
  total: heldBack("total", "121.00", RULE_FAILS),
};
const asThen = (now) => JSON.stringify(now, (key, value) => (key === "score" || key === "doubt" ? undefined : value));

async function earlierDraft() {
  const run = await ann.extract("order", order());
  const { id } = run.drafts[0];
  await ann.edit(id, { rows: [{ slot: "items", cells: { name: "Rope" } }] });
  await store.tenant(ann.tenantId, async ({ db }) => {
    const { body } = await db.draft.findFirst({ where: { id } });
    await db.$executeRaw`UPDATE drafts SET body = ${asThen({ ...body, fields: { ...body.fields, ...FIELDS } })}::json WHERE id = ${id}`;
    for (const { seq, type, data } of await db.event.findMany({ where: { runId: run.id } })) {
      const stored = asThen({ ...data, ...(type === "patch" && FIELDS[data.key]) });
      await db.$executeRaw`UPDATE events SET data = ${stored}::json WHERE run_id = ${run.id} AND seq = ${seq}`;
    }
  });
  return { id, runId: run.id };
}

test("an earlier draft and its events are served with their sentences and a null score", async () => {
  const { id, runId } = await earlierDraft();
  const total = { ...FIELDS.total, score: null };
  const draft = { fields: { total, number: { detail: PATTERN_FAILS } }, slots: { items: [{ name: { score: null } }] } };
  expect(await ann.ok("GET", `/v1/drafts/${id}`)).toMatchObject(draft);
  expect(await ann.ok("GET", `/v1/runs/${runId}`)).toMatchObject({ drafts: [draft] });
  expect(JSON.parse((await ann.get("/v1/drafts/export?format=json")).bytes)).toMatchObject([draft]);
  expect(await ann.ok("GET", `/v1/drafts/${id}/history?key=total`)).toMatchObject({ items: [{ value: total }] });
  const events = eventsIn((await ann.get(`/v1/runs/${runId}/events`)).body);
  expect(events.find(({ type, data }) => type === "patch" && data.key === "total").data).toMatchObject(total);
});

test("what one of its rules held back stays so until the figures are mended", async () => {
  const { id } = await earlierDraft();
  const noted = await ann.edit(id, { fields: { note: "by sea" } });
  expect(noted.fields.net).toMatchObject({ fill_state: "needs_review", detail: RULE_FAILS });
  const { fields } = await ann.edit(id, { fields: { total: "120.00" } });
  expect([fields.net.fill_state, fields.tax.fill_state, fields.net.detail]).toEqual(["filled", "filled", undefined]);
  expect(fields.number).toMatchObject({ fill_state: "needs_review", detail: PATTERN_FAILS });
});

test("a reply kept for an Idempotency-Key can still be given again", async () => {
  const { id } = await earlierDraft();
  await as("acme", "ben");
  const submit = () => ann.ok("POST", `/v1/drafts/${id}/submit`, { reviewer: "ben" }, { "idempotency-key": "once" });
  await submit();
  await store.tenant(ann.tenantId, async ({ db, tenantId }) => {
    const reply = JSON.parse(secrets.open(tenantId, (await db.replay.findFirst()).resultSealed));
    await db.replay.updateMany({ data: { resultSealed: secrets.seal(tenantId, asThen(reply)) } });
  });
  expect(await submit()).toMatchObject({ fields: { total: { score: null } } });
});
