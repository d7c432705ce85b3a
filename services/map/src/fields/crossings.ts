// Values that stand where a row and a column cross: 合计 × 金额, or 名称 × 甲方.
import type { Field } from "@formwright/contracts/form";
import { type Box, centreX, centreY, heightOf, holdsCentreOf, overlapX, overlapY } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import { linesLevelWith } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { startsWithLabel } from "./bounds.ts";
import { inCell } from "./cells.ts";
import { type Anchor, type Place, valuesIn } from "./finding.ts";

/** In text heights. */
const MAX_OFFSET = 4;
const MAX_ROWS_TO_HEADER = 40;
const SIGN = /[¥￥$€£]/;

const runsLevelWith = (sheet: LabelledSheet, box: Box): Excerpt[] =>
  linesLevelWith(sheet, box)
    .flatMap((line) => line.runs)
    .filter((run) => overlapY(run.box, box) > Math.min(heightOf(run.box), heightOf(box)) / 4);

/** The figure in the row that lies under the label, and under no neighbouring header. */
export function figureUnder(
  sheet: LabelledSheet,
  { label, region }: Anchor,
  row: Box,
  field: Field,
): Excerpt | undefined {
  const header = label.box;
  const neighbours = runsLevelWith(sheet, header).filter((run) => overlapX(run.box, header) <= 0);
  if (!neighbours.length) return undefined;
  const figures = runsLevelWith(sheet, row)
    .filter((run) => run.box[2] > row[2] + 1)
    .flatMap((run) => valuesIn(run, field));
  const isOwnColumn = region.cell && !neighbours.some((run) => holdsCentreOf(region.box, run.box));
  if (isOwnColumn) return figures.find(({ box }) => centreX(box) > region.box[0] && centreX(box) < region.box[2]);
  const nearest = figures.toSorted((a, b) => overlapX(b.box, header) - overlapX(a.box, header))[0];
  if (!nearest || overlapX(nearest.box, header) < -MAX_OFFSET * heightOf(header)) return undefined;
  // A short figure set flush right may lie nearer to the next header, which does not take it from this one.
  const rivals = neighbours.filter((run) => centreX(run.box) < nearest.box[2]);
  return rivals.every((run) => overlapX(run.box, nearest.box) <= overlapX(header, nearest.box)) ? nearest : undefined;
}

/** In a column of plain figures, the total is the one with a currency sign. */
export function signedFigureUnder(sheet: LabelledSheet, anchor: Anchor, field: Field): Excerpt | undefined {
  const signed = sheet.lines
    .filter(({ box, text }) => box[1] > anchor.label.box[3] && SIGN.test(text) && !/\p{Script=Han}{3}|小写/u.test(text))
    .map(({ box }) => figureUnder(sheet, anchor, [0, box[1], 0, box[3]], field))
    .filter((figure) => figure !== undefined && SIGN.test(figure.text));
  return new Set(signed.map((figure) => figure!.start)).size === 1 ? signed[0] : undefined;
}

/** What is level with `row` and under `column`, unless that is a label. */
export function placeAt(sheet: LabelledSheet, row: Box, column: Box): Place | null {
  const spot: Box = [centreX(column), centreY(row), centreX(column), centreY(row)];
  const cell = sheet.regions.find((region) => region.cell && holdsCentreOf(region.box, spot));
  const run = cell ? cell.lines[0] : runsLevelWith(sheet, row).find(({ box }) => overlapX(box, column) > 0);
  if (!run || holdsCentreOf(run.box, row) || startsWithLabel(sheet, run)) return null;
  return cell ? inCell(sheet, cell) : { via: "cell", first: run, following: [], region: sheet.regions[0]! };
}

/** The first text above a figure that is not a figure itself: the header of its column, if it stands in one. */
export function headerOver(sheet: LabelledSheet, figure: Excerpt): Excerpt | undefined {
  const isHeader = (text: Excerpt): boolean =>
    /\p{L}/u.test(text.text) && !/^\W{0,4}\d[\d.,]*\s*(?:万?元|[A-Z]{3})?$/.test(text.text);
  let cell = sheet.regions.find((region) => region.cell && holdsCentreOf(region.box, figure.box));
  if (cell) {
    const isOver = ({ box }: { box: Box }): boolean => overlapX(box, figure.box) > 0;
    do cell = cell.above.find(isOver);
    while (cell && !cell.lines.some(isHeader));
    return cell?.lines.findLast((line) => /[(（]/.test(line.text)) ?? cell?.lines[0];
  }
  const above = sheet.regions[0]!.lines.filter(({ box }) => centreY(box) < figure.box[1]).slice(-MAX_ROWS_TO_HEADER);
  for (const line of above.reverse()) {
    if (line.runs.length < 2) return undefined;
    const run = line.runs.find(({ box }) => overlapX(box, figure.box) > -heightOf(box));
    if (run && isHeader(run)) return run;
  }
  return undefined;
}
