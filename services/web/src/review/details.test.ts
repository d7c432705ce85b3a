import { builtinForm } from "@formwright/forms/builtin";
import { applyRules } from "@formwright/forms/rules";
import { typedValue } from "@formwright/forms/typed";
import { expect, test } from "vitest";
import { inChinese } from "./details.ts";

const form = builtinForm("project-application");
const typed = (key, text) =>
  typedValue(
    form,
    form.fields.find((field) => field.key === key),
    text,
  );

test("a check's own sentence is given in Chinese, with the form's labels in it", () => {
  expect(inChinese(typed("leader_id", "110100198910114612").detail)).toBe("身份证号的校验位不正确。");
  const fields = {
    grant_funding: typed("grant_funding", 1),
    self_funding: typed("self_funding", 1),
    total_investment: typed("total_investment", 3),
  };
  const checked = applyRules(form, { fields, slots: {} }, "2026-01-01");
  expect(inChinese(checked.fields.self_funding.detail)).toBe("未通过校验：申请财政资金 + 自筹资金 之和应等于 总投资。");
  expect(inChinese("Something new.")).toBeUndefined();
});
