// The paragraphs and tables of a Word body, header, cell or text box.
import type { FlowBlock, FlowCell } from "@formwright/page/source";
import { type FlowItem, PAGE_BREAK } from "../flow/parts.ts";
import { unsupported } from "../refusals.ts";
import { child, type XmlElement } from "../xml.ts";
import type { Numbering } from "./numbering.ts";
import { contentOf, inlineOf } from "./runs.ts";
import { isOn, type Styles, valueOf } from "./styles.ts";

export interface Context {
  styles: Styles;
  numbering: Numbering;
}

/** Word's own limit. */
const MOST_COLUMNS = 63;

export function itemsIn(parent: XmlElement | undefined, context: Context): FlowItem[] {
  const items: FlowItem[] = [];
  /** The text of paragraphs whose closing mark was deleted, which joins them to the next. */
  let carried = "";
  const elements = contentOf(parent);
  for (const [at, element] of elements.entries()) {
    if (element.name === "tbl") for (const item of tableItems(element, context)) items.push(item);
    if (element.name === "altChunk") {
      throw unsupported("a Word file that wraps a web page or another document", "Open it in Word and save it again");
    }
    if (element.name !== "p") continue;
    const properties = child(element, "pPr");
    const { text, boxes, pageBreak } = inlineOf(element, context.styles);
    carried += text;
    const isJoined = child(properties, "rPr", "del") ?? child(properties, "rPr", "moveFrom");
    const next = elements[at + 1];
    if (pageBreak === "before" || isOn(child(properties, "pageBreakBefore"))) items.push(PAGE_BREAK);
    if (!(isJoined && next && next.name === "p")) {
      items.push(...paragraphBlocks(carried, properties, context));
      carried = "";
    }
    for (const box of boxes) for (const item of itemsIn(box, context)) items.push(item);
    if (pageBreak === "after") items.push(PAGE_BREAK);
  }
  return items;
}

function paragraphBlocks(content: string, properties: XmlElement | undefined, context: Context): FlowBlock[] {
  const { styles, numbering } = context;
  const list = (name: string): string | undefined => valueOf(styles.ofParagraph(properties, "numPr", name));
  const label = numbering.next(list("numId"), Number(list("ilvl") ?? 0));
  const text = `${label} ${content.trim()}`.trim();
  if (!text) return [];
  const level = styles.headingLevel(properties);
  return [level ? { kind: "heading", level, text } : { kind: "paragraph", text }];
}

const named = (parent: XmlElement, name: string): XmlElement[] =>
  contentOf(parent).filter((element) => element.name === name);

const columnsIn = (value: string | undefined, least: number): number =>
  Math.min(Math.max(Math.trunc(Number(value)) || 0, least), MOST_COLUMNS);

/** A table of one row or one column inside a cell only arranges that cell's text. */
function flattened(item: FlowItem): FlowItem {
  if (item.kind !== "table") return item;
  const cells = item.cells.filter(({ text }) => text);
  const isOneRow = item.cells.every(({ row }) => row === 0);
  if (!isOneRow && item.cells.some(({ column }) => column > 0)) return item;
  return { kind: "paragraph", text: cells.map(({ text }) => text).join(isOneRow ? "\t" : "\n") };
}

/** Any other table inside a cell follows that cell's row as a table of its own, to keep its rows and columns. */
function tableItems(table: XmlElement, context: Context): FlowItem[] {
  const items: FlowItem[] = [];
  let grid = new Grid();
  for (const row of named(table, "tr")) {
    if (child(row, "trPr", "del")) continue;
    const nested: FlowItem[] = [];
    grid.beginRow(columnsIn(valueOf(row, "trPr", "gridBefore"), 0));
    for (const cell of named(row, "tc")) {
      const content = itemsIn(cell, context).map(flattened);
      const firstTable = content.findIndex(({ kind }) => kind === "table");
      if (firstTable >= 0) for (const item of content.splice(firstTable)) nested.push(item);
      const text = content.flatMap((item) => ("text" in item ? item.text : [])).join("\n");
      grid.add(text, child(cell, "tcPr"));
    }
    if (nested.length === 0) continue;
    for (const item of [...grid.blocks(), ...nested]) items.push(item);
    grid = new Grid();
  }
  return [...items, ...grid.blocks()];
}

class Grid {
  readonly #cells: FlowCell[] = [];
  /** The latest cell that starts in each column. */
  readonly #above = new Map<number, FlowCell>();
  #row = -1;
  #column = 0;

  beginRow(column: number): void {
    this.#row++;
    this.#column = column;
  }

  add(text: string, properties: XmlElement | undefined): void {
    const [row, column] = [this.#row, this.#column];
    const columnSpan = columnsIn(valueOf(properties, "gridSpan"), 1);
    const continues = (merge: string): boolean => {
      const element = child(properties, merge);
      return element !== undefined && valueOf(element) !== "restart";
    };
    const [above, before] = [this.#above.get(column), this.#cells.at(-1)];
    this.#column += columnSpan;
    if (continues("vMerge") && above?.columnSpan === columnSpan && above.row + above.rowSpan === row) above.rowSpan++;
    else if (continues("hMerge") && before?.row === row) before.columnSpan += columnSpan;
    else {
      const cell = { row, column, rowSpan: 1, columnSpan, text };
      this.#cells.push(cell);
      this.#above.set(column, cell);
    }
  }

  blocks(): FlowBlock[] {
    return this.#cells.some(({ text }) => text) ? [{ kind: "table", cells: this.#cells, continued: false }] : [];
  }
}
