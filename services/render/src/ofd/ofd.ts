// OFD (GB/T 33190), China's fixed-layout format, in which many invoices are issued.
import type { Limits } from "@formwright/contracts/limits";
import type { Archive } from "../archive.ts";
import type { OpenOptions, Reader, RenderedPage } from "../format.ts";
import { checkPages } from "../refusals.ts";
import { type Draw, jpegOf } from "../vector/drawn.ts";
import { OCR_ZOOM } from "../vector/frame.ts";
import { withInsets } from "../vector/insets.ts";
import { transformBox, UNIT_SQUARE } from "../vector/matrix.ts";
import { isPenMark, isRectangle, isThin, joinRules, strokesOf } from "../vector/rules.ts";
import { type Content, textPageOf } from "../vector/text-page.ts";
import { childrenOf } from "../xml.ts";
import { embeddedIn } from "./embedded.ts";
import { type Drawing, drawingOf, WHITE } from "./objects.ts";
import { Volume } from "./volume.ts";

export function open(archive: Archive, { limits }: OpenOptions): Reader {
  const volumes = childrenOf(archive.xml("OFD.xml"), "DocBody").map((body) => new Volume(archive, body));
  const drawings: (() => Drawing)[] = [];
  /** The page on which each volume begins. */
  const starts: number[] = [];
  for (const volume of volumes) {
    starts.push(drawings.length + 1);
    checkPages(drawings.length + volume.pages.length, limits);
    drawings.push(...volume.pages.map((entry) => () => drawingOf(volume, entry)));
  }
  return {
    format: "ofd",
    pageCount: drawings.length,
    embedded: async () =>
      volumes.flatMap((volume, at) =>
        embeddedIn(volume).map((record) => ({ ...record, page: volumes.length > 1 ? starts[at]! : null })),
      ),
    page: (page) => readPage(page, drawings[page - 1]!(), limits),
    picture: (page) => jpegOf(drawerOf(drawings[page - 1]!(), limits), 1),
  };
}

const drawerOf =
  (drawing: Drawing, limits: Limits): Draw =>
  async (zoom) =>
    (await import("./draw.ts")).draw(drawing, zoom, limits);

async function readPage(page: number, drawing: Drawing, limits: Limits): Promise<RenderedPage> {
  const [content, draw] = [contentOf(drawing, limits), drawerOf(drawing, limits)];
  const source = await textPageOf(page, content);
  if (source) return withInsets(source, content, draw);
  return { source: { kind: "scan", page, turn: 0 }, picture: await jpegOf(draw, OCR_ZOOM.least) };
}

function contentOf({ box, items }: Drawing, limits: Limits): Content {
  const content: Content = {
    box,
    glyphs: [],
    strokes: [],
    fills: [],
    inks: [],
    crossings: { lines: [], areas: [] },
    shapes: [],
    pictures: [],
  };
  for (const item of items) {
    if (item.kind === "text") for (const glyph of item.glyphs) content.glyphs.push(glyph);
    else if (item.kind === "image") {
      content.pictures.push({
        box: transformBox(item.matrix, UNIT_SQUARE),
        printedLines: async () => (await import("./draw.ts")).printedLinesIn(item, limits),
      });
    } else {
      for (const outline of item.outlines) {
        if (item.stroke) for (const stroke of strokesOf(outline, item.lineWidth)) content.strokes.push(stroke);
        if (item.stroke && isPenMark(outline)) content.inks.push(outline.box);
        if (!item.fill || item.fill === WHITE) continue;
        if (isThin(outline.box)) content.strokes.push(outline.box);
        else content[isRectangle(outline) ? "fills" : "shapes"].push(outline.box);
      }
    }
  }
  content.crossings.lines = [...joinRules(content.strokes), ...content.inks];
  return content;
}
