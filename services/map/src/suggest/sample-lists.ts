// The lists of a sample: lines that read like a header, with the rows that the table reader finds under them.
import type { Field } from "@formwright/contracts/form";
import { bare } from "@formwright/forms/fold";
import { median } from "@formwright/page/geometry";
import { headerText } from "@formwright/reading/labels/headers";
import { meaningsOf } from "@formwright/reading/labels/wanted";
import { gapDown } from "@formwright/reading/view/page-view";
import { COLON, joinedText, type Piece, type TextLine } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { unitIn } from "@formwright/reading/view/units";
import { type Header, headerAt, mayBeHeader } from "../readers/tables/header.ts";
import { readTables } from "../readers/tables/tables.ts";
import { mayBeLabel, readsAsLabel, tidyLabel } from "./sample-labels.ts";
import { trialPlan } from "./trial.ts";

export interface SampleList {
  /** The short line above it, if there is one. */
  title: string | undefined;
  /** Without the column of row numbers. */
  columns: { name: string; unit: string; values: string[] }[];
  /** Those of its headers and rows. */
  lines: TextLine[];
}

const MAX_LISTS = 20;
const TYPICAL_ROWS = 3;
/** In heights of type. */
const MAX_TITLE_GAP = 2.5;

const filledIn = (row: Map<string | null, Piece[]>): number =>
  [...row.values()].filter((cell) => cell.length > 0).length;
const namesOf = ({ columns }: Header): string[] => columns.map(({ header }) => tidyLabel(headerText(header)));
const isUsual = (text: string): boolean => meaningsOf(text).some((meaning) => meaning.startsWith("line."));
const isQuantity = (name: string): boolean => meaningsOf(name).includes("line.quantity");

function headersIn(record: RecordView): Header[] {
  const headers: Header[] = [];
  for (const view of record.views)
    for (const line of view.lines) {
      const texts = line.phrases.map(({ text }) => tidyLabel(text));
      const usual = texts.filter((text) => isUsual(text) || readsAsLabel(text));
      const isLikely = texts.length >= 2 && (usual.length > texts.length / 2 || texts.some(isQuantity));
      if (!isLikely || headers.at(-1)?.lines.includes(line) || !mayBeHeader(line)) continue;
      if (!line.phrases.some(({ text }) => COLON.test(text)))
        headers.push(
          headerAt(
            record,
            view,
            line,
            isUsual,
            (headers.findLast((one) => one.view === view)?.lines.at(-1)!.index ?? -1) + 1,
          ),
        );
    }
  const distinct = Map.groupBy(headers, (header) => namesOf(header).map(bare).join());
  return [...distinct.values()].map(([header]) => header!).slice(0, MAX_LISTS);
}

function titleOver({ view, lines: [first] }: Header): string | undefined {
  const line = view.lines[first!.index - 1];
  const isNear = line?.phrases.length === 1 && gapDown(line.box, first!.box, view.size) < MAX_TITLE_GAP;
  const title = isNear && !/[:：]./.test(line.phrases[0]!.text) ? tidyLabel(line.phrases[0]!.text) : "";
  return mayBeLabel(title) ? title : undefined;
}

function listUnder(record: RecordView, header: Header): SampleList | undefined {
  const title = titleOver(header);
  const names = namesOf(header);
  const fields = names.flatMap((label, at): Field[] => (label ? [{ key: String(at), label, type: "text" }] : []));
  const plan = trialPlan({ slots: [{ key: "list", label: title ?? "", kind: "rows", columns: fields }] });
  const tables = readTables(record, plan, (page) => record.views.some((view) => view.page === page)).filter(
    ({ columns }) => columns.filter(({ key }) => key).length >= fields.length - 1,
  );
  const found = tables
    .flatMap(({ columns, rows: own }) =>
      own.map(({ cells }) => new Map(cells.map((cell, at) => [columns[at]!.key, record.piecesAt(cell)]))),
    )
    .filter((row) => filledIn(row) > fields.length / 2);
  // Tried as plain text, a list runs on into its sums, which fill fewer columns than its rows.
  const usual = median(found.slice(0, TYPICAL_ROWS).map(filledIn));
  const rows = found.slice(0, found.findLastIndex((row) => filledIn(row) >= usual) + 1);
  const all = fields.map(({ key, label }) => {
    const printed = header.columns[Number(key)]!.header;
    const values = rows.map((row) => joinedText(row.get(key) ?? [])).filter(Boolean);
    return { name: label, unit: unitIn(headerText(printed)) ?? "", values };
  });
  const isNumbered =
    all[0]?.values.length === rows.length &&
    all[0].values.every((value, at) => Number(value) === at + 1) &&
    !isQuantity(all[0].name);
  const columns = all.slice(Number(isNumbered)).filter(({ name }) => mayBeLabel(name));
  // One line under some captions is as often a row of fields, unless it has a column that only lists have.
  const isList = columns.length >= 2 && rows.length >= (isNumbered || names.some(isQuantity) ? 1 : 2);
  const printed = [
    ...tables.flatMap(({ columns: own }) => own.flatMap((column) => record.piecesAt(column.header))),
    ...rows.flatMap((row) => [...row.values()].flat()),
  ];
  return isList ? { title, columns, lines: printed.map(({ phrase }) => phrase.line) } : undefined;
}

export function listsIn(record: RecordView): SampleList[] {
  const lists: SampleList[] = [];
  for (const header of headersIn(record)) {
    const list = lists.some(({ lines }) => lines.includes(header.lines[0]!)) ? undefined : listUnder(record, header);
    if (list) lists.push(list);
  }
  return lists;
}
