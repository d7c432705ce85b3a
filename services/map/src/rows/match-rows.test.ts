import { describe, expect, test } from "vitest";
import { layOut } from "../../../table-detect/src/build-layout.ts";
import { sketch } from "../../../table-detect/src/sketch.testkit.ts";
import { matchIn, rowsIn } from "./rows.testkit.ts";

const flowTable = (rows) => ({
  kind: "table",
  continued: false,
  cells: rows.flatMap((texts, row) => texts.map((text, column) => ({ row, column, rowSpan: 1, columnSpan: 1, text }))),
});
const flow = (...blocks) => layOut({ kind: "flow", page: 1, blocks });

describe("ruled tables", () => {
  test("equal rows, blank and wrapped cells stay; unused and total rows go", () => {
    const { rows, end, claimed } = matchIn("equipment", [
      sketch(`
      +------+------------+------+--------------+
      | 序号 | 设备名称   | 数量 | 单价（万元） |
      +------+------------+------+--------------+
      | 1    | 离心机     | 2    | 1.5          |
      +------+------------+------+--------------+
      | 2    | 离心机     | 2    | 1.5          |
      +------+------------+------+--------------+
      | 3    | 激光粒度分 |      | 12           |
      |      | 析仪       |      |              |
      +------+------------+------+--------------+
      | 4    |            |      |              |
      +------+------------+------+--------------+
      | 合  计            | 4    | 15           |
      +-------------------+------+--------------+`),
    ]);
    expect(rows).toEqual(["离心机|2|15000.00", "离心机|2|15000.00", "激光粒度分析仪||120000.00"]);
    expect(end).toEqual({ state: "ended" });
    expect(claimed).toMatch(/设备名称[^]*析仪/);
    expect(claimed).not.toContain("合");
  });

  test("a spanning header gives its unit, and a merged name holds for each of its rows", () => {
    expect(
      rowsIn(
        "equipment",
        `
      +----------+------+--------------+
      | 设备名称 | 数量 | 经费（万元） |
      |          |      |-------+------+
      |          |      | 单价  | 总价 |
      +----------+------+-------+------+
      | 服务器   | 2    | 3     | 6    |
      |          |------+-------+------+
      |          | 1    | 5     | 5    |
      +----------+------+-------+------+`,
      ),
    ).toEqual(["服务器|2|30000.00", "服务器|1|50000.00"]);
  });

  test("a table within a form's grid ends with the label at its side", () => {
    expect(
      rowsIn(
        "team",
        `
      +------+------+--------+------+
      | 姓名 | 王芳 | 职称   | 教授 |
      +------+------+--------+------+
      | 团队 | 姓名 | 职称   | 分工 |
      | 成员 |------+--------+------+
      |      | 李建 | 讲师   | 测试 |
      +------+------+--------+------+
      | 意见 | 同意 | 签字   | 陈静 |
      +------+------+--------+------+`,
      ),
    ).toEqual(["李建|讲师|测试"]);
  });

  test("labels with their values beside them are no table", () => {
    const layout = flow(
      flowTable([
        ["姓名", "王芳", "职称", "教授"],
        ["电话", "无", "学历", "博士"],
      ]),
    );
    expect(matchIn("team", [layout])).toMatchObject({ rows: [], end: null });
  });

  test("the next header in the same grid ends a table, and a group's heading does not", () => {
    const table = flowTable([
      ["设备名称", "数量", "单价"],
      ["天平", "1", "900"],
      ["（二）软件"],
      ["建模软件", "1", "50"],
      ["姓名", "职称", "分工"],
      ["王芳", "教授", "设计"],
    ]);
    table.cells.find(({ row }) => row === 2).columnSpan = 3;
    expect(matchIn("equipment", [flow(table)]).rows).toEqual(["天平|1|900.00", "建模软件|1|50.00"]);
    expect(matchIn("team", [flow(table)]).rows).toEqual(["王芳|教授|设计"]);
  });

  test("a spreadsheet's zero rows and the lines of its totals are no items", () => {
    const table = flowTable([
      ["Description", "Qty", "Price", "Amount"],
      ["Gloves", "1", "9.00", "9.00"],
      ["", "", "", "$ -"],
      ["", "", "", "0.00"],
      ["", "", "Shipping", "5.00"],
    ]);
    expect(matchIn("items", [flow(table)]).rows).toEqual(["Gloves|1|9.00"]);
  });

  test("a lost rule joins no rows and no cells", () => {
    expect(
      rowsIn(
        "team",
        `
      +------+------+--------+------+
      | 序号 | 姓名 | 职称   | 分工 |
      +------+------+--------+------+
      | 1    | 李建 | 讲师   | 测试 |
      | 2    | 陈静 | 工程师 | 安装 |
      +------+------+--------+------+
      | 3    | 赵磊   教授   | 设计 |
      +------+---------------+------+`,
      ),
    ).toEqual(["李建|讲师|测试", "陈静|工程师|安装", "赵磊|教授|设计"]);
  });

  test("with column rules alone, each line of words is a row", () => {
    expect(
      rowsIn(
        "team",
        `
      +------+--------+------+
      | 姓名 | 职称   | 分工 |
      +------+--------+------+
      | 李建 | 讲师   | 测试 |
      | 陈静 | 工程师 | 安装 |
      +------+--------+------+`,
      ),
    ).toEqual(["李建|讲师|测试", "陈静|工程师|安装"]);
  });

  test("a list set in two halves is read down one and then the other", () => {
    const table = flowTable([
      ["姓名", "职称", "姓名", "职称"],
      ["李建", "讲师", "赵磊", "教授"],
      ["陈静", "工程师", "", ""],
    ]);
    expect(matchIn("team", [flow(table)]).rows).toEqual(["李建|讲师", "陈静|工程师", "赵磊|教授"]);
  });

  test("on a scan, a skip in the rows' numbers and unread ink are doubted", () => {
    const layout = sketch(
      `
      +------+------+--------+------+
      | 序号 | 姓名 | 职称   | 分工 |
      +------+------+--------+------+
      | 1    | 李建 |        | 测试 |
      +------+------+--------+------+
      | 3    | 赵磊 | 教授   | 设计 |
      +------+------+--------+------+`,
      { confidence: 0.99 },
    );
    layout.unread = [[220, 150, 260, 170]];
    expect(matchIn("team", [layout]).rows).toEqual(["李建|?|测试", "赵磊?|教授?|设计?"]);
  });
});

