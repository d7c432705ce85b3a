// Follows a page's drawing operators and lists what they put on the page, in pixels.
import { type Box, unionOf } from "@formwright/page/geometry";
import type { PDFOperatorList } from "pdfjs-dist/types/src/display/api.d.ts";
import { mend } from "../characters.ts";
import {
  apply,
  IDENTITY,
  intersect,
  type Matrix,
  multiply,
  type Point,
  scaleOf,
  transformBox,
  UNIT_SQUARE,
} from "../vector/matrix.ts";
import { isPenMark, isRectangle, isThin, type Outline, Pen, strokesOf } from "../vector/rules.ts";
import { type Glyph, UNKNOWN } from "../vector/words.ts";
import type { LazyImage, Meaning, ShownText } from "./hooks.ts";
import { OPS } from "./internals.ts";
import { showText, TEXT_DEFAULTS, TEXT_OPERATORS, type TextState } from "./text-state.ts";

/** "#rrggbb", or null for a pattern or a picture. */
export type Colour = string | null;

interface Mark {
  /** Later marks are painted over earlier ones. */
  order: number;
  colour: Colour;
  /** The id of the annotation that draws it. */
  annotation: string | undefined;
}

/** The glyphs of one text operator. */
export interface TextMark extends Mark {
  glyphs: Glyph[];
  clip: Box;
}

export interface Area extends Mark {
  box: Box;
  /** Whether it hides all that lies under its box. */
  isOpaque: boolean;
  isRectangle: boolean;
  image?: { source: LazyImage; matrix: Matrix };
}

export interface Marks {
  texts: TextMark[];
  areas: Area[];
  strokes: (Mark & { box: Box })[];
  /** The bounds of stroked lines that slope or curve. */
  penMarks: (Mark & { box: Box })[];
  /** The boxes of outlines that are not rectangles, as letters are, and of patterns, which may hold anything. */
  shapes: Box[];
}

interface State extends TextState {
  matrix: Matrix;
  clip: Box;
  fill: Colour;
  stroke: Colour;
  fillAlpha: number;
  strokeAlpha: number;
  lineWidth: number;
  /** Set by a blend mode or a soft mask. */
  blends: boolean;
  /** Set by a clip that is no rectangle, or by a group that is not opaque. */
  isVeiled: boolean;
}

const FILLING = new Set([
  OPS.fill,
  OPS.eoFill,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
  OPS.closeEOFillStroke,
]);
const STROKING = new Set([
  OPS.stroke,
  OPS.closeStroke,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
  OPS.closeEOFillStroke,
]);
/** Text rendering modes. */
const [STROKED, INVISIBLE] = [1, 3];
/** Fainter text is seen only if it is as large as a watermark. */
const LEAST_TEXT_ALPHA = 0.25;
const WATERMARK = { leastAlpha: 0.06, leastPixels: 60 };

export interface Frame {
  box: Box;
  /** From the page's own space to pixels. */
  matrix: Matrix;
}

type IsLayerShown = (layer: unknown) => boolean;

export function marksOf({ fnArray, argsArray }: PDFOperatorList, frame: Frame, isLayerShown: IsLayerShown): Marks {
  const painter = new Painter(frame, isLayerShown);
  for (const [at, operator] of fnArray.entries()) painter.run(operator, (argsArray[at] ?? []) as never[]);
  return painter.marks;
}

class Painter {
  readonly marks: Marks = { texts: [], areas: [], strokes: [], penMarks: [], shapes: [] };
  readonly #initial: State;
  readonly #isLayerShown: IsLayerShown;
  readonly #saved: State[] = [];
  /** For each open stretch of marked content, whether it is shown. */
  readonly #shown: boolean[] = [];
  #state: State;
  #order = 0;
  #annotation: string | undefined;
  #clipsNext = false;
  #meaning: string | undefined;

  constructor({ box, matrix }: Frame, isLayerShown: IsLayerShown) {
    const paint = { fill: "#000000", stroke: "#000000", fillAlpha: 1, strokeAlpha: 1, lineWidth: 1 };
    this.#initial = { ...TEXT_DEFAULTS, ...paint, matrix, clip: box, blends: false, isVeiled: false };
    this.#state = { ...this.#initial };
    this.#isLayerShown = isLayerShown;
  }

