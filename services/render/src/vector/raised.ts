// Small raised characters, such as cents and the numbers of notes, belong to the text that they touch.
import { countUpTo, runsOf } from "@formwright/page/geometry";
import { raisedDigits } from "../characters.ts";
import type { Glyph } from "./words.ts";

// As shares of the size of the text beside them.
const SIZE = { least: 0.35, most: 0.85 };
const RISE = { least: 0.14, most: 0.75 };
const WIDEST_GAP = { before: 0.15, after: 0.4 };
const MOST_OVERLAP = 0.2;
/** More raised characters than this are a caption of their own. */
const LONGEST = 6;

function isRaisedBeside(small: Glyph, base: Glyph, gap: number, widest: number): boolean {
  const [size, rise] = [small.size / base.size, (base.y - small.y) / base.size];
  const isNear = gap > -MOST_OVERLAP * base.size && gap < widest * base.size;
  return isNear && size > SIZE.least && size < SIZE.most && rise > RISE.least && rise < RISE.most;
}

const gapBetween = (left: Glyph, right: Glyph): number => right.x - left.x - left.advance;

/** Sets raised characters on the baseline of their neighbour, with their digits as superscripts. */
export function withRaised(glyphs: Glyph[]): Glyph[] {
  const printed = glyphs.filter(({ text, angle }) => text.trim() && angle === 0);
  const runs = runsOf(
    printed,
    (next, last) => next.size === last.size && next.y === last.y && Math.abs(gapBetween(last, next)) < next.size / 2,
  );
  const downward = printed.toSorted((a, b) => a.y - b.y);
  const baselines = downward.map(({ y }) => y);
  const lowered = new Map<Glyph, Glyph>();
  for (const [at, run] of runs.entries()) {
    if (run.length > LONGEST) continue;
    const [first, last, before, after] = [run[0]!, run.at(-1)!, runs[at - 1]?.at(-1), runs[at + 1]?.[0]];
    // The top of a fraction is raised too.
    if (/[/⁄]/.test(after?.text ?? "")) continue;
    const lower = downward
      .slice(countUpTo(baselines, first.y), countUpTo(baselines, first.y + (first.size / SIZE.least) * RISE.most))
      // An entry that is typed on a form may come to touch a small caption.
      .filter((other) => other.face === first.face || other === before || other === after);
    const base =
      lower.find((other) => isRaisedBeside(first, other, gapBetween(other, first), WIDEST_GAP.after)) ??
      lower.find((other) => isRaisedBeside(last, other, gapBetween(last, other), WIDEST_GAP.before));
    if (!base) continue;
    const { y, size, face, bold } = base;
    for (const glyph of run) lowered.set(glyph, { ...glyph, text: raisedDigits(glyph.text), y, size, face, bold });
  }
  return glyphs.map((glyph) => lowered.get(glyph) ?? glyph);
}
