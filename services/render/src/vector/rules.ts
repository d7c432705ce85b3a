// Ruling lines and filled rectangles, from the paths that a page draws.
import { type Box, centreY, heightOf, runsOf, unionOf, widthOf } from "@formwright/page/geometry";
import { boundsOf, type Point, roundBox } from "./matrix.ts";

/** One connected piece of a path, in pixels of the page. */
export interface Outline {
  /** Its straight edges. */
  edges: [from: Point, to: Point][];
  curves: number;
  box: Box;
}

// In pixels.
const THICKEST_RULE = 5;
const SHORTEST_RULE = 8;
const MOST_DRIFT = 1.5;
/** Bridges the gaps of a dashed line and the corners that some programs draw separately. */
const WIDEST_DASH_GAP = 5;
/** The share of a rounded rectangle's perimeter that is straight. */
const LEAST_STRAIGHT = 0.7;
const CORNERS = 4;

/** Collects outlines from drawing commands. */
export class Pen {
  readonly #pieces: { points: Point[]; edges: Outline["edges"]; curves: number }[] = [];

  moveTo(point: Point): void {
    this.#pieces.push({ points: [point], edges: [], curves: 0 });
  }

  lineTo(point: Point): void {
    const piece = this.#pieces.at(-1);
    piece?.edges.push([piece.points.at(-1)!, point]);
    piece?.points.push(point);
  }

  /** Control points, then the end. */
  curveTo(...points: Point[]): void {
    const piece = this.#pieces.at(-1);
    if (!piece) return;
    piece.points.push(...points);
    piece.curves++;
  }

  close(): void {
    const first = this.#pieces.at(-1)?.points[0];
    if (first) this.lineTo(first);
  }

  outlines(): Outline[] {
    return this.#pieces
      .filter(({ points }) => points.length > 1)
      .map(({ points, edges, curves }) => ({ edges, curves, box: boundsOf(points) }));
  }
}

export const isThin = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) <= THICKEST_RULE;

/** Whether an outline runs along its bounding box, but for rounded corners and an unclosed side. */
export function isRectangle({ edges, box }: Outline): boolean {
  let along = 0;
  for (const edge of edges) {
    const [left, top, right, bottom] = boundsOf(edge);
    const inset = Math.min(right - box[0], box[2] - left, bottom - box[1], box[3] - top);
    if (inset > MOST_DRIFT) return false;
    along += right - left + bottom - top;
  }
  const [long, short] = [Math.max(widthOf(box), heightOf(box)), Math.min(widthOf(box), heightOf(box))];
  return along >= Math.min(2 * (long + short) * LEAST_STRAIGHT, long + 2 * short - MOST_DRIFT);
}

/** Whether an outline is a tick, a cross or a scribble, rather than lines of a frame or a table. */
export const isPenMark = (outline: Outline): boolean =>
  outline.curves > 0 ? !isRectangle(outline) : outline.edges.some((edge) => !isStraight(boundsOf(edge)));

const isStraight = (edge: Box): boolean => Math.min(widthOf(edge), heightOf(edge)) <= MOST_DRIFT;

const sidesOf = ([left, top, right, bottom]: Box): Box[] => [
  [left, top, right, top],
  [left, bottom, right, bottom],
  [left, top, left, bottom],
  [right, top, right, bottom],
];

/** The level and upright edges of an outline, drawn with a pen of that width. Rounded corners are made square. */
export function strokesOf(outline: Outline, width: number): Box[] {
  const isRounded = outline.curves >= CORNERS && isRectangle(outline);
  const half = Math.min(Math.max(width, 1), THICKEST_RULE) / 2;
  return (isRounded ? sidesOf(outline.box) : outline.edges.map(boundsOf)).flatMap((box): Box[] => {
    const [left, top, right, bottom] = box;
    if (!isStraight(box)) return [];
    return [
      widthOf(box) >= heightOf(box)
        ? [left, top - half, right, bottom + half]
        : [left - half, top, right + half, bottom],
    ];
  });
}

const transpose = ([left, top, right, bottom]: Box): Box => [top, left, bottom, right];

/** Joins pieces that continue each other, and drops what is too short to be a line. */
export function joinRules(pieces: Box[], widestGap = WIDEST_DASH_GAP): Box[] {
  const level = pieces.filter(
    (box) => heightOf(box) <= THICKEST_RULE + MOST_DRIFT && widthOf(box) >= heightOf(box) / 2,
  );
  const upright = pieces.filter(
    (box) => widthOf(box) <= THICKEST_RULE + MOST_DRIFT && heightOf(box) >= widthOf(box) / 2,
  );
  return [...joinLevel(level, widestGap), ...joinLevel(upright.map(transpose), widestGap).map(transpose)].map(roundBox);
}

function joinLevel(pieces: Box[], widestGap: number): Box[] {
  const lines = runsOf(
    pieces.sort((a, b) => centreY(a) - centreY(b)),
    (piece, _, line) => centreY(piece) - centreY(line[0]!) <= MOST_DRIFT,
  );
  return lines.flatMap((line) => {
    const joined: Box[] = [];
    for (const piece of line.sort((a, b) => a[0] - b[0])) {
      const last = joined.at(-1);
      if (last && piece[0] - last[2] <= widestGap) joined[joined.length - 1] = unionOf([last, piece]);
      else joined.push(piece);
    }
    return joined.filter((box) => widthOf(box) >= SHORTEST_RULE);
  });
}
