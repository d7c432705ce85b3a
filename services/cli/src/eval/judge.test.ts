import { parseForm } from "@formwright/forms/definition";
import { expect, test } from "vitest";
import { judge, wrongShapes } from "./judge.ts";
import { tally, tallyByThreshold } from "./tally.ts";
import { truthSchema } from "./truth.ts";

const form = parseForm({
  key: "f",
  title: "F",
  fields: ["a", "b", "c", "d"].map((key) => ({ key, label: key, type: "money" })),
  slots: [
    { key: "rows", label: "Rows", kind: "rows", columns: ["n", "m"].map((key) => ({ key, label: key, type: "text" })) },
  ],
});
const value = (key, held, fill_state = "filled") => ({ key, value: held, fill_state });
const truthOf = ({ loose, ...want }) => truthSchema.parse({ loose, drafts: [{ fields: {}, ...want }] });
const judgedOf = (want, ...drafts) =>
  judge(
    { form, truth: truthOf(want) },
    drafts.map((draft) => ({ fields: {}, slots: {}, ...draft })),
  );
const tallyOf = (...given) => tally(judgedOf(...given));
/** Each word is a row, and its two letters are the cells. */
const trueRows = (words) => ({ slots: { rows: words.split(" ").map(([n, m]) => ({ n, m })) } });
const foundRows = (words) => ({
  slots: { rows: words.split(" ").map(([n, m]) => ({ n: value("n", n), m: value("m", m) })) },
});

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

test.each([
  ["after a missing row, rows with one wrong cell keep the other", "A1 B2 C3", "B8 C9", { right: 2, silent: 2 }],
  [
    "a row that a reviewer added at the end is right in its printed place",
    "A1 C3 B2",
    "A1 B2 C3",
    { right: 6, silent: 0 },
  ],
  ["one found row does not stand for two equal ones", "A1 A1", "A1", { right: 2, silent: 0 }],
  ["a row found twice is once too many", "A1 B2", "A1 B2 A1", { right: 4, silent: 2 }],
])("%s", (_name, wanted, found, counts) => {
  expect(tallyOf(trueRows(wanted), foundRows(found))).toMatchObject(counts);
});

test("a flag holds for a field with no true value, for a column and for a slot", () => {
  const draft = {
    fields: { a: value("a", "1.00") },
    ...foundRows("A1 B2"),
    slot_states: { rows: { fill_state: "filled" } },
  };
  expect(tallyOf({ flag: ["a"] }, draft)).toMatchObject({ values: 0, silent: 1 });
  expect(tallyOf({ flag: ["rows.m"] }, draft)).toMatchObject({ values: 0, silent: 2 });
  expect(tallyOf({ flag: ["rows.m"], ...trueRows("A1 B2") }, draft)).toMatchObject({ values: 2, auto: 2, silent: 2 });
  expect(tallyOf({ flag: ["rows"], ...trueRows("A1 B2") }, draft)).toMatchObject({ values: 4, auto: 4, silent: 1 });
  const held = { ...draft, slot_states: { rows: { fill_state: "needs_review" } } };
  expect(tallyOf({ flag: ["rows"] }, held).silent).toBe(0);
});

test("any of a list of readings is right, and null allows nothing to be filled", () => {
  const fields = { a: value("a", "2.00"), b: value("b", "3.00"), c: value("c", "1.00"), d: value("d", null, "empty") };
  const want = { fields: { a: ["1", "2"], b: ["1", "2"], c: null, d: null } };
  expect(tallyOf(want, { fields })).toEqual({ values: 2, right: 1, auto: 1, filled: 3, silent: 2 });
});

test("loose forgives case and punctuation in text, but never a lost decimal point", () => {
  const want = { fields: { a: "12.50" }, slots: { rows: [{ n: "Acme, Inc." }] } };
  const draft = { fields: { a: value("a", "1250.00") }, slots: { rows: [{ n: value("n", "ACME INC") }] } };
  expect([tallyOf(want, draft).right, tallyOf({ ...want, loose: true }, draft).right]).toEqual([0, 1]);
});

test("a lower threshold fills only what its score held back, and a higher one holds back more", () => {
  const scored = (key, score, code) => ({
    ...value(key, "1", code ? "needs_review" : "filled"),
    score,
    doubt: code && { code },
  });
  const fields = {
    a: scored("a", 0.99),
    b: scored("b", 0.9),
    c: scored("c", 0.6, "low_score"),
    d: scored("d", 0.99, "negative"),
  };
  expect(
    tallyByThreshold(judgedOf({ fields: { a: 1, b: 1, c: 2, d: 1 } }, { fields }), [0.5, 0.9, 0.95]),
  ).toMatchObject([
    { min_score: 0.5, auto: 2, silent: 1 },
    { min_score: 0.9, auto: 2, silent: 0 },
    { min_score: 0.95, auto: 1, silent: 0 },
  ]);
});

test("the wrong number of drafts, and of rows, is a wrong shape", () => {
  const truth = truthOf(trueRows("A1 B2"));
  const shapes = [[foundRows("A1 C3")], [foundRows("A1")], [foundRows("A1"), foundRows("B2")], []];
  expect(shapes.map((drafts) => wrongShapes(truth, drafts))).toEqual([0, 1, 2, 1]);
});