  run(operator: number, args: never[]): void {
    this.#order++;
    TEXT_OPERATORS[operator]?.(this.#state, ...args);
    this.#operators[operator]?.(...args);
  }

  readonly #operators: Record<number, (...args: never[]) => unknown> = {
    [OPS.save]: () => this.#save(),
    [OPS.restore]: () => this.#restore(),
    [OPS.transform]: (...matrix: Matrix) => this.#transform(matrix),
    [OPS.setLineWidth]: (width: number) => (this.#state.lineWidth = width),
    [OPS.setFillRGBColor]: (colour: string) => (this.#state.fill = colour),
    [OPS.setStrokeRGBColor]: (colour: string) => (this.#state.stroke = colour),
    [OPS.setFillColorN]: () => (this.#state.fill = null),
    [OPS.setStrokeColorN]: () => (this.#state.stroke = null),
    [OPS.setGState]: (entries: [string, unknown][]) => entries.forEach(([key, value]) => this.#set(key, value)),
    [OPS.clip]: () => (this.#clipsNext = true),
    [OPS.eoClip]: () => (this.#clipsNext = true),
    [OPS.constructPath]: (paint: number, [path]: [Float32Array | null]) => this.#path(paint, path),
    [OPS.shadingFill]: () => this.#area(this.#state.clip, { colour: null, isOpaque: false, isRectangle: false }),
    [OPS.showText]: (shown: (ShownText | number)[]) => this.#text(shown),
    [OPS.paintImageXObject]: (image: LazyImage) => this.#image(image),
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null, box: Box | null) => {
      this.#save();
      this.#transform(matrix ?? IDENTITY);
      if (box) this.#clip(transformBox(this.#state.matrix, box));
    },
    [OPS.paintFormXObjectEnd]: () => this.#restore(),
    [OPS.beginGroup]: (group: { smask?: unknown }) => {
      this.#save();
      this.#state.isVeiled ||= !this.#isOpaque();
      // What a soft mask draws is never seen itself.
      this.#shown.push(!group.smask && this.#state.fillAlpha >= LEAST_TEXT_ALPHA);
    },
    [OPS.endGroup]: () => {
      this.#shown.pop();
      this.#restore();
    },
    [OPS.beginMarkedContent]: (tag: Partial<Meaning> | undefined) => {
      this.#meaning = tag?.actualText;
      this.#shown.push(true);
    },
    [OPS.beginMarkedContentProps]: (tag: string, layer: unknown) =>
      this.#shown.push(tag !== "OC" || this.#isLayerShown(layer)),
    [OPS.endMarkedContent]: () => {
      this.#meaning = undefined;
      this.#shown.pop();
    },
    [OPS.beginAnnotation]: (id: string, _: Box, placement: Matrix, matrix: Matrix) => {
      this.#annotation = id;
      this.#shown.length = 0;
      this.#state = { ...this.#initial };
      this.#transform(multiply(placement, matrix));
    },
  };

  #save(): void {
    this.#saved.push({ ...this.#state });
  }

  #restore(): void {
    this.#state = this.#saved.pop() ?? this.#state;
  }

  #transform(matrix: Matrix): void {
    this.#state.matrix = multiply(this.#state.matrix, matrix);
  }

  #clip(box: Box): void {
    this.#state.clip = intersect(this.#state.clip, box);
  }

  #set(key: string, value: unknown): void {
    const state = this.#state;
    if (key === "LW") state.lineWidth = value as number;
    else if (key === "ca") state.fillAlpha = value as number;
    else if (key === "CA") state.strokeAlpha = value as number;
    else if (key === "Font") state.fontSize = (value as [string, number])[1];
    else if (key === "BM") state.blends ||= value !== "source-over";
    else if (key === "SMask") state.blends ||= Boolean(value);
  }

  #isOpaque(): boolean {
    return this.#state.fillAlpha === 1 && !this.#state.blends && !this.#state.isVeiled;
  }

  #isHidden(): boolean {
    return this.#shown.includes(false);
  }

  #mark(colour: Colour): Mark {
    return { order: this.#order, colour, annotation: this.#annotation };
  }

