// Finds a model's quotations in the page. White space and markdown's own signs make no difference.
import { foldInPlace } from "@formwright/forms/fold";
import type { Span } from "@formwright/page/layout";
import { perObject } from "@formwright/reading/memo";
import type { PageView } from "@formwright/reading/view/page-view";
import { type Piece, spansOf } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";

const IGNORED = /-{3,}|~~|[\s|#\\\p{Cf}]/gu;
/** A quotation such as "1" may stand anywhere; only this many of its places are examined. */
const MOST_PLACES = 400;

const folded = (text: string): string => foldInPlace(text).replace(/[“”]/g, '"');
export const skeleton = (text: string): string => folded(text.replace(/<br ?\/?>/g, "")).replace(IGNORED, "");

interface Index {
  page: number;
  skeleton: string;
  /** For each unit of the skeleton, its offset in the page's text. */
  offsets: number[];
}

function indexOf({ layout: { page, text } }: PageView, spans: Span[]): Index {
  const index: Index = { page, skeleton: "", offsets: [] };
  for (const { start, end } of spans) {
    const kept = folded(text.slice(start, end)).replace(IGNORED, (ignored) => " ".repeat(ignored.length));
    for (let at = 0; at < kept.length; at++) if (kept[at] !== " ") index.offsets.push(start + at);
    index.skeleton += kept.replaceAll(" ", "");
  }
  return index;
}

function occurrences(record: RecordView, { page, skeleton: text, offsets }: Index, wanted: string): Piece[][] {
  const found: Piece[][] = [];
  for (
    let at = wanted ? text.indexOf(wanted) : -1;
    at >= 0 && found.length < MOST_PLACES;
    at = text.indexOf(wanted, at + 1)
  )
    found.push(
      record.piecesAt(offsets.slice(at, at + wanted.length).map((start) => ({ page, start, end: start + 1 }))),
    );
  return found.filter((pieces) => pieces.length > 0);
}

const inReadingOrder = perObject((view: PageView) => indexOf(view, view.extent));

/** Every place of a quotation in the record's part of the pages that the model was shown. */
export const locate = (record: RecordView, shown: number[], quotation: string): Piece[][] =>
  record.views
    .filter(({ page }) => shown.includes(page))
    .flatMap((view) => occurrences(record, inReadingOrder(view), skeleton(quotation)));

/** Where a text stands inside a quotation. */
export const findWithin = (record: RecordView, quoted: Piece[], text: string): Piece[][] =>
  occurrences(record, indexOf(record.viewOf(quoted[0]!.phrase), spansOf(quoted)), skeleton(text));
