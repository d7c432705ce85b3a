import { toMarkdown } from "@formwright/page/markdown";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { buildLayout } from "./build-layout.ts";
import { probePage } from "./probe.ts";
import { sketchPage } from "./sketch.testkit.ts";

const RULE = `+${"-".repeat(30)}+${"-".repeat(30)}+${"-".repeat(30)}+`;
const ROWS = Array.from({ length: 6 }, (_, row) => ["a", "b", "c"].map((column) => `${column}${row}`));
const TABLE = [RULE, ...ROWS.flatMap((row) => [`|${row.map((text) => ` ${text}`.padEnd(30)).join("|")}|`, RULE])].join(
  "\n",
);
const source = { kind: "scan", page: 1, turn: 0 };

/** Draws a sketch's rules, leaning by `slope`, and gives its words as OCR would. */
async function scanOf(drawing, { pen = 'stroke="black"', slope = 0, more = "", save = (image) => image.jpeg() } = {}) {
  const { width, height, rules, words } = sketchPage(drawing);
  const lines = rules.map(([left, top, right, bottom]) =>
    right - left > bottom - top ? `M${left} ${top + 1}H${right}` : `M${left + 1} ${top}V${bottom}`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#f4f4f4"/>
    <g fill="none" stroke-width="2"><path transform="matrix(1 ${slope} 0 1 0 0)" ${pen} d="${lines.join("")}"/>${more}</g></svg>`;
  const read = words.map(({ box, ...word }) => ({
    ...word,
    box: box.map((edge, at) => (at % 2 ? edge + slope * box[0] : edge)),
    confidence: word.lefts.map(() => 1),
  }));
  const reading = {
    page: 1,
    engine: "test",
    width,
    height,
    words: read,
    straightened: false,
    inked: true,
    unread: [],
    codes: [],
  };
  return { source, reading, picture: await save(sharp(Buffer.from(svg)).removeAlpha()).toBuffer() };
}

const cellsOf = ({ blocks, segments }) =>
  blocks.flatMap((block) =>
    block.ruled
      ? block.cells.map(({ lines }) =>
          lines
            .flat()
            .map((at) => segments[at].text)
            .join(),
        )
      : [],
  );

describe("a scanned grid is found", () => {
  test.each([
    ["clean", {}],
    ["faint", { pen: 'stroke="#d8d8d8"' }],
    ["broken", { pen: 'stroke="black" stroke-dasharray="17 4"' }],
    ["thick", { pen: 'stroke="black" stroke-width="8"' }],
    ["in red", { pen: 'stroke="#e33"' }],
    ["sloping by half a row", { slope: 0.03 }],
    ["under a seal", { more: '<circle cx="200" cy="220" r="130" stroke="red"/>' }],
    ["with a cell struck through", { more: '<path d="M375 190L685 215" stroke="black"/>' }],
    ["in 16-bit grey", { save: (image) => image.toColourspace("grey16").png() }],
    ["in CMYK", { save: (image) => image.toColourspace("cmyk").jpeg() }],
  ])("%s", async (_, options) => {
    const scan = await scanOf(TABLE, options);
    const layout = await buildLayout(scan);
    expect(cellsOf(layout)).toEqual(ROWS.flat());
    expect(layout.segments.at(-1).box[1]).toBeCloseTo(scan.reading.words.at(-1).box[1]);
  });
});

test("the strokes of a word do not carry a rule across a merged cell", async () => {
  const drawing = `
    +------------------------------+------------------------------+
    | a                            | b                            |
    +------------------------------+------------------------------+
    |                        a long address                       |
    +------------------------------+------------------------------+
    | c                            | d                            |
    +------------------------------+------------------------------+`;
  const scan = await scanOf(drawing, { more: '<path d="M375 136V184" stroke="black"/>' });
  scan.reading.words.forEach((word) => (word.box = [word.box[0], word.box[1] - 8, word.box[2], word.box[3] + 8]));
  expect(toMarkdown(await buildLayout(scan))).toContain("| a long address |");
});

test("a piece of a rule that OCR took for a character is dropped", async () => {
  const scan = await scanOf(TABLE);
  const [first] = scan.reading.words;
  Object.assign(first, {
    text: "[a0",
    lefts: [62, ...first.lefts],
    rights: [68, ...first.rights],
    confidence: [0.9, 1, 1],
  });
  expect(cellsOf(await buildLayout(scan))[0]).toBe("a0");
});

test("ink that OCR read twice stands once", async () => {
  const scan = await scanOf(TABLE);
  const [first] = scan.reading.words;
  scan.reading.words.push({ ...first, box: first.box.map((edge) => edge + 4) });
  expect(cellsOf(await buildLayout(scan))).toEqual(ROWS.flat());
});

test("a black bar bounds the cells above and below it", async () => {
  const scan = await scanOf(
    `
    +--------------------------------------------+
    | a                                          |
    +--------------------+-----------------------+
    | b                  | c                     |
    |                                            |
    |                                            |
    | d                                          |
    +--------------------------------------------+`,
    { more: '<rect x="64" y="190" width="452" height="36" fill="black"/>' },
  );
  expect(cellsOf(await buildLayout(scan))).toEqual(["a", "b", "c", "", "d"]);
});

test("a scan with no words is unreadable if it has ink, and otherwise blank", async () => {
  const scan = await scanOf(RULE);
  expect((await buildLayout(scan)).state).toBe("unreadable");
  expect((await buildLayout({ ...scan, reading: { ...scan.reading, inked: false } })).state).toBe("blank");
});

describe("probePage", () => {
  const probe = async (drawing, options) => probePage(await scanOf(drawing, options));

  test.each([0, 3, 90, 180])("sees a table at the head of a scan turned by %i degrees", async (angle) => {
    const save = (image) => image.rotate(angle, { background: "white" }).jpeg();
    expect(await probe(TABLE, { save })).toEqual({ hasTable: true, opensWithTable: true });
  });

  test("a table in the middle of a page does not open it, and one rule is no table", async () => {
    expect(await probe("\n".repeat(22) + TABLE)).toEqual({ hasTable: true, opensWithTable: false });
    expect(await probe(RULE)).toEqual({ hasTable: false, opensWithTable: false });
  });

  test("a digital page needs no picture", async () => {
    expect(await probePage({ source: sketchPage(TABLE) })).toEqual({ hasTable: true, opensWithTable: true });
    expect(await probePage({ source: sketchPage("Only text") })).toEqual({ hasTable: false, opensWithTable: false });
  });
});
