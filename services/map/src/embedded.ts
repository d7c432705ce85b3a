// Data that a file carries for machines: invoice QR codes and XML, tied to fields by `means`.
import type { Field, Form } from "@formwright/contracts/form";
import type { EmbeddedProposal } from "@formwright/page/proposal";
import type { EmbeddedRecord } from "@formwright/page/source";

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
  return { origin: "QR code", page, kind: "invoice", values, lines: [], currency: "CNY" };
}

export function embeddedProposals(
  form: Form,
  { origin, page, currency, values, lines }: EmbeddedRecord,
): EmbeddedProposal[] {
  const propose = (
    fields: Field[],
    data: Record<string, string>,
    prefix: string,
    row: number | null,
  ): EmbeddedProposal[] =>
    fields.flatMap(({ key, means, fill, derive }) => {
      const value = means && !fill && !derive ? data[means] : undefined;
      return value ? [{ extractor: "embedded" as const, key: prefix + key, row, value, origin, page, currency }] : [];
    });
  return [
    ...propose(form.fields, values, "", null),
    ...form.slots.flatMap(({ key, kind, columns }) =>
      (kind === "rows" ? lines : [values]).flatMap((data, row) => propose(columns, data, `${key}.`, row)),
    ),
  ];
}
