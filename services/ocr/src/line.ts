// One line of text, cut out and levelled, with what its ink alone shows.
import { cutOut, type Pose } from "./pose.ts";
import { blankRaster, clamp, levelsOf, type Raster, stretch } from "./raster.ts";
import type { Strip } from "./strip.ts";

export const LINE_HEIGHT = 48;

export interface Line {
  /** Where it lies on the upright page. */
  strip: Strip;
  /** Dark on light, stretched to full contrast. */
  pixels: Raster;
  /** The rows that the text fills; `bottom` is exclusive. */
  top: number;
  bottom: number;
  /** For each column, how many of those rows are inked, underlines aside. */
  inked: Uint8Array;
  /** Likewise for the faintest trace of ink. */
  traces: Uint8Array;
  /** The columns where a vertical rule was taken out. */
  dividers: number[];
}

/** Levels of a line's pixels. */
export const INK = 140;
const TRACE = 200;
/** Blank paper must not be stretched into noise. */
const MIN_CONTRAST = 36;
/** A stroke that is longer than this is a rule. */
const RULE_LENGTH = LINE_HEIGHT * 1.3;
const MAX_RULE_WIDTH = 9;
const MIN_TEXT_SHARE = 0.42;

function stretchContrast(pixels: Raster): void {
  const levelAt = levelsOf(pixels);
  const [dark, middle, light] = [levelAt(0.01), levelAt(0.5), levelAt(0.985)];
  const reversed = light - middle > (middle - dark) * 2.5 && light - middle > MIN_CONTRAST;
  const paper = levelAt(reversed ? 0.3 : 0.75);
  const range = reversed ? Math.max(light - paper, MIN_CONTRAST) : Math.min(dark - paper, -MIN_CONTRAST);
  stretch(pixels, paper + range, paper);
}

/** Paints out the thin strokes that cross the whole strip, and returns their columns. */
function eraseDividers({ data, width, height }: Raster): number[] {
  const crossing = new Uint8Array(width);
  for (let column = 0; column < width; column++) {
    let row = 0;
    // A rule may lean by a pixel.
    for (
      let at = column;
      row < height && Math.min(data[at]!, data[at - 1] ?? 255, data[at + 1] ?? 255) < INK;
      at += width
    )
      row++;
    if (row === height) crossing[column] = 1;
  }
  const dividers = inkRuns(crossing).filter(([from, to]) => to - from <= MAX_RULE_WIDTH);
  for (const [from, to] of dividers) {
    for (let row = 0; row < height; row++)
      data.fill(255, row * width + Math.max(from - 1, 0), row * width + Math.min(to + 1, width));
  }
  return dividers.map(([from, to]) => (from + to) / 2);
}

/** A copy of the pixels without horizontal rules, and how much ink each row has left. */
function withoutRules({ data, width, height }: Raster): { bare: Uint8Array; rows: number[] } {
  const bare = data.slice();
  const rows: number[] = [];
  const longest = Math.min(RULE_LENGTH, width * 0.8);
  for (let row = 0; row < height; row++) {
    let darkness = 0;
    for (let at = row * width, end = at + width; at < end; at++) {
      const from = at;
      const before = darkness;
      for (; at < end && data[at]! < TRACE; at++) darkness += 255 - data[at]!;
      if (at - from <= longest || (at - from < RULE_LENGTH && from > row * width && at < end)) continue;
      bare.fill(255, from, at);
      darkness = before;
    }
    rows.push(darkness);
  }
  return { bare, rows };
}

/** How many of `rows`, which lead away from the middle, belong to the text rather than to paper or the next line. */
function reachInto(rows: number[], peak: number): number {
  const least = Math.min(...rows);
  if (least > peak * 0.5) return Math.round(rows.length * 0.6);
  return rows.findIndex((darkness) => darkness <= least + peak * 0.04);
}

