// Proposes a form definition from a sample: fields from its labels, slots from its tables.
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { foldLabel } from "@formwright/forms/labels";
import { type Cell, endOf, type Layout, type Span, type Table } from "@formwright/page/layout";
import type { RuleProposal } from "@formwright/page/proposal";
import { HAN, looksLikeLabel, TOTAL_ROW } from "./fields/vocabulary.ts";
import { matchDocument } from "./match-document.ts";
import { sheetOf } from "./sheet/sheet.ts";
import { guessType } from "./suggest/guess-type.ts";
import { labelsOn, mayBeLabel, tidyLabel } from "./suggest/sample-labels.ts";

const MAX_FIELDS = 300;
const MAX_KEY_LENGTH = 48;
const MAX_TITLE_LENGTH = 60;
const ROW_NUMBER = /^(?:序号|编号|no\.?|pos\.?|#)$/i;
const UNIT_NOTE = /^(?:金额|货币)?单位$/;

export function suggestForm(layouts: Layout[]): Form {
  const keys = new Set<string>();
  const lists = layouts.flatMap(listsOn);
  const slots = [...Map.groupBy(lists, ({ header }) => header.map(foldLabel).join()).values()]
    .map(([list]) => slotOf(list!, keys))
    .filter((slot) => slot.columns.length > 0);
  const sheets = layouts.map((layout) => sheetOf(layout));
  const labels = sheets.flatMap((sheet) =>
    labelsOn(sheet, (text) =>
      lists.some(({ span }) => span.page === text.layout.page && text.start >= span.start && text.start < span.end),
    ),
  );
  const distinct = [...Map.groupBy(labels, foldLabel).values()].map(([label]) => label!).slice(0, MAX_FIELDS);
  const heading = sheets.flatMap((sheet) =>
    sheet.lines.slice(0, 3).flatMap((line) => line.runs.filter((run) => sheet.headings.has(run.start))),
  );
  const title = (heading[0] ?? sheets[0]?.lines[0]?.runs[0])?.text.slice(0, MAX_TITLE_LENGTH) ?? "New form";
  const isChinese = distinct.filter((label) => HAN.test(label)).length > distinct.length / 2;
  const form: Form = {
    key: keyOf(title, new Set()).replaceAll("_", "-"),
    title,
    ...(isChinese && { locale: "zh-CN" }),
    fields: [],
    slots,
    rules: [],
  };
  return { ...form, fields: fieldsFor(distinct, form, layouts, keys) };
}

/** Tries the labels on the sample. Those that lead to a value or a blank are kept, typed by what they lead to. */
function fieldsFor(labels: string[], form: Form, layouts: Layout[], keys: Set<string>): Field[] {
  const trial = labels.map((label, at): Field => ({ key: String(at), label, type: "text" }));
  const proposals = (matchDocument([{ ...form, fields: trial }], layouts, [])[0]?.proposals ?? []).filter(
    (proposal): proposal is RuleProposal => proposal.extractor === "rule",
  );
  const pages = new Map(layouts.map((layout) => [layout.page, layout.text]));
  const textAt = (spans: Span[]): string =>
    spans.map(({ page, start, end }) => pages.get(page)!.slice(start, end)).join("\n");
  return trial.flatMap(({ key, label }): Field[] => {
    const best = proposals.find((proposal) => proposal.key === key);
    const value = textAt(best?.value ?? []);
    if (!best || (UNIT_NOTE.test(label) && value.endsWith("元"))) return [];
    return [{ key: keyOf(label, keys), label, ...guessType(label, textAt(best.unit), value ? [value] : []) }];
  });
}

interface List {
  title: string;
  header: string[];
  rows: string[][];
  /** The header and body, without the totals. */
  span: Span;
}

function listsOn(layout: Layout): List[] {
  return layout.blocks.flatMap((block, at) => {
    const before = layout.blocks[at - 1];
    const title = before && before.kind !== "table" ? tidyLabel(textOfLines(layout, before.lines.slice(-1))) : "";
    const list = block.kind === "table" ? listIn(layout, block) : null;
    return list ? [{ ...list, title: mayBeLabel(title) && before?.kind === "heading" ? title : "" }] : [];
  });
}

const textOfLines = ({ segments }: Layout, lines: Cell["lines"]): string =>
  lines.map((line) => line.map((at) => segments[at]!.text).join(" ")).join("\n");

/** A row of labels with rows of the same shape under it. */
function listIn(layout: Layout, table: Table): Omit<List, "title"> | null {
  const rows = [...Map.groupBy(table.cells, (cell) => cell.row).values()];
  const texts = rows.map((cells) => cells.map((cell) => textOfLines(layout, cell.lines)));
  const isHeader = (row: string[]): boolean =>
    row.filter(Boolean).length >= 2 &&
    row.every((text) => !text || ROW_NUMBER.test(text) || mayBeLabel(tidyLabel(text))) &&
    row.filter(looksLikeLabel).length > row.length / 2 - Number(row.length > 2);
  for (const [first, header] of texts.entries()) {
    if (!isHeader(header)) continue;
    const isBody = (row: string[]): boolean =>
      row.length === header.length &&
      !row.some((text) => TOTAL_ROW.test(text) || /^sub.?total/i.test(text)) &&
      !isHeader(row);
    let end = first + 1;
    while (end < texts.length && isBody(texts[end]!)) end++;
    const isList =
      end - first > 2 || (end - first === 2 && header.some((text) => /序号|数量|qty|quantity/i.test(text)));
    if (!isList) continue;
    const segments = rows
      .slice(first, end)
      .flatMap((cells) => cells.flatMap((cell) => cell.lines.flat()))
      .map((at) => layout.segments[at]!);
    const span = { page: layout.page, start: segments[0]!.start, end: endOf(segments.at(-1)!) };
    return { header, rows: texts.slice(first + 1, end), span };
  }
  return null;
}

function slotOf({ title, header, rows }: List, keys: Set<string>): Slot {
  const label = title || (header.some((text) => HAN.test(text)) ? "明细" : "Items");
  const columnKeys = new Set<string>();
  const columns = header.flatMap((printed, at): Field[] => {
    const name = tidyLabel(printed);
    if (!name || ROW_NUMBER.test(name)) return [];
    const values = rows.map((row) => row[at]!).filter(Boolean);
    return [{ key: keyOf(name, columnKeys), label: name, ...guessType(name, printed, values) }];
  });
  return { key: keyOf(label, keys), label, kind: "rows", columns };
}

function keyOf(label: string, taken: Set<string>): string {
  const words = label
    .replace("#", " number")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["field"];
  const stem = Array.from(words.join("_")).slice(0, MAX_KEY_LENGTH).join("");
  let key = stem;
  for (let count = 2; taken.has(key); count++) key = `${stem}_${count}`;
  taken.add(key);
  return key;
}
