// Engines drop tick boxes, take them for characters, or miss the tick. Their shape is plain enough to measure.
import type { Box } from "@formwright/page/geometry";
import type { Placed } from "./engine.ts";
import { INK, type Line } from "./line.ts";
import type { Raster } from "./raster.ts";

const EMPTY = /[□☐◻▢]/;
const TICKED = /[☑☒⊠✅]/;
/** What a box is taken for. These count as one only if the engine has its doubts. */
const LOOKALIKES = /[口囗区回凶冈因囚√✓]/;
const SURE_CHARACTER = 0.9;
/** The least share of each side that must be drawn. */
const MIN_SIDE = 0.9;
/** The share of the inside that a tick fills, and that dirt does not. */
const MIN_TICK = 0.1;
const MAX_TICK = 0.5;
const MAX_STROKE = 0.85;
const MAX_DIRT = 0.03;
const SIDE_INK = 175;

export function inkShare({ data, width }: Raster, [left, top, right, bottom]: Box, level: number): number {
  let inked = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (data[y * width + x]! < level) inked++;
  return inked / ((right - left) * (bottom - top));
}

/** The rows of the longest unbroken stroke down a column. */
function strokeAt({ data, width, height }: Raster, x: number): [top: number, bottom: number] {
  let best: [number, number] = [0, 0];
  for (let y = 0; y < height; y++) {
    const top = y;
    while (y < height && data[y * width + x]! < SIDE_INK) y++;
    if (y - top > best[1] - best[0]) best = [top, y];
  }
  return best;
}

/** A square whose sides end at its corners, unlike those of 口, which stand on feet. A tick may leave it to the right. */
function frameAround({ pixels, top: textTop, bottom: textBottom }: Line, glyph: Placed): Box | undefined {
  const em = textBottom - textTop;
  const drawn = (box: Box): boolean => inkShare(pixels, box, SIDE_INK) >= MIN_SIDE;
  for (let left = Math.max(Math.round(glyph.left - em * 0.25), 0); left < glyph.x; left++) {
    const [top, bottom] = strokeAt(pixels, left);
    const side = bottom - top;
    if (side < em * 0.5) continue;
    for (
      let right = Math.min(Math.round(left + side * 1.15), pixels.width);
      right > Math.max(left + side * 0.85, glyph.x);
      right--
    ) {
      const across = (rows: number[]): boolean => rows.some((y) => drawn([left, y, right, y + 1]));
      if (drawn([right - 1, top, right, bottom]) && across([top, top + 1]) && across([bottom - 1, bottom - 2]))
        return [left, top, right, bottom];
    }
  }
  return undefined;
}

/** Unlike a character, a box has thin sides, and no stroke inside it that is level or upright. */
function isHollow(pixels: Raster, [left, top, right, bottom]: Box): boolean {
  const inset = Math.round((bottom - top) * 0.2);
  const inside: Box = [left + inset, top + inset, right - inset, bottom - inset];
  const rows = Array.from({ length: inside[3] - inside[1] }, (_, at): Box => [
    inside[0],
    inside[1] + at,
    inside[2],
    inside[1] + at + 1,
  ]);
  const columns = Array.from({ length: inside[2] - inside[0] }, (_, at): Box => [
    inside[0] + at,
    inside[1],
    inside[0] + at + 1,
    inside[3],
  ]);
  return (
    inkShare(pixels, inside, INK) < MAX_TICK &&
    [...rows, ...columns].every((stroke) => inkShare(pixels, stroke, INK) < MAX_STROKE)
  );
}

export function stateOf(pixels: Raster, [left, top, right, bottom]: Box): { text: string; confidence: number } {
  const inset = Math.round((bottom - top) * 0.22);
  const filling = inkShare(pixels, [left + inset, top + inset, right - inset, bottom - inset], INK);
  const isClear = filling >= MIN_TICK || filling <= MAX_DIRT;
  return { text: filling > (MIN_TICK + MAX_DIRT) / 2 ? "☑" : "☐", confidence: isClear ? 0.99 : 0.5 };
}

function measured(line: Line, glyph: Placed): Placed {
  const { text, confidence } = glyph;
  const named = EMPTY.test(text) || TICKED.test(text);
  if (!named && text !== "" && !(LOOKALIKES.test(text) && (confidence < SURE_CHARACTER || text === "口"))) return glyph;
  const frame = frameAround(line, glyph);
  if (!frame) return EMPTY.test(text) ? { ...glyph, text: "☐" } : glyph;
  if (!named && !isHollow(line.pixels, frame)) return glyph;
  const state = stateOf(line.pixels, frame);
  return { ...glyph, text: state.text, confidence: state.confidence, left: frame[0], right: frame[2] };
}

export function withTickBoxes(line: Line, placed: Placed[]): Placed[] {
  const near = (line.bottom - line.top) * 0.3;
  return placed.map((glyph, at) => {
    const [before, after] = [placed[at - 1], placed[at + 1]];
    const inLatinWord =
      (before && /\w/.test(before.text) && glyph.left - before.right < near) ||
      (after && /[a-z\d-]/.test(after.text) && after.left - glyph.right < near / 2);
    return inLatinWord && !EMPTY.test(glyph.text) ? glyph : measured(line, glyph);
  });
}
