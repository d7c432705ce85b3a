// Which block, row or section a label belongs to: what `within` asks about.
import { foldLabel } from "@formwright/forms/labels";
import { type Box, centreX, centreY, heightOf, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import { type Region, textOf } from "../sheet/sheet.ts";
import type { Anchor, LabelledSheet } from "./anchors.ts";
import { isHeading } from "./bounds.ts";
import type { Plan } from "./plan.ts";
import { TOTAL_ROW } from "./vocabulary.ts";

export interface Head {
  /** Folded. Several, where a head is printed with a second name: 甲方（买方）. */
  words: string[];
  box: Box;
  region: Region;
}

/** In text heights. */
const MAX_BLOCK_HEIGHT = 30;

export function headsOf(sheet: LabelledSheet, plan: Plan): Head[] {
  const known = [...new Set(plan.wanted.flatMap(({ within, near }) => [...within, ...near]))];
  if (!known.length) return [];
  const heads: Head[] = [];
  for (const anchor of sheet.anchors) {
    const words = anchor.targets.flatMap((target) => (target.kind === "head" ? [target.word] : []));
    const isShortPhrase = anchor.stance === "phrase" && anchor.rest.runs[0]!.text.replace(/[:：].*/, "").length <= 14;
    if (!words.length || !(anchor.stance === "label" || isShortPhrase)) continue;
    const others = known.filter((word) => foldLabel(anchor.tail.text).includes(word));
    heads.push({ words: [...words, ...others], box: anchor.label.box, region: anchor.region });
  }
  const headed = new Set(heads.map((head) => head.region));
  return [
    ...heads,
    ...sheet.regions.filter((region) => !headed.has(region)).flatMap((region) => partlyRead(region, plan)),
  ];
}

/** OCR often loses characters of an upright head. What is left counts if it fits the words of one party only. */
function partlyRead(region: Region, plan: Plan): Head[] {
  if (!region.cell || heightOf(region.box) < widthOf(region.box) || region.lines.some((line) => line.text.length > 3))
    return [];
  const read = Array.from(foldLabel(textOf(region)));
  const fits = (word: string): boolean =>
    read.filter((character) => word.includes(character)).length >= Math.max(read.length - 1, 1);
  const scopes = new Map(
    plan.wanted.filter(({ within }) => within.some(fits)).map(({ within }) => [within.join(), within]),
  );
  return scopes.size === 1 ? [{ words: [...scopes.values()][0]!, box: region.box, region }] : [];
}

/** The words that head a label, or null if nothing does. */
export function scopeOf(sheet: LabelledSheet, heads: Head[], anchor: Anchor): string[] | null {
  const { box } = anchor.label;
  const others = heads.filter((head) => head.box !== box);
  const beside = others.filter((head) => isBeside(head, anchor)).sort((a, b) => b.box[0] - a.box[0])[0];
  const above = headAbove(sheet, others, anchor);
  const isInNextColumn = beside && above && above.box[0] > beside.box[2] && !isSideHead(beside);
  return (isInNextColumn ? above : (beside ?? above))?.words ?? null;
}

const isUpright = (box: Box): boolean => heightOf(box) > 1.5 * widthOf(box);
/** A head in a cell of its own to the left of its block. */
const isSideHead = ({ region, box }: Head): boolean =>
  isUpright(box) || (region.cell !== null && region.cell.rowSpan > 1);

function isBeside(head: Head, { label: { box }, region }: Anchor): boolean {
  if (head.box[0] >= box[0]) return false;
  if (head.region.cell && head.region !== region && (isSideHead(head) || head.region.lines.length === 1)) {
    return centreY(box) > head.region.box[1] && centreY(box) < head.region.box[3];
  }
  return overlapY(head.box, box) > (isUpright(head.box) ? -heightOf(box) : heightOf(box) / 2);
}

function headAbove(sheet: LabelledSheet, heads: Head[], anchor: Anchor): Head | undefined {
  const { box } = anchor.label;
  const height = heightOf(box);
  const above = heads
    .filter(
      (head) => centreY(head.box) < box[1] && box[1] - head.box[3] < MAX_BLOCK_HEIGHT * height && !isSideHead(head),
    )
    .sort((a, b) => b.box[1] - a.box[1]);
  const head = above.find((one) => governs(one, heads, anchor));
  const isCutOff = (line: LabelledSheet["lines"][number]): boolean =>
    line.box[1] > head!.box[3] && line.box[3] < box[1] && isHeading(sheet, line);
  return head && !sheet.lines.some(isCutOff) ? head : undefined;
}

/** Whether the label lies in the head's column, which reaches to the next head on its line. */
function governs(head: Head, heads: Head[], { label: { box }, region }: Anchor): boolean {
  if (head.region.cell && region.cell)
    return (
      overlapX(head.region.box, box) > 0 ||
      (head.region.left.length === 0 && !heads.some((other) => other !== head && overlapY(other.box, head.box) > 0))
    );
  const slack = 2 * heightOf(box);
  const level = heads.filter((other) => overlapY(other.box, head.box) > -heightOf(box) / 4);
  const distance = (one: Head): number =>
    Math.min(Math.abs(one.box[0] - box[0]), Math.abs(centreX(one.box) - centreX(box)));
  if (level.length > 1) return level.every((other) => distance(other) >= distance(head));
  return (
    head.box[0] <= box[2] + slack || !heads.some((other) => other.box[0] <= box[2] + slack && other.box[1] < box[1])
  );
}

/** The lines under a column's label that one of the words heads or, with no words, that hold its totals. */
export function rowsHeadedBy(sheet: LabelledSheet, heads: Head[], words: string[], { label }: Anchor): Box[] {
  const boxes = words.length
    ? heads.filter((head) => head.words.some((word) => words.includes(word))).map((head) => head.box)
    : sheet.lines.filter((line) => TOTAL_ROW.test(line.text)).map((line) => line.runs[0]!.box);
  return boxes.filter((box) => box[1] > label.box[3] && box[2] < label.box[0]).sort((a, b) => a[1] - b[1]);
}
