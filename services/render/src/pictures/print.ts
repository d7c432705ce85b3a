// Tells a picture of print from a photograph, a drawing or a background, without OCR.
import { median } from "@formwright/page/geometry";
import type { Sharp } from "sharp";
import type { Matrix } from "../vector/matrix.ts";

/** 100 dpi, as a share of the page's pixels. */
const INSPECTION_SCALE = 2 / 3;
const LONGEST_SIDE = 1600;

// Lengths are in pixels at 100 dpi, and tones run from 0 to 255.
const STRIP_WIDTH = 120;
const LINE_HEIGHT = { least: 4, most: 30 };
/** Strokes that a row of pixels crosses in a few characters. */
const LEAST_STROKES = 5;
const INK_CONTRAST = 60;
const PAPER_SAMPLES = 1000;
const DARKEST_PAPER = 120;

/** About how many lines of print a picture shows, level or turned by a quarter. `matrix` places it on its page. */
export async function printedLines(image: Sharp, [a, b, c, d]: Matrix): Promise<number> {
  const side = (length: number): number => Math.min(Math.ceil(length * INSPECTION_SCALE), LONGEST_SIDE);
  const [width, height] = [side(Math.hypot(a, b)), side(Math.hypot(c, d))];
  image.resize(width, height, { fit: "fill", kernel: "linear" }).flatten({ background: "white" });
  const data = await image.greyscale().raw().toBuffer();
  const paper = median(Array.from({ length: PAPER_SAMPLES }, (_, at) => data[(at * 7919) % data.length]!));
  // Print on a dark ground is light.
  const towardsInk = paper < DARKEST_PAPER ? 1 : -1;
  const isInk = (at: number): boolean => (data[at]! - paper) * towardsInk > INK_CONTRAST;
  return Math.max(
    linesAcross((x, y) => isInk(y * width + x), width, height),
    linesAcross((x, y) => isInk(x * width + y), height, width),
  );
}

/** A line is a band of rows that cross many strokes, between rows that cross few. Narrow strips allow for skew. */
function linesAcross(isInk: (x: number, y: number) => boolean, width: number, height: number): number {
  const middles: number[] = [];
  for (let left = 0; left < width; left += STRIP_WIDTH) {
    const right = Math.min(left + STRIP_WIDTH, width);
    let [band, busyRows] = [0, 0];
    for (let y = 0; y < height; y++) {
      let strokes = 0;
      for (let x = left + 1; x < right; x++) if (isInk(x, y) && !isInk(x - 1, y)) strokes++;
      if (strokes >= LEAST_STROKES) busyRows++;
      if (strokes >= LEAST_STROKES / 2) band++;
      else {
        if (busyRows >= LINE_HEIGHT.least && band <= LINE_HEIGHT.most) middles.push(y - band / 2);
        band = busyRows = 0;
      }
    }
  }
  let [lines, last] = [0, -Infinity];
  for (const middle of middles.sort((a, b) => a - b)) {
    if (middle - last > LINE_HEIGHT.least * 2) [lines, last] = [lines + 1, middle];
  }
  return lines;
}
