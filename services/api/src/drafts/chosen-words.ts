// What can be learned from the words that a person pointed to.
import type { Source } from "@formwright/contracts/draft";
import { squeeze } from "@formwright/forms/fold";
import type { Layout } from "@formwright/page/layout";

const MAX_LABEL_LENGTH = 40;

/** Word by word, since a drag across columns does not follow the reading order. */
export function isOnPage(layout: Layout, snippet: string): boolean {
  const text = squeeze(layout.text);
  return [...new Set(snippet.split(/\s+/))].every((word) => text.includes(squeeze(word)));
}

/** Where the snippet starts in the page's text. If it stands there twice, its first box decides. */
function placeOf(layout: Layout, { snippet, boxes }: Source): number | undefined {
  const first = snippet.trim().split(/\s/)[0]!;
  const [left = 0, top = 0] = boxes[0] ?? [];
  const places = layout.segments.flatMap(({ text, start, box }) =>
    text.includes(first)
      ? {
          at: start + text.indexOf(first),
          away: Math.hypot(box[0] / layout.width - left, box[1] / layout.height - top),
        }
      : [],
  );
  return places.toSorted((a, b) => a.away - b.away)[0]?.at;
}

/** The words before a chosen value, in its own cell or the one before, or else a line above that ends in a colon. */
export function labelBefore(layout: Layout, source: Source): string | null {
  const at = placeOf(layout, source);
  if (at === undefined) return null;
  const before = layout.text.slice(0, at).replace(/([:：])\s*$/, "$1");
  const cell = before
    .split("\n")
    .at(-1)!
    .replace(/[\s:：#$€£¥￥]+$/, "")
    .split(/[\t:：，,。;；]/)
    .at(-1)!;
  // Figures belong to the value before, not to this label.
  const label = cell.replace(/^.*\d\S*\s+/, "").trim();
  return /\p{L}/u.test(label) && label.length <= MAX_LABEL_LENGTH ? label : null;
}
