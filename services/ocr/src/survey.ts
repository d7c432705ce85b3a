// From a file's bytes to a grey page that knows which way is up and where its lines are.
import type { ScanPage } from "@formwright/page/source";
import { type Engine, evidenceOf, type Glyph, sureness } from "./engine.ts";
import { cutLine } from "./line.ts";
import { type Ink, inkOf } from "./marks.ts";
import { groundOf, inverted } from "./negative.ts";
import { decode, rotated } from "./picture.ts";
import { directionOf, isLong, type Pose, poseOf, restingPose, stripOnPage } from "./pose.ts";
import { greyOf, hasColour, type Raster } from "./raster.ts";
import { wipeSeals } from "./seals.ts";
import { boxOfPoints, quarterTurned, type Strip } from "./strip.ts";

export interface Sheet {
  /** In colour only if it has any. */
  picture: Raster;
  /** Without its seals. */
  grey: Raster;
  ink: Ink;
  /** Whether `picture` differs from the stored one. */
  changed: boolean;
  /** Whether most of the stored picture is dark, which may hide anything. */
  isDark: boolean;
}

/** A sheet whose marks and strips are in pixels of the upright page. */
export interface Survey extends Sheet {
  pose: Pose;
  strips: Strip[];
}

/** An A4 or Letter page at 200 dpi. */
const USUAL_PIXELS = 4_200_000;
const MAX_PIXELS = 16_000_000;
/** Text that shrinking left smaller than this is decoded again. */
const MIN_TEXT_SIZE = 11;
const LINES_TRIED = 5;
/** In line heights. */
const LENGTH_TRIED = 5;
const SURE = 0.93;
/** So many different characters, read so surely, are not upside down. */
const BEYOND_DOUBT = 0.98;
const MIN_VARIETY = 6;
const DECISIVE_LEAD = 6;
/** A strip this close to level is level; its own angle is noise. In line heights over its length. */
const LEVEL_DRIFT = 0.12;

export function layersOf(picture: Raster): { picture: Raster; grey: Raster } {
  const grey = greyOf(picture);
  if (!hasColour(picture)) return { picture: grey, grey };
  wipeSeals(picture, grey);
  return { picture, grey };
}

export async function openSheet(bytes: Uint8Array, source: ScanPage, maxPixels = USUAL_PIXELS): Promise<Sheet> {
  const { picture, shrink, changed } = await decode(bytes, source.turn, maxPixels);
  const stored = layersOf(picture);
  const { isDark, isNegative } = groundOf(stored.grey);
  const layers = isNegative ? layersOf(inverted(picture)) : stored;
  const ink = inkOf(layers.grey);
  if (shrink > 1 && ink.textSize < MIN_TEXT_SIZE && maxPixels < MAX_PIXELS) return openSheet(bytes, source, MAX_PIXELS);
  return { ...layers, ink, changed: changed || isNegative, isDark };
}

const varietyOf = (glyphs: Glyph[]): number => new Set(glyphs.map(({ text }) => text)).size;

/** Reads the start of a few lines both ways up, until one way is clearly better. */
async function isUpsideDown(engine: Engine, grey: Raster, strips: Strip[], direction: number): Promise<boolean> {
  const along = strips.map((strip) =>
    Math.abs(Math.sin(strip.angle - direction)) > Math.SQRT1_2 ? quarterTurned(strip) : strip,
  );
  let [lead, tried] = [0, 0];
  for (const strip of along.toSorted((a, b) => b.length - a.length).slice(0, 3 * LINES_TRIED)) {
    const angle = !isLong(strip) ? direction : strip.angle + (Math.cos(strip.angle - direction) < 0 ? Math.PI : 0);
    const piece = { ...strip, length: Math.min(strip.length, strip.thickness * LENGTH_TRIED) };
    const read = (turn: number): Promise<Glyph[]> =>
      engine.recognise(cutLine(grey, restingPose(grey), { ...piece, angle: angle + turn }), "quick");
    const upright = await read(0);
    if (lead >= 0 && sureness(upright) > BEYOND_DOUBT && varietyOf(upright) >= MIN_VARIETY) break;
    const turned = await read(Math.PI);
    // A row of dashes or stars reads as well either way.
    if (Math.max(varietyOf(upright), varietyOf(turned)) <= 2 && upright.length + turned.length > 6) continue;
    lead += evidenceOf(upright) - evidenceOf(turned);
    if (++tried === LINES_TRIED || Math.abs(lead) > DECISIVE_LEAD || (lead > 2 && sureness(upright) > SURE)) break;
  }
  return lead < -1;
}

export function levelled(strip: Strip): Strip {
  const lying = Math.abs(strip.angle) > Math.PI / 4 ? quarterTurned(strip) : strip;
  const level =
    lying.length < lying.thickness * 2.5 || Math.abs(lying.angle) * lying.length < lying.thickness * LEVEL_DRIFT;
  return level ? { ...lying, angle: 0 } : lying;
}

export async function survey(engine: Engine, sheet: Sheet, findLines = engine.detect, mayTurn = true): Promise<Survey> {
  const { grey, ink } = sheet;
  const strips = await findLines(grey, ink);
  let direction = directionOf(strips);
  if (mayTurn && (await isUpsideDown(engine, grey, strips, direction))) direction += Math.PI;
  const quarters = Math.round(direction / (Math.PI / 2)) % 4;
  if (mayTurn && quarters) {
    // Lines are found better on a page that stands upright.
    const turned = await rotated(grey, -quarters * 90);
    const picture = sheet.picture === grey ? turned : await rotated(sheet.picture, -quarters * 90);
    return survey(engine, { ...sheet, picture, grey: turned, ink: inkOf(turned), changed: true }, findLines, false);
  }
  const pose = poseOf(grey, strips, quarters ? 0 : direction);
  const marks = ink.marks.map(({ box, area }) => {
    const [x, y] = pose.toPage([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2]);
    const [across, down] = [(box[2] - box[0]) / 2, (box[3] - box[1]) / 2];
    return {
      box: boxOfPoints([
        [x - across, y - down],
        [x + across, y + down],
      ]),
      area,
    };
  });
  return { ...sheet, pose, ink: { ...ink, marks }, strips: strips.map((strip) => levelled(stripOnPage(strip, pose))) };
}
