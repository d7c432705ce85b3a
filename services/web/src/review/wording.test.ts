import { flawOf } from "@formwright/contracts/doubts";
import { builtinForm } from "@formwright/forms/builtin";
import { applyRules } from "@formwright/forms/rules";
import { typedValue } from "@formwright/forms/typed";
import { expect, test, vi } from "vitest";

vi.stubGlobal("window", { localStorage: { getItem: () => "zh-CN" } });
const { scoreText, whyText } = await import("./wording.ts");

const form = builtinForm("project-application");
const typed = (key, text) =>
  typedValue(
    form,
    form.fields.find((field) => field.key === key),
    text,
  );

test("a doubt is worded from its code, with the form's labels in it", () => {
  expect(whyText(typed("leader_id", "110100198910114612"))).toBe("身份证号的校验位不正确。");
  const fields = {
    grant_funding: typed("grant_funding", 1),
    self_funding: typed("self_funding", 1),
    total_investment: typed("total_investment", 3),
  };
  const checked = applyRules(form, { fields, slots: {} }, "2026-01-01");
  expect(whyText(checked.fields.self_funding)).toBe("未通过校验：申请财政资金 + 自筹资金 之和应等于 总投资。");
  expect(whyText({ ...flawOf("no_date"), detail: "Worded otherwise." })).toBe("文字中没有日期。");
});

test.each([undefined, { code: "from_a_later_version", params: {} }])(
  "with the doubt %j, the sentence is shown",
  (doubt) => {
    expect(whyText({ reason: "ambiguous", detail: "It is odd.", doubt })).toBe("可以有不止一种理解。It is odd.");
  },
);

test("a score is never rounded up", () => {
  expect([0.99996, 0.9499, 0.57, 1, 0].map(scoreText)).toEqual(
    ["99.9%", "94.9%", "57%", "100%", "0%"].map((share) => `把握 ${share}`),
  );
});
