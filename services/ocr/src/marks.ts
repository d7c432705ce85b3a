// What the ink on a page says without any model: how large the text is and where its lines run.
import { type Box, centreY, heightOf, unionOf, widthOf } from "@formwright/page/geometry";
import { extentOf, type Patch, patchesOf, withoutLongRuns } from "./patches.ts";
import { blankRaster, paint, quantile, type Raster, sum } from "./raster.ts";
import { mirrored, type Strip, stripOfPatch } from "./strip.ts";

/** A connected piece of ink: a letter, part of a Chinese character, a table's grid. */
export interface Mark {
  box: Box;
  area: number;
}

export interface Ink {
  marks: Mark[];
  /** The size of the page's smaller letters, in pixels. */
  textSize: number;
}

/** The paper's brightness is taken anew in each tile, which takes care of shadows. */
const TILE = 32;
const INK_BELOW = 0.8;
const MIN_CONTRAST = 30;
const MIN_MARK_AREA = 4;
const MIN_LETTER = 6;
const RULE_RUN = 40;
// How far apart, in letters, the marks of one line may stand.
const WORD_GAP = 1.1;
const PHRASE_GAP = 1.8;
const LETTER_GAP = 0.5;
const USUAL_TEXT_SIZE = 20;

function inkMask({ data, width, height }: Raster): Raster {
  const mask = blankRaster(width, height);
  const marked = mask.data;
  for (let top = 0; top < height; top += TILE) {
    const bottom = Math.min(top + TILE, height);
    for (let left = 0; left < width; left += TILE) {
      const across = Math.min(TILE, width - left);
      let paper = 0;
      let darkest = 255;
      // Every stroke crosses this chequered sample.
      for (let y = top; y < bottom; y++) {
        for (let at = y * width + left + ((y * 2) % 5), end = y * width + left + across; at < end; at += 5) {
          const value = data[at]!;
          if (value > paper) paper = value;
          if (value < darkest) darkest = value;
        }
      }
      const threshold = Math.min(paper * INK_BELOW, paper - MIN_CONTRAST, (paper * 2 + darkest * 1.5) / 3.5) | 0;
      for (let y = top; y < bottom && darkest < threshold; y++) {
        for (let at = y * width + left, end = at + across; at < end; at++) marked[at] = (data[at]! - threshold) >>> 31;
      }
    }
  }
  return mask;
}

export const sizeOf = ({ box }: Mark): number => Math.max(widthOf(box), heightOf(box));
const narrowSideOf = ({ box }: Mark): number => Math.min(widthOf(box), heightOf(box));

/** A rule or a grid, and the letters that touch it. */
function marksOf(patch: Patch): Mark[] {
  const mark = extentOf(patch);
  if (widthOf(mark.box) < RULE_RUN * 3 || mark.area > widthOf(mark.box) * Math.max(heightOf(mark.box) * 0.25, 8))
    return [mark];
  const pieces = withoutLongRuns(patch, RULE_RUN).map(extentOf);
  return [mark, ...pieces.filter((piece) => narrowSideOf(piece) > Math.max(sizeOf(piece) / 3, MIN_LETTER))];
}

export function inkOf(page: Raster): Ink {
  const marks = patchesOf(inkMask(page))
    .flatMap(marksOf)
    .filter(({ area }) => area >= MIN_MARK_AREA);
  const largest = Math.max(page.width, page.height) / 8;
  const letters = marks.filter(
    (mark) => sizeOf(mark) >= MIN_LETTER && sizeOf(mark) < Math.min(largest, narrowSideOf(mark) * 2.5),
  );
  return { marks, textSize: quantile(letters, 0.5, sizeOf, sizeOf) || USUAL_TEXT_SIZE };
}

/** Neither a speck, nor a rule, nor a picture. */
export const isLetterLike = (mark: Mark, textSize: number): boolean =>
  sizeOf(mark) >= textSize * 0.3 &&
  heightOf(mark.box) < textSize * 4 &&
  widthOf(mark.box) < Math.max(textSize * 2, heightOf(mark.box) * 6);

/** Joins marks that stand side by side into lines, with the margin that a recogniser expects. */
export function linesOfMarks(marks: Mark[], textSize: number, gap = WORD_GAP): Strip[] {
  if (!marks.length) return [];
  const bands = marks.map(({ box }): Box => {
    const reach = (Math.max(textSize, heightOf(box)) * gap) / 2;
    const half = Math.max(heightOf(box) * 0.4, textSize * 0.2);
    return [box[0] - reach, centreY(box) - half, box[2] + reach, centreY(box) + half];
  });
  const [bounds, cell] = [unionOf(bands), Math.max(1, textSize / 8)];
  const grid = blankRaster(Math.ceil(widthOf(bounds) / cell), Math.ceil(heightOf(bounds) / cell));
  for (const band of bands)
    paint(
      grid,
      band.map((edge, at) => (edge - bounds[at % 2]!) / cell),
    );
  return patchesOf(grid)
    .map((patch) => stripOfPatch(patch, cell, cell))
    .filter(({ thickness }) => thickness > textSize * 0.55)
    .map(({ x, y, length, thickness, angle }) => ({
      x: x + bounds[0],
      y: y + bounds[1],
      length: length - textSize * (gap - 0.7),
      thickness: thickness * 1.7,
      angle: length > thickness * 4 ? angle : 0,
    }));
}

/** Finds lines whether they run across the page or down it. */
export function linesOfInk({ marks, textSize }: Ink): Strip[] {
  const letters = marks.filter((mark) => isLetterLike(mark, textSize));
  const across = linesOfMarks(letters, textSize, PHRASE_GAP);
  const exchanged = marks.map(({ box, area }): Mark => ({ box: [box[1], box[0], box[3], box[2]], area }));
  const lettersDown = exchanged.filter((mark) => isLetterLike(mark, textSize));
  const down = linesOfMarks(lettersDown, textSize, PHRASE_GAP);
  const longLength = (strips: Strip[]): number =>
    sum(
      strips.map(({ length, thickness, angle }) =>
        length > thickness * 4 && thickness < textSize * 3.5 && Math.abs(angle) < 1 ? length : 0,
      ),
    );
  // The rows of dense text join up downwards too, but into blocks.
  if (longLength(across) * 1.5 >= longLength(down)) return across;
  // So do the cells of a table of short words, but characters stand closer in a word than in a column.
  const [wordsAcross, wordsDown] = [letters, lettersDown].map(
    (some) => linesOfMarks(some, textSize, LETTER_GAP).length,
  );
  if (wordsAcross! * 1.5 < wordsDown!) return across;
  return down.map(mirrored);
}
