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
  const [stride, out, lastX, lastY] = [
    width * channels,
    target.data,
    (width - 1) * 256 - 1,
    (source.height - 1) * 256 - 1,
  ];
  // In 256ths of a pixel, counted between pixel centres.
  const stepX = ((to[0] - from[0]) * 256) / (end - start);
  const stepY = ((to[1] - from[1]) * 256) / (end - start);
  let exactX = from[0] * 256 - 127.5 + stepX / 2;
  let exactY = from[1] * 256 - 127.5 + stepY / 2;
  const stop = (row * target.width + end) * channels;
  for (let at = (row * target.width + start) * channels; at < stop; exactX += stepX, exactY += stepY) {
    let x = exactX | 0;
    let y = exactY | 0;
    if (x < 0) x = 0;
    else if (x > lastX) x = lastX;
    if (y < 0) y = 0;
    else if (y > lastY) y = lastY;
    const right = x & 255;
    const down = y & 255;
    for (let pixel = (y >> 8) * stride + (x >> 8) * channels, next = at + channels; at < next; pixel++) {
      const upper = (data[pixel]! << 8) + (data[pixel + channels]! - data[pixel]!) * right;
      const lower = (data[pixel + stride]! << 8) + (data[pixel + stride + channels]! - data[pixel + stride]!) * right;
      out[at++] = ((upper << 8) + (lower - upper) * down + 32768) >> 16;
    }
  }
}
