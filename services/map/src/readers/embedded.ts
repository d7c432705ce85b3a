// Data that a file carries for machines: invoice QR codes and XML, and the record that each belongs to.
import type { Field } from "@formwright/contracts/form";
import { bare } from "@formwright/forms/fold";
import { type Box, centreX, centreY } from "@formwright/page/geometry";
import type { Layout } from "@formwright/page/layout";
import type { EmbeddedRecord } from "@formwright/page/source";
import type { RecordPages } from "../records/split.ts";

const INVOICE_CODE = /^01,(\d\d),(\d{10}|\d{12})?,(\d{8}|\d{20}),(-?\d+(?:\.\d+)?)?,(\d{4})-?(\d\d)-?(\d\d)(?:,|$)/;
/** What the amount in a QR code stands for, by the invoice's type. For any other type it is left unused. */
const AMOUNT_MEANS: Record<string, Field["means"]> = {
  "01": "invoice.net",
  "04": "invoice.net",
  "08": "invoice.net",
  "10": "invoice.net",
  "31": "invoice.total",
  "32": "invoice.total",
  "51": "invoice.total",
};

/** The data in the QR code of a Chinese invoice; null for any other code. */
export function parseInvoiceCode(text: string, page: number): EmbeddedRecord | null {
  const [, type, code, number, amount, ...date] = INVOICE_CODE.exec(text.trim()) ?? [];
  if (!type || !number) return null;
  const means = AMOUNT_MEANS[type];
  const values = {
    "invoice.number": number,
    "invoice.date": date.join("-"),
    ...(code && { "invoice.code": code }),
    ...(means && amount && { [means]: amount }),
  };
  return { origin: "QR code", kind: "invoice", page, values, lines: [], currency: "CNY" };
}

/** Data goes to the record that prints its number; failing that, to the record on whose page or part it stands. */
export function tieEmbedded(
  records: RecordPages[],
  layouts: Layout[],
  embedded: EmbeddedRecord[],
): Map<RecordPages, EmbeddedRecord[]> {
  const codes = layouts.flatMap(({ codes, page }) =>
    codes.map(({ text, box }) => ({ data: parseInvoiceCode(text, page), box })),
  );
  const all = [...embedded.map((data) => ({ data, box: undefined as Box | undefined })), ...codes];
  const parts = records.flatMap((record) => record.views.map((view) => ({ record, view })));
  const byPage = Map.groupBy(parts, ({ view }) => view.page);
  const tied = new Map<RecordPages, EmbeddedRecord[]>();
  for (const { data, box } of all) {
    if (!data) continue;
    const candidates = data.page === null ? parts : (byPage.get(data.page) ?? []);
    const number = bare(data.values["invoice.number"] ?? "");
    const prints = ({ view }: (typeof parts)[number]): boolean =>
      number !== "" && view.phrases.some(({ text }) => bare(text).includes(number));
    const distance = ({ view }: (typeof parts)[number]): number => (box ? distanceTo(view.box, box) : 0);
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
