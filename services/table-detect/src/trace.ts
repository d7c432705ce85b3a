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

/** In pixels: how far to each side of a line the paper is looked for, and the spacing of the places tried. */
const SIDE = 3;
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

function ridge(data: Uint8Array, pixel: number, side: number): number {
  return Math.min(data[pixel - side]!, data[pixel + side]!) - data[pixel]!;
}

/** Walks one way from a seed, and returns the best place to have stopped. */
function walk({ data, seen, along, across, length, lanes }: View, from: number, start: number, step: number): Walk {
  const side = SIDE * across;
  const best: Walk = { at: from, lane: start, inked: 0, bare: 0, turns: 0, breaks: [], contrast: 0 };
  let [lane, straight, score, bestScore, inked, bare, turns, total] = [start, SLOPE_RUN, 0, 0, 0, 0, 0, 0];
  let usual = ridge(data, from * along + lane * across, side);
  let ink = data[from * along + lane * across]!;
  for (let at = from + step; at >= 0 && at < length && score > bestScore - GIVE_UP; at += step) {
    let pixel = at * along + lane * across;

    if (++straight >= SLOPE_RUN && lane > SIDE && lane < lanes - SIDE - 1) {
      const turn = data[pixel - across]! < data[pixel + across]! ? -1 : 1;
      const darker = data[pixel]! - data[pixel + turn * across]!;
      if (darker > FADE * usual && darker < 2 * usual + LEAST_CONTRAST)
        [lane, pixel, straight, turns] = [lane + turn, pixel + turn * across, 0, turns + 1];
    }
    // Text may stand closer to a rule than `SIDE`.
    const paper = Math.min(
      Math.max(data[pixel - side]!, data[pixel - side + across]!),
      Math.max(data[pixel + side]!, data[pixel + side - across]!),
    );
    const contrast = paper - data[pixel]!;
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
  const side = SIDE * across;
  if (ridge(data, pixel, side) < LEAST_CONTRAST || seen[pixel]) return false;
  if (data[pixel - across]! < data[pixel]! || data[pixel + across]! < data[pixel]!) return false;
  return (
    ridge(data, pixel - 2 * along, side) >= LEAST_CONTRAST && ridge(data, pixel + 2 * along, side) >= LEAST_CONTRAST
  );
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
