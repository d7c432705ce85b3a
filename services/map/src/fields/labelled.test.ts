import { describe, expect, it } from "vitest";
import { matchDocument } from "../match-document.ts";
import { fieldsOf, formOf, pagesOf, read, readAll } from "../match.testkit.ts";

const person = { name: "text 姓名", sex: "text 性别" };
const total = { total: "money 总投资" };

describe("a value on its label's line", () => {
  it.each([
    ["姓名：林岚    性别：女"],
    ["姓名：林岚 性别：女"],
    ["姓名：林岚性别：女"],
    ["姓名：林岚，性别：女"],
    ["姓  名：林岚    性  别：女"],
    ["姓名 林岚 性别 女"],
    ["1. 姓名：___林岚___  2. 性别：___女___"],
    ["姓名 Name: 林岚      性别/Sex：女"],
    ["姓名：林岚 民族：汉    性别：女  籍贯：临澜"],
  ])("%s", (line) => expect(read(person, line)).toEqual({ name: "林岚", sex: "女" }));

  it("leaves a blank blank rather than taking what follows", () => {
    expect(read(person, "姓名：______  民族：汉\n性别：\n籍贯：临澜")).toEqual({ name: null, sex: null });
  });

  it("passes over near misses", () => {
    expect(read(total, "上年度总投资：12万元\n总投资：48万元")).toEqual({ total: "480000.00" });
    expect(read(total, "上 年 度 总 投 资：12万元")).toEqual({});
    const english = { total: "money Total", date: "date Date" };
    const page = "Order date: 1 May 2026\nDate: 3 May 2026\nSub Total   10.00\nTotal qty   3\nTotal   11.00";
    expect(read(english, page)).toEqual({ total: "11.00", date: "2026-05-03" });
  });

  it("prefers a specific label to a general one", () => {
    const fields = { date: "date Invoice date|Date" };
    expect(read(fields, "Date: 1 May 2026\nInvoice date: 3 May 2026")).toEqual({ date: "2026-05-03" });
  });

  it("takes a reference without the words after it", () => {
    const fields = { number: "text Invoice no" };
    expect(read(fields, "Invoice no. A-2291 dated 3 May 2026")).toEqual({ number: "A-2291" });
  });

  it("drops what was printed on the blank form", () => {
    expect(read({ org: "org 申报单位" }, "申报单位：云溪研究院（盖章）")).toEqual({ org: "云溪研究院" });
  });

  it("takes both ends of a period", () => {
    const range = (take) => ({ range: { labels: ["实施期限"], take } });
    const fields = { start: ["date 开始日期", range("start")], end: ["date 结束日期", range("end")] };
    expect(read(fields, "实施期限：2026年1月5日至2027年2月6日")).toEqual({ start: "2026-01-05", end: "2027-02-06" });
  });

  it("reads ticked boxes", () => {
    const options = ["国家级", "省级"].map((value) => ({ value }));
    const fields = { level: ["enum 级别", { options }], agreed: "boolean 同意公开" };
    expect(read(fields, "级别：□国家级    ☑省级\n\n☑ 同意公开")).toEqual({ level: "省级", agreed: true });
  });
});

describe("a value under its label", () => {
  it("in a row of labels", () => {
    const fields = { number: "text Order no", date: "date Date", buyer: "text Bill to" };
    const page = `
      Order no        Terms       Date
      PO-77           Net 30      3 May 2026

      Bill to                     Ship to
      Larch Labs Ltd              Larch Stores
      4 Mill Road                 9 Dock Lane`;
    expect(read(fields, page)).toEqual({ number: "PO-77", date: "2026-05-03", buyer: "Larch Labs Ltd" });
  });

  it("under a heading, up to the next", () => {
    const page = "三、建设目标\n建成平台。\n形成能力。\n四、进度\n两年。";
    expect(read({ goal: "long_text 建设目标" }, page)).toEqual({ goal: "建成平台。形成能力。" });
  });

  it("goes on overleaf", () => {
    const first = `${"\n".repeat(50)}三、建设目标\n建成平台，\n\n                  第 1 页`;
    expect(read({ goal: "long_text 建设目标" }, first, "形成能力。\n四、进度")).toEqual({
      goal: "建成平台，形成能力。",
    });
  });

  it("an address takes its further lines", () => {
    const page = "Address: 4 Mill Road\n         Eastvale 20411\nPhone: 555 0100";
    expect(read({ address: "address Address" }, page)).toEqual({ address: "4 Mill Road Eastvale 20411" });
  });
});

