// Which of the tables with a slot's columns is the slot's own.
import { centreX, centreY } from "@formwright/page/geometry";
import { boxAround } from "@formwright/page/lines";
import type { Header } from "./model.ts";
import { LOOSE_FIT, type Naming } from "./naming.ts";
import { type Piece, type Sheet, textOf } from "./sheet.ts";
import { NUMBERED_HEADING, OTHER_THINGS } from "./vocabulary.ts";

export interface Candidate {
  header: Header;
  /** Whose table its heading says that it is. */
  heading: "own" | "other" | "none";
  score: number;
  doubt?: string;
}

const HEADING_LINES = 3;
const LONGEST_HEADING = 40;
/** A heading counts for more than this many columns. */
const HEADING_WEIGHT = 1.5;

/** The lines that may head a table, nearest first: a label at its side, and those above it, also on the page before. */
export function linesAbove({ sheet, box, grid }: Header, before: Sheet | undefined): Piece[][] {
  const side =
    grid?.table.cells.filter((cell) => centreX(cell.box) < box[0] && cell.box[1] <= box[1] && cell.box[3] > box[1]) ??
    [];
  const above = sheet.lines.filter((line) => centreY(boxAround(line)) < box[1]);
  const earlier = above.length === 0 && before ? before.lines.slice(-2) : [];
  return [...side.map(sheet.piecesIn), ...[...earlier, ...above].slice(-HEADING_LINES).reverse()];
}

function headingOf(lines: Piece[][], naming: Naming): Candidate["heading"] | "foreign" {
  for (const text of lines.map(textOf).filter(({ length }) => length <= LONGEST_HEADING)) {
    const [match] = naming.slots.scan(text);
    const rest = match ? text.slice(0, match.start) + text.slice(match.end) : text;
    if (OTHER_THINGS.test(rest) && !/[:：]\s*\S/.test(rest) && !OTHER_THINGS.test(naming.slot.label)) return "other";
    if (match) return match.targets.includes(naming.slot) ? "own" : "foreign";
    if (NUMBERED_HEADING.test(text)) break;
  }
  return "none";
}

/** Labels with their values beside them (姓名 | 王芳 | 职称 | 教授) look like a header with unknown columns. */
const alternates = ({ columns }: Header): boolean =>
  columns.length % 2 === 0 && columns.every(({ holds }, at) => at % 2 === 0 || holds === null);

export function judge(header: Header, before: Sheet | undefined, naming: Naming): Candidate | null {
  const { columns } = naming.slot;
  const found = new Set(header.columns.flatMap(({ field, fit }) => (field && fit < LOOSE_FIT ? [field] : [])));
  const heading = headingOf(linesAbove(header, before), naming);
  const isWhole = found.size === columns.length;
  const isOwn = heading === "own";
  if ((heading === "foreign" && !isWhole) || (header.rows && !isOwn && (!isWhole || header.rows.length < 2)))
    return null;
  if (!isOwn && (found.size < Math.min(2, columns.length) || (alternates(header) && columns.length > 1))) return null;
  const lacksRequired = columns.some(
    (field) => field.required && !header.columns.some((column) => column.field === field),
  );
  if (lacksRequired && !isOwn && found.size <= columns.length / 2) return null;
  if (heading === "foreign" || heading === "other") {
    return {
      header,
      heading: "other",
      score: found.size - 2 * HEADING_WEIGHT,
      doubt: "The table's heading is about something else.",
    };
  }
  const isWeak = (!isOwn && (lacksRequired || found.size < columns.length / 2)) || (alternates(header) && !isWhole);
  const doubt = isWeak ? "Few of the table's headers are the form's." : undefined;
  return { header, heading, score: found.size + (isOwn ? HEADING_WEIGHT : 0), doubt };
}
