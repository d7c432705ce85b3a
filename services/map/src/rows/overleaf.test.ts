import { expect, test } from "vitest";
import { sketch } from "../../../table-detect/src/sketch.testkit.ts";
import { atFoot, matchIn, rowsIn } from "./rows.testkit.ts";

const RULE = "+------+------+--------+----------+";
const HEADER = "| 序号 | 姓名 | 职称   | 分工     |";
const FIRST = "| 1    | 李建 | 讲师   | 设备选型 |";
const SECOND = "| 2    | 陈静 | 工程师 | 安装     |";
const grid = (...rows) => [RULE, ...rows.flatMap((row) => [row, RULE])].join("\n");
const opening = atFoot(`${grid(HEADER, FIRST)}\n\n             第 1 页`);
const BOTH = ["李建|讲师|设备选型", "陈静|工程师|安装"];

test.each([
  ["its header repeated", grid(HEADER, SECOND)],
  ["no header", grid(SECOND)],
  ["a running head", `申报表\n\n${grid(SECOND)}`],
  ["a misread header", grid(HEADER.replace("分工", "肛  "), SECOND)],
])("a ruled table goes on overleaf with %s", (_, next) => {
  expect(rowsIn("team", opening, next)).toEqual(BOTH);
});

test("a row that the page break cuts is one row", () => {
  const rest = "|      |      |        | 与验收   |";
  expect(rowsIn("team", opening, grid(rest, SECOND))).toEqual(["李建|讲师|设备选型与验收", BOTH[1]]);
});

test("a table under the next section's heading is another table", () => {
  expect(rowsIn("team", opening, `六、评审专家\n${grid(SECOND)}`)).toEqual([BOTH[0]]);
});

test("a table does not go on past another one that the form does not know", () => {
  const experts = grid("| 编号 | 专家 | 领域   | 意见     |", "| 1    | 赵磊 | 材料   | 同意     |");
  const first = atFoot(`${grid(HEADER, FIRST)}\n\n评审\n\n${experts}\n\n\n`);
  expect(rowsIn("team", first, grid(SECOND))).toEqual([BOTH[0]]);
});

test("the end is open only at the foot of a page whose next is not read", () => {
  const endOf = (...layouts) => matchIn("team", layouts).end;
  const open = { state: "at_foot", page: 1, ruled: true };
  expect(endOf(sketch(opening))).toEqual(open);
  expect(endOf(sketch(opening), sketch(grid(SECOND), { page: 3 }))).toEqual(open);
  expect(endOf(sketch(opening), { ...sketch("", { page: 2 }), state: "unreadable" })).toEqual(open);
  expect(endOf(sketch(opening), sketch("附件", { page: 2 }))).toEqual({ state: "ended" });
  expect(endOf(sketch(grid(HEADER, FIRST)))).toEqual({ state: "ended" });
  expect(endOf(sketch(atFoot(grid(HEADER, FIRST, "|      | 以下 | 空白   |          |"))))).toEqual({ state: "ended" });
});

test("the blank back of a sheet does not end a table", () => {
  expect(rowsIn("team", opening, "", grid(SECOND))).toEqual(BOTH);
});

test("an unruled table goes on past its footer and the sums carried over", () => {
  const first = atFoot(`
    Description        Qty    Amount
    Gloves               1      9.00
    Carried forward             9.00

              Page 1 of 2`);
  const second = `
    Invoice no: 17

    Brought forward             9.00
    Goggles              2     20.00
    Total                      29.00`;
  expect(matchIn("items", [sketch(first)]).end).toEqual({ state: "at_foot", page: 1, ruled: false });
  expect(rowsIn("items", first, second)).toEqual(["Gloves|1|9.00", "Goggles|2|20.00"]);
});

test("a second copy of a closed table adds no rows", () => {
  const page = `
    Description        Qty    Amount
    Gloves               1      9.00
    Total                       9.00`;
  expect(rowsIn("items", page, page)).toEqual(["Gloves|1|9.00"]);
});

test("the list behind an invoice takes the place of the line that points to it", () => {
  const page = (name, quantity) => `
    项目名称             数量      金额
    ${name}       ${quantity}        80.00
    合计                          80.00`;
  expect(rowsIn("goods", page("(详见销货清单)", " "), page("*纸制品*复印纸", "4"))).toEqual(["*纸制品*复印纸|4|80.00"]);
});
