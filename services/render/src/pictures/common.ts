// JPEG, PNG, WebP, GIF and AVIF, which travel as they are.
import sharp from "sharp";
import type { OpenOptions, Reader } from "../format.ts";
import { checkPixels, truncated } from "../refusals.ts";
import { LENIENT, scanPage } from "./encode.ts";

/** The last bytes of a whole JPEG or PNG. */
const ENDING = /(\xff\xd9|IEND....)$/s;

export async function open(bytes: Buffer, { limits }: OpenOptions): Promise<Reader> {
  const image = sharp(bytes, LENIENT);
  const metadata = await image.metadata();
  checkPixels(metadata, limits);
  const format = metadata.format === "heif" ? "avif" : metadata.format;
  // Phones append data to whole pictures, so only decoding tells whether this one was cut. WebP states its length.
  if (format !== "webp" && !ENDING.test(bytes.toString("latin1", Math.max(bytes.length - 8, 0)))) {
    await image
      .resize(64, 64, { fit: "fill" })
      .raw()
      .toBuffer()
      .catch((error: unknown) => Promise.reject(truncated(format.toUpperCase(), error)));
  }
  return { format, pageCount: 1, page: async (page) => scanPage(page, bytes) };
}
