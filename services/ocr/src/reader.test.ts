import { readFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chooseEngine } from "./choose-engine.ts";
import { openReader } from "./reader.ts";
import { testModelsFolder } from "./weights.testkit.ts";

const fixture = (name) => readFileSync(new URL(`../../../test/fixtures/${name}`, import.meta.url));
const jpegIn = (pdf) => pdf.subarray(pdf.indexOf("ffd8ff", 0, "hex"), pdf.lastIndexOf("ffd9", undefined, "hex") + 2);
const open = async (env) => openReader(await chooseEngine(env, { fallBack: false, onProgress() {}, onNotice() {} }));
const scan = (turn = 0) => ({ kind: "scan", page: 3, turn });
const textOf = ({ words }) => words.map(({ text }) => text).join("\n");
const wordWith = ({ words }, text) => words.find((word) => word.text.includes(text));
const svg = (width, height, shapes) => Buffer.from(`<svg width="${width}" height="${height}">${shapes}</svg>`);
const paper = (width, height) => sharp({ create: { width, height, channels: 3, background: "white" } });

const NUMBER = "26992000000580260399";
const photo = fixture("cn-vat-invoice/05-photo.jpg");
let reader, invoice, corner;

beforeAll(async () => {
  reader = await open({ FORMWRIGHT_OCR_MODELS: testModelsFolder() });
  invoice = await reader.read(photo, scan());
  // The invoice's number and date, on their own.
  const [left, top] = wordWith(invoice.reading, NUMBER).box.map(Math.round);
  corner = await sharp(invoice.upright)
    .extract({ left: left - 30, top: top - 60, width: 480, height: 200 })
    .png()
    .toBuffer();
});
afterAll(() => reader.close());

describe("a photographed page", () => {
  test("is read, with its brown labels, stacked labels and QR code", () => {
    for (const text of [NUMBER, "开票日期", "91998911MATPNPEDMJ", "17405.86", "壹万柒仟肆佰零伍圆捌角陆分"])
      expect(textOf(invoice.reading)).toContain(text);
    expect(invoice.reading.words.map(({ text }) => text)).toEqual(expect.arrayContaining(["购", "买", "销", "售"]));
    expect(textOf(invoice.reading)).not.toMatch(/[☐☑]/);
    expect(invoice.reading.codes.map(({ text }) => text)).toEqual([expect.stringContaining(`${NUMBER},17405.86`)]);
  });

  test("is flattened, so that rows are level and columns upright", async () => {
    const { reading, upright } = invoice;
    expect(await sharp(upright).metadata()).toMatchObject({
      format: "jpeg",
      width: reading.width,
      height: reading.height,
    });
    const [buyer, seller] = ["91998911MATPNPEDMJ", "91998369MAHJ1GX1G4"].map((text) => wordWith(reading, text).box);
    expect(Math.abs(buyer[3] - seller[3])).toBeLessThan(6);
    const [first, total] = ["1468.33", "2002.44"].map((text) => wordWith(reading, text).box);
    expect(Math.abs(first[2] - total[2])).toBeLessThan(6);
  });

  test("gives every character a place and a confidence", () => {
    for (const { text, lefts, rights, confidence, box } of invoice.reading.words) {
      expect([lefts.length, rights.length, confidence.length]).toEqual([text.length, text.length, text.length]);
      expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
      expect([lefts[0], rights.at(-1)]).toEqual([box[0], box[2]]);
    }
  });

  test("is skimmed for its headings and labels", async () => {
    const texts = (await reader.skim(photo, scan())).join();
    expect(texts).toContain("电子发票");
    expect(texts).toContain("项目名称");
    expect(texts.length).toBeLessThan(textOf(invoice.reading).length * 0.8);
  });
});

