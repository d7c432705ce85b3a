// From a layout's words to the phrases and lines that a person sees.
import { HAN } from "@formwright/forms/fold";
import { isWord } from "@formwright/language/lexicon";
import { type Box, centreX, centreY, heightOf, overlapY, runsOf, unionOf } from "@formwright/page/geometry";
import type { Layout, Segment } from "@formwright/page/layout";
import { linesOf } from "@formwright/page/lines";
import type { CellView, Phrase, TextLine } from "./piece.ts";

// In heights of type.
const JOINING_GAP = 0.7;
const SPACE_GAP = 0.14;
/** A Chinese label may be spread out, as 姓    名 is. */
const SPREAD_GAP = 9;
/** A currency sign may stand at the far side of its amount's column. */
const SIGN_GAP = 9;
const LONGEST_SPREAD_LABEL = 6;

/** Dots or dashes that lead the eye from a label to its value, and part the two as a gap does. */
const LEADER = /(?: ?[.…·•]){4,} ?|…{2,}|[-=*]{6,}| \| |^\| ?| ?\|$/g;
const LONE_HAN = /^\p{Script=Han}$/u;
const STARTS_LONE = /^\p{Script=Han}(?!\p{Script=Han})/u;
const SIGN = /^[-(]?\p{Sc}$/u;
const FIGURE = /^[-(]?[\d.,]+\)?$/;

/** A part of a segment, at its place on the straight page. */
interface Part {
  segment: Segment;
  from: number;
  to: number;
  text: string;
  box: Box;
  cell?: CellView;
}

function partsOf(segment: Segment, cell: CellView | undefined): Part[] {
  const { text, box, lefts, rights, moved: [dx, dy] = [0, 0] } = segment;
  const edges = [
    0,
    ...[...text.matchAll(LEADER)].flatMap((gap) => [gap.index, gap.index + gap[0].length]),
    text.length,
  ];
  const parts: Part[] = [];
  for (let at = 0; at < edges.length; at += 2) {
    const [from, to] = [edges[at]!, edges[at + 1]!];
    if (!/[^\s_＿]/.test(text.slice(from, to))) continue;
    const [left, right] = [from === 0 ? box[0] : lefts[from]!, to === text.length ? box[2] : rights[to - 1]!];
    const straight: Box = [left + dx, box[1] + dy, right + dx, box[3] + dy];
    parts.push({ segment, from, to, text: text.slice(from, to), box: straight, cell });
  }
  return parts;
}

function cellsBySegment(layout: Layout): Map<number, CellView> {
  const homes = new Map<number, CellView>();
  for (const block of layout.blocks) {
    if (block.kind !== "table" || !block.ruled) continue;
    const siblings: CellView[] = [];
    for (const { box, lines } of block.cells) {
      siblings.push({ box, phrases: [], siblings });
      for (const index of lines.flat()) homes.set(index, siblings.at(-1)!);
    }
  }
  return homes;
}

const gapBetween = (a: Part, b: Part): number => (b.box[0] - a.box[2]) / Math.min(heightOf(a.box), heightOf(b.box));

/** How many of the runs from `first` on are the characters of one spread label. */
function spreadLength(runs: Part[][], first: number): number {
  const textAt = (at: number): string => runs[at]!.map(({ text }) => text).join("");
  let [text, length] = [textAt(first), 1];
  for (let at = first + 1; at < runs.length && at - first < LONGEST_SPREAD_LABEL; at++) {
    const [last, next] = [runs[at - 1]!.at(-1)!, runs[at]![0]!];
    const goesOn = LONE_HAN.test(textAt(at - 1)) && STARTS_LONE.test(next.text) && last.cell === next.cell;
    if (!goesOn || gapBetween(last, next) > SPREAD_GAP) break;
    const label = text + next.text[0];
    text += textAt(at);
    const isLabel = isWord("label", label) || isWord("total", label);
    if (isLabel) return at - first + 1;
    const isAloneInCell = next.cell && runs.filter(([part]) => part!.cell === next.cell).length === at - first + 1;
    if (/^.\s?[:：(（]/.test(textAt(at)) || isAloneInCell) length = at - first + 1;
  }
  return length;
}

function runsIn(line: Part[], uprights: Box[]): Part[][] {
  const isRuledOff = (a: Part, b: Part): boolean =>
    a.cell !== b.cell ||
    uprights.some(
      (rule) =>
        centreX(rule) >= a.box[2] - 1 && centreX(rule) <= b.box[0] + 1 && overlapY(rule, a.box) > 0.9 * heightOf(a.box),
    );
  const runs = runsOf(line, (next, last, run) => {
    const gap = gapBetween(last, next);
    const isSigned = run.length === 1 && SIGN.test(last.text) && FIGURE.test(next.text) && gap < SIGN_GAP;
    const areFigures = /\d$/.test(last.text) && /^[-\p{Sc}\d]/u.test(next.text) && gap > SPACE_GAP;
    const isNear = gap < JOINING_GAP && gap > -1 && last.segment !== next.segment && !areFigures;
    const isAlike =
      last.segment.struck === next.segment.struck &&
      heightOf(last.box) < 3 * heightOf(next.box) &&
      heightOf(next.box) < 3 * heightOf(last.box);
    return (isSigned || isNear) && isAlike && !isRuledOff(last, next);
  });
  const joined: Part[][] = [];
  for (let at = 0; at < runs.length;) {
    const length = spreadLength(runs, at);
    joined.push(runs.slice(at, (at += length)).flat());
  }
  return joined;
}

function phraseOf(page: number, run: Part[], line: TextLine): Phrase {
  const { segment: widest, cell } = run.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const phrase: Phrase = {
    page,
    text: "",
    box: unionOf(run.map(({ box }) => box)),
    size: Math.max(widest.size ?? heightOf(widest.box), 1),
    offsets: [],
    lefts: [],
    rights: [],
    styles: [],
    isStruck: widest.struck === true,
    confidence: widest.confidence ? widest.confidence.reduce((sum, one) => sum + one, 0) / widest.confidence.length : 1,
    line,
    cell,
  };
  run.forEach((part, at) => {
    const [{ segment, from, to, text }, last] = [part, run[at - 1]];
    const isTight = last && HAN.test(last.text.at(-1)! + text[0]) ? gapBetween(last, part) < JOINING_GAP / 2 : false;
    if (last && !isTight && gapBetween(last, part) > SPACE_GAP) {
      phrase.text += " ";
      phrase.offsets.push(-1);
      phrase.lefts.push(last.box[2]);
      phrase.rights.push(part.box[0]);
    }
    const font = `${segment.font ?? ""} ${Math.round(segment.size ?? 0)}${segment.bold ? " bold" : ""}`;
    if (phrase.styles.at(-1)?.font !== font)
      phrase.styles.push({ start: phrase.text.length, font, isBold: segment.bold === true });
    phrase.text += text;
    const dx = segment.moved?.[0] ?? 0;
    for (let unit = from; unit < to; unit++) {
      phrase.offsets.push(segment.start + unit);
      phrase.lefts.push(segment.lefts[unit]! + dx);
      phrase.rights.push(segment.rights[unit]! + dx);
    }
  });
  cell?.phrases.push(phrase);
  return phrase;
}

/** The lines of the segments that `isOwn` accepts, top to bottom. */
export function linesIn(layout: Layout, isOwn: (segment: Segment) => boolean): TextLine[] {
  const homes = cellsBySegment(layout);
  const parts = layout.segments.flatMap((segment, at) =>
    isOwn(segment) && !segment.aside ? partsOf(segment, homes.get(at)) : [],
  );
  const uprights = layout.rules.filter((rule) => heightOf(rule) > rule[2] - rule[0]);
  return linesOf(parts).map((words, index) => {
    const line: TextLine = { index, box: unionOf(words.map(({ box }) => box)), phrases: [] };
    const crossing = uprights.filter((rule) => rule[1] < centreY(line.box) && rule[3] > centreY(line.box));
    line.phrases = runsIn(words, crossing).map((run) => phraseOf(layout.page, run, line));
    return line;
  });
}