describe("a table that goes on lower down its page", () => {
  const header = ["序号", "姓名", "职称", "分工"];

  test("under 续表", () => {
    const caption = { kind: "paragraph", text: "（续表）" };
    const layout = flow(
      flowTable([header, ["1", "李建", "讲师", "测试"]]),
      caption,
      flowTable([header, ["2", "陈静", "教授", "安装"]]),
    );
    expect(matchIn("team", [layout]).rows).toEqual(["李建|讲师|测试", "陈静|教授|安装"]);
  });

  test("where its rules fade", () => {
    expect(
      rowsIn(
        "team",
        `
      +------+------+------+------+
      | 序号 | 姓名 | 职称 | 分工 |
      +------+------+------+------+
      | 1    | 李建 | 讲师 | 测试 |
      +------+------+------+------+
        2      陈静   教授   安装`,
      ),
    ).toEqual(["李建|讲师|测试", "陈静|教授|安装"]);
  });

  test("with doubt, after a remark and with no numbers to go by", () => {
    expect(
      rowsIn(
        "items",
        `
      Description      Qty    Amount
      Gloves             1      9.00

      Delivered to the second site on Monday

      Goggles            2     20.00`,
      ),
    ).toEqual(["Gloves|1|9.00", "Goggles?|2?|20.00?"]);
  });
});

