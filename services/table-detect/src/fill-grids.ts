// Puts words into the cells of ruled grids.
import { centreY, countUpTo, heightOf, holdsCentreOf, overlapX, widthOf } from "@formwright/page/geometry";
import { sliceWord } from "@formwright/page/layout";
import { linesOf } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import type { PlacedCell, PlacedTable } from "./placed.ts";

/** In heights of type. */
const TOUCHING = 0.08;

export function trimmed(word: Word): Word[] {
  const text = word.text.trim();
  const from = word.text.indexOf(text);
  return text ? [sliceWord(word, from, from + text.length)] : [];
}

/** Whether type runs on with no gap. OCR knows its characters' places too roughly to tell. */
const runsOn = (word: Word, at: number): boolean =>
  !word.confidence &&
  word.text.slice(at - 1, at + 1).trim().length === 2 &&
  word.lefts[at]! - word.rights[at - 1]! < TOUCHING * heightOf(word.box);

/** Cuts a word wherever one of `borders` passes between two of its characters, unless it only overflows its cell. */
export function cutAt(word: Word, borders: number[]): Word[] {
  const side = (at: number): number => countUpTo(borders, (word.lefts[at]! + word.rights[at]!) / 2);
  const cuts = word.lefts.flatMap((_, at) => (at > 0 && side(at) !== side(at - 1) && !runsOn(word, at) ? [at] : []));
  return [0, ...cuts].flatMap((from, at) => trimmed(sliceWord(word, from, cuts[at] ?? word.text.length)));
}

/** Returns the words that lie outside the table. */
function fill(table: PlacedTable, words: Word[]): Word[] {
  const tops = [...new Set(table.cells.map((cell) => cell.box[1]))].sort((a, b) => a - b);
  const bands: PlacedCell[][] = tops.map(() => []);
  for (const cell of table.cells) {
    for (let at = countUpTo(tops, cell.box[1]) - 1; tops[at]! < cell.box[3]; at++) bands[at]!.push(cell);
  }
  const held = new Map(table.cells.map((cell): [PlacedCell, Word[]] => [cell, []]));
  const outside: Word[] = [];
  for (const word of words) {
    const middle = centreY(word.box);
    const band = middle <= table.box[3] ? bands[countUpTo(tops, middle) - 1] : undefined;
    const touched = band?.filter((cell) => overlapX(cell.box, word.box) > 0) ?? [];
    const borders = touched.map((cell) => cell.box[0]).sort((a, b) => a - b);
    for (const part of touched.length > 1 ? cutAt(word, borders.slice(1)) : [word]) {
      const cell = touched.find(({ box }) => holdsCentreOf(box, part.box));
      (cell ? held.get(cell)! : outside).push(part);
    }
  }
  for (const [cell, inside] of held) cell.lines = linesOf(inside);
  return outside;
}

/** A grid inside another's cell takes its words first. Grids that hold no text are dropped. */
export function fillGrids(grids: PlacedTable[], words: Word[]): { tables: PlacedTable[]; outside: Word[] } {
  const area = ({ box }: PlacedTable): number => widthOf(box) * heightOf(box);
  const outside = grids.toSorted((a, b) => area(a) - area(b)).reduce((rest, grid) => fill(grid, rest), words);
  return { tables: grids.filter((grid) => grid.cells.some((cell) => cell.lines.length > 0)), outside };
}
