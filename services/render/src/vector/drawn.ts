// Pages as they are drawn. The canvas is loaded only for a page that needs it.
import type { Sheet } from "./sheet.ts";

/** Takes the size wanted, as a multiple of the page's. */
export type Draw = (zoom: number) => Promise<Sheet>;

export const jpegOf = async (draw: Draw, zoom: number): Promise<Uint8Array> =>
  (await import("./sheet.ts")).sheetToJpeg(await draw(zoom));
