// Whose block a place is in.
import { centreX, centreY, heightOf, widthOf } from "@formwright/page/geometry";
import { looksOf } from "./looks.ts";
import type { PageView } from "./page-view.ts";
import { type Phrase, type Piece, textBefore } from "./piece.ts";

const FARTHEST_LINES = 14;
const LONGEST_HEAD = 8;

const isUpright = ({ cell }: Phrase): boolean =>
  cell !== undefined && heightOf(cell.box) > widthOf(cell.box) && cell.phrases.length <= 12;
const headText = (phrase: Phrase): string =>
  isUpright(phrase) ? phrase.cell!.phrases.map(({ text }) => text).join("") : phrase.text.replace(/[:：].*/, "");

export interface Head<T> {
  party: T;
  /** In lines; 0 if it stands beside the place. */
  distance: number;
}

/** The nearest text before, beside or over a place that `partyIn` knows as the head of a block. */
export function headOver<T>(
  view: PageView,
  piece: Piece,
  partyIn: (text: string) => T | undefined,
): Head<T> | undefined {
  const { line, box, size } = piece.phrase;
  const partyOf = (phrase: Phrase): T | undefined => {
    const text = headText(phrase);
    return looksOf(text).words <= LONGEST_HEAD ? partyIn(text) : undefined;
  };
  const near = view.lines.slice(Math.max(line.index - 6, 0), line.index + 7).flatMap(({ phrases }) => phrases);
  const spanning = near.filter(
    ({ cell }) =>
      cell &&
      cell !== piece.phrase.cell &&
      cell.box[2] <= box[0] + size &&
      cell.box[1] - size < centreY(box) &&
      cell.box[3] + size > centreY(box) &&
      heightOf(cell.box) > 2.5 * size,
  );
  const holds = ({ cell }: Phrase): boolean => !cell || (cell.box[1] < centreY(box) && cell.box[3] > centreY(box));
  const beside = [...view.beside(piece.phrase, -1), ...spanning].sort(
    (a, b) => Number(holds(b)) - Number(holds(a)) || b.box[0] - a.box[0],
  );
  const clauses = textBefore(piece)
    .split(/[，。；;]/)
    .toReversed();
  for (const party of [...clauses.map(partyIn), ...beside.map(partyOf)])
    if (party !== undefined) return { party, distance: 0 };
  for (let distance = 1; distance <= Math.min(FARTHEST_LINES, line.index); distance++) {
    const { phrases } = view.lines[line.index - distance]!;
    const heads = phrases.filter(
      (phrase) => !(isUpright(phrase) && phrase.cell!.phrases.length > 1) && partyOf(phrase) !== undefined,
    );
    const own =
      heads.findLast((head) => head.box[0] < box[2]) ??
      heads.find((head) => heads.length > 1 || centreX(head.box) < box[2] + 8 * size);
    if (own) return { party: partyOf(own)!, distance };
  }
  return undefined;
}
