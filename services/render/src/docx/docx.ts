// A Word document: its headers, body, notes and footers, in that order.
import type { FlowBlock } from "@formwright/page/source";
import { type Archive, resolvePath } from "../archive.ts";
import { type FlowItem, flowReader } from "../flow/parts.ts";
import type { OpenOptions, Reader } from "../format.ts";
import { unsupported } from "../refusals.ts";
import { attribute, child, childrenOf, descendants, type XmlElement } from "../xml.ts";
import { type Context, itemsIn } from "./blocks.ts";
import { Numbering } from "./numbering.ts";
import { pastedScans, readIfPrinted, readScan } from "./scans.ts";
import { isOn, Styles } from "./styles.ts";

/** A document with fewer characters than this, and large pictures, is a wrapper for scans. */
const MOST_CAPTION_LENGTH = 200;

interface Relation {
  id: string | undefined;
  /** The last word of its type's address. */
  type: string | undefined;
  path: string;
}

function relationsOf(archive: Archive, part: string): Relation[] {
  const list = part.replace(/[^/]*$/, "_rels/$&.rels");
  if (!archive.has(list)) return [];
  return childrenOf(archive.xml(list))
    .map((relation) => ({
      id: attribute(relation, "Id"),
      type: attribute(relation, "Type")?.split("/").at(-1),
      path: resolvePath(part, attribute(relation, "Target") ?? ""),
    }))
    .filter(({ path }) => archive.has(path));
}

export function open(archive: Archive, options: OpenOptions): Reader {
  const main = relationsOf(archive, "/").find(({ type }) => type === "officeDocument")?.path ?? "/word/document.xml";
  const root = archive.xml(main);
  if (root.name !== "document") throw unsupported("a spreadsheet or presentation", "Save it as PDF");
  const relations = relationsOf(archive, main);
  const part = (wanted: string | undefined): XmlElement | undefined => {
    const relation = relations.find(({ id, type }) => id === wanted || type === wanted);
    return relation && archive.xml(relation.path);
  };
  const context: Context = {
    styles: new Styles(part("styles")),
    numbering: new Numbering(part("numbering")),
  };
  const body = child(root, "body");
  const sections = childrenOf(body).flatMap((element) =>
    element.name === "sectPr" ? [element] : childrenOf(child(element, "pPr"), "sectPr"),
  );
  const evenPagesDiffer = isOn(child(part("settings"), "evenAndOddHeaders"));
  const margin = (reference: string): FlowBlock[] => {
    const ids = sections.flatMap((section) => shownMargins(section, reference, evenPagesDiffer));
    return distinct([...new Set(ids)].map((id) => blocksIn(part(id), context)));
  };
  const notes = ["footnote", "endnote"]
    .flatMap((kind) => descendants(part(`${kind}s`), kind))
    .flatMap((note) => blocksIn(note, context));
  const items = [...margin("headerReference"), ...itemsIn(body, context), ...notes, ...margin("footerReference")];
  const reader = flowReader("docx", items);
  const scans = pastedScans(body, new Map(relations.map(({ id, path }) => [id, path])));
  if (scans.length === 0) return reader;
  const read = isNearlyEmpty(items) ? readScan : readIfPrinted;
  const textPages = items.some(({ kind }) => kind !== "break") ? reader.pageCount : 0;
  return {
    format: "docx",
    pageCount: textPages + scans.length,
    page: (page) =>
      page <= textPages ? reader.page(page) : read(page, scans[page - textPages - 1]!, archive, options),
  };
}

const isNearlyEmpty = (items: FlowItem[]): boolean =>
  items.reduce((sum, item) => sum + (item.kind === "table" ? Infinity : "text" in item ? item.text.length : 0), 0) <
  MOST_CAPTION_LENGTH;

/** Word keeps the first-page and even-page headers of a section even while they are switched off. */
function shownMargins(section: XmlElement, reference: string, evenPagesDiffer: boolean): string[] {
  const shown = [isOn(child(section, "titlePg")) && "first", "default", evenPagesDiffer && "even"];
  return shown.flatMap((type) =>
    childrenOf(section, reference)
      .filter((element) => (attribute(element, "type") ?? "default") === type)
      .flatMap((element) => attribute(element, "id") ?? []),
  );
}

const blocksIn = (part: XmlElement | undefined, context: Context): FlowBlock[] =>
  itemsIn(part, context).filter((item) => item.kind !== "break");

const distinct = (parts: FlowBlock[][]): FlowBlock[] =>
  [...new Map(parts.map((blocks) => [JSON.stringify(blocks), blocks])).values()].flat();