describe("a picture as it comes", () => {
  const cases = {
    "turned in its pixels by 90°": (image) => image.rotate(90).png(),
    "upside down": (image) => image.rotate(180).png(),
    "turned in its pixels by 270°": (image) => image.rotate(270).png(),
    "skewed by 12°": (image) => image.rotate(12, { background: "#bbb" }).png(),
    "in CMYK": (image) => image.toColourspace("cmyk").jpeg({ quality: 95 }),
    "in 16-bit grey": (image) => image.toColourspace("grey16").png(),
    "white on black": (image) => image.greyscale().negate().png(),
    faint: (image) => image.linear(0.3, 170).png(),
    "at seven times the resolution": (image) => image.resize(3600).jpeg(),
  };
  test.each(Object.keys(cases))("%s", async (name) => {
    const { reading } = await reader.read(await cases[name](sharp(corner)).toBuffer(), scan());
    expect(textOf(reading)).toContain(NUMBER);
    expect(textOf(reading)).toContain("2026年03月25日");
  });

  test.each(["black", "white"])("%s on a transparent background", async (background) => {
    const alpha = await sharp(corner).greyscale().normalise().negate().png().toBuffer();
    const picture = await sharp({ create: { width: 480, height: 200, channels: 3, background } })
      .png()
      .toBuffer();
    const { reading, upright } = await reader.read(await sharp(picture).joinChannel(alpha).png().toBuffer(), scan());
    expect(textOf(reading)).toContain(NUMBER);
    expect(upright).toBeDefined();
  });

  test("turned by EXIF and then by its file", async () => {
    const picture = await sharp(corner).rotate(180).withMetadata({ orientation: 6 }).jpeg({ quality: 95 }).toBuffer();
    const { reading } = await reader.read(picture, scan(90));
    expect(reading).toMatchObject({ page: 3, straightened: true });
    expect(textOf(reading)).toContain(NUMBER);
  });

  test("damaged", async () => {
    await expect(reader.read(photo.subarray(0, 400), scan())).rejects.toMatchObject({ code: "damaged_file" });
  });

  test.each([
    [1, 1],
    [3000, 2],
    [2, 3000],
    [800, 1100],
  ])("blank, %i by %i", async (width, height) => {
    const result = await reader.read(await paper(width, height).png().toBuffer(), scan());
    expect(result).toEqual({
      reading: expect.objectContaining({ width, height, words: [], inked: false, straightened: false }),
    });
  });

  test("dark all over, which is not blank", async () => {
    const { reading } = await reader.read(await paper(800, 1100).negate().png().toBuffer(), scan());
    expect(reading).toMatchObject({ inked: true, words: [] });
  });

  test("with ink but no text", async () => {
    const blot = svg(
      800,
      1100,
      `<path d="M200 300C700 100 100 900 600 700S300 200 250 800" fill="none" stroke="black" stroke-width="30"/>`,
    );
    const { reading } = await reader.read(
      await paper(800, 1100)
        .composite([{ input: blot }])
        .png()
        .toBuffer(),
      scan(),
    );
    expect(reading).toMatchObject({ inked: true, words: [] });
  });
});

test("text under a red seal is read, and so is the red text beside it", async () => {
  const { reading } = await reader.read(jpegIn(fixture("cn-vat-invoice/04-rough.pdf")), scan());
  for (const text of ["26992000000092356584", "2026年10月01日", "临澜同舟精密仪器有限公司", "电子发票"])
    expect(textOf(reading)).toContain(text);
});

test("text under a square seal is read", async () => {
  const bars = [0, 1, 2, 3, 4].map((at) => `M${120 + at * 22} 45l14 60`).join("");
  const seal = svg(480, 200, `<path d="M105 30h135v135h-135z${bars}" fill="none" stroke="#e33" stroke-width="5"/>`);
  const { reading } = await reader.read(
    await sharp(corner)
      .composite([{ input: seal, blend: "multiply" }])
      .png()
      .toBuffer(),
    scan(),
  );
  expect(textOf(reading)).toContain(NUMBER);
});

test("a rare character is read or leaves a trace, and clean text leaves none", async () => {
  const { reading } = await reader.read(jpegIn(fixture("rare-character.pdf")), scan());
  const word = wordWith(reading, "精密仪器有限公司");
  expect(word.unreadAt).toEqual(word.text.includes("岫") ? undefined : [word.text.indexOf("精")]);
  expect(reading.words.filter((other) => other !== word && other.unreadAt)).toEqual([]);
});

test("ticked and empty boxes are told apart", async () => {
  const [left, top, , bottom] = wordWith(invoice.reading, "鉴证咨询").box.map(Math.round);
  const label = await sharp(invoice.upright)
    .greyscale()
    .extract({ left: left + 12, top: top - 4, width: 130, height: bottom - top + 8 })
    .normalise()
    .linear(1.4, 0)
    .png()
    .toBuffer();
  const square = (x) => `<rect x="${x}" y="106" width="26" height="26" fill="none" stroke="black" stroke-width="2"/>`;
  const boxes = svg(
    600,
    240,
    `${square(60)}${square(320)}<path d="M325 119l6 8l11 -17" fill="none" stroke="black" stroke-width="3"/>`,
  );
  const picture = await paper(600, 240)
    .composite([{ input: boxes }, { input: label, left: 94, top: 100 }, { input: label, left: 354, top: 100 }])
    .png()
    .toBuffer();
  const { words } = (await reader.read(picture, scan())).reading;
  expect(
    words
      .toSorted((a, b) => a.box[0] - b.box[0])
      .map(({ text }) => text)
      .join(""),
  ).toMatch(/^☐ ?鉴证.*☑ ?鉴证/);
});

test("small, faint tick boxes beside a line are found", async () => {
  const [, top, right, bottom] = wordWith((await reader.read(corner, scan())).reading, NUMBER).box;
  const side = Math.round(bottom - top) - 4;
  const square = (x) =>
    `<rect x="${Math.round(x) + 0.5}" y="${Math.round(top) + 2.5}" width="${side}" height="${side}" fill="none" stroke="#ccc"/>`;
  const dot = `<rect x="${right + 18}" y="${top + 6}" width="${side - 8}" height="${side - 8}"/>`;
  const read = async (shapes) => {
    const line = await sharp(corner)
      .greyscale()
      .normalise()
      .linear(1.3, 0)
      .extract({ left: 0, top: 0, width: Math.round(right + 4), height: 200 })
      .png()
      .toBuffer();
    const picture = paper(700, 200).composite([{ input: line, left: 0, top: 0 }, { input: svg(700, 200, shapes) }]);
    return textOf((await reader.read(await picture.png().toBuffer(), scan())).reading).match(/[☐☑]/g);
  };
  expect([await read(square(right + 14)), await read(square(right + 14) + dot)]).toEqual([["☐"], ["☑"]]);
});

