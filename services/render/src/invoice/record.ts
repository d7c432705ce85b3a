// Invoice XML as an embedded record.
import { CodedError } from "@formwright/contracts/failure";
import type { EmbeddedRecord } from "@formwright/page/source";
import { mend } from "../characters.ts";
import { attribute, childrenOf, descendants, parseXml, textOf, type XmlElement } from "../xml.ts";
import { type Dialect, DIALECTS } from "./dialects.ts";

const STEP = /^(>?)([\w-]+)(?:\[(\w+)=(\w+)\])?$/;
const DATE_KEY = /date$/;
const NUMBER_KEY = /\.(net|tax|total|quantity|unit_price|amount)$/;

function select(root: XmlElement, paths: string): XmlElement[] {
  for (const path of paths.split("|")) {
    let found = [root];
    for (const step of path.split("/")) {
      const [, isDirect, name, key, value] = STEP.exec(step)!;
      found = found
        .flatMap((parent) => (isDirect ? childrenOf : descendants)(parent, name!))
        .filter((element) => !key || attribute(element, key) === value);
    }
    if (found.some((element) => textOf(element).trim())) return found;
  }
  return [];
}

/** An amount may be given again in the currency of the tax office. Other values that differ leave it open. */
export function textAt(root: XmlElement, paths: string, currency?: string): string {
  const texts = select(root, paths)
    .filter((element) => !currency || (attribute(element, "currencyID") ?? currency) === currency)
    .map((element) => mend(textOf(element)).replace(/\s+/g, " ").trim());
  return new Set(texts).size === 1 ? texts[0]! : "";
}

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

/** Null unless it gives at least a number and one more value. */
export function recordOf(root: XmlElement, dialect: Dialect, origin: string): EmbeddedRecord | null {
  const currency = dialect.currency ? textAt(root, dialect.currency) : "CNY";
  const valuesIn = (element: XmlElement, paths: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(paths)
        .map(([key, path]) => [key, spelled(key, textAt(element, path, currency))] as const)
        .filter(([, value]) => value),
    );
  const values = valuesIn(root, dialect.values);
  if (!values["invoice.number"] || Object.keys(values).length < 2) return null;
  const [path, columns] = dialect.lines ?? [];
  const lines = path && columns ? select(root, path).map((line) => valuesIn(line, columns)) : [];
  return { origin, page: null, values, lines, currency: currency || null };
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
