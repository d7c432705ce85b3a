// Ruling lines in a picture, found without OCR.
import type { Box } from "@formwright/page/geometry";

const LONG_SIDE = 1200;

export async function findRules(picture: Uint8Array): Promise<{ rules: Box[]; width: number; height: number }> {
  const { default: sharp } = await import("sharp");
  const image = sharp(picture, { autoOrient: true });
  const { width, height } = (await image.metadata()).autoOrient;
  const { data, info } = await image
    .resize(LONG_SIDE, LONG_SIDE, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const scale = width / info.width;
  const rules: Box[] = [];
  for (const level of [true, false]) {
    const [along, across] = level ? [1, info.width] : [info.width, 1];
    const [length, lanes] = level ? [info.width, info.height] : [info.height, info.width];
    for (let lane = 3; lane < lanes - 3; lane++) {
      for (let at = 0, from = 0; at <= length; at++) {
        const p = lane * across + at * along;
        const ink = Math.min(data[p]!, data[p + across]!);
        if (at < length && Math.min(data[p - 3 * across]!, data[p + 3 * across]!) - ink > 25) continue;
        const [a, b, c, d] = [from * scale, lane * scale, at * scale, (lane + 1) * scale];
        if (at - from > (level ? 40 : 24)) rules.push(level ? [a, b, c, d] : [b, a, d, c]);
        from = at + 1;
      }
    }
  }
  return { rules, width, height };
}
