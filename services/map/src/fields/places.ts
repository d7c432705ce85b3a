// The places where a label's value may stand, likeliest first: after it, under it, or in a neighbouring cell.
import { type Box, heightOf, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, type Region, textOf } from "../sheet/sheet.ts";
import type { Anchor, LabelledSheet } from "./anchors.ts";
import { isHeading, startsWithLabel, upToLabel } from "./bounds.ts";
import { looksLikeLabel } from "./vocabulary.ts";

export interface Place {
  via: "line" | "under" | "cell";
  /** Empty text for a blank cell. */
  first: Excerpt;
  /** The lines on which the value may go on. In a cell they all belong to it. */
  following: Excerpt[];
  region: Region;
  /** The label heads a column, so the value may be only the first of a list. */
  listed?: boolean;
  doubt?: string;
}

// In text heights.
const MAX_GAP_UNDER = 2.6;
const MAX_LINE_GAP = 1.7;
const FAR_ALONG_LINE = 7;
const MAX_FOLLOWING = 200;
const FILLER = /^[\s_＿.…:：·|=-]*/;

export function placesOf(sheet: LabelledSheet, anchor: Anchor): Place[] {
  const line = onLine(sheet, anchor);
  if (anchor.stance !== "label") return line ? [line] : [];
  // A sign printed beside the label shows that its blank is there, and not beneath.
  const under = line && !/[\p{L}\p{N}]/u.test(line.first.text) ? null : underLabel(sheet, anchor);
  const over = overCaption(sheet, anchor, under);
  if (over) return [over];
  const endsCell = anchor.region.cell && !under && upToLabel(sheet, anchor.rest).text === anchor.rest.text;
  const own = line && under && prefersUnder(anchor, line, under) ? [under, line] : [line, under];
  return [...own, ...(endsCell ? besideCell(sheet, anchor) : [])].filter((place) => place !== null);
}

function onLine(sheet: LabelledSheet, anchor: Anchor): Place | null {
  const rest = upToLabel(sheet, withOffsetRun(sheet, anchor));
  const filler = FILLER.exec(rest.text)![0];
  const first = rest.slice(
    /(?<![-.])[-.]$/.test(filler) && /\d/.test(rest.text[filler.length] ?? "") ? filler.length - 1 : filler.length,
  );
  if (!first.text) return null;
  const [run] = first.runs;
  const isApart = run!.box[0] - anchor.label.box[2] > heightOf(run!.box);
  if (isApart && looksLikeLabel(run!.text) && (!anchor.colon || first.runs.length > 1)) return null;
  const column: Box = [Math.min(anchor.label.box[0], run!.box[0]), run!.box[1], run!.box[2], run!.box[3]];
  const following = linesUnder(sheet, anchor.region.lines, anchor.line + 1, column, run!);
  return { via: "line", first, following, region: anchor.region };
}

/** What is written into a blank often sits a little above or below its label's line. */
function withOffsetRun(sheet: LabelledSheet, { label, tail, rest, region, line, stance }: Anchor): Excerpt {
  if (stance !== "label" || label.text.includes("\n")) return rest;
  const sign = /^[$€£¥￥]$/.test(rest.runs[0]?.text ?? "") ? rest.runs[0] : undefined;
  const from = (sign ?? (tail.text ? tail : label)).box[2];
  const until = rest.runs[sign ? 1 : 0]?.box[0] ?? Infinity;
  const height = heightOf(label.box);
  const isBeside = (run: Excerpt): boolean =>
    overlapY(run.box, label.box) > -height / 5 &&
    run.box[0] > from - height &&
    run.box[0] < from + FAR_ALONG_LINE * height &&
    run.box[2] < until + height;
  const isFree = (other: Excerpt | undefined): boolean => other !== undefined && other.box[0] > from - height;
  const run = [region.lines[line - 1], region.lines[line + 1]]
    .filter(isFree)
    .flatMap((other) => other!.runs)
    .find((one) => isBeside(one) && !startsWithLabel(sheet, one));
  return run ? Excerpt.join(sign ? [sign, run] : [run], " ") : rest;
}

