// A proposed table as the page view sees it: each named cell with its unit and its value.
import { type Derivation, deriveValue, isNumber, type ValueContext } from "@formwright/forms/values";
import type { LineRole, ProposedTable } from "@formwright/page/proposal";
import { headerText } from "../labels/headers.ts";
import type { Plan, Wanted } from "../labels/wanted.ts";
import { captionsBefore } from "../view/captions.ts";
import { periodIn, valueInCell } from "../view/cells.ts";
import { joinedText, type Piece, textOf } from "../view/piece.ts";
import { type RecordView } from "../view/record-view.ts";
import { type Unit, unitFor, unitIn } from "../view/units.ts";

export interface CellSpot {
  wanted: Wanted;
  header: Piece[];
  /** Which printed column it is in. */
  column: number;
  printed: Piece[];
  /** The part of what is printed that is the value; none if the cell is blank or holds no such value. */
  pieces: Piece[];
  unit: Unit;
  context: ValueContext;
  derived: Derivation;
}

export interface RowSpot {
  cells: CellSpot[];
  /** Of all printed columns. */
  printed: Piece[][];
  before: LineRole[];
}

export interface TableSpot {
  proposed: ProposedTable;
  headers: Piece[][];
  rows: RowSpot[];
}

export function tableSpot(record: RecordView, plan: Plan, proposed: ProposedTable): TableSpot {
  const headers = proposed.columns.map(({ header }) => record.piecesAt(header));
  const named = proposed.columns.flatMap(({ key }, column) => {
    const [wanted, header] = [plan.byKey.get(`${proposed.slot}.${key}`), headers[column]!];
    if (!wanted || !header[0]) return [];
    const own =
      header
        .toReversed()
        .map((piece) => unitIn(textOf(piece)))
        .find(Boolean) ?? unitIn(headerText(header));
    const captions = captionsBefore(record.viewOf(header[0].phrase), header[0]).filter(({ side }) => side === "above");
    const around = wanted.field.type === "money" ? unitFor(record, header[0], captions) : { text: "" };
    const unit =
      isNumber(wanted.field) && own && (/\p{Script=Han}|\d/u.test(own) || !around.text) ? { text: own } : around;
    return { wanted, header, column, unit, context: { ...record.context, unit: unit.text } };
  });
  const rows = proposed.rows.map(({ cells, before }): RowSpot => {
    const printed = cells.map((cell) => record.piecesAt(cell));
    const all = named.map((column): CellSpot => {
      const own = printed[column.column]!;
      const period = column.wanted.end && periodIn(record, own);
      const pieces = period
        ? [period[column.wanted.end!]]
        : (own.length > 0 && valueInCell(record, column.wanted.field, own)) || [];
      const derived = deriveValue(column.wanted.field, joinedText(pieces.length > 0 ? pieces : own), column.context);
      return { ...column, printed: own, pieces, derived };
    });
    const merit = ({ derived }: CellSpot): number => (derived.value === null ? 0 : Number(derived.value) === 0 ? 1 : 2);
    const cellsByKey = Map.groupBy(all, ({ wanted }) => wanted).values();
    return {
      cells: cellsByKey.map((twins) => twins.reduce((a, b) => (merit(b) > merit(a) ? b : a))).toArray(),
      printed,
      before,
    };
  });
  return { proposed, headers, rows };
}
