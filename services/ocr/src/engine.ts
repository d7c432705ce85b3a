import type { Line } from "./line.ts";
import type { Ink } from "./marks.ts";
import { type Raster, sum } from "./raster.ts";
import type { Strip } from "./strip.ts";

export interface Glyph {
  text: string;
  /** About the middle of the character, in pixels of its line. */
  x: number;
  confidence: number;
  /** Set if the engine is sure that no space comes before it. */
  joined?: boolean;
}

/** A character with its columns in the line. Ink that gave no character is one with no text. */
export interface Placed extends Glyph {
  left: number;
  right: number;
  /** Whether the engine read a space before it. */
  spaced: boolean;
  struck?: true;
}

/**
 * Every line gets the `quick` pass and a doubtful one the `careful` pass too. A `witness` checks a value later, so it
 * sees the text at another scale than either.
 */
export type Pass = "quick" | "careful" | "witness";

/** The part of OCR that needs a model. Orientation, geometry, seals, boxes and codes are the same for every engine. */
export interface Engine {
  /** The lines of text on a grey page, whichever way they run. */
  detect: (page: Raster, ink: Ink) => Promise<Strip[]>;
  recognise(line: Line, pass: Pass): Promise<Glyph[]>;
  close(): Promise<void>;
}

/** The mean confidence, or 0 of nothing. */
export function sureness(glyphs: Glyph[]): number {
  const printed = glyphs.filter(({ text }) => text !== " ");
  return printed.reduce((total, { confidence }) => total + confidence / printed.length, 0);
}

/** About how many characters were read surely. */
export const evidenceOf = (glyphs: Glyph[]): number =>
  sum(glyphs.map(({ text, confidence }) => (text === " " ? 0 : confidence ** 4)));
