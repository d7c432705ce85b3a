import sharp from "sharp";
import { expect, it } from "vitest";
import { firstPage, fixture, halfBlack, looksOf, readAll } from "../files.testkit.ts";

it.each(["jpeg", "png", "webp", "gif", "tiff"])("hands on a %s as it is", async (format) => {
  const picture = await halfBlack().toFormat(format).toBuffer();
  expect(await readAll(picture)).toMatchObject({ format, pages: [{ kind: "scan", turn: 0, picture }] });
});

it("takes a JPEG with data after its end, and refuses one that is cut short", async () => {
  const jpeg = await halfBlack(800, 800).jpeg().toBuffer();
  expect((await firstPage(Buffer.concat([jpeg, Buffer.from("motion photo")]))).kind).toBe("scan");
  await expect(readAll(jpeg.subarray(0, jpeg.length / 2))).rejects.toMatchObject({ code: "truncated_file" });
});

it("gives each page of a TIFF", async () => {
  const frames = [await halfBlack().png().toBuffer(), await halfBlack().flop().png().toBuffer()];
  const { pages } = await readAll(
    await sharp(frames, { join: { animated: true } })
      .tiff()
      .toBuffer(),
  );
  expect(await Promise.all(pages.map(({ picture }) => looksOf(picture)))).toEqual(["128×64 #.#.", "128×64 .#.#"]);
});

it("squares the pixels of a fax", async () => {
  const fax = await halfBlack()
    .toColourspace("b-w")
    .tiff({ compression: "ccittfax4", bitdepth: 1, xres: 8, yres: 4 })
    .toBuffer();
  expect(await looksOf((await firstPage(fax)).picture)).toBe("128×128 #.#.");
});

it("decodes HEIC", async () => {
  expect(await looksOf((await firstPage(fixture("left-half-black.heic"))).picture)).toBe("128×64 #.#.");
});

it("decodes BMP", async () => {
  const bmp = Buffer.alloc(54 + 16 * 3 * 8);
  bmp.write("BM");
  for (const [at, value] of Object.entries({ 2: bmp.length, 10: 54, 14: 40, 18: 16, 22: 8, 26: 0x18_00_01 })) {
    bmp.writeUInt32LE(value, Number(at));
  }
  // Its rows run upwards.
  bmp.fill(255, 54, 54 + 16 * 3 * 4);
  expect(await looksOf((await firstPage(bmp)).picture)).toBe("16×8 ##..");
});
