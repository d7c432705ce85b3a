// Gives a flow page a geometry: fixed-pitch type on a page as wide as its longest line.
import { type Box, runsOf, unionOf } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import type { FlowBlock, FlowCell, FlowPage, Word } from "@formwright/page/source";
import { alignedBlocks } from "./alignment.ts";
import type { PlacedBlock, PlacedTable } from "./placed.ts";
import { partedAtTickBoxes } from "./tick-boxes.ts";

/** In pixels. A Chinese character is two pitches wide, and so as wide as it is high. */
const PITCH = 10;
const TYPE_HEIGHT = 20;
const LINE_HEIGHT = 30;
const MARGIN = 60;
const PADDING = 10;
const TAB_GAP = 4 * PITCH;
const LEAST_WIDTH = 1240;

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/;
/** Text with no gap of more than one space. */
const WORD = /\S+(?:[ \u00a0]\S+)*/g;

const advanceOf = (unit: string): number => (unit > "\u10ff" && WIDE.test(unit) ? 2 * PITCH : PITCH);

function edgesOf(text: string, left: number): number[] {
  const edges = [left];
  for (let at = 0; at < text.length; at++) edges.push(edges[at]! + advanceOf(text[at]!));
  return edges;
}

const measure = (text: string): number => edgesOf(text, 0).at(-1)!;

/** Sets text that holds no tab or line feed. */
export function setWords(text: string, left: number, top: number): Word[] {
  const edges = edgesOf(text, left);
  return Array.from(text.matchAll(WORD), ({ 0: word, index: from }) => {
    const to = from + word.length;
    const box: Box = [edges[from]!, top, edges[to]!, top + TYPE_HEIGHT];
    return { text: word, box, lefts: edges.slice(from, to), rights: edges.slice(from + 1, to + 1) };
  });
}

/** Neighbouring lines with tabs share their tab stops, so that what was typed as columns lines up. */
function setLines(texts: string[], left: number, top: number): Word[][] {
  const parted = texts.map((text) => text.split("\t"));
  let y = top - LINE_HEIGHT;
  return runsOf(parted, (parts, last) => parts.length > 1 && last.length > 1)
    .flatMap((run) => {
      const widths: number[] = [];
      for (const parts of run) parts.forEach((part, at) => (widths[at] = Math.max(widths[at] ?? 0, measure(part))));
      const stops = offsetsOf(widths, left, TAB_GAP);
      return run.map((parts) => {
        y += LINE_HEIGHT;
        return parts.flatMap((part, at) => setWords(part, stops[at]!, y)).flatMap(partedAtTickBoxes);
      });
    })
    .filter((line) => line.length > 0);
}

function offsetsOf(sizes: number[], start: number, gap = 0): number[] {
  const offsets = [start];
  for (const size of sizes) offsets.push(offsets.at(-1)! + size + gap);
  return offsets;
}

/** Sizes for columns or rows that leave room for each cell; a merged cell stretches the last that it covers. */
function fit(needs: { first: number; span: number; size: number }[], least: number): number[] {
  const count = needs.reduce((most, { first, span }) => Math.max(most, first + span), 0);
  const sizes = Array.from({ length: count }, () => least);
  for (const { first, span, size } of needs.toSorted((a, b) => a.span - b.span)) {
    const room = sizes.slice(first, first + span).reduce((sum, one) => sum + one, 0);
    if (size > room) sizes[first + span - 1]! += size - room;
  }
  return sizes;
}

function setTable(flowCells: FlowCell[], top: number): PlacedTable {
  const sized = flowCells
    .toSorted((a, b) => a.row - b.row || a.column - b.column)
    .map(({ text, ...cell }) => {
      const texts = text.split("\n");
      const width = setLines(texts, 0, 0).reduce((most, line) => Math.max(most, line.at(-1)!.box[2]), 0);
      return { cell, texts, width: width + 2 * PADDING, height: texts.length * LINE_HEIGHT + PADDING };
    });
  const widths = fit(
    sized.map(({ cell, width }) => ({ first: cell.column, span: cell.columnSpan, size: width })),
    TAB_GAP,
  );
  const heights = fit(
    sized.map(({ cell, height }) => ({ first: cell.row, span: cell.rowSpan, size: height })),
    LINE_HEIGHT + PADDING,
  );
  const [xs, ys] = [offsetsOf(widths, MARGIN), offsetsOf(heights, top)];
  const cells = sized.map(({ cell, texts }) => {
    const box: Box = [
      xs[cell.column]!,
      ys[cell.row]!,
      xs[cell.column + cell.columnSpan]!,
      ys[cell.row + cell.rowSpan]!,
    ];
    return { ...cell, box, lines: setLines(texts, box[0] + PADDING, box[1] + PADDING) };
  });
  const box: Box = [MARGIN, top, xs.at(-1)!, ys.at(-1)!];
  return { kind: "table", box, ruled: true, rows: heights.length, columns: widths.length, cells };
}

/** Sets a table, a heading, or a run of paragraphs. */
function setRun(run: FlowBlock[], top: number): PlacedBlock[] {
  const first = run[0]!;
  if (first.kind === "table") return first.cells.length > 0 ? [setTable(first.cells, top)] : [];
  const paragraphs = run.flatMap((block) => (block.kind === "table" ? [] : [block.text.split("\n")]));
  const lines = setLines(paragraphs.flat(), MARGIN, top);
  if (lines.length === 0) return [];
  if (first.kind === "heading") return [{ kind: "heading", box: boxAround(lines.flat()), lines }];
  const starts = new Set(
    offsetsOf(
      paragraphs.map((texts) => texts.length * LINE_HEIGHT),
      top,
    ),
  );
  return alignedBlocks(lines, { size: TYPE_HEIGHT, startsParagraph: (line) => starts.has(line[0]!.box[1]) });
}

export function typeset(page: FlowPage): { blocks: PlacedBlock[]; width: number; height: number } {
  let top = MARGIN;
  const runs = runsOf(page.blocks, (block, last) => block.kind === "paragraph" && last.kind === "paragraph");
  const blocks = runs.flatMap((run) => {
    const set = setRun(run, top);
    if (set.length > 0) top = boxAround(set)[3] + TYPE_HEIGHT;
    return set;
  });
  const right = unionOf(blocks.map((block) => block.box))[2];
  return { blocks, width: Math.max(right + MARGIN, LEAST_WIDTH), height: top + MARGIN };
}
