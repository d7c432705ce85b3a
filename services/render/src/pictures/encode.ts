// Pictures on their way to OCR, in encodings that cost little to write and to read.
import sharp, { type Sharp } from "sharp";
import type { RenderedPage } from "../format.ts";

// A long-lived process never reads the same picture twice.
sharp.cache(false);

const JPEG_QUALITY = 92;

/** Callers check the size against the limit first. Small faults that viewers pass over are passed over. */
export const LENIENT = { limitInputPixels: false, failOn: "truncated" } as const;

export const toJpeg = (image: Sharp): Promise<Buffer> =>
  image.flatten({ background: "white" }).jpeg({ quality: JPEG_QUALITY, optimiseCoding: false }).toBuffer();

export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export const fromPixels = ({ data, width, height }: Pixels, channels: 1 | 3 | 4): Sharp =>
  sharp(data, { ...LENIENT, raw: { width, height, channels } });

/** Null if sharp does not read the encoding. */
export const sizeOf = async (bytes: Uint8Array): Promise<Omit<Pixels, "data"> | null> =>
  bytes.length === 0
    ? null
    : sharp(bytes, LENIENT)
        .metadata()
        .catch(() => null);

export async function decodeToRgba(bytes: Uint8Array): Promise<Pixels> {
  const image = sharp(bytes, LENIENT).toColourspace("srgb").ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return {
    data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
    width: info.width,
    height: info.height,
  };
}

export const scanPage = (page: number, picture: Uint8Array, turn: 0 | 90 | 180 | 270 = 0): RenderedPage => ({
  source: { kind: "scan", page, turn },
  picture,
});

/** Pixels that are this much higher than wide, or wider than high, are made square. */
const MOST_STRETCH = 1.1;
/** No scanner stretches more. */
const ABSURD_STRETCH = 4.5;

/** `aspect` is a pixel's height over its width. */
export function isStretched(aspect: number): boolean {
  const stretch = Math.max(aspect, 1 / aspect);
  return stretch > MOST_STRETCH && stretch < ABSURD_STRETCH;
}

export const withSquarePixels = (image: Sharp, { width, height }: Omit<Pixels, "data">, aspect: number): Sharp =>
  image.resize(Math.round(width * Math.max(1 / aspect, 1)), Math.round(height * Math.max(aspect, 1)), { fit: "fill" });

/** Puts a TIFF header before rows of packed bits, in which 1 is white. sharp takes no raw bits. */
export function bilevelTiff({ data, width, height }: Pixels): Buffer {
  const length = Math.ceil(width / 8) * height;
  const start = 128;
  const tags = { 256: width, 257: height, 258: 1, 259: 1, 262: 1, 273: start, 278: height, 279: length };
  const file = Buffer.alloc(start + length, 0xff).fill(0, 0, start);
  file.write("II*\0\x08\0\0\0", "latin1");
  let at = file.writeUInt16LE(Object.keys(tags).length, 8);
  for (const [tag, value] of Object.entries(tags)) {
    // Each entry is its tag, the type "32-bit number", a count of 1 and the value.
    at = file.writeUInt16LE(Number(tag), at);
    at = file.writeUInt16LE(4, at);
    at = file.writeUInt32LE(1, at);
    at = file.writeUInt32LE(value, at);
  }
  file.set(data.subarray(0, length), start);
  return file;
}
