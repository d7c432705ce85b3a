// A page with nothing on it but its insets, for OCR. Equal insets give equal bytes, so they are read once.
import { type Box, heightOf, widthOf } from "@formwright/page/geometry";
import type { Inked } from "./insets.ts";
import { blankSheet, type Sheet, sheetToJpeg } from "./sheet.ts";

/** Of 255. */
const EDGE = 50;
/** A row of pixels through three letters meets so many edges, and a line of print has several such rows. */
const FEWEST_EDGES = 6;
const FEWEST_ROWS = 4;
/** A QR code is square, and nearly all of its rows are busy. */
const CODE = { mostOblong: 1.1, leastEdges: 8, leastBusyShare: 0.7, leastDarkShare: 0.28 };

const rectangleOf = (box: Box): [number, number, number, number] => [
  Math.floor(box[0]),
  Math.floor(box[1]),
  Math.ceil(widthOf(box)),
  Math.ceil(heightOf(box)),
];

function mayShowPrint({ data, width, height }: ReturnType<Sheet["getImageData"]>): boolean {
  const toneAt = (at: number): number => Math.min(data[at * 4]!, data[at * 4 + 1]!, data[at * 4 + 2]!);
  let dark = 0;
  const edges = Array.from({ length: height }, (_, row) => {
    let [count, direction] = [0, 0];
    for (let at = row * width + 2; at < (row + 1) * width; at++) {
      const step = toneAt(at) - toneAt(at - 2);
      if (Math.abs(step) > EDGE && Math.sign(step) !== direction) [count, direction] = [count + 1, Math.sign(step)];
      if (toneAt(at) < 128) dark++;
    }
    return count;
  });
  const rowsWith = (least: number): number => edges.filter((count) => count >= least).length;
  const isCode =
    Math.max(width / height, height / width) < CODE.mostOblong &&
    rowsWith(CODE.leastEdges) > CODE.leastBusyShare * height &&
    dark > CODE.leastDarkShare * width * height;
  return !isCode && rowsWith(FEWEST_EDGES) >= FEWEST_ROWS;
}

/** `erased` are the words of the text layer, which need no reading. Null if nothing there looks like print. */
export async function pictureOfInsets(page: Sheet, places: Box[], erased: Box[]): Promise<Inked | null> {
  page.resetTransform();
  page.fillStyle = "white";
  for (const box of erased) page.fillRect(...rectangleOf(box));
  const cuts = places
    .map((box) => ({ box, pixels: page.getImageData(...rectangleOf(box)) }))
    .filter(({ pixels }) => mayShowPrint(pixels));
  if (cuts.length === 0) return null;
  const sheet = blankSheet(page.canvas);
  for (const { box, pixels } of cuts) sheet.putImageData(pixels, Math.floor(box[0]), Math.floor(box[1]));
  return { insets: cuts.map(({ box }) => box), picture: await sheetToJpeg(sheet) };
}
