import { endOf } from "@formwright/page/layout";
import { toMarkdown } from "@formwright/page/markdown";
import { describe, expect, test } from "vitest";
import { layOut } from "./build-layout.ts";
import { sketch, sketchPage } from "./sketch.testkit.ts";

const markdownOf = (layout) =>
  toMarkdown(layout)
    .split("\n")
    .filter((line) => line && !line.startsWith("| ---"));
const read = (drawing) => markdownOf(sketch(drawing));
const flow = (...blocks) => layOut({ kind: "flow", page: 1, blocks });

describe("ruled tables", () => {
  const form = `
    一、基本情况
    +----------+--------------------+
    | 项目名称 | 高分辨率活体细胞成 |
    |          | 像平台             |
    +----------+------+------+------+
    | 负责人   | 王芳 | 职称 |      |
    |          |------+------+------+
    |          | 电话 ______        |
    +----------+--------------------+
    Signed: ______   Date: 2026-01-02`;

  test("merged and wrapped cells stand once, and an underline parts nothing", () => {
    expect(read(form)).toEqual([
      "## 一、基本情况",
      "| 项目名称 | 高分辨率活体细胞成像平台 |  |",
      "| 负责人 | 王芳 | 职称 |",
      "|  | 电话 |",
      "Signed:  Date: 2026-01-02",
    ]);
    const spans = sketch(form).blocks[1].cells.map((cell) => `${cell.rowSpan}x${cell.columnSpan}`);
    expect(spans).toEqual(["1x1", "1x3", "2x1", "1x1", "1x1", "1x1", "1x3"]);
  });

  test("every segment is at its place in the text", () => {
    const { text, segments } = sketch(form);
    expect(segments.map((segment) => text.slice(segment.start, endOf(segment)))).toEqual(
      segments.map((one) => one.text),
    );
    expect(text).toContain("负责人\t王芳\t职称\n电话");
  });

  test("open sides are closed", () => {
    expect(
      read(`
      -------+-------
       Name  | Ann
      -------+-------
       Town  | Leeds
      -------+-------`),
    ).toEqual(["| Name | Ann |", "| Town | Leeds |"]);
  });

  test("a word is cut at a border where it has a gap, and not where it only overflows", () => {
    const page = sketchPage(`
      +---------------+
        Name Ann Leeds
      +---------------+`);
    page.rules.push(...[65, 125, 195, 225].map((x) => [x - 1, 70, x + 1, 130]));
    expect(markdownOf(layOut(page))).toEqual(["| Name | Ann Leeds |"]);
  });

  test("boxes for the digits of a number are one cell", () => {
    expect(
      read(`
      +------+---+---+---+---+---+---+
      | 邮编 | 1 | 0 | 0 | 0 | 8 | 4 |
      +------+---+---+---+---+---+---+`),
    ).toEqual(["| 邮编 | 100084 |"]);
  });

  test("a list within one cell keeps its lines and columns", () => {
    expect(
      read(`
      +----------------------------+
      | 名称   单位   数量    金额 |
      | 纸               2    8.00 |
      +------+---------------------+
      | 备注 | 无                  |
      +------+---------------------+`),
    ).toEqual(["| 名称 | 单位 | 数量 | 金额 |", "| 纸 |  | 2 | 8.00 |", "| 备注 | 无 |"]);
  });

  test("a header with no rules in it is parted like the columns under it", () => {
    expect(
      read(`
      +------------------------+
      | Qty   Item      Amount |
      +-----+--------+---------+
      | 2   | Gloves | 8.00    |
      +-----+--------+---------+`),
    ).toEqual(["| Qty | Item | Amount |", "| 2 | Gloves | 8.00 |"]);
  });

  test("labels in one cell stay in line with their values in the next", () => {
    expect(
      read(`
      +------------+----------+
      | Invoice    | 12345678 |
      | Customer   | C123456  |
      +------------+----------+`),
    ).toEqual(["| Invoice | 12345678 |", "| Customer | C123456 |"]);
  });

  test("a list on a slanted photograph keeps its lines", () => {
    const layout = sketch(`
      +--------+-----+------+
      | Gloves | 2   | 8.00 |
      | Tape   | 1   | 3.00 |
      +--------+-----+------+`);
    for (const segment of layout.segments) {
      const sag = segment.box[0] / 8;
      Object.assign(segment, { box: segment.box.map((edge, at) => edge + (at % 2) * sag), moved: [0, -sag] });
    }
    expect(markdownOf(layout)).toEqual(["| Gloves | 2 | 8.00 |", "| Tape | 1 | 3.00 |"]);
  });

  test("a frame around text is no table", () => {
    expect(
      read(`
      +---------+
      | Paid    |
      +---------+`),
    ).toEqual(["Paid"]);
  });
});

