// Whether a table that seems to stop goes on lower down the same page: after a remark, a break in its rules, or 续表.
import { assignLine, isCounted, looksNumeric } from "./assign.ts";
import { isFullRow } from "./group-lines.ts";
import { interruptionOf } from "./loose-body.ts";
import { type Body, type Header, serialOf } from "./model.ts";
import type { Naming } from "./naming.ts";
import { linesBetween, opensSection } from "./overleaf.ts";
import { textOf } from "./sheet.ts";
import { CONTINUED, PAGE_NUMBER } from "./vocabulary.ts";

/** How many lines may stand between two stretches of one table. */
const MOST_BETWEEN = 3;

export interface Resumption {
  header: Header;
  doubt?: string;
}

/** `headers` are the slot's on that page. */
export function resumption(last: Header, body: Body, headers: Header[], naming: Naming): Resumption | null {
  const { sheet, columns } = last;
  const lastRow = body.rows.at(-1);
  if (!lastRow || body.end === "total" || last.rows) return null;
  const below = linesBetween(sheet, body.bottom, Infinity).slice(0, MOST_BETWEEN + 1);
  const again = headers.find(({ box }) => box[1] >= body.bottom);
  const captions = again ? linesBetween(sheet, body.bottom, again.box[1]).map(textOf) : [];
  if (
    again &&
    captions.length <= MOST_BETWEEN &&
    captions.every((text) => CONTINUED.test(text) || PAGE_NUMBER.test(text))
  )
    return { header: again };

  for (const pieces of below) {
    const line = assignLine(pieces, columns);
    if (opensSection(pieces, naming) || (again && line.box[3] > again.box[1])) return null;
    if (!isFullRow(line) || interruptionOf(line, naming)) continue;
    const header: Header = { sheet, columns, box: [last.box[0], line.box[1], last.box[2], line.box[1]] };
    if (serialOf({ sheet, entries: line.entries }) === serialOf(lastRow) + 1) return { header };
    const numbers = line.entries.filter(({ column }) => isCounted(column));
    const isAlike =
      numbers.length > 1 &&
      numbers.every((entry) => entry.column.holds === "number" && looksNumeric(textOf(entry.pieces)));
    return isAlike ? { header, doubt: "The table seemed to have ended above this row." } : null;
  }
  return null;
}
