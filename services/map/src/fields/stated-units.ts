// Ties a unit that is stated once, such as 单位：万元 or a column's header, to the amounts that it governs.
import { isUnit, mayLackUnit, UNIT_ELSEWHERE, refersBack, statesUnit, unitNotesIn } from "@formwright/forms/unit-notes";
import { heightOf, holdsCentreOf } from "@formwright/page/geometry";
import { Excerpt, excerptOf } from "../sheet/excerpt.ts";
import { type Region, textOf } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { captionOver, isPastTable } from "./captions.ts";
import { cellsLeftOf } from "./cells.ts";
import { headerOver } from "./crossings.ts";
import { type Finding, textOfValue } from "./finding.ts";
import { NUMBERED_HEADING } from "./vocabulary.ts";

/** In text heights. */
const FOOTNOTE_REACH = 20;

const precedes = (a: Excerpt, b: Excerpt): boolean =>
  a.layout.page < b.layout.page || (a.layout === b.layout && a.box[1] < b.box[3]);

/** A title that states a unit for what it heads: 经费预算（万元）. */
const isUnitTitle = ({ text }: Excerpt): boolean =>
  /[(（/]/.test(text) && !/\d{2}(?<!00)/.test(text) && statesUnit(text);

const holdsFieldLabel = ({ anchors }: LabelledSheet, text: Excerpt): boolean =>
  anchors.some(
    ({ region, line, targets }) => region.lines[line] === text && targets.some(({ kind }) => kind === "field"),
  );

export class StatedUnits {
  readonly #notes: Excerpt[];
  readonly #sections: Excerpt[];

  constructor(sheets: LabelledSheet[]) {
    const notes = sheets.flatMap(({ layout, box }) =>
      unitNotesIn(layout)
        .map(({ start, end }) => excerptOf(layout, start, end))
        .filter((note) => holdsCentreOf(box, note.box)),
    );
    const titles = sheets.flatMap((sheet) =>
      sheet.sections.filter((line) => isUnitTitle(line) && !holdsFieldLabel(sheet, line)),
    );
    this.#notes = [...notes, ...titles].sort((a, b) => a.layout.page - b.layout.page || a.box[1] - b.box[1]);
    this.#sections = sheets.flatMap((sheet) => sheet.sections.filter((line) => NUMBERED_HEADING.test(line.text)));
  }

  apply(finding: Finding, sheet: LabelledSheet): Finding {
    const [value] = finding.value;
    if (!value || finding.unit) return finding;
    const note = this.#noteOver(value);
    if (statesUnit(textOfValue(finding))) return /[¥￥]/.test(value.text) ? finding : { ...finding, unit: note };
    const unit = unitOfTable(sheet, value) ?? unitOfCaption(sheet, value) ?? note;
    if (unit || (!this.#notes.length && !mayLackUnit(value.text, value.layout))) return { ...finding, unit };
    const footnote = this.#notes.find(
      (one) =>
        one.layout === value.layout &&
        this.#sectionOf(one) === this.#sectionOf(value) &&
        one.box[1] - value.box[3] < FOOTNOTE_REACH * heightOf(value.box),
    );
    if (footnote && refersBack(footnote.layout, footnote.start) && !isPastTable(sheet, value, footnote.box))
      return { ...finding, unit: footnote };
    return {
      ...finding,
      unit: footnote,
      doubt: finding.doubt ?? UNIT_ELSEWHERE,
    };
  }

  /** A note governs what follows it in its section or, if it stands before all sections, the whole document. */
  #noteOver(value: Excerpt): Excerpt | undefined {
    const before = this.#notes.filter((note) => precedes(note, value));
    return (
      before.findLast((note) => this.#sectionOf(note) === this.#sectionOf(value)) ??
      before.findLast((note) => this.#sectionOf(note) < 0)
    );
  }

  #sectionOf(text: Excerpt): number {
    return this.#sections.findLastIndex((heading) => precedes(heading, text));
  }
}

/** A caption's unit holds for its own table alone. Another field's label is no caption. */
function unitOfCaption(sheet: LabelledSheet, value: Excerpt): Excerpt | undefined {
  const caption = captionOver(sheet, value);
  return caption && isUnitTitle(caption) && !holdsFieldLabel(sheet, caption) ? caption : undefined;
}

const headsRow = (cell: Region): boolean =>
  cell.lines.length > 0 && (cell.right.length > 1 || (!cell.left.length && isUnit(textOf(cell))));

/** In the header of the value's column or the one that spans it, in a cell that heads its rows, or in a band across the table above it. */
function unitOfTable(sheet: LabelledSheet, value: Excerpt): Excerpt | undefined {
  const cell = sheet.regions.find((region) => region.cell && holdsCentreOf(region.box, value.box));
  const sideHeads = cell ? cellsLeftOf(cell).filter(headsRow) : [];
  const band =
    cell &&
    sheet.regions.findLast(
      (region) => region.cell && !region.left.length && !region.right.length && region.box[3] <= value.box[1],
    );
  const spanning = (cell?.above ?? [])
    .filter((header) => sheet.stops.has(header.lines[0]?.start ?? -1))
    .flatMap((header) => header.above.filter((over) => over.below.length > 1 && over.lines.length));
  const titles = [...spanning, ...sideHeads, ...(band ? [band] : [])].map(({ lines }) => Excerpt.join(lines, " "));
  return [headerOver(sheet, value), ...titles].find((title) => title && title.text.length <= 30 && isUnitTitle(title));
}
