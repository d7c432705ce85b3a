// Finds where a form's labels are printed on a sheet, and how each stands among its neighbours.
import type { LabelIndex, LabelMatch } from "@formwright/forms/labels";
import { heightOf, overlapX, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { isHeading } from "./headings.ts";
import { gapBelow, type Region, type Sheet } from "../sheet/sheet.ts";
import type { Target } from "./plan.ts";
import { CONTRASTING_LEAD, HAN, HARMLESS_LEAD, looksLikeLabel } from "./vocabulary.ts";

export interface Anchor {
  label: Excerpt;
  /** Bracketed notes and the colon. */
  tail: Excerpt;
  /** What precedes the label in its run, and what follows the tail on its line. */
  lead: string;
  rest: Excerpt;
  colon: boolean;
  exact: boolean;
  /** `label`: set out as a label. `phrase`: starts a text that goes on. `sentence`: inside one. `qualified`: a near miss. */
  stance: "label" | "phrase" | "sentence" | "qualified";
  targets: Target[];
  region: Region;
  /** The region's line on which the label ends. */
  line: number;
}

export interface LabelledSheet extends Sheet {
  /** Region by region, in reading order. */
  anchors: Anchor[];
  /** The offsets in `Layout.text` at which a label starts, and so any value ends. */
  stops: Set<number>;
  /** The left edges of labels whose values stand beside them. */
  labelColumns: number[];
  /** The lines that open a section, top to bottom. */
  sections: Excerpt[];
  /** Whether a word with a colon is ordinary text, unless it is a usual label. */
  allowsColons?: boolean;
}

const MAX_LABEL_CELL = 120;
const MAX_STACK = 8;
const NUMBERING =
  /^[^\p{L}\p{N}]*(?:(?:第?[一二三四五六七八九十]+[条项]?|[\d.]+|[a-z])[\s、.．)）]+|[\d①-⑳]+)?[^\p{L}\p{N}]*$/iu;
const LEADING_NUMBER = /^\s*(?:第.{1,3}条|[(（]?[\d一二三四五六七八九十.]+[\s、.．)）](?!\s*%))/;
/** The same label in the other script, as in "姓名 / Name:". */
const TRANSLATION = {
  latin: /^(?:\s*\/\s*[A-Za-z][A-Za-z .'-]{1,30}(?=\t|$)|[\s/]*[A-Za-z][A-Za-z .'/-]{1,30}[:：])/,
  han: /^(?:\s*\/\s*\p{Script=Han}{2,10}(?=\t|$)|[ /]*\p{Script=Han}{2,10}[:：])/u,
};

export function findAnchors(sheet: Sheet, labels: LabelIndex<Target>): LabelledSheet {
  const anchors = sheet.regions.flatMap((region) => anchorsIn(region, labels));
  const stops = new Set(anchors.filter((anchor) => anchor.stance === "label").map((anchor) => anchor.label.start));
  const hasValueBeside = ({ stance, region, rest }: Anchor): boolean =>
    stance === "label" &&
    !region.cell &&
    rest.text !== "" &&
    !stops.has(rest.start) &&
    !looksLikeLabel(rest.runs[0]!.text);
  const labelColumns = [...new Set(anchors.filter(hasValueBeside).map(({ label }) => Math.round(label.box[0])))];
  return { ...sheet, anchors, stops, labelColumns, sections: sheet.lines.filter((line) => isHeading(sheet, line)) };
}

function anchorsIn(region: Region, labels: LabelIndex<Target>): Anchor[] {
  const wrapped = [...cellLabel(region, labels)];
  if (wrapped.length) return wrapped;
  const stacked = stackedLabels(region, labels);
  const used = new Set(stacked.flatMap((anchor) => anchor.label.offsets));
  const plain = region.lines.flatMap((line, at) => anchorsOnLine(line, labels.scan(line.text), region, at));
  return [...stacked, ...plain.filter((anchor) => !used.has(anchor.label.start))].sort((a, b) => a.line - b.line);
}

/** A cell that holds one label and nothing else, however it is wrapped. */
function cellLabel(region: Region, labels: LabelIndex<Target>): Anchor[] {
  if (!region.cell || region.lines.length < 2) return [];
  const all = Excerpt.join(region.lines, "\n");
  if (all.text.length > MAX_LABEL_CELL) return [];
  const match = labels.whole(all.text) ?? labels.scan(all.text).find((one) => fillsCell(all.text, one));
  if (!match) return [];
  const anchor = anchorOf(all, { ...match, next: all.text.length }, region, region.lines.length - 1);
  return [anchor];
}

