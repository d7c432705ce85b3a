// From the words and rules of a page to its blocks in reading order.
import { type Box, centreY, countUpTo, heightOf, median } from "@formwright/page/geometry";
import { linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { fillGrids, trimmed } from "./fill-grids.ts";
import { findGrids } from "./grid.ts";
import type { PlacedBlock } from "./placed.ts";
import { textBlocks } from "./text-blocks.ts";

export function arrange(rawWords: Word[], rules: Box[]): PlacedBlock[] {
  const words = rawWords.flatMap(trimmed);
  const size = median(words.map((word) => heightOf(word.box)));
  const { tables, outside } = fillGrids(findGrids(rules, size), words);
  tables.sort((a, b) => a.box[1] - b.box[1] || a.box[0] - b.box[0]);
  const ends = tables.map((table) => centreY(table.box)).sort((a, b) => a - b);
  const between = Map.groupBy(outside, (word) => countUpTo(ends, centreY(word.box)));
  const textBefore = (at: number): PlacedBlock[] => textBlocks(linesOf(between.get(at) ?? []), { size });
  return [...tables.flatMap((table, at) => [...textBefore(at), table]), ...textBefore(tables.length)];
}
