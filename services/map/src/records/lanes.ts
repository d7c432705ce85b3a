// Clear lanes across a page, along which it can be cut.
import { type Box, centreX, centreY, heightOf, runsOf } from "@formwright/page/geometry";
import type { PageView } from "@formwright/reading/view/page-view";

type Axis = 0 | 1;

/** Divides an area along clear lanes until each part holds one seed. */
export function divide(view: PageView, seeds: Box[], area: Box, axes: Axis[] = [1, 0]): Box[] {
  const [axis, ...others] = axes;
  if (seeds.length < 2 || axis === undefined) return [area];
  const boxes = view.phrases
    .map(({ box }) => box)
    .filter(
      (box) => centreX(box) > area[0] && centreX(box) < area[2] && centreY(box) > area[1] && centreY(box) < area[3],
    );
  const groups = runsOf(
    seeds.toSorted((a, b) => a[axis] - b[axis]),
    (seed, last) => seed[axis] < last[axis + 2]! + (axis ? 0 : heightOf(seed)),
  );
  const lanes = lanesOf(boxes, axis);
  const lead = groups[0]![0]![axis] - Math.min(...boxes.map((box) => box[axis]));
  const cuts = groups
    .slice(1)
    .map((group, at) => bestLane(lanes, groups[at]!.at(-1)![axis + 2]!, group[0]![axis], lead));
  const isColumns = axis === 1 && cuts.length > 0 && isPartedUpright(seeds, boxes);
  if (isColumns)
    return divide(view, seeds, area, [0]).flatMap((column) =>
      divide(
        view,
        seeds.filter((seed) => centreX(seed) > column[0] && centreX(seed) < column[2]),
        column,
        [1],
      ),
    );
  const edges = [area[axis], ...cuts.filter((cut) => cut !== undefined), area[axis + 2]!];
  return edges.slice(1).flatMap((to, at) => {
    const from = edges[at]!;
    const part: Box = axis ? [area[0], from, area[2], to] : [from, area[1], to, area[3]];
    return divide(
      view,
      seeds.filter((seed) => seed[axis] >= from && seed[axis] < to),
      part,
      others,
    );
  });
}

/** Records of unequal height, laid side by side, have their seeds at different heights. */
function isPartedUpright(seeds: Box[], boxes: Box[]): boolean {
  const sides = (lane: Lane): boolean =>
    seeds.some((seed) => seed[2] <= lane.from) && seeds.some((seed) => seed[0] >= lane.to);
  const isLevel = seeds.some((a) => seeds.some((b) => a !== b && Math.abs(a[1] - b[1]) < 2 * heightOf(a)));
  return !isLevel && lanesOf(boxes, 0).some(sides);
}

interface Lane {
  from: number;
  to: number;
}

export function lanesOf(boxes: Box[], axis: Axis): Lane[] {
  const lanes: Lane[] = [];
  let reached = Infinity;
  for (const [at, box] of boxes.toSorted((a, b) => a[axis] - b[axis]).entries()) {
    if (at > 0 && box[axis] > reached) lanes.push({ from: reached, to: box[axis] });
    reached = at ? Math.max(reached, box[axis + 2]!) : box[axis + 2]!;
  }
  return lanes;
}

/** A wide lane between two seeds, about as far before the second as the first record starts before the first. */
function bestLane(lanes: Lane[], after: number, before: number, lead: number): number | undefined {
  const merit = ({ from, to }: Lane): number => to - from - Math.min(Math.abs(before - lead - to) / 2, lead / 4 + 1);
  const [best] = lanes.filter(({ from, to }) => from >= after && to <= before).sort((a, b) => merit(b) - merit(a));
  return best && (best.from + best.to) / 2;
}
