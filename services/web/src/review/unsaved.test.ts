import { editDraft } from "@formwright/drafts/edit";
import { blankDraft, fold } from "@formwright/drafts/fold";
import { builtinForm } from "@formwright/forms/builtin";
import { typedValue } from "@formwright/forms/typed";
import { expect, test } from "vitest";
import { doubtsOf, nextAmong } from "./doubts.ts";
import { faultsOf, previewOf, requestOf } from "./preview.ts";
import {
  afterSaving,
  conflictsOf,
  countOf,
  keepMine,
  nothingUnsaved,
  removeRow,
  setText,
  takeTheirs,
  withSingleRows,
} from "./unsaved.ts";

const AS_OF = "2026-01-01";
const form = builtinForm("project-application");
const site = { key: "site" };
const cell = { key: "team", row: "row_1", column: "name" };

const edited = (draft, changes) => editDraft(form, draft, changes, { actor: "li", asOf: AS_OF }).draft;
const shown = (draft, unsaved) =>
  previewOf(form, draft, requestOf(draft, unsaved, faultsOf(form, draft, unsaved)), AS_OF);
function read(draft, key, text, doubt = {}) {
  const value = typedValue(
    form,
    form.fields.find((field) => field.key === key),
    text,
  );
  return fold(form, draft, [{ type: "patch", data: { draft_id: draft.id, ...value, extractor: "rule", ...doubt } }]);
}
const saved = edited(read(blankDraft(form, "drf_1", [1]), "site", "北楼"), {
  rows: [{ slot: "team", id: "row_1", add: true, cells: { name: "甲", title: "教授" } }],
});

test("typing conflicts with another person's change of the same value only", () => {
  const mine = setText(nothingUnsaved, saved, site, "南楼");
  expect(conflictsOf(mine, edited(saved, { fields: { remark: "无" } }))).toEqual([]);
  expect(conflictsOf(mine, edited(saved, { fields: { site: "南楼" } }))).toEqual([]);
  expect(conflictsOf(mine, read(saved, "site", "西楼"))).toEqual([]);

  const theirs = edited(saved, { fields: { site: "东楼" } });
  const [conflict] = conflictsOf(mine, theirs);
  expect(conflict).toMatchObject({ kind: "changed", theirs: { value: "东楼" } });
  expect(conflictsOf(keepMine(mine, theirs, conflict), theirs)).toEqual([]);
  expect(shown(theirs, keepMine(mine, theirs, conflict)).fields.site.value).toBe("南楼");
  expect(shown(theirs, takeTheirs(mine, conflict)).fields.site.value).toBe("东楼");
});

test("an acceptance never passes to a value that the person has not seen", () => {
  const doubt = { fill_state: "needs_review", reason: "low_confidence" };
  const mine = setText(nothingUnsaved, read(saved, "site", "北楼", doubt), site, null);
  const later = read(saved, "site", "西楼", doubt);
  expect(conflictsOf(mine, later)).toHaveLength(1);
  expect(shown(later, mine).fields.site.value).toBe("北楼");
});

test("typing in a row that someone removed can be kept, with the rest of the row", () => {
  const mine = setText(nothingUnsaved, saved, cell, "乙");
  const theirs = edited(saved, { rows: [{ slot: "team", id: "row_1", remove: true }] });
  expect(shown(theirs, mine).slots.team).toEqual([]);
  const kept = keepMine(mine, theirs, conflictsOf(mine, theirs)[0]);
  expect(shown(theirs, kept).slots.team).toMatchObject([{ name: { value: "乙" }, title: { value: "教授" } }]);
});

test("removing a row that someone has since changed is a conflict", () => {
  const mine = removeRow(nothingUnsaved, saved, { key: "team", row: "row_1" });
  const theirs = edited(saved, { rows: [{ slot: "team", id: "row_1", cells: { duty: "测试" } }] });
  const [conflict] = conflictsOf(mine, theirs);
  expect(conflict.kind).toBe("row_changed");
  expect(conflictsOf(keepMine(mine, theirs, conflict), theirs)).toEqual([]);
});

test("two people who each begin a one-row slot end up in the same row", () => {
  const mine = setText(nothingUnsaved, saved, { key: "contact", row: "row_mine", column: "name" }, "丙");
  const theirs = edited(saved, { rows: [{ slot: "contact", cells: { email: "a@example.com" } }] });
  expect(shown(theirs, withSingleRows(form, mine, theirs)).slots.contact).toMatchObject([
    { name: { value: "丙" }, email: { value: "a@example.com" } },
  ]);
});

test("what is typed during a save stays unsaved, and is no conflict with that save", () => {
  const sent = setText(setText(nothingUnsaved, saved, cell, "乙"), saved, site, "南");
  const after = shown(saved, sent);
  const left = afterSaving(setText(sent, saved, site, "南楼"), sent, after);
  expect(countOf(left)).toBe(1);
  expect(conflictsOf(left, after)).toEqual([]);
});

test("faulty typing is named and kept out of the request", () => {
  const mine = setText(setText(nothingUnsaved, saved, { key: "start_date" }, "2026-02-30"), saved, site, "南楼");
  const faults = faultsOf(form, saved, mine);
  expect([...faults.keys()]).toEqual(["start_date//"]);
  expect(Object.keys(requestOf(saved, mine, faults).fields)).toEqual(["site"]);
});

test("the next doubt follows the form's order from any place, and goes round", () => {
  const missing = doubtsOf(form, saved)
    .filter(({ kind }) => kind === "missing")
    .map(({ place }) => place);
  const next = (from, step) => nextAmong(form, saved, missing, from, step).key;
  expect(next(null, 1)).toBe("project_name");
  expect(next({ key: "level" }, 1)).toBe("start_date");
  expect(next({ key: "level" }, -1)).toBe("leader_name");
  expect(next(cell, 1)).toBe("project_name");
});
