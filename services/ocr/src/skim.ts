// Reads just enough of a page to tell what it is about: its headings, and the short texts that start its rows.
import { runsOf } from "@formwright/page/geometry";
import { type Engine, type Glyph, sureness } from "./engine.ts";
import { cutLine } from "./line.ts";
import { linesOfInk } from "./marks.ts";
import { partOf, type Strip } from "./strip.ts";
import { type Sheet, survey } from "./survey.ts";
import { placeGlyphs } from "./place.ts";
import { wordsOf } from "./words.ts";

// In line heights.
const PROSE_LENGTH = 18;
const START_LENGTH = 7;
const HEADING_LENGTH = 12;
/** Below this mean confidence, ink alone did not find the lines. */
const MIN_SURENESS = 0.7;

const leftOf = ({ x, length }: Strip): number => x - length / 2;
const rightOf = ({ x, length }: Strip): number => x + length / 2;
const isProse = ({ length, thickness }: Strip): boolean => length > thickness * PROSE_LENGTH;

function startOf(strip: Strip): Strip {
  const length = strip.length < strip.thickness * HEADING_LENGTH ? strip.length : strip.thickness * START_LENGTH;
  return partOf(strip, [-strip.length / 2, -strip.thickness / 2, length - strip.length / 2, strip.thickness / 2]);
}

/** Of a paragraph only the start tells anything, and of a table's body only the columns where labels stand. */
function tellingStrips(strips: Strip[]): Strip[] {
  const downwards = strips.toSorted((a, b) => a.y - b.y);
  const rows = runsOf(downwards, (strip, _, [first]) => strip.y - first!.y < first!.thickness / 2).map((row) =>
    row.toSorted((a, b) => leftOf(a) - leftOf(b)),
  );
  const margin = Math.max(...strips.map(rightOf));
  return rows.flatMap((row, at) => {
    const [first, above = []] = [row[0]!, rows[at - 1]];
    const wrapped = above.some(
      (line) =>
        isProse(line) &&
        rightOf(line) > margin - line.thickness * 2 &&
        first.y - line.y < line.thickness * 1.8 &&
        Math.abs(leftOf(first) - leftOf(line)) < line.thickness * 2.5,
    );
    if (wrapped && row.length === 1 && leftOf(first) < leftOf(above[0]!) + first.thickness / 2) return [];
    const isBody = row.length > 1 && Math.abs(above.length - row.length) < row.length / 4;
    return (isBody ? row.filter((_, column) => column === 0 || (column === 2 && row.length === 4)) : row).map(startOf);
  });
}

async function skimWith(
  engine: Engine,
  sheet: Sheet,
  findLines: Engine["detect"],
): Promise<{ texts: string[]; sure: boolean }> {
  const { grey, pose, strips } = await survey(engine, sheet, findLines);
  const texts: string[] = [];
  const seen: Glyph[] = [];
  for (const strip of tellingStrips(strips)) {
    const line = cutLine(grey, pose, strip);
    const glyphs = await engine.recognise(line, "quick");
    seen.push(...glyphs);
    texts.push(...wordsOf(line, placeGlyphs(line, glyphs)).map(({ text }) => text));
  }
  return { texts, sure: sureness(seen) >= MIN_SURENESS };
}

/** Ink alone finds the lines of a clean page. The engine's detector is the dearer second try. */
export async function skimSheet(engine: Engine, sheet: Sheet): Promise<string[]> {
  const cheap = await skimWith(engine, sheet, (_, ink) => Promise.resolve(linesOfInk(ink)));
  return (cheap.sure ? cheap : await skimWith(engine, sheet, engine.detect)).texts;
}
