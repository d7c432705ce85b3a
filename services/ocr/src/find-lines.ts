// Mends what a detector found on the upright page, with the help of the ink, so that each strip is one line.
import {
  type Box,
  centreX,
  centreY,
  holdsCentreOf,
  median,
  overlapX,
  overlapY,
  runsOf,
  unionOf,
} from "@formwright/page/geometry";
import { cutLine, inkRuns, LINE_HEIGHT } from "./line.ts";
import { isLetterLike, linesOfMarks, type Mark } from "./marks.ts";
import { blankRaster, paint } from "./raster.ts";
import { boxOfStrip, partOf, pointOn, quarterTurned, type Strip } from "./strip.ts";
import type { Survey } from "./survey.ts";

export interface Candidate extends Strip {
  /** Whether only the ink speaks for it, and not the detector. */
  stray: boolean;
}

/** Steeper text belongs to a stamp or a watermark. */
const MAX_ANGLE = 0.3;
/** A strip this much taller than wide may hold characters one above another. */
const STACKED = 1.25;
/** A strip this much thicker than the page's usual one may hold several lines. */
const THICK = 1.5;
/** More strays than this are a picture or dirt. */
const MAX_STRAYS = 60;

/** Cuts a column of characters at its gaps, into pieces that are about square. */
function unstacked({ grey, pose }: Survey, strip: Strip): Strip[] {
  const line = cutLine(grey, pose, { ...quarterTurned(strip), angle: strip.angle + Math.PI / 2 });
  const em = line.bottom - line.top;
  const scale = strip.length / LINE_HEIGHT;
  const characters = runsOf(inkRuns(line.inked), (run, _, [first]) => run[1] - first![0] < em * 1.25)
    .map((runs) => [runs[0]![0], runs.at(-1)![1]] as const)
    .filter(([from, to]) => to - from > em * 0.4 || (from > em * 0.3 && to < line.inked.length - em * 0.3));
  if (characters.length < 2) return [strip];
  return characters.map(([from, to]) => {
    const middle = ((from + to) / 2) * scale - strip.thickness / 2;
    const half = Math.max(to - from, em * 0.8) * scale * 0.65;
    return partOf(strip, [-strip.length / 2, middle - half, strip.length / 2, middle + half]);
  });
}

function split(strip: Strip, letters: Mark[], textSize: number): Strip[] {
  const core = boxOfStrip({ ...strip, thickness: strip.thickness * 0.7 });
  const lines = linesOfMarks(
    letters.filter(({ box }) => holdsCentreOf(core, box)),
    textSize,
  );
  const heights = lines.map(({ y }) => y);
  const tallest = Math.max(...lines.map(({ thickness }) => thickness));
  return Math.max(...heights) - Math.min(...heights) > tallest * 0.6 ? lines : [strip];
}

/** The marks that lie outside all of `boxes`. */
function marksOutside({ pose }: Survey, marks: Mark[], boxes: Box[]): Mark[] {
  const cell = 4;
  const covered = blankRaster(Math.ceil(pose.width / cell), Math.ceil(pose.height / cell));
  for (const box of boxes)
    paint(
      covered,
      box.map((edge) => edge / cell),
    );
  return marks.filter(
    ({ box }) => !covered.data[Math.floor(centreY(box) / cell) * covered.width + Math.floor(centreX(box) / cell)],
  );
}

/** The last piece of a strip, or with `side` -1 its first. */
function endOf(strip: Strip, side: 1 | -1): Box {
  const length = Math.min(strip.length, strip.thickness * 2);
  const [x, y] = pointOn(strip, (side * (strip.length - length)) / 2, 0);
  return boxOfStrip({ ...strip, x, y, length });
}

/** Strips that overlap would each read a part of the character between them. */
function continues(left: Strip, right: Strip): boolean {
  const [a, b] = [endOf(left, 1), endOf(right, -1)];
  const [thin, thick] = [Math.min(left.thickness, right.thickness), Math.max(left.thickness, right.thickness)];
  return (
    overlapX(a, b) > 0 &&
    thin > thick * 0.55 &&
    Math.abs(centreY(a) - centreY(b)) < thick * 0.2 &&
    overlapY(a, b) > thin * 0.8
  );
}

function joined(left: Candidate, right: Candidate): Candidate {
  const [major, minor] = left.length > right.length ? [left, right] : [right, left];
  const [x, y] = pointOn({ ...major, x: 0, y: 0, angle: -major.angle }, minor.x - major.x, minor.y - major.y);
  const both = unionOf([boxOfStrip({ ...major, x: 0, y: 0 }), boxOfStrip({ ...minor, x, y })]);
  return { ...partOf(major, both), stray: left.stray && right.stray };
}

function merged(candidates: Candidate[]): Candidate[] {
  const done: Candidate[] = [];
  for (const next of candidates.toSorted((a, b) => a.x - a.length / 2 - (b.x - b.length / 2))) {
    const at = done.findLastIndex(
      (strip) => Math.abs(strip.y - next.y) < strip.thickness * 2 && continues(strip, next),
    );
    if (at < 0) done.push(next);
    else done[at] = joined(done[at]!, next);
  }
  return done.toSorted((a, b) => a.y - b.y);
}

/** The lines to read, from top to bottom. Nothing inside `taken` is text. */
export function linesOn(page: Survey, taken: Box[]): Candidate[] {
  const found = page.strips.filter((strip) => !taken.some((box) => holdsCentreOf(box, boxOfStrip(strip))));
  const usual = median(found.map(({ thickness }) => thickness));
  // Faint and dot-matrix print falls into pieces that are smaller than its letters.
  const textSize = Math.max(page.ink.textSize, usual * 0.4);
  const letters = page.ink.marks.filter((mark) => isLetterLike(mark, textSize));
  const strips = found
    .filter(({ angle }) => Math.abs(angle) < MAX_ANGLE)
    .flatMap((strip) => {
      if (strip.thickness > strip.length * STACKED) return unstacked(page, strip);
      return strip.thickness > usual * THICK ? split(strip, letters, textSize) : strip;
    });
  const strays = linesOfMarks(marksOutside(page, letters, [...taken, ...strips.map(boxOfStrip)]), textSize)
    .filter(({ angle }) => Math.abs(angle) < MAX_ANGLE)
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MAX_STRAYS);
  return merged([
    ...strips.map((strip) => ({ ...strip, stray: false })),
    ...strays.map((strip) => ({ ...strip, stray: true })),
  ]);
}
