// What can be learned from the words that a person pointed to.
import type { Source } from "@formwright/contracts/draft";
import { squeeze } from "@formwright/forms/fold";
import { type Layout, segmentsIn, type Span } from "@formwright/page/layout";
import { captionsBefore } from "@formwright/reading/view/captions";
import type { PageView } from "@formwright/reading/view/page-view";
import type { Piece } from "@formwright/reading/view/piece";

const MAX_LABEL_LENGTH = 40;
const MAX_PLACES = 200;

/** Word by word, since a drag across columns does not follow the reading order. */
export function isOnPage(layout: Layout, snippet: string): boolean {
  const text = squeeze(layout.text);
  return [...new Set(snippet.split(/\s+/))].every((word) => text.includes(squeeze(word)));
}

function spansOfWord({ page, text }: Layout, word: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + word.length))
    spans.push({ page, start, end: start + word.length });
  return spans;
}

/** Where the snippet's first word may stand. A box decides; with none, as in DOCX, a whole word goes before a part. */
export function placesOf(view: PageView, { snippet, boxes: [box] }: Source): Piece[] {
  const { layout } = view;
  const word = snippet.trim().split(/\s/)[0];
  const spans = word ? spansOfWord(layout, word) : [];
  const distanceOf = ({ start, end }: Span): number => {
    if (!box)
      return Number(/[\w.,]/.test(layout.text[start - 1] ?? "") || /^[.,]?\w/.test(layout.text.slice(end, end + 2)));
    const [part] = segmentsIn(layout, start, end);
    return part ? Math.hypot(part.box[0] / layout.width - box[0]!, part.box[1] / layout.height - box[1]!) : Infinity;
  };
  const byDistance = Map.groupBy(spans, distanceOf);
  const nearest = byDistance.get(Math.min(...byDistance.keys())) ?? [];
  return nearest.slice(0, MAX_PLACES).flatMap((span) => view.piecesAt(span).slice(0, 1));
}

/** The caption next to the chosen words: before them, or else over them. */
export function labelOf(view: PageView, source: Source): string | null {
  const [place] = placesOf(view, source);
  const caption = place && captionsBefore(view, place).find(({ between, isTaken }) => between === 0 && !isTaken);
  const label = caption?.text.replace(/[\s:：#\p{Sc}]+$/u, "") ?? "";
  return /\p{L}/u.test(label) && label.length <= MAX_LABEL_LENGTH ? label : null;
}
