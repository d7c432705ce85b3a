// Lays an engine's characters over the ink of their line, which says where each one ends and what was missed.
import { runsOf } from "@formwright/page/geometry";
import type { Glyph, Placed } from "./engine.ts";
import { inkRuns, type Line } from "./line.ts";
import { inContext } from "./lookalikes.ts";
import { withTickBoxes } from "./tick-boxes.ts";

/** In heights of the line's text, like the other lengths here. */
const MIN_UNREAD = 0.55;

export const isWide = (text: string): boolean =>
  /[\u2e80-\ud7ff\uf900-\ufaff\u{20000}-\u{3ffff}■-⛿]/u.test(text) && !/\p{P}/u.test(text);
export const isSlim = (text: string): boolean => /[\p{P}1Iil|]/u.test(text);
/** How far a character's ink may reach from its middle. */
const reachOf = (text: string): number =>
  isWide(text) ? 0.55 : /[.,:;'|!il，。：；、]/.test(text) ? 0.2 : /[mwMW@%—…]/.test(text) ? 0.5 : 0.35;

/** The column between two characters with the least ink, near where their widths would put it. */
function borderBetween({ inked }: Line, a: Glyph, b: Glyph): number {
  const expected = a.x + ((b.x - a.x) * reachOf(a.text)) / (reachOf(a.text) + reachOf(b.text));
  let [border, least] = [Math.round(expected), Infinity];
  for (let column = Math.ceil(a.x); column < b.x; column++) {
    const cost = (inked[column] ? 3 + inked[column]! : 0) + Math.abs(column - expected) * 0.6;
    if (cost < least) [border, least] = [column, cost];
  }
  return border;
}

/** Ink between two columns that is as wide as a character. */
function unreadBetween(line: Line, from: number, to: number): Placed[] {
  const em = line.bottom - line.top;
  return runsOf(inkRuns(line.inked, from, to), (run, last) => run[0] - last[1] < em * 0.3).flatMap((group) => {
    const [left, right] = [group[0]![0], group.at(-1)![1]];
    return right - left >= em * MIN_UNREAD
      ? { text: "", x: (left + right) / 2, confidence: 0, left, right, spaced: false }
      : [];
  });
}

/** As dense as a character, unlike dots, dashes and dirt. */
function isSolid({ inked, top, bottom }: Line, { left, right }: Placed): boolean {
  const [columns, em] = [inked.subarray(left, right), bottom - top];
  return columns.filter((count) => count > em * 0.2).length > em * 0.22 && Math.max(...columns) > em * 0.35;
}

function placedOn(line: Line, glyphs: Glyph[]): Placed[] {
  const em = line.bottom - line.top;
  const printed = glyphs
    .map(({ text, x, confidence, joined }, at) => ({
      text,
      x,
      confidence,
      joined,
      spaced: glyphs[at - 1]?.text === " ",
    }))
    .filter(({ text }) => text.trim());
  const borders = [
    0,
    ...printed.slice(1).map((glyph, at) => borderBetween(line, printed[at]!, glyph)),
    line.inked.length,
  ];
  const placed = printed.map((glyph, at): Placed => {
    // The engine's position may be off by a step.
    const reach = (reachOf(glyph.text) + 0.2) * em;
    const [from, to] = [Math.max(borders[at]!, glyph.x - reach), Math.min(borders[at + 1]!, glyph.x + reach)];
    // Ink that starts well away from the middle and runs on past the reach is a neighbour's.
    const isOwn = ([left, right]: [number, number]): boolean =>
      !(left > glyph.x + reach / 2 && line.inked[right]) && !(right < glyph.x - reach / 2 && line.inked[left - 1]);
    const runs = inkRuns(line.inked, from, to).filter(isOwn);
    return {
      ...glyph,
      left: runs[0]?.[0] ?? Math.max(from, glyph.x - 2),
      right: runs.at(-1)?.[1] ?? Math.min(to, glyph.x + 2),
    };
  });
  return [...placed, undefined].flatMap((glyph, at) => {
    const before = placed[at - 1];
    const from = before ? Math.min(before.right, before.x + reachOf(before.text) * em) : 0;
    const to = glyph ? Math.max(glyph.left, glyph.x - reachOf(glyph.text) * em) : line.inked.length;
    const unread = to - from < em * MIN_UNREAD ? [] : unreadBetween(line, from, to);
    const solid = unread.filter((ink) => isSolid(line, ink));
    if (solid.length && before) before.right = Math.min(before.right, solid[0]!.left);
    if (solid.length && glyph) glyph.left = Math.max(glyph.left, solid.at(-1)!.right);
    return glyph ? [...unread, glyph] : unread;
  });
}

export const placeGlyphs = (line: Line, glyphs: Glyph[]): Placed[] =>
  withTickBoxes(line, placedOn(line, inContext(glyphs))).filter((glyph) => glyph.text !== "" || isSolid(line, glyph));
