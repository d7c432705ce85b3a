import { describe, expect, it } from "vitest";
import { read } from "../match.testkit.ts";

const widthOf = (text) => text.length + (text.match(/[^ -~☐☑□]/g)?.length ?? 0);

/** A ruled table from rows such as "a|b". */
function grid(...rows) {
  const cells = rows.map((row) => row.split("|"));
  const widths = cells[0].map((_, at) => Math.max(...cells.map((row) => widthOf(row[at]))) + 4);
  const rule = `+${widths.map((width) => "-".repeat(width)).join("+")}+`;
  const line = (row) => `|${row.map((text, at) => ` ${text}${" ".repeat(widths[at] - widthOf(text) - 1)}`).join("|")}|`;
  return [rule, ...cells.flatMap((row) => [line(row), rule])].join("\n");
}

describe("amounts in a table", () => {
  const total = { total: "money 总投资" };

  it.each([
    ["a unit in the column's header", grid("科目|金额（万元）", "自筹|12", "总投资|48")],
    ["a unit in a cell of its own", grid("总投资|万元|48", "自筹|万元|12")],
    ["a unit in the section's heading", `二、经费（万元）\n${grid("自筹|12", "总投资|48")}`],
    ["a column of totals", `单位：万元\n${grid("科目|2026年|2027年|合计", "总投资|20|28|48")}`],
    ["a header and no rules", "科目        金额（万元）\n自筹        12\n总投资      48"],
  ])("with %s", (_, page) => expect(read(total, page)).toEqual({ total: "480000.00" }));

  it("doubts one of several figures in the row", () => {
    expect(read(total, grid("科目|上年|本年", "总投资|12|48"))).toEqual({ total: "48.00?" });
  });

  it("takes the tax that sums the rates", () => {
    const fields = { tax: ["money VAT", { means: "invoice.tax" }] };
    expect(read(fields, "VAT 7%    7.00\nVAT 19%   19.00\nTotal VAT   26.00")).toEqual({ tax: "26.00" });
  });
});

describe("labels in a table", () => {
  it("knows a header by the figures under its row", () => {
    expect(read({ make: "text 品牌" }, grid("车牌|品牌|颜色|排量", "云A1|北屿|白色|1.6"))).toEqual({ make: "北屿" });
  });

  it("doubts a first row that could hold headers or pairs", () => {
    expect(read({ course: "text 课程" }, grid("课程|学时|主讲|教室", "代数|48|林岚|A3")).course).toMatch(/\?$/);
  });

  it("takes a value that ends like a label", () => {
    expect(read({ why: "text 事由" }, grid("事由|个人原因|姓名|林岚"))).toEqual({ why: "个人原因" });
  });

  it("passes over translations", () => {
    const page = grid("国籍 Citizen Of|中国|血型 Blood Group|O型", "身高 Height|170|体重 Weight|60");
    expect(read({ country: "text 国籍" }, page)).toEqual({ country: "中国" });
  });

  it("joins a period and a row of boxes that take several cells", () => {
    const options = ["国家级", "省级", "市级"].map((value) => ({ value }));
    const fields = {
      end: ["date 结束日期", { range: { labels: ["期限"], take: "end" } }],
      level: ["enum 级别", { options }],
    };
    const page = grid("期限|2026-01-05|至|2027-02-06", "级别|□国家级|☑省级|□市级");
    expect(read(fields, page)).toEqual({ end: "2027-02-06", level: "省级" });
  });

  it("reads a party's row under a labelled column", () => {
    const fields = { b: ["text 代表", { within: ["乙方"] }] };
    expect(read(fields, grid("|名称|代表", "甲方|云溪公司|林岚", "乙方|北屿公司|高远"))).toEqual({ b: "高远" });
  });

  it("finds a person's name beside the cell that heads their rows", () => {
    const page = `
      +--------+------+--------+
      | 负责人 | 姓名 | 林岚   |
      |        +------+--------+
      |        | 职称 | 研究员 |
      +--------+------+--------+
      | 联系人 | 姓名 | 高远   |
      |        +------+--------+
      |        | 职称 | 工程师 |
      +--------+------+--------+`;
    expect(read({ leader: "text 负责人", contact: "text 联系人" }, page)).toEqual({ leader: "林岚", contact: "高远" });
  });

  it("finds a party's name in the block beside it, not in the table under it", () => {
    const page = `${grid("销售方|名称：北屿公司", "纸|12.00")}\n销售方：（章）`;
    expect(read({ seller: "text 销售方" }, page)).toEqual({ seller: "北屿公司" });
  });

  it("takes no wrapped near miss", () => {
    const page = `
      +--------+--------+
      | 上年度 | 12万元 |
      | 总投资 |        |
      +--------+--------+`;
    expect(read({ total: "money 总投资" }, page)).toEqual({});
  });
});
