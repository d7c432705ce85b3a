// The texts of a sample that are set out as labels.
import { HAN } from "@formwright/forms/fold";
import { labelsWithColon } from "../fields/bounds.ts";
import { looksLikeLabel, NUMBERED_HEADING } from "../fields/vocabulary.ts";
import type { Excerpt } from "../sheet/excerpt.ts";
import { type Region, type Sheet, textOf } from "../sheet/sheet.ts";

const MAX_LABEL = { han: 16, latin: 40 };

/** Without numbering, notes, colon or the spaces that spread it. */
export function tidyLabel(printed: string): string {
  return printed
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "")
    .replace(/^(?:[一二三四五六七八九十]+|\d+)[、.．)）]\s*|^[*＊•·]\s*/, "")
    .replace(/(?:\s*[(（][^()（）]*[)）])*[\s:：*＊]*$/, "")
    .trim();
}

export function mayBeLabel(label: string): boolean {
  const isShort = label.length <= (HAN.test(label) ? MAX_LABEL.han : MAX_LABEL.latin);
  return isShort && /^\p{L}./u.test(label) && !/\d\d|[，。；,;@:：□☐☑]/.test(label);
}

/** In reading order. */
export function labelsOn(sheet: Sheet): string[] {
  const labelCells = new Set<Region>();
  for (const region of sheet.regions) if (region.cell && isLabelCell(region, labelCells)) labelCells.add(region);
  const printed = sheet.regions.flatMap((region) =>
    labelCells.has(region)
      ? [{ line: region.lines[0]!, labels: [textOf(region)] }]
      : region.lines.map((line, at) => ({ line, labels: labelsOnLine(line, region, region.lines[at + 1]) })),
  );
  return printed

    .sort((a, b) => a.line.start - b.line.start)
    .flatMap(({ labels }) => labels.map(tidyLabel).filter(mayBeLabel));
}

/** Along a row, labels and values take turns, unless a cell plainly reads like a label. */
function isLabelCell(region: Region, labelCells: Set<Region>): boolean {
  const text = textOf(region);
  if (!mayBeLabel(tidyLabel(text))) return false;
  if (looksLikeLabel(text)) return true;
  const isUnderHeader = region.above.some(
    (above) => labelCells.has(above) && above.right.some((cell) => labelCells.has(cell)),
  );
  const followsLabel = region.left.some((left) => labelCells.has(left) && left.right.length === 1);
  return region.right.length === 1 && !followsLabel && !isUnderHeader;
}

function labelsOnLine(line: Excerpt, region: Region, next: Excerpt | undefined): string[] {
  if (NUMBERED_HEADING.test(line.text) && !/[:：]/.test(line.text)) {
    const isOverProse = next && /[，。,.]/.test(next.text) && !/[:：\t]/.test(next.text);
    return isOverProse ? [line.text] : [];
  }
  const bare = line.runs.filter(
    (run, at) =>
      !/[:：]/.test(run.text) &&
      !region.cell &&
      (at === 0 || line.runs.length < 4 || looksLikeLabel(run.text)) &&
      (looksLikeLabel(run.text) ||
        (/^\W{0,3}[\d.,]+\W?$/.test(line.runs[at + 1]?.text ?? "") && !/^\W*\d/.test(line.runs[at + 2]?.text ?? ""))),
  );
  return [...labelsWithColon(line.text), ...bare.map((run) => run.text)];
}
