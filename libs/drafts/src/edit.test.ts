import { parseForm } from "@formwright/forms/definition";
import { expect, test } from "vitest";
import { editDraft } from "./edit.ts";
import { blankDraft, fold } from "./fold.ts";
import { historyOf } from "./history.ts";

const form = parseForm(`
  key: plan
  title: Plan
  fields:
    - { key: total, label: Total, type: money }
    - { key: kind, label: Kind, type: enum, options: [new, old] }
    - { key: start, label: Start, type: date }
    - { key: end, label: End, type: date }
    - { key: phase, label: Phase, type: text, derive: { period: [start, end], before: planned, during: going, after: over } }
  slots:
    - { key: items, label: Items, kind: rows, columns: [{ key: amount, label: Amount, type: money }] }
    - { key: contact, label: Contact, kind: object, columns: [{ key: name, label: Name, type: text }] }
  rules: [{ sum: [items.amount], equals: total }]`);

const source = { snippet: "as printed", page: 1, boxes: [] };
const read = (key, value, more = {}) => ({
  key,
  label: key,
  value,
  fill_state: "filled",
  confidence: "high",
  score: 0.99,
  extractor: "rule",
  source,
  reason: null,
  ...more,
});
const doubted = { fill_state: "needs_review", confidence: "low", reason: "low_confidence" };
const patch = (...value) => ({ type: "patch", data: { draft_id: "d", ...read(...value) } });
const table = (amounts, reason = null) => ({
  type: "patch",
  data: {
    draft_id: "d",
    key: "items",
    label: "Items",
    row_ids: Object.keys(amounts),
    value: Object.values(amounts).map((amount) => ({ amount: read("amount", amount) })),
    reason,
  },
});
const found = (...events) => fold(form, blankDraft(form, "d", [1]), events);
const editing = (draft, changes) => editDraft(form, draft, changes, { actor: "ann", asOf: "2026-06-01" });
const edited = (draft, ...changes) => changes.reduce((last, next) => editing(last, next).draft, draft);
const adding = found(patch("total", "30.00"), table({ a: "10.00", b: "20.00" }));

test("a change that breaks a sum holds its operands back, and mending it releases them", () => {
  const broken = edited(adding, { rows: [{ slot: "items", id: "b", remove: true }] });
  expect([broken.fields.total.reason, broken.slot_states.items.reason]).toEqual(["check_failed", "check_failed"]);
  const mended = edited(broken, { rows: [{ slot: "items", cells: { amount: 20 } }] });
  expect([mended.fields.total.fill_state, mended.slot_states.items.fill_state]).toEqual(["filled", "filled"]);
  expect(mended.issues.map(({ key }) => key)).not.toContain("total");
});

test("a value accepted in the face of a failed rule stays so, until the rule's figures change", () => {
  const accepted = edited(
    adding,
    { fields: { total: "31" } },
    { fields: { total: { accept: true } } },
    { fields: { kind: "new" } },
  );
  expect(accepted.fields.total).toMatchObject({ value: "31.00", fill_state: "filled", extractor: "human" });
  expect(edited(accepted, { rows: [{ slot: "items", id: "a", cells: { amount: "5" } }] }).fields.total.reason).toBe(
    "check_failed",
  );
});

test("figures that are accepted while another is retyped stay accepted, and the draft says that the rule fails", () => {
  const rows = ["a", "b"].map((id) => ({ slot: "items", id, cells: { amount: { accept: true } } }));
  const broken = edited(adding, { fields: { total: "31" } });
  const retyped = edited(broken, { fields: { total: "32" }, rows });
  expect([retyped.fields.total.fill_state, retyped.slot_states.items.fill_state]).toEqual(["needs_review", "filled"]);
  const accepted = edited(broken, { fields: { total: { value: "32", accept: true } }, rows });
  expect(accepted.counts.needs_review).toBe(0);
  expect(accepted.issues.filter(({ code }) => code === "check_failed")).toMatchObject([
    { key: "total", message: expect.stringContaining("amount 10.00 + amount 20.00 = Total 32.00") },
  ]);
  expect(edited(accepted, { fields: { total: "30" } }).issues.map(({ code }) => code)).not.toContain("check_failed");
});

test("accepting keeps the source, and cannot make a value of what is none", () => {
  const draft = found(
    patch("start", "2026-01-02", doubted),
    patch("kind", "used", doubted),
    patch("end", null, doubted),
  );
  expect(edited(draft, { fields: { start: { accept: true } } }).fields.start).toMatchObject({
    fill_state: "filled",
    source,
  });
  expect(edited(draft, { fields: { start: "2026-01-03" } }).fields.start.source).toBeNull();
  for (const key of ["kind", "end"])
    expect(() => edited(draft, { fields: { [key]: { accept: true } } })).toThrow("must be typed");
});