/** A wrapped Chinese label with nothing beside it but stray marks, or any label with its translation. */
function fillsCell(text: string, { start, end }: LabelMatch<Target>): boolean {
  const [label, rest] = [text.slice(start, end), text.slice(0, start) + text.slice(end)];
  if (HAN.test(label) === HAN.test(rest) || /\d/.test(rest)) return false;
  return looksLikeLabel(rest) || (HAN.test(label) && label.includes("\n") && rest.replace(/\P{L}/gu, "").length <= 2);
}

function anchorOf(text: Excerpt, match: LabelMatch<Target>, region: Region, line: number): Anchor {
  const { colon, exact, targets } = match;
  const [label, tail] = [text.slice(match.start, match.end), text.slice(match.end, match.next)];
  return { label, tail, lead: "", rest: text.slice(match.next), colon, exact, stance: "label", targets, region, line };
}

function anchorsOnLine(line: Excerpt, matches: LabelMatch<Target>[], region: Region, at: number): Anchor[] {
  const anchors: Anchor[] = [];
  let [passed, followsLabel] = [0, false];
  for (const found of matches) {
    if (found.start < passed) continue;
    const match = withTranslation(line.text, found);
    const runStart = line.text.lastIndexOf("\t", match.start) + 1;
    const from = followsLabel ? Math.max(runStart, passed) : runStart;
    const lead =
      (match.start === 0 && !match.colon ? wrappedFrom(region, at) : "") +
      line.text.slice(from, match.start);
    const stance = stanceOf(line.text, match, lead, from > runStart);
    if (!stance) continue;
    anchors.push({ ...anchorOf(line, match, region, at), lead, stance });
    if (stance === "label") [passed, followsLabel] = [match.next, true];
  }
  return anchors;
}

/** The line before, if it is prose that this line carries on. */
function wrappedFrom({ lines, cell }: Region, at: number): string {
  const [previous, line] = [lines[at - 1], lines[at]!];
  if (cell && previous && /\p{Ll}$/u.test(previous.text) && /^\p{Ll}/u.test(line.text)) return `${previous.text} `;
  const isProse =
    previous && line.runs.length === 1 && previous.runs.length === 1 && /[，。]|\p{Ll}[,.] \p{L}/u.test(previous.text);
  const isCut =
    isProse &&
    widthOf(previous.box) > line.layout.width / 2 &&
    /[\p{L},，、]$/u.test(previous.text) &&
    /[，。,.]/.test(line.text);
  return isCut && line.layout.source !== "flow" ? previous.text + (HAN.test(line.text[0]!) ? "" : " ") : "";
}

function withTranslation(text: string, match: LabelMatch<Target>): LabelMatch<Target> {
  if (match.colon) return match;
  if (text[match.end] === "】") return { ...match, colon: true };
  const pattern = HAN.test(text[match.end - 1]!) ? TRANSLATION.latin : TRANSLATION.han;
  const translation = pattern.exec(text.slice(match.next))?.[0];
  if (!translation) return match;
  return { ...match, next: match.next + translation.length, colon: /[:：]$/.test(translation), after: "clear" };
}