describe("a value in a ruled table", () => {
  it("in the next cell, with wrapped labels and values", () => {
    const page = `
      +------+--------------+------+----+
      | 姓   | 欧阳         | 性别 |    |
      | 名   | 林岚         |      |    |
      +------+--------------+------+----+
      | 民族 | 汉           | 年龄 | 30 |
      +------+--------------+------+----+`;
    expect(read(person, page)).toEqual({ name: "欧阳林岚", sex: null });
  });

  it("in the cell below a row of labels", () => {
    const page = `
      +------+----------+------+
      | 姓名 | 出生日期 | 性别 |
      +------+----------+------+
      | 林岚 | 1990.1.2 | 女   |
      +------+----------+------+`;
    expect(read(person, page)).toEqual({ name: "林岚", sex: "女" });
  });

  it("doubts the first of a list", () => {
    const page = `
      +------+------+
      | 姓名 | 职务 |
      +------+------+
      | 林岚 | 组长 |
      +------+------+
      | 高远 | 组员 |
      +------+------+`;
    expect(read(person, page)).toEqual({ name: "林岚?" });
  });
});

describe("units", () => {
  it.each([["总投资（万元）：48"], ["金额单位：万元\n\n总投资：48"], ["总投资：  48    万元"]])("%j", (page) =>
    expect(read(total, page)).toEqual({ total: "480000.00" }),
  );

  it("doubts an amount when the unit is stated in another section", () => {
    expect(read(total, "一、设备\n单位：万元\n二、经费\n总投资：48")).toEqual({ total: "48.00?" });
  });
});

describe("within", () => {
  const parties = { a: ["text 名称", { within: ["甲方"] }], b: ["text 名称", { within: ["乙方"] }] };

  it.each([
    ["prefixed", "乙方名称：北屿公司\n甲方名称：云溪公司"],
    ["in blocks", "乙方\n名称：北屿公司\n\n甲方\n名称：云溪公司"],
    ["in columns", "乙方（盖章）              甲方（盖章）\n名称：北屿公司            名称：云溪公司"],
    [
      "beside upright heads",
      `+----+----------------+----+----------------+
       | 乙 | 名称：北屿公司 | 甲 | 名称：云溪公司 |
       | 方 | 电话：1        | 方 | 电话：2        |
       +----+----------------+----+----------------+`.replaceAll("\n       ", "\n"),
    ],
    [
      "under column heads",
      `
      +------+----------+----------+
      |      | 乙方     | 甲方     |
      +------+----------+----------+
      | 名称 | 北屿公司 | 云溪公司 |
      +------+----------+----------+`,
    ],
  ])("parties %s", (_, page) => expect(read(parties, page)).toEqual({ a: "云溪公司", b: "北屿公司" }));

  it("never takes another party's value", () => {
    expect(read(parties, "甲方\n电话：1\n丙方\n名称：南岭公司")).toEqual({});
  });

  it("reads a column in the row that the word heads", () => {
    const fields = { net: ["money 金额", { within: ["合计"] }], tax: ["money 税额", { within: ["合计"] }] };
    const page = `
      品名        金额      税率     税额
      纸         10.00      13%      1.30
      笔         20.00      13%      2.60
      合  计    ¥30.00              ¥3.90`;
    expect(read(fields, page)).toEqual({ net: "30.00", tax: "3.90" });
  });

  it("gives an object slot the label nearest its own", () => {
    const columns = fieldsOf({ phone: "phone 电话" });
    const form = formOf({}, { slots: [{ key: "contact", label: "联系人", kind: "object", columns }] });
    const page = "负责人：高远    电话：13900000001\n联系人：林岚    电话：13900000002";
    expect(readAll(form, page)).toEqual([{ "contact.phone": "13900000002" }]);
  });
});