/** A caption stands under the rule on which its value is written. */
function overCaption(sheet: LabelledSheet, anchor: Anchor, under: Place | null): Place | null {
  const { region, label, rest } = anchor;
  const height = heightOf(label.box);
  if (
    anchor.colon ||
    region.cell ||
    (rest.text && !startsWithLabel(sheet, rest.runs[0]!) && !looksLikeLabel(label.text))
  )
    return null;
  const rule = sheet.layout.rules.find(
    (box) =>
      overlapX(box, label.box) > widthOf(label.box) / 2 && Math.abs(label.box[1] - box[3] - height / 3) < height / 2,
  );
  const line = region.lines[anchor.line - 1];
  const run =
    rule &&
    line?.runs.find(
      ({ box }) =>
        overlapX(box, label.box) > -2 * height &&
        overlapX(box, rule) > 0 &&
        rule[1] - box[3] < height &&
        box[2] > label.box[0] + 2 * height,
    );
  if (
    !run ||
    startsWithLabel(sheet, run) ||
    /^\W*\d/.test(rest.text) ||
    (/\d/.test(line!.runs[0]!.text) && line!.runs.length > 2)
  )
    return null;
  const isNearerUnder = under && under.first.box[1] - label.box[3] < label.box[1] - run.box[3];
  if (
    isNearerUnder ||
    (rest.text && !startsWithLabel(sheet, rest.runs[0]!) && rest.box[0] - label.box[2] < FAR_ALONG_LINE * height)
  )
    return null;
  const doubt = under || rest.text ? "The label may be a caption under its value, or stand before it." : undefined;
  return { via: "under", first: run, following: [], region, doubt };
}

function underLabel(sheet: LabelledSheet, anchor: Anchor): Place | null {
  const { region, label } = anchor;
  const height = heightOf(region.lines[anchor.line]!.runs[0]!.box);
  const lines = region.cell ? region.lines : sheet.lines;
  const from = region.cell ? anchor.line + 1 : lines.indexOf(region.lines[anchor.line]!) + 1;
  const isAlone = !anchor.rest.text && region.lines[anchor.line]!.runs.length === 1;
  const reach: Box = [label.box[0] - height, label.box[1], label.box[2] + 2 * height, label.box[3]];
  for (let at = from; at < lines.length; at++) {
    const line = lines[at]!;
    if (line.box[1] - label.box[3] > MAX_GAP_UNDER * height * (region.cell ? 2 : 1)) break;
    if (overlapY(line.box, label.box) > height / 2) continue;
    const nearest = line.runs.toSorted((a, b) => overlapX(b.box, label.box) - overlapX(a.box, label.box))[0]!;
    if (overlapX(nearest.box, reach) <= 0 && !(isAlone && region.cell)) continue;
    const onward = upToLabel(sheet, line.slice(line.offsets.indexOf(nearest.start)));
    if (startsWithLabel(sheet, nearest) || isHeading(sheet, nearest) || isValueOfAnother(line, nearest)) return null;
    const first = isAlone ? onward : upToLabel(sheet, nearest);
    if (!first.text) return null;
    const following = linesUnder(sheet, lines, at + 1, nearest.box, nearest);
    return {
      via: "under",
      first,
      following,
      region,
      doubt: mayWrap(sheet, anchor) ? "The next line may be the rest of a longer label." : undefined,
      listed: line.runs.length > 2 && following.length > 0,
    };
  }
  return null;
}

/** A label that fills the width of a cell beside which a value could stand. */
const mayWrap = (sheet: LabelledSheet, { region, label, colon }: Anchor): boolean =>
  !colon &&
  region.right.length > 0 &&
  !isLabelCell(sheet, region.right[0]) &&
  widthOf(region.box) - widthOf(label.box) < 2.5 * heightOf(label.box);

const isValueOfAnother = (line: Excerpt, run: Excerpt): boolean =>
  /[:：]$/.test(line.runs[line.runs.indexOf(run) - 1]?.text ?? "");

/** A text far along the line is less likely the value than one that sits squarely under the label. */
function prefersUnder({ label }: Anchor, line: Place, under: Place): boolean {
  const height = heightOf(under.first.box);
  const isFar = line.first.box[0] - label.box[2] > FAR_ALONG_LINE * height;
  const isSquare = Math.abs(under.first.box[0] - label.box[0]) < height && gapBelow(label.box, under.first.box) < 1.2;
  const isFigure = /^\S*\d\S*$/.test(line.first.runs[0]!.text);
  return isFar && isSquare && !isFigure && under.following.length > 0;
}

/** The text that lies under `start` within a column, up to a label, a heading or a gap. */
function linesUnder(sheet: LabelledSheet, lines: Excerpt[], from: number, column: Box, start: Excerpt): Excerpt[] {
  const following: Excerpt[] = [];
  let last = start.box;
  for (let at = from; at < lines.length && following.length < MAX_FOLLOWING; at++) {
    const line = lines[at]!;
    if (line.box[1] - last[3] > MAX_LINE_GAP * heightOf(last)) break;
    const runs = line.runs.filter((run) => overlapX(run.box, column) > 0 && gapBelow(last, run.box) > -0.5);
    const [run] = runs;
    if (!run) continue;
    const isNextPair = run.box[2] < start.box[0] && line.runs.at(-1) !== run;
    if (isNextPair || startsWithLabel(sheet, run) || isHeading(sheet, run) || isValueOfAnother(line, run)) break;
    following.push(upToLabel(sheet, Excerpt.join(runs, "\t")));
    last = run.box;
  }
  return following;
}

