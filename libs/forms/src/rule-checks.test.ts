import { describe, expect, test } from "vitest";
import { parseForm } from "./definition.ts";
import { emptyValue } from "./result-values.ts";
import { checkRules, outcomeOf } from "./rule-checks.ts";
import { applyRules } from "./rules.ts";

const money = (keys) => keys.split(" ").map((key) => ({ key, label: key, type: "money", signed: true }));
const formWith = (rule) =>
  parseForm({
    key: "f",
    title: "F",
    fields: money("net discount shipping total opening closing"),
    slots: ["t", "u"].map((key) => ({ key, label: key, kind: "rows", columns: money("amount in out balance qty") })),
    rules: [rule],
  });
/** A number is a value; a word is the reason why there is none. */
const rowOf = (given) =>
  Object.fromEntries(
    Object.entries(given).map(([key, held]) => {
      const empty = emptyValue({ key, label: key }, held);
      return [
        key,
        typeof held === "string" ? empty : { ...empty, value: String(held), fill_state: "filled", reason: null },
      ];
    }),
  );
const valuesOf = ({ t = [], u = [], ...fields }) => ({
  fields: rowOf(fields),
  slots: { t: t.map(rowOf), u: u.map(rowOf) },
});
const checks = (rule, given) => checkRules(formWith(rule), valuesOf(given));
const outcomes = (rule, given) =>
  checks(rule, given)
    .map(({ outcome }) => outcome)
    .join(" ");

describe("a rule that subtracts", () => {
  const rule = { sum: ["net", "shipping"], minus: ["discount"], optional: ["discount", "shipping"], equals: "total" };

  test.each([
    ["holds", { net: 100, shipping: 5, discount: 10, total: 95 }],
    ["fails", { net: 100, shipping: 5, discount: 10, total: 115 }],
    ["holds", { net: 100, shipping: 5, discount: -10, total: 95 }],
    ["holds", { net: -100, shipping: -5, discount: -10, total: -95 }],
    ["holds", { net: 100, shipping: "not_found", discount: 10, total: 90 }],
    ["holds", { net: 100, discount: "blank", total: 100 }],
    ["fails", { net: 100, shipping: "not_found", discount: "blank", total: 95 }],
    ["", { net: 100, shipping: "not_read", discount: 10, total: 95 }],
    ["", { net: 100, shipping: "unreadable", discount: 10, total: 95 }],
    ["", { net: "not_found", shipping: 5, discount: 10, total: 95 }],
  ])("%j for %j", (outcome, given) => expect(outcomes(rule, given)).toBe(outcome));

  test("is skipped when it lacks a term that is not optional, or has none at all", () => {
    expect(outcomes({ sum: ["net"], minus: ["discount"], equals: "total" }, { net: 1, total: 2 })).toBe("");
    expect(outcomes({ sum: ["net"], optional: ["net"], equals: "total" }, { total: 2 })).toBe("");
  });

  test("tells columns of one name apart, also when another reading of an operand is tried", () => {
    const columns = { sum: ["opening", "t.amount"], minus: ["u.amount"], optional: ["u.amount"], equals: "closing" };
    const t = [{ amount: 5 }, { amount: 6 }];
    const [check] = checks(columns, {
      opening: 10,
      t,
      u: [{ amount: 1 }, { amount: "blank" }, { amount: 20 }],
      closing: 18,
    });
    expect(check.outcome).toBe("fails");
    expect(outcomeOf(check.rule, check.operands.with(-2, { ...check.operands.at(-2), value: "2" }))).toBe("holds");
    expect(outcomes(columns, { opening: 10, t, closing: 21 })).toBe("holds");
  });

  test("takes a discount from a product, row by row", () => {
    const product = { product: ["t.qty", "t.in"], minus: ["t.out"], optional: ["t.out"], equals: "t.amount" };
    const t = [5, "blank", 4].map((out, at) => ({ qty: 2, in: 10, out, amount: at === 1 ? 20 : 15 }));
    expect(outcomes(product, { t })).toBe("holds holds fails");
  });

  test("says what it asks for", () => {
    const { fields } = applyRules(formWith(rule), valuesOf({ net: 100, discount: 10, total: 1 }), "2027-01-01");
    expect(fields.discount).toMatchObject({
      detail: "A rule fails: the sum of net and shipping, less discount, should equal total.",
      doubt: { code: "sum_fails", params: { terms: ["net", "shipping"], minus: ["discount"], result: "total" } },
    });
  });
});

