// XML as a tree, looked up by local names: programs choose their own namespace prefixes.
import { CodedError } from "@formwright/contracts/failure";
import { parseXml as parse, XmlElement } from "@rgrove/parse-xml";
import { decodeText } from "./decode.ts";
import { damaged } from "./refusals.ts";

export type { XmlElement };

/** Bounds the tree's memory. A Word table of 5,000 rows has about a quarter of this. */
const MAX_TAGS = 4_000_000;
const TAG_START = 0x3c;

/** Returns the root element. */
export function parseXml(bytes: Uint8Array): XmlElement {
  let tags = 0;
  for (let at = 0; at < bytes.length && tags <= MAX_TAGS; at++) if (bytes[at] === TAG_START) tags++;
  if (tags > MAX_TAGS) {
    throw new CodedError("xml_too_large", `The file's XML has more than the limit of ${MAX_TAGS} tags. Split it.`);
  }
  const text = decodeText(bytes).trim();
  if (text.includes("<!ENTITY")) {
    throw new CodedError("xml_entities", "The file's XML declares entities, which are not allowed.");
  }
  try {
    return parse(text).root!;
  } catch (error) {
    throw damaged("its XML is cut short or not well formed", error);
  }
}

const localPart = (name: string): string => name.slice(name.indexOf(":") + 1);

export const nameOf = (element: XmlElement): string => localPart(element.name);

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => node instanceof XmlElement && (name === undefined || nameOf(node) === name),
  );
}

/** The first element down a path of names. */
export function child(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = parent;
  for (const name of path) {
    element = element?.children.find((node): node is XmlElement => node instanceof XmlElement && nameOf(node) === name);
  }
  return element;
}

/** The outermost elements of that name, at any depth, in document order. */
export const descendants = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  childrenOf(parent).flatMap((element) => (nameOf(element) === name ? [element] : descendants(element, name)));

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  for (const key in element?.attributes) if (localPart(key) === name) return element.attributes[key];
  return undefined;
}
