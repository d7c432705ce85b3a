import { describe, expect, it } from "vitest";
import { docx, firstPage, paragraph, pdf, run, show, stream, textsOf } from "../files.testkit.ts";

const wordsOf = async (content, options) => (await firstPage(pdf(content, options))).words;
const read = async (content, options) =>
  (await wordsOf(content, options)).map(({ text, struck }) => (struck ? `~${text}` : text));

describe("struck-out text", () => {
  // "420" runs from 74.7 to 94.7.
  const text = show("Sum 420 386");

  it.each([
    ["a line", "74 196 m 95 196 l S"],
    ["a thin rectangle", "74 195.5 21 .6 re f"],
    ["a sloping stroke of a pen", "73 194 m 96 198 l S"],
  ])("is a word of its own under %s, which is no rule", async (_, line) => {
    expect(await read(text + line)).toEqual(["Sum", "~420", "386"]);
    expect((await firstPage(pdf(text + line))).rules).toEqual([]);
  });

  it("is found by a StrikeOut annotation, whatever that draws", async () => {
    const quad = "/Rect [74 189 95 202] /QuadPoints [74 202 95 202 74 189 95 189]";
    const objects = [
      `<< /Subtype /StrikeOut ${quad} /AP << /N 11 0 R >> >>`,
      stream("", "/Subtype /Form /BBox [0 0 9 9]"),
    ];
    expect(await read(text, { page: "/Annots [10 0 R]", objects })).toEqual(["Sum", "~420", "386"]);
  });

  it.each([
    ["an underline", "74 190.5 m 95 190.5 l S"],
    ["a rule that the text was set across", "20 196 m 400 196 l S"],
    ["the side of a cell", "46 196 76 30 re S"],
    ["a ring around it", "70 196 m 70 206 99 206 99 196 c 99 186 70 186 70 196 c S"],
  ])("is not made by %s", async (_, line) => {
    expect(await read(text + line)).toEqual(["Sum 420 386"]);
  });

  it("is not made by a leader, even one that runs under its label's ground", async () => {
    const row = show("Sum") + show("386", 300);
    expect(await read(`74 196 m 298 196 l S ${row}`)).toEqual(["Sum", "386"]);
    expect(await read(`48 196 m 320 196 l S 1 g 47 188 27 16 re f 298 188 24 16 re f 0 g ${row}`)).toEqual([
      "Sum",
      "386",
    ]);
  });
});

describe("raised digits", () => {
  const raised = (before, small, after = "") =>
    read(`BT /F 12 Tf 48 192 Td (${before}) Tj /F 7 Tf 4 Ts (${small}) Tj /F 12 Tf 0 Ts (${after}) Tj ET`);

  it("become superscripts, after a number or before it", async () => {
    expect(await raised("$48", "95")).toEqual(["$48⁹⁵"]);
    expect(await raised("386,000", "1", " net")).toEqual(["386,000¹ net"]);
    expect(await raised("", "2", "386")).toEqual(["²386"]);
  });

  it("are found in whatever order they are drawn", async () => {
    expect(await read(`BT /F 7 Tf 68.5 196 Td (95) Tj ET ${show("Total", 48, 50)} ${show("$48")}`)).toEqual([
      "$48⁹⁵",
      "Total",
    ]);
  });

  it("leave the top of a fraction", async () => {
    expect((await raised("3", "1", "/2")).join()).not.toContain("¹");
  });

  it("become superscripts in DOCX", async () => {
    const body = paragraph(run("386000") + run("12", '<w:vertAlign w:val="superscript"/>') + run(" net 30"));
    expect(textsOf(await firstPage(docx(body)))).toEqual(["386000¹² net 30"]);
  });
});

describe("tick boxes", () => {
  const fonts = "/Z << /Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats >>";
  const square = (x) => `${x} 191 10 10 re S\n`;
  const inOrder = async (content) =>
    (await wordsOf(content, { fonts }))
      .sort((a, b) => a.box[0] - b.box[0])
      .map(({ text }) => text)
      .join(" ");
  const row = square(48) + show("Yes", 61) + square(90) + show("No", 103);

  it.each([
    ["a typed X", show("X", 91)],
    ["a dingbat", "BT /Z 10 Tf 91 192 Td (4) Tj ET"],
    ["a drawn tick", "91 196 m 94 192 l 102 203 l S"],
    ["a drawn cross", "90 191 m 100 201 l 90 201 m 100 191 l S"],
    ["a filled middle", "92 193 6 6 re f"],
  ])("in a row are each a word, ticked by %s", async (_, tick) => {
    expect(await inOrder(row + tick)).toBe("☐ Yes ☑ No");
  });

  it("may hang from a rule, have round corners or a shadow, or be printed", async () => {
    expect(await inOrder(`20 201 m 400 201 l S 48 201 m 48 191 l 58 191 l 58 201 l S ${show("A", 61)}`)).toBe("☐ A");
    const rounded =
      "49 191 m 57 191 l 58 191 58 191 58 192 c 58 200 l 58 201 58 201 57 201 c 49 201 l 48 201 48 201 48 200 c 48 192 l 48 191 48 191 49 191 c S";
    expect(await inOrder(`${rounded} ${show("A", 61)}`)).toBe("☐ A");
    expect(await inOrder(`49 190 10 10 re f 1 g 48 191 10 10 re B 0 g ${show("A", 61)}`)).toBe("☐ A");
    expect(await inOrder(`BT /Z 12 Tf 48 192 Td (q) Tj 42 0 Td (q) Tj ET ${show("X", 90.5)}`)).toBe("☐ ☑");
  });

  it("leave no rule between them and their captions, though they share their sides in a stack", async () => {
    const { words, rules } = await firstPage(pdf(`${row} 48 181 10 10 re S 48 171 10 10 re S`));
    expect([words.filter(({ text }) => text === "☐").length, rules.filter(([left]) => left > 100)]).toEqual([4, []]);
  });

  it("are not the cells of a table, a comb, or a frame around a number", async () => {
    expect(await inOrder(square(48) + square(58) + square(68) + show("A", 90))).toBe("A");
    expect(await inOrder(square(48) + square(60) + square(72) + show("A", 90))).toBe("A");
    expect(await inOrder(square(48) + show("7", 50))).toBe("7");
  });
});
