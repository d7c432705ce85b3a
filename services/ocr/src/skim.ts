// Reads just enough of a page to tell what it is about: its headings, and the short texts that start its rows.
import { runsOf } from "@formwright/page/geometry";
import { type Engine, sureness } from "./engine.ts";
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
const isProse = (strip: Strip | undefined): boolean =>
  strip !== undefined && strip.length > strip.thickness * PROSE_LENGTH;

function startOf(strip: Strip): Strip {
  const length = strip.length < strip.thickness * HEADING_LENGTH ? strip.length : strip.thickness * START_LENGTH;
  return partOf(strip, [-strip.length / 2, -strip.thickness / 2, length - strip.length / 2, strip.thickness / 2]);
}

/** Leaves out the later lines of paragraphs, and the rows of a table that have as many cells as the two above. */
function tellingStrips(strips: Strip[]): Strip[] {
  const rows = runsOf(
    strips.toSorted((a, b) => a.y - b.y),
    (strip, _, [first]) => strip.y - first!.y < first!.thickness / 2,
  ).map((row) => row.toSorted((a, b) => leftOf(a) - leftOf(b)));
  return rows.flatMap((row, at) => {
    const [first, above] = [row[0]!, rows[at - 1]];
    const runsOn =
      above !== undefined &&
      isProse(above[0]) &&
      row.length === 1 &&
      leftOf(first) < leftOf(above[0]!) + first.thickness / 2;
    const aboveIsFull =
      above !== undefined &&
      strips.every((strip) => strip.x + strip.length / 2 < above[0]!.x + above[0]!.length / 2 + first.thickness * 2);
    if (runsOn && aboveIsFull && first.y - above[0]!.y < first.thickness * 1.6) return [];
    // In a row of four or fewer, the third cell is often a second label.
    const isBodyRow = row.length > 1 && above?.length === row.length;
    return (isBodyRow ? row.filter((_, column) => column === 0 || (column === 2 && row.length === 4)) : row).map(
      startOf,
    );
  });
}

export async function skimSheet(engine: Engine, sheet: Sheet): Promise<string[]> {
  const texts: string[] = [];
  for (const findLines of [(_, ink) => linesOfInk(ink), (grey, ink) => engine.detect(grey, ink)] satisfies
    | Engine["detect"][]
    | ((...a: Parameters<Engine["detect"]>) => unknown)[]) {
    const page = await survey(engine, sheet, findLines);
    const seen = [];
    texts.length = 0;
    for (const strip of tellingStrips(page.strips)) {
      const line = cutLine(page.grey, page.pose, strip);
      const glyphs = await engine.recognise(line, "quick");
      seen.push(...glyphs);
      texts.push(...wordsOf(line, placeGlyphs(line, glyphs)).map(({ text }) => text));
    }
    if (sureness(seen) >= MIN_SURENESS) break;
  }
  return texts;
}