describe("a running balance", () => {
  const ends = { balance: "t.balance", opening: "opening", closing: "closing" };
  const rule = { ...ends, amount: "t.amount" };
  const rows = (...pairs) => pairs.map(([amount, balance = "blank"]) => ({ amount, balance }));

  test.each([
    ["signed amounts", rows([50, 150], [-20, 130]), "holds holds holds"],
    ["amounts with no sign", rows([50, 150], [20, 130]), "holds holds holds"],
    ["rows with no balance", rows([50], [15], [5, 130]), "holds holds"],
    ["no balance after the last rows", rows([50, 150], [-20]), "holds holds"],
    ["a row that only carries the balance", rows([50, 150], ["blank", 150], [20, 130]), "holds holds holds holds"],
    ["the newest row first", rows([-20, 130], [50, 150]), "holds holds holds"],
    ["a misread amount", rows([58, 150], [20, 130]), "fails holds holds"],
    ["a missing last row", rows([50, 150]), "holds fails"],
    ["an amount that could not be read", rows(["unreadable", 150], [20, 130]), "holds holds"],
    ["a negative amount that raises the balance", rows([-50, 150], [-20, 130]), "fails holds holds"],
    ["a minus lost among signed amounts", rows([60, 160], [-10, 150], [20, 130]), "holds holds fails holds"],
    [
      "one signed amount among bare ones",
      rows([70, 170], [15, 155], [20, 135], [-5, 130]),
      "holds holds holds holds holds",
    ],
    ["too many bare amounts to tell", rows(...Array.from({ length: 40 }, () => [7])), "moot"],
    ["no rows", [], ""],
  ])("with %s", (_name, t, expected) => expect(outcomes(rule, { opening: 100, t, closing: 130 })).toBe(expected));

  test("starts at the first printed balance when there is no opening one", () => {
    expect(outcomes(rule, { t: rows([50], [1, 150], [20, 130]) })).toBe("holds");
  });

  test("with two columns, a credit raises it and a debit lowers it", () => {
    const t = [
      { in: 50, out: "blank", balance: 150 },
      { in: "blank", out: 20, balance: 130 },
      { in: "blank", out: -20, balance: 110 },
      { in: 10, out: "blank", balance: 100 },
    ];
    expect(outcomes({ ...ends, credit: "t.in", debit: "t.out" }, { opening: 100, t })).toBe("holds holds holds fails");
  });

  test("holds back only the figures between the two balances that disagree", () => {
    const given = { opening: 100, t: rows([50, 150], [28, 130], [5, 135]), closing: 135 };
    const { fields, slots } = applyRules(formWith(rule), valuesOf(given), "2027-01-01");
    const held = [fields, ...slots.t].map((row) =>
      Object.keys(row).filter((key) => row[key].doubt?.code === "balance_fails"),
    );
    expect(held).toEqual([[], ["balance"], ["amount", "balance"], []]);
  });
});

test.each([
  [{ sum: ["net"], optional: ["shipping"], equals: "total" }, 'optional names "shipping"'],
  [{ product: ["t.qty", "t.in"], optional: ["t.qty"], equals: "t.amount" }, 'optional names "t.qty"'],
  [{ sum: ["net"], minus: ["rebate"], equals: "total" }, '"rebate" is no field'],
  [{ balance: "t.balance", credit: "t.in" }, "either amount, or both credit and debit"],
  [{ balance: "t.balance", amount: "t.amount", debit: "t.out" }, "either amount, or both credit and debit"],
  [{ balance: "total", amount: "t.amount" }, '"total" must be a slot.column'],
  [{ balance: "t.balance", amount: "t.amount", opening: "t.in" }, '"t.in" must be a field'],
  [{ balance: "t.balance", amount: "u.amount" }, "of one slot"],
])("the rule %j is refused", (rule, cause) => expect(() => formWith(rule)).toThrow(cause));
