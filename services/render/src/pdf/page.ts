// Reads one page of a PDF: its text layer if that can be trusted, or else a picture for OCR.
import type { Limits } from "@formwright/contracts/limits";
import type { Box } from "@formwright/page/geometry";
import type { PDFPageProxy } from "pdfjs-dist";
import type { RenderedPage } from "../format.ts";
import { checkPixels, damaged } from "../refusals.ts";
import { type Draw, jpegOf } from "../vector/drawn.ts";
import { OCR_ZOOM, TEXT_DPI } from "../vector/frame.ts";
import { type InsetPictures, withInsets } from "../vector/insets.ts";
import { areaOf, intersect, type Matrix, scaleOf, transformBox, UNIT_SQUARE } from "../vector/matrix.ts";
import { type Content, textPageOf } from "../vector/text-page.ts";
import { type Glyph, quarterOf } from "../vector/words.ts";
import { hasSkippedContent } from "./budget.ts";
import { type Annotation, type PageText, struckAreasOf, withFieldValues } from "./fields.ts";
import { OPS } from "./internals.ts";
import { type Area, type Marks, marksOf } from "./marks.ts";
import { isPaperWhite, type VisibleMarks, visibleMarks } from "./visible.ts";

const POINTS_PER_INCH = 72;
export const TEXT_SCALE = TEXT_DPI / POINTS_PER_INCH;
/** The share of a picture that must be in view for the picture to stand for the page. */
const LEAST_IN_VIEW = 0.95;
/** An A4 or Letter page at 200 dpi. */
const SCAN_PIXELS = 4_000_000;

/** A page, turned so that most of its text is upright. */
export interface View extends PageText {
  rotation: number;
  box: Box;
  marks: VisibleMarks;
  struckAreas: Box[];
  /** Whether the page has text, none of which seems visible. Drawing it settles that. */
  hidesAllText: boolean;
}

export async function viewOf(page: PDFPageProxy, isLayerShown: (layer: unknown) => boolean): Promise<View> {
  const [operators, annotations] = await Promise.all([page.getOperatorList(), page.getAnnotations()]);
  const turnedBy = (rotation: number): View => {
    const { width, height, transform } = page.getViewport({ scale: TEXT_SCALE, rotation });
    const frame = { box: [0, 0, width, height] as const, matrix: transform as unknown as Matrix };
    const marks = visibleMarks(marksOf(operators, frame, isLayerShown));
    const text = withFieldValues(marks.texts, annotations as Annotation[], frame.matrix);
    const hidesAllText = text.drawn.length + text.typed.length === 0 && operators.fnArray.includes(OPS.showText);
    const struckAreas = struckAreasOf(annotations as Annotation[], frame.matrix);
    return { rotation, box: frame.box, marks, struckAreas, hidesAllText, ...text };
  };
  const view = turnedBy(page.rotate);
  const quarter = usualQuarter(view.drawn);
  return quarter === 0 ? view : turnedBy((page.rotate + 360 - quarter * 90) % 360);
}

function usualQuarter(glyphs: Glyph[]): number {
  const counts = [0, 0, 0, 0];
  for (const glyph of glyphs) counts[quarterOf(glyph) ?? 0]!++;
  return counts.indexOf(Math.max(...counts));
}

export function checkView({ marks, drawn, typed }: View, page: number, limits: Limits): void {
  for (const { image } of marks.areas) if (image) checkPixels(image.source, limits);
  const isEmpty = drawn.length + typed.length === 0 && !marks.areas.some(({ image }) => image);
  if (isEmpty && hasSkippedContent()) throw damaged(`page ${page} cannot be read`);
}

export async function readPage(
  page: number,
  view: View,
  draw: Draw,
  insetPictures: InsetPictures,
): Promise<RenderedPage> {
  const { marks, box, drawn, typed } = view;
  const glyphs = [...drawn, ...typed];
  const content: Content = {
    box,
    glyphs,
    strokes: marks.strokes.map((stroke) => stroke.box),
    fills: marks.areas.filter((area) => area.isRectangle && !isPaperWhite(area)).map((area) => area.box),
    inks: marks.inks,
    crossings: { lines: marks.lines, areas: view.struckAreas },
    shapes: marks.shapes,
    pictures: marks.areas.flatMap(({ image, box: placed }) =>
      image
        ? [
            {
              box: placed,
              id: image.source.id,
              printedLines: async () => (await import("./images.ts")).printedLinesIn(image),
            },
          ]
        : [],
    ),
  };
  const source = await textPageOf(page, content);
  if (source && !view.hidesAllText) return withInsets(source, content, draw, insetPictures);
  const image = glyphs.every(({ text }) => !text.trim()) ? soleImage(marks) : undefined;
  if (image) return (await import("./images.ts")).scanOfImage(page, image);
  return { source: { kind: "scan", page, turn: 0 }, picture: await jpegOf(draw, zoomFor(marks.areas, box)) };
}

/** The picture of a page that shows nothing else. */
function soleImage({ areas, strokes, shapes }: Marks): Area["image"] {
  // An opaque picture hides whatever was painted first.
  const area = areas.at(-1);
  if (!area?.image || strokes.length + shapes.length > 0) return undefined;
  const hides = (other: Area): boolean =>
    area.isOpaque && areaOf(intersect(area.box, other.box)) >= areaOf(other.box) * LEAST_IN_VIEW;
  if (!areas.every((other) => other === area || isPaperWhite(other) || hides(other))) return undefined;
  const { source, matrix } = area.image;
  const isInView = areaOf(area.box) >= areaOf(transformBox(matrix, UNIT_SQUARE)) * LEAST_IN_VIEW;
  return isInView && (source.isOpaque || source.isStencil) ? area.image : undefined;
}

function zoomFor(areas: Area[], page: Box): number {
  let zoom = 0;
  for (const { image, box } of areas) {
    if (!image || areaOf(box) < areaOf(page) / 4) continue;
    zoom = Math.max(zoom, Math.sqrt(image.source.width * image.source.height) / scaleOf(image.matrix));
  }
  // Some programs put a whole scan on a page of an inch or two.
  const most = Math.max(OCR_ZOOM.most, Math.sqrt(SCAN_PIXELS / areaOf(page)));
  return Math.min(Math.max(zoom, OCR_ZOOM.least), most);
}
