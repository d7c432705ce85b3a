import { expect, test } from "vitest";
import { flawOf, wordDoubt } from "./doubts.ts";

test("a flaw holds the reason, the code with its params, and the English made from them", () => {
  const flaw = flawOf("check_digit", { type: "cn_id" });
  expect(flaw).toEqual({
    reason: "check_failed",
    detail: "The resident ID fails its check digit.",
    doubt: { code: "check_digit", params: { type: "cn_id" } },
  });
  expect(wordDoubt(flaw.doubt, "zh")).toBe("身份证号的校验位不正确。");
  expect(flawOf("no_date").doubt).toEqual({ code: "no_date", params: {} });
});

test.each(["from_a_later_version", "constructor"])("the unknown code %s has no wording", (code) => {
  expect(wordDoubt({ code, params: {} }, "en")).toBeUndefined();
});
