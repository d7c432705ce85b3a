// A red seal hides the text under it in grey, but hardly shows in the red channel.
import { extentOf, patchesOf } from "./patches.ts";
import { blankRaster, type Raster } from "./raster.ts";

interface Oval {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** Seals are looked for on a grid with this many cells along the page's longer side. */
const GRID = 320;
const MIN_RADIUS = 9;
const MAX_RADIUS = 70;
const MIN_REDNESS = 28;
const MIN_RED_SHARE = 0.02;
const RIM = Array.from({ length: 40 }, (_, step) => ((step * 17 + 5) / 40) * 2 * Math.PI).map(
  (angle) => [Math.cos(angle), Math.sin(angle)] as const,
);
const MAX_RIM_GAPS = 6;
const MIN_GAPS_OUTSIDE = 22;

const isRed = (data: Uint8Array, at: number): boolean =>
  data[at]! - Math.max(data[at + 1]!, data[at + 2]!) > MIN_REDNESS;

function redCells({ data, width, height }: Raster, cell: number): Raster {
  const grid = blankRaster(Math.ceil(width / cell), Math.ceil(height / cell));
  for (let y = 0; y < height; y += 2) {
    const row = Math.floor(y / cell) * grid.width;
    for (let x = 0; x < width; x += 2) if (isRed(data, (y * width + x) * 3)) grid.data[row + Math.floor(x / cell)] = 1;
  }
  return grid;
}

/** Counts the points of an oval that are not red, up to just over `limit`. */
function gapsIn(grid: Raster, { x, y, across, down }: Oval, limit: number): number {
  let gaps = 0;
  for (let at = 0; at < RIM.length && gaps <= limit; at++) {
    const column = Math.floor(x + RIM[at]![0] * across);
    const row = Math.floor(y + RIM[at]![1] * down);
    // A page's edge may cut a seal.
    if (column < 0 || column >= grid.width || row < 0 || row >= grid.height) gaps += 0.4;
    else if (!grid.data[row * grid.width + column]) gaps++;
  }
  return gaps;
}

/** Tries each pair of red stretches in a row as the ends of a ring's diameter, so that a ring may touch other red print. */
function ringsIn(grid: Raster): Oval[] {
  const rows = Array.from({ length: grid.height }, (): [number, number][] => []);
  for (const patch of patchesOf(grid)) {
    if (extentOf(patch).area < MIN_RADIUS * 3) continue;
    for (let at = 0; at < patch.length; at += 3) rows[patch[at]!]!.push([patch[at + 1]! + 0.9, patch[at + 2]! - 0.9]);
  }
  const rings: Oval[] = [];
  rows.forEach((runs, row) => {
    for (const [left] of runs) {
      for (const [, right] of runs) {
        const across = (right - left) / 2;
        if (across < MIN_RADIUS || across > MAX_RADIUS) continue;
        for (let down = Math.round(across * 0.6); down <= across * 1.6; down++) {
          const ring = { x: left + across, y: row + 0.5, across, down };
          if (gapsIn(grid, ring, MAX_RIM_GAPS) > MAX_RIM_GAPS) continue;
          const outside = { ...ring, across: across + 2.5, down: down + 2.5 };
          if (gapsIn(grid, outside, MIN_GAPS_OUTSIDE) > MIN_GAPS_OUTSIDE) rings.push(outside);
        }
      }
    }
  });
  const seals: Oval[] = [];
  for (const ring of rings.toSorted((a, b) => b.across * b.down - a.across * a.down)) {
    if (!seals.some((seal) => Math.hypot(seal.x - ring.x, seal.y - ring.y) < seal.down / 2)) seals.push(ring);
  }
  return seals;
}

function pixelsIn({ x, y, across, down }: Oval, { width, height }: Raster): number[] {
  const pixels: number[] = [];
  for (let row = Math.max(Math.ceil(y - down), 0); row < Math.min(y + down, height); row++) {
    const half = across * Math.sqrt(1 - ((row - y) / down) ** 2);
    for (let column = Math.max(Math.ceil(x - half), 0); column < Math.min(x + half, width); column++)
      pixels.push(row * width + column);
  }
  return pixels;
}

/** Whatever is darker in the red channel than the seal's ink stays, brown and dark red print too. */
function wipe(seal: Oval, { data }: Raster, grey: Raster): void {
  const pixels = pixelsIn(seal, grey);
  const levelOf = (red: boolean, share: number): number => {
    const levels = Uint8Array.from(
      pixels.filter((at) => isRed(data, at * 3) === red),
      (at) => data[at * 3]!,
    ).sort();
    return levels[Math.floor(levels.length * share)] ?? 255;
  };
  const [ink, paper] = [levelOf(true, 0.5), levelOf(false, 0.6)];
  const gain = Math.max(paper / ink, 1);
  for (const at of pixels) grey.data[at] = Math.min(data[at * 3]! * gain, paper);
}

/** Takes round and oval red seals out of `grey`, the grey copy of `picture`. */
export function wipeSeals(picture: Raster, grey: Raster): void {
  const cell = Math.max(picture.width, picture.height, GRID * 2) / GRID;
  for (const { x, y, across, down } of ringsIn(redCells(picture, cell))) {
    wipe({ x: x * cell, y: y * cell, across: across * cell, down: down * cell }, picture, grey);
  }
}

export function showsRed({ data, channels }: Raster): boolean {
  let red = 0;
  for (let at = 0; channels === 3 && at < data.length; at += 3) if (isRed(data, at)) red++;
  return red > (data.length / 3) * MIN_RED_SHARE;
}

/** The page with all red faded, for lines under a seal of another shape. */
export function redChannelOf({ data, width, height }: Raster): Raster {
  const red = blankRaster(width, height);
  for (let at = 0; at < red.data.length; at++) red.data[at] = data[at * 3]!;
  return red;
}
