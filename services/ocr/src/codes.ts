import { readFile } from "node:fs/promises";
import { type Box, heightOf, holdsCentreOf, widthOf } from "@formwright/page/geometry";
import type { Reading } from "@formwright/page/source";
import { type Ink, type Mark, sizeOf } from "./marks.ts";
import { pgmOf } from "./picture.ts";
import { cutOut, type Pose } from "./pose.ts";
import type { Raster } from "./raster.ts";
import { boxOfPoints, stripOfBox } from "./strip.ts";

type Decoder = typeof import("zxing-wasm/reader");

/** The smallest code has 21 modules a side. */
const MIN_CODE = 40;
/** How far a code may reach from one of its eyes, in eyes. */
const REACH = 9;
const MAX_TRIES = 12;
const MAX_SIDE = 1400;

let decoder: Promise<Decoder> | undefined;

async function loadDecoder(): Promise<Decoder> {
  const library = await import("zxing-wasm/reader");
  // Left to itself, the library would fetch this from a CDN.
  const wasm = await readFile(new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")));
  library.prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });
  return library;
}

const isSquare = ({ box }: Mark): boolean => Math.abs(Math.log(widthOf(box) / heightOf(box))) < 0.25;
const fillOf = ({ box, area }: Mark): number => area / (widthOf(box) * heightOf(box));

const around = ({ box }: Mark, reach: number): Box => [box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach];

/** Around each eye (a solid square in a ring), and each large square of half ink, which is how a blurred code looks. */
function likelyPlaces({ marks, textSize }: Ink): { mark: Mark; place: Box }[] {
  const squares = marks.filter(isSquare);
  const pupils = squares.filter((mark) => sizeOf(mark) >= 4 && fillOf(mark) > 0.7);
  const isEye = (ring: Mark): boolean =>
    fillOf(ring) > 0.3 &&
    pupils.some((pupil) => holdsCentreOf(pupil.box, ring.box) && Math.abs(sizeOf(pupil) / sizeOf(ring) - 3 / 7) < 0.12);
  const blurs = squares.filter(
    (mark) => sizeOf(mark) > Math.max(MIN_CODE, textSize * 3) && fillOf(mark) > 0.25 && fillOf(mark) < 0.8,
  );
  return [
    ...blurs.map((mark) => ({ mark, place: around(mark, sizeOf(mark) * 0.5) })),
    ...squares
      .filter((mark) => sizeOf(mark) >= 10 && isEye(mark))
      .map((mark) => ({ mark, place: around(mark, sizeOf(mark) * REACH) })),
  ];
}

/** Reads the QR codes on a grey page whose marks are given in the upright page's pixels. */
export async function codesOn(page: Raster, pose: Pose, ink: Ink): Promise<Reading["codes"]> {
  const codes: Reading["codes"] = [];
  let failures = 0;
  for (const { mark, place } of likelyPlaces(ink)) {
    if (failures >= MAX_TRIES || codes.some(({ box }) => holdsCentreOf(box, mark.box))) continue;
    const { readBarcodes } = await (decoder ??= loadDecoder());
    const strip = stripOfBox(place);
    // Small modules decode better when enlarged.
    const scale = Math.min(2, MAX_SIDE / strip.length);
    const crop = cutOut(page, pose, strip, Math.round(strip.length * scale), Math.round(strip.thickness * scale));
    const found = await readBarcodes(pgmOf(crop), { formats: ["QRCode"], tryInvert: false, tryRotate: false });
    if (!found.length) failures++;
    for (const { text, position } of found) {
      const corners = [position.topLeft, position.topRight, position.bottomLeft, position.bottomRight];
      const box = boxOfPoints(
        corners.map(({ x, y }) => [Math.round(place[0] + x / scale), Math.round(place[1] + y / scale)]),
      );
      if (!codes.some((code) => holdsCentreOf(code.box, box))) codes.push({ text, box });
    }
  }
  return codes;
}
