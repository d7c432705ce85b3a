// How a page lies in its picture: turned, skewed, or seen at an angle.
import { heightOf, widthOf } from "@formwright/page/geometry";
import { patchesOf } from "./patches.ts";
import { blankRaster, type Point, quantile, type Raster, sampleRow, sum } from "./raster.ts";
import { boxOfPoints, mirrored, pointOn, type Strip, stripOfPatch } from "./strip.ts";

export interface Pose {
  /** Of the upright page. */
  width: number;
  height: number;
  /** Whether the upright page differs from the picture. */
  moved: boolean;
  toPicture(point: Point): Point;
  toPage(point: Point): Point;
}

/** Lines through one vanishing point: the one that crosses the middle at `offset` has the slope `slope + fan * offset`. */
interface Pencil {
  slope: number;
  fan: number;
}

interface Sample {
  offset: number;
  slope: number;
  weight: number;
  /** The scale of the slope's uncertainty. */
  error: number;
}

/** A page whose corners would move by less than this share of its size is left as it is. */
const NEGLIGIBLE = 0.0015;
const MAX_SLOPE = 0.3;
/** Slopes this close count as the same. */
const SLOPE_TOLERANCE = 0.006;
/** The least and the most by which the slopes at two ends of a page may differ for perspective to be undone. */
const MIN_FAN = 0.008;
const MAX_FAN = 0.5;
/** Short lines of text cannot vouch for perspective. */
const MAX_ERROR = 0.1;
const SAMPLES_TRIED = 16;
const MIN_STRAIGHT_SHARE = 0.05;
const EDGE_SAMPLES = 200;
const EDGE_CONTRAST = 36;

export const restingPose = ({ width, height }: Raster): Pose => ({
  width,
  height,
  moved: false,
  toPicture: (point) => point,
  toPage: (point) => point,
});

export const isLong = (strip: Strip): boolean => strip.length > strip.thickness * 3;

/** The direction of the text, from -45° to 135°; which end of a line is its start stays open. */
export function directionOf(strips: Strip[]): number {
  const lengthOf = (some: Strip[]): number => sum(some.map(({ length }) => length));
  const long = strips.filter(isLong);
  // Slanted labels and watermarks may outnumber the text of a page that lies straight.
  const straight = long.filter(({ angle }) => Math.abs(Math.sin(angle * 2)) < 0.35);
  const lines = lengthOf(straight) > lengthOf(long) * MIN_STRAIGHT_SHARE ? straight : long;
  const isSteep = ({ angle }: Strip): boolean => Math.abs(angle) > Math.PI / 4;
  const sideways = lengthOf(lines.filter(isSteep)) > lengthOf(lines) / 2;
  const angleOf = ({ angle }: Strip): number => (sideways && angle < 0 ? angle + Math.PI : angle);
  return quantile(
    lines.filter((line) => isSteep(line) === sideways),
    0.5,
    angleOf,
    ({ length }) => length ** 2,
  );
}

/** Long straight edges, such as rules and the sides of the paper, that run down the picture or across it. */
function edgesOf({ data, width, height }: Raster, down: boolean): Strip[] {
  const [along, across] = down ? [height, width] : [width, height];
  const [alongStride, acrossStride] = down ? [width, 1] : [1, width];
  const step = Math.ceil(along / EDGE_SAMPLES);
  const edges = blankRaster(across >> 1, Math.floor(along / step) + 1);
  const marked = edges.data;
  for (let row = 0; row < edges.height - 1; row++) {
    for (let column = 2; column < edges.width - 3; column++) {
      const at = row * step * alongStride + column * 2 * acrossStride;
      const darker = Math.min(data[at]!, data[at + acrossStride]!);
      if (Math.max(data[at - 3 * acrossStride]!, data[at + 4 * acrossStride]!) - darker < EDGE_CONTRAST) continue;
      // The next row too, to bridge the place where another rule crosses.
      marked[row * edges.width + column] = marked[(row + 1) * edges.width + column] = 1;
    }
  }
  return patchesOf(edges)
    .filter((patch) => patch.at(-3)! - patch[0]! > edges.height / 10)
    .map((patch) => stripOfPatch(patch, 2, step))
    .filter(({ length, thickness }) => length > thickness * 20)
    .map((edge) => (down ? edge : mirrored(edge)));
}

/** The pencil that most of the weight agrees with; parallel unless a fan fits clearly better. */
function pencilOf(samples: Sample[], extent: number): Pencil {
  const agreeing = ({ slope, fan }: Pencil): Sample[] =>
    samples.filter((sample) => Math.abs(slope + fan * sample.offset - sample.slope) < SLOPE_TOLERANCE);
  const weightOf = (some: Sample[]): number => sum(some.map(({ weight }) => weight));
  const parallel = {
    slope: quantile(
      samples,
      0.5,
      ({ slope }) => slope,
      ({ weight }) => weight,
    ),
    fan: 0,
  };
  const heaviest = samples
    .filter(({ error }) => error < MAX_ERROR)
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, SAMPLES_TRIED);
  let best: Sample[] = [];
  for (const a of heaviest) {
    for (const b of heaviest.filter(({ offset }) => offset - a.offset > extent / 5)) {
      const fan = (b.slope - a.slope) / (b.offset - a.offset);
      const support = agreeing({ slope: a.slope - fan * a.offset, fan });
      if (weightOf(support) > weightOf(best)) best = support;
    }
  }
  if (weightOf(best) < Math.max(weightOf(samples) * 0.6, weightOf(agreeing(parallel))) || !best.length) return parallel;
  const mean = (value: (sample: Sample) => number): number =>
    sum(best.map((sample) => value(sample) * sample.weight)) / weightOf(best);
  const [offset, slope] = [mean((sample) => sample.offset), mean((sample) => sample.slope)];
  const fan =
    mean((sample) => (sample.offset - offset) * (sample.slope - slope)) /
    mean((sample) => (sample.offset - offset) ** 2);
  const spread = Math.abs(fan) * extent;
  return spread > MIN_FAN && spread < MAX_FAN ? { slope: slope - fan * offset, fan } : parallel;
}

