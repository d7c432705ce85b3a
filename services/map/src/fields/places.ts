// The places where a label's value may stand, likeliest first: after it, under it, over it, or in a neighbouring cell.
import { HAN } from "@formwright/forms/fold";
import { type Box, heightOf, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, indexOfLine } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { isInLabelColumn, startsWithLabel, upToLabel } from "./bounds.ts";
import { besideCell, isLabelCell } from "./cells.ts";
import type { Anchor, Place } from "./finding.ts";
import { isHeading } from "./headings.ts";
import { isAddressLine } from "./postal.ts";
import { hasContent, looksLikeLabel } from "./vocabulary.ts";

// In text heights.
const MAX_GAP_UNDER = 2.6;
const MAX_LINE_GAP = 1.7;
const FAR_ALONG_LINE = 7;
const MIN_WRAPPED_WIDTH = 12;

const MAX_FOLLOWING = 200;
/** Blanks and leaders, but not the sign or decimal point of a number. */
const FILLER = /^(?:[\s_＿…:：·|⸺⸻]|=+(?=\s)|[-.—]{2,}|[-.—](?![\dA-Za-z]))*/;
const CONTENTS_ENTRY = /^\s*[.…·][\s.…·]*\d{1,3}$/;
const ATTENTION =
  /^(?:attn|attention|c\/o|fao)\b|^(?:accounts? payable|(?:finance|accounting|accounts|purchasing) dep\w+\.?)$/i;

export function placesOf(sheet: LabelledSheet, anchor: Anchor): Place[] {
  const line = onLine(sheet, anchor);
  if (anchor.stance !== "label") return line ? [line] : [];
  // A sign or an underline beside the label shows that its blank is there, and not beneath.
  const isBlankBeside = line ? !hasContent(line.first.text) : hasUnderline(sheet, anchor);
  const under = isBlankBeside ? null : underLabel(sheet, anchor);
  const over = overCaption(sheet, anchor, under);
  if (over) return [over];
  const endsCell = anchor.region.cell && !under && upToLabel(sheet, anchor.rest).text === anchor.rest.text;
  const own = line && under && prefersUnder(anchor, line, under) ? [under, line] : [line, under];
  return [...own, ...(endsCell ? besideCell(sheet, anchor) : [])].filter((place) => place !== null);
}

export const isInContents = ({ tail, rest, lead }: Anchor): boolean =>
  lead !== "" && CONTENTS_ENTRY.test(tail.text + rest.text);

function hasUnderline({ underlines }: LabelledSheet, { label: { box }, tail, rest }: Anchor): boolean {
  const [end, height] = [(tail.text ? tail.box : box)[2], heightOf(box)];
  const startsAtLabel = (rule: Box): boolean =>
    rule[0] > end - height && rule[0] < end + 2 * height && rule[1] > box[1] && rule[1] < box[3] + height;
  return /^[_＿]{2}/.test(rest.text) || underlines.some(startsAtLabel);
}

function onLine(sheet: LabelledSheet, anchor: Anchor): Place | null {
  const rest = upToLabel(sheet, withOffsetRun(sheet, anchor));
  const first = rest.slice(FILLER.exec(rest.text)![0].length);
  const [run] = first.runs;
  if (!run) return null;
  const gap = run.box[0] - anchor.label.box[2];
  const isLabel = looksLikeLabel(run.text) || (gap > 3 * heightOf(run.box) && isInLabelColumn(sheet, run));
  if (gap > heightOf(run.box) && isLabel && (!anchor.colon || first.runs.length > 1)) return null;
  const { lines } = anchor.region;
  const at = lines.findLastIndex((line, index) => index <= anchor.line + 1 && line.offsets.includes(run.start));
  const left =
    anchor.label.text.includes("\n") && !anchor.colon ? run.box[0] : Math.min(anchor.label.box[0], run.box[0]);
  const following = linesUnder(sheet, lines, at + 1, [left, run.box[1], run.box[2], run.box[3]], run);
  const preceding = gap > heightOf(run.box) / 2 && !anchor.colon ? linesOver(lines, at, run, anchor) : [];
  const margin = lines[at]!.runs.find(({ box }) => box[0] >= run.box[2])?.box[0];
  const isAcrossPage = gap > 0.45 * sheet.layout.width && !/\d/.test(run.text) && rest.text === first.text;
  const doubt = isAcrossPage ? "The text stands far from the label." : undefined;
  return { via: "line", first, following, preceding, margin, region: anchor.region, doubt };
}

