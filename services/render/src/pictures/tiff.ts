// TIFF, with its several pages and the oblong pixels of a fax.
import type { Limits } from "@formwright/contracts/limits";
import sharp from "sharp";
import type { OpenOptions, Reader } from "../format.ts";
import { checkPages, checkPixels, truncated } from "../refusals.ts";
import { isStretched, LENIENT, scanPage, toJpeg, withSquarePixels } from "./encode.ts";

const TAGS = { subfileType: 254, xResolution: 282, yResolution: 283 };
const REDUCED_COPY = 1;

interface Directory {
  index: number;
  /** A pixel's height over its width. */
  aspect: number;
  isThumbnail: boolean;
}

export async function open(bytes: Buffer, { limits }: OpenOptions): Promise<Reader> {
  const directories = await directoriesOf(bytes, limits);
  const full = directories.filter(({ isThumbnail }) => !isThumbnail);
  const pages = full.length > 0 ? full : directories;
  return {
    format: "tiff",
    pageCount: pages.length,
    async page(page) {
      const { index, aspect } = pages[page - 1]!;
      const image = sharp(bytes, { ...LENIENT, page: index, autoOrient: true });
      const metadata = await image.metadata();
      checkPixels(metadata, limits);
      if (directories.length === 1 && !isStretched(aspect)) return scanPage(page, bytes);
      if (metadata.channels <= 2) image.toColourspace("b-w");
      if (isStretched(aspect)) {
        const isTurned = (metadata.orientation ?? 1) >= 5;
        withSquarePixels(image, metadata.autoOrient, isTurned ? 1 / aspect : aspect);
      }
      return scanPage(page, await toJpeg(image));
    },
  };
}

/** sharp reports one resolution only, and counts the pages of a file that is cut short as if they were all. */
async function directoriesOf(bytes: Buffer, limits: Limits): Promise<Directory[]> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittleEndian = bytes.toString("latin1", 0, 1) === "I";
  const short = (at: number): number => view.getUint16(at, isLittleEndian);
  const long = (at: number): number => view.getUint32(at, isLittleEndian);
  if (short(2) !== 42) {
    // BigTIFF has another layout, and no fax or scanner writes it.
    const { pages = 1 } = await sharp(bytes, LENIENT).metadata();
    return Array.from({ length: pages }, (_, index) => ({ index, aspect: 1, isThumbnail: false }));
  }
  const directories = new Map<number, Directory>();
  try {
    for (let start = long(4); start !== 0 && !directories.has(start); start = long(start + 2 + short(start) * 12)) {
      const values = new Map<number, number>();
      for (let entry = 0; entry < short(start); entry++)
        values.set(short(start + 2 + entry * 12), long(start + 10 + entry * 12));
      const ratio = (tag: number): number =>
        values.has(tag) ? long(values.get(tag)!) / long(values.get(tag)! + 4) : NaN;
      directories.set(start, {
        index: directories.size,
        aspect: ratio(TAGS.xResolution) / ratio(TAGS.yResolution),
        isThumbnail: ((values.get(TAGS.subfileType) ?? 0) & REDUCED_COPY) !== 0,
      });
      checkPages(directories.size, limits);
    }
  } catch (error) {
    throw error instanceof RangeError ? truncated("TIFF", error) : error;
  }
  return [...directories.values()];
}
