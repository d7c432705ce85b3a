// Formats that are ZIP archives, told apart by an entry that each must have.
import { Archive } from "./archive.ts";
import type { OpenOptions, Reader } from "./format.ts";
import { unsupported } from "./refusals.ts";

interface ZippedFormat {
  open(archive: Archive, options: OpenOptions): Reader;
}

const FORMATS: [entry: string, load: () => Promise<ZippedFormat>][] = [
  ["OFD.xml", () => import("./ofd/ofd.ts")],
  ["_rels/.rels", () => import("./docx/docx.ts")],
  ["word/document.xml", () => import("./docx/docx.ts")],
];

export async function open(bytes: Buffer, options: OpenOptions): Promise<Reader> {
  const archive = new Archive(bytes, options.limits);
  const load = FORMATS.find(([entry]) => archive.has(entry))?.[1];
  if (!load) {
    throw unsupported("a ZIP archive that is neither DOCX nor OFD", "Unpack it, or save the document as PDF");
  }
  return (await load()).open(archive, options);
}
