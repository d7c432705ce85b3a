// Everything that goes through sharp.
import { CodedError, messageOf } from "@formwright/contracts/failure";
import sharp, { type Sharp } from "sharp";
import type { Raster } from "./raster.ts";

sharp.concurrency(1);
sharp.cache(false);

const WORKING_PIXELS = 4_000_000;

export interface Decoded {
  picture: Raster;
  /** Stored pixels per pixel of `picture`. */
  scale: number;
  /** Whether `picture` stands otherwise than the stored pixels. */
  turned: boolean;
}

async function rasterOf(image: Sharp): Promise<Raster> {
  const { data, info } = await image.raw({ depth: "uchar" }).toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels === 1 ? 1 : 3 };
}

const imageOf = ({ data, ...raw }: Raster): Sharp =>
  sharp(data, { raw }).toColourspace(raw.channels === 1 ? "b-w" : "srgb");

export async function decode(bytes: Uint8Array, turn: number): Promise<Decoded> {
  try {
    const image = sharp(bytes, { autoOrient: true, failOn: "error" });
    const { width, height, orientation = 1, channels } = await image.metadata();
    const scale = Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS));
    const side = Math.round(Math.max(width, height) / scale);
    if (scale > 1) image.resize(side, side, { fit: "inside" });
    image.rotate(turn).flatten({ background: "white" });
    const picture = await rasterOf(image.toColourspace(channels < 3 ? "b-w" : "srgb"));
    return { picture, scale: Math.max(width, height) / side, turned: turn !== 0 || orientation !== 1 };
  } catch (cause) {
    throw new CodedError("corrupt_file", `The picture cannot be decoded: ${messageOf(cause)}`, { cause });
  }
}

export const resized = (picture: Raster, width: number, height: number): Promise<Raster> =>
  rasterOf(imageOf(picture).resize(width, height, { fit: "fill", kernel: "linear" }));

export const rotated = (picture: Raster, degrees: number): Promise<Raster> =>
  rasterOf(imageOf(picture).rotate(degrees, { background: "white" }));

export const jpegOf = (picture: Raster): Promise<Uint8Array> =>
  imageOf(picture).jpeg({ quality: 90, optimiseCoding: false }).toBuffer();
