// One of the documents in an OFD file, with the files that it points to.
import { type Archive, resolvePath } from "../archive.ts";
import { attribute, child, childrenOf, type XmlElement } from "../xml.ts";

/** An XML file, with the path that its own references start from. */
export interface Part {
  path: string;
  root: XmlElement;
}

export class Volume {
  readonly archive: Archive;
  readonly document: Part;
  /** The entries of its list of pages. */
  readonly pages: readonly XmlElement[];
  /** Drawing parameters, pictures, templates and groups share one series of ids. */
  readonly #resources = new Map<string | undefined, Part>();

  constructor(archive: Archive, body: XmlElement) {
    this.archive = archive;
    this.document = this.part("/OFD.xml", child(body, "DocRoot")?.text);
    const { path, root } = this.document;
    this.pages = childrenOf(child(root, "Pages"), "Page");
    const common = child(root, "CommonData");
    for (const list of ["PublicRes", "DocumentRes"].flatMap((name) => childrenOf(common, name)))
      this.addResources(path, list);
    for (const template of childrenOf(common, "TemplatePage")) {
      this.#resources.set(attribute(template, "ID"), { path, root: template });
    }
  }

  /** Programs write a path from the file that holds it, from the document's folder or from the top. */
  locate(from: string, location = ""): string | undefined {
    return [from, this.document?.path ?? "/", "/"]
      .map((base) => resolvePath(base, location))
      .find((path) => location && this.archive.has(path));
  }

  part(from: string, location: string | undefined): Part {
    const path = this.locate(from, location) ?? "";
    return { path, root: this.archive.xml(path) };
  }

  /** The paths in one of the document's lists of files, each with its entry. */
  listed(list: string): { entry: XmlElement; path: string }[] {
    const path = this.locate(this.document.path, child(this.document.root, list)?.text);
    if (!path) return [];
    return childrenOf(this.archive.xml(path)).flatMap((entry) => {
      const file = this.locate(path, child(entry, "FileLoc")?.text);
      return file ? [{ entry, path: file }] : [];
    });
  }

  /** A page's or a template's own file. */
  contentOf(entry: XmlElement): Part {
    return this.part(this.document.path, attribute(entry, "BaseLoc"));
  }

  addResources(from: string, reference: XmlElement): void {
    const list = this.locate(from, reference.text);
    if (!list) return;
    const root = this.archive.xml(list);
    const path = resolvePath(list, `${attribute(root, "BaseLoc") || "."}/_`);
    for (const resource of childrenOf(root).flatMap((group) => childrenOf(group))) {
      this.#resources.set(attribute(resource, "ID"), { path, root: resource });
    }
  }

  resource(id: string | undefined): Part | undefined {
    return id === undefined ? undefined : this.#resources.get(id);
  }
}
