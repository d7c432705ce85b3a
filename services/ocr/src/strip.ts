import { type Box, centreX, centreY, heightOf, unionOf, widthOf } from "@formwright/page/geometry";
import type { Patch } from "./patches.ts";
import type { Point } from "./raster.ts";

/** A rectangle around a line of text, by its centre. Its length runs `angle` radians clockwise from the x axis. */
export interface Strip {
  x: number;
  y: number;
  length: number;
  thickness: number;
  angle: number;
}

/** A patch that is less drawn out than this (0 is round, 1 a line) has no direction of its own. */
const MIN_ELONGATION = 0.8;

/** The point `along` the strip and `across` it (downwards), from its centre. */
export function pointOn({ x, y, angle }: Strip, along: number, across: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x + along * cos - across * sin, y + along * sin + across * cos];
}

export const boxOfPoints = (points: Point[]): Box => unionOf(points.map(([x, y]) => [x, y, x, y]));

/** A part of a strip, measured from its centre. */
export function partOf(strip: Strip, box: Box): Strip {
  const [x, y] = pointOn(strip, centreX(box), centreY(box));
  return { x, y, length: widthOf(box), thickness: heightOf(box), angle: strip.angle };
}

export const stripOfBox = (box: Box): Strip => partOf({ x: 0, y: 0, length: 0, thickness: 0, angle: 0 }, box);

/** The box of a strip that is about level. */
export const boxOfStrip = ({ x, y, length, thickness }: Strip): Box => [
  x - length / 2,
  y - thickness / 2,
  x + length / 2,
  y + thickness / 2,
];

/** With x and y exchanged. */
export const mirrored = (strip: Strip): Strip => ({
  ...strip,
  x: strip.y,
  y: strip.x,
  angle: Math.sign(strip.angle || 1) * (Math.PI / 2) - strip.angle,
});

export const quarterTurned = (strip: Strip): Strip => ({
  ...strip,
  length: strip.thickness,
  thickness: strip.length,
  angle: strip.angle - (Math.sign(strip.angle || 1) * Math.PI) / 2,
});

/** The smallest strip along a patch's main axis. A pixel of the patch measures `scaleX` by `scaleY`. */
export function stripOfPatch(patch: Patch, scaleX: number, scaleY: number): Strip {
  let [count, x, y, xx, xy, yy] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < patch.length; at += 3) {
    const pixels = patch[at + 2]! - patch[at + 1]!;
    const runX = ((patch[at + 1]! + patch[at + 2]!) / 2) * scaleX;
    const runY = (patch[at]! + 0.5) * scaleY;
    count += pixels;
    x += pixels * runX;
    y += pixels * runY;
    xx += pixels * (runX ** 2 + (pixels * scaleX) ** 2 / 12);
    xy += pixels * runX * runY;
    yy += pixels * (runY ** 2 + scaleY ** 2 / 12);
  }
  [x, y] = [x / count, y / count];
  [xx, xy, yy] = [xx / count - x * x, xy / count - x * y, yy / count - y * y];
  const angle = Math.hypot(xx - yy, 2 * xy) / (xx + yy) > MIN_ELONGATION ? Math.atan2(2 * xy, xx - yy) / 2 : 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (let at = 0; at < patch.length; at += 3) {
    const down = (patch[at]! + 0.5) * scaleY - y;
    for (let end = 0; end < 2; end++) {
      const aside = (patch[at + 1 + end]! + 0.5 - end) * scaleX - x;
      left = Math.min(left, aside * cos + down * sin);
      right = Math.max(right, aside * cos + down * sin);
      top = Math.min(top, down * cos - aside * sin);
      bottom = Math.max(bottom, down * cos - aside * sin);
    }
  }
  const rim = (scaleX + scaleY) / 4;
  return partOf({ x, y, length: 0, thickness: 0, angle }, [left - rim, top - rim, right + rim, bottom + rim]);
}
