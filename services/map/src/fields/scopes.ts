// Which block, row or section a label belongs to: what `within` asks about.
import { foldLabel } from "@formwright/forms/labels";
import { type Box, centreX, centreY, heightOf, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import { type Region, textOf } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { upToLabel } from "./bounds.ts";
import { captionOver } from "./captions.ts";
import { cellsLeftOf } from "./cells.ts";
import type { Anchor } from "./finding.ts";
import type { Plan } from "./plan.ts";
import { OTHER_PARTY } from "./vocabulary.ts";

export interface Head {
  /** Folded. Several, where a head is printed with a second name: 甲方（买方）. */
  words: string[];
  box: Box;
  region: Region;
  /** It has no colon and no value, as the head of a table's row or column. */
  isBare: boolean;
}

/** In text heights. */
const MAX_BLOCK_HEIGHT = 30;
const MAX_HEAD_SUFFIX = 14;

export function headsOf(sheet: LabelledSheet, plan: Plan): Head[] {
  const heads = sheet.anchors.flatMap((anchor): Head[] => {
    const { targets, stance, label, tail, rest, region, colon } = anchor;
    const words = targets.flatMap((target) => (target.kind === "head" ? [target.word] : []));
    const suffix = rest.runs[0]?.text.replace(/[:：].*/, "") ?? "";
    const isShortPhrase = stance === "phrase" && suffix.length <= MAX_HEAD_SUFFIX && !/[，。,]/.test(suffix);
    if (!words.length || !(stance === "label" || isShortPhrase)) return [];
    const others = plan.scopes.filter((word) => tail.text && foldLabel(tail.text).includes(word));
    const isBare = !colon && stance === "label" && (!region.cell || !upToLabel(sheet, rest).text);
    return [{ words: [...words, ...others], box: label.box, region, isBare }];
  });
  const headed = new Set(heads.map((head) => head.region));
  return [...heads, ...sheet.regions.flatMap((region) => (headed.has(region) ? [] : partlyRead(region, plan)))];
}

/** OCR often loses characters of an upright head. What is left counts if it fits the words of one party only. */
function partlyRead(region: Region, plan: Plan): Head[] {
  const isNarrow = heightOf(region.box) > widthOf(region.box) && region.lines.every((line) => line.text.length <= 3);
  if (!region.cell || !isNarrow) return [];
  const read = Array.from(foldLabel(textOf(region)));
  const fits = (word: string): boolean =>
    read.filter((character) => word.includes(character)).length >= Math.max(read.length - 1, 1);
  const scopes = new Map(
    plan.wanted.filter(({ within }) => within.some(fits)).map(({ within }) => [within.join(), within]),
  );
  return scopes.size === 1 ? [{ words: [...scopes.values()][0]!, box: region.box, region, isBare: false }] : [];
}

export function headOf(sheet: LabelledSheet, heads: Head[], anchor: Anchor): Head | undefined {
  const others = heads.filter((head) => head.box !== anchor.label.box);
  const beside = others.filter((head) => isBeside(head, anchor)).sort((a, b) => b.box[0] - a.box[0])[0];
  const above = headAbove(sheet, others, anchor);
  const isInNextColumn = beside && above && above.box[0] > beside.box[2] && !isSideHead(beside);
  return isInNextColumn ? above : (beside ?? above);
}

const isUpright = (box: Box): boolean => heightOf(box) > 1.5 * widthOf(box);
/** A head that stands to the left of its block. */
export const isSideHead = ({ region, box }: Head): boolean => isUpright(box) || region.right.length > 1;

function isBeside(head: Head, { label: { box }, region }: Anchor): boolean {
  if (head.box[0] >= box[0]) return false;
  if (head.region.cell && head.region !== region && (isSideHead(head) || head.region.lines.length === 1)) {
    const isAsTall = (cell: Region): boolean =>
      cell.right.length > 1 && cell.cell!.rowSpan === head.region.cell!.rowSpan;
    const isParted = cellsLeftOf(region).some((cell) => cell.box[0] > head.region.box[0] && isAsTall(cell));
    return !isParted && centreY(box) > head.region.box[1] && centreY(box) < head.region.box[3];
  }
  return overlapY(head.box, box) > (isUpright(head.box) ? -heightOf(box) : heightOf(box) / 2);
}

function headAbove(sheet: LabelledSheet, heads: Head[], anchor: Anchor): Head | undefined {
  const { box } = anchor.label;
  const top = Math.max(box[1] - MAX_BLOCK_HEIGHT * heightOf(box), sectionOver(sheet, box)?.box[1] ?? -Infinity);
  return heads
    .filter((head) => centreY(head.box) < box[1] && head.box[3] > top && !isSideHead(head))
    .sort((a, b) => b.box[1] - a.box[1])
    .find((head) => governs(head, heads, anchor));
}

const sectionOver = ({ sections }: LabelledSheet, box: Box): LabelledSheet["sections"][number] | undefined =>
  sections.findLast((heading) => centreY(heading.box) < box[1]);

/** Whether the label lies in the head's column, which reaches to the next head on its line. */
function governs(head: Head, heads: Head[], { label: { box }, region }: Anchor): boolean {
  const level = heads.filter((other) => overlapY(other.box, head.box) > -heightOf(box) / 4);
  if (head.region.cell && region.cell) {
    const nearest = level.filter((other) => other.region.box[0] <= centreX(box)).sort((a, b) => b.box[0] - a.box[0])[0];
    return nearest === head || (nearest?.region === head.region && level.length === 1);
  }
  const distance = (one: Head): number =>
    Math.min(Math.abs(one.box[0] - box[0]), Math.abs(centreX(one.box) - centreX(box)));
  if (level.length > 1) return level.every((other) => distance(other) >= distance(head));
  const isOver = (one: Head): boolean => one.box[0] <= box[2] + 2 * heightOf(box) && one.box[1] < box[1];
  return isOver(head) || !heads.some(isOver);
}

/** Whether another head stands over the box on this head's line, so that the box is in that one's column. */
export const hasPeerOver = (heads: Head[], head: Head, box: Box): boolean =>
  heads.some(
    (other) => overlapY(other.box, head.box) > 0 && overlapX(other.region.cell ? other.region.box : other.box, box) > 0,
  );

/** Whether the label's section, its table's caption or the cell that heads its rows, is about a partner, a spouse or the like. */
export function isAboutOthers(sheet: LabelledSheet, { label, region }: Anchor): boolean {
  const sideHeads = cellsLeftOf(region).filter((cell) => cell.right.length > 1);
  const over = [sectionOver(sheet, label.box), region.cell ? captionOver(sheet, label) : undefined];
  const titles = sideHeads.length ? sideHeads.map(textOf) : over.map((line) => line?.text ?? "");
  return (
    !OTHER_PARTY.test(label.text) &&
    titles.some((title) => OTHER_PARTY.test(title.replace(/\s+(?=\p{Script=Han})/gu, "")))
  );
}

/** Whether the label opens a numbered note under a title such as 填表说明, with no table or section in between. */
export function isInGuidance(sheet: LabelledSheet, { label, lead, region }: Anchor): boolean {
  if (region.cell || !lead.trim()) return false;
  const isOver = (line: Excerpt): boolean => centreY(line.box) < label.box[1];
  const title = sheet.guidanceTitles.findLast(isOver);
  if (!title) return false;
  const isBetween = (box: Box): boolean => box[1] > title.box[3] && box[1] < label.box[1];
  return (
    !sheet.sections.some(({ box, text }) => isBetween(box) && !/[:：，。]/.test(text)) &&
    !sheet.regions.some(({ box, cell }) => cell && isBetween(box))
  );
}
