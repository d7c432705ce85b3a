// The texts of a sample that are set out as labels.
import { bare, HAN } from "@formwright/forms/fold";
import { isUnit } from "@formwright/forms/unit-notes";
import { isWord } from "@formwright/language/lexicon";
import { termsOf } from "@formwright/reading/labels/terms";
import { captionsBefore } from "@formwright/reading/view/captions";
import { isNumberedHeading, looksOf } from "@formwright/reading/view/looks";
import type { PageView } from "@formwright/reading/view/page-view";
import { headOver } from "@formwright/reading/view/parties";
import {
  type CellView,
  COLON,
  ENDS_IN_COLON,
  type Phrase,
  pieceOf,
  type TextLine,
  whole,
} from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { isValue, tokensOn } from "../readers/tables/tokens.ts";

export interface SampleLabel {
  label: string;
  within?: string[];
  /** Where it is printed. */
  phrase: Phrase;
  /** A colon or a box of its own shows it to be a label, even if its place is blank. */
  isMarked: boolean;
}

const MAX_LABEL = { han: 16, latin: 40 };
const MAX_LABEL_WORDS = 6;
/** What one page prints more often than this belongs to the rows of a list. */
const MAX_PRINTINGS = 2;

/** Without numbering, notes, colon or the spaces that spread it. */
export function tidyLabel(printed: string): string {
  return printed
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "")
    .replace(/^(?:\p{Script=Han}{1,2}(?=、)|\d+)[、.．)）]\s*|^[*＊•·]\s*/u, "")
    .replace(/(?:\s*[(（][^()（）]*[)）])*[\s:：*＊]*$/, "")
    .trim();
}

export function mayBeLabel(label: string): boolean {
  const isShort = HAN.test(label)
    ? label.length <= MAX_LABEL.han
    : label.length <= MAX_LABEL.latin && looksOf(label).words <= MAX_LABEL_WORDS;
  return isShort && /^\p{L}./u.test(label) && !/\d\d|[，。；,;@:：□☐☑]/.test(label);
}

export const readsAsLabel = (text: string): boolean => looksOf(tidyLabel(text)).label > 0.6;

const textIn = ({ phrases }: CellView): string => phrases.map(({ text }) => text).join(" ");

/** Along a row of a grid, labels and entries take turns. */
function isLabelCell(view: PageView, cell: CellView): boolean {
  const text = textIn(cell);
  if (!mayBeLabel(tidyLabel(text)) || view.cellsAt(cell, 2).length !== 1) return false;
  return !view.cellsAt(cell, 0).some((left) => isLabelCell(view, left));
}

/** A date or a figure first, and a figure later: a row of a list, whether or not that has a header. */
function isTransaction(record: RecordView, line: TextLine): boolean {
  const [first, ...rest] = tokensOn(record, line);
  const isLed = first !== undefined && (first.kind === "date" || /^\d{1,2}[/.-]\d{1,2}\b/.test(line.phrases[0]!.text));
  return isLed && rest.some(isValue);
}

function labelsAt(view: PageView, phrase: Phrase): Pick<SampleLabel, "label" | "isMarked">[] {
  const { text, cell } = phrase;
  if (COLON.test(text)) {
    // Neither a time of day, nor an address on the web, nor a note of the unit.
    const ends = Array.from(text.matchAll(/(?<!\d)[:：](?!\/\/)/g), ({ index }) => index + 1).filter(
      (end) => !isUnit(text.slice(end).trim()),
    );
    return ends.flatMap((end) => {
      const [caption] = captionsBefore(view, pieceOf(phrase, end));
      return caption?.side === "lead" ? { label: caption.text, isMarked: true } : [];
    });
  }
  if (cell && isLabelCell(view, cell))
    return cell.phrases[0] === phrase ? [{ label: textIn(cell), isMarked: true }] : [];
  const isOverProse = isNumberedHeading(text) && looksOf(view.next(phrase, 1)?.text ?? "").sentence > 0.3;
  return isOverProse || (readsAsLabel(text) && !looksOf(text).isTitle) ? [{ label: text, isMarked: false }] : [];
}

function partyIn(text: string): string | undefined {
  const head = tidyLabel(text);
  const terms = termsOf(head);
  const isNamed = terms.length > 0 && terms.every(({ keys }) => keys.includes("partyA") || keys.includes("partyB"));
  return isNamed || isWord("buyer", head) || isWord("seller", head) ? head : undefined;
}

/** A label that each party's block repeats becomes one field for each party. */
function distinct(record: RecordView, printings: SampleLabel[]): SampleLabel[] {
  const first = printings.find(({ isMarked }) => isMarked) ?? printings[0]!;
  if (partyIn(first.label)) return [first];
  const headOf = ({ phrase }: SampleLabel): string | undefined =>
    headOver(record.viewOf(phrase), whole(phrase), partyIn)?.party;
  const byParty = [...Map.groupBy(printings, headOf)].flatMap(([head, [own]]) =>
    head ? { ...own!, within: [head] } : [],
  );
  if (byParty.length > 1) return byParty;
  return printings.filter(({ phrase }) => phrase.page === first.phrase.page).length > MAX_PRINTINGS ? [] : [first];
}

/** In reading order, and outside the lines of the sample's lists. */
export function labelsIn(record: RecordView, listed: Set<TextLine>): SampleLabel[] {
  const printed = record.views.flatMap((view) =>
    view.lines
      .filter((line) => !listed.has(line) && !isTransaction(record, line))
      .flatMap(({ phrases }) => phrases)
      .flatMap((phrase) =>
        labelsAt(view, phrase).map(({ label, isMarked }) => ({ label: tidyLabel(label), phrase, isMarked })),
      )
      .filter(({ label }) => mayBeLabel(label)),
  );
  const labels = [...Map.groupBy(printed, ({ label }) => bare(label)).values()].flatMap((same) =>
    distinct(record, same),
  );
  const heads = new Set(labels.flatMap(({ within = [] }) => within));
  const isBareHead = ({ label, phrase }: SampleLabel): boolean =>
    heads.has(label) && (ENDS_IN_COLON.test(phrase.text) || !COLON.test(phrase.text));
  return labels.map((one) => (isBareHead(one) ? { ...one, isMarked: false } : one));
}
