// Follows thin dark lines through a grey picture, across small breaks and along a slight slope.
import type { Box } from "@formwright/page/geometry";

export interface Grey {
  data: Uint8Array;
  width: number;
  height: number;
}

export interface Trace {
  box: Box;
  level: boolean;
  length: number;
  /** Pixels down, or to the right, for each pixel along. */
  slope: number;
  /** How much darker than the paper it is, in grey levels. */
  contrast: number;
  /** The share of its length that is inked. */
  solidity: number;
  /** The share of its length that has paper on both sides. */
  bareness: number;
  /** By how many pixels it swings out and back, as the rim of a seal does. */
  bend: number;
  /** The places along it that have no ink. */
  breaks: number[];
}

/** In pixels: how far to each side of a line the paper is looked for. Text may stand close, and a rule may be double. */
const NEAR = 2;
const SIDE = 5;
/** The spacing of the places where a line is looked for. */
const SEED_STEP = 8;
/** A line moves over by one pixel in this many at most. */
const SLOPE_RUN = 6;
const LEAST_CONTRAST = 9;
/** A line may fade to this share of its contrast so far. */
const FADE = 0.3;
/** A walk gains 1 for ink and loses these for a break and for a blot, and ends this far below its best. */
const BREAK_COST = 1.5;
const BLOT_COST = 0.25;
const GIVE_UP = 12;

/** A grey level. */
const DARK = 90;
const SOLID = { level: true, slope: 0, contrast: DARK, solidity: 1, bareness: 1, bend: 0, breaks: [] };

/** The picture seen so that its lines run along lanes. */
interface View {
  data: Uint8Array;
  seen: Uint8Array;
  along: number;
  across: number;
  length: number;
  lanes: number;
}

interface Walk {
  at: number;
  lane: number;
  inked: number;
  bare: number;
  turns: number;
  breaks: number[];
  contrast: number;
}

/** How much darker a pixel is than the paper on its darker side. */
function ridge(data: Uint8Array, pixel: number, across: number): number {
  const before = Math.max(data[pixel - NEAR * across]!, data[pixel - SIDE * across]!);
  const after = Math.max(data[pixel + NEAR * across]!, data[pixel + SIDE * across]!);
  return Math.min(before, after) - data[pixel]!;
}

/** Walks one way from a seed, and returns the best place to have stopped. */
function walk({ data, seen, along, across, length, lanes }: View, from: number, start: number, step: number): Walk {
  const best: Walk = { at: from, lane: start, inked: 0, bare: 0, turns: 0, breaks: [], contrast: 0 };
  let [lane, straight, score, bestScore, inked, bare, turns, total] = [start, SLOPE_RUN, 0, 0, 0, 0, 0, 0];
  let usual = ridge(data, from * along + lane * across, across);
  let ink = data[from * along + lane * across]!;
  for (let at = from + step; at >= 0 && at < length && score > bestScore - GIVE_UP; at += step) {
    let pixel = at * along + lane * across;

    if (++straight >= SLOPE_RUN && lane > SIDE && lane < lanes - SIDE - 1) {
      const turn = data[pixel - across]! < data[pixel + across]! ? -1 : 1;
      const darker = data[pixel]! - data[pixel + turn * across]!;
      if (darker > FADE * usual && darker < 2 * usual + LEAST_CONTRAST)
        [lane, pixel, straight, turns] = [lane + turn, pixel + turn * across, 0, turns + 1];
    }
    const contrast = ridge(data, pixel, across);
    if (contrast < LEAST_CONTRAST || contrast < FADE * usual) {
      const isBlot = data[pixel]! < ink + usual / 2;
      score -= isBlot ? BLOT_COST : BREAK_COST;
      if (isBlot) inked++;
      else best.breaks.push(at);
      continue;
    }
    seen[pixel] = seen[pixel - across] = seen[pixel + across] = 1;
    usual += (contrast - usual) / 8;
    ink += (data[pixel]! - ink) / 8;
    total += contrast;
    bare++;
    inked++;
    if (++score <= bestScore) continue;
    bestScore = score;
    best.at = at;
    best.lane = lane;
    best.inked = inked;
    best.bare = bare;
    best.turns = turns;
    best.contrast = total;
  }
  return best;
}

function isSeed({ data, seen, along, across }: View, pixel: number): boolean {
  if (ridge(data, pixel, across) < LEAST_CONTRAST || seen[pixel]) return false;
  if (data[pixel - across]! < data[pixel]! || data[pixel + across]! < data[pixel]!) return false;
  return (
    ridge(data, pixel - 2 * along, across) >= LEAST_CONTRAST && ridge(data, pixel + 2 * along, across) >= LEAST_CONTRAST
  );
}

/** The top and bottom edges of dark bars, such as a section's title in white on black. They bound cells as rules do. */
export function traceBars({ data, width, height }: Grey, shortest: number): Trace[] {
  const traces: Trace[] = [];
  const below = SIDE * width;
  for (let y = SIDE; y < height - SIDE; y++) {
    for (let x = 0, from = 0; x < width + SEED_STEP; x += SEED_STEP) {
      const pixel = y * width + x;
      const isEdge =
        x < width &&
        data[pixel]! < DARK &&
        Math.max(data[pixel - NEAR * width]!, data[pixel + NEAR * width]!) > 2 * DARK;
      if (isEdge && Math.min(data[pixel - below]!, data[pixel + below]!) < 2 * DARK) continue;
      const length = x - from;
      if (length > shortest)
        traces.push({ ...SOLID, box: [from - SEED_STEP / 2, y, x - SEED_STEP / 2, y + 1], length });
      from = x + SEED_STEP;
    }
  }
  return traces;
}

/** The level or the upright lines of at least `shortest` pixels. */
export function traceLines({ data, width, height }: Grey, level: boolean, shortest: number): Trace[] {
  const seen = new Uint8Array(data.length);
  const view: View = level
    ? { data, seen, along: 1, across: width, length: width, lanes: height }
    : { data, seen, along: width, across: 1, length: height, lanes: width };
  const traces: Trace[] = [];
  for (let at = SEED_STEP / 2; at < view.length - 2; at += SEED_STEP) {
    for (let lane = SIDE; lane < view.lanes - SIDE; lane++) {
      if (!isSeed(view, at * view.along + lane * view.across)) continue;
      const [back, on] = [walk(view, at, lane, -1), walk(view, at, lane, 1)];
      const [length, inked] = [on.at - back.at + 1, back.inked + on.inked + 1];
      if (length < shortest) continue;
      const [near, far] = [Math.min(back.lane, on.lane), Math.max(back.lane, on.lane) + 1];
      const box: Box = level ? [back.at, near, on.at + 1, far] : [near, back.at, far, on.at + 1];
      const breaks = [...back.breaks, ...on.breaks].filter((place) => place > back.at && place < on.at);
      traces.push({
        bend: (back.turns + on.turns - Math.abs(on.lane - back.lane)) / 2,
        breaks,
        box,
        level,
        length,
        slope: (on.lane - back.lane) / length,
        contrast: (back.contrast + on.contrast) / inked,
        solidity: inked / length,
        bareness: (back.bare + on.bare + 1) / length,
      });
    }
  }
  return traces;
}
