// What an OFD page draws, with its templates and annotations, in pixels.
import { type Box, holdsCentreOf } from "@formwright/page/geometry";
import { tooComplex } from "../refusals.ts";
import { MOST_OPERATIONS, TEXT_DPI } from "../vector/frame.ts";
import { apply, IDENTITY, type Matrix, multiply, type Point, scaleOf } from "../vector/matrix.ts";
import { type Outline, Pen } from "../vector/rules.ts";
import { boxOfGlyph, type Glyph } from "../vector/words.ts";
import { attribute, child, childrenOf, type XmlElement } from "../xml.ts";
import { glyphsOf, numbersIn } from "./text.ts";
import type { Volume } from "./volume.ts";

export interface ImageItem {
  kind: "image";
  /** From the unit square, with the picture's top left at the origin. */
  matrix: Matrix;
  read(): Buffer;
}

type Item =
  | ImageItem
  | { kind: "text"; glyphs: Glyph[]; colour: string }
  /** `path` is in SVG's notation, in the space that `matrix` maps to pixels. */
  | {
      kind: "path";
      outlines: Outline[];
      path: string;
      matrix: Matrix;
      lineWidth: number;
      stroke?: string;
      fill?: string;
    };

export interface Drawing {
  box: Box;
  items: Item[];
}

export const WHITE = "rgb(255,255,255)";
const BLACK = "rgb(0,0,0)";
const PIXELS_PER_MM = TEXT_DPI / 25.4;
const A4 = "0 0 210 297";
const DEFAULT_LINE_WIDTH = 0.353;
/** Ends groups and drawing parameters that refer to themselves. */
const DEEPEST_NESTING = 16;

export function drawingOf(volume: Volume, entry: XmlElement): Drawing {
  const { path, root } = volume.contentOf(entry);
  for (const list of childrenOf(root, "PageRes")) volume.addResources(path, list);
  const templates = childrenOf(root, "Template").flatMap((use) => {
    const template = volume.resource(attribute(use, "TemplateID"));
    return template ? [volume.contentOf(template.root).root] : [];
  });
  const areas = [root, ...templates].map((page) => child(page, "Area", "PhysicalBox"));
  const area = areas[0] ?? child(volume.document.root, "CommonData", "PageArea", "PhysicalBox") ?? areas[1];
  const [left = 0, top = 0, width = 0, height = 0] = numbersIn(area?.text ?? A4);
  const box: Box = [0, 0, width * PIXELS_PER_MM, height * PIXELS_PER_MM];
  const matrix = multiply([PIXELS_PER_MM, 0, 0, PIXELS_PER_MM, 0, 0], [1, 0, 0, 1, -left, -top]);
  const appearances = volume
    .listed("Annotations")
    .filter((listed) => attribute(listed.entry, "PageID") === attribute(entry, "ID"))
    .flatMap((listed) => childrenOf(volume.archive.xml(listed.path), "Annot"))
    .filter((annotation) => attribute(annotation, "Visible") !== "false");

  const collector = new Collector(volume, box);
  for (const element of [...templates, root, ...appearances]) collector.addAll(element, matrix, [], 0);
  return { box, items: collector.items };
}

class Collector {
  readonly items: Item[] = [];
  readonly #volume: Volume;
  readonly #page: Box;
  #operations = 0;

  constructor(volume: Volume, page: Box) {
    this.#volume = volume;
    this.#page = page;
  }

