import { heightOf, overlapX, runsOf } from "./geometry.ts";
import type { Block, Cell, Layout, Line, Segment, Table } from "./layout.ts";
import { boxAround, linesOf } from "./lines.ts";

/** In heights of type: how near to its cell's edge a line ends when it wraps. */
const WRAP_MARGIN = 2;
const WIDE_GAP = 2;
const FEWEST_COLUMNS = 3;

/** A page as people and the model read it. Each text stands once: a merged cell's is at its top left. */
export const toMarkdown = (layout: Layout): string =>
  layout.blocks
    .map((block) => blockText(layout, block))
    .filter(Boolean)
    .join("\n\n");

/** Where it stands among the straightened cells of a slanted scan. */
function straight(segment: Segment): Segment {
  const { box, moved } = segment;
  return moved
    ? { ...segment, box: [box[0] + moved[0], box[1] + moved[1], box[2] + moved[0], box[3] + moved[1]] }
    : segment;
}

const segmentsOf = (layout: Layout, lines: Line[]): Segment[][] =>
  lines.map((line) => line.map((at) => straight(layout.segments[at]!)));
/** Two spaces stand for a wide gap. */
const lineText = (line: Segment[]): string =>
  runsOf(line, ({ box }, last) => box[0] - last.box[2] < WIDE_GAP * heightOf(box))
    .map((run) => run.map(({ text, struck }) => (struck ? `~~${text}~~` : text)).join(" "))
    .join("  ");
const isVertical = (lines: Segment[][]): boolean => lines.every((line) => /^\p{Script=Han}$/u.test(lineText(line)));

function blockText(layout: Layout, block: Block): string {
  if (block.kind === "table") return tableText(layout, block);
  const lines = segmentsOf(layout, block.lines);
  const text = lines.map(lineText).join(isVertical(lines) ? "" : block.kind === "heading" ? " " : "\n");
  return block.kind === "heading" ? `## ${text}` : text;
}

/** Chinese wraps without a space. */
function cellText(layout: Layout, cell: Cell): string {
  const lines = segmentsOf(layout, cell.lines);
  if (isVertical(lines)) return lines.map(lineText).join("");
  const wrapsInto = (line: Segment[], last: Segment[]): boolean => {
    const box = boxAround(last);
    const isFull = layout.source !== "flow" && cell.box[2] - box[2] < WRAP_MARGIN * heightOf(box);
    return isFull && /^\p{Script=Han}{2}$/u.test(lineText(last).at(-1)! + lineText(line)[0]!);
  };
  return runsOf(lines, wrapsInto)
    .map((run) => run.map(lineText).join(""))
    .join(" ");
}

/** Lines of words under the columns of the fullest line. */
function listTexts(lines: Segment[][]): string[][] {
  const columns = lines.reduce((a, b) => (b.length >= a.length ? b : a));
  const nearest = ({ box }: Segment): Segment =>
    columns.reduce((a, b) => (overlapX(b.box, box) > overlapX(a.box, box) ? b : a));
  return lines.map((line) => {
    const under = Map.groupBy(line, nearest);
    return columns.map((column) => lineText(under.get(column) ?? []));
  });
}

/** A ruled row may hold a whole list, as the item area of an invoice does. Its lines then stay lines. */
function rowTexts(layout: Layout, cells: Cell[], places: Map<number, number>): string[][] {
  const placed = (textOf: (cell: Cell) => string): string[] => {
    const texts = Array.from(places, () => "");
    for (const cell of cells) texts[places.get(cell.column)!] = textOf(cell);
    return texts;
  };
  const held = new Map(cells.map((cell) => [cell, segmentsOf(layout, cell.lines)]));
  const isFigure = ({ text }: Segment): boolean => /^\P{L}*\d\P{L}*$/u.test(text);
  const [only] = cells.length === 1 ? held.values() : [];
  const isRow = (line: Segment[]): boolean => line.length >= FEWEST_COLUMNS && line.filter(isFigure).length > 1;
  if (only?.some(isRow)) return listTexts(only);
  const whole = (): string[][] => [placed((cell) => cellText(layout, cell))];
  const stacks = [...held].filter(([, lines]) => lines.length > 1);
  if (stacks.length < 2 || layout.source === "flow") return whole();
  const owned = [...held].flatMap(([cell, lines]) => lines.flat().map((segment) => ({ ...segment, cell })));
  const lines = linesOf(owned);
  const listing = stacks.filter(([, stack]) => stack.filter((line) => line.every(isFigure)).length > 1);
  // Labels in one cell, and in the next their values, line for line.
  const isInStep = stacks.every(([, stack]) => stack.length === lines.length);
  const hasValues = stacks.some(([, stack]) => stack.every((line) => /^[^\s:：]*\d[^\s:：]*$/.test(lineText(line))));
  if (listing.length < 2 && !(isInStep && hasValues)) return whole();
  return lines.map((line) => placed((cell) => lineText(line.filter((segment) => segment.cell === cell))));
}

function tableText(layout: Layout, table: Table): string {
  const written = table.cells.filter((cell) => cell.lines.length > 0);
  // An irregular grid has many columns in which no text starts; they would only cost tokens.
  const used = [...new Set(written.map((cell) => cell.column))].sort((a, b) => a - b);
  const places = new Map(used.map((column, place) => [column, place]));
  const rows = runsOf(written, (cell, last) => cell.row === last.row).flatMap((cells) =>
    rowTexts(layout, cells, places),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [header, ...body] = rows;
  if (!header) return "";
  const full = (row: string[], filler: string): string[] => Array.from({ length: width }, (_, at) => row[at] ?? filler);
  const trimmed = (row: string[]): string[] => row.slice(0, row.findLastIndex(Boolean) + 1);
  return [full(header, ""), full([], "---"), ...body.map(trimmed)]
    .map((row) => `| ${row.map((text) => text.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}
