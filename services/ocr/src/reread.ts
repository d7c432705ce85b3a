// A second reading of a value. It shares little with the first: other borders, scale and proportions, and no neighbours.
import { type Box, heightOf } from "@formwright/page/geometry";
import type { Engine } from "./engine.ts";
import { cutLine, type Line, onlyColumns } from "./line.ts";
import { restingPose } from "./pose.ts";
import type { Raster } from "./raster.ts";
import { stripOfBox } from "./strip.ts";
import { placeGlyphs } from "./place.ts";
import { wordsOf } from "./words.ts";

// In heights of the crop.
const MARGIN_ACROSS = 0.8;
const MARGIN_DOWN = 0.26;
const SNAP = 0.3;

/** The column near `edge` with the least ink. Of two as good, the one further in direction `outwards` wins. */
function snapped({ inked }: Line, edge: number, reach: number, outwards: 1 | -1): number {
  let [best, least] = [Math.round(edge), Infinity];
  for (let column = Math.ceil(edge - reach); column <= edge + reach; column++) {
    const distance = (column - edge) * outwards;
    const cost = (inked[column] ? 4 + inked[column]! : 0) + Math.abs(distance) * (distance < 0 ? 0.8 : 0.4);
    if (cost < least) [best, least] = [column, cost];
  }
  return best;
}

/** The crop with its neighbours painted out. */
function isolated(grey: Raster, box: Box): Line {
  const [across, down] = [heightOf(box) * MARGIN_ACROSS, heightOf(box) * MARGIN_DOWN];
  const line = cutLine(
    grey,
    restingPose(grey),
    stripOfBox([box[0] - across, box[1] - down, box[2] + across, box[3] + down]),
  );
  const { width } = line.pixels;
  const margin = (across * width) / line.strip.length;
  const reach = (margin * SNAP) / MARGIN_ACROSS;
  const [left, right] = [snapped(line, margin - 1, reach, -1), snapped(line, width - margin, reach, 1)];
  return onlyColumns(line, left, right + 1);
}

export async function rereadCrop(
  engine: Engine,
  grey: Raster,
  box: Box,
): Promise<{ text: string; confidence: number[] }> {
  if (!(box[2] > box[0] && box[3] > box[1])) return { text: "", confidence: [] };
  const line = isolated(grey, box);
  const words = wordsOf(line, placeGlyphs(line, await engine.recognise(line, "witness")));
  return {
    text: words.map(({ text }) => text).join(" "),
    confidence: words.flatMap(({ confidence }, at) => (at ? [1, ...confidence!] : confidence!)),
  };
}
