// Text values that the foot of a page cuts in two.
import type { Field } from "@formwright/contracts/form";
import { overlapX } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow, type Sheet } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { startsWithLabel } from "./bounds.ts";
import type { Finding } from "./finding.ts";
import { isHeading } from "./headings.ts";
import { Rank } from "./rank.ts";
import { isFull } from "./text-lines.ts";
import { PAGE_NUMBER } from "./vocabulary.ts";

const ENDS_SENTENCE = /[。.!！?？]["”)）]?$/;
/** The share of a page's height below which text is at its foot. */
const FOOT = 0.8;
/** A shorter value ends at the margin because it is set there. */
const MIN_WRAPPED = 14;

const bodyOf = (sheet: Sheet): Excerpt[] => sheet.lines.filter((line) => !PAGE_NUMBER.test(line.text));

export function withOverleaf(finding: Finding, field: Field, sheet: LabelledSheet, next?: LabelledSheet): Finding {
  const last = finding.value.at(-1) ?? (field.type === "long_text" ? finding.label : undefined);
  const isFlow = sheet.layout.source === "flow";
  if (!last || field.pattern || (!isFlow && last.box[3] < FOOT * sheet.layout.height)) return finding;
  if (bodyOf(sheet).some((line) => gapBelow(last.box, line.box) > -0.3)) return finding;
  const region = sheet.regions.find((one) => one.cell && one.lines.some((line) => line.offsets.includes(last.start)));
  const isCut =
    (last.text.length >= MIN_WRAPPED || finding.value.length > 1) &&
    !ENDS_SENTENCE.test(last.text) &&
    isFull(sheet, { region: region ?? sheet.regions[0]! }, last, last);
  if (!isCut && (field.type !== "long_text" || region)) return finding;
  if (next?.layout.page !== sheet.layout.page + 1) {
    return isCut && !region ? { ...finding, doubt: finding.doubt ?? "The text may go on overleaf." } : finding;
  }
  const rest = restOverleaf(next, last, new Set(sheet.lines.map((line) => line.text)), region !== undefined);
  const value = [...finding.value, ...(field.type === "long_text" || region ? rest : rest.slice(0, 1))];
  const doubt = isCut && !rest.length && region ? "The text may go on overleaf." : undefined;
  return {
    ...finding,
    value,
    rank: finding.value.length || !rest.length ? finding.rank : Rank.labelled,
    doubt: finding.doubt ?? doubt,
  };
}

/** `repeated` holds the lines of the page before, so that a running header is passed over. */
function restOverleaf(sheet: LabelledSheet, last: Excerpt, repeated: Set<string>, inCell: boolean): Excerpt[] {
  const body = bodyOf(sheet).filter((line) => !repeated.has(line.text));
  if (inCell) {
    const cell = sheet.regions.find(
      (region) =>
        region.cell &&
        region.lines.length > 0 &&
        body.slice(0, 2).includes(region.lines[0]!) &&
        overlapX(region.box, last.box) > 0,
    );
    const goesOn =
      cell && overlapX(cell.box, last.box) > 0 && cell.left.length > 0 && cell.left.every((left) => !left.lines.length);
    return goesOn ? cell.lines : [];
  }
  const free = new Set(sheet.regions[0]!.lines);
  const end = body.findIndex(
    (line, at) =>
      !free.has(line) ||
      line.runs.length > 1 ||
      startsWithLabel(sheet, line) ||
      isHeading(sheet, line) ||
      (at > 0 && gapBelow(body[at - 1]!.box, line.box) > 1.7),
  );
  return end < 0 ? body : body.slice(0, end);
}
