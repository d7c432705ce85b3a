import { expect, test } from "vitest";
import { attest, isConsistent } from "./attested.ts";
import { builtinForm } from "./builtin.ts";
import { applyRules } from "./rules.ts";
import { typedValue } from "./typed.ts";

const form = builtinForm("invoice");
const named = (prefix, data) =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [`${prefix}.${key}`, value]));
const TOTALS = {
  allowances: "10",
  charges: "2.5",
  net: "100",
  tax: "19",
  total: "119",
  prepaid: "50",
  amount_due: "69",
};
const recordOf = (totals = {}, first = {}) => ({
  values: named("invoice", { ...TOTALS, ...totals }),
  lines: [
    { quantity: "500", unit_price: "12.50", base_quantity: "100", amount: "62.50", ...first },
    { quantity: "5", unit_price: "10", discount: "7", charges: "2", amount: "45" },
  ].map((line) => named("line", line)),
});
const rowOf = (fields, data) =>
  Object.fromEntries(fields.map((field) => [field.key, typedValue(form, field, data[field.means] ?? null)]));
const valuesOf = ({ values, lines }) => ({
  fields: rowOf(form.fields, values),
  slots: { items: lines.map((line) => rowOf(form.slots[0].columns, line)) },
});
function held(values) {
  const { fields, slots } = applyRules(form, values, "2027-01-01");
  return [fields, ...slots.items].flatMap((row) =>
    Object.keys(row).filter((key) => row[key].fill_state === "needs_review"),
  );
}

test.each([
  [true, {}, {}],
  [true, { rounding: "0.05", amount_due: "69.05" }, {}],
  [true, {}, { quantity: "300", unit_price: "0.21", base_quantity: "1" }],
  [false, { allowances: "11" }, {}],
  [false, { tax: "20" }, {}],
  [false, { amount_due: "119" }, {}],
  [false, {}, { base_quantity: "1" }],
  [false, {}, { base_quantity: "0" }],
])("consistent is %s with the totals %j and the line %j", (expected, totals, line) => {
  expect(isConsistent(recordOf(totals, line))).toBe(expected);
});

test("a record with one amount has nothing to be consistent about", () => {
  expect(isConsistent({ values: { "invoice.total": "0" }, lines: [] })).toBe(false);
});

test("an invoice with allowances, charges and a base quantity passes rules that know of none", () => {
  const record = recordOf();
  expect(held(valuesOf(record))).toContain("subtotal");
  expect(held(attest(form, valuesOf(record), record))).toEqual([]);
});

test("nothing is excused by a record that does not add up, or that gives another figure", () => {
  const faulty = recordOf({ allowances: "11" });
  expect(held(attest(form, valuesOf(faulty), faulty))).toContain("subtotal");
  const misread = valuesOf(recordOf({}, { quantity: "600" }));
  expect(held(attest(form, misread, recordOf()))).toEqual(["quantity", "unit_price", "amount"]);
});

test("a rule about dates is not excused", () => {
  const record = recordOf({ date: "2026-02-01", due_date: "2026-01-01" });
  expect(held(attest(form, valuesOf(record), record))).toEqual(["issue_date", "due_date"]);
});
