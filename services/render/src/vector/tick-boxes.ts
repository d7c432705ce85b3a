// Tick boxes, whether drawn with lines or printed from a font, and whatever ticks them.
import {
  type Box,
  centreX,
  centreY,
  countUpTo,
  encloses,
  heightOf,
  holdsCentreOf,
  overlapX,
  overlapY,
  widthOf,
} from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import { TICKED, UNTICKED } from "../characters.ts";
import { areaOf, intersect, roundBox } from "./matrix.ts";
import { joinRules } from "./rules.ts";
import { isEntered } from "./type.ts";
import { boxOfGlyph, type Glyph, UNKNOWN } from "./words.ts";

// In pixels.
const BOX_SIDE = { least: 9, most: 42 };
const MEETING = 2.5;
/** Pieces of one side touch, while two boxes may stand very close. */
const WIDEST_BREAK = 0.75;

/** Height over width. */
const ASPECT = { least: 0.65, most: 1.75 };
// As shares of a box's side.
const TICK_SIZE = { least: 0.25, most: 2.2 };
/** Boxes that stand closer in a row hold the characters of a number. */
const COMB_GAP = 0.35;
/** More short lines than this are a drawing. */
const MOST_SIDES = 3000;

const EMPTY_BOX = /^[□☐❑❏❐❒◻▢]$/;
const TICKED_BOX = /^[☑☒⊠✅]$/;
const TICK = new RegExp(`^[xX×✕✖✗✘✓✔√●■•${UNKNOWN}]$`);
/** Beside empty boxes, a solid one is the chosen one. */
const SOLID_BOX = "■";

const sideOf = (box: Box): number => Math.max(widthOf(box), heightOf(box));
const grown = (box: Box, by: number): Box => [box[0] - by, box[1] - by, box[2] + by, box[3] + by];

/** Squares of which the top or the bottom is a line of its own, unlike those of a table's cells. */
function squaresOf(rules: Box[]): Box[] {
  const { levels = [], uprights = [] } = Object.groupBy(rules, (rule) =>
    widthOf(rule) > heightOf(rule) ? "levels" : "uprights",
  );
  const sides = levels.filter((rule) => widthOf(rule) >= BOX_SIDE.least && widthOf(rule) <= BOX_SIDE.most);
  const squares: Box[] = [];
  for (const side of sides.length > MOST_SIDES ? [] : sides) {
    const [left, right, y] = [side[0], side[2], centreY(side)];
    const across = levels.filter((rule) => rule[0] < left + MEETING && rule[2] > right - MEETING).map(centreY);
    for (const direction of [1, -1]) {
      const height = Math.min(...across.map((other) => (other - y) * direction).filter((step) => step > MEETING * 2));
      if (height < ASPECT.least * widthOf(side) || height > Math.min(ASPECT.most * widthOf(side), BOX_SIDE.most))
        continue;
      const square: Box = direction > 0 ? [left, y, right, y + height] : [left, y - height, right, y];
      const isDrawn = (x: number): boolean =>
        uprights.some((rule) => Math.abs(centreX(rule) - x) < MEETING && overlapY(rule, square) > height - MEETING);
      if (isDrawn(left) && isDrawn(right) && !squares.some((other) => holdsCentreOf(other, square)))
        squares.push(square);
    }
  }
  const isTooth = (box: Box): boolean =>
    squares.some(
      (other) =>
        other !== box && overlapY(box, other) > heightOf(box) / 2 && overlapX(box, other) > -COMB_GAP * widthOf(box),
    );
  return squares.filter((box) => !isTooth(box));
}

/**
 * Boxes in a stack share one line as their side, which would part them from their captions. The line on their left may
 * be a column's border too, as is any line that runs on.
 */
function isSideOf(frames: Box[], rule: Box): boolean {
  const touched = frames.filter((frame) => areaOf(intersect(frame, rule)) > 0);
  if (heightOf(rule) > BOX_SIDE.most && touched.every((frame) => centreX(frame) > rule[2])) return false;
  return touched.reduce((sum, frame) => sum + sideOf(intersect(frame, rule)), 0) > 0.85 * sideOf(rule);
}

const wordAt = (box: Box, isTicked: boolean): Word => {
  const rounded = roundBox(box);
  return { text: isTicked ? TICKED : UNTICKED, box: rounded, lefts: [rounded[0]], rights: [rounded[2]] };
};

interface Drawn {
  glyphs: Glyph[];
  strokes: Box[];
  /** Dark marks other than straight lines. */
  inks: Box[];
}

/** Takes the tick boxes, with their ticks, out of what a page draws. */
export function withTickBoxes({ glyphs, strokes, inks }: Drawn): Omit<Drawn, "inks"> & { boxes: Word[] } {
  const printed = glyphs
    .filter(({ text }) => text.trim())
    .map((glyph) => ({ glyph, box: boxOfGlyph(glyph) }))
    .sort((a, b) => centreY(a.box) - centreY(b.box));
  const middles = printed.map(({ box }) => centreY(box));
  const inRow = (box: Box): typeof printed => printed.slice(countUpTo(middles, box[1]), countUpTo(middles, box[3]));
  const isBox = ({ text }: Glyph): boolean => EMPTY_BOX.test(text) || TICKED_BOX.test(text);
  const isChosen = ({ glyph, box }: (typeof printed)[number]): boolean =>
    glyph.text === SOLID_BOX && inRow(box).some((other) => EMPTY_BOX.test(other.glyph.text));

  const taken = new Set<Glyph>();
  const boxes: Word[] = [];
  const take = (box: Box, own?: Glyph): void => {
    const inside = inRow(box).flatMap((other) =>
      holdsCentreOf(box, other.box) && !taken.has(other.glyph) ? other.glyph : [],
    );
    const marks = inside.filter((glyph) => isBox(glyph) || TICK.test(glyph.text));
    if (own ? taken.has(own) : marks.length < inside.length) return;
    const fits = (ink: Box): boolean =>
      holdsCentreOf(box, ink) &&
      sideOf(ink) > TICK_SIZE.least * sideOf(box) &&
      sideOf(ink) < TICK_SIZE.most * sideOf(box);
    // A form field says itself whether it is ticked, and what it draws may be its own border.
    const isField = marks.some((glyph) => isBox(glyph) && isEntered(glyph));
    const isTicked = marks.some(({ text }) => !EMPTY_BOX.test(text)) || (!isField && inks.some(fits));
    for (const glyph of marks) taken.add(glyph);
    boxes.push(wordAt(box, isTicked));
  };
  const rules = joinRules(strokes, WIDEST_BREAK);
  for (const square of squaresOf(rules)) take(square);
  const frames = boxes.map(({ box }) => grown(box, MEETING));
  for (const one of printed) if (isBox(one.glyph) || isChosen(one)) take(one.box, one.glyph);

  const sides = rules.filter((rule) => isSideOf(frames, rule)).map((rule) => grown(rule, WIDEST_BREAK));
  return {
    boxes,
    glyphs: glyphs.filter((glyph) => !taken.has(glyph)),
    strokes: strokes.filter((stroke) => !sides.some((side) => encloses(side, stroke))),
  };
}