describe("white space", () => {
  test("two parties are read one after the other, and an unruled table by its rows", () => {
    expect(
      read(`
      甲方：云溪研究院        乙方：北屿科技
      电话：1234              电话：5678

      Description          Qty Unit price   Amount
      Installation of        2       5.00    10.00
      the hood
      Gloves                10       1.00    10.00`),
    ).toEqual([
      "甲方：云溪研究院",
      "电话：1234",
      "乙方：北屿科技",
      "电话：5678",
      "| Description | Qty | Unit price | Amount |",
      "| Installation of the hood | 2 | 5.00 | 10.00 |",
      "| Gloves | 10 | 1.00 | 10.00 |",
    ]);
  });

  test("blocks with their own line spacing, two addresses and twin heads do not run together", () => {
    const page = sketchPage(`
      Eastvale Ltd          Thank you for
      Quarry Lane           your custom, and
      Westhaven             come again`);
    for (const word of page.words.filter(({ box }) => box[0] > 200))
      word.box = word.box.map((edge, at) => (at % 2 ? edge + (word.box[1] - 60) / 4 : edge));
    expect(markdownOf(layOut(page)).slice(0, 4)).toEqual(["Eastvale Ltd", "Quarry Lane", "Westhaven", "Thank you for"]);
    expect(
      read(`
      Eastvale Ltd          Kestrel Foods
      Unit 4, Quarry Lane   Hill Road 7
      Westhaven 20457       Linden 10117`).slice(2, 4),
    ).toEqual(["Westhaven 20457", "Kestrel Foods"]);
    expect(
      read(`
      Bill to         Ship to
      Eastvale Ltd    Kestrel Foods`),
    ).toEqual(["Bill to", "Eastvale Ltd", "Ship to", "Kestrel Foods"]);
  });

  test("labels with no colon stay with their values too", () => {
    const lines = ["Customer  Eastvale Ltd", "Terms  Net thirty", "Carrier  Own van"];
    expect(read(lines.map((line) => line.replace(/^\w+/, (label) => label.padEnd(12))).join("\n"))).toEqual(lines);
  });

  test("a quantity and a price that touch are parted where the other rows have a gutter", () => {
    expect(
      read(`
      Gloves     4 1927.07    7708.28
      Tape       9  277.59    2498.31
      Paper     10    1.00    1 210.00`),
    ).toEqual([
      "| Gloves | 4 | 1927.07 | 7708.28 |",
      "| Tape | 9 | 277.59 | 2498.31 |",
      "| Paper | 10 | 1.00 | 1 210.00 |",
    ]);
  });

  test("a table keeps its columns and its wrapped header under a row of wider cells", () => {
    expect(
      read(`
      Tax number 143/123/456    Customer 55-1234-567    12.03.2026 09:30
      Pos   Item                Qty   Price             Tax   Amount
                                      (net)
      1     Gloves              2     4.00              7%    8.00
      2     Tape                1     3.00              7%    3.00`).slice(1),
    ).toEqual([
      "| Pos | Item | Qty | Price (net) | Tax | Amount |",
      "| 1 | Gloves | 2 | 4.00 | 7% | 8.00 |",
      "| 2 | Tape | 1 | 3.00 | 7% | 3.00 |",
    ]);
  });

  test("stamps and sideways text join no line, a tick box is a word, and struck text is shown so", () => {
    const page = sketchPage(`
      VOID    Subtotal   ☑paid
      Copy    Tax        old
              Total      new`);
    const word = (text) => page.words.find((one) => one.text === text);
    word("VOID").box = [60, 30, 130, 90];
    word("Copy").aside = true;
    word("old").struck = true;
    expect(markdownOf(layOut(page))).toEqual(["## VOID", "Subtotal ☑ paid", "Tax  ~~old~~", "Total  new", "Copy"]);
  });

  test("labels stay with the values in the column beside them", () => {
    expect(
      read(`
      Customer:      Eastvale Ltd
      Terms:         Net thirty`),
    ).toEqual(["Customer:  Eastvale Ltd", "Terms:  Net thirty"]);
  });

  test("a label written downwards comes whole before its text", () => {
    const page = sketchPage(`
      购    名称：云溪研究院
      买
      方    电话：1234`);
    for (const word of page.words.filter(({ text }) => text.length === 1))
      word.box = word.box.map((edge, at) => (at % 2 ? edge - (word.box[1] - 60) / 10 : edge));
    expect(markdownOf(layOut(page))).toEqual(["购买方", "名称：云溪研究院", "电话：1234"]);
  });
});

describe("flow pages", () => {
  test("a paragraph never wraps, and wide gaps and tabs part its segments", () => {
    const long = "word ".repeat(200).trim();
    const layout = flow(
      { kind: "paragraph", text: long },
      { kind: "paragraph", text: "联系人：赵雨\u3000电话：123\tEmail: a@b.c" },
    );
    expect(layout.segments.map(({ text }) => text)).toEqual([long, "联系人：赵雨", "电话：123", "Email: a@b.c"]);
    expect(layout.width).toBeGreaterThan(layout.segments[0].box[2]);
  });

  test("a cell's text lies within its box, and a bar in it stays text", () => {
    const cell = (row, column, columnSpan, text) => ({ row, column, rowSpan: 1, columnSpan, text });
    const cells = [cell(0, 0, 2, "A long merged header"), cell(1, 0, 1, "a|b"), cell(1, 1, 1, "one\ntwo")];
    const layout = flow({ kind: "heading", level: 1, text: "Title" }, { kind: "table", continued: false, cells });
    expect(markdownOf(layout)).toEqual(["## Title", "| A long merged header |  |", "| a\\|b | one two |"]);
    for (const { box, lines } of layout.blocks[1].cells) {
      const last = layout.segments[lines.at(-1).at(-1)].box;
      expect([last[2] < box[2], last[3] < box[3]]).toEqual([true, true]);
    }
  });

  test("a page of white space is blank", () => {
    expect(flow({ kind: "paragraph", text: " \n\t" })).toMatchObject({ state: "blank", text: "", blocks: [] });
  });
});
