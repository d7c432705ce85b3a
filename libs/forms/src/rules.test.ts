import { describe, expect, test } from "vitest";
import { builtinForm } from "./builtin.ts";
import { sameValue } from "./compare.ts";
import { applyRules } from "./rules.ts";
import { typedValue } from "./typed.ts";

const [invoice, application] = [builtinForm("invoice"), builtinForm("project-application")];
const fieldOf = (form, key) => form.fields.find((field) => field.key === key);
const rowOf = (form, fields, given) =>
  Object.fromEntries(fields.map((field) => [field.key, typedValue(form, field, given[field.key] ?? null)]));
const valuesOf = (form, fields, items = []) => ({
  fields: rowOf(form, form.fields, fields),
  slots: { items: items.map((item) => rowOf(form, form.slots[0].columns, item)) },
});
const apply = (form, values, asOf = "2027-01-01") => applyRules(form, values, asOf);
const held = (row) => Object.keys(row).filter((key) => row[key].fill_state === "needs_review");

describe("rules", () => {
  const wrong = valuesOf(invoice, { subtotal: "0.10", tax: "0.20", total: "0.31", supplier: "Alder" });

  test("a failed sum holds back its operands, and says what it asks for", () => {
    const { fields } = apply(invoice, wrong);
    expect(held(fields)).toEqual(["subtotal", "tax", "total"]);
    expect(fields.total).toMatchObject({
      reason: "check_failed",
      detail: "A rule fails: the sum of Subtotal and Tax should equal Total.",
    });
    expect(held(wrong.fields)).toEqual([]);
  });

  test("applying them twice changes nothing more", () => {
    expect(apply(invoice, apply(invoice, wrong))).toEqual(apply(invoice, wrong));
  });

  test("mending one operand releases the others, but not from their own doubts", () => {
    const unsure = { ...wrong.fields.tax, fill_state: "needs_review", confidence: "low", reason: "low_confidence" };
    const failed = apply(invoice, { ...wrong, fields: { ...wrong.fields, tax: unsure } });
    failed.fields.total = typedValue(invoice, fieldOf(invoice, "total"), "0.30");
    const { fields } = apply(invoice, failed);
    expect([fields.subtotal, fields.tax.reason]).toEqual([wrong.fields.subtotal, "low_confidence"]);
  });

  test("a rule with an empty operand is skipped", () => {
    expect(held(apply(invoice, valuesOf(invoice, { subtotal: "1", total: "2" })).fields)).toEqual([]);
  });

  test("a product is checked in each row, allowing for a rounded price, and a sum down the column", () => {
    const items = [
      { quantity: 3, unit_price: "33.33", amount: "100.00" },
      { quantity: 2, unit_price: "5.00", amount: "10.01" },
    ];
    expect(apply(invoice, valuesOf(invoice, { subtotal: "110.01" }, items)).slots.items.map(held)).toEqual([
      [],
      ["quantity", "unit_price", "amount"],
    ]);
    expect(held(apply(invoice, valuesOf(invoice, { subtotal: "110.00" }, items)).fields)).toEqual(["subtotal"]);
  });

  const period = (start_date, end_date) => {
    const values = valuesOf(application, { start_date, end_date });
    values.fields.status.extractor = null;
    return values;
  };

  test.each([
    ["2025-12-31", "planned"],
    ["2026-01-01", "running"],
    ["2026-12-31", "running"],
    ["2027-01-01", "finished"],
  ])("as of %s the status is %s", (asOf, value) => {
    const { status } = apply(application, period("2026-01-01", "2026-12-31"), asOf).fields;
    expect(status).toMatchObject({ value, fill_state: "filled", extractor: "derived" });
  });

  test("a derived value is no surer than its inputs", () => {
    expect(held(apply(application, period("2026-12-31", "2026-01-01")).fields)).toEqual([
      "start_date",
      "end_date",
      "status",
    ]);
    expect(apply(application, period("2026-12-31", null)).fields.status.fill_state).toBe("empty");
  });
});

describe("typed values", () => {
  const type = (key, input, form = application) => typedValue(form, fieldOf(form, key), input);

  test.each([
    ["total_investment", "442.4万", "4424000.00"],
    ["total_investment", 1e21 / 1e10, "100000000000.00"],
    ["start_date", "2026年3月5日", "2026-03-05"],
    ["level", "省级", "provincial"],
    ["goal", " 一、**建成**\n二、运行 ", "一、**建成**\n二、运行"],
  ])("%s %j is %j", (key, input, value) => {
    expect(type(key, input)).toMatchObject({ value, fill_state: "filled", extractor: "human" });
  });

  test.each([
    ["total_investment", "a lot"],
    ["total_investment", "-5"],
    ["total_investment", "$5"],
    ["total_investment", true],
    ["start_date", "2026-02-30"],
    ["start_date", "03/04/2026"],
    ["level", "galactic"],
    ["org_uscc", "none of that"],
    ["site", "a\0b"],
  ])("%s %j is refused", (key, input) => {
    expect(() => type(key, input)).toThrow(expect.objectContaining({ code: "invalid_value" }));
  });

  test("a code that fails its check digit is kept for review", () => {
    expect(type("org_uscc", "91110000600037341M")).toMatchObject({
      fill_state: "needs_review",
      reason: "check_failed",
    });
  });

  test("a point is not guessed at where the locale groups by it", () => {
    const german = { ...invoice, locale: "de-DE" };
    expect([type("total", "1234.50", german).value, type("total", "1.234,5", german).value]).toEqual([
      "1234.50",
      "1234.50",
    ]);
    expect(() => type("total", "1.234", german)).toThrow("could group");
  });
});

test.each([
  ["money", "12.50", 12.5, true],
  ["money", "1234.50", "1,234.5", true],
  ["money", "12.50", "12.51", false],
  ["money", "12.50", "-12.50", false],
  ["money", "9007199254740993", "9007199254740992", false],
  ["money", "0.00", null, false],
  ["date", "2026-03-05", "2026-03-05T00:00:00.000Z", true],
  ["date", "2026-03-05", "2026-03-05T16:00:00Z", false],
  ["date", "2026-04-03", "03/04/2026", false],
  ["text", "007", 7, false],
  ["text", "云溪（北京）", "云溪 (北京)", true],
  ["text", null, "", true],
  ["boolean", true, "yes", true],
  ["boolean", false, null, false],
  ["phone", "010-1234 5678", "01012345678", true],
  ["phone", "13800001234", "138****1234", false],
])("as %s, %j and %j are the same: %s", (type, a, b, same) => {
  expect(sameValue({ key: "a", label: "A", type }, a, b)).toBe(same);
});
