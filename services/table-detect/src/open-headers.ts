// A table's header is often a bar with no rules in it, though the rows under it are ruled into columns.
import { centreX, countUpTo, overlapX, widthOf } from "@formwright/page/geometry";
import { linesOf } from "@formwright/page/lines";
import { tableOf } from "./grid.ts";
import { isFigure, isLabelled } from "./lanes.ts";
import type { PlacedCell, PlacedTable } from "./placed.ts";

const FEWEST_COLUMNS = 3;
const MOST_LINES = 3;
/** The share of a header's width that must lie over its column. */
const LEAST_WITHIN = 0.8;

function parted(cell: PlacedCell, cells: PlacedCell[]): PlacedCell[] {
  const words = cell.lines.flat();
  if (cell.columnSpan < FEWEST_COLUMNS || words.length < FEWEST_COLUMNS || cell.lines.length > MOST_LINES)
    return [cell];
  if (words.some((word) => isFigure([word]) || isLabelled([word]))) return [cell];
  const below = cells.filter(({ box }) => box[1] === cell.box[3] && overlapX(box, cell.box) > 0);
  if (below[0]?.box[0] !== cell.box[0] || below.at(-1)!.box[2] !== cell.box[2]) return [cell];
  const lefts = below.map(({ box }) => box[0]);
  const under = Map.groupBy(words, ({ box }) => below[Math.max(countUpTo(lefts, centreX(box)) - 1, 0)]!);
  const fit = [...under].every(([column, held]) =>
    held.every(({ box }) => overlapX(box, column.box) > LEAST_WITHIN * widthOf(box)),
  );
  if (!fit || under.size < Math.max(FEWEST_COLUMNS, below.length / 2)) return [cell];
  return below.map((column) => ({
    ...cell,
    box: [column.box[0], cell.box[1], column.box[2], cell.box[3]],
    lines: linesOf(under.get(column) ?? []),
  }));
}

export function withHeadersParted(table: PlacedTable): PlacedTable {
  const cells = table.cells.flatMap((cell) => parted(cell, table.cells));
  return cells.length === table.cells.length ? table : tableOf(cells, true);
}
