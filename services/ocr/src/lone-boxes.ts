// Tick boxes that stand beside the lines of text, where a detector passes over them.
import { type Box, centreX, centreY, heightOf, holdsCentreOf, overlapY, widthOf } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import { INK } from "./line.ts";
import { extentOf, patchesOf } from "./patches.ts";
import { cutOut } from "./pose.ts";
import { levelsOf, type Raster, stretch } from "./raster.ts";
import { stripOfBox } from "./strip.ts";
import type { Survey } from "./survey.ts";
import { inkShare, stateOf } from "./tick-boxes.ts";

/** A mark is scaled to this side, with a margin around it. */
const [SAMPLE, MARGIN] = [32, 4];
// As shares of the size of the page's letters.
const BOX_SIZE = { least: 0.8, most: 3.5 };
const WINDOW = { across: 3, down: 1.1 };
/** In pixels. */
const LARGE_SIDE = 12;
const MOST_OBLONG = 1.3;
/** How much darker than the paper a hairline is. */
const FAINT = 22;

/** A small box is drawn too finely to count as ink, so the paper at both ends of a word is looked at more closely. */
function faintMarksBeside({ grey, pose, ink }: Survey, { box }: Word): Box[] {
  const [width, height] = [Math.round(WINDOW.across * ink.textSize), Math.round(2 * WINDOW.down * ink.textSize)];
  const top = Math.round(centreY(box) - height / 2);
  return [Math.floor(box[0]) - width, Math.ceil(box[2])].flatMap((left) => {
    const window = cutOut(grey, pose, stripOfBox([left, top, left + width, top + height]), width, height);
    const paper = levelsOf(window)(0.7);
    return patchesOf({ ...window, data: window.data.map((level) => Number(level < paper - FAINT)) })
      .map((patch) => extentOf(patch).box)
      .filter((mark) => mark[0] > 0 && mark[1] > 0 && mark[2] < width && mark[3] < height)
      .map((mark): Box => [left + mark[0], top + mark[1], left + mark[2], top + mark[3]]);
  });
}

/** Each side is drawn from corner to corner, and is thin. */
function isFrame(pixels: Raster): boolean {
  const [near, far] = [MARGIN, MARGIN + SAMPLE];
  const sidesAt = (depth: number, inset: number): Box[] => [
    [near + inset, near + depth, far - inset, near + depth + 1],
    [near + inset, far - depth - 1, far - inset, far - depth],
    [near + depth, near + inset, near + depth + 1, far - inset],
    [far - depth - 1, near + inset, far - depth, far - inset],
  ];
  const shares = (depths: number[], inset: number, level: number): number[][] =>
    [0, 1, 2, 3].map((side) => depths.map((depth) => inkShare(pixels, sidesAt(depth, inset)[side]!, level)));
  return (
    shares([0, 1, 2, 3, 4, 5], 2, 255 - FAINT).every((side) => Math.max(...side) === 1) &&
    shares([4, 5, 6, 7], 7, INK).every((side) => Math.min(...side) < 0.5)
  );
}

function sampleOf({ grey, pose }: Survey, box: Box): Raster {
  const { length, thickness, ...place } = stripOfBox(box);
  const [side, scale] = [SAMPLE + 2 * MARGIN, 1 + (2 * MARGIN) / SAMPLE];
  const pixels = cutOut(grey, pose, { ...place, length: length * scale, thickness: thickness * scale }, side, side);
  const paper = levelsOf(pixels)(0.9);
  stretch(pixels, 0, paper);
  return pixels;
}

/** In small print, the last letter of a caption may be placed on the box after it. */
const NEVER_SQUARE = /[ fijlrt]/;

const hasCharacterAt = ({ text, box, lefts, rights }: Word, mark: Box): boolean =>
  overlapY(box, mark) > 0 &&
  lefts.some(
    (left, at) =>
      !NEVER_SQUARE.test(text[at]!) &&
      rights[at]! > centreX(mark) - widthOf(mark) / 4 &&
      left < centreX(mark) + widthOf(mark) / 4,
  );

/** The corner of a QR code that could not be decoded: too large for so thick a frame, around a solid square. */
const isCodeCorner = (pixels: Raster, side: number): boolean =>
  side >= LARGE_SIDE &&
  inkShare(pixels, [MARGIN + 11, MARGIN + 11, MARGIN + 21, MARGIN + 21], INK) > 0.9 &&
  inkShare(pixels, [MARGIN + 2, MARGIN + 2, MARGIN + SAMPLE - 2, MARGIN + 4], INK) > 0.7;

/** Nothing inside `taken` is a tick box. */
export function loneTickBoxes(page: Survey, words: Word[], taken: Box[]): Word[] {
  const { marks, textSize } = page.ink;
  const boxes: Word[] = [];
  for (const box of [...marks.map((mark) => mark.box), ...words.flatMap((word) => faintMarksBeside(page, word))]) {
    const [short, long] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
    if (short < BOX_SIZE.least * textSize || long > Math.min(BOX_SIZE.most * textSize, MOST_OBLONG * short)) continue;
    if (words.some((word) => hasCharacterAt(word, box)) || boxes.some((other) => holdsCentreOf(other.box, box)))
      continue;
    const pixels = sampleOf(page, box);
    if (!isFrame(pixels) || isCodeCorner(pixels, short) || taken.some((area) => holdsCentreOf(area, box))) continue;
    const { text, confidence } = stateOf(pixels, [MARGIN, MARGIN, MARGIN + SAMPLE, MARGIN + SAMPLE]);
    boxes.push({ text, box, lefts: [box[0]], rights: [box[2]], confidence: [confidence] });
  }
  return boxes;
}
