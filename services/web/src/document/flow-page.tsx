import type { ReactNode } from "react";
import { stretchMeant } from "./picking.ts";
import type { Picker } from "./pictured-page.tsx";

interface Piece {
  text: string;
  start: number;
}

function split({ text, start }: Piece, separator: string): Piece[] {
  let next = start;
  return text.split(separator).map((part) => {
    const piece = { text: part, start: next };
    next += part.length + separator.length;
    return piece;
  });
}

/** The selected text or, after a plain click, the value in the line or cell that was clicked. */
function textMeant(picker: Picker): string {
  const selection = getSelection();
  const holder = selection?.anchorNode?.parentElement?.closest("p, td");
  if (!selection?.anchorNode || !holder) return "";
  if (!selection.isCollapsed) return selection.toString();
  const before = new Range();
  before.setStart(holder, 0);
  before.setEnd(selection.anchorNode, selection.anchorOffset);
  const clickedAt = before.toString().length;
  const line = split({ text: holder.textContent, start: 0 }, "\n").findLast(({ start }) => start <= clickedAt)!;
  return line.text.slice(...stretchMeant(picker.field, line.text, clickedAt - line.start));
}

interface Props {
  page: number;
  /** Blocks are parted by an empty line, and a table's cells by tabs. */
  text: string;
  marked?: [number, number];
  picker?: Picker;
}

/** A part of a DOCX or text file, which has no picture. */
export function FlowPage({ page, text, marked = [0, 0], picker }: Props): ReactNode {
  const draw = (piece: Piece): ReactNode => {
    const [from, to] = marked.map((offset) => Math.max(offset - piece.start, 0));
    const inside = piece.text.slice(from, to);
    if (inside === "") return piece.text;
    return (
      <>
        {piece.text.slice(0, from)}
        <mark data-source>{inside}</mark>
        {piece.text.slice(to)}
      </>
    );
  };
  const drawTable = (block: Piece): ReactNode => {
    const rows = split(block, "\n").map((line) => split(line, "\t"));
    const width = Math.max(...rows.map((cells) => cells.length));
    return (
      <table key={block.start}>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, at) => (
                <td key={at} colSpan={at === cells.length - 1 ? width - at : 1}>
                  {draw(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  };
  const pick = (): void => {
    const snippet = picker && textMeant(picker).replace(/\s+/g, " ").trim();
    if (snippet) picker.pick({ snippet, page, boxes: [] });
  };
  return (
    <div className="paper flow" onMouseUp={pick}>
      {split({ text, start: 0 }, "\n\n").map((block) =>
        block.text.includes("\t") ? drawTable(block) : <p key={block.start}>{draw(block)}</p>,
      )}
    </div>
  );
}
