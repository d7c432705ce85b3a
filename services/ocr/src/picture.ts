// Everything that goes through sharp.
import { CodedError, messageOf } from "@formwright/contracts/failure";
import sharp, { type Sharp } from "sharp";
import type { Raster } from "./raster.ts";

sharp.concurrency(1);
sharp.cache(false);

const JPEG_QUALITY = 88;

interface Decoded {
  picture: Raster;
  /** Stored pixels to one pixel of `picture`, along each side. */
  shrink: number;
  /** Whether `picture` differs from the stored pixels in size, orientation or transparency. */
  changed: boolean;
}

async function rasterOf(image: Sharp): Promise<Raster> {
  const { data, info } = await image.raw({ depth: "uchar" }).toBuffer({ resolveWithObject: true });
  // A plain view, so that the pixel loops see one kind of array only.
  const pixels = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return { data: pixels, width: info.width, height: info.height, channels: info.channels === 1 ? 1 : 3 };
}

const imageOf = ({ data, ...raw }: Raster): Sharp =>
  sharp(data, { raw }).toColourspace(raw.channels === 1 ? "b-w" : "srgb");

const GLANCE_SIDE = 400;
const LIGHT = 190;
/** A sheet of paper that is cut out of its ground has some dark print on it. */
const MOST_DARK_SHARE = 0.005;

/** Whether a picture with transparency was made to be shown on a dark ground. */
async function isLightOnClear(image: Sharp): Promise<boolean> {
  const { data } = await rasterOf(
    image.resize(GLANCE_SIDE, GLANCE_SIDE, { fit: "fill", kernel: "nearest" }).toColourspace("srgb"),
  );
  let [light, dark, clear] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]! < 128) clear++;
    else if (data[at + 1]! > LIGHT) light++;
    else dark++;
  }
  return light > dark && (clear > 2 * light || (clear > light && dark < light * MOST_DARK_SHARE));
}

/** Shrinks by a whole factor to at most `maxPixels`. With `turn` null, the pixels stand as stored, whatever EXIF says. */
export async function decode(bytes: Uint8Array, turn: number | null, maxPixels: number): Promise<Decoded> {
  try {
    const image = sharp(bytes, { autoOrient: turn !== null, failOn: "error" });
    const { width, height, orientation = 1, channels, hasAlpha } = await image.metadata();
    const shrink = Math.max(Math.ceil(Math.sqrt((width * height) / maxPixels)), 1);
    const side = Math.round(Math.max(width, height) / shrink);
    if (shrink > 1) image.resize(side, side, { fit: "inside" });
    if (turn) image.rotate(turn);
    const background = hasAlpha && (await isLightOnClear(image.clone())) ? "black" : "white";
    const picture = await rasterOf(image.flatten({ background }).toColourspace(channels < 3 ? "b-w" : "srgb"));
    return { picture, shrink, changed: shrink > 1 || Boolean(turn) || orientation !== 1 || hasAlpha };
  } catch (cause) {
    throw new CodedError("damaged_file", `The picture cannot be decoded: ${messageOf(cause)}`, { cause });
  }
}

export const resized = (picture: Raster, width: number, height: number): Promise<Raster> =>
  rasterOf(imageOf(picture).resize(width, height, { fit: "fill", kernel: "cubic" }));

export const rotated = (picture: Raster, degrees: number): Promise<Raster> =>
  rasterOf(imageOf(picture).rotate(degrees));

export const jpegOf = (picture: Raster): Promise<Uint8Array> =>
  imageOf(picture).jpeg({ quality: JPEG_QUALITY, optimiseCoding: false }).toBuffer();

/** As a binary PGM file, which needs no compression. */
export const pgmOf = ({ data, width, height }: Raster): Buffer =>
  Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);
