import { parseForm } from "@formwright/forms/definition";
import { expect, test } from "vitest";
import { judge, tally } from "./judge.ts";

const form = parseForm({
  key: "f",
  title: "F",
  fields: ["a", "b", "c", "d"].map((key) => ({ key, label: key, type: "money" })),
  slots: [{ key: "rows", label: "Rows", kind: "rows", columns: [{ key: "n", label: "N", type: "text" }] }],
});
const value = (key, held, fill_state = "filled") => ({ key, value: held, fill_state });
const tallyOf = (want, ...drafts) =>
  tally(judge({ form, truth: { drafts: [{ fields: {}, slots: {}, flag: [], ...want }] } }, drafts));

test("right counts values held for review; auto and silent count only filled ones", () => {
  const fields = {
    a: value("a", "1.00"),
    b: value("b", "2.00", "needs_review"),
    c: value("c", "9.00"),
    d: value("d", "4.00"),
  };
  expect(tallyOf({ fields: { a: 1, b: "2", c: "3", d: "4" }, flag: ["d"] }, { fields })).toEqual({
    values: 3,
    right: 2,
    auto: 1,
    filled: 3,
    silent: 2,
  });
});

test("a missing, a wrong and an extra row each cost only themselves", () => {
  const rows = "ACXEFG".split("").map((n) => ({ n: value("n", n) }));
  const want = { slots: { rows: "ABCDEF".split("").map((n) => ({ n })) } };
  expect(tallyOf(want, { fields: {}, slots: { rows } })).toEqual({
    values: 6,
    right: 4,
    auto: 4,
    filled: 6,
    silent: 2,
  });
});

test("what an extra draft fills is silent", () => {
  expect(tallyOf({}, { fields: {} }, { fields: { a: value("a", "1.00") } }).silent).toBe(1);
});
