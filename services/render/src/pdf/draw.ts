// Draws a PDF page.
import type { PDFPageProxy } from "pdfjs-dist";
import { blankSheet, drawGlyphs, type Sheet } from "../vector/sheet.ts";
import { drawableScale } from "../vector/frame.ts";
import { TEXT_SCALE, type View } from "./page.ts";

export async function drawPage(page: PDFPageProxy, view: View, wantedZoom: number): Promise<Sheet> {
  const zoom = drawableScale({ width: view.box[2], height: view.box[3] }, wantedZoom);
  const viewport = page.getViewport({ scale: TEXT_SCALE * zoom, rotation: view.rotation });
  const sheet = blankSheet(viewport);
  try {
    await page.render({ canvas: null, canvasContext: sheet as never, viewport }).promise;
  } finally {
    page.cleanup();
  }
  sheet.scale(zoom, zoom);
  drawGlyphs(sheet, view.typed, "black");
  return sheet;
}
