import { describe, expect, it } from "vitest";
import { firstPage, ofd, pdf, show, stream, textsOf } from "../files.testkit.ts";

const font = (id, name) => `/${id} << /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
const fonts = font("B", "Helvetica-Bold") + font("C", "Courier");
const line = (operators) => firstPage(pdf(`BT 48 192 Td ${operators} ET`, { fonts }));

describe("type", () => {
  it("is kept, and parts a caption from its entry", async () => {
    const { words } = await line("/B 12 Tf (Your name:) Tj /C 12 Tf (Ada Byron ) Tj /C 6 Tf (in full) Tj");
    expect(words).toMatchObject([
      { text: "Your name:", font: "Helvetica-Bold", size: 25, bold: true },
      { text: "Ada Byron", font: "Courier", size: 25 },
      { text: "in full", font: "Courier", size: 12.5 },
    ]);
    expect(words[1].bold).toBeUndefined();
  });

  it("does not part a word at a letter or a sign from another font", async () => {
    const page = await line("/F 12 Tf (M) Tj /C 12 Tf (\\374) Tj /F 12 Tf (ller 12,50 ) Tj /C 12 Tf (\\200) Tj");
    expect(page.words).toMatchObject([{ text: "Müller 12,50 €", font: "Helvetica" }]);
  });

  it("is bold where text is stroked or drawn twice", async () => {
    const { words } = await firstPage(pdf(show("Twice") + show("Twice", 48.4) + `2 Tr ${show("Stroked", 48, 100)}`));
    expect(words.map(({ bold }) => bold)).toEqual([true, true]);
  });

  it("of an annotation differs from the page's, though the font is the same", async () => {
    const note = "<< /Subtype /FreeText /Rect [84 189 184 204] /AP << /N 11 0 R >> >>";
    const appearance = stream(show("Ada", 0, 3), "/Subtype /Form /BBox [0 0 100 15] /Resources 5 0 R");
    const { words } = await firstPage(pdf(show("Name"), { page: "/Annots [10 0 R]", objects: [note, appearance] }));
    expect(textsOf({ words })).toEqual(["Name", "Ada"]);
    expect(words[0].font).not.toBe(words[1].font);
  });

  it("is kept in OFD", async () => {
    const text = (x, attributes, content) =>
      `<TextObject Boundary="${x} 10 40 6" Size="4" ${attributes}><TextCode X="0" Y="4">${content}</TextCode></TextObject>`;
    const { words } = await firstPage(
      ofd(text(10, 'Font="1" Weight="700"', "名称：") + text(22, 'Font="2"', "甲公司")),
    );
    expect(words).toMatchObject([
      { text: "名称：", font: "1", bold: true },
      { text: "甲公司", font: "2" },
    ]);
  });
});

it("parts a quantity from the price in the next column, but not the groups of one number", async () => {
  expect(textsOf(await firstPage(pdf(show("2") + show("150,00", 61))))).toEqual(["2", "150,00"]);
  expect(textsOf(await line("/F 12 Tf (2 150,00) Tj"))).toEqual(["2 150,00"]);
  expect(textsOf(await line("/C 12 Tf (2 150,00) Tj"))).toEqual(["2 150,00"]);
});
