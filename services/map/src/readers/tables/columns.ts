// Which column each word of a line is in. Words keep their order, so the cheapest way is found in one pass.
import { centreX, median, overlapX, widthOf } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import type { Column } from "./header.ts";
import { isValue, type Token } from "./tokens.ts";

// What each misfit costs. Lengths are in heights of type.
const PER_LENGTH_AWAY = 0.11;
const UNDER_OTHER_HEADER = 1.2;
const PAST_OTHER_HEADER = 2;
const PAST_RULE = 6;
const ACROSS_RULE = 0.5;
const WORD_AMONG_VALUES = 1.3;
const OUTSIDE = 1.4;
const CUT_IN_PHRASE = 1.8;
const CUT_AT_VALUE = 0.7;
const GAP_IN_TEXT = 0.6;
const GAP_IN_VALUES = 2.5;

/** `at` runs from -1, left of the table, to one past its last column. */
function costOf(token: Token, columns: Column[], at: number): number {
  const { box, phrase } = token;
  const share = (token.end - token.start + 1) / (phrase.text.length + 1);
  const [column, before, after] = [columns[at], columns[at - 1], columns[at + 1]];
  const isUnder = (other: Column | undefined): boolean =>
    other !== undefined && overlapX(other.box, box) > 0.4 * Math.min(widthOf(box), widthOf(other.box));
  const isPast = (before && box[2] < before.box[0]) || (after && box[0] > after.box[2]);
  const stray = isPast
    ? PAST_OTHER_HEADER
    : (isUnder(before) || isUnder(after)) && !isUnder(column)
      ? UNDER_OTHER_HEADER
      : 0;
  const x = centreX(box);
  if (!column) {
    const edge = (before ?? after)!;
    const isRuledIn = x > edge.left && x < edge.right && Number.isFinite(edge.right - edge.left);
    return share * OUTSIDE + 2 * stray + (isRuledIn ? PAST_RULE : 0);
  }
  const isInCell = column.cell !== undefined && x > column.cell[0] && x < column.cell[2];
  const away = isInCell
    ? 0
    : (Math.max(-overlapX(column.box, phrase.box), 0) * 0.7 + Math.max(-overlapX(column.box, box), 0) * 0.3) /
      phrase.size;
  // A phrase that runs across the place of a rule shows that there is none on its line.
  const isPastRule = phrase.box[2] < column.left + phrase.size || phrase.box[0] > column.right - phrase.size;
  const misfit = column.holdsValues && token.kind === "word" ? WORD_AMONG_VALUES : 0;
  return (
    share * PER_LENGTH_AWAY * away +
    stray +
    misfit +
    (x < column.left || x > column.right ? (isPastRule ? PAST_RULE : ACROSS_RULE) : 0)
  );
}

function stepCost(last: Token, token: Token, column: Column | undefined, isSameColumn: boolean): number {
  const isSamePhrase = last.phrase === token.phrase;
  const areValues = isValue(last) && isValue(token);
  if (isSameColumn) {
    if (!column) return 0;
    return areValues && column.holdsValues !== false
      ? isSamePhrase
        ? CUT_AT_VALUE
        : GAP_IN_VALUES
      : isSamePhrase
        ? 0
        : GAP_IN_TEXT;
  }
  if (!isSamePhrase) return 0;
  const startsColumn = column && Math.abs(column.box[0] - token.box[0]) < 0.3 * token.phrase.size;
  return (isValue(last) || isValue(token) ? CUT_AT_VALUE : CUT_IN_PHRASE) * (startsColumn ? 0.4 : 1);
}

/** The tokens of each column. Those beside the table are left out. */
export function intoColumns(tokens: Token[], columns: Column[]): Token[][] {
  const places = Array.from({ length: columns.length + 2 }, (_, at) => at - 1);
  let costs = places.map(() => 0);
  const cameFrom = tokens.map((token, index) => {
    const last = tokens[index - 1];
    let [least, leastAt] = [Infinity, 0];
    const steps = places.map((place, at) => {
      const stay = costs[at]! + (last ? stepCost(last, token, columns[place], true) : 0);
      const move = least + (last ? stepCost(last, token, columns[place], false) : 0);
      const step = { from: stay <= move ? at : leastAt, cost: Math.min(stay, move) + costOf(token, columns, place) };
      if (costs[at]! < least) [least, leastAt] = [costs[at]!, at];
      return step;
    });
    costs = steps.map(({ cost }) => cost);
    return steps.map(({ from }) => from);
  });
  const cells = columns.map((): Token[] => []);
  let at = costs.indexOf(Math.min(...costs));
  for (let index = tokens.length - 1; index >= 0; index--) {
    cells[at - 1]?.unshift(tokens[index]!);
    at = cameFrom[index]![at]!;
  }
  return cells;
}

/** The columns as the first full lines show them: how far their entries reach, and whether those are figures or dates. */
export function fittedTo(columns: Column[], lines: Token[][]): Column[] {
  const parted = lines.map((tokens) => intoColumns(tokens, columns));
  const countOf = (cells: Token[][]): number => cells.filter((cell) => cell.length > 0).length;
  const fullest = Math.max(...parted.slice(0, 4).map(countOf));
  const full = parted.filter((cells) => countOf(cells) >= Math.max(0.7 * fullest, Math.min(2, columns.length)));
  return columns.map((column, at) => {
    const entries = full.map((cells) => cells[at]!).filter((cell) => cell.length > 0);
    if (entries.length === 0) return column;
    const boxes = entries.map(boxAround);
    const [left, right] = [median(boxes.map((box) => box[0])), median(boxes.map((box) => box[2]))];
    const [least, most] = [columns[at - 1]?.box[2] ?? -Infinity, columns[at + 1]?.box[0] ?? Infinity];
    const holdsValues =
      entries.filter((cell) => cell.some(isValue) && !cell.some(({ kind }) => kind === "word")).length >
      entries.length / 2;
    const box = [
      Math.min(column.box[0], Math.max(left, least)),
      column.box[1],
      Math.max(column.box[2], Math.min(right, most)),
      column.box[3],
    ] as const;
    return { ...column, box, holdsValues };
  });
}