/** In a table without rules, a label may be level with the middle of its value. */
function linesOver(lines: Excerpt[], from: number, start: Excerpt, { label }: Anchor): Excerpt[] {
  const preceding: Excerpt[] = [];
  const height = heightOf(start.box);
  for (let at = from - 1; at >= 0; at--) {
    const [line, below] = [lines[at]!, (preceding[0] ?? start).box];
    if (below[1] - line.box[3] > height) break;
    const run = line.runs.find(({ box }) => Math.abs(box[0] - below[0]) < height / 2);
    if (!run) continue;
    const wraps =
      widthOf(run.box) > Math.max(widthOf(start.box) - height, MIN_WRAPPED_WIDTH * height) && !/[。.]$/.test(run.text);
    if (!wraps) break;
    if (run !== line.runs[0] && !label.offsets.includes(line.start)) return [];
    preceding.unshift(run);
  }
  return preceding;
}

/** What is written into a blank often sits a little above or below its label's line. */
function withOffsetRun(sheet: LabelledSheet, { label, tail, rest, region, line, stance }: Anchor): Excerpt {
  if (stance !== "label" || label.text.includes("\n")) return rest;
  const sign = /^[$€£¥￥]$/.test(rest.runs[0]?.text ?? "") ? rest.runs[0] : undefined;
  const height = heightOf(label.box);
  const from = (sign ?? (tail.text ? tail : label)).box[2] - height;
  const until = rest.runs[sign ? 1 : 0]?.box[0] ?? Infinity;
  const isBeside = ({ box }: Excerpt): boolean =>
    overlapY(box, label.box) > -height / 5 &&
    box[0] < from + (rest.text ? 1 : 2) * FAR_ALONG_LINE * height &&
    box[2] < until + height;
  const run = [region.lines[line - 1], region.lines[line + 1]]
    .flatMap((other) => (other && other.box[0] > from ? other.runs : []))
    .find((one) => isBeside(one) && !startsWithLabel(sheet, one));
  return run ? Excerpt.join(sign ? [sign, run] : [run], " ") : rest;
}

const afterColon = (run: Excerpt): Excerpt => run.slice(/^[^\d:：]+[:：]/.exec(run.text)?.[0].length ?? 0);

/** A caption stands under the rule on which its value is written. */
function overCaption(sheet: LabelledSheet, anchor: Anchor, under: Place | null): Place | null {
  const { region, label, colon } = anchor;
  const height = heightOf(label.box);
  const [next] = upToLabel(sheet, anchor.rest).runs;
  const isValueBeside = next && (/\d/.test(next.text) || next.box[0] - label.box[2] < FAR_ALONG_LINE * height);
  if (colon || region.cell || isValueBeside) return null;
  const rule = sheet.underlines.find(
    (box) =>
      overlapX(box, label.box) > widthOf(label.box) / 2 && Math.abs(label.box[1] - box[3] - height / 3) < 0.6 * height,
  );
  const line = region.lines[anchor.line - 1];
  if (!rule || !line) return null;
  // The blank may have a label of its own before it, as well as the caption under it.
  const runs = label.box[0] > rule[0] - height ? line.runs.map(afterColon) : line.runs;
  const run = runs.find(
    ({ text, box }) => text && box[0] > rule[0] - height && box[2] > label.box[0] && rule[1] - box[3] < height,
  );
  if (!run || run.box[2] > rule[2] + height || startsWithLabel(sheet, run)) return null;
  if (under && under.first.box[1] - label.box[3] < label.box[1] - run.box[3]) return null;
  const doubt = under || next ? "The label may be a caption under its value, or stand before it." : undefined;
  return { via: "under", first: run, following: [], region, doubt };
}