test("a cut table can be accepted as whole", () => {
  const cut = found(table({ a: "10.00" }, "table_cut"));
  expect([cut, edited(cut, { accept_slots: ["items"] })].map(({ slot_states }) => slot_states.items.reason)).toEqual([
    "table_cut",
    null,
  ]);
});

test("rows are named by id, and an object slot holds one", () => {
  const changing =
    (...rows) =>
    () =>
      edited(adding, { rows });
  expect(changing({ slot: "items", id: "c", cells: {} })).toThrow("There is no row c");
  expect(changing({ slot: "items", id: "a", add: true })).toThrow("is taken");
  expect(changing({ slot: "contact" }, { slot: "contact" })).toThrow("one row at most");
  expect(edited(adding, { rows: [{ slot: "items", id: "mine", add: true }] }).slot_states.items.row_ids).toEqual([
    "a",
    "b",
    "mine",
  ]);
});

test("later reading undoes no edit, and what is derived follows the typed values", () => {
  const rows = [
    { slot: "items", id: "a", remove: true },
    { slot: "items", id: "mine", add: true, cells: { amount: "10" } },
  ];
  const draft = edited(adding, { fields: { start: "2026-01-01", end: "2026-02-01" }, rows });
  const later = fold(form, draft, [
    patch("end", "2026-12-31"),
    patch("phase", "going", { extractor: "derived" }),
    table({ a: "10.00", b: "20.00", c: "5.00" }),
  ]);
  expect(later.slot_states.items.row_ids).toEqual(["b", "c", "mine"]);
  expect(later.fields).toMatchObject({
    end: { value: "2026-02-01" },
    phase: { value: "over" },
    total: { reason: "check_failed" },
  });
});

test("a history leaves out repeats and what the fold ignored", () => {
  const edit = { type: "edit", data: { draft_id: "d", ...editing(adding, { fields: { kind: "old" } }).edit } };
  const events = [patch("kind", "new"), patch("kind", "new"), edit, patch("kind", "new")].map((event) => ({
    ...event,
    at: "then",
  }));
  const steps = historyOf(events).filter(({ key }) => key === "kind");
  expect(steps.map(({ actor, value }) => [actor, value.value])).toEqual([
    [null, "new"],
    ["ann", "old"],
  ]);
});

test("a value that a person types or accepts has no score and no doubt", () => {
  const doubt = { ...doubted, doubt: { code: "low_score", params: {} } };
  const draft = found(patch("start", "2026-01-01", doubt), patch("end", "2026-12-01", doubt));
  expect(edited(draft, { fields: { kind: "new" } }).issues).toContainEqual(
    expect.objectContaining({ key: "end", doubt: doubt.doubt }),
  );
  const { fields } = edited(draft, { fields: { start: { accept: true }, end: "2026-12-02" } });
  expect([fields.start, fields.end].map(({ score, doubt: left }) => [score, left])).toEqual([
    [null, undefined],
    [null, undefined],
  ]);
});

test("a derived value scores as its least sure input", () => {
  const draft = found(patch("start", "2026-01-01", { score: 0.97 }), patch("end", "2026-12-01"));
  expect(edited(draft, { fields: { kind: "new" } }).fields.phase).toMatchObject({ value: "going", score: 0.97 });
});

test("figures that the file attests pass a rule only while they are all there, and unchanged", () => {
  const attested = (value) => ({ attested: { value, lines: 2 } });
  const rows = table({ a: "10.00", b: "20.00" });
  for (const { amount } of rows.data.value) Object.assign(amount, attested(amount.value));
  const draft = found(patch("total", "27.00", attested("27.00")), rows);
  const amountOf = (amount) => ({ rows: [{ slot: "items", id: "a", cells: { amount } }] });
  const reasonAfter = (...changes) => edited(draft, ...changes).fields.total.reason;
  expect(reasonAfter({ fields: { kind: "new" } })).toBeNull();
  expect(reasonAfter(amountOf("11"))).toBe("check_failed");
  expect(reasonAfter(amountOf("11"), amountOf("10"))).toBeNull();
  expect(reasonAfter({ rows: [{ slot: "items", id: "a", remove: true }] })).toBe("check_failed");
  expect(reasonAfter({ rows: [{ slot: "items", cells: { amount: "1" } }] })).toBe("check_failed");
});
