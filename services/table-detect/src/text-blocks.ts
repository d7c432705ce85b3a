// Headings and paragraphs among the lines outside ruled tables.
import { notation } from "@formwright/language/patterns";
import { heightOf, median, runsOf } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import type { Word } from "@formwright/page/source";
import type { PlacedBlock } from "./placed.ts";

export interface Setting {
  /** The height of the page's ordinary type. */
  size: number;
  /** Where the file itself says so. */
  startsParagraph?: (line: Word[]) => boolean;
}

/** In heights of ordinary type. */
const HEADING_SIZE = 1.35;
const PARAGRAPH_GAP = 0.9;
const LONGEST_HEADING = 60;
const NUMERAL = "[一二三四五六七八九十]";
const NUMBERED = new RegExp(
  String.raw`^(?:${NUMERAL}+\s*[、.．]|${notation("sectionBefore")}(?:${NUMERAL}|\d)+${notation("sectionAfter")}|${notation("annex")}\s*(?:${NUMERAL}|\d))`,
);
const LONGEST_NUMBERED = 24;

function isHeading(line: Word[], size: number): boolean {
  const text = line.map((word) => word.text).join("");
  if (text.length > LONGEST_HEADING || /[:：]\s*\S|[。；;,，]$|^[a-z]/.test(text)) return false;
  if (NUMBERED.test(text)) return text.length <= LONGEST_NUMBERED;
  return /\p{L}.*\p{L}/u.test(text) && median(line.map((word) => heightOf(word.box))) >= HEADING_SIZE * size;
}

export function textBlocks(lines: Word[][], { size, startsParagraph }: Setting): PlacedBlock[] {
  const described = lines.map((line) => ({ line, box: boxAround(line), heading: isHeading(line, size) }));
  return runsOf(
    described,
    (next, last) =>
      !next.heading &&
      !last.heading &&
      !startsParagraph?.(next.line) &&
      next.box[1] - last.box[3] < PARAGRAPH_GAP * size,
  ).map((run) => ({
    kind: run[0]!.heading ? "heading" : "paragraph",
    box: boxAround(run),
    lines: run.map(({ line }) => line),
  }));
}
