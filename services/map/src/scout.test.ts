import { parseForm } from "@formwright/forms/definition";
import { expect, it } from "vitest";
import { isPromising } from "./scout.ts";

const form = parseForm({
  key: "form",
  title: "Form",
  fields: [
    { key: "total", label: "总投资", type: "money" },
    { key: "site", label: "实施地点", type: "text" },
  ],
  slots: [{ key: "team", label: "团队成员", kind: "rows", columns: [{ key: "name", label: "姓名", type: "text" }] }],
});

it.each([
  [["total"], ["附件九", "总投资（万元）"], false, true],
  [["total"], ["附件九 经费预算表", "科目"], true, true],
  [["team"], ["五、团队成员"], false, true],
  [["site"], [], true, true],
  [["site"], ["附件九 经费预算表", "科目"], true, false],
  [["total"], ["附件二 管理制度", "本单位严格执行经费管理办法，接受监督。"], false, false],
  [[], ["总投资"], true, false],
])("wanting %j, with %j on the page", (wanted, texts, hasTable, expected) =>
  expect(isPromising([form], wanted, { texts, hasTable })).toBe(expected),
);
