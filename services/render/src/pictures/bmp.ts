// BMP, which sharp does not read and the canvas does.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { OpenOptions, Reader } from "../format.ts";
import { checkPixels, truncated } from "../refusals.ts";
import { fromPixels, scanPage, toJpeg } from "./encode.ts";

export async function open(bytes: Buffer, { limits }: OpenOptions): Promise<Reader> {
  // A negative height means that the rows run downwards.
  const [width, height] = [Math.abs(bytes.readInt32LE(18)), Math.abs(bytes.readInt32LE(22))];
  checkPixels({ width, height }, limits);
  if (bytes.length < bytes.readUInt32LE(2)) throw truncated("BMP");
  return {
    format: "bmp",
    pageCount: 1,
    async page(page) {
      const canvas = createCanvas(width, height);
      canvas.getContext("2d").drawImage(await loadImage(bytes), 0, 0);
      return scanPage(page, await toJpeg(fromPixels({ data: canvas.data(), width, height }, 4)));
    },
  };
}
