import { describe, expect, it } from "vitest";
import { read } from "../match.testkit.ts";

const title = { title: "text 项目名称" };
const PROSE = "面向区域企业的生物基材料表征与测试服务";

describe("where a text starts and ends", () => {
  it.each([
    ["【项目名称】监测平台\n【备注】无"],
    ["1、项目名称:监测平台;2、编号:7"],
    ["项目名称……………监测平台"],
    ["一、项目名称 ........ 2\n\n\n\n项目名称：监测平台"],
    ["1. 项目名称：请填写全称。\n\n项目名称：监测平台"],
  ])("%j", (page) => expect(read(title, page)).toEqual({ title: "监测平台" }));

  it("keeps a leading sign", () => expect(read({ code: "text 编号" }, "编号：=1+1")).toEqual({ code: "=1+1" }));

  it("doubts a text with a colon of its own", () => {
    expect(read(title, "项目名称：智慧水务：监测平台")).toEqual({ title: "智慧水务：监测平台?" });
  });

  it("joins a date written into blanks", () => {
    expect(read({ born: "text 生日" }, "生日：1990      年    5      月")).toEqual({ born: "1990 年 5 月" });
  });

  it("parts a signature from its date", () => {
    expect(read({ by: "text 本人签字" }, "本人签字：林岚 2026年5月3日")).toEqual({ by: "林岚" });
  });

  it("parts a name from its address and from whose attention it is for", () => {
    const buyer = { buyer: ["text Bill to", { means: "buyer.name" }] };
    expect(read(buyer, "Bill to: Larch Labs, Inc., 4 Mill Road")).toEqual({ buyer: "Larch Labs, Inc." });
    expect(read(buyer, "Bill to:\nAttn: A. Alder\nLarch Labs")).toEqual({ buyer: "Larch Labs" });
  });

  it("follows a value that wraps beside a wrapped label", () => {
    expect(read(title, `项目    ${PROSE}\n名称    平台\n\n编号    7`)).toEqual({ title: `${PROSE}平台` });
  });

  it("starts above a label that is level with its middle", () => {
    expect(read(title, `            ${PROSE}\n项目名称    ${PROSE}\n            平台`)).toEqual({
      title: `${PROSE}${PROSE}平台`,
    });
  });

  it("follows a value that wraps in its column of the page", () => {
    const page = `项目名称：${PROSE}    负责人：林岚\n平台                                                电话：1`;
    expect(read(title, page)).toEqual({ title: `${PROSE}平台` });
  });
});

describe("a long text", () => {
  const goal = { goal: "long_text 建设目标" };

  it("may hold colons", () => {
    expect(read(goal, "三、建设目标\n总体思路：建成平台。\n四、进度")).toEqual({ goal: "总体思路：建成平台。" });
  });

  it("ends at a title with no number", () => {
    expect(read(goal, `三、建设目标\n${PROSE}。\n\n注意事项\n如实填写。`)).toEqual({ goal: `${PROSE}。` });
  });

  it("starts overleaf from a heading at the foot", () => {
    expect(read(goal, `${"\n".repeat(51)}三、建设目标`, "建成平台。\n四、进度")).toEqual({ goal: "建成平台。" });
  });
});

describe("what is not a label's value", () => {
  it("the next pair in a table without rules", () => {
    const page = "姓名        林岚        所属院系    化学系\n籍贯                    主管机关    科技局";
    expect(read({ name: "text 姓名", school: "text 所属院系", origin: "text 籍贯" }, page).origin).toBeUndefined();
  });

  it("the date under a place for a seal", () => {
    expect(read({ org: "org 申报单位" }, "申报单位（盖章）：\n2026年5月3日").org).toBeUndefined();
  });

  it("a partner's details", () => {
    expect(read({ code: "text 信用代码" }, "二、合作单位情况\n信用代码：A7")).toEqual({ code: "A7?" });
  });

  it("part of an e-mail address", () => expect(read({ id: "text QQ" }, "邮箱  1@qq.com")).toEqual({}));

  it("any number but the one by the title", () => {
    const number = { number: ["text Invoice no", { means: "invoice.number" }] };
    expect(read(number, "INVOICE\n# A-77\n\n\nVAT Nr: DE1")).toEqual({ number: "A-77" });
    expect(read(number, "Larch Ltd\nUSt.-Id.-Nr.: DE1")).toEqual({});
  });
});
