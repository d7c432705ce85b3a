// Ties a unit that is stated once, such as 单位：万元, to the amounts that it governs.
import { statesUnit, unitNotesIn } from "@formwright/forms/unit-notes";
import { heightOf } from "@formwright/page/geometry";
import { type Excerpt, excerptOf } from "../sheet/excerpt.ts";
import type { LabelledSheet } from "./anchors.ts";
import { type Finding, textOfValue } from "./finding.ts";
import { NUMBERED_HEADING } from "./vocabulary.ts";

const precedes = (a: Excerpt, b: Excerpt): boolean =>
  a.layout.page < b.layout.page || (a.layout === b.layout && a.box[1] < b.box[3]);

export class StatedUnits {
  readonly #notes: Excerpt[];
  readonly #sections: Excerpt[];

  constructor(sheets: LabelledSheet[]) {
    this.#notes = sheets.flatMap(({ layout, box }) =>
      unitNotesIn(layout)
        .map(({ start, end }) => excerptOf(layout, start, end))
        .filter((note) => note.box[1] >= box[1] && note.box[3] <= box[3]),
    );
    this.#sections = sheets.flatMap((sheet) => sheet.lines.filter((line) => NUMBERED_HEADING.test(line.text)));
  }

  /** A note governs what follows it in its section or, if it stands before all sections, the whole document. */
  apply(finding: Finding): Finding {
    const [value] = finding.value;
    if (!value || finding.unit || !this.#notes.length) return finding;
    const sectionOf = (text: Excerpt): number => this.#sections.findLastIndex((heading) => precedes(heading, text));
    const before = this.#notes.filter((note) => precedes(note, value));
    const unit =
      before.findLast((note) => sectionOf(note) === sectionOf(value)) ?? before.findLast((note) => sectionOf(note) < 0);
    if (statesUnit(textOfValue(finding))) return /[¥￥]/.test(value.text) ? finding : { ...finding, unit };
    if (unit) return { ...finding, unit };
    const under = this.#notes.find((note) => note.layout === value.layout && sectionOf(note) === sectionOf(value));
    const isFootnote = under && under.box[1] - value.box[3] < 20 * heightOf(value.box);
    return {
      ...finding,
      unit: isFootnote ? under : undefined,
      doubt: finding.doubt ?? "A unit is stated elsewhere, and may apply to this amount.",
    };
  }
}