function isLabelCell(sheet: LabelledSheet, region: Region | undefined): boolean {
  const [first] = region?.lines ?? [];
  if (!first) return false;
  const own = upToLabel(sheet, first).text;
  return own === "" || (own === first.text && looksLikeLabel(textOf(region!)));
}

function besideCell(sheet: LabelledSheet, anchor: Anchor): Place[] {
  const { region } = anchor;
  const rights = region.right;
  const right = rights.find((cell) => overlapY(cell.box, anchor.label.box) > 0 && cell.lines.length) ?? rights[0];
  const below = region.below.length === 1 ? region.below[0] : undefined;
  const isBelowValue = below !== undefined && !isLabelCell(sheet, below);
  const under = isBelowValue ? [{ ...inCell(sheet, below), listed: isList(sheet, below) }] : [];
  if (!right) return under;
  if (isBelowValue && below.lines.length && isHeaderRow(sheet, region, right)) return under;
  if (startsWithKnownLabel(sheet, right)) return anchor.colon ? [] : under;
  const place = inCell(sheet, right, region);
  const isDivided = rights.filter((cell) => cell.lines.length).length > 1 && region.lines.length < rights.length;
  if (isDivided) return [{ ...place, doubt: "Several cells stand beside the label." }];
  return [isLabelCell(sheet, right) ? { ...place, doubt: "The next cell reads like another label." } : place];
}

const startsWithKnownLabel = (sheet: LabelledSheet, { lines: [first] }: Region): boolean =>
  first !== undefined && sheet.stops.has(first.start) && !/[大小]写/.test(first.text);

/** Labels side by side, with their values in the row beneath. */
function isHeaderRow(sheet: LabelledSheet, region: Region, right: Region): boolean {
  if (isLabelCell(sheet, right)) return true;
  const [left] = region.left;
  const isLeftHeader =
    left?.cell!.row === region.cell!.row && left.cell!.rowSpan === region.cell!.rowSpan && isLabelCell(sheet, left);
  return isLeftHeader && !isLabelCell(sheet, left.below[0]) && right.lines.length > 0 && !/\d/.test(textOf(right));
}

function isList(sheet: LabelledSheet, first: Region): boolean {
  const [second] = first.below;
  if (!second?.lines.length || Math.abs(widthOf(second.box) - widthOf(first.box)) > 2) return false;
  return ![second, ...second.left, ...second.right].some((cell) => isLabelCell(sheet, cell));
}

export function inCell(sheet: LabelledSheet, region: Region, labelCell?: Region): Place {
  // A cell beside several labels may be two, the rule between which was too faint to find.
  const isShared = labelCell && region.left.filter((left) => left.lines.length).length > 1;
  const level = isShared
    ? region.lines.filter((line) => overlapY(line.box, labelCell.box) > heightOf(line.box) / 2)
    : [];
  const lines: Excerpt[] = [];
  for (const line of level.length ? level : region.lines) {
    const isFarBelow = lines.length > 0 && gapBelow(lines.at(-1)!.box, line.box) > MAX_GAP_UNDER;
    const isAmountInWords = /^\W*[大小]写/.test(line.text);
    const part = isAmountInWords ? line : upToLabel(sheet, line);
    if (isFarBelow || !part.text) break;
    lines.push(part);
  }
  const first = combOf(region) ?? lines[0] ?? new Excerpt(sheet.layout, "", []);
  const next = region.right[0]?.lines.find((line) => first.text && overlapY(line.box, first.box) > 0);
  const runsOn =
    next && overlapX(next.box, first.box) > -heightOf(first.box) / 4 && !isLabelCell(sheet, region.right[0]);
  const doubt = runsOn && !combOf(region) ? "The text runs on into the next cell." : undefined;
  return { via: "cell", first, following: lines.slice(1), region, doubt };
}

/** A row of boxes with one character in each. */
function combOf(region: Region): Excerpt | undefined {
  const teeth: Excerpt[] = [];
  for (let cell: Region | undefined = region; cell && /^\w$/.test(textOf(cell)); cell = cell.right[0])
    teeth.push(cell.lines[0]!);
  return teeth.length > 3 ? Excerpt.join(teeth, " ") : undefined;
}