function underLabel(sheet: LabelledSheet, anchor: Anchor): Place | null {
  const { region, label } = anchor;
  const own = region.lines[anchor.line]!;
  const height = heightOf(own.runs[0]!.box);
  const lines = region.cell ? region.lines : sheet.lines;
  const isAlone = !anchor.rest.text && own.runs.length === 1;
  const reach: Box = [label.box[0] - height, label.box[1], label.box[2] + 2 * height, label.box[3]];
  let top = label.box[3];
  for (let at = (region.cell ? anchor.line : indexOfLine(sheet, own)) + 1; at < lines.length; at++) {
    const line = lines[at]!;
    if (line.box[1] - top > MAX_GAP_UNDER * height * (region.cell ? 2 : 1)) break;
    const run = line.runs.toSorted((a, b) => overlapX(b.box, label.box) - overlapX(a.box, label.box))[0]!;
    if (overlapY(line.box, label.box) > height / 2 || (overlapX(run.box, reach) <= 0 && !(isAlone && region.cell)))
      continue;
    if (ATTENTION.test(run.text) && at + 1 < lines.length) {
      top = run.box[3];
      continue;
    }
    if (endsValue(sheet, line, run) || (!anchor.rest.text && isNextPair(sheet, line, run))) return null;
    const first = upToLabel(sheet, isAlone ? line.from(run) : run);
    const following = linesUnder(sheet, lines, at + 1, run.box, run);
    const doubt = mayWrap(sheet, anchor) ? "The next line may be the rest of a longer label." : undefined;
    return { via: "under", first, following, region, doubt, listed: line.runs.length > 2 && following.length > 0 };
  }
  return null;
}

/** A label that fills the width of a cell beside which a value could stand. */
const mayWrap = (sheet: LabelledSheet, { region, label, colon }: Anchor): boolean =>
  !colon &&
  region.right.length > 0 &&
  !isLabelCell(sheet, region.right[0]) &&
  widthOf(region.box) - widthOf(label.box) < 2.5 * heightOf(label.box);

/** Whether a run is a label, a heading, or the value of the label before it. */
const endsValue = (sheet: LabelledSheet, line: Excerpt, run: Excerpt): boolean =>
  startsWithLabel(sheet, run) ||
  isHeading(sheet, run) ||
  /[:：]$/.test(line.runs[line.runs.indexOf(run) - 1]?.text ?? "");

function isNextPair(sheet: LabelledSheet, line: Excerpt, run: Excerpt): boolean {
  const next = line.runs[line.runs.indexOf(run) + 1];
  return next !== undefined && isInLabelColumn(sheet, run) && !startsWithLabel(sheet, next);
}

/** A text far along the line is less likely the value than one that sits squarely under the label. */
function prefersUnder({ label }: Anchor, line: Place, under: Place): boolean {
  const height = heightOf(under.first.box);
  const isFar = line.first.box[0] - label.box[2] > FAR_ALONG_LINE * height;
  const isSquare = Math.abs(under.first.box[0] - label.box[0]) < height;
  const isFigure = /^\W*\S*\d\S*$/.test(line.first.runs[0]!.text);
  return isFar && isSquare && !isFigure && under.following.some(({ text }) => isAddressLine(text));
}

/** A Chinese label's translation stands under it, and so before the second line of a value that wraps. */
function opensWithTranslation({ stops }: LabelledSheet, [first, second]: Excerpt[], start: Excerpt): boolean {
  if (!first || !second || stops.has(first.start) || !/^[A-Z][A-Za-z .'/()-]+$/.test(first.text)) return false;
  const height = heightOf(start.box);
  const isWrapped = widthOf(start.box) > MIN_WRAPPED_WIDTH * height && Math.abs(second.box[0] - start.box[0]) < height;
  return isWrapped && HAN.test(start.text) && HAN.test(second.text);
}

/** The text that lies under `start` within a column, up to a label, a heading or a gap. */
function linesUnder(sheet: LabelledSheet, lines: Excerpt[], from: number, column: Box, start: Excerpt): Excerpt[] {
  const following: Excerpt[] = [];
  let last = start.box;
  for (let at = from; at < lines.length && following.length < MAX_FOLLOWING; at++) {
    const line = lines[at]!;
    if (line.box[1] - last[3] > MAX_LINE_GAP * heightOf(last)) break;
    const under = line.runs.filter((run) => overlapX(run.box, column) > 0 && gapBelow(last, run.box) > -0.5);
    const runs = !following.length && opensWithTranslation(sheet, under, start) ? under.slice(1) : under;
    const [run] = runs;
    if (!run) continue;
    const before = line.runs[line.runs.indexOf(run) - 1];
    const isOwnPair =
      (run.box[2] < start.box[0] + heightOf(last) / 2 && runs.length > 1) ||
      (before && sheet.stops.has(before.start) && !upToLabel(sheet, before).text && !/[:：]./.test(before.text));
    if (isOwnPair || endsValue(sheet, line, run)) break;
    following.push(upToLabel(sheet, Excerpt.join(runs, "\t")));
    last = run.box;
  }
  return following;
}
