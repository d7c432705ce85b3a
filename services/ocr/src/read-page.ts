import type { Box } from "@formwright/page/geometry";
import type { Reading, Word } from "@formwright/page/source";
import { codesOn } from "./codes.ts";
import { type Engine, sureness } from "./engine.ts";
import { linesOn } from "./find-lines.ts";
import { cutLine, type Line } from "./line.ts";
import { inContext } from "./lookalikes.ts";
import { boxOfStrip } from "./strip.ts";
import type { Survey } from "./survey.ts";
import { withTickBoxes } from "./tick-boxes.ts";
import { type Placed, placeGlyphs, wordsOf } from "./words.ts";

/** A line with a character below this confidence is read again with care. */
const DOUBTFUL = Number(process.env.DB ?? 0.6);
/** Below this mean confidence a line is no text. Ink that the detector passed over has to do better. */
const MIN_SURENESS = 0.5;
const MIN_STRAY_SURENESS = 0.8;

const printedOf = (placed: Placed[]): Placed[] => placed.filter(({ text }) => text);

async function readLine(engine: Engine, line: Line): Promise<Placed[]> {
  const read = async (pace: "quick" | "careful"): Promise<Placed[]> =>
    withTickBoxes(line, placeGlyphs(line, inContext(await engine.recognise(line, pace))));
  const quick = await read("quick");
  if (quick.every(({ confidence }) => confidence >= DOUBTFUL) || sureness(printedOf(quick)) < 0.3) return quick;
  const careful = await read("careful");
  return sureness(careful) > sureness(quick) - Number(process.env.PREF ?? 0) ? careful : quick;
}

export async function readPage(
  engine: Engine,
  page: Survey,
): Promise<Pick<Reading, "words" | "inked" | "unread" | "codes">> {
  const { grey, pose, ink } = page;
  const codes = await codesOn(grey, pose, ink);
  const words: Word[] = [];
  const unread: Box[] = [];
  for (const strip of linesOn(
    page,
    codes.map(({ box }) => box),
  )) {
    const line = cutLine(grey, pose, strip);
    const placed = await readLine(engine, line);
    if (sureness(printedOf(placed)) >= (strip.stray ? MIN_STRAY_SURENESS : MIN_SURENESS))
      words.push(...wordsOf(line, placed));
    else if (placed.length > 0 && (!strip.stray || strip.length > strip.thickness * 1.5))
      unread.push(boxOfStrip(strip));
  }
  return { words, inked: words.length + unread.length + codes.length > 0, unread, codes };
}
