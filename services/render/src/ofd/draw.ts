// Draws an OFD page, in this machine's fonts.
import type { Limits } from "@formwright/contracts/limits";
import { createCanvas, ImageData, Path2D } from "@napi-rs/canvas";
import sharp from "sharp";
import { decodeToRgba, LENIENT, sizeOf } from "../pictures/encode.ts";
import { printedLines } from "../pictures/print.ts";
import { checkPixels } from "../refusals.ts";
import { drawableScale } from "../vector/frame.ts";
import { scaleOf } from "../vector/matrix.ts";
import { blankSheet, drawGlyphs, type Sheet } from "../vector/sheet.ts";
import type { Drawing, ImageItem } from "./objects.ts";

export async function draw({ box, items }: Drawing, wantedZoom: number, limits: Limits): Promise<Sheet> {
  const zoom = drawableScale({ width: box[2], height: box[3] }, wantedZoom);
  const sheet = blankSheet({ width: box[2] * zoom, height: box[3] * zoom });
  sheet.scale(zoom, zoom);
  for (const item of items) {
    sheet.save();
    if (item.kind === "text") drawGlyphs(sheet, item.glyphs, item.colour);
    else if (item.kind === "image") await drawImage(sheet, item, limits);
    else {
      const path = new Path2D(item.path);
      sheet.transform(...item.matrix);
      sheet.lineWidth = item.lineWidth / scaleOf(item.matrix);
      [sheet.fillStyle, sheet.strokeStyle] = [item.fill ?? "transparent", item.stroke ?? "transparent"];
      sheet.fill(path);
      sheet.stroke(path);
    }
    sheet.restore();
  }
  return sheet;
}

/** Null for an encoding that sharp does not read, such as JBIG2. */
async function bytesOf(item: ImageItem, limits: Limits): Promise<Buffer | null> {
  const bytes = item.read();
  const size = await sizeOf(bytes);
  if (size) checkPixels(size, limits);
  return size && bytes;
}

async function drawImage(sheet: Sheet, item: ImageItem, limits: Limits): Promise<void> {
  const bytes = await bytesOf(item, limits);
  sheet.transform(...item.matrix);
  if (!bytes) {
    // A grey patch shows that something is there, and keeps a page of it from counting as blank.
    sheet.fillStyle = "rgba(0,0,0,0.4)";
    sheet.fillRect(0.05, 0.05, 0.9, 0.9);
    return;
  }
  const { data, width, height } = await decodeToRgba(bytes);
  const canvas = createCanvas(width, height);
  canvas.getContext("2d").putImageData(new ImageData(data as Uint8ClampedArray, width, height), 0, 0);
  sheet.globalCompositeOperation = "darken";
  sheet.drawImage(canvas, 0, 0, 1, 1);
}

export async function printedLinesIn(item: ImageItem, limits: Limits): Promise<number> {
  const bytes = await bytesOf(item, limits);
  return bytes ? printedLines(sharp(bytes, LENIENT), item.matrix) : 0;
}
