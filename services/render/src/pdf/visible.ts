// What a reader sees of a page's marks: not the text that is clipped, painted over or the colour of its ground.
import { type Box, centreX, centreY, holdsCentreOf, overlapX, overlapY, unionOf } from "@formwright/page/geometry";
import { areaOf, intersect } from "../vector/matrix.ts";
import { joinRules } from "../vector/rules.ts";
import { boxOfGlyph } from "../vector/words.ts";
import type { Area, Colour, Marks, TextMark } from "./marks.ts";

const PAPER = "#ffffff";
/** In pixels: about one point. */
const SMALLEST_TEXT = 2.5;
/** Of 255, in the channel that differs most. */
const LEAST_CONTRAST = 16;
/** Lighter marks, in their darkest channel, are a ground. */
const DARK = 176;
/** The share of a glyph that must be painted over to hide it. */
const LEAST_COVERED = 0.7;
const BAND_HEIGHT = 32;
const MOST_BANDS = 1024;

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function isSameColour(a: Colour, b: Colour): boolean {
  if (a === null || b === null) return false;
  if (a === b) return true;
  const other = channelsOf(b);
  return channelsOf(a).every((level, at) => Math.abs(level - other[at]!) < LEAST_CONTRAST);
}

/** A page's areas, indexed by height. */
class Ground {
  readonly #bands: Area[][] = [];
  readonly #pictures: Area[][] = [];

  constructor(areas: Area[]) {
    for (const area of areas) {
      for (let band = bandOf(area.box[1]); band <= bandOf(area.box[3]); band++) {
        (this.#bands[band] ??= []).push(area);
        if (area.image && area.isOpaque) (this.#pictures[band] ??= []).push(area);
      }
    }
  }

  /** Whether pictures hide a box between them, as the strips of one scan do. */
  #covers(box: Box, order: number): boolean {
    const pieces = new Map<Area, Box>();
    for (let band = bandOf(box[1]); band <= bandOf(box[3]); band++) {
      for (const area of this.#pictures[band] ?? []) {
        if (area.order > order && overlapX(area.box, box) > 0 && overlapY(area.box, box) > 0)
          pieces.set(area, intersect(area.box, box));
      }
    }
    if (pieces.size < 2) return false;
    const boxes = [...pieces.values()];
    const total = boxes.reduce((sum, piece) => sum + areaOf(piece), 0);
    return Math.min(total, areaOf(unionOf(boxes))) >= areaOf(box) * LEAST_COVERED;
  }

  shows(box: Box, { order, colour }: Pick<TextMark, "order" | "colour">): boolean {
    if (this.#covers(box, order)) return false;
    let under: Area | undefined;
    for (const area of this.#bands[bandOf(centreY(box))] ?? []) {
      if (area.box[0] > centreX(box) || !holdsCentreOf(area.box, box)) continue;
      if (area.order <= order) under = area;
      else if (area.isOpaque && areaOf(intersect(area.box, box)) >= areaOf(box) * LEAST_COVERED) return false;
    }
    if (!under) return !isSameColour(colour, PAPER);
    return !under.isOpaque || under.order === order || !isSameColour(colour, under.colour);
  }
}

const bandOf = (y: number): number => Math.min(Math.max(Math.floor(y / BAND_HEIGHT), 0), MOST_BANDS);

export interface VisibleMarks extends Marks {
  /** Dark marks other than straight lines. */
  inks: Box[];
  /** Dark strokes that show from their start, unlike a leader that runs under its label's own ground. */
  lines: Box[];
}

const isDark = ({ colour }: { colour: Colour }): boolean => colour !== null && Math.min(...channelsOf(colour)) < DARK;

export function visibleMarks(marks: Marks): VisibleMarks {
  const ground = new Ground(marks.areas);
  const texts = marks.texts.map((text) => ({
    ...text,
    glyphs: text.glyphs.filter((glyph) => {
      const box = boxOfGlyph(glyph);
      const isInClip = overlapX(box, text.clip) >= 0 && overlapY(box, text.clip) >= 0;
      return glyph.size >= SMALLEST_TEXT && isInClip && (glyph.text === " " || ground.shows(box, text));
    }),
  }));
  // A line that parts two cells of one colour is seen, and a cell's fill often covers half of its border.
  const strokes = marks.strokes.filter(
    (stroke) => !isSameColour(stroke.colour, PAPER) || ground.shows(stroke.box, stroke),
  );
  const shownOf = (some: Marks["strokes"]): Box[] =>
    some.filter((mark) => ground.shows(mark.box, mark)).map(({ box }) => box);
  const penMarks = shownOf(marks.penMarks.filter(isDark));
  const whole = strokes
    .filter(isDark)
    .filter(({ box, ...mark }) => ground.shows([box[0], box[1], box[0] + SMALLEST_TEXT, box[3]], mark));
  const lines = [...joinRules(whole.map(({ box }) => box)), ...penMarks];
  return { ...marks, texts, strokes, lines, inks: [...penMarks, ...shownOf(marks.areas.filter(isDark))] };
}

export const isPaperWhite = ({ colour }: Area): boolean => isSameColour(colour, PAPER);