describe("sentences", () => {
  it("gives only unmistakable values", () => {
    const fields = { ...total, site: "text 实施地点", mail: "email 邮箱" };
    const page = "经研究，实施地点由双方商定，总投资为48万元，邮箱 lan@example.org。";
    expect(read(fields, page)).toEqual({ total: "480000.00", mail: "lan@example.org" });
  });

  it("doubts a sentence about another time", () => {
    expect(read(total, "去年建成一期，总投资48万元。")).toEqual({ total: "480000.00?" });
  });

  it.each(["变更后合同金额：12万元", "经协商，调整后的合同金额为12万元。"])(
    "sets an amendment against the first amount: %s",
    (amendment) =>
      expect(read({ sum: "money 合同金额" }, "合同金额：10万元", amendment)).toEqual({
        sum: ["100000.00", "120000.00"],
      }),
  );
});

describe("witnesses", () => {
  it("sets capitals against figures", () => {
    const fields = { total: "money 价税合计|小写" };
    expect(read(fields, "价税合计（大写）  壹佰圆整    （小写）¥100.00")).toEqual({ total: "100.00" });
    expect(read(fields, "价税合计（大写）  贰佰圆整    （小写）¥100.00")).toEqual({ total: ["100.00", "200.00"] });
  });

  it("proposes other printings of a scanned amount at a worse rank", () => {
    const layouts = pagesOf(["Fee: 41.50\n\nWe received 41.50 and 3.00"], { confidence: 0.9 });
    const [{ proposals }] = matchDocument([formOf({ fee: "money Fee" })], layouts, []);
    const printed = proposals.map(({ value: [span], rank }) => [layouts[0].text.slice(span.start, span.end), rank > 0]);
    expect(printed).toEqual([
      ["41.50", false],
      ["41.50", true],
    ]);
  });
});

describe("patterns", () => {
  const fields = { train: ["text 车次", { pattern: "^G\\d{1,4}$" }] };
  it("locates a value with no label", () => expect(read(fields, "云溪站   G123   北屿站")).toEqual({ train: "G123" }));
  it("doubts one of several", () => expect(read(fields, "G123   G456")).toEqual({ train: "G123?" }));
  it("leaves what stands under another label", () => expect(read(fields, "检票口：G12")).toEqual({}));
});

describe("contracts", () => {
  it("does not take a clause's number for the amount under a heading", () => {
    const page = "第一条 合同价款\n1.1 本合同总价为人民币（大写）肆万元整（小写：¥40,000.00），含税。";
    expect(read({ amount: "money 合同价款|合同总价" }, page)).toEqual({ amount: "40000.00" });
    expect(read({ amount: "money 合同总价" }, "1.1本合同总价为4万元。")).toEqual({ amount: "40000.00" });
    expect(read({ price: "money Price" }, "Price\n2.1 The buyer pays within thirty days.")).toEqual({});
  });

  it("finds a party under its second name", () => {
    expect(read({ party: "org 甲方" }, "买方（甲方）：云溪大学\n卖方（乙方）：北屿公司")).toEqual({
      party: "云溪大学",
    });
  });
});

describe("what a table's surroundings say", () => {
  it("takes the unit from a caption, for that table alone", () => {
    const page = "经费（千元）\n总投资    3,000\n自筹资金    860\n其他事项\n押金    500";
    expect(read({ ...total, own: "money 自筹资金", deposit: "money 押金" }, page)).toEqual({
      total: "3000000.00",
      own: "860000.00",
      deposit: "500.00",
    });
  });

  it("takes the unit from a spanning header, and no figure from a later table's total", () => {
    const page = `
      +---------------------+
      | 资金来源（万元）    |
      +----------+----------+
      | 财政拨款 | 自筹资金 |
      +----------+----------+
      | 300      | 86       |
      +----------+----------+



      设备         数量
      合计         3`;
    expect(read({ own: "money 自筹资金" }, page)).toEqual({ own: "860000.00" });
  });

  it("takes a unit note that has no colon", () => {
    expect(read(total, "总投资    386    单位    万元")).toEqual({ total: "3860000.00" });
  });

  it("prefers this project to earlier ones", () => {
    const page = "项目名称：质谱平台\n六、近三年承担项目情况\n项目名称：浮标改造";
    expect(read({ name: "text 项目名称" }, page)).toEqual({ name: "质谱平台" });
  });
});

