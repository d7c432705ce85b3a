// XML as a small tree of local names: programs choose their own namespace prefixes.
import { CodedError } from "@formwright/contracts/failure";
import { SaxesParser } from "saxes";
import { decodeText } from "./decode.ts";
import { damaged } from "./refusals.ts";

export interface XmlElement {
  name: string;
  /** Names and values in turn. */
  attributes: readonly string[];
  children: readonly XmlElement[];
  /** The text directly inside it. */
  text: string;
}

/** Bounds the tree's memory. A Word table of 5,000 rows has about a third of this. */
const MOST_ELEMENTS = 2_000_000;
const DEEPEST_NESTING = 500;
const NONE: readonly never[] = [];

/** Returns the root element. */
export function parseXml(bytes: Uint8Array): XmlElement {
  const parser = new SaxesParser({ position: false });
  const top: XmlElement = { name: "", attributes: NONE, children: NONE, text: "" };
  const open = [top];
  const names = new Map<string, string>();
  const local = (name: string): string =>
    names.get(name) ?? names.set(name, name.slice(name.indexOf(":") + 1)).get(name)!;
  const attributes: string[] = [];
  let count = 0;

  parser.on("doctype", (declaration) => {
    if (!declaration.includes("<!ENTITY")) return;
    throw new CodedError("xml_entities", "The file's XML declares entities, which are not allowed.");
  });
  parser.on("attribute", ({ name, value }) => void attributes.push(local(name), value));
  parser.on("opentag", ({ name }) => {
    if (++count > MOST_ELEMENTS || open.length > DEEPEST_NESTING) {
      const limit = `${MOST_ELEMENTS} elements, nested at most ${DEEPEST_NESTING} deep`;
      throw new CodedError("xml_too_large", `The file's XML is past the limit of ${limit}. Split it.`);
    }
    const element = {
      name: local(name),
      attributes: attributes.length > 0 ? [...attributes] : NONE,
      children: NONE,
      text: "",
    };
    attributes.length = 0;
    const parent = open.at(-1)!;
    if (parent.children === NONE) parent.children = [element];
    else (parent.children as XmlElement[]).push(element);
    open.push(element);
  });
  parser.on("closetag", () => void open.pop());
  for (const event of ["text", "cdata"] as const) parser.on(event, (text) => void (open.at(-1)!.text += text));

  try {
    parser.write(decodeText(bytes).trim()).close();
  } catch (error) {
    throw error instanceof CodedError ? error : damaged("its XML is cut short or not well formed", error);
  }
  return top.children[0]!;
}

export function childrenOf(parent: XmlElement | undefined, name?: string): readonly XmlElement[] {
  const children = parent?.children ?? NONE;
  return name === undefined ? children : children.filter((element) => element.name === name);
}

/** The first element down a path of names. */
export function child(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path) element = element?.children.find((inner) => inner.name === name);
  return element;
}

/** The outermost elements of that name, at any depth, in document order. */
export function descendants(parent: XmlElement | undefined, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const element of childrenOf(parent)) {
    if (element.name === name) found.push(element);
    else descendants(element, name, found);
  }
  return found;
}

/** The text of an element, or of the elements in it. */
export const textOf = (element: XmlElement): string =>
  element.children.length > 0 ? element.children.map(textOf).join("") : element.text;

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? NONE;
  for (let at = 0; at < attributes.length; at += 2) if (attributes[at] === name) return attributes[at + 1];
  return undefined;
}