  /** `inherited` are the drawing parameters of the enclosing layers, nearest first. */
  addAll(parent: XmlElement | undefined, outer: Matrix, inherited: XmlElement[], depth: number): void {
    if (depth > DEEPEST_NESTING) return;
    for (const element of childrenOf(parent)) {
      if (++this.#operations > MOST_OPERATIONS) throw tooComplex();
      if (attribute(element, "Visible") === "false" || attribute(element, "Alpha") === "0") continue;
      const matrix = multiply(outer, placementOf(element));
      const styles = [element, ...this.#parametersOf(element), ...inherited];
      const resource = this.#volume.resource(attribute(element, "ResourceID"));
      const name = element.name;
      if (name === "TextObject") this.#addText(element, matrix, styles);
      else if (name === "PathObject") this.items.push(pathOf(element, matrix, styles));
      else if (name === "ImageObject") {
        const file = resource && this.#volume.locate(resource.path, child(resource.root, "MediaFile")?.text);
        if (file) this.items.push({ kind: "image", matrix, read: () => this.#volume.archive.read(file) });
      } else this.addAll(name === "CompositeObject" ? resource?.root : element, matrix, styles.slice(1), depth + 1);
    }
  }

  #parametersOf(element: XmlElement): XmlElement[] {
    const chain: XmlElement[] = [];
    let next = this.#volume.resource(attribute(element, "DrawParam"));
    while (next && chain.push(next.root) < DEEPEST_NESTING)
      next = this.#volume.resource(attribute(next.root, "Relative"));
    return chain;
  }

  #addText(element: XmlElement, matrix: Matrix, styles: XmlElement[]): void {
    const isStroked = attribute(element, "Stroke") === "true";
    const isFilled = attribute(element, "Fill") !== "false";
    const colour = isFilled
      ? colourOf(styles, "FillColor", BLACK)
      : isStroked && colourOf(styles, "StrokeColor", BLACK);
    if (!colour) return;
    const isSeen = (glyph: Glyph): boolean => {
      const box = boxOfGlyph(glyph);
      return holdsCentreOf(this.#page, box) && (colour !== WHITE || this.#hasGround(box));
    };
    this.items.push({ kind: "text", glyphs: glyphsOf(element, matrix).filter(isSeen), colour });
  }

  #hasGround(box: Box): boolean {
    return this.items.some(
      (item) =>
        item.kind === "image" ||
        (item.kind === "path" &&
          item.fill &&
          item.fill !== WHITE &&
          item.outlines.some((outline) => holdsCentreOf(outline.box, box))),
    );
  }
}

function placementOf(element: XmlElement): Matrix {
  const [left = 0, top = 0, width = 0, height = 0] = numbersIn(attribute(element, "Boundary"));
  const given = numbersIn(attribute(element, "CTM"));
  const usual: Matrix = element.name === "ImageObject" ? [width, 0, 0, height, 0, 0] : IDENTITY;
  return multiply([1, 0, 0, 1, left, top], given.length === 6 ? (given as unknown as Matrix) : usual);
}

/** Undefined if it is transparent. */
function colourOf(styles: XmlElement[], name: string, usual?: string): string | undefined {
  const colour = styles.map((style) => child(style, name)).find(Boolean);
  if (attribute(colour, "Alpha") === "0") return undefined;
  const values = numbersIn(attribute(colour, "Value")?.replaceAll("#", "0x"));
  const [first = 0, , , black = 0] = values;
  if (values.length === 1) return `rgb(${first},${first},${first})`;
  if (values.length === 4)
    return `rgb(${values
      .slice(0, 3)
      .map((ink) => Math.max(255 - ink - black, 0))
      .join()})`;
  return values.length === 3 ? `rgb(${values.join()})` : usual;
}

/** OFD's path commands in SVG's letters. */
const SVG_COMMANDS: Record<string, string> = { S: "M", B: "C", C: "Z" };

function pathOf(element: XmlElement, matrix: Matrix, styles: XmlElement[]): Item {
  const path = (child(element, "AbbreviatedData")?.text ?? "").replace(/[SBC]/g, (command) => SVG_COMMANDS[command]!);
  const pen = new Pen();
  for (const [, command, operands] of path.matchAll(/([MLQCAZ])([^MLQCAZ]*)/g)) {
    const numbers = numbersIn(operands);
    const end: Point = apply(matrix, numbers.at(-2) ?? 0, numbers.at(-1) ?? 0);
    if (command === "M") pen.moveTo(end);
    else if (command === "L") pen.lineTo(end);
    else if (command === "Z") pen.close();
    else pen.curveTo(end);
  }
  const width = styles.map((style) => attribute(style, "LineWidth")).find(Boolean) ?? DEFAULT_LINE_WIDTH;
  return {
    kind: "path",
    outlines: pen.outlines(),
    path,
    matrix,
    lineWidth: Number(width) * scaleOf(matrix),
    stroke: attribute(element, "Stroke") === "false" ? undefined : colourOf(styles, "StrokeColor", BLACK),
    fill: attribute(element, "Fill") === "true" ? colourOf(styles, "FillColor") : undefined,
  };
}
