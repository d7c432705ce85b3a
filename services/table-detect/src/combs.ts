// A row of small boxes, one for each character of a number, is one cell.
import { heightOf, runsOf, widthOf } from "@formwright/page/geometry";
import { sliceWord } from "@formwright/page/layout";
import { boxAround } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import { tableOf } from "./grid.ts";
import type { PlacedCell, PlacedTable } from "./placed.ts";

const FEWEST_TEETH = 6;
/** In heights of the box. Lost dividers make one box of several. */
const WIDEST_TOOTH = 3;

const textOf = (cell: PlacedCell): string =>
  cell.lines
    .flat()
    .map(({ text }) => text.replaceAll(" ", ""))
    .join("");
const isTooth = (cell: PlacedCell): boolean =>
  widthOf(cell.box) < WIDEST_TOOTH * heightOf(cell.box) && /^[\dA-Z-]{0,4}$/i.test(textOf(cell));

function joined(teeth: PlacedCell[]): PlacedCell {
  const characters = teeth
    .flatMap((cell) => cell.lines.flat())
    .flatMap((word) => Array.from(word.text.matchAll(/\S/g), ({ index }) => sliceWord(word, index, index + 1)));
  const word: Word = {
    ...characters[0]!,
    text: characters.map(({ text }) => text).join(""),
    box: boxAround(characters),
    lefts: characters.flatMap(({ lefts }) => lefts),
    rights: characters.flatMap(({ rights }) => rights),
    confidence: characters[0]!.confidence && characters.flatMap(({ confidence }) => confidence!),
    unreadAt: characters.flatMap(({ unreadAt }, at) => unreadAt?.map((offset) => at + offset) ?? []),
  };
  return { ...teeth[0]!, box: boxAround(teeth), lines: [[word]] };
}

export function withoutCombs(table: PlacedTable): PlacedTable {
  const follows = (cell: PlacedCell, last: PlacedCell): boolean =>
    cell.box[0] === last.box[2] && cell.row === last.row && cell.rowSpan === last.rowSpan;
  const runs = runsOf(table.cells, (cell, last) => follows(cell, last) && isTooth(cell) && isTooth(last));
  const isComb = (run: PlacedCell[]): boolean => run.filter((cell) => textOf(cell).length === 1).length >= FEWEST_TEETH;
  if (!runs.some(isComb)) return table;
  const sides = (edge: 1 | 3): Set<string> => new Set(table.cells.map(({ box }) => `${box[0]} ${box[2]} ${box[edge]}`));
  const [tops, bottoms] = [sides(1), sides(3)];
  // Narrow cells with their like above or below them are a table's columns.
  const isInColumn = ({ box }: PlacedCell): boolean =>
    tops.has(`${box[0]} ${box[2]} ${box[3]}`) || bottoms.has(`${box[0]} ${box[2]} ${box[1]}`);
  return tableOf(
    runs.flatMap((run) => (isComb(run) && run.filter(isInColumn).length < run.length / 2 ? [joined(run)] : run)),
    true,
  );
}
