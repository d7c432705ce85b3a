// Blocks whose words are placed but not yet numbered, and the step that writes them out as a page's text.
import type { Block, Cell, Layout, Line, Segment, Table, TextBlock } from "@formwright/page/layout";
import type { Word } from "@formwright/page/source";

import { moveBack } from "./slant.ts";

export type PlacedCell = Omit<Cell, "lines"> & { lines: Word[][] };
export type PlacedTable = Omit<Table, "cells"> & { cells: PlacedCell[] };
export type PlacedText = Omit<TextBlock, "lines"> & { lines: Word[][] };
export type PlacedBlock = PlacedText | PlacedTable;

/** Words are parted by a space, a row's cells by a tab, lines and rows by a line feed, and blocks by two. */
export function writeOut(placed: PlacedBlock[]): Pick<Layout, "text" | "segments" | "blocks"> {
  const segments: Segment[] = [];
  let text = "";
  let parting = "";
  const part = (by: string): void => {
    if (text) parting = by;
  };
  const write = (lines: Word[][]): Line[] =>
    lines.map((line, at) => {
      if (at > 0) part("\n");
      return line.map((word) => {
        text += parting;
        segments.push({ ...moveBack(word), start: text.length });
        text += word.text;
        parting = " ";
        return segments.length - 1;
      });
    });

  const blocks = placed.map((block): Block => {
    part("\n\n");
    if (block.kind !== "table") return { ...block, lines: write(block.lines) };
    const cells = block.cells.map((cell, at) => {
      if (!parting.includes("\n")) part(cell.row === block.cells[at - 1]?.row ? "\t" : "\n");
      return { ...cell, lines: write(cell.lines) };
    });
    return { ...block, cells };
  });
  return { text, segments, blocks };
}
