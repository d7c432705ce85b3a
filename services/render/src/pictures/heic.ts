// HEIC, which sharp's own build cannot decode.
import decode from "heic-decode";
import type { OpenOptions, Reader } from "../format.ts";
import { checkPixels } from "../refusals.ts";
import { fromPixels, type Pixels, scanPage, toJpeg } from "./encode.ts";

/** The published types leave out the sizes and `dispose`. */
type Images = (Omit<Pixels, "data"> & { decode(): Promise<Pixels> })[] & { dispose(): void };

export async function open(bytes: Buffer, { limits }: OpenOptions): Promise<Reader> {
  const images = (await decode.all({ buffer: bytes })) as unknown as Images;
  return {
    format: "heic",
    pageCount: images.length,
    async page(page) {
      const image = images[page - 1]!;
      checkPixels(image, limits);
      return scanPage(page, await toJpeg(fromPixels(await image.decode(), 4)));
    },
    close: async () => images.dispose(),
  };
}
