import { type Box, heightOf, holdsCentreOf, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import type { Reading, Word } from "@formwright/page/source";
import { asidesOn } from "./asides.ts";
import { codesOn } from "./codes.ts";
import { type Engine, evidenceOf, type Placed, sureness } from "./engine.ts";
import { linesOn } from "./find-lines.ts";
import { cutLine, type Line } from "./line.ts";
import { loneTickBoxes } from "./lone-boxes.ts";
import { sizeOf } from "./marks.ts";
import { cutOut } from "./pose.ts";
import { type Raster, sum } from "./raster.ts";
import { redChannelOf, showsRed } from "./seals.ts";
import { boxOfStrip, type Strip } from "./strip.ts";
import { withStrikes } from "./strikes.ts";
import type { Survey } from "./survey.ts";
import { isDoubtful, printedOf, readLine } from "./read-line.ts";
import { wordsOf } from "./words.ts";

/** Below this mean confidence a line is no text. Ink that the detector passed over has to do better. */
const MIN_SURENESS = 0.5;
const MIN_STRAY_SURENESS = 0.8;

/** In pixels. Any large scribble looks like some letter. */
const LARGEST_LONE_CHARACTER = 250;

// As shares of the page.
const EDGE = 0.08;
const SPECK = 0.006;
const MIN_INK = 0.0004;
const MAX_OVERLAP = 0.65;

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
const covers = (outer: Box, inner: Box): boolean =>
  overlapY(outer, inner) > 0 && overlapX(outer, inner) * overlapY(outer, inner) > areaOf(inner) * MAX_OVERLAP;

/** Where strips overlap, the same ink is read twice. The reading with more to show for it stays. */
function withoutDoubles(words: Word[]): Word[] {
  const kept: Word[] = [];
  const ranked = words.map((word) => ({ word, worth: sum(word.confidence!) })).toSorted((a, b) => b.worth - a.worth);
  for (const { word } of ranked) if (!kept.some(({ box }) => covers(box, word.box))) kept.push(word);
  return kept.toSorted((a, b) => a.box[1] - b.box[1]);
}

/** Specks, punch holes and shadows along the edges leave a page blank. */
function isMarked({ ink, pose }: Survey): boolean {
  const inner: Box = [pose.width * EDGE, pose.height * EDGE, pose.width * (1 - EDGE), pose.height * (1 - EDGE)];
  const marks = ink.marks.filter(
    (mark) =>
      holdsCentreOf(inner, mark.box) &&
      sizeOf(mark) > pose.width * SPECK &&
      mark.area > sizeOf(mark) * 2 &&
      mark.area > areaOf(mark.box) * 0.08,
  );
  return sum(marks.map(({ area }) => area)) > pose.width * pose.height * MIN_INK;
}

/** Tries a doubtful line without its red too, and keeps that only if it reads more, so that red text is not lost. */
function stripReader(
  engine: Engine,
  { picture, grey, pose }: Survey,
): (strip: Strip) => Promise<{ line: Line; placed: Placed[] }> {
  let withoutRed: Raster | undefined;
  return async (strip) => {
    const line = cutLine(grey, pose, strip);
    const placed = await readLine(engine, line);
    const sample = (): Raster => cutOut(picture, pose, strip, line.pixels.width >> 2, line.pixels.height >> 2);
    if (picture === grey || !placed.some(isDoubtful) || !showsRed(sample())) return { line, placed };
    const faded = cutLine((withoutRed ??= redChannelOf(picture)), pose, strip);
    const again = await readLine(engine, faded);
    return evidenceOf(again) > evidenceOf(placed) ? { line: faded, placed: again } : { line, placed };
  };
}

export async function readPage(
  engine: Engine,
  page: Survey,
): Promise<Pick<Reading, "words" | "inked" | "unread" | "codes">> {
  const { grey, pose, ink } = page;
  const codes = await codesOn(grey, pose, ink);
  const readStrip = stripReader(engine, page);
  const words: Word[] = [];
  const unread: Box[] = [];
  const asides = await asidesOn(engine, page);
  const level = { ...page, strips: page.strips.filter((strip) => !asides.strips.includes(strip)) };
  const taken = [...codes.map(({ box }) => box), ...asides.margins];
  for (const strip of linesOn(level, taken)) {
    const { line, placed } = await readStrip(strip);
    const isDrawing = strip.thickness > LARGEST_LONE_CHARACTER && printedOf(placed).length === 1;
    if (!isDrawing && sureness(printedOf(placed)) >= (strip.stray ? MIN_STRAY_SURENESS : MIN_SURENESS))
      words.push(...wordsOf(line, withStrikes(grey, pose, line, placed)));
    else if (placed.length > 0 && (!strip.stray || strip.length > strip.thickness * 1.5))
      unread.push(boxOfStrip(strip));
  }
  words.push(...loneTickBoxes(page, words, taken));
  const inked = words.length + unread.length + codes.length > 0 || page.isDark || isMarked(page);
  // A strip that holds words of other strips was drawn too large, and hides nothing.
  return {
    words: [...withoutDoubles(words), ...asides.words],
    inked,
    unread: unread.filter((box) => !words.some((word) => covers(box, word.box))),
    codes,
  };
}