  #text(shown: (ShownText | number)[]): void {
    const state = this.#state;
    const glyphs = showText(state, state.matrix, shown);
    if (this.#meaning && glyphs.length === 1 && glyphs[0]!.text === UNKNOWN) glyphs[0]!.text = mend(this.#meaning);
    this.#meaning = undefined;
    const mode = state.renderingMode & 3;
    const alpha = mode === STROKED ? state.strokeAlpha : state.fillAlpha;
    const isWatermark = alpha < LEAST_TEXT_ALPHA;
    const isTooFaint =
      isWatermark && (alpha < WATERMARK.leastAlpha || glyphs.some(({ size }) => size < WATERMARK.leastPixels));
    if (mode === INVISIBLE || isTooFaint || this.#isHidden()) return;
    if (isWatermark) for (const glyph of glyphs) glyph.isWatermark = true;
    const colour = mode === STROKED ? state.stroke : mode === 0 || state.fill === state.stroke ? state.fill : null;
    this.marks.texts.push({ ...this.#mark(colour), glyphs, clip: state.clip });
  }

  #image(source: LazyImage): void {
    const { matrix, fill } = this.#state;
    const box = transformBox(matrix, UNIT_SQUARE);
    const colour = source.isStencil ? fill : null;
    const isSquareOn = Math.abs(matrix[0] * matrix[1]) < 1 && Math.abs(matrix[2] * matrix[3]) < 1;
    const isOpaque = source.isOpaque && isSquareOn;
    // A line is sometimes a picture of a pixel or two, stretched.
    if (isThin(box) && Math.min(source.width, source.height) <= 2) this.#stroke(box, colour);
    else this.#area(box, { colour, isOpaque, isRectangle: false, image: { source, matrix } });
  }

  #area(box: Box, kind: Pick<Area, "colour" | "isOpaque" | "isRectangle" | "image">): void {
    const shown = intersect(box, this.#state.clip);
    if (this.#isHidden() || this.#state.fillAlpha === 0 || !(shown[2] > shown[0] && shown[3] > shown[1])) return;
    this.marks.areas.push({ ...this.#mark(null), ...kind, box: shown, isOpaque: kind.isOpaque && this.#isOpaque() });
  }

  #stroke(box: Box, colour: Colour): void {
    const shown = intersect(box, this.#state.clip);
    if (this.#isHidden() || !(shown[2] >= shown[0] && shown[3] >= shown[1])) return;
    this.marks.strokes.push({ ...this.#mark(colour), box: shown });
  }

  #shape(box: Box): void {
    if (!this.#isHidden()) this.marks.shapes.push(box);
  }

  #path(paint: number, path: Float32Array | null): void {
    const state = this.#state;
    const outlines = path ? outlinesOf(path, state.matrix) : [];
    if (FILLING.has(paint) && state.fillAlpha > 0) this.#fill(outlines);
    if (STROKING.has(paint) && state.strokeAlpha > 0) {
      const width = state.lineWidth * scaleOf(state.matrix);
      for (const outline of outlines) {
        for (const box of strokesOf(outline, width)) this.#stroke(box, state.stroke);
        if (outline.curves > 0) this.#shape(outline.box);
        if (isPenMark(outline) && !this.#isHidden())
          this.marks.penMarks.push({ ...this.#mark(state.stroke), box: intersect(outline.box, state.clip) });
      }
    }
    if (this.#clipsNext && outlines.length > 0) {
      this.#clip(unionOf(outlines.map(({ box }) => box)));
      state.isVeiled ||= outlines.length > 1 || !isRectangle(outlines[0]!);
    }
    this.#clipsNext = false;
  }

  #fill(outlines: Outline[]): void {
    const { fill: colour, clip } = this.#state;
    const [outer, inner] = outlines;
    if (outlines.length === 2 && isFrame(outer!, inner!)) {
      for (const box of strokesOf(outer!, 1)) this.#stroke(box, colour);
      return;
    }
    for (const outline of outlines) {
      const rectangle = isRectangle(outline);
      if (isThin(intersect(outline.box, clip)) && outline.curves === 0) this.#stroke(outline.box, colour);
      else {
        // One of several outlines may be a hole in another.
        const isOpaque = rectangle && colour !== null && outlines.length === 1;
        this.#area(outline.box, { colour, isOpaque, isRectangle: rectangle });
        if (!rectangle || colour === null) this.#shape(outline.box);
      }
    }
  }
}

/** A border drawn as one rectangle with a slightly smaller one cut out of it. */
const isFrame = (a: Outline, b: Outline): boolean =>
  !isThin(a.box) && a.box.every((side, at) => Math.abs(side - b.box[at]!) <= 5) && isRectangle(a) && isRectangle(b);

/** pdf.js's path commands, each followed by its points. */
const [MOVE, LINE, CUBIC, QUADRATIC] = [0, 1, 2, 3];

function outlinesOf(path: Float32Array, matrix: Matrix): Outline[] {
  const pen = new Pen();
  let at = 0;
  const point = (): Point => apply(matrix, path[at++]!, path[at++]!);
  while (at < path.length) {
    const command = path[at++];
    if (command === MOVE) pen.moveTo(point());
    else if (command === LINE) pen.lineTo(point());
    else if (command === CUBIC) pen.curveTo(point(), point(), point());
    else if (command === QUADRATIC) pen.curveTo(point(), point());
    else pen.close();
  }
  return pen.outlines();
}