describe("blanks", () => {
  it("reads the value over a caption when the blank also has a label before it", () => {
    const page = pagesOf(["地址：丰盛大厦15层\n      大厦名称\n\n      国梁街道"]);
    page[0].rules.push([118, 84, 500, 86]);
    const [{ proposals }] = matchDocument([formOf({ building: "text 大厦名称" })], page, []);
    const [{ start, end }] = proposals[0].value;
    expect(page[0].text.slice(start, end)).toBe("丰盛大厦15层");
  });

  it("keeps the unit after a blank, and gives it to no other value", () => {
    const fields = { people: "text 民族", height: "text 身高" };
    expect(read(fields, "民族：汉\n      kg\n\n身高：170     cm")).toEqual({ people: "汉", height: "170 cm" });
  });

  it("leaves out a printed prompt, and takes N/A for no reference", () => {
    const fields = { home: "text 住址", order: "text PO number" };
    expect(read(fields, "住址：滨江路18号（请填写详细地址）\nPO number: N/A")).toEqual({
      home: "滨江路18号",
      order: null,
    });
  });
});

describe("invoices", () => {
  it.each([
    ["40.00", "60.00"],
    ["100.00", "0.00"],
  ])("the total is not the balance after a payment of %s", (paid, due) => {
    const fields = { total: ["money Total|Grand total|Amount due", { means: "invoice.total" }] };
    expect(read(fields, `Total    100.00\nPayments    ${paid}\nAmount due    ${due}`)).toEqual({ total: "100.00" });
  });

  it("offers an issuer that is named only at the foot, and keeps a low address whole", () => {
    const fields = {
      name: ["text Company", { hint: "letterhead" }],
      address: ["address Address", { hint: "letterhead" }],
    };
    const foot = "Birchwood Supply LLC\nNo 12, Jalan Kenari 5,\nBandar Puchong Jaya,\n47100 Puchong";
    expect(read(fields, "1  2.00\n".repeat(30) + foot).name).toBe("Birchwood Supply LLC?");
    expect(read(fields, "1  2.00\n".repeat(14) + foot).address).toMatch(/Kenari.*47100 Puchong$/);
  });
});

describe("words around a label", () => {
  it("reads a label that only names the project or its plan as the label", () => {
    const fields = { start: "date 开始日期", site: "text 实施地点", name: "text 名称", head: "text 负责人" };
    const page = "计划开始日期：2026年3月1日\n2、项目实施地点：临澜\n项目名称：平台\n项目负责人：林岚";
    expect(read(fields, page)).toEqual({ start: "2026-03-01", site: "临澜" });
  });

  it("doubts what stands in the notes on filling in, up to the next section", () => {
    const page = "填表说明\n1. 实施地点：具体到区县。\n一、基本信息\n1. 姓名：林岚";
    expect(read({ site: "text 实施地点", name: "text 姓名" }, page)).toEqual({ site: "具体到区县?", name: "林岚" });
  });

  it("reads a date in a numbered clause, and doubts one that opens a condition", () => {
    const fields = { start: "date 生效日期" };
    expect(read(fields, "二、生效日期\n1、自2026年5月1日起。")).toEqual({ start: "2026-05-01" });
    expect(read(fields, "二、生效日期\n2026年4月12日前未盖章的，不生效。")).toEqual({ start: "2026-04-12?" });
  });

  it("takes no VAT number for the tax, and no department for the customer", () => {
    const fields = { tax: ["money VAT", { means: "invoice.tax" }], to: "text Bill to" };
    expect(read(fields, "VAT: 123456789\n\nBill to:\nAccounts Payable\nTern Inc.")).toEqual({ to: "Tern Inc." });
  });
});

describe("a unit in unusual places", () => {
  it.each([
    ["总投资    386    万元，自筹资金    86    万元。", "3860000.00"],
    ["经费概算    金额：万元\n总投资    386", "3860000.00"],
    ["总投资    386\n（以上金额以万元计）", "3860000.00"],
    ["下列各项一律按万元填报\n总投资：386", "386.00?"],
    ["注册资本：50万元\n总投资：386", "386.00"],
  ])("%s", (page, value) => expect(read(total, page)).toEqual({ total: value }));

  it("does not set another field's capitals against an amount", () => {
    const fields = { ...total, own: "money 自筹资金" };
    expect(read(fields, "总投资：386万元    自筹资金：捌拾陆万元")).toEqual({ total: "3860000.00", own: "860000.00" });
  });
});

