// Labels that take more than one line: wrapped, upright, or printed with a translation.
import { HAN } from "@formwright/forms/fold";
import type { LabelIndex, LabelMatch } from "@formwright/forms/labels";
import { heightOf, overlapX, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, type Region, type Sheet, textOf } from "../sheet/sheet.ts";
import { type Anchor, anchorOf } from "./finding.ts";
import type { Target } from "./plan.ts";
import { isNumbering } from "./stance.ts";
import { looksLikeLabel } from "./vocabulary.ts";

const MAX_LABEL_LENGTH = 120;
const MIN_BILINGUAL_CELLS = 3;
/** By the length of the first line: how many lines a label may take, and how far apart they may be, in text heights. */
const STACKS = [
  { length: 2, lines: 8, gap: 2.5 },
  { length: 5, lines: 4, gap: 1 },
  { length: MAX_LABEL_LENGTH, lines: 2, gap: 1 },
];
const IN_TWO_SCRIPTS =
  /^\p{Script=Han}{2,}[\s/]*[A-Z][a-z][A-Za-z .'\n]+$|^[A-Z][a-z][A-Za-z .']+[\s/]+\p{Script=Han}{2,}$/u;

export const isBilingual = ({ regions }: Sheet): boolean =>
  regions.filter((region) => region.right.length && IN_TWO_SCRIPTS.test(textOf(region))).length >= MIN_BILINGUAL_CELLS;

/** A cell that holds one label and nothing else. */
export function cellLabel(region: Region, labels: LabelIndex<Target>, bilingual: boolean): Anchor | null {
  const text = region.cell ? textOf(region) : "";
  if (text.length > MAX_LABEL_LENGTH || !(text.includes("\n") || IN_TWO_SCRIPTS.test(text))) return null;
  const isTranslated = bilingual && IN_TWO_SCRIPTS.test(text);
  const match = labels.whole(text) ?? labels.scan(text).find((one) => fillsCell(text, one, isTranslated));
  const all = Excerpt.join(region.lines, "\n");
  return match ? anchorOf(all, { ...match, next: text.length }, region, region.lines.length - 1) : null;
}

/** A label with its translation, or a wrapped Chinese label with nothing beside it but stray marks. */
function fillsCell(text: string, { start, end }: LabelMatch<Target>, isTranslated: boolean): boolean {
  const [label, rest] = [text.slice(start, end), text.slice(0, start) + text.slice(end)];
  if (HAN.test(label) === HAN.test(rest) || /\d/.test(rest)) return false;
  const isStray = HAN.test(label) && label.includes("\n") && rest.replace(/\P{L}/gu, "").length <= 2;
  return isTranslated || isStray || looksLikeLabel(rest);
}

interface Placed {
  run: Excerpt;
  line: number;
}

/** Labels that wrap or run downward outside a cell of their own. */
export function stackedLabels(region: Region, labels: LabelIndex<Target>): Anchor[] {
  const anchors: Anchor[] = [];
  const used = new Set<Excerpt>();
  for (const [line, { runs }] of region.lines.slice(0, -1).entries()) {
    for (const run of runs) {
      const stack = used.has(run) || /[:：\d]/.test(run.text) ? [] : stackFrom({ run, line }, region);
      for (; stack.length > 1; stack.pop()) {
        const anchor = labelOfStack(stack, region, labels);
        if (!anchor) continue;
        anchors.push(anchor);
        for (const placed of stack) used.add(placed.run);
        break;
      }
    }
  }
  return anchors;
}

function stackFrom(top: Placed, { lines }: Region): Placed[] {
  const stack = [top];
  const limit = STACKS.find(({ length }) => top.run.text.length <= length);
  for (let line = top.line + 1; limit && line < lines.length && stack.length < limit.lines; line++) {
    const last = stack.at(-1)!.run.box;
    if (lines[line]!.box[1] - last[3] > limit.gap * heightOf(last)) break;
    const run = lines[line]!.runs.find(({ box }) => overlapX(box, last) > Math.min(widthOf(box), widthOf(last)) / 2);
    if (run && gapBelow(last, run.box) > -0.5) stack.push({ run, line });
  }
  return stack;
}

function labelOfStack(stack: Placed[], region: Region, labels: LabelIndex<Target>): Anchor | null {
  const runs = stack.map(({ run }) => run);
  const text = runs.map((run) => run.text).join("\n");
  const [match] = labels.find(text);
  if (!match || match.start > runs[0]!.text.length || match.end <= text.lastIndexOf("\n")) return null;
  if (!isNumbering(text.slice(0, match.start)) || (!match.colon && match.next < text.length)) return null;
  const joined = Excerpt.join(runs, "\n");
  const right = (match.colon ? runs.at(-1)! : joined).box[2];
  // The value may be level with any line of the label, or stand between two.
  const beside = region.lines
    .slice(stack[0]!.line, stack.at(-1)!.line + 1)
    .map((line) => line.runs.filter((run) => run.box[0] >= right - 1 && !runs.includes(run)))
    .filter((line) => line.length);
  const hasValueEach =
    beside.length > 1 && (looksLikeLabel(runs[0]!.text) || beside.every(([run]) => /\d/.test(run!.text)));
  if ((hasValueEach && !HAN.test(text)) || (!match.exact && labels.whole(runs[0]!.text))) return null;
  const anchor = anchorOf(joined, match, region, stack.at(-1)!.line);
  const height = heightOf(runs[0]!.box);
  const nearest = beside.find(([run]) => beside.every(([other]) => run!.box[0] < other!.box[0] + height));
  return anchor.rest.text || !nearest ? anchor : { ...anchor, rest: Excerpt.join(nearest, "\t") };
}
