// Invoice XML as an embedded record.
import { CodedError } from "@formwright/contracts/failure";
import type { EmbeddedRecord } from "@formwright/page/source";
import { Decimal } from "decimal.js";
import { parseXml, type XmlElement } from "../xml.ts";
import { type Dialect, DIALECTS } from "./dialects.ts";
import { select, textAt, textsAt } from "./paths.ts";

const DATE_KEY = /date$/;
const NUMBER_KEY =
  /\.(net|tax|total|allowances|charges|prepaid|rounding|amount_due|quantity|base_quantity|unit_price|discount|amount)$/;
/** What a credit note turns round. Its prices stay as they are. */
const isTurned = (key: string): boolean => NUMBER_KEY.test(key) && !/\.(unit_price|base_quantity)$/.test(key);
/** A line may have several of each. */
const SUMMED = new Set(["line.discount", "line.charges"]);
/** The codes of UNTDID 1001 that EN 16931 counts as credit notes. A correction (384) or a self-billed invoice (389) is none. */
const CREDIT_NOTE_CODES = new Set("81 83 261 262 296 308 381 396 420 458 502 503 532".split(" "));

/** Empty for what is no date or number, such as the `***` of an invoice free of tax. */
function spelled(key: string, text: string): string {
  if (DATE_KEY.test(key)) {
    const [, ...parts] = /^(\d{4})(\d\d)(\d\d)/.exec(text) ?? /^(\d{4})\D(\d\d?)\D(\d\d?)/.exec(text) ?? [];
    return parts.map((part) => part.padStart(2, "0")).join("-");
  }
  if (!NUMBER_KEY.test(key)) return text;
  const number = text.replace(/[¥￥+\s]|,(?=\d{3}\b)/g, "").replace(/^(-?)\./, "$10.");
  return /^-?\d+(\.\d+)?$/.test(number) ? number : "";
}

function valueAt(element: XmlElement, key: string, path: string, currency: string): string {
  if (key === "invoice.terms") return textsAt(element, path).join(" ");
  if (SUMMED.has(key)) {
    const amounts = textsAt(element, path, currency).map((text) => spelled(key, text));
    return amounts.length > 0 && amounts.every(Boolean)
      ? amounts.reduce((sum, each) => Decimal.add(sum, each).toFixed())
      : "";
  }
  const text = spelled(key, textAt(element, path, currency));
  // Peppol wants an order's number wherever the seller gives its own, and has this stand in for none.
  return key === "invoice.order_number" && text === "NA" ? "" : text;
}

const negated = (number: string): string =>
  Number(number) === 0 ? number : number.startsWith("-") ? number.slice(1) : `-${number}`;

const turned = (data: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, isTurned(key) ? negated(value) : value]));

/** Null unless it gives at least a number and one more value. */
export function recordOf(root: XmlElement, dialect: Dialect, origin: string): EmbeddedRecord | null {
  const currency = dialect.currency ? textAt(root, dialect.currency) : "CNY";
  const valuesIn = (element: XmlElement, paths: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(paths)
        .map(([key, path]) => [key, valueAt(element, key, path, currency)] as const)
        .filter(([, value]) => value),
    );
  const values = valuesIn(root, dialect.values);
  if (!values["invoice.number"] || Object.keys(values).length < 2) return null;
  const [path, columns] = dialect.lines ?? [];
  const lines = path && columns ? select(root, path).map((line) => valuesIn(line, columns)) : [];
  const record: EmbeddedRecord = { origin, page: null, kind: "invoice", values, lines, currency: currency || null };
  if (!dialect.typeCode) return record;
  // Money goes back in one of two ways: by negative amounts under any code, or by positive ones under a credit note's.
  if (Number(values["invoice.total"]) < 0) return { ...record, kind: "credit_note" };
  const isCreditNote = root.name === "CreditNote" || CREDIT_NOTE_CODES.has(textAt(root, dialect.typeCode));
  return isCreditNote ? { ...record, kind: "credit_note", values: turned(values), lines: lines.map(turned) } : record;
}

export const dialectOf = (root: XmlElement): Dialect | undefined =>
  DIALECTS.find((dialect) => dialect.root.test(root.name));

/** The invoice in an attached file, if any. One that cannot be read is passed over, since the pages still can be. */
export function attachedRecords(name: string, bytes: Uint8Array): EmbeddedRecord[] {
  try {
    const root = parseXml(bytes);
    const dialect = dialectOf(root);
    const record = dialect && recordOf(root, dialect, name);
    return record ? [record] : [];
  } catch (error) {
    if (error instanceof CodedError) return [];
    throw error;
  }
}
