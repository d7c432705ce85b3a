import { runsOf } from "./geometry.ts";
import type { Block, Layout, Line, Table } from "./layout.ts";

/** A page as people and the model read it. Each text stands once: a merged cell's is at its top left. */
export const toMarkdown = (layout: Layout): string =>
  layout.blocks
    .map((block) => blockText(layout, block))
    .filter(Boolean)
    .join("\n\n");

function blockText(layout: Layout, block: Block): string {
  if (block.kind === "table") return tableText(layout, block);
  const lines = block.lines.map((line) => lineText(layout, line));
  return block.kind === "heading" ? `## ${lines.join(" ")}` : lines.join("\n");
}

const lineText = (layout: Layout, line: Line): string => line.map((at) => layout.segments[at]!.text).join(" ");

/** Chinese wraps without a space. */
const WRAP_IN_CHINESE = /(?<=\p{Script=Han})\n(?=\p{Script=Han})/gu;

function cellText(layout: Layout, lines: Line[]): string {
  const text = lines.map((line) => lineText(layout, line)).join("\n");
  return text.replace(WRAP_IN_CHINESE, "").replaceAll("\n", " ").replaceAll("|", "\\|");
}

function tableText(layout: Layout, table: Table): string {
  const written = table.cells.filter((cell) => cell.lines.length > 0);
  // An irregular grid has many columns in which no text starts; they would only cost tokens.
  const used = [...new Set(written.map((cell) => cell.column))].sort((a, b) => a - b);
  const places = new Map(used.map((column, place) => [column, place]));
  const rows = runsOf(written, (cell, last) => cell.row === last.row).map((cells) => {
    const texts = used.map(() => "");
    for (const cell of cells) texts[places.get(cell.column)!] = cellText(layout, cell.lines);
    return `| ${texts.join(" | ")} |`;
  });
  if (rows.length > 0) rows.splice(1, 0, `|${" --- |".repeat(used.length)}`);
  return rows.join("\n");
}
