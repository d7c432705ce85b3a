// Text that a line crosses out.
import {
  type Box,
  centreY,
  countUpTo,
  heightOf,
  holdsCentreOf,
  overlapX,
  overlapY,
  widthOf,
} from "@formwright/page/geometry";
import { boxOfGlyph, type Glyph } from "./words.ts";

// As shares of the font's size.
/** How far above the baseline the line runs. An underline is below it. */
const RISE = { least: 0.17, most: 0.56 };
/** A line that runs on further past the text is a rule, which the text was set across. */
const MOST_OVERSHOOT = 1.5;
/** A pen's stroke may slope or waver this much. */
const TALLEST = 0.9;
/** In pixels. */
const LARGEST_SIZE = 120;
const MEETING = 2;

export interface Crossings {
  /** Level lines and a pen's strokes. */
  lines: Box[];
  /** What the file itself marks as struck out. */
  areas: Box[];
  rules: Box[];
}

function crosses(line: Box, { x, y, advance, size }: Glyph): boolean {
  const [middle, rise] = [x + advance / 2, (y - centreY(line)) / size];
  return (
    middle > line[0] && middle < line[2] && rise > RISE.least && rise < RISE.most && heightOf(line) < TALLEST * size
  );
}

/** A side of a cell or a box. */
const endsAtUpright = (line: Box, rules: Box[]): boolean =>
  rules.some(
    (rule) =>
      heightOf(rule) > widthOf(rule) &&
      overlapY(rule, line) > -MEETING &&
      [line[0], line[2]].some((end) => overlapX(rule, [end, 0, end, 0]) > -MEETING),
  );

function strikes(line: Box, crossed: Glyph[], rules: Box[]): boolean {
  if (!crossed.some(({ text }) => /[\p{L}\p{N}]/u.test(text))) return false;
  const reach = MOST_OVERSHOOT * crossed[0]!.size;
  return (
    crossed.some(({ x }) => x - line[0] < reach) &&
    crossed.some(({ x, advance }) => line[2] - x - advance < reach) &&
    !endsAtUpright(line, rules)
  );
}

/** The glyphs with the struck ones marked, and the rules without the lines that strike them. */
export function withStrikes(glyphs: Glyph[], { lines, areas, rules }: Crossings): { glyphs: Glyph[]; rules: Box[] } {
  const downward = glyphs.filter(({ angle, text }) => angle === 0 && text.trim()).sort((a, b) => a.y - b.y);
  const baselines = downward.map(({ y }) => y);
  const near = ([, top, , bottom]: Box): Glyph[] =>
    downward.slice(countUpTo(baselines, top), countUpTo(baselines, bottom + LARGEST_SIZE * RISE.most));
  const struck = new Set(areas.flatMap((area) => near(area).filter((glyph) => holdsCentreOf(area, boxOfGlyph(glyph)))));
  const used = [...areas];
  for (const line of lines.filter((box) => widthOf(box) > 3 * heightOf(box))) {
    const crossed = near(line).filter((glyph) => crosses(line, glyph));
    if (!strikes(line, crossed, rules)) continue;
    used.push(line);
    for (const glyph of crossed) struck.add(glyph);
  }
  const isUsed = (rule: Box): boolean =>
    used.some(
      (line) =>
        overlapY(line, rule) > 0 && overlapX(line, rule) > 0.8 * widthOf(rule) && widthOf(rule) > heightOf(rule),
    );
  return {
    glyphs: glyphs.map((glyph) => (struck.has(glyph) ? { ...glyph, struck: true } : glyph)),
    rules: rules.filter((rule) => !isUsed(rule)),
  };
}
