/** Eight-bit pixels, row by row, with the channels of a pixel side by side. */
export interface Raster {
  data: Uint8Array;
  width: number;
  height: number;
  channels: 1 | 3;
}

export type Point = readonly [x: number, y: number];

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const blankRaster = (width: number, height: number, channels: 1 | 3 = 1): Raster => ({
  data: new Uint8Array(width * height * channels),
  width,
  height,
  channels,
});

/** Sets the pixels of a box (left, top, right, bottom) to 1. */
export function paint({ data, width, height }: Raster, box: readonly number[]): void {
  const [left, top, right, bottom] = box.map((edge, at) => clamp(Math.round(edge), 0, at % 2 ? height : width));
  for (let y = top!; y < bottom!; y++) data.fill(1, y * width + left!, y * width + right!);
}

/** The value below which `share` of the weight lies; 0 if there are no items. */
export function quantile<T>(
  items: T[],
  share: number,
  value: (item: T) => number,
  weight: (item: T) => number,
): number {
  let left = sum(items.map(weight)) * share;
  const found = items.toSorted((a, b) => value(a) - value(b)).find((item) => (left -= weight(item)) <= 0);
  return found === undefined ? 0 : value(found);
}

/** Gives the brightness below which a share of a grey picture's pixels lie, going by every third one. */
export function levelsOf({ data }: Raster): (share: number) => number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 3) counts[data[at]!]!++;
  return (share) => {
    let level = 0;
    for (let left = (data.length / 3) * share - counts[0]!; left > 0 && level < 255;) left -= counts[++level]!;
    return level;
  };
}

/** Makes one brightness black and another white. */
export function stretch({ data }: Raster, black: number, white: number): void {
  const levels = new Uint8ClampedArray(256);
  for (let level = 0; level < 256; level++) levels[level] = ((level - black) * 255) / (white - black);
  for (let at = 0; at < data.length; at++) data[at] = levels[data[at]!]!;
}

export function greyOf(picture: Raster): Raster {
  if (picture.channels === 1) return picture;
  const { data } = picture;
  const grey = new Uint8Array(picture.width * picture.height);
  for (let at = 0, from = 0; at < grey.length; at++, from += 3) {
    grey[at] = (data[from]! * 77 + data[from + 1]! * 150 + data[from + 2]! * 29) >> 8;
  }
  return { ...picture, data: grey, channels: 1 };
}

const COLOURED_SPREAD = 24;

/** Scanners often save grey pages in three channels. Looks at every eleventh pixel. */
export function hasColour({ data, channels }: Raster): boolean {
  let coloured = 0;
  for (let at = 0; channels === 3 && at < data.length; at += 33) {
    if (Math.abs(data[at]! - data[at + 1]!) + Math.abs(data[at + 1]! - data[at + 2]!) > COLOURED_SPREAD) coloured++;
  }
  return coloured > 20;
}

const FRACTION = 14;
const ONE = 1 << FRACTION;

/** Between four pixels; `right` and `down` are in 256ths. */
function blend(data: Uint8Array, at: number, next: number, stride: number, right: number, down: number): number {
  const upperLeft = data[at]!;
  const lowerLeft = data[at + stride]!;
  const upper = ((upperLeft << 8) + Math.imul(data[at + next]! - upperLeft, right)) | 0;
  const lower = ((lowerLeft << 8) + Math.imul(data[at + stride + next]! - lowerLeft, right)) | 0;
  return ((upper << 8) + Math.imul(lower - upper, down) + 32768) >> 16;
}

/** Fills row `row` of `target` with the points from `from` to `to` of `source`, interpolated. Edges extend outwards. */
export function sampleRow(
  source: Raster,
  from: Point,
  to: Point,
  target: Raster,
  row: number,
  start = 0,
  end = target.width,
): void {
  const { data, width, channels } = source;
  const stride = width * channels;
  const out = target.data;
  // In fixed point, counted between pixel centres.
  const lastX = (width - 1) * ONE - 1;
  const lastY = (source.height - 1) * ONE - 1;
  const stepX = Math.round(((to[0] - from[0]) * ONE) / (end - start)) | 0;
  const stepY = Math.round(((to[1] - from[1]) * ONE) / (end - start)) | 0;
  let nextX = ((from[0] - 0.5) * ONE + stepX / 2) | 0;
  let nextY = ((from[1] - 0.5) * ONE + stepY / 2) | 0;
  for (
    let at = (row * target.width + start) * channels, stop = (row * target.width + end) * channels;
    at < stop;
    at += channels
  ) {
    const x = nextX < 0 ? 0 : nextX > lastX ? lastX : nextX;
    const y = nextY < 0 ? 0 : nextY > lastY ? lastY : nextY;
    nextX = (nextX + stepX) | 0;
    nextY = (nextY + stepY) | 0;
    const pixel = (Math.imul(y >> FRACTION, stride) + Math.imul(x >> FRACTION, channels)) | 0;
    const right = (x >> (FRACTION - 8)) & 255;
    const down = (y >> (FRACTION - 8)) & 255;
    out[at] = blend(data, pixel, channels, stride, right, down);
    if (channels === 1) continue;
    out[at + 1] = blend(data, pixel + 1, 3, stride, right, down);
    out[at + 2] = blend(data, pixel + 2, 3, stride, right, down);
  }
}
