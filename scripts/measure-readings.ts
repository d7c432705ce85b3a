// Measures how often OCR is wrong at each confidence, and what verification then lets through, on degraded pages of
// known values. Uses the engine that the environment selects. Needs ImageMagick, and the Noto CJK and Liberation fonts.
// Usage: node scripts/measure-readings.ts [PAGES] [SEED]
import { execFileSync } from "node:child_process";
import type { Field, FieldType } from "../libs/contracts/src/form.ts";
import { sameValue } from "../libs/forms/src/compare.ts";
import { deriveValue } from "../libs/forms/src/values.ts";
import { holdsCentreOf } from "../libs/page/src/geometry.ts";
import { endOf } from "../libs/page/src/layout.ts";
import type { Rereading } from "../libs/page/src/source.ts";
import { planOf } from "../libs/reading/src/labels/wanted.ts";
import { PageView } from "../libs/reading/src/view/page-view.ts";
import { RecordView } from "../libs/reading/src/view/record-view.ts";
import { chooseEngine } from "../services/ocr/src/choose-engine.ts";
import { openReader } from "../services/ocr/src/reader.ts";
import { buildLayout } from "../services/table-detect/src/build-layout.ts";
import type { Evidence, Finding } from "../services/verify/src/finding.ts";
import { cropsFor, readingFlaw } from "../services/verify/src/grade.ts";
import { readPlace } from "../services/verify/src/sighting.ts";

const [pageCount = 24, firstSeed = 1] = process.argv.slice(2).map(Number);
const [WIDTH, HEIGHT, MARGIN, ROWS, ROW_HEIGHT, COLUMN_WIDTH] = [1240, 1754, 80, 32, 50, 560];
const LOCALE = "zh-CN";
const BANDS = [0.99, 0.95, 0.9, 0.8, 0.6, 0];

let seed = firstSeed;
const below = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const pick = (choices: ArrayLike<string>): string => choices[below(choices.length)]!;
const repeat = (times: number, choices: ArrayLike<string>): string =>
  Array.from({ length: times }, () => pick(choices)).join("");
const digits = (length: number): string => pick("123456789") + repeat(length - 1, "0123456789");
const amount = (): string => (Number(digits(3 + below(5))) / 100).toLocaleString("en", { minimumFractionDigits: 2 });

const GIVEN_NAMES = "伟芳敏静丽强磊洋勇艳杰娟涛明超霞平刚桂英玉萍鹏辉婷宇浩凯晨曦岚峰琪瑜昊睿铭骁钰";
const WORDS =
  "Alder Harbour Pillar Mellow Cobalt Winnow Fennel Quarry Illing Norwood Marram Oriel Bellamy Cornell".split(" ");
const KINDS: [FieldType, () => string][] = [
  ["money", amount],
  ["money", () => `${digits(1 + below(3))}.${digits(1)}万元`],
  ["date", () => `20${10 + below(20)}年${1 + below(12)}月${1 + below(28)}日`],
  ["phone", () => `19${digits(9)}`],
  ["text", () => `${repeat(2, "ABCDEFGHKMNPRSTVXYZ")}-${digits(6)}`],
  ["text", () => pick("王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高") + repeat(1 + below(2), GIVEN_NAMES)],
  [
    "text",
    () =>
      `${repeat(4, "云溪澄江临澜栖梧北屿恒远瑞川启衡同舟博岚知微")}${pick(["精密仪器", "信息技术", "新材料"])}有限公司`,
  ],
  ["text", () => `${pick(WORDS)} ${pick(WORDS)} ${pick(["Ltd", "LLC", "Works"])}`],
];
/** A fair scan, a soft one, a noisy one and a fax. */
const DEGRADATIONS = [
  "-blur 0x0.7 -attenuate 0.3 +noise Gaussian -quality 60",
  "-resize 62% -blur 0x0.7 -attenuate 0.4 +noise Gaussian -quality 40",
  "-blur 0x1.1 +level 30%,90% -attenuate 0.9 +noise Gaussian -quality 35",
  "-blur 0x0.6 -attenuate 0.8 +noise Gaussian -threshold 62% -quality 80",
];

const fontFile = (family: string): string => execFileSync("fc-match", ["-f", "%{file}", family], { encoding: "utf8" });
const cornerOf = (at: number): [number, number] => [MARGIN + (at % 2) * COLUMN_WIDTH, MARGIN + (at >> 1) * ROW_HEIGHT];