function stanceOf(text: string, match: LabelMatch<Target>, lead: string, afterValue: boolean): Anchor["stance"] | null {
  const han = HAN.test(text[match.start]!);
  const rest = text.slice(match.next);
  if (!han && isInsideToken(text, match)) return null;
  const ends = match.colon || /^\s*(?:\t|$)/.test(rest);
  const opens = NUMBERING.test(lead) || HARMLESS_LEAD.test(lead.replace(LEADING_NUMBER, "").trim());
  if (!han && match.after === "joined" && !/^(?:RM|[A-Z]{3})\b|^amount|^amt/i.test(rest)) return null;
  if (opens && !(match.before === "word" && han && isSpreadFurther(text, match))) {
    const followsColon = afterValue && !ends && lead.trim() === "";
    return !followsColon && (ends || match.after === "clear" || (han && match.after === "word")) ? "label" : "phrase";
  }
  if (CONTRASTING_LEAD.test(lead) && !/\d年\s*$/.test(lead)) return "qualified";
  const endsPair = afterValue || /[:：]\s*\S/.test(lead) || /\d\s*$/.test(lead);
  if (match.colon && (match.before === "clear" || endsPair)) return "label";
  const before = /\p{L}$/u.test(lead) && match.start === 0 ? "joined" : match.before;
  if (before !== "clear") return /[,，;；。]\s*其中$/.test(lead) ? "sentence" : "qualified";
  const inSentence = /[,，;；。(（]\s*$/.test(lead) || /[，。；]|[(（“][^)）”]*$/.test(lead);
  return !inSentence && match.after !== "joined" && (han || (endsPair && /^\s*\S*\d/.test(rest)))
    ? "label"
    : "sentence";
}

/** Part of an e-mail address, a web address or a name_with_underscores. */
function isInsideToken(text: string, { start, end }: LabelMatch<Target>): boolean {
  const [before, after] = [text.slice(Math.max(start - 1, 0), start), text.slice(end, end + 3)];
  return (
    before === "@" ||
    /^@\w|^\.(?:com|org|net)/.test(after + text[end + 3]) ||
    (after.startsWith("_") && text.slice(start, end).includes("_"))
  );
}

/** In 上 年 度 总 投 资 several lone characters precede the label; one alone is more likely a value, such as 男. */
const isSpreadFurther = (text: string, match: LabelMatch<Target>): boolean =>
  CONTRASTING_LEAD.test(text.slice(0, match.start).replace(/\s/g, ""));

/** Labels that wrap or run downward outside a cell of their own. */
function stackedLabels(region: Region, labels: LabelIndex<Target>): Anchor[] {
  const anchors: Anchor[] = [];
  const used = new Set<Excerpt>();
  region.lines.forEach((line, first) => {
    for (const top of line.runs) {
      if (used.has(top) || top.text.length > MAX_LABEL_CELL || /[:：\d]/.test(top.text)) continue;
      const stack = stackFrom(top, first, region);
      for (let size = stack.length; size > 1; size--) {
        const anchor = labelOfStack(stack.slice(0, size), region, labels);
        if (!anchor) continue;
        anchors.push(anchor);
        for (const { run } of stack.slice(0, size)) used.add(run);
        break;
      }
    }
  });
  return anchors;
}

interface Placed {
  run: Excerpt;
  line: number;
}

function stackFrom(top: Excerpt, first: number, { lines }: Region): Placed[] {
  const stack = [{ run: top, line: first }];
  const isUpright = top.text.length <= 2 && HAN.test(top.text);
  for (let line = first + 1; line < lines.length && stack.length < (isUpright ? MAX_STACK : 2); line++) {
    const last = stack.at(-1)!.run.box;
    if (lines[line]!.box[1] - last[3] > (isUpright ? 2.5 : 1) * heightOf(last)) break;
    const run = lines[line]!.runs.find(({ box }) => overlapX(box, last) > Math.min(widthOf(box), widthOf(last)) / 2);
    if (run && gapBelow(last, run.box) > -0.5) stack.push({ run, line });
  }
  return stack;
}

function labelOfStack(stack: Placed[], region: Region, labels: LabelIndex<Target>): Anchor | null {
  const runs = stack.map(({ run }) => run);
  const joined = Excerpt.join(runs, "\n");
  const [match] = labels.find(joined.text);
  if (!match || !NUMBERING.test(joined.text.slice(0, match.start))) return null;
  if (match.end <= joined.text.lastIndexOf("\n") || match.start > runs[0]!.text.length) return null;
  if (!match.colon && match.next < joined.text.length) return null;
  // The value may be level with any line of the label, or stand between two.
  const [first, last] = [stack[0]!.line, stack.at(-1)!.line];
  const beside = region.lines
    .slice(first, last + 1)
    .map((line) => line.runs.filter((run) => run.box[0] >= joined.box[2] - 1 && !runs.includes(run)))
    .filter((line) => line.length);
  const areTwoLabels =
    !HAN.test(joined.text) &&
    beside.length > 1 &&
    (looksLikeLabel(runs[0]!.text) || beside.every((line) => /\d/.test(line[0]!.text)));
  if (areTwoLabels || (!match.exact && labels.whole(runs[0]!.text))) return null;
  const anchor = anchorOf(joined, match, region, last);
  const nearest = beside.sort((a, b) => a[0]!.box[0] - b[0]!.box[0])[0];
  return anchor.rest.text || !nearest ? anchor : { ...anchor, rest: Excerpt.join(nearest, "\t") };
}
