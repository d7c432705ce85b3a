// An OFD invoice's data for machines: attached XML or, failing that, the tags on its text.
import { posix } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import type { EmbeddedRecord } from "@formwright/page/source";
import { OFD_INVOICE } from "../invoice/dialects.ts";
import { attachedRecords, recordOf } from "../invoice/record.ts";
import { attribute, childrenOf, descendants, type XmlElement } from "../xml.ts";
import type { Volume } from "./volume.ts";

export function embeddedIn(volume: Volume): EmbeddedRecord[] {
  try {
    const attached = volume
      .listed("Attachments")
      .filter(({ path }) => /\.(xml|xbrl)$/i.test(path))
      .flatMap(({ path }) => attachedRecords(posix.basename(path), volume.archive.read(path)));
    if (attached.length > 0) return attached;
    return volume.listed("CustomTags").flatMap(({ path }) => taggedRecord(volume, volume.archive.xml(path)) ?? []);
  } catch (error) {
    // The pages can be read without it.
    if (error instanceof CodedError && error.code === "damaged_file") return [];
    throw error;
  }
}

function taggedRecord(volume: Volume, tags: XmlElement): EmbeddedRecord | null {
  const references = descendants(tags, "ObjectRef");
  const pageIds = new Set(references.map((reference) => attribute(reference, "PageRef")));
  const objects = new Map(
    volume.pages
      .filter((page) => pageIds.has(attribute(page, "ID")))
      .flatMap((page) => descendants(volume.contentOf(page).root, "TextObject"))
      .map((object) => [attribute(object, "ID"), object]),
  );
  for (const reference of references) reference.children = childrenOf(objects.get(reference.text.trim()), "TextCode");
  const record = recordOf(tags, OFD_INVOICE, "OFD tags");
  // Tags do not say where a wrapped line ends and the next begins.
  return record && { ...record, lines: [] };
}
