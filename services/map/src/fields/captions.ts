// The extent of the table in which a text stands, and the line that names that table.
import { type Box, centreY, heightOf, holdsCentreOf } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, type Sheet } from "../sheet/sheet.ts";

/** In text heights: how far a caption, or a line of totals, may stand from its table. */
const MAX_GAP = 3;
const MAX_UNRULED_ROWS = 12;
const MAX_CAPTION_LENGTH = 30;

const ruledTableAround = ({ layout }: Sheet, box: Box): Box | undefined =>
  layout.blocks.find((block) => block.kind === "table" && block.ruled && holdsCentreOf(block.box, box))?.box;

/** Whether a line lies too far under the ruled table that holds `text` to belong to it. */
export function isPastTable(sheet: Sheet, text: Excerpt, line: Box): boolean {
  const table = ruledTableAround(sheet, text.box);
  return table !== undefined && line[1] - table[3] > MAX_GAP * heightOf(line);
}

/** The short line right over the text's table, or over the run of aligned lines that it stands in. */
export function captionOver(sheet: Sheet, text: Excerpt): Excerpt | undefined {
  const table = ruledTableAround(sheet, text.box);
  let below = table ?? text.box;
  const above = sheet.regions[0]!.lines.filter(({ box }) => centreY(box) < below[1]);
  for (const line of above.slice(table ? -1 : -MAX_UNRULED_ROWS).reverse()) {
    if (gapBelow(line.box, below) > MAX_GAP) return undefined;
    if (line.runs.length === 1)
      return line.text.length <= MAX_CAPTION_LENGTH && !/[:：]./.test(line.text) ? line : undefined;
    below = line.box;
  }
  return undefined;
}
