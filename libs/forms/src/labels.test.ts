import { describe, expect, it } from "vitest";
import { LabelIndex } from "./labels.ts";

const index = (...labels) => new LabelIndex(labels.map((label) => [label, label]));
const found = (labels, text) =>
  index(...labels)
    .find(text)
    .flatMap((match) => match.targets);

describe("finding labels", () => {
  it.each([
    ["总投资", "总 投 资：5"],
    ["总投资", "三、总投资（万元）：5"],
    ["购买方", "购\n买\n方"],
    ["Invoice no", "INVOICE NO. : 7"],
    ["Numéro de facture", "Numero de facture 7"],
    ["Total", "T0TAL 5.00"],
    ["统一社会信用代码", "统一社会信甪代码：91"],
    ["单价(元)", "单价"],
  ])("finds %s in %j", (label, text) => expect(found([label], text)).toEqual([label]));

  it.each([
    ["总投资", "上年度总投资：5"],
    ["总投资", "上 年 度 总 投 资：5"],
    ["Total", "Subtotal 5"],
    ["Total", "Sub Total 5"],
    ["Total", "Sub-total 5"],
    ["甲方单位名称", "乙方单位名称：某"],
    ["项目负责人", "副项目负责人：某"],
    ["Address line 1", "Address line 2: x"],
    ["字段1", "字段12：x"],
  ])("does not find %s in %j", (label, text) => expect(found([label], text)).toEqual([]));

  it("prefers the longest label", () => {
    expect(found(["Date", "Due date"], "Due date: 1 May\nDate: 2 May")).toEqual(["Due date", "Date"]);
  });

  it.each([
    ["总投资（万元） ： 5", " 5"],
    ["Total (12.00)", " (12.00)"],
    ["Total ..... : 5", " 5"],
  ])("says where the value starts in %j", (text, rest) => {
    expect(text.slice(index("总投资", "Total").find(text)[0].next)).toBe(rest);
  });

  it("tells a cell that is only a label from one that holds more", () => {
    const labels = index("单价", "Amount");
    for (const text of ["单价\n（万元）", "2. 单价", "单价/元", "Amount USD"])
      expect(labels.whole(text)).not.toBeNull();
    for (const text of ["含税单价", "单价 5", "Amount paid"]) expect(labels.whole(text)).toBeNull();
  });
});