describe("choosing the table", () => {
  const equipment = (name) =>
    flowTable([
      ["设备名称", "数量", "单价"],
      [name, "1", "9"],
    ]);
  const heading = (text) => ({ kind: "paragraph", text });

  test("the heading tells two tables with the same headers apart", () => {
    const layout = flow(heading("二、现有设备"), equipment("天平"), heading("三、拟购仪器"), equipment("烘箱"));
    expect(matchIn("equipment", [layout]).rows).toEqual(["烘箱|1|9.00"]);
  });

  test("where nothing tells them apart, the rows are doubted", () => {
    const layout = flow(heading("表一"), equipment("天平"), heading("表二"), equipment("烘箱"));
    expect(matchIn("equipment", [layout]).rows).toEqual(["天平?|1?|9.00?"]);
  });

  test.each([
    [["单位：万元"], "90000.00"],
    [["设备明细（万元）"], "90000.00"],
    [["金额单位：万元", "一、概况", "二、设备明细"], "90000.00"],
    [["一、经费", "单位：万元", "二、设备明细"], "9.00?"],
  ])("the unit under %j", (texts, price) => {
    expect(matchIn("equipment", [flow(...texts.map(heading), equipment("天平"))]).rows).toEqual([`天平|1|${price}`]);
  });

  test("only the record's own extent is read", () => {
    const layout = flow(equipment("天平"), heading("第二份"), equipment("烘箱"));
    const extent = [{ page: 1, start: layout.text.indexOf("第二份"), end: layout.text.length }];
    expect(matchIn("equipment", [layout], extent).rows).toEqual(["烘箱|1|9.00"]);
  });

  test("a table with its headers down the side has a row in each column", () => {
    const table = flowTable([
      ["姓名", "李建", "陈静"],
      ["职称", "讲师", "工程师"],
      ["分工", "测试", "安装"],
    ]);
    expect(matchIn("team", [flow(heading("团队成员"), table)]).rows).toEqual(["李建|讲师|测试", "陈静|工程师|安装"]);
  });
});

describe("the item area of a VAT invoice", () => {
  test("with no inner rules: spaced headers, a wrapped name, a discount", () => {
    expect(
      rowsIn(
        "goods",
        `
      +----------------------------------------------------------+
      | 项目名称          单  位   数  量    单  价    金  额    |
      | *软件*办公软件年    套          2    500.00   1000.00    |
      | 度许可                                                   |
      | *软件*办公软件                                -100.00    |
      |                                                          |
      |   合      计                                  ¥900.00    |
      +----------+-----------------------------------------------+
      | 价税合计 | ¥954.00                                       |
      +----------+-----------------------------------------------+`,
      ),
    ).toEqual(["*软件*办公软件年度许可|2|1000.00", "*软件*办公软件||-100.00"]);
  });

  test("with column rules, and a total whose label is misread", () => {
    expect(
      rowsIn(
        "goods",
        `
      +----------------+--------+----------+
      | 项目名称       | 数  量 | 金  额   |
      | *餐饮服务*餐费 |      1 |    80.00 |
      |                |        |          |
      |   台    计     |        |   ¥80.00 |
      +----------------+--------+----------+`,
      ),
    ).toEqual(["*餐饮服务*餐费|1|80.00"]);
  });
});

