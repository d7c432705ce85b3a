import { afterAll, beforeAll, expect, test } from "vitest";
import { shelfOf } from "../../libs/blobs/src/shelf.ts";
import { defaultLimits } from "../../libs/contracts/src/limits.ts";
import { drawPage } from "../../libs/stage/src/pipeline.ts";
import { perform } from "../../libs/stage/src/tasks.ts";
import { openWorkbench } from "../../services/cli/src/workbench.ts";
import { openDocument } from "../../services/render/src/document.ts";
import { imageObject, looksOf, pdf, show } from "../../services/render/src/files.testkit.ts";
import { tempFolder, testEnv } from "./machine.testkit.ts";

const { write } = tempFolder();
const LETTER = show("We thank you for your order, which we have sent today.", 48, 60);

let bench;
beforeAll(async () => (bench = await openWorkbench(testEnv())));
afterAll(() => bench.close());

/** A letter with a picture of 300 × 50 pixels at (100, 50). `drawing` is what the picture shows. */
async function letterWith(drawing, pages, rest = "") {
  const logo = await openDocument(pdf(drawing, { page: "/MediaBox [0 0 144 24]" }), { limits: defaultLimits });
  const image = imageObject(
    await logo.picture(1),
    300,
    50,
    "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode",
  );
  await logo.close();
  const options = { resources: "/XObject << /I 10 0 R >>", objects: [image], pages };
  return write("letter.pdf", pdf(`q 144 0 0 24 48 192 cm /I Do Q ${LETTER} ${rest}`, options));
}

test.each([
  ["dark on light", ""],
  ["light on dark", "0 .2 .5 rg 0 0 144 24 re f 1 g"],
])("a logo, %s, is read into the layout of its digital page", async (_, ground) => {
  const [layout] = await bench.read(await letterWith(`${ground} ${show("Harbour Lights", 20, 8)}`, 1));
  expect(layout).toMatchObject({ source: "text", engine: expect.stringContaining("ppocr") });
  const [logo, letter] = layout.segments;
  expect([logo.text, logo.confidence.length, letter.confidence]).toEqual(["Harbour Lights", 14, undefined]);
  expect(Math.abs(logo.box[0] - 143)).toBeLessThan(5);
});

test("a logo that repeats is read once", async () => {
  const file = await letterWith(show("Quillon Market", 20, 8), 6);
  const { usage } = await bench.run({ file, forms: [] });
  // The first two pages may be read at the same time.
  expect(usage.ocr_pages).toBeLessThanOrEqual(2);
  expect((await bench.read(file)).map(({ segments }) => segments[0].text)).toEqual(Array(6).fill("Quillon Market"));
});

test("a picture with no print on it costs no OCR", async () => {
  const { usage } = await bench.run({ file: await letterWith("0 .2 .5 rg 10 4 100 16 re f", 1), forms: [] });
  expect(usage).toMatchObject({ ocr_pages: 0, ocr_engine: null });
});

test("a person is shown the whole page, not only what OCR saw of it", async () => {
  const { platform, tenantId } = bench;
  const file = await letterWith(show("Linden Foods", 20, 8), 1, "240 120 240 120 re f");
  const { id, usage } = await bench.run({ file, forms: [] });
  const { content } = await platform.store.tenant(tenantId, ({ db }) =>
    db.document.findFirstOrThrow({ where: { runs: { some: { id } } } }),
  );
  const engine = usage.ocr_engine;
  await perform(platform, tenantId, drawPage, {
    runId: id,
    content,
    passwordSealed: null,
    formIds: [],
    page: 1,
    engine,
  });
  const view = await shelfOf(platform.blobs, tenantId, content).view(1, engine).get();
  expect([engine, await looksOf(view)]).toEqual([expect.any(String), "1000×500 .#.."]);
});
