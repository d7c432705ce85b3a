// PP-OCR's detector (DBNet). Its cost is by the pixel, so it gets the page as small as the text allows, without blank space.
import { withoutIdle } from "../line.ts";
import { patchesOf } from "../patches.ts";
import { resized } from "../picture.ts";
import { blankRaster, clamp, levelsOf, type Raster, stretch } from "../raster.ts";
import { type Strip, stripOfPatch } from "../strip.ts";
import type { Network } from "./network.ts";

/** The size in pixels that letters are scaled to. */
const TEXT_SIZE = 9;
/** Bounds on the scaled page, should the text's size be misjudged. */
const MIN_PIXELS = 150_000;
const MAX_PIXELS = 4_000_000;
const MAX_ENLARGEMENT = 2;
/** The network halves its input five times. */
const STRIDE = 32;
/** More than this is run in bands, which bounds the memory. */
const BAND_PIXELS = 350_000;
const BAND_OVERLAP = 32;
/** A faint page is darkened, but not so far that its grain would look like text. */
const MIN_CONTRAST = 90;
/** A change of brightness that may be the edge of a letter. */
const EDGE = 14;
const TEXT_ABOVE = 0.25;
const MIN_SCORE = 0.45;
/** The network marks a line's core; this is how far to grow it back. */
const UNCLIP = 1.6;

/** The rows and columns to keep. Those that repeat their neighbours hold no text, even if a rule crosses them. */
function busyParts({ data, width, height }: Raster): { rows: number[]; columns: number[] } {
  const [rows, columns] = [new Uint8Array(height), new Uint8Array(width)];
  for (let y = 1; y < height; y++) {
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      // Only corners and curves change both ways at once.
      if (Math.abs(data[at]! - data[at - 1]! - data[at - width]! + data[at - width - 1]!) > EDGE)
        rows[y] = columns[x] = 1;
    }
  }
  return { rows: withoutIdle(rows, TEXT_SIZE * 1.4), columns: withoutIdle(columns, TEXT_SIZE * 3) };
}

const roundUp = (value: number): number => Math.ceil(value / STRIDE) * STRIDE;

/** How likely each pixel is to be text, in 255ths, or 0 if it is not. */
async function textMap(network: Network, page: Raster): Promise<Raster> {
  const { rows, columns } = busyParts(page);
  const map = blankRaster(page.width, page.height);
  const width = roundUp(columns.length);
  const bands = Math.ceil((width * rows.length) / BAND_PIXELS);
  for (let band = 0; band < bands; band++) {
    const [from, to] = [band, band + 1].map((edge) => Math.round((rows.length * edge) / bands)) as [number, number];
    const first = Math.max(from - BAND_OVERLAP, 0);
    const height = roundUp(Math.min(to + BAND_OVERLAP, rows.length) - first);
    const input = new Float32Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = (rows[first + y] ?? rows.at(-1)!) * page.width;
      for (let x = 0; x < width; x++)
        input[y * width + x] = page.data[row + columns[Math.min(x, columns.length - 1)]!]! / 127.5 - 1;
    }
    const output = await network.run(input, width);
    for (let y = from; y < to; y++) {
      for (let x = 0, at = (y - first) * width; x < columns.length; x++, at++) {
        if (output[at]! > TEXT_ABOVE) map.data[rows[y]! * page.width + columns[x]!] = output[at]! * 255;
      }
    }
  }
  return map;
}

function scoreOf(patch: number[], map: Raster): number {
  let [total, count] = [0, 0];
  for (let at = 0; at < patch.length; at += 3) {
    for (let x = patch[at + 1]!; x < patch[at + 2]!; x++, count++) total += map.data[patch[at]! * map.width + x]!;
  }
  return count < 4 ? 0 : total / count / 255;
}

export async function detect(network: Network, page: Raster, textSize: number): Promise<Strip[]> {
  const scaleFor = (pixels: number): number => Math.sqrt(pixels / (page.width * page.height));
  const scale = Math.min(clamp(TEXT_SIZE / textSize, scaleFor(MIN_PIXELS), scaleFor(MAX_PIXELS)), MAX_ENLARGEMENT);
  const small = await resized(page, Math.ceil(page.width * scale), Math.ceil(page.height * scale));
  const levelAt = levelsOf(small);
  const white = levelAt(0.99);
  stretch(small, Math.min(levelAt(0.001), white - MIN_CONTRAST), white);
  const map = await textMap(network, small);
  return patchesOf(map)
    .filter((patch) => scoreOf(patch, map) >= MIN_SCORE)
    .map((patch) => {
      const core = stripOfPatch(patch, page.width / map.width, page.height / map.height);
      const growth = (core.length * core.thickness * UNCLIP) / (core.length + core.thickness);
      return { ...core, length: core.length + growth, thickness: core.thickness + growth };
    });
}
