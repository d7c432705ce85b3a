import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const GAP = "  ";
const NARROWEST = 8;
const WIDTH_IN_A_PIPE = 160;

/** Lines up rows of cells, wrapping the widest columns until the table fits the terminal. */
export function columns(rows: string[][], indent = GAP): string {
  const widths = rows[0]!.map((_, at) => rows.reduce((widest, row) => Math.max(widest, stringWidth(row[at] ?? "")), 1));
  const room = (process.stdout.columns || WIDTH_IN_A_PIPE) - indent.length - GAP.length * (widths.length - 1);
  while (widths.reduce((sum, width) => sum + width) > room && Math.max(...widths) > NARROWEST)
    widths[widths.indexOf(Math.max(...widths))]!--;
  const linesOf = (row: string[]): string[] => {
    const cells = widths.map((width, at) => wrapAnsi(row[at] ?? "", width, { hard: true }).split("\n"));
    const padded = (text: string, at: number): string =>
      text + " ".repeat(Math.max(widths[at]! - stringWidth(text), 0));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      (indent + cells.map((cell, at) => padded(cell[line] ?? "", at)).join(GAP)).trimEnd(),
    );
  };
  return rows.flatMap(linesOf).join("\n");
}
