// Properties of paragraphs and runs, which may be set directly or by a chain of styles.
import { attribute, child, childrenOf, type XmlElement } from "../xml.ts";

/** Ends a chain of styles that are based on each other. */
const LONGEST_CHAIN = 20;
const BODY_TEXT_LEVEL = 9;

export const valueOf = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  attribute(child(element, ...path), "val");

export const isOn = (flag: XmlElement | undefined): boolean =>
  flag !== undefined && !["0", "false", "off"].includes(valueOf(flag) ?? "");

export class Styles {
  readonly #byId: Map<string | undefined, XmlElement>;

  constructor(part: XmlElement | undefined) {
    this.#byId = new Map(childrenOf(part, "style").map((style) => [attribute(style, "styleId"), style]));
    this.#byId.delete(undefined);
  }

  #inherited(id: string | undefined, ...path: string[]): XmlElement | undefined {
    let style = this.#byId.get(id);
    for (let step = 0; style && step < LONGEST_CHAIN; step++) {
      const property = child(style, ...path);
      if (property) return property;
      style = this.#byId.get(valueOf(style, "basedOn"));
    }
    return undefined;
  }

  /** `properties` is the paragraph's `pPr`. */
  ofParagraph(properties: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
    return child(properties, ...path) ?? this.#inherited(valueOf(properties, "pStyle"), "pPr", ...path);
  }

  /** `properties` is the run's `rPr`, and `paragraph` the `pPr` around it. */
  ofRun(properties: XmlElement | undefined, paragraph: XmlElement | undefined, name: string): XmlElement | undefined {
    return (
      child(properties, name) ??
      this.#inherited(valueOf(properties, "rStyle"), "rPr", name) ??
      this.#inherited(valueOf(paragraph, "pStyle"), "rPr", name)
    );
  }

  /** From 1; undefined for body text. */
  headingLevel(properties: XmlElement | undefined): number | undefined {
    const outline = Number(valueOf(this.ofParagraph(properties, "outlineLvl")));
    if (outline < BODY_TEXT_LEVEL) return outline + 1;
    const id = valueOf(properties, "pStyle");
    const named = /^(?:title|heading ?(\d))$/i.exec(valueOf(this.#byId.get(id), "name") ?? id ?? "");
    return named ? Number(named[1] ?? 1) : undefined;
  }
}
