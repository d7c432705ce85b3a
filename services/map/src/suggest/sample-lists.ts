// The rows of a sample that read like the header of a list.
import { foldLabel } from "@formwright/forms/labels";
import { heightOf } from "@formwright/page/geometry";
import { cellsRightOf } from "../fields/cells.ts";
import { looksLikeLabel } from "../fields/vocabulary.ts";
import type { Excerpt } from "../sheet/excerpt.ts";
import { type Sheet, textOf } from "../sheet/sheet.ts";
import { mayBeLabel, tidyLabel } from "./sample-labels.ts";

export interface ListHeader {
  /** The short line above it, if there is one. */
  title: string | undefined;
  /** Without the column of row numbers. */
  columns: string[];
  /** It has a column that only lists have, so one row is enough to make it one. */
  isCounted: boolean;
}

const ROW_NUMBER = /^(?:序号|no\.?|pos\.?|#)$/i;
const QUANTITY = /^(?:数量|qty|quantity|menge|aantal|qté)$/i;
const MAX_LISTS = 20;
/** In text heights. */
const MAX_TITLE_GAP = 2.5;

export function listHeadersOn(sheets: Sheet[]): ListHeader[] {
  const headers = sheets.flatMap((sheet) =>
    rowsOf(sheet).flatMap(({ texts, first }) => {
      const names = texts.map(tidyLabel).filter(Boolean);
      const columns = names.filter((name) => !ROW_NUMBER.test(name));
      const isCounted = columns.length < names.length || columns.some((name) => QUANTITY.test(name));
      const usual = columns.filter(looksLikeLabel).length;
      const isHeader = columns.length >= 2 && columns.every(mayBeLabel) && (isCounted || usual > columns.length / 2);
      return isHeader && !texts.some((text) => /[:：]/.test(text))
        ? [{ title: titleOver(sheet, first), columns, isCounted }]
        : [];
    }),
  );
  const distinct = Map.groupBy(headers, ({ columns }) => columns.map(foldLabel).join());
  return [...distinct.values()].map(([header]) => header!).slice(0, MAX_LISTS);
}

/** Rows of cells, and lines that wide gaps part into columns, top to bottom. */
function rowsOf({ regions }: Sheet): { texts: string[]; first: Excerpt }[] {
  const ofCells = regions
    .filter((region) => region.cell && !region.left.length && region.right.length === 1)
    .map((region) => {
      const row = [region, ...cellsRightOf(region)];
      // Where no rule runs under the header, a cell holds its whole column.
      const isOpen = row.some((cell) => /\n.*\d/.test(textOf(cell)));
      return {
        texts: row.map((cell) => (isOpen ? (cell.lines[0]?.text ?? "") : textOf(cell))),
        first: region.lines[0]!,
      };
    });
  const ofLines = regions
    .flatMap(({ lines }) => lines.filter(({ runs }) => runs.length > 2))
    .map((line) => ({
      texts: line.text.replace(/(?<=^|\t)(\p{Script=Han})\t(?=\p{Script=Han}(?:\t|$))/gu, "$1").split("\t"),
      first: line,
    }));
  return [...ofCells, ...ofLines].sort((a, b) => a.first.box[1] - b.first.box[1]);
}

function titleOver({ regions }: Sheet, { box }: Excerpt): string | undefined {
  const line = regions[0]!.lines.findLast((one) => one.box[3] <= box[1]);
  const isNear = line?.runs.length === 1 && box[1] - line.box[3] < MAX_TITLE_GAP * heightOf(box);
  const title = isNear && !/[:：]./.test(line.text) ? tidyLabel(line.text) : "";
  return mayBeLabel(title) ? title : undefined;
}
