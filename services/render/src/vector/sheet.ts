// A canvas to draw a page on.
import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { fromPixels, toJpeg } from "../pictures/encode.ts";
import type { Glyph } from "./words.ts";

export type Sheet = SKRSContext2D;

export function blankSheet({ width, height }: { width: number; height: number }): Sheet {
  const sheet = createCanvas(Math.max(Math.round(width), 1), Math.max(Math.round(height), 1)).getContext("2d");
  sheet.fillStyle = "white";
  sheet.fillRect(0, 0, width + 1, height + 1);
  return sheet;
}

export function drawGlyphs(sheet: Sheet, glyphs: Glyph[], colour: string): void {
  sheet.fillStyle = colour;
  for (const { text, x, y, advance, size, angle } of glyphs) {
    sheet.save();
    sheet.translate(x, y);
    sheet.rotate(angle);
    sheet.font = `${size}px sans-serif`;
    sheet.fillText(text, 0, 0, advance * 1.1);
    sheet.restore();
  }
}

export const sheetToJpeg = ({ canvas }: Sheet): Promise<Buffer> =>
  toJpeg(fromPixels({ data: canvas.data(), width: canvas.width, height: canvas.height }, 4));
