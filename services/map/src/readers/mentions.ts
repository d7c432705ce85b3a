// Where a field's labels, or something like them, are printed, and which phrases could be their entries.
import { overlapX } from "@formwright/page/geometry";
import { strengthAt } from "@formwright/reading/features/spot";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { lineAfter } from "@formwright/reading/view/entries";
import { gapDown } from "@formwright/reading/view/page-view";
import { type Phrase, type Piece, whole } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";

const LEAST_RECALL = 0.36;
/** A label that is printed on every page of a long file is followed up only this often. */
const MOST_MENTIONS = 10;
const LONGEST_LABEL_CELL = 8;

/** The best first, and of equals the earliest and the last. */
export function mentionsOf(record: RecordView, { wording, period, within }: Wanted, most = MOST_MENTIONS): Phrase[] {
  const meritOf = (phrase: Phrase): number => {
    const cell = phrase.cell?.phrases ?? [];
    const wrapped =
      cell.length > 1 && cell.length <= LONGEST_LABEL_CELL && cell[0] === phrase
        ? [cell.map(({ text }) => text).join(" ")]
        : [];
    const clauses = phrase.text.length > 30 ? phrase.text.split(/(?<=[:：，。;；])/) : [];
    const fits = [phrase.text, ...wrapped, ...clauses].flatMap((text) =>
      [wording.fit(text), period?.fit(text) ?? [], within?.fit(text) ?? []].flat(),
    );
    return Math.max(
      ...fits.map(({ recall, score, described }) =>
        recall >= LEAST_RECALL || described > 0.7 ? score + 0.1 * described : 0,
      ),
    );
  };
  const found = record.phrases.map((phrase) => ({ phrase, merit: meritOf(phrase) })).filter(({ merit }) => merit > 0);
  const best = found.toSorted((a, b) => b.merit - a.merit).slice(0, most);
  const last = found.findLast(({ merit }) => merit >= (best.at(-1)?.merit ?? 0));
  return [...new Set([...best, ...(last ? [last] : [])].map(({ phrase }) => phrase))];
}

/** The mention itself, and the phrases that follow it along its line, in its column, and in the cells beside it. */
export function around(record: RecordView, mention: Phrase, across: number, down: number): Phrase[] {
  const view = record.viewOf(mention);
  const { cell, line, box, size } = mention;
  const below = view.inColumn(line, box, 1).take(down).toArray();
  const indented = view.lines
    .slice(line.index + 1, line.index + 3)
    .filter((next) => gapDown(box, next.box, size) < 2.5)
    .flatMap(({ phrases }) => phrases.filter((phrase) => overlapX(phrase.box, box) > -12 * size || across > 3));
  const cells = cell ? [cell, ...view.cellsAt(cell, 2), ...view.cellsAt(cell, 3)] : [];
  const right = view.beside(mention, 1).slice(0, across);
  const upper = view.next(mention, -1);
  return [
    mention,
    ...right,
    ...below,
    ...indented,
    ...cells.flatMap(({ phrases }) => phrases.slice(0, 4)),
    ...view.beside(mention, -1).slice(0, 1),
    ...[upper && gapDown(upper.box, box, size) < 1.5 ? upper : undefined, lineAfter(record, whole(mention))].filter(
      (one) => one !== undefined,
    ),
  ];
}

/** The places with the most like a label around them, the best first. Those with nothing like one are left out. */
export const nearestLabels = (record: RecordView, wanted: Wanted, places: Piece[], most: number): Piece[] =>
  places
    .map((piece) => ({ piece, strength: strengthAt(record, wanted, piece) }))
    .filter(({ strength }, _, all) => strength > 0 || all.length <= most)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, most)
    .map(({ piece }) => piece);