/** Fits the pose to the lines of text, which run in about `direction`, and to the edges that cross them. */
export function poseOf(page: Raster, strips: Strip[], direction: number): Pose {
  const frame: Strip = { x: page.width / 2, y: page.height / 2, length: 0, thickness: 0, angle: direction };
  const toFrame = ([x, y]: Point): Point =>
    pointOn({ ...frame, x: 0, y: 0, angle: -direction }, x - frame.x, y - frame.y);
  const samplesOf = (lines: Strip[], down: boolean): Sample[] =>
    lines
      .map((line) => {
        const [x, y] = toFrame([line.x, line.y]);
        const slope = down ? 1 / Math.tan(line.angle - direction) : Math.tan(line.angle - direction);
        return {
          offset: down ? x - slope * y : y - slope * x,
          slope,
          weight: line.length ** 2 / Math.sqrt(line.thickness),
          error: line.thickness / line.length,
        };
      })
      .filter(({ slope }) => Math.abs(slope) < MAX_SLOPE);
  const rows = pencilOf(samplesOf([...strips.filter(isLong), ...edgesOf(page, false)], false), page.height);
  const edges = samplesOf(edgesOf(page, true), true);
  // One edge alone may be a fold or a shadow.
  const columns = edges.length > 1 ? pencilOf(edges, page.width) : { slope: -rows.slope, fan: 0 };

  const project = (x: number, y: number): Point => {
    const depth = 1 - rows.fan * x - columns.fan * y;
    return pointOn(frame, (x + columns.slope * y) / depth, (rows.slope * x + y) / depth);
  };
  const flatten = (point: Point): Point => {
    const [x, y] = toFrame(point);
    const [a, b, c, d] = [
      1 + rows.fan * x,
      columns.slope + columns.fan * x,
      rows.slope + rows.fan * y,
      1 + columns.fan * y,
    ];
    return [(x * d - b * y) / (a * d - b * c), (a * y - c * x) / (a * d - b * c)];
  };
  const corners: Point[] = [
    [0, 0],
    [page.width, 0],
    [0, page.height],
    [page.width, page.height],
  ];
  const shifts = corners.map((corner) =>
    Math.hypot(flatten(corner)[0] + frame.x - corner[0], flatten(corner)[1] + frame.y - corner[1]),
  );
  if (Math.max(...shifts) < NEGLIGIBLE * Math.max(page.width, page.height)) return restingPose(page);
  const bounds = boxOfPoints(corners.map(flatten));
  return {
    width: Math.round(widthOf(bounds)),
    height: Math.round(heightOf(bounds)),
    moved: true,
    toPicture: ([x, y]) => project(x + bounds[0], y + bounds[1]),
    toPage: (point) => [flatten(point)[0] - bounds[0], flatten(point)[1] - bounds[1]],
  };
}

/** Where a strip of the picture lies on the upright page, running left to right. */
export function stripOnPage(strip: Strip, pose: Pose): Strip {
  const span = (along: number, across: number): Point => {
    const [from, to] = [pose.toPage(pointOn(strip, -along, -across)), pose.toPage(pointOn(strip, along, across))];
    return [to[0] - from[0], to[1] - from[1]];
  };
  const [x, y] = pose.toPage([strip.x, strip.y]);
  const along = span(strip.length / 2, 0);
  return {
    x,
    y,
    length: Math.hypot(...along),
    thickness: Math.hypot(...span(0, strip.thickness / 2)),
    angle: Math.atan(along[1] / along[0]),
  };
}

/** Over this many pixels, perspective is as good as linear. */
const LINEAR_STRETCH = 160;

/** A strip of the upright page as a picture of the given size. */
export function cutOut(picture: Raster, pose: Pose, strip: Strip, width: number, height: number): Raster {
  const cut = blankRaster(width, height, picture.channels);
  for (let start = 0; start < width; start += LINEAR_STRETCH) {
    const end = Math.min(start + LINEAR_STRETCH, width);
    for (let top = 0; top < height; top += LINEAR_STRETCH) {
      const rows = Math.min(LINEAR_STRETCH, height - top);
      const side = (column: number): ((share: number) => Point) => {
        const at = (row: number): Point =>
          pose.toPicture(pointOn(strip, (column / width - 0.5) * strip.length, (row / height - 0.5) * strip.thickness));
        const [from, to] = [at(top), at(top + rows)];
        return (share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      };
      const [left, right] = [side(start), side(end)];
      for (let row = 0; row < rows; row++)
        sampleRow(picture, left((row + 0.5) / rows), right((row + 0.5) / rows), cut, top + row, start, end);
    }
  }
  return cut;
}
