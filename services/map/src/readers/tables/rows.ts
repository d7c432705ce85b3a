// Joins a table's lines into rows: each has one main line, and the wrapped lines that are nearer to it than to another.
import { centreX, centreY, median, runsOf } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import type { LineRole } from "@formwright/page/proposal";
import { looksOf } from "@formwright/reading/view/looks";
import { gapDown } from "@formwright/reading/view/page-view";
import { styleAt } from "@formwright/reading/view/piece";
import { isUnitNote } from "@formwright/reading/view/units";
import { type BodyLine, type Grid, holdsText, textIn } from "./lines.ts";
import { type Token, tokensOn } from "./tokens.ts";

export interface Row {
  main: BodyLine;
  lines: BodyLine[];
  before: LineRole[];
}

/** In heights of type: a line further from its neighbour than this is no wrapped part of it. */
const WIDEST_WRAP = 1.1;
/** One gap parts two rows if it is this much wider than the others between their main lines. */
const DISTINCT = 0.18;

const filledIn = (grid: Grid, { cells }: BodyLine): number[] => grid.own.filter((at) => cells[at]!.length > 0);
const boxOfLine = (grid: Grid, line: BodyLine) => boxAround(grid.own.flatMap((at) => line.cells[at]!));

export function isRuledOff(grid: Grid, upper: BodyLine, lower: BodyLine): boolean {
  if (upper.view !== lower.view) return false;
  const named = grid.own.filter((at) => grid.naming[at]);
  const [above, below] = [boxOfLine(grid, upper), boxOfLine(grid, lower)];
  const crossed = named.filter(
    (at) => upper.view.rulesBetween(above, below, centreX(grid.columns[at]!.box)).length > 0,
  );
  return crossed.length >= named.length / 2;
}

const gapBetween = (grid: Grid, upper: BodyLine, lower: BodyLine): number =>
  isRuledOff(grid, upper, lower)
    ? Infinity
    : upper.view === lower.view
      ? gapDown(boxOfLine(grid, upper), boxOfLine(grid, lower), upper.view.size)
      : WIDEST_WRAP;

/** The lines that each stand for one row. */
function mainLines(grid: Grid, lines: BodyLine[], bands: BodyLine[][]): Set<BodyLine> {
  const { counter, naming, own } = grid;
  const isCounted = (line: BodyLine): boolean => counter !== undefined && line.values.includes(counter);
  const countIn = (at: number): number =>
    lines.filter(({ role, values }) => role === "figures" && values.includes(at)).length;
  const typed = own.filter((at) => naming[at] && !holdsText(grid, at) && countIn(at) > 0);
  const named = own.filter((at) => naming[at]);
  const isFull = (line: BodyLine): boolean =>
    named.filter((at) => line.cells[at]!.length > 0).length >= Math.max(Math.min(2, named.length), 0.6 * named.length);
  const fullIn = bands
    .map((band) => band.filter((line) => (line.role === "figures" || line.role === "text") && isFull(line)))
    .filter((full) => full.length > 0);
  const isBoxed = (line: BodyLine): boolean => line.cells.flat().some(({ phrase }) => phrase.cell);
  const isRuled =
    (fullIn.length > 1 && fullIn.slice(0, 2).every(([line]) => isBoxed(line!))) ||
    (fullIn.length > 1 && fullIn[0]!.length === 1 && median(fullIn.map(({ length }) => length)) === 1);
  const mains = new Set<BodyLine>();
  for (const band of bands) {
    let held: number[] = [];
    let last: BodyLine | undefined;
    for (const line of band) {
      if (line.role !== "figures" && line.role !== "text") {
        held = [];
        continue;
      }
      const values = line.values.filter((at) => typed.includes(at) || at === counter);
      const hasText = named.some((at) => holdsText(grid, at) && line.cells[at]!.length > 0);
      // A second line of figures that fills other columns than the first is a part of the same row.
      const isComplement =
        held.length > 0 &&
        !values.some((at) => held.includes(at)) &&
        gapBetween(grid, last!, line) < WIDEST_WRAP &&
        (values.length > 0 || !hasText);
      const isMain =
        typed.length > 0 || counter !== undefined
          ? (values.length > 0 || (line.values.length > 0 && hasText && counter === undefined)) && !isComplement
          : isFull(line) && !(isRuled && band.some((other) => mains.has(other)));
      if (isMain || (isCounted(line) && held.includes(counter!))) {
        mains.add(line);
        held = [];
      }
      if (mains.has(line) || isComplement) held.push(...line.values);
      last = line;
    }
    const full =
      isRuled &&
      !band.some((line) => mains.has(line)) &&
      band.every(({ role }) => role === "text" || role === "figures") &&
      band.find(isFull);
    if (full) mains.add(full);
  }
  return mains;
}

