// Finds elements by the paths that a dialect gives.
import { mend } from "../characters.ts";
import { attribute, child, childrenOf, descendants, textOf, type XmlElement } from "../xml.ts";

const STEP = /^(>?)([\w-]+)(?:\[(\w+)=(\w+)\])?$/;
/** XML Schema spells a boolean in two ways. */
const BOOLEANS = new Map([
  ["0", "false"],
  ["1", "true"],
]);

function propertyOf(element: XmlElement, key: string): string | undefined {
  const inner = child(element, key);
  const text = inner && textOf(inner).trim();
  return text === undefined ? attribute(element, key) : (BOOLEANS.get(text) ?? text);
}

export function select(root: XmlElement, paths: string): XmlElement[] {
  for (const path of paths.split("|")) {
    let found = [root];
    for (const step of path.split("/")) {
      const [, isDirect, name, key, value] = STEP.exec(step)!;
      found = found
        .flatMap((parent) => (isDirect ? childrenOf : descendants)(parent, name!))
        .filter((element) => !key || propertyOf(element, key) === value);
    }
    if (found.some((element) => textOf(element).trim())) return found;
  }
  return [];
}

/** An amount may be given again in the currency of the tax office, which is left out. */
export const textsAt = (root: XmlElement, paths: string, currency?: string): string[] =>
  select(root, paths)
    .filter((element) => !currency || (attribute(element, "currencyID") ?? currency) === currency)
    .map((element) => mend(textOf(element)).replace(/\s+/g, " ").trim());

/** Values that differ leave it open. */
export function textAt(root: XmlElement, paths: string, currency?: string): string {
  const texts = textsAt(root, paths, currency);
  return new Set(texts).size === 1 ? texts[0]! : "";
}
