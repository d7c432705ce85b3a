// The value in a table's cell.
import type { Field } from "@formwright/contracts/form";
import { deriveValue, findValues, isChoice, isText } from "@formwright/forms/values";
import { otherEndOf } from "./entries.ts";
import { hasContent, joinedText, overlaps, type Piece, textOf } from "./piece.ts";
import { ANY_DATE, type RecordView } from "./record-view.ts";

/** The two ends, if a cell holds a period. */
export function periodIn(record: RecordView, cell: Piece[]): Record<"start" | "end", Piece> | undefined {
  const [start, end, more] = cell.flatMap((piece) =>
    record.valuesIn(piece.phrase, ANY_DATE).filter((date) => overlaps(date, piece)),
  );
  return start && end && !more && otherEndOf(record, start, 1) ? { start, end } : undefined;
}

/** All of the cell if that is one clean value of the field's type, and else the first value in it. */
export function valueInCell(record: RecordView, field: Field, cell: Piece[]): Piece[] | undefined {
  const text = joinedText(cell);
  if (isText(field) && !field.pattern) return hasContent(text) ? cell : undefined;
  const { value, flaw } = deriveValue(field, text, record.context);
  if (value !== null && (!flaw || isChoice(field))) return cell;
  for (const piece of cell) {
    const [found] = findValues(field, textOf(piece), record.context);
    if (found) return [{ phrase: piece.phrase, start: piece.start + found.start, end: piece.start + found.end }];
  }
  return value === null ? undefined : cell;
}