function draw(texts: string[], page: number): Buffer {
  const [chinese, latin] = [
    pick(["Noto Sans CJK SC", "Noto Serif CJK SC"]),
    `Liberation ${pick(["Sans", "Serif", "Mono"])}`,
  ].map(fontFile);
  const lines = texts.flatMap((text, at) => {
    const [left, top] = cornerOf(at);
    return ["-font", /\p{Script=Han}/u.test(text) ? chinese! : latin!, "-annotate", `+${left}+${top + 32}`, text];
  });
  const canvas = `-size ${WIDTH}x${HEIGHT} xc:white -seed ${page} -pointsize ${18 + below(6)}`.split(" ");
  const degradation = DEGRADATIONS[page % DEGRADATIONS.length]!.split(" ");
  return execFileSync("convert", [...canvas, ...lines, "-colorspace", "Gray", ...degradation, "jpg:-"], {
    maxBuffer: 2 ** 26,
  });
}

const reader = await openReader(await chooseEngine(process.env, { fallBack: false, onProgress() {}, onNotice() {} }));

async function measurePage(page: number) {
  const values = Array.from({ length: 2 * ROWS }, (_value, at) => {
    const [type, make] = KINDS[below(KINDS.length)]!;
    return { field: { key: `f${at}`, label: "Value", type } satisfies Field, text: make() };
  });
  const source = { kind: "scan", page: 1, turn: 0 } as const;
  const drawn = draw(
    values.map(({ text }) => text),
    page,
  );
  const { reading, upright: picture = drawn } = await reader.read(drawn, source);
  const layout = await buildLayout({ source, reading, picture });
  const scale = layout.width / WIDTH;
  const words = values.map((_value, at) => {
    const [left, top] = cornerOf(at).map((edge) => edge * scale) as [number, number];
    return layout.segments.filter(({ box }) =>
      holdsCentreOf([left, top, left + COLUMN_WIDTH * scale, top + ROW_HEIGHT * scale], box),
    );
  });
  const record = new RecordView([new PageView(layout)], LOCALE);
  const plan = planOf({ key: "values", title: "Values", fields: [], slots: [], rules: [] });
  // Each value's place is known, so only its reading is in question.
  const findingsWith = (rereadings: Rereading[]): Finding[] => {
    const rereadingOf: Evidence["rereadingOf"] = (crop) => rereadings.find(({ box }) => box.join() === crop.box.join());
    return values.map(({ field }, at) => {
      const pieces = record.piecesAt(words[at]!.map((word) => ({ page: 1, start: word.start, end: endOf(word) })));
      const read = readPlace({ plan, record, rereadingOf }, field, pieces, record.context);
      return { field, extractor: "rule", pieces, source: null, ...read, reading: read.readings[0]!, score: 1 };
    });
  };
  const first = findingsWith([]);
  const last = findingsWith(await reader.reread(picture, first.flatMap(cropsFor)));
  return values.map(({ field, text }, at) => {
    const truth = deriveValue(field, text, { locale: LOCALE }).value;
    const [before, after] = [first[at]!, last[at]!];
    return {
      confidence: Math.min(words[at]!.length, 1, ...words[at]!.flatMap((word) => word.confidence ?? [])),
      misread: !sameValue(field, truth, before.reading.value),
      filled: !after.reading.flaw && !readingFlaw(after),
      wrong: !sameValue(field, truth, after.reading.value),
    };
  });
}

const outcomes: Awaited<ReturnType<typeof measurePage>> = [];
for (let page = 0; page < pageCount; page++) outcomes.push(...(await measurePage(page)));
await reader.close();

const tally = (group: typeof outcomes) => ({
  values: group.length,
  misread: group.filter(({ misread }) => misread).length,
  filled: group.filter(({ filled }) => filled).length,
  "filled wrongly": group.filter(({ filled, wrong }) => filled && wrong).length,
});
const byBand = Map.groupBy(outcomes, ({ confidence }) => BANDS.find((band) => confidence >= band));
console.table({
  ...Object.fromEntries(BANDS.map((band) => [`from ${band}`, tally(byBand.get(band) ?? [])])),
  all: tally(outcomes),
});
