import { builtinForm } from "@formwright/forms/builtin";
import { parseForm } from "@formwright/forms/definition";
import { expect, test } from "vitest";
import { keyFor, renamed, retyped, without } from "./edits.ts";

const form = parseForm(`
  key: order
  title: Order
  identity: [total]
  fields: [{ key: total, label: Total, type: money }]
  slots: [{ key: items, label: Items, kind: rows, columns: [{ key: amount, label: Amount, type: money }] }]
  rules: [{ sum: [items.amount], equals: total }]`);

test.each([
  ["Invoice No.", "invoice_no"],
  ["价税合计（小写）", "价税合计_小写"],
  ["Total", "total_2"],
  ["constructor", "constructor_2"],
  ["#", "field"],
])("the label %s gives the key %s", (label, key) => expect(keyFor(label, form.fields)).toBe(key));

test("rules and the identity follow a new name, and go with what they name", () => {
  expect(renamed(renamed(form, "items", "lines"), "total", "due")).toMatchObject({
    identity: ["due"],
    rules: [{ sum: ["lines.amount"], equals: "due" }],
  });
  expect([without(form, "items").rules, without(form, "total").identity]).toEqual([[], undefined]);
});

test("any field of a built-in form can become text", () => {
  const { fields } = builtinForm("project-application");
  const texts = fields.filter(({ derive }) => !derive).map((field) => retyped(field, "text"));
  expect(parseForm({ key: "plain", title: "Plain", fields: texts }).fields).toHaveLength(texts.length);
});