/** Whether a line could be a wrapped part of a row whose main line is `main`. */
function mayWrap(grid: Grid, line: BodyLine, main: BodyLine): boolean {
  if (line.role !== "text" && line.role !== "figures") return false;
  const tokens = grid.own.flatMap((at) => line.cells[at]!);
  const isCut = (token: Token, at: number): boolean =>
    grid.own.some((other) => other !== at && line.cells[other]!.some(({ phrase }) => phrase === token.phrase));
  const isAstray = filledIn(grid, line).some(
    (at) =>
      grid.columns[at]!.holdsValues &&
      line.cells[at]!.some(
        (token) =>
          token.kind === "word" &&
          (isCut(token, at) || line.cells[at]!.length > 2 || looksOf(textIn(line.cells[at]!)).words > 1.5),
      ),
  );
  const isBolder = styleAt(tokens[0]!).isBold && !main.cells.flat().some((token) => styleAt(token).isBold);
  return !isAstray && !isBolder && !line.line.phrases.some((phrase) => isUnitNote(line.view, phrase));
}

/** How many of the lines between two main lines go with the upper; the others go with the lower. */
function partingOf(gaps: number[], above: number, lowerLacksText: boolean): number {
  const widest = Math.max(...gaps);
  if (widest - Math.min(...gaps) > DISTINCT)
    return gaps.findLastIndex((gap) => gap === widest || widest - gap < DISTINCT / 3);
  return Math.max(gaps.length - 1 - Math.max(above, Number(lowerLacksText)), 0);
}

/** Whether rows have their figures on their last line: text leads the first row and most others, and none trails the last. */
function standsAtFoot(grid: Grid, lines: BodyLine[], mains: Set<BodyLine>): boolean {
  const end = lines.findIndex(({ role }) => role === "total");
  const own = lines.slice(0, end < 0 ? undefined : end);
  const places = own.flatMap((line, at) => (mains.has(line) ? at : []));
  const startOf = (line: BodyLine | undefined): number | undefined =>
    line && grid.own.filter((at) => holdsText(grid, at)).flatMap((at) => line.cells[at]!)[0]?.box[0];
  const isJoined = (at: number, step: -1 | 1): boolean => {
    const [main, other] = [own[at]!, own[at + step]];
    if (
      other?.role !== "text" ||
      !mayWrap(grid, other, main) ||
      Math.abs(startOf(other)! - startOf(main)!) > 0.5 * main.view.size
    )
      return false;
    return (step < 0 ? gapBetween(grid, other, main) : gapBetween(grid, main, other)) <= WIDEST_WRAP;
  };
  return (
    places.length > 1 &&
    !isJoined(places.at(-1)!, 1) &&
    places.filter((at) => isJoined(at, -1)).length > 0.7 * places.length
  );
}

const roleLeft = (grid: Grid, line: BodyLine): LineRole => {
  if (line.role === "end") return "total";
  if (line.role === "header") return "heading";
  if (line.role !== "text" && line.role !== "figures") return line.role;
  return line.role === "text" && filledIn(grid, line).length <= 2 && looksOf(textIn(line.cells.flat())).sentence < 0.5
    ? "heading"
    : "unknown";
};

/** Where most rows have no name on the line of their figures, a line of one phrase is a name, wherever it starts. */
function withNamesApart(grid: Grid, lines: BodyLine[]): BodyLine[] {
  const name = grid.own.find((at) => holdsText(grid, at));
  const figures = lines.filter(({ role, values }) => role === "figures" && values.length > 1);
  if (name === undefined || figures.filter(({ cells }) => cells[name]!.length === 0).length <= figures.length / 2)
    return lines;
  return lines.map((line) => {
    const isName =
      (line.role === "text" || line.role === "figures") &&
      line.line.phrases.length === 1 &&
      looksOf(line.line.phrases[0]!.text).isWordy;
    return isName
      ? {
          ...line,
          role: "text",
          values: [],
          cells: line.cells.map((_, at) => (at === name ? tokensOn(grid.record, line.line) : [])),
        }
      : line;
  });
}

/** The widest gap inside a row, if rows stand further apart than their own lines do. */
function tightGapOf(grid: Grid, lines: BodyLine[], mains: Set<BodyLine>): number | undefined {
  const places = lines.flatMap((line, at) => (mains.has(line) ? at : []));
  const gapAt = (at: number): number => gapBetween(grid, lines[at - 1]!, lines[at]!);
  const chains = places
    .slice(1)
    .map((end, at) => Array.from({ length: end - places[at]! }, (_, step) => gapAt(places[at]! + step + 1)));
  const apart = chains.map((gaps) => Math.max(...gaps)).sort((a, b) => a - b)[Math.floor(chains.length / 4)];
  const near = places.flatMap((at) => [at, at + 1].filter((other) => lines[other] && other > 0)).map(gapAt);
  return apart !== undefined && apart < Infinity && near.some((gap) => gap < apart - DISTINCT)
    ? apart - DISTINCT
    : undefined;
}

