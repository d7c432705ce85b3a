import type { ScanPage } from "@formwright/page/source";
import sharp from "sharp";

/** Enough to read small print; boxes are fractions, so the size is free. */
const LONG_SIDE = 2000;

export function viewOf(picture: Uint8Array, source?: ScanPage): Promise<Uint8Array> {
  return sharp(picture, { autoOrient: source !== undefined, failOn: "none" })
    .rotate(source?.turn ?? 0)
    .resize(LONG_SIDE, LONG_SIDE, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .jpeg({ quality: 82 })
    .toBuffer();
}
