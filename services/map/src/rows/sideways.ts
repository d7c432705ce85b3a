// Tables whose headers run down the side, with a row in each column.
import { runsOf } from "@formwright/page/geometry";
import type { Cell, Table } from "@formwright/page/layout";
import { boxAround } from "@formwright/page/lines";
import type { Column, Header, Row } from "./model.ts";
import type { Naming } from "./naming.ts";
import { type Sheet, textOf } from "./sheet.ts";

export function sidewaysHeaders(sheet: Sheet, table: Table, naming: Naming): Header[] {
  const textIn = (cell: Cell): string => textOf(sheet.piecesIn(cell));
  const bands = [...Map.groupBy(table.cells, (cell) => cell.row).values()];
  const isAlike = (band: Cell[], last: Cell[]): boolean =>
    band.length === last.length && band.every(({ column }, at) => column === last[at]!.column);
  return runsOf(bands, isAlike).flatMap((run): Header[] => {
    if (
      run.length < 2 ||
      run[0]!.length < 2 ||
      !run.slice(0, 2).some(([first]) => naming.exactly(textIn(first!)).field)
    )
      return [];
    const columns = run.map(([first]): Column => ({
      ...naming.exactly(textIn(first!)),
      box: first!.box,
      label: sheet.piecesIn(first!),
      above: [],
    }));
    const fields = columns.flatMap(({ field }) => field ?? []);
    if (fields.length < 2 || new Set(fields).size < fields.length) return [];
    // A form's own grid has labels down its side too, but more of them to their right, or the form's other labels.
    const isLabel = (cell: Cell): boolean => naming.exactly(textIn(cell)).holds !== null;
    if (run.some(([first, ...rest]) => naming.opensOther(textIn(first!)) || rest.some(isLabel))) return [];
    const rows = run[0]!.slice(1).map((_, at): Row => ({
      sheet,
      entries: run.map((band, place) => ({
        column: columns[place]!,
        pieces: sheet.piecesIn(band[at + 1]!),
        box: band[at + 1]!.box,
      })),
    }));
    return [{ sheet, columns, box: boxAround(run.flat()), rows }];
  });
}
