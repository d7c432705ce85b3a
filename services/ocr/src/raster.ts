/** Eight-bit pixels, row by row, with the channels of a pixel side by side. */
export interface Raster {
  data: Uint8Array;
  width: number;
  height: number;
  channels: 1 | 3;
}

export type Point = readonly [x: number, y: number];

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The value below which `share` of the values lie; 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.min(Math.floor(values.length * share), values.length - 1)] ?? 0;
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
