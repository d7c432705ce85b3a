// Values that stand where a row and a column cross: 合计 × 金额, or 名称 × 甲方.
import type { Field } from "@formwright/contracts/form";
import { findValues } from "@formwright/forms/values";
import { type Box, centreX, heightOf, overlapX, overlapY } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { Anchor, LabelledSheet } from "./anchors.ts";

const isLevel = (a: Box, b: Box): boolean => overlapY(a, b) > Math.min(heightOf(a), heightOf(b)) / 4;

const runsLevelWith = (sheet: LabelledSheet, box: Box): Excerpt[] =>
  sheet.lines
    .filter((line) => overlapY(line.box, box) > 0)
    .flatMap((line) => line.runs)
    .filter((run) => isLevel(run.box, box));

/** The figure in the row that lies under the label, and under no neighbouring header. */
export function figureUnder(sheet: LabelledSheet, anchor: Anchor, row: Box, field: Field): Excerpt | undefined {
  const header = anchor.label.box;
  const neighbours = runsLevelWith(sheet, header).filter((run) => overlapX(run.box, header) <= 0);
  if (!neighbours.length) return undefined;
  const figures = runsLevelWith(sheet, row)
    .filter((run) => run.box[0] > row[2] || run.box[2] > row[2] + 1)
    .flatMap((run) => findValues(field, run.text).map(({ start, end }) => run.slice(start, end)));
  const column =
    anchor.region.cell && anchor.region.lines.length <= 2 && anchor.region.lines[0]!.runs.length <= 2
      ? anchor.region.box
      : null;
  if (column) return figures.find(({ box }) => centreX(box) > column[0] && centreX(box) < column[2]);
  const nearest = figures.toSorted((a, b) => overlapX(b.box, header) - overlapX(a.box, header))[0];
  if (!nearest || overlapX(nearest.box, header) < -4 * heightOf(header)) return undefined;
  // A short figure set flush right may lie nearer to the next header, which does not take it from this one.
  const rivals = neighbours.filter((run) => centreX(run.box) < nearest.box[2]);
  return rivals.every((run) => overlapX(run.box, nearest.box) <= overlapX(header, nearest.box)) ? nearest : undefined;
}

/** In a column of plain figures, the total is the one with a currency sign. */
export function signedFigureUnder(sheet: LabelledSheet, anchor: Anchor, field: Field): Excerpt | undefined {
  const { box } = anchor.label;
  const signed = sheet.lines
    .filter((line) => line.box[1] > box[3] && /[¥￥$€£]/.test(line.text) && !/\p{Script=Han}{3}|小写/u.test(line.text))
    .map((line) => figureUnder(sheet, anchor, [0, line.box[1], 0, line.box[3]], field))
    .filter((figure) => figure !== undefined && /[¥￥$€£]/.test(figure.text));
  return new Set(signed.map((figure) => figure!.start)).size === 1 ? signed[0] : undefined;
}
