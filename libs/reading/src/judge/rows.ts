// The scores of a table's rows and cells. A cell is doubted when its row or its column is.
import { mean } from "@formwright/page/geometry";
import { type Features, picked } from "../features/spot.ts";
import type { RowFeatures } from "../features/rows.ts";
import type { CellSpot } from "../features/table-spot.ts";
import type { Judge } from "./judge.ts";
import { applyForest, logOddsOf, probabilityOf } from "./trees.ts";

export interface CellScore {
  /** By the row and the cell alone. */
  alone: number;
  features: Features;
  score: number;
}

export interface RowScore {
  score: number;
  cells: Map<CellSpot, CellScore>;
}

const OF_ROW = ["coverage", "namedShare", "leastFit", "rows", "valued", "cuts", "product", "summed", "unknownPassed"];
const OF_CELL = [
  "wantsText",
  "fit",
  "lines",
  "cut",
  "cutAmongWords",
  "leftOver",
  "isSummed",
  "startsWithFigure",
  "digitShare",
  "leftOutBelow",
  "confidence",
];

export function scoreRows(rows: RowFeatures[], judge: Judge): RowScore[] {
  const first = rows.map(({ row, cells }) => ({
    score: cells.size > 0 ? probabilityOf(applyForest(judge.row, row)) : 0,
    cells: [...cells].map(([cell, features]) => ({
      cell,
      features,
      score: probabilityOf(applyForest(judge.cell, features)),
    })),
  }));
  const byColumn = Map.groupBy(
    first.flatMap(({ cells }) => cells),
    ({ cell }) => cell.wanted,
  );
  const columns = new Map([...byColumn].map(([wanted, cells]) => [wanted, mean(cells.map(({ score }) => score))]));
  const ofTable = { meanRow: mean(first.map(({ score }) => score)), weakestColumn: Math.min(...columns.values()) };
  return first.map(({ score: rowScore, cells }, at) => {
    const ofRow = {
      ...ofTable,
      ...picked(OF_ROW, rows[at]!.row),
      rowScore,
      weakestInRow: Math.min(...cells.map(({ score }) => score)),
    };
    const scored = cells.map(({ cell, features: own, score: cellScore }): [CellSpot, CellScore] => {
      const [alone, features] = [
        rowScore * cellScore,
        { ...ofRow, ...picked(OF_CELL, own), cellScore, meanOfColumn: columns.get(cell.wanted) },
      ];
      return [cell, { alone, features, score: probabilityOf(logOddsOf(alone) + applyForest(judge.table, features)) }];
    });
    return { score: rowScore, cells: new Map(scored) };
  });
}