function textRows(rows: number[]): [top: number, bottom: number] {
  const [top, bottom] = [Math.round(rows.length * 0.35), Math.round(rows.length * 0.65)];
  const peak = Math.max(...rows.slice(top, bottom));
  let [from, to] = [top - reachInto(rows.slice(0, top).reverse(), peak), bottom + reachInto(rows.slice(bottom), peak)];
  // A dash or a row of dots is no measure of the text's height.
  while (to - from < rows.length * MIN_TEXT_SHARE) [from, to] = [from - 1, to + 1];
  return [Math.max(from, 0), Math.min(to, rows.length)];
}

function lineOf(strip: Strip, pixels: Raster): Line {
  const { width } = pixels;
  const dividers = eraseDividers(pixels);
  const { bare, rows } = withoutRules(pixels);
  const [top, bottom] = textRows(rows);
  const [inked, traces] = [new Uint8Array(width), new Uint8Array(width)];
  for (let row = top; row < bottom; row++) {
    for (let column = 0, at = row * width; column < width; column++, at++) {
      inked[column]! += (bare[at]! - INK) >>> 31;
      traces[column]! += (bare[at]! - TRACE) >>> 31;
    }
  }
  return { strip, pixels, top, bottom, inked, traces, dividers };
}

/** The same line with everything outside two columns painted out. */
export function onlyColumns(line: Line, from: number, to: number): Line {
  const { width, height } = line.pixels;
  const [left, right] = [Math.round(from), Math.round(to)];
  const data = line.pixels.data.slice();
  for (let row = 0; row < height; row++)
    data.fill(255, row * width, row * width + left).fill(255, row * width + right, (row + 1) * width);
  const [inked, traces] = [line.inked, line.traces].map((columns) => columns.slice().fill(0, 0, left).fill(0, right));
  return { ...line, pixels: { ...line.pixels, data }, inked: inked!, traces: traces! };
}

function halved({ data, width, height }: Raster): Raster {
  const half = blankRaster(width >> 1, height >> 1);
  for (let row = 0, to = 0; row < half.height; row++) {
    for (let at = row * 2 * width, end = at + width; at < end; at += 2) {
      half.data[to++] = (data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]!) >> 2;
    }
  }
  return half;
}

/** No line is read wider than this; it bounds the recogniser's memory. */
const MAX_WIDTH = 4000;

export function cutLine(page: Raster, pose: Pose, strip: Strip): Line {
  const width = clamp(Math.round((LINE_HEIGHT * strip.length) / strip.thickness), 8, MAX_WIDTH);
  // Large text is sampled twice as finely and averaged, or thin strokes would fall between the samples.
  const pixels =
    strip.thickness > LINE_HEIGHT * 1.5
      ? halved(cutOut(page, pose, strip, width * 2, LINE_HEIGHT * 2))
      : cutOut(page, pose, strip, width, LINE_HEIGHT);
  stretchContrast(pixels);
  return lineOf(strip, pixels);
}

/** The stretches of columns that hold ink, as `from` and exclusive `to`. */
export function inkRuns(columns: Uint8Array, from = 0, to = columns.length): [number, number][] {
  const runs: [number, number][] = [];
  for (let at = Math.max(Math.round(from), 0), end = Math.min(Math.round(to), columns.length); at < end; at++) {
    const start = at;
    while (at < end && columns[at]) at++;
    if (at > start) runs.push([start, at]);
  }
  return runs;
}

/** The indexes that remain when no idle stretch may be longer than `longest`, nor the two at the ends than half of it. */
export function withoutIdle(busy: Uint8Array, longest: number): number[] {
  const kept = new Uint8Array(busy.length);
  const reach = Math.round(longest / 2);
  for (const [from, to] of inkRuns(busy)) kept.fill(1, Math.max(from - reach, 0), to + reach);
  const indexes: number[] = [];
  kept.forEach((keep, at) => keep && indexes.push(at));
  return indexes;
}
