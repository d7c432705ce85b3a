// A Word document: its headers, body, notes and footers, in that order.
import type { FlowBlock } from "@formwright/page/source";
import { type Archive, resolvePath } from "../archive.ts";
import { flowReader } from "../flow/parts.ts";
import type { Reader } from "../format.ts";
import { unsupported } from "../refusals.ts";
import { attribute, child, childrenOf, descendants, nameOf, type XmlElement } from "../xml.ts";
import { type Context, itemsIn } from "./blocks.ts";
import { Numbering } from "./numbering.ts";
import { isOn, Styles } from "./styles.ts";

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

export function open(archive: Archive): Reader {
  const main = relationsOf(archive, "/").find(({ type }) => type === "officeDocument")?.path ?? "/word/document.xml";
  const root = archive.xml(main);
  if (nameOf(root) !== "document") throw unsupported("a spreadsheet or presentation", "Save it as PDF");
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
    nameOf(element) === "sectPr" ? [element] : childrenOf(child(element, "pPr"), "sectPr"),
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
  return flowReader("docx", items);
}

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
