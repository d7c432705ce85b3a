// Rows of boxes, of which some are ticked.
import { type Stretch, stretchOf } from "./type.ts";

const TICK = "[√✓✔]";
const TICKED = String.raw`[□☐] ?${TICK}|${TICK}[□☐]|[[(【] ?(?:${TICK}|[xX×]) ?[\])】]|[☑☒■▣⊠●◉✅]|${TICK}`;
const UNTICKED = String.raw`[□☐▢◻❏○◯]|[[(【] {0,3}[\])】]`;
const MARK = new RegExp(`(${TICKED})|${UNTICKED}`, "g");

export interface Choice {
  label: string;
  ticked: boolean;
}

export const hasMarks = (text: string): boolean => text.search(MARK) >= 0;

export const marksIn = (text: string): (Stretch & { isTicked: boolean })[] =>
  Array.from(text.matchAll(MARK), (mark) => ({ ...stretchOf(mark), isTicked: mark[1] !== undefined }));

/** Each run of lines that hold boxes in a folded text, without the label that leads it. */
export function markedLines(text: string): Stretch[] {
  const runs: Stretch[] = [];
  for (const line of text.matchAll(/[^\n]+/g)) {
    const mark = line[0].search(MARK);
    if (mark < 0) continue;
    const label = line[0].lastIndexOf(":", mark) + 1;
    const [last, end] = [runs.at(-1), line.index + line[0].length];
    if (label === 0 && last?.end === line.index - 1) last.end = end;
    else runs.push({ start: line.index + label, end });
  }
  return runs;
}

/**
 * Pairs each box of a folded text with its label. Null if text stands on both sides of every box and `isOption` does
 * not show which side the labels are on.
 */
export function choicesIn(text: string, isOption: (label: string) => boolean): Choice[] | null {
  const marks = [...text.matchAll(MARK)];
  const edges = [0, ...marks.map((mark) => mark.index + mark[0].length)];
  const pieces = edges.map((edge, at) => text.slice(edge, marks[at]?.index).replace(/^[\s,;、/:]+|[\s,;、/。]+$/g, ""));
  const [head, tail] = [pieces[0]!, pieces.at(-1)!];
  const labelsLead = head !== "" && (tail === "" || isOption(head));
  // A lone tick in a plain list, as in "A √B C", could belong to either neighbour.
  const isAmid = marks.length === 1 && [head.split(/\s/).at(-1)!, tail.split(/\s/)[0]!].every(isOption);
  if (isAmid || (labelsLead && isOption(tail))) return null;
  return marks.map((mark, at) => ({ label: pieces[labelsLead ? at : at + 1]!, ticked: mark[1] !== undefined }));
}