describe("text that only looks like the value", () => {
  it("doubts a date from which days are counted, and the first of two in a row", () => {
    expect(read({ due: "date Due date" }, "Due date: 30 days from 14 Mar 2026").due).toMatch(/\?$/);
    const table = `
      +----------+------------+------------+
      | 到期日期 | 2027-04-30 | 2027-10-31 |
      +----------+------------+------------+`;
    expect(read({ end: "date 到期日期" }, table)).toEqual({ end: "2027-04-30?" });
  });

  it("doubts a yearly amount as a total", () => {
    const fields = { price: "money 合同总价", rent: "money 租金" };
    expect(read(fields, "合同总价：500元/年\n租金：40元/月")).toEqual({ price: "500.00?", rent: "40.00" });
  });

  it("doubts the telephone of another kind of contact", () => {
    const slots = [{ key: "contact", label: "联系人", kind: "object", columns: fieldsOf({ phone: "phone 联系电话" }) }];
    const [record] = readAll(formOf(person, { slots }), "联系人：苏晚\n财务联系人：周一    联系电话：19900002222");
    expect(record["contact.phone"]).toBe("19900002222?");
  });

  it("doubts a definition", () => {
    expect(read({ seller: "text Seller" }, "Seller: means the company named overleaf").seller).toMatch(/\?$/);
  });
});

describe("what is printed around a value", () => {
  it.each(['(the "Client")', "(“Client”)", "（下称买方）"])("leaves the defined term %s out of a name", (term) => {
    expect(read({ party: "org Party A" }, `Party A: Spruce Ltd ${term}`).party).toBe("Spruce Ltd");
  });

  it.each(["林岚 研究员", "林岚（副总经理）", "林岚 13900002222"])("takes only the name from %s", (text) => {
    expect(read({ leader: "text 负责人" }, `负责人：${text}`).leader).toBe("林岚");
  });

  it("leaves out an account's number, the place for a seal, and the date after a reference", () => {
    expect(read({ buyer: "org Bill to" }, "Bill to: Spruce Ltd (Account 55120)").buyer).toBe("Spruce Ltd");
    expect(read({ payee: "org 收款单位" }, "收款单位：云杉公司（财务专用章）").payee).toBe("云杉公司");
    expect(read({ order: "text Order no" }, "Order no: AF-204 / 05/18/2026").order).toBe("AF-204");
  });

  it("doubts a person as the buyer only if a company may follow", () => {
    const fields = { buyer: ["text Bill to", { means: "buyer.name" }] };
    expect(read(fields, "Bill to:\nMs. Jane Doe\nMarlow Dental\n14 Elm Street").buyer).toBe("Ms. Jane Doe?");
    expect(read(fields, "Bill to:\nMs. Jane Doe\n14 Elm Street").buyer).toBe("Ms. Jane Doe");
  });

  it.each(["同上", "待定", "TBC"])("doubts the placeholder %s", (text) => {
    expect(read({ site: "text 实施地点" }, `实施地点：${text}`).site).toBe(`${text}?`);
  });

  it.each(["No.0031842", "№ 0031842"])("reads the number in %s", (line) => {
    expect(read({ number: ["text 发票号码|No", { means: "invoice.number" }] }, line).number).toBe("0031842");
  });

  it("passes over the places that are crossed out before an amount in capitals", () => {
    expect(read({ sum: "money 金额" }, "金额：⊗拾⊗万叁仟陆佰元整").sum).toBe("3600.00");
  });

  it("reads on past the translation under a label", () => {
    const page = "建设目标      建成覆盖三条公路的冻土监测网络，实现连续观测，\nObjectives    为养护提供依据。";
    expect(read({ goal: "long_text 建设目标" }, page).goal).toMatch(/连续观测，\s?为养护提供依据。$/);
  });

  it("takes no header of the next table for a second reference", () => {
    const page = "Order no     Account     Agent\n2026-0442    10077       Lee\nPos.         Article     Units";
    expect(read({ order: "text Order no" }, page).order).toBe("2026-0442");
  });
});