export function rowsOf(grid: Grid, all: BodyLine[]): { rows: Row[]; after: LineRole[] } {
  const lines = withNamesApart(
    grid,
    all.filter(({ role }) => role !== "furniture"),
  );
  const bands = runsOf(lines, (line, last) => line.view === last.view && !isRuledOff(grid, last, line));
  const mains = mainLines(grid, lines, bands);
  const bandOf = new Map(bands.flatMap((band) => band.map((line) => [line, band] as const)));
  const isBoxed = (main: BodyLine): boolean =>
    bands.length > 1 &&
    bandOf.get(main)!.filter((line) => mains.has(line)).length === 1 &&
    main.cells.flat().some(({ phrase }) => phrase.cell);
  const hasText = (line: BodyLine): boolean => grid.own.some((at) => holdsText(grid, at) && line.cells[at]!.length > 0);
  const tight = tightGapOf(grid, lines, mains);
  const rows: Row[] = [];
  let between: BodyLine[] = [];
  /** The lines next to a main line that could be its own, nearest first. */
  const reach = (main: BodyLine | undefined, some: BodyLine[], way: -1 | 1): number => {
    if (!main) return 0;
    const isJoined = (line: BodyLine, at: number): boolean => {
      const [near, isSameBand] = [some[at - 1] ?? main, bandOf.get(line) === bandOf.get(main)];
      const gap = way > 0 ? gapBetween(grid, near, line) : gapBetween(grid, line, near);
      return isBoxed(main) && isSameBand && line.role === "text"
        ? gap < 3 * WIDEST_WRAP
        : gap <= (at === 0 && !hasText(main) ? 2 * WIDEST_WRAP : Math.min(tight ?? Infinity, 1.5 * WIDEST_WRAP)) &&
            (tight !== undefined || !hasText(main) || gap <= WIDEST_WRAP) &&
            mayWrap(grid, line, main);
    };
    const stop = some.findIndex((line, at) => !isJoined(line, at));
    return stop < 0 ? some.length : stop;
  };
  const settle = (main: BodyLine | undefined): LineRole[] => {
    const last = rows.at(-1);
    let [down, up] = [reach(last?.main, between, 1), reach(main, between.toReversed(), -1)];
    const above = rows[0] ? rows[0].lines.indexOf(rows[0].main) : 0;
    if (last && main && down + up > between.length) {
      const chain = [last.main, ...between, main];
      const gaps = chain.slice(1).map((line, at) => gapBetween(grid, chain[at]!, line));
      const parting =
        !hasText(last.main) &&
        !hasText(main) &&
        last.lines.at(0) !== last.main &&
        Math.max(...gaps) - Math.min(...gaps) <= DISTINCT
          ? 0
          : partingOf(gaps, above, !hasText(main));
      down = Math.min(Math.max(parting, between.length - up), down);
      up = between.length - down;
    } else if (main && up > 0 && hasText(main) && !isBoxed(main) && above === 0 && tight === undefined) {
      // Over a row that has its own text, a line is a heading, unless the figures stand between the lines of that text.
      const near = between.at(-1)!;
      const isLevel = Math.abs(centreY(near.line.box) - centreY(main.line.box)) < 0.8 * main.view.size;
      const goesOn = /^\p{Ll}/u.test(textIn(grid.own.flatMap((at) => (holdsText(grid, at) ? main.cells[at]! : []))));
      if (!isLevel && !goesOn && near.role === "text" && (last || !standsAtFoot(grid, lines, mains))) up = 0;
    }
    last?.lines.push(...between.slice(0, down));
    const before = between.slice(down, between.length - up).map((line) => roleLeft(grid, line));
    if (main) rows.push({ main, lines: [...between.slice(between.length - up), main], before });
    between = [];
    return before;
  };
  for (const line of lines) {
    if (mains.has(line)) settle(line);
    else between.push(line);
  }
  const after = settle(undefined);
  return { rows, after };
}

/** A row's cells. One that is merged over several rows holds for each of them. */
export function cellsOf(grid: Grid, rows: Row[], index: number): Token[][] {
  const ownOf = (row: Row | undefined, at: number): Token[] => row?.lines.flatMap(({ cells }) => cells[at]!) ?? [];
  const { main } = rows[index]!;
  const y = centreY(main.line.box);
  return grid.columns.map((_, at) => {
    const own = grid.own.includes(at) ? ownOf(rows[index], at) : [];
    if (own.length > 0 || !grid.naming[at] || grid.naming[at].field.type === "money") return own;
    const shared = rows.slice(Math.max(index - 6, 0), index + 7).find((row) => {
      const cell = row.main.view === main.view && ownOf(row, at)[0]?.phrase.cell;
      const [upper, lower] = [row.main, main].sort((a, b) => a.line.index - b.line.index) as [BodyLine, BodyLine];
      return cell && cell.box[1] < y && cell.box[3] > y && isRuledOff(grid, upper, lower);
    });
    return ownOf(shared, at);
  });
}
