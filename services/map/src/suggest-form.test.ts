import { parseForm } from "@formwright/forms/definition";
import { expect, it } from "vitest";
import { pagesOf, readAll } from "./match.testkit.ts";
import { suggestForm } from "./suggest-form.ts";

const typesOf = (fields) => Object.fromEntries(fields.map(({ key, type }) => [key, type]));

it("suggests typed fields that its sample then fills", () => {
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
  expect(readAll(form, sample)[0]).toMatchObject({ order_no: "PO-77", order_date: "2026-05-03", total: "12.50" });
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
