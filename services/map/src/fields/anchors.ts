// Finds where a form's labels are printed on a sheet.
import { HAN } from "@formwright/forms/fold";
import { foldLabel, type LabelIndex, type LabelMatch } from "@formwright/forms/labels";
import { overlapX, widthOf } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, type Region, type Sheet } from "../sheet/sheet.ts";
import { type Anchor, anchorOf } from "./finding.ts";
import { isHeading } from "./headings.ts";
import type { Target } from "./plan.ts";
import { stanceOf, withOtherName } from "./stance.ts";
import { CONTRASTING_LEAD, GUIDANCE_TITLE, looksLikeLabel } from "./vocabulary.ts";
import { cellLabel, isBilingual, stackedLabels } from "./wrapped-labels.ts";

export interface LabelledSheet extends Sheet {
  /** Region by region, in reading order. */
  anchors: Anchor[];
  /** The offsets in `Layout.text` at which a label starts, and so any value ends. */
  stops: Set<number>;
  /** The left edges of labels whose values stand beside them. */
  labelColumns: number[];
  /** The lines that open a section, top to bottom. */
  sections: Excerpt[];
  /** The lines that head notes on how to fill in the form. */
  guidanceTitles: Excerpt[];
  /** Whether a word with a colon is ordinary text, unless it is a usual label. */
  allowsColons?: boolean;
}

/** How many characters before a label can bear on what it means. */
const REACH = 150;
/** Each label weighs the rest of its line, so a line of nothing but labels must not cost the square of its length. */
const MAX_LABELS_ON_LINE = 400;

export function findAnchors(sheet: Sheet, labels: LabelIndex<Target>): LabelledSheet {
  const bilingual = isBilingual(sheet);
  const anchors = sheet.regions.flatMap((region) => {
    const whole = cellLabel(region, labels, bilingual);
    return whole ? [whole] : anchorsIn(region, labels);
  });
  const setOut = anchors.filter(({ stance }) => stance === "label");
  const stops = new Set(setOut.map(({ label }) => label.start));
  const hasValueBeside = ({ region, rest }: Anchor): boolean =>
    !region.cell && rest.text !== "" && !stops.has(rest.start) && !looksLikeLabel(rest.runs[0]!.text);
  const labelColumns = [...new Set(setOut.filter(hasValueBeside).map(({ label }) => Math.round(label.box[0])))];
  const sections = sheet.lines.filter((line) => isHeading(sheet, line));
  const guidanceTitles = sheet.lines.filter(({ text }) => GUIDANCE_TITLE.test(HAN.test(text) ? foldLabel(text) : text));
  return { ...sheet, anchors, stops, labelColumns, sections, guidanceTitles };
}

function anchorsIn(region: Region, labels: LabelIndex<Target>): Anchor[] {
  const stacked = stackedLabels(region, labels);
  const used = new Set(stacked.flatMap((anchor) => anchor.label.offsets));
  const plain = region.lines.flatMap((line, at) =>
    anchorsOnLine(region, at, labels.scan(line.text).slice(0, MAX_LABELS_ON_LINE)),
  );
  return [...stacked, ...plain.filter((anchor) => !used.has(anchor.label.start))].sort((a, b) => a.line - b.line);
}

const namesParty = (targets: Target[]): boolean => targets.some(({ kind }) => kind === "head");

function anchorsOnLine(region: Region, at: number, matches: LabelMatch<Target>[]): Anchor[] {
  const line = region.lines[at]!;
  const anchors: Anchor[] = [];
  let passed = 0;
  for (const found of matches) {
    if (found.start < passed) {
      // A party's second name, as in 买方（甲方）：, labels the same value.
      const last = anchors.at(-1)!;
      if (namesParty(last.targets) && namesParty(found.targets) && /[)）]/.test(line.text[found.end] ?? ""))
        last.targets = [...last.targets, ...found.targets];
      continue;
    }
    const match = withOtherName(line.text, found);
    const runStart = Math.max(line.text.lastIndexOf("\t", match.start), line.text.lastIndexOf("|", match.start)) + 1;
    const carried = match.start === 0 ? carriedOver(region, at, match.colon) : "";
    const lead = carried.slice(-REACH) + line.text.slice(Math.max(runStart, passed, match.start - REACH), match.start);
    const stance = stanceOf(line.text, match, lead, passed > runStart);
    if (!stance) continue;
    anchors.push({ ...anchorOf(line, match, region, at), lead, stance });
    if (stance === "label") passed = match.next;
  }
  return anchors;
}

/** The line before, if this line carries it on: the start of a longer label, or of a sentence. */
function carriedOver({ lines, cell }: Region, at: number, colon: boolean): string {
  const [previous, line] = [lines[at - 1], lines[at]!];
  const above = previous?.runs[0];
  if (!above || overlapX(above.box, line.runs[0]!.box) <= 0) return "";
  const joint = HAN.test(line.text[0]!) ? "" : " ";
  const isQualifier = /^\p{L}{1,8}$/u.test(above.text) && gapBelow(above.box, line.box) < 0.7;
  const isAlone = cell ? at === 1 && lines.length === 2 && previous.runs.length === 1 : previous.runs.length === 1;
  if (isQualifier && isAlone && CONTRASTING_LEAD.test(above.text)) return above.text + joint;
  if (colon || previous.runs.length > 1) return "";
  if (cell && /\p{Ll}$/u.test(above.text) && /^\p{Ll}/u.test(line.text)) return above.text + joint;
  const isProse = line.runs.length === 1 && /[，。]|\p{Ll}[,.] \p{L}/u.test(above.text) && /[，。,.]/.test(line.text);
  const isCut = widthOf(above.box) > line.layout.width / 2 && /[\p{L},，、]$/u.test(above.text);
  return isProse && isCut && line.layout.source !== "flow" ? above.text + joint : "";
}
