import { expect, test } from "vitest";
import { startServer } from "./server.testkit.ts";

const server = await startServer();
const ann = await server.as("acme", "ann");
await ann.ok("PUT", "/v1/forms/plan", {
  key: "plan",
  title: "Plan",
  locale: "en-US",
  fields: [
    { key: "sum", label: "Sum", type: "money" },
    { key: "day", label: "Day", type: "date", fill: "manual" },
  ],
  slots: [{ key: "parts", label: "Parts", kind: "rows", columns: [{ key: "cost", label: "Cost", type: "money" }] }],
});

const pick = (snippet, boxes = [], value = snippet) => ({ value, source: { snippet, page: 1, boxes } });
const draftOf = async (text) => (await ann.extract("plan", text)).drafts[0].id;
const table = (rows) => ["设备名称\t单价（万元）\t运费（元）", ...rows].join("\n");

test.each([
  ["its label", "购置费（万元）：46.1", "sum", "46.1", "461000.00"],
  ["its header", table(["天平\t46.1\t300"]), "sum", "46.1", "461000.00"],
  ["a note", "单位：万元\n购置费：46.1", "sum", "46.1", "461000.00"],
  ["its own unit", "单位：万元\n运费：46.1 元", "sum", "46.1 元", "46.10"],
  ["the record's other numbers", "Fracht: 12,50\nVersand: 1.020,00\nWaren: 1.234", "sum", "1.234", "1234.00"],
  ["the record's other dates", "Shipped: 25/04/2026\nOrdered: 03/04/2026", "day", "03/04/2026", "2026-04-03"],
])("a pick for a field is read by %s", async (_name, text, key, snippet, value) => {
  const { fields } = await ann.edit(await draftOf(text), { fields: { [key]: pick(snippet) } });
  expect(fields[key]).toMatchObject({ value, fill_state: "filled", extractor: "human", source: { snippet } });
});

test("a pick for a cell is read by its own column's header, however far up", async () => {
  const id = await draftOf(table([...Array.from({ length: 48 }, () => "烘箱\t2.5\t80"), "天平\t46.1\t300"]));
  const rows = ["46.1", "300"].map((snippet) => ({ slot: "parts", cells: { cost: pick(snippet) } }));
  const { slots } = await ann.edit(id, { rows });
  expect(slots.parts.slice(-2).map(({ cost }) => cost.value)).toEqual(["461000.00", "300.00"]);
});

test("what is typed over a pick is taken as typed", async () => {
  const { fields } = await ann.edit(await draftOf("购置费（万元）：46.1"), {
    fields: { sum: pick("46.1", [], "461500") },
  });
  expect(fields.sum.value).toBe("461500.00");
});

test("a figure that the page prints in two units is told by its box, and refused with none", async () => {
  const run = await ann.extract("plan", table(["天平\t46.1\t46.1"]));
  const { id } = run.drafts[0];
  const refused = await ann.patch(`/v1/drafts/${id}`, { fields: { sum: pick("46.1") } }, { "if-match": "*" });
  expect([refused.status, refused.body.code]).toEqual([422, "invalid_value"]);
  const sumAt = async (left) =>
    (await ann.edit(id, { fields: { sum: pick("46.1", [[left, 0, left, 0]]) } })).fields.sum.value;
  expect([await sumAt(0), await sumAt(1)]).toEqual(["461000.00", "46.10"]);
});
