// Text that does not run along the page's lines: a slanting stamp, or a note up the margin.
import { type Box, holdsCentreOf, median, runsOf, unionOf } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import { type Engine, evidenceOf, type Placed, sureness } from "./engine.ts";
import { cutLine, type Line } from "./line.ts";
import { type Ink, inkOf, sizeOf } from "./marks.ts";
import { resized } from "./picture.ts";
import { placeGlyphs } from "./place.ts";
import { stripOnPage } from "./pose.ts";
import { blankRaster, type Raster } from "./raster.ts";
import { printedOf } from "./read-line.ts";
import { boxOfPoints, boxOfStrip, pointOn, type Strip, stripOfBox } from "./strip.ts";
import type { Survey } from "./survey.ts";
import { wordsOf } from "./words.ts";

/** In radians. Ordinary type slants more before it is taken for a stamp. */
const LEAST_SLANT = { large: 0.1, any: 0.3 };
/** In thicknesses of the page's usual line. */
const LARGE = 2;
/** Length over thickness. */
const LEAST_LENGTH = { stamp: 1.5, sideways: 3 };
const MOST_TRIED = 6;
const SURE = 0.88;
/** Coloured ink is looked at on a picture this wide, on which a stamp's letters are at least this large. */
const [COLOUR_WIDTH, STAMP_LETTER] = [500, 14];
const LEAST_COLOUR = 40;
const STAMP = /[A-Za-z]{3}|\p{Script=Han}{2}/u;
/** Chinese characters that stand one above another are read one by one. */
const SIDEWAYS = /[A-Za-z]{4}|^[^\p{Script=Han}]{8}/u;

export interface Asides {
  words: Word[];
  /** The detector's strips that stamps were read from. */
  strips: Strip[];
  /** Where sideways text stands. */
  margins: Box[];
}

function boundsOf(strip: Strip): Box {
  const [along, across] = [strip.length / 2, strip.thickness / 2];
  return boxOfPoints([-1, 1].flatMap((x) => [-1, 1].map((y) => pointOn(strip, x * along, y * across))));
}

/** A detector finds sideways text in pieces, so a piece is followed along the ink above and below it. */
function wholeColumn(piece: Strip, { marks }: Ink): Box {
  const box = boxOfStrip(piece);
  const inLine = marks.map((mark) => mark.box).filter((mark) => mark[0] >= box[0] && mark[2] <= box[2]);
  const column = runsOf(
    [box, ...inLine].sort((a, b) => a[1] - b[1]),
    (mark, _, run) => mark[1] - unionOf(run)[3] < piece.length / 2,
  ).find((run) => run.includes(box))!;
  const [left, top, right, bottom] = unionOf(column);
  return [left, top - piece.length / 4, right, bottom + piece.length / 4];
}

/** Takes the best of the ways in which the text may run. */
async function readBest(engine: Engine, lines: Line[], wanted: RegExp): Promise<Word | undefined> {
  let best: { line: Line; placed: Placed[] } | undefined;
  for (const line of lines) {
    const placed = placeGlyphs(line, await engine.recognise(line, "careful"));
    if (!best || evidenceOf(placed) > evidenceOf(best.placed)) best = { line, placed };
  }
  if (!best || sureness(printedOf(best.placed)) < SURE) return undefined;
  const words = wordsOf(best.line, best.placed);
  const text = words.map((word) => word.text).join(" ");
  if (!wanted.test(text)) return undefined;
  const box = boundsOf(best.line.strip);
  const confidence = words.flatMap((word) => [1, ...word.confidence!]).slice(1);
  return {
    text,
    box,
    lefts: confidence.map(() => box[0]),
    rights: confidence.map(() => box[2]),
    confidence,
    aside: true,
  };
}

/** Coloured ink as dark, and black print as paper, so that a stamp is seen without what it lies on. */
function colourOf({ data, width, height }: Raster): Raster {
  const colour = blankRaster(width, height);
  for (let at = 0; at < colour.data.length; at++) {
    const [red, green, blue] = [data[at * 3]!, data[at * 3 + 1]!, data[at * 3 + 2]!];
    const spread = Math.max(red, green, blue) - Math.min(red, green, blue);
    colour.data[at] = spread < LEAST_COLOUR ? 255 : Math.max(255 - spread * 2, 0);
  }
  return colour;
}

async function colouredStamps(engine: Engine, { picture, pose }: Survey): Promise<Line[]> {
  if (picture.channels === 1 || picture.width < COLOUR_WIDTH) return [];
  const scale = picture.width / COLOUR_WIDTH;
  const small = colourOf(await resized(picture, COLOUR_WIDTH, Math.ceil(picture.height / scale)));
  const ink = inkOf(small);
  if (ink.textSize < STAMP_LETTER || ink.marks.filter((mark) => sizeOf(mark) >= STAMP_LETTER).length < 2) return [];
  const strips = (await engine.detect(small, ink))
    .map(({ x, y, length, thickness, angle }) => ({
      x: x * scale,
      y: y * scale,
      length: length * scale,
      thickness: thickness * scale,
      angle,
    }))
    .map((strip) => stripOnPage(strip, pose))
    .filter(
      ({ angle, length, thickness }) => Math.abs(angle) > LEAST_SLANT.large && length > LEAST_LENGTH.stamp * thickness,
    );
  const colour = strips.length > 0 ? colourOf(picture) : small;
  return strips.slice(0, MOST_TRIED).map((strip) => cutLine(colour, pose, strip));
}

export async function asidesOn(engine: Engine, page: Survey): Promise<Asides> {
  const { grey, pose } = page;
  const usual = median(page.strips.map(({ thickness }) => thickness));
  const found: Asides = { words: [], strips: [], margins: [] };
  const keep = (word: Word | undefined, strip?: Strip): void => {
    if (word && strip) found.strips.push(strip);
    if (word && !found.words.some(({ text }) => text === word.text)) found.words.push(word);
  };
  const slanting = page.strips.filter(
    ({ angle, thickness }) => Math.abs(angle) > LEAST_SLANT[thickness > LARGE * usual ? "large" : "any"],
  );
  for (const strip of slanting.toSorted((a, b) => b.thickness - a.thickness).slice(0, MOST_TRIED))
    keep(await readBest(engine, [cutLine(grey, pose, strip)], STAMP), strip);
  for (const line of await colouredStamps(engine, page)) keep(await readBest(engine, [line], STAMP));
  const standing = page.strips.filter(({ length, thickness }) => thickness > LEAST_LENGTH.sideways * length);
  for (const piece of standing.toSorted((a, b) => b.thickness - a.thickness).slice(0, MOST_TRIED)) {
    if (found.margins.some((margin) => holdsCentreOf(margin, boxOfStrip(piece)))) continue;
    const column = wholeColumn(piece, page.ink);
    const { x, y, length, thickness } = stripOfBox(column);
    const lines = [-1, 1].map((turn) =>
      cutLine(grey, pose, { x, y, length: thickness, thickness: length, angle: (turn * Math.PI) / 2 }),
    );
    const word = await readBest(engine, lines, SIDEWAYS);
    if (word) found.margins.push(column);
    keep(word);
  }
  return found;
}
