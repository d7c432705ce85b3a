// What is left of a scan's skew and perspective, measured on its long rules.
import { type Box, centreX, centreY, median } from "@formwright/page/geometry";
import type { Segment } from "@formwright/page/layout";
import type { Word } from "@formwright/page/source";
import type { Trace } from "./trace.ts";

/** The slope of lines as it changes across them: `base + change * place`. */
interface Slopes {
  base: number;
  change: number;
}

export interface Slant {
  level: Slopes;
  upright: Slopes;
  /** The point that stays where it is. */
  centre: readonly [x: number, y: number];
}

const LONGEST_USED = 30;
/** The fewest rules, and the share of the page between two of them, that can show perspective. */
const FEWEST_FOR_CHANGE = 4;
const APART = 0.15;

/** Medians, so that a line struck through a cell does not count. */
function slopesOf(traces: Trace[], placeOf: (box: Box) => number, extent: number): Slopes {
  const longest = traces.toSorted((a, b) => b.length - a.length).slice(0, LONGEST_USED);
  const points = longest
    .filter(({ length }) => length > longest[0]!.length / 2)
    .map(({ box, slope }) => ({ place: placeOf(box), slope }));
  const changes = points.flatMap((a) =>
    points.flatMap((b) => (b.place - a.place > APART * extent ? [(b.slope - a.slope) / (b.place - a.place)] : [])),
  );
  const change = points.length < FEWEST_FOR_CHANGE ? 0 : median(changes);
  return { base: median(points.map(({ place, slope }) => slope - change * place)), change };
}

export function slantOf(long: Trace[], width: number, height: number): Slant {
  const { levels = [], uprights = [] } = Object.groupBy(long, ({ level }) => (level ? "levels" : "uprights"));
  return {
    level: slopesOf(levels, centreY, height),
    upright: slopesOf(uprights, centreX, width),
    centre: [width / 2, height / 2],
  };
}

const slopeAt = ({ base, change }: Slopes, place: number): number => base + change * place;

/** How far a box must move to stand where it would on a straight page. */
function shiftOf(box: Box, { level, upright, centre }: Slant): [x: number, y: number] {
  const [x, y] = [centreX(box), centreY(box)];
  return [slopeAt(upright, x) * (centre[1] - y), slopeAt(level, y) * (centre[0] - x)];
}

/** A traced line on the straight page: as thick as its slope differs from that of its neighbours. */
export function straightened({ box, level, slope, length }: Trace, slant: Slant): Box {
  const [dx, dy] = shiftOf(box, slant);
  const [x, y] = [centreX(box) + dx, centreY(box) + dy];
  const sway = (Math.abs(slope - (level ? slopeAt(slant.level, y) : slopeAt(slant.upright, x))) * length + 1) / 2;
  const [across, down] = level ? [length / 2, sway] : [sway, length / 2];
  return [Math.round(x - across), Math.round(y - down), Math.round(x + across), Math.round(y + down)];
}

type MovedWord = Omit<Segment, "start">;

function movedBy({ box, lefts, rights, ...rest }: Word, dx: number, dy: number): Word {
  const move = (x: number): number => x + dx;
  return {
    ...rest,
    box: [box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy],
    lefts: lefts.map(move),
    rights: rights.map(move),
  };
}

export function moveStraight(word: Word, slant: Slant): MovedWord {
  const [dx, dy] = shiftOf(word.box, slant).map(Math.round) as [number, number];
  return dx === 0 && dy === 0 ? word : { ...movedBy(word, dx, dy), moved: [dx, dy] };
}

/** Back to its place in the picture. */
export const moveBack = (word: MovedWord): MovedWord =>
  word.moved ? movedBy(word, -word.moved[0], -word.moved[1]) : word;