test("struck-out text is a word of its own, and text on a rule or over an underline is not struck", async () => {
  const struckIn = ({ words }) => words.filter(({ struck }) => struck).map(({ text }) => text.replace(/\W/g, ""));
  const { reading } = await reader.read(fixture("traps/struck-scan.jpg"), scan());
  expect(struckIn(reading)).toEqual(["20260905", "PO7731"]);
  expect(reading.words.map(({ text }) => text)).toEqual(expect.arrayContaining(["2026-09-19", "PO-7790"]));

  const { words } = (await reader.read(corner, scan())).reading;
  const [number, date] = [wordWith({ words }, NUMBER).box, wordWith({ words }, "03月").box];
  const lines = `<path d="M0 ${(number[1] + number[3]) / 2}H700M${date[0]} ${date[3] + 1}H${date[2]}" stroke="black" stroke-width="2"/>`;
  const picture = await paper(700, 200)
    .composite([{ input: corner, left: 0, top: 0 }, { input: svg(700, 200, lines) }])
    .png()
    .toBuffer();
  expect(struckIn((await reader.read(picture, scan())).reading)).toEqual([]);
});

test("a slanting stamp is set aside, and the amounts under it are read", async () => {
  const { reading } = await reader.read(fixture("traps/watermark.jpg"), scan());
  expect(reading.words.filter(({ aside }) => aside).map(({ text }) => text)).toEqual(["SAMPLE"]);
  for (const text of ["458.79", "138.69", "527.38", "75.34"])
    expect(reading.words.map((word) => word.text)).toContain(text);
});

test("rows of dashes have no say in which way is up", async () => {
  const dashes = [20, 220, 260, 300, 340, 380].map((y) => `M20 ${y}H880M20 ${y + 7}H880`).join("");
  const rows = svg(900, 420, `<path d="${dashes}" stroke="black" stroke-width="3" stroke-dasharray="16 6"/>`);
  const page = await paper(900, 420)
    .composite([{ input: corner, left: 0, top: 30 }, { input: rows }])
    .png()
    .toBuffer();
  for (const turn of [0, 180])
    expect(textOf((await reader.read(await sharp(page).rotate(turn).png().toBuffer(), scan())).reading)).toContain(
      NUMBER,
    );
});

test("text up the margin is set aside whole", async () => {
  const [left, top, right, bottom] = wordWith(invoice.reading, NUMBER).box.map(Math.round);
  const area = { left: left - 4, top: top - 6, width: right - left + 8, height: bottom - top + 12 };
  const number = await sharp(await sharp(invoice.upright).extract(area).toBuffer())
    .rotate(270)
    .normalise()
    .png()
    .toBuffer();
  const picture = await sharp(fixture("traps/struck-scan.jpg"))
    .composite([{ input: number, left: 20, top: 200 }])
    .jpeg()
    .toBuffer();
  const { words } = (await reader.read(picture, scan())).reading;
  expect(words.filter(({ box }) => box[2] < 80)).toMatchObject([{ text: NUMBER, aside: true }]);
});

test("a second reading takes the crop's characters and none of its neighbours'", async () => {
  const word = wordWith(invoice.reading, "2026年03月25日");
  const from = word.text.indexOf("03");
  // A little off, as a first reading may be.
  const box = [word.lefts[from] + 2, word.box[1], word.rights[from + 4] - 2, word.box[3]];
  const crops = [
    { page: 3, box },
    { page: 3, box: wordWith(invoice.reading, NUMBER).box },
    { page: 3, box: [900, 1300, 1000, 1330] },
    { page: 3, box: [5, 5, 5, 5] },
  ];
  const readings = await reader.reread(invoice.upright, crops);
  expect(readings).toMatchObject(crops);
  expect(readings.map(({ text }) => text)).toEqual(["03月25", NUMBER, "", ""]);
  expect(readings[1].confidence).toHaveLength(NUMBER.length);
});

test.each([
  ["tesseract.js", { FORMWRIGHT_OCR_ENGINE: "tesseract" }],
  ["PP-OCR in floating point", { FORMWRIGHT_OCR_MODELS: testModelsFolder(), FORMWRIGHT_OCR_PRECISION: "float" }],
])("%s reads a turned page", async (_, env) => {
  const other = await open(env);
  const { reading } = await other.read(await sharp(corner).rotate(270).png().toBuffer(), scan());
  await other.close();
  expect(textOf(reading)).toContain(NUMBER);
  expect(textOf(reading)).toContain("2026年03月25日");
});
