// PP-OCR's recogniser (a CTC network). Its cost is by the column, so lines lose their blank stretches and margins.
import type { Glyph } from "../engine.ts";
import { inkRuns, type Line, withoutIdle } from "../line.ts";
import { clamp } from "../raster.ts";
import { median } from "@formwright/page/geometry";
import type { Recogniser, Step } from "./recogniser.ts";

/** The network gives one step of output for this many columns. */
const STEP = 8;
const MIN_WIDTH = 32;
/** In heights of the text. */
const LONGEST_BLANK = 0.7;
const PITCH_WINDOW = 11;
const MAX_STRETCH = 1.4;
const NEAR_MISS = 0.05;

/** How a line is presented to the network, in pixels of its input. */
export interface Fit {
  height: number;
  /** What the text's own height is scaled to. */
  textHeight: number;
  /** Width against height. */
  squeeze: number;
  /** Narrow characters are stretched to this pitch, since each needs a step, and a repeated one two. */
  minPitch: number;
}

function inputOf({ pixels, top, bottom }: Line, columns: number[], width: number, fit: Fit): Float32Array {
  const { data } = pixels;
  const [lefts, rights, shares] = [new Int32Array(width), new Int32Array(width), new Float32Array(width)];
  for (let x = 0; x < width; x++) {
    const exact = Math.max(((x + 0.5) * columns.length) / width - 0.5, 0);
    lefts[x] = columns[Math.floor(exact)]!;
    rights[x] = columns[Math.floor(exact) + 1] ?? lefts[x]!;
    shares[x] = exact % 1;
  }
  const input = new Float32Array(width * fit.height).fill(1);
  for (let y = 0; y < fit.height; y++) {
    const exact = (top + bottom) / 2 + ((y + 0.5 - fit.height / 2) * (bottom - top)) / fit.textHeight - 0.5;
    if (exact < 0 || exact >= pixels.height - 1) continue;
    const upper = Math.floor(exact) * pixels.width;
    const lower = upper + pixels.width;
    const down = exact % 1;
    for (let x = 0; x < width; x++) {
      const left = data[upper + lefts[x]!]! * (1 - down) + data[lower + lefts[x]!]! * down;
      const right = data[upper + rights[x]!]! * (1 - down) + data[lower + rights[x]!]! * down;
      input[y * width + x] = (left + (right - left) * shares[x]!) / 127.5 - 1;
    }
  }
  return input;
}

/** The distance from one piece of ink to the next where they stand closest, in columns. */
function pitchOf({ inked }: Line): number {
  const middles = inkRuns(inked).map(([from, to]) => (from + to) / 2);
  const pitches = middles.slice(1).map((middle, at) => middle - middles[at]!);
  // Pieces of one Chinese character stand close too, but not many in a row.
  const local = pitches.slice(PITCH_WINDOW - 1).map((_, at) => median(pitches.slice(at, at + PITCH_WINDOW)));
  return pitches.length < 3 ? Infinity : Math.min(median(pitches), ...local);
}

/** Greedy decoding, with `x` in steps. A character that nearly won against the blank lowers its neighbour's confidence. */
export function decodeSteps(steps: Step[]): Glyph[] {
  const glyphs: Glyph[] = [];
  const nearMisses: Glyph[] = [];
  let first = 0;
  steps.forEach(({ text, odds, blankOdds }, at) => {
    const [glyph, before] = [{ text, x: at + 0.5, confidence: odds }, steps[at - 1]];
    if (odds <= blankOdds) {
      if (odds > NEAR_MISS && text !== " ") nearMisses.push(glyph);
    } else if (before?.text === text && before.odds > before.blankOdds) {
      glyphs.push({ text, x: (first + at + 1) / 2, confidence: Math.max(glyphs.pop()!.confidence, odds) });
    } else {
      glyphs.push(glyph);
      first = at;
    }
  });
  for (const miss of nearMisses) {
    if (glyphs.some(({ text, x }) => text === miss.text && Math.abs(x - miss.x) < 2)) continue;
    const nearest = glyphs.findLast(({ text, x }) => x < miss.x && text !== " ") ?? glyphs[0];
    if (nearest) nearest.confidence = Math.min(nearest.confidence, 1 - miss.confidence);
  }
  return glyphs;
}

export async function recognise(recogniser: Recogniser, line: Line, fit: Fit): Promise<Glyph[]> {
  const em = line.bottom - line.top;
  const columns = withoutIdle(line.traces, LONGEST_BLANK * em);
  if (!columns.length) return [];
  const scale = fit.textHeight / em;
  const stretch = clamp(fit.minPitch / pitchOf(line), scale * fit.squeeze, scale * MAX_STRETCH);
  const width = Math.max(Math.round((columns.length * stretch) / STEP) * STEP, MIN_WIDTH);
  const steps = await recogniser.run(inputOf(line, columns, width, fit), width);
  return decodeSteps(steps).map((glyph) => ({
    ...glyph,
    x: columns[Math.floor((glyph.x * columns.length) / steps.length)]!,
  }));
}
