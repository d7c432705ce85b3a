// Tells light print on a dark ground from a dim photograph, and from paper that lies on something dark.
import { levelsOf, type Raster } from "./raster.ts";

const DARK_GROUND = 100;
const TILE = 32;
const STEP = 2;
/** How much lighter or darker than the ground print is. */
const CONTRAST = { lighter: 60, darker: 20 };
/** A tile with this share of light pixels shows paper, not strokes. */
const PAPER_SHARE = 0.7;
const MOST_PAPER = { ofLitTiles: 0.1, ofAllTiles: 0.02 };

export function groundOf(grey: Raster): { isDark: boolean; isNegative: boolean } {
  const ground = levelsOf(grey)(0.5);
  const isDark = ground < DARK_GROUND;
  return { isDark, isNegative: isDark && hasLightPrint(grey, ground) };
}

function hasLightPrint({ data, width, height }: Raster, ground: number): boolean {
  let [all, lit, inked, paper] = [0, 0, 0, 0];
  for (let top = 0; top + TILE <= height; top += TILE) {
    for (let left = 0; left + TILE <= width; left += TILE, all++) {
      let [lighter, darker] = [0, 0];
      for (let y = top; y < top + TILE; y += STEP) {
        for (let at = y * width + left, end = at + TILE; at < end; at += STEP) {
          if (data[at]! > ground + CONTRAST.lighter) lighter++;
          else if (data[at]! < ground - CONTRAST.darker) darker++;
        }
      }
      if (lighter > (TILE / STEP) ** 2 * PAPER_SHARE) paper++;
      else if (lighter > darker) lit++;
      else if (darker > 0) inked++;
    }
  }
  return lit > inked && paper < Math.min(lit * MOST_PAPER.ofLitTiles, all * MOST_PAPER.ofAllTiles);
}

export const inverted = (picture: Raster): Raster => ({ ...picture, data: picture.data.map((value) => 255 - value) });
