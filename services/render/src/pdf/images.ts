// The pictures in a PDF page, taken without drawing the page.
import sharp, { type Sharp } from "sharp";
import type { RenderedPage } from "../format.ts";
import {
  bilevelTiff,
  fromPixels,
  isStretched,
  LENIENT,
  scanPage,
  toJpeg,
  withSquarePixels,
} from "../pictures/encode.ts";
import { printedLines } from "../pictures/print.ts";
import type { Area } from "./marks.ts";

type PlacedImage = NonNullable<Area["image"]>;

/** `encoded` is there if it takes no work. */
async function load({ source }: PlacedImage): Promise<{ image: Sharp; encoded?: Uint8Array }> {
  const loaded = await source.load();
  if (!("jpeg" in loaded) && loaded.bits !== 1) return { image: fromPixels(loaded, (loaded.bits / 8) as 1 | 3 | 4) };
  const encoded = "jpeg" in loaded ? loaded.jpeg : bilevelTiff(loaded);
  return { image: sharp(encoded, LENIENT), encoded };
}

/** Clockwise quarter turns from the picture's own rows to the page's. */
const quartersOf = ({ matrix: [a, b] }: PlacedImage): number => (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4;
const TURNS = [0, 90, 180, 270] as const;

/** The scan of a page that shows nothing but this picture. */
export async function scanOfImage(page: number, placed: PlacedImage): Promise<RenderedPage> {
  const { source, matrix } = placed;
  const [a, b, c, d] = matrix;
  const { image, encoded } = await load(placed);
  // A picture's space has y upwards and the page's has it downwards, so the usual determinant is negative.
  const isMirrored = a * d - b * c > 0;
  const aspect = Math.hypot(c, d) / source.height / (Math.hypot(a, b) / source.width);
  if (isMirrored) image.flip();
  if (isStretched(aspect)) withSquarePixels(image, source, aspect);
  const picture = encoded && !isMirrored && !isStretched(aspect) ? encoded : await toJpeg(image);
  return scanPage(page, picture, TURNS[quartersOf(placed)]);
}

export const printedLinesIn = async (placed: PlacedImage): Promise<number> =>
  printedLines((await load(placed)).image, placed.matrix);
