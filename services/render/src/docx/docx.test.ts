import sharp from "sharp";
import { describe, expect, it } from "vitest";
import {
  cell,
  docx,
  firstPage,
  fixture,
  halfBlack,
  paragraph,
  readAll,
  run,
  table,
  textsOf,
} from "../files.testkit.ts";

const read = async (body, parts) => textsOf(await firstPage(docx(body, parts)));
const gridOf = ({ cells }) =>
  cells.map(({ row, column, rowSpan, columnSpan, text }) => `${row},${column} ${rowSpan}×${columnSpan} ${text}`);
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const control = (properties, content) =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;

describe("a paragraph", () => {
  it.each([
    ["tabs and breaks", "<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/><w:t>c</w:t></w:r>", "a\tb\nc"],
    [
      "tracked changes",
      `<w:del>${run("9")}</w:del><w:ins>${run("1")}</w:ins><w:moveFrom>${run("8")}</w:moveFrom>`,
      "1",
    ],
    ["hidden text", run("a") + run("b", "<w:vanish/>") + run("c", '<w:vanish w:val="0"/>'), "ac"],
    ["struck-out text", run("300", "<w:strike/>") + run("320", "<w:dstrike/>") + run("350"), "350"],
    [
      "a field inside another's code",
      mark("begin") +
        mark("begin") +
        mark("separate") +
        run("1") +
        mark("end") +
        mark("separate") +
        run("25") +
        mark("end"),
      "25",
    ],
    ["a field code", `<w:r><w:instrText>DATE</w:instrText></w:r>${run("today")}`, "today"],
    ["a control's prompt", run("Name:") + control("<w:showingPlcHdr/>", run("Click here")), "Name:"],
    ["a check box control", control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', run("☒")), "☑"],
    [
      "an old check box",
      "<w:r><w:fldChar><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>",
      "☑",
    ],
    [
      "symbols",
      '<w:r><w:sym w:font="Wingdings 2" w:char="0052"/><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>',
      "☑☐",
    ],
    ["a picture font", run("þ", '<w:rFonts w:ascii="Wingdings"/>'), "☑"],
    ["radicals", run("⻓⽂⺠（１）"), "长文民（１）"],
  ])("is read as shown with %s", async (_, content, text) => {
    expect(await read(paragraph(content))).toEqual([text]);
  });

  it("joins the next if its mark was deleted", async () => {
    expect(await read(paragraph("12", "<w:rPr><w:del/></w:rPr>") + paragraph("34"))).toEqual(["1234"]);
  });

  it("gives a text box once", async () => {
    const box = `<w:txbxContent>${paragraph("Boxed")}</w:txbxContent>`;
    const both = `<mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback>`;
    expect(await read(paragraph(`<w:r><mc:AlternateContent>${both}</mc:AlternateContent></w:r>`))).toEqual(["Boxed"]);
  });

  it("is a heading by an inherited style", async () => {
    const styles = `<w:style w:styleId="a"><w:basedOn w:val="b"/></w:style>
      <w:style w:styleId="b"><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>`;
    const { blocks } = await firstPage(docx(paragraph("Costs", '<w:pStyle w:val="a"/>'), { styles }));
    expect(blocks).toEqual([{ kind: "heading", level: 2, text: "Costs" }]);
  });

  it("gets its list number", async () => {
    const level = (depth, format, text) =>
      `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, "chineseCounting", "%1、")}${level(1, "lowerRoman", "(%2)")}
      </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const items = [0, 1, 1, 0, 1].map((depth) =>
      paragraph("x", `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`),
    );
    expect(await read(items.join(""), { numbering })).toEqual(["一、 x", "(i) x", "(ii) x", "二、 x", "(i) x"]);
  });
});

describe("a table", () => {
  const [starts, continues] = ['<w:vMerge w:val="restart"/>', "<w:vMerge/>"];

  it("keeps merged cells", async () => {
    const rows = [
      [cell("a", starts), cell("b", '<w:gridSpan w:val="2"/>')],
      [cell("", continues), "c", "d"],
    ];
    const { blocks } = await firstPage(docx(table(rows)));
    expect(gridOf(blocks[0])).toEqual(["0,0 2×1 a", "0,1 1×2 b", "1,1 1×1 c", "1,2 1×1 d"]);
  });

  it("keeps a nested value in its cell, and a nested list as a table", async () => {
    const { blocks } = await firstPage(
      docx(
        table([
          ["Name", table([["Ma"]])],
          [
            "Items",
            table([
              ["a", "b"],
              ["c", "d"],
            ]),
          ],
        ]),
      ),
    );
    expect(blocks.map(({ cells }) => cells.map(({ text }) => text).join())).toEqual(["Name,Ma,Items,", "a,b,c,d"]);
  });

  it("is cut between rows, with every row once and a merged cell in each part", async () => {
    const numbers = Array.from({ length: 120 }, (_, at) => String(at));
    const rows = numbers.map((number, at) => [at === 0 ? cell("All", starts) : cell("", continues), number]);
    const parts = (await readAll(docx(table(rows)))).pages.map(({ blocks }) => blocks[0]);
    expect(parts.map(({ continued, cells }) => [continued, cells[0].text, cells[0].rowSpan])).toEqual([
      [false, "All", 50],
      [true, "All", 50],
      [true, "All", 20],
    ]);
    expect(parts.flatMap(({ cells }) => cells.slice(1).map(({ text }) => text))).toEqual(numbers);
  });

  it("is read from a real file with controls and revisions", async () => {
    const { blocks } = await firstPage(fixture("controls-and-revisions.docx"));
    expect(gridOf(blocks[0])).toEqual(expect.arrayContaining(["2,1 1×1 马文民", "5,1 1×1 831.2万元"]));
  });
});

it("puts shown headers first and footers last", async () => {
  const section = `<w:sectPr><w:headerReference w:type="default" r:id="top"/><w:headerReference w:type="first" r:id="unused"/>
    <w:footerReference w:type="default" r:id="foot"/></w:sectPr>`;
  const parts = { top: paragraph("Top"), unused: paragraph("Unused"), foot: paragraph("Foot") };
  expect(await read(paragraph("Body") + section, parts)).toEqual(["Top", "Body", "Foot"]);
});

it("begins a part at a page break, and takes a heading along to its text", async () => {
  const body = paragraph("One") + paragraph('<w:r><w:br w:type="page"/></w:r>') + paragraph("x").repeat(49);
  const { pages } = await readAll(docx(body + paragraph("Aims:") + paragraph("Text")));
  expect(pages.map(textsOf)).toEqual([["One"], Array(49).fill("x"), ["Aims:", "Text"]]);
});

it("hands on a scan that was pasted into an empty document", async () => {
  const scan = await halfBlack().png().toBuffer();
  const drawing = '<w:r><w:drawing><wp:extent cx="5000000" cy="7000000"/><a:blip r:embed="scan"/></w:drawing></w:r>';
  expect((await readAll(docx(paragraph(drawing), { scan }))).pages).toEqual([
    { kind: "scan", page: 1, turn: 0, picture: scan },
  ]);
});

const shape = (id) =>
  `<w:r><w:pict><v:shape style="width:6in;height:288pt"><v:imagedata r:id="${id}"/></v:shape></w:pict></w:r>`;

it("finds a scan in the older notation, but not one that was deleted", async () => {
  const scan = await halfBlack().png().toBuffer();
  const { pages } = await readAll(docx(paragraph(`<w:del>${shape("scan")}</w:del>${shape("scan")}`), { scan }));
  expect(pages).toEqual([{ kind: "scan", page: 1, turn: 0, picture: scan }]);
});

it("hands on a scan that follows a letter, but no illustration or broken picture", async () => {
  const strokes = Array.from({ length: 10 }, (_, at) => `M20 ${30 + at * 30}h500`).join("");
  const lines = `<svg width="600" height="400"><path d="${strokes}" stroke="black" stroke-width="10" stroke-dasharray="3 6"/></svg>`;
  const parts = {
    scan: await sharp(Buffer.from(lines)).png().toBuffer(),
    photo: await halfBlack().png().toBuffer(),
    broken: Buffer.from("no picture"),
  };
  const body = paragraph("A covering letter. ".repeat(20)) + paragraph(Object.keys(parts).map(shape).join(""));
  expect((await readAll(docx(body, parts))).pages.map(({ kind }) => kind)).toEqual(["flow", "scan", "flow", "flow"]);
});
