// What a reader sees of a page's marks: not the text that is clipped, painted over or the colour of its ground.
import { type Box, centreX, centreY, holdsCentreOf, overlapX, overlapY, unionOf } from "@formwright/page/geometry";
import { areaOf, intersect } from "../vector/matrix.ts";
import { boxOfGlyph } from "../vector/words.ts";
import type { Area, Colour, Marks, TextMark } from "./marks.ts";

const PAPER = "#ffffff";
/** In pixels: about one point. */
const SMALLEST_TEXT = 2.5;
/** Of 255, in the channel that differs most. */
const LEAST_CONTRAST = 16;
/** The share of a glyph that must be painted over to hide it. */
const LEAST_COVERED = 0.7;
const BAND_HEIGHT = 32;
const MOST_BANDS = 1024;

function isSameColour(a: Colour, b: Colour): boolean {
  if (a === null || b === null) return false;
  const [first, second] = [Number.parseInt(a.slice(1), 16), Number.parseInt(b.slice(1), 16)];
  return [0, 8, 16].every((shift) => Math.abs(((first >> shift) & 255) - ((second >> shift) & 255)) < LEAST_CONTRAST);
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

export function visibleMarks(marks: Marks): Marks {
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
  return { ...marks, texts, strokes };
}

export const isPaperWhite = ({ colour }: Area): boolean => isSameColour(colour, PAPER);
