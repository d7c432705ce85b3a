import { parseForm } from "@formwright/forms/definition";
import { expect, it } from "vitest";
import { pagesOf } from "../../../fit/sketches.ts";
import { read } from "../../../test/reading/reading.testkit.ts";
import { suggestForm } from "./suggest-form.ts";

const typesOf = (fields) => Object.fromEntries(fields.map(({ key, type }) => [key, type]));

it("suggests typed fields that its sample then fills", async () => {
  const sample = `
    Order no: PO-77        Order date: 3 May 2026
    Contact e-mail: lan@example.org
    Approved by:

    Total      $12.50`;
  const form = parseForm(suggestForm(pagesOf([sample])));
  expect(typesOf(form.fields)).toEqual({
    order_no: "text",
    order_date: "date",
    contact_e_mail: "email",
    approved_by: "text",
    total: "money",
  });
  const { order_no, order_date, total } = (await read(form, sample)).fields;
  expect([order_no.value, order_date.value, total.value]).toEqual(["PO-77", "2026-05-03", "12.50"]);
});

it("suggests fields from a grid of pairs and a slot from a list", () => {
  const sample = `
    +--------+----------------+--------------+----+
    | 申请人 | 林岚           | 预算（万元） | 48 |
    +--------+----------------+--------------+----+
    | 级别   | □国家级 ☑省级  | 课题方向     | 水 |
    +--------+----------------+--------------+----+

    +------+----------+------+
    | 序号 | 设备名称 | 数量 |
    +------+----------+------+
    | 1    | 天平     | 2    |
    +------+----------+------+
    | 2    | 烘箱     | 1    |
    +------+----------+------+`;
  const form = parseForm(suggestForm(pagesOf([sample])));
  expect(typesOf(form.fields)).toEqual({ 申请人: "text", 预算: "money", 级别: "enum", 课题方向: "text" });
  expect(form.slots.map((slot) => typesOf(slot.columns))).toEqual([{ 设备名称: "text", 数量: "decimal" }]);
});

it("takes no pair for a title, and tells parties apart", () => {
  const form = suggestForm(pagesOf(["编号：7\n甲方：云溪公司\n地址：青禾路1号\n乙方：北屿公司\n地址：望湖路2号"]));
  expect(form.title).toBe("New form");
  expect(form.fields.map(({ key }) => key)).toEqual(["编号", "甲方", "甲方_地址", "乙方_地址", "乙方"]);
});

it("takes no lone number for an integer", () => {
  const { fields } = suggestForm(pagesOf(["Room: 7\nTotal pages: 3\nQuantity: 7\nDeposit: $7"]));
  expect(typesOf(fields)).toEqual({ room: "text", total_pages: "text", quantity: "decimal", deposit: "money" });
});

const TRANSACTIONS = `
    03/05/2026     Card payment              12.50      987.50
    04/05/2026     Interest                   1.20      988.70
    09/05/2026     Transfer ref: Rent       400.00      588.70
    12/05/2026     Service charge             5.00      583.70`;

it.each([
  [
    "with a header",
    "Date           Description               Amount     Balance",
    [{ date: "date", description: "text", amount: "money", balance: "money" }],
  ],
  ["with none", "", []],
])("makes no fields of transactions %s", (_name, header, lists) => {
  const form = suggestForm(pagesOf([`    Account number: 20417788\n\n\n    ${header}${TRANSACTIONS}`]));
  expect(typesOf(form.fields)).toEqual({ account_number: "text" });
  expect(form.slots.map(({ columns }) => typesOf(columns))).toEqual(lists);
});

it("makes no field of a note of the unit", () => {
  expect(typesOf(suggestForm(pagesOf(["单位：万元\n总投资：48"])).fields)).toEqual({ 总投资: "money" });
});

it("suggests a list that runs to the foot of the sample's last page", () => {
  const sample =
    "@ 48\nDescription        Qty    Amount\nGloves               1      9.00\nCarried forward             9.00";
  expect(suggestForm(pagesOf([sample])).slots.map(({ columns }) => columns.length)).toEqual([3]);
});

it("takes the sums under a list for fields, not for rows", () => {
  const rows = ["Gloves            2         4.00      8.00", "Tape              1         2.00      2.00"];
  const sums = ["               Sales tax    10%      1.00", "                       Total due     11.00"];
  const form = suggestForm(pagesOf([["Description     Qty   Unit price    Amount", ...rows, ...sums].join("\n")]));
  expect(typesOf(form.slots[0].columns)).toEqual({
    description: "text",
    qty: "decimal",
    unit_price: "money",
    amount: "money",
  });
  expect(typesOf(form.fields)).toMatchObject({ total_due: "money" });
});
