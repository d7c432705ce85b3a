// A ZIP file whose entries are unpacked on demand, within the limit.
import { posix } from "node:path";
import type { Limits } from "@formwright/contracts/limits";
import AdmZip from "adm-zip";
import { damaged, truncated, unpacksTooLarge, unsupported } from "./refusals.ts";
import { parseXml, type XmlElement } from "./xml.ts";

const END_OF_DIRECTORY = "PK\x05\x06";

/** Paths are matched without regard to letter case or the kind of slash, as the programs that write them do. */
const keyOf = (path: string): string => posix.join("/", path.replaceAll("\\", "/")).toLowerCase();

/** A path as written in the entry `from`: absolute, or relative to that entry's folder. */
export const resolvePath = (from: string, path: string): string =>
  posix.resolve("/", posix.dirname(from), path.trim().replaceAll("\\", "/"));

export class Archive {
  readonly #entries: Map<string, AdmZip.IZipEntry>;
  readonly #limits: Limits;
  readonly #counted = new Set<AdmZip.IZipEntry>();
  #unpacked = 0;

  constructor(bytes: Buffer, limits: Limits) {
    if (bytes.lastIndexOf(END_OF_DIRECTORY) < 0) throw truncated("DOCX, OFD or ZIP");
    this.#entries = new Map(new AdmZip(bytes).getEntries().map((entry) => [keyOf(entry.entryName), entry]));
    this.#limits = limits;
  }

  has(path: string): boolean {
    return this.#entries.has(keyOf(path));
  }

  read(path: string): Buffer {
    const entry = this.#entries.get(keyOf(path));
    if (!entry) throw damaged("one of its parts is missing");
    if (entry.header.encrypted) throw unsupported("an encrypted ZIP archive", "Unpack it and send the documents in it");
    // The declared size can be relied on: unpacking stops there.
    if (!this.#counted.has(entry)) this.#unpacked += entry.header.size;
    this.#counted.add(entry);
    if (this.#unpacked > this.#limits.unzippedBytes) throw unpacksTooLarge(this.#limits);
    return entry.getData();
  }

  xml(path: string): XmlElement {
    return parseXml(this.read(path));
  }
}