describe("unruled tables", () => {
  test("wrapped descriptions and amounts, an item named like a total, notes beside the totals", () => {
    const { rows, end } = matchIn("items", [
      sketch(`
      Description                      Qty   Unit price      Amount
      Installation of the extraction     2      $100.00         USD
      hood                                                   200.00
      Total station rental               1       $50.00      $50.00
      Discount                                              -$10.00
      Thank you.                               Subtotal     $240.00
      Pay within 30 days                            Tax      $24.00
                                                  Total     $264.00`),
    ]);
    expect(rows).toEqual([
      "Installation of the extraction hood|2|200.00",
      "Total station rental|1|50.00",
      "Discount||-10.00",
    ]);
    expect(end).toEqual({ state: "ended" });
  });

  test("usual headers stand in for the form's, over two lines and run together", () => {
    expect(
      rowsIn(
        "items",
        `
      Item                                Tax      Line
      code    Product        Hours Rate   amount   total
      A-1     Audit             10 9.00     7.20   90.00
      A-2     Report             2 8.00     1.28   16.00`,
      ),
    ).toEqual(["Audit|10|90.00", "Report|2|16.00"]);
  });

  test("a centred header takes the text that starts to its left", () => {
    expect(
      rowsIn(
        "items",
        `
      Qty                Description             Amount
       12  Filter cartridge for the water unit    24.00
        3  Gloves                                  6.00`,
      ),
    ).toEqual(["12|Filter cartridge for the water unit|24.00", "3|Gloves|6.00"]);
  });

  test("labelled details belong to their item, and subtotals of groups are passed over", () => {
    expect(
      rowsIn(
        "items",
        `
      Description          Qty    Amount
      ----------------------------------
      Repair                 1     10.00
      Notes: new fuse
      ----------------------------------
      Subtotal                     10.00
      ----------------------------------
      Cleaning               2      4.00
      ----------------------------------
      Total                        14.00`,
      ),
    ).toEqual(["Repair Notes: new fuse|1|10.00", "Cleaning|2|4.00"]);
  });

  test("a strip of totals is no row", () => {
    expect(
      rowsIn(
        "items",
        `
      Description    Qty        Price     Amount
      Gloves         1          $9.00     $9.00
      Subtotal       Shipping   Tax       Total
      $9.00          $0.00      $1.00     $10.00`,
      ),
    ).toEqual(["Gloves|1|9.00"]);
  });

  test("a line that could be a heading or a part of the row above is doubted", () => {
    expect(
      rowsIn(
        "items",
        `
      Description                       Qty    Amount
      Gloves                              1      9.00
      Services
      Audit of the whole workshop         2     40.00`,
      ),
    ).toEqual(["Gloves Services?|1|9.00", "Audit of the whole workshop|2|40.00"]);
  });

  test("tabs in plain text make columns", () => {
    const lines = ["姓名\t职称\t分工", "欧阳晓明\t教授\t总体设计", "李建\t高级工程师\t测试", "实施地点：云溪市"];
    const layout = flow(...lines.map((text) => ({ kind: "paragraph", text })));
    expect(matchIn("team", [layout]).rows).toEqual(["欧阳晓明|教授|总体设计", "李建|高级工程师|测试"]);
  });
});

describe("what stands between and after rows", () => {
  test("a table that numbers its own groups goes on past the second", () => {
    const rows = [
      ["设备名称", "数量", "单价"],
      ["一、分析设备"],
      ["质谱仪", "1", "5"],
      ["二、辅助设备"],
      ["电池组", "2", "3"],
    ];
    const table = flowTable(rows);
    for (const cell of table.cells) if (rows[cell.row].length === 1) cell.columnSpan = 3;
    const unruled = sketch(
      "设备名称    数量    单价\n一、分析设备\n质谱仪      1       5\n二、辅助设备\n电池组      2       3",
    );
    for (const page of [flow(table), unruled])
      expect(matchIn("equipment", [page]).rows).toEqual(["质谱仪|1|5.00", "电池组|2|3.00"]);
  });

  test("the unit may have a row of its own, or stand in a note under the table", () => {
    const [header, row] = [
      ["设备名称", "数量", "单价"],
      ["质谱仪", "1", "5"],
    ];
    expect(matchIn("equipment", [flow(flowTable([header, ["", "（台）", "（万元）"], row]))]).rows).toEqual([
      "质谱仪|1|50000.00",
    ]);
    const page = "设备名称    数量    单价\n质谱仪      1       5\n";
    expect(rowsIn("equipment", `${page}注：以上金额单位为万元。`)).toEqual(["质谱仪|1|50000.00"]);
    expect(rowsIn("equipment", `${page}\n\n\n\n\n单位：万元`)).toEqual(["质谱仪|1|5.00?"]);
  });

  test.each(["单位：台、万元", "四、设备明细（万元）\n均通过招标采购。"])("the unit may stand in %s", (note) => {
    const page = `${note}\n设备名称    数量    单价\n质谱仪      1       5`;
    expect(rowsIn("equipment", page)).toEqual(["质谱仪|1|50000.00"]);
  });

  test("a small price is in doubt if only another column states 万元", () => {
    expect(rowsIn("equipment", "设备名称    数量    单价    总价（万元）\n质谱仪      1       5       5")[0]).toMatch(
      /5\.00\?$/,
    );
  });

  test("a word of thanks is no part of the last item", () => {
    const page = "设备名称      数量    单价\nMonitor arm   5       50\nThank you!";
    expect(rowsIn("equipment", page)).toEqual(["Monitor arm|5|50.00"]);
  });
});
