import { CodedError } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import type { Cell as SheetCell } from "write-excel-file/node";
import type { DraftView } from "../schemas.ts";
import type { Cell } from "./formats.ts";
import { fieldTable, slotKeysOf, slotTable } from "./tables.ts";

export const WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/** A workbook is built in memory. */
export const MAX_WORKBOOK_CELLS = 500_000;
/** Excel's own limits. */
const [EXACT_DIGITS, MAX_SHEET_NAME] = [15, 31];

export const workbookTooLarge = (): CodedError =>
  new CodedError(
    "export_too_large",
    `A workbook holds at most ${MAX_WORKBOOK_CELLS.toLocaleString("en")} cells. Narrow the filters, or export CSV.`,
  );

function sheetCell(cell: Cell): SheetCell {
  if (cell === null || typeof cell === "boolean") return cell;
  // The text format keeps it text even when someone edits the cell.
  if (typeof cell === "string") return { value: cell, type: String, format: "@" };
  if (cell.number.replace(/\D/g, "").length > EXACT_DIGITS) return sheetCell(cell.number);
  const decimals = cell.number.split(".")[1]?.length ?? 0;
  return { value: Number(cell.number), type: Number, format: (0).toFixed(decimals) };
}

export async function workbookOf(forms: Form[], chunks: AsyncIterable<DraftView[]>): Promise<Buffer> {
  const sheets = [
    { name: "drafts", table: fieldTable(forms, []) },
    // The number keeps names apart that are cut short or differ only in case.
    ...slotKeysOf(forms).map((key, at) => ({
      name: `${at + 1} ${key}`.slice(0, MAX_SHEET_NAME).toWellFormed(),
      table: slotTable(forms, key),
    })),
  ].map((sheet) => ({ ...sheet, rows: [sheet.table.header] as Cell[][] }));
  let cells = 0;
  for await (const drafts of chunks) {
    for (const { table, rows } of sheets) {
      for (const row of drafts.flatMap(table.rowsOf)) {
        if ((cells += row.length) > MAX_WORKBOOK_CELLS) throw workbookTooLarge();
        rows.push(row);
      }
    }
  }
  return writeSheets(sheets);
}

/** The first row of each is its header. */
export async function writeSheets(sheets: { name: string; rows: Cell[][] }[]): Promise<Buffer> {
  const { default: write } = await import("write-excel-file/node");
  return write(
    sheets.map(({ name, rows }) => ({ sheet: name, data: rows.map((row) => row.map(sheetCell)), stickyRowsCount: 1 })),
  ).toBuffer();
}
