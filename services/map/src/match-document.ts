// The label matcher: from the pages read so far to records and what is proposed for them. Pure and stateless.
import type { Form } from "@formwright/contracts/form";
import { bare } from "@formwright/forms/fold";
import { type Box, centreX, centreY } from "@formwright/page/geometry";
import { endOf, type Layout, type Span } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { EmbeddedRecord } from "@formwright/page/source";
import { embeddedProposals, parseInvoiceCode } from "./embedded.ts";
import { matchFields } from "./fields/match-fields.ts";
import { planOf } from "./fields/plan.ts";
import { type RecordSheets, splitRecords } from "./records/split.ts";
import { matchRows } from "./rows/match-rows.ts";
import type { Sheet } from "./sheet/sheet.ts";

/** `layouts` are in page order and may have gaps. */
export function matchDocument(forms: Form[], layouts: Layout[], embedded: EmbeddedRecord[]): ProposedRecord[] {
  const records = splitRecords(forms.map(planOf), layouts);
  const data = tieEmbedded(records, layouts, embedded);
  return records.map((record) => propose(record, layouts, data.get(record) ?? []));
}

function propose({ plan, sheets }: RecordSheets, layouts: Layout[], embedded: EmbeddedRecord[]): ProposedRecord {
  const pages = [...new Set(sheets.map(({ layout }) => layout.page))];
  const extent = sheets.flatMap(extentOf);
  const record: ProposedRecord = {
    form: plan?.form.key ?? null,
    pages,
    extent,
    proposals: [],
    tables: {},
  };
  if (!plan) return record;
  const { form } = plan;
  const rows = form.slots
    .filter((slot) => slot.kind === "rows")
    .map((slot) => ({ slot, ...matchRows(form, slot, layouts, extent) }));
  for (const { slot, end } of rows) if (end) record.tables[slot.key] = end;
  record.proposals = [
    ...embedded.flatMap((data) => embeddedProposals(form, data)),
    ...matchFields(
      plan,
      sheets,
      rows.flatMap(({ claimed }) => claimed),
    ),
    ...rows.flatMap(({ proposals }) => proposals),
  ];
  return record;
}

function extentOf({ layout, segments }: Sheet): Span[] {
  const spans: Span[] = [];
  for (const segment of segments) {
    const last = spans.at(-1);
    if (last && !layout.text.slice(last.end, segment.start).trim()) last.end = endOf(segment);
    else spans.push({ page: layout.page, start: segment.start, end: endOf(segment) });
  }
  return spans;
}

/** Data goes to the record that prints its number; failing that, to the record on whose page or part it stands. */
function tieEmbedded(
  records: RecordSheets[],
  layouts: Layout[],
  embedded: EmbeddedRecord[],
): Map<RecordSheets, EmbeddedRecord[]> {
  const codes = layouts.flatMap(({ codes, page }) =>
    codes.map(({ text, box }) => ({ data: parseInvoiceCode(text, page), box })),
  );
  const all = [...embedded.map((data) => ({ data, box: undefined as Box | undefined })), ...codes];
  const parts = records.flatMap((record) => record.sheets.map((sheet: Sheet) => ({ record, sheet })));
  const byPage = Map.groupBy(parts, ({ sheet }) => sheet.layout.page);
  const tied = new Map<RecordSheets, EmbeddedRecord[]>();
  for (const { data, box } of all) {
    if (!data) continue;
    const candidates = data.page === null ? parts : (byPage.get(data.page) ?? []);
    const number = bare(data.values["invoice.number"] ?? "");
    const prints = ({ sheet }: { sheet: Sheet }): boolean =>
      number !== "" && sheet.lines.some((line) => bare(line.text).includes(number));
    const distance = ({ sheet }: { sheet: Sheet }): number => (box ? distanceTo(sheet.box, box) : 0);
    const isUnplaced = data.page === null && records.length === 1;
    const record = isUnplaced
      ? records[0]
      : (candidates.find(prints) ?? candidates.toSorted((a, b) => distance(a) - distance(b))[0])?.record;
    if (record) tied.set(record, [...(tied.get(record) ?? []), data]);
  }
  return tied;
}

const distanceTo = (area: Box, box: Box): number =>
  Math.max(area[0] - centreX(box), centreX(box) - area[2], 0) +
  Math.max(area[1] - centreY(box), centreY(box) - area[3], 0);
