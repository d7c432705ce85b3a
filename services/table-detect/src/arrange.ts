// From the words and rules of a page to its blocks in reading order.
import { type Box, centreY, countUpTo, encloses, heightOf, median, overlapY, runsOf } from "@formwright/page/geometry";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { alignedBlocks, verticalLabels } from "./alignment.ts";
import { partedAtGutters } from "./close-columns.ts";
import { withoutCombs } from "./combs.ts";
import { fillGrids } from "./fill-grids.ts";
import { findGrids } from "./grid.ts";
import { withHeadersParted } from "./open-headers.ts";
import type { PlacedBlock, PlacedTable, PlacedText } from "./placed.ts";
import { textBlocks } from "./text-blocks.ts";
import { partedAtTickBoxes } from "./tick-boxes.ts";

/** In heights of type. */
const OVERSIZE = 2.5;

/** A stamp or a title in type so large that it is no part of the lines beside it. A figure keeps its one label. */
function oversized(words: Word[], size: number): Word[][] {
  const isLarge = ({ box }: Word): boolean => heightOf(box) > OVERSIZE * size;
  const beside = ({ box }: Word): Word[] =>
    words.filter((other) => !isLarge(other) && overlapY(box, other.box) > heightOf(other.box) / 2);
  return linesOf(
    words.filter((word) => isLarge(word) && linesOf(beside(word)).length > (/\d/.test(word.text) ? 1 : 0)),
  );
}

/** A label written downwards, or an oversized line, comes before the text that it stands beside. */
function looseBlocks(words: Word[], size: number): PlacedBlock[] {
  const labels = verticalLabels(words, size).map((label): PlacedText => ({
    kind: "paragraph",
    box: boxAround(label),
    lines: label.map((word) => [word]),
  }));
  const stacked = new Set(labels.flatMap(({ lines }) => lines.flat()));
  const level = words.filter((word) => !stacked.has(word));
  const large = oversized(level, size);
  const lifted = new Set(large.flat());
  const blocks = alignedBlocks(linesOf(level.filter((word) => !lifted.has(word))), { size });
  for (const block of [...labels, ...large.flatMap((line) => textBlocks([line], { size }))]) {
    const beside = blocks.findIndex(
      ({ box }) => box[3] > block.box[1] && (box[2] > block.box[2] || box[1] > block.box[3]),
    );
    blocks.splice(beside < 0 ? blocks.length : beside, 0, block);
  }
  return blocks;
}

/** A column's header may be set sideways in its cell. Returns the words that have no cell to themselves. */
function intoEmptyCells(asides: Word[], tables: PlacedTable[]): Word[] {
  const empty = tables.flatMap(({ cells }) => cells).filter(({ lines }) => lines.length === 0);
  return asides.filter((word) => {
    const cell = empty.find(({ box }) => encloses(box, word.box));
    cell?.lines.push([word]);
    return !cell;
  });
}

export function arrange(rawWords: Word[], rules: Box[]): PlacedBlock[] {
  const all = rawWords.flatMap(partedAtTickBoxes);
  const { asides = [], words = [] } = Object.groupBy(all, ({ aside }) => (aside ? "asides" : "words"));
  const size = median((words.length > 0 ? words : all).map((word) => heightOf(word.box)));
  const { tables, outside } = fillGrids(all.length > 0 ? findGrids(rules, size) : [], partedAtGutters(words));
  const stamps = intoEmptyCells(asides, tables).map((word): PlacedText => ({
    kind: "paragraph",
    box: word.box,
    lines: [[word]],
  }));
  const tiers = runsOf(
    tables
      .map(withoutCombs)
      .map(withHeadersParted)
      .sort((a, b) => a.box[1] - b.box[1]),
    (table, _last, tier) => overlapY(table.box, boxAround(tier)) > 0,
  );
  // Text beside a table comes before it, so that the table does not cut it in two.
  const bottoms = tiers.map((tier) => boxAround(tier)[3]);
  const between = Map.groupBy(outside, (word) => countUpTo(bottoms, centreY(word.box)));
  const textBefore = (at: number): PlacedBlock[] => looseBlocks(between.get(at) ?? [], size);
  return [
    ...tiers.flatMap((tier, at) => [...textBefore(at), ...tier.sort((a, b) => a.box[0] - b.box[0])]),
    ...textBefore(tiers.length),
    ...stamps,
  ];
}
