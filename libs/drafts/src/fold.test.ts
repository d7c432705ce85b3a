import { parseForm } from "@formwright/forms/definition";
import { expect, test } from "vitest";
import { blankDraft, fold } from "./fold.ts";

const form = parseForm({
  key: "f",
  title: "F",
  fields: [{ key: "name", label: "Name", type: "text", required: true }],
  slots: [{ key: "items", label: "Items", kind: "rows", columns: [{ key: "item", label: "Item", type: "text" }] }],
});

const value = (key, held, more = {}) => ({
  key,
  label: key,
  value: held,
  fill_state: "filled",
  extractor: "rule",
  reason: null,
  ...more,
});
const typed = (key, held) => value(key, held, { extractor: "human" });
const patch = (data) => ({ type: "patch", data });
const item = (row_id, held, more = {}) => ({
  type: "slot.item",
  data: { key: "items", row_id, row: { item: value("item", held, more) } },
});
const closing = (rows, reason = null) =>
  patch({
    key: "items",
    row_ids: Object.keys(rows),
    value: Object.values(rows).map((held) => ({ item: value("item", held) })),
    reason,
  });
const edit = (change) => ({
  type: "edit",
  data: { fields: [], rows: [], removed_rows: [], accepted_slots: [], ...change },
});

/** Folds the events at once and one by one, which must come to the same. */
function folded(...events) {
  const blank = blankDraft(form, "drf", [1]);
  const draft = fold(form, blank, events);
  expect(events.reduce((state, event) => fold(form, state, [event]), blank)).toEqual(draft);
  return { ...draft, items: draft.slots.items.map((row) => row.item.value) };
}

test("a row may repeat, equal rows stay two, and the closing patch wins", () => {
  expect(folded(item("a", "pen"), item("a", "pens"), item("b", "pens")).items).toEqual(["pens", "pens"]);
  expect(folded(item("a", "pen"), item("b", "ink"), closing({ b: "ink", c: "pad" })).items).toEqual(["ink", "pad"]);
});

test("a slot counts once, as its least sure cell", () => {
  const draft = folded(item("a", "pen"), item("b", "ink", { fill_state: "needs_review", reason: "low_confidence" }));
  expect(draft.slot_states.items).toMatchObject({ fill_state: "needs_review", reason: "low_confidence" });
  expect(draft.counts).toEqual({ filled: 0, needs_review: 1, empty: 1, required_missing: 1 });
});

test("later reading overwrites nothing that a person typed, added or removed", () => {
  const change = edit({
    fields: [typed("name", "Mine")],
    rows: ["a", "own"].map((row_id) => ({ slot: "items", row_id, cells: { item: typed("item", `typed ${row_id}`) } })),
    removed_rows: [{ slot: "items", row_id: "b" }],
  });
  const draft = folded(
    item("a", "pen"),
    item("b", "ink"),
    change,
    patch(value("name", "Read")),
    item("b", "ink"),
    closing({ a: "pen", b: "ink", c: "pad" }),
  );
  expect([draft.fields.name.value, ...draft.items]).toEqual(["Mine", "typed a", "pad", "typed own"]);
});

test("a cut table stays in doubt until a person accepts it", () => {
  const cut = closing({ a: "pen" }, "table_cut");
  expect(folded(cut, edit({ fields: [typed("name", "N")] })).issues).toMatchObject([
    { key: "items", code: "table_cut" },
  ]);
  expect(folded(cut, edit({ accepted_slots: ["items"] })).slot_states.items.fill_state).toBe("filled");
});
