// From the words and rules of a page to its blocks in reading order.
import { type Box, centreY, countUpTo, heightOf, median, overlapY, runsOf } from "@formwright/page/geometry";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { alignedBlocks, verticalLabels } from "./alignment.ts";
import { withoutCombs } from "./combs.ts";
import { fillGrids, trimmed } from "./fill-grids.ts";
import { findGrids } from "./grid.ts";
import type { PlacedBlock, PlacedText } from "./placed.ts";

/** A label written downwards comes before the text that it stands beside. */
function looseBlocks(words: Word[], size: number): PlacedBlock[] {
  const labels = verticalLabels(words, size);
  const stacked = new Set(labels.flat());
  const blocks = alignedBlocks(linesOf(words.filter((word) => !stacked.has(word))), { size });
  for (const label of labels) {
    const block: PlacedText = { kind: "paragraph", box: boxAround(label), lines: label.map((word) => [word]) };
    const beside = blocks.findIndex(
      ({ box }) => box[3] > block.box[1] && (box[2] > block.box[2] || box[1] > block.box[3]),
    );
    blocks.splice(beside < 0 ? blocks.length : beside, 0, block);
  }
  return blocks;
}

export function arrange(rawWords: Word[], rules: Box[]): PlacedBlock[] {
  const words = rawWords.flatMap(trimmed);
  if (words.length === 0) return [];
  const size = median(words.map((word) => heightOf(word.box)));
  const { tables, outside } = fillGrids(findGrids(rules, size), words);
  const tiers = runsOf(
    tables.map(withoutCombs).sort((a, b) => a.box[1] - b.box[1]),
    (table, _last, tier) => overlapY(table.box, boxAround(tier)) > 0,
  );
  // Text beside a table comes before it, so that the table does not cut it in two.
  const bottoms = tiers.map((tier) => boxAround(tier)[3]);
  const between = Map.groupBy(outside, (word) => countUpTo(bottoms, centreY(word.box)));
  const textBefore = (at: number): PlacedBlock[] => looseBlocks(between.get(at) ?? [], size);
  return [
    ...tiers.flatMap((tier, at) => [...textBefore(at), ...tier.sort((a, b) => a.box[0] - b.box[0])]),
    ...textBefore(tiers.length),
  ];
}
