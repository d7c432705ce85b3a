// Finds a model's quotations in the page. It saw markdown, so white space and markdown's own signs are ignored.
import { foldInPlace } from "@formwright/forms/fold";
import type { Stretch } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { Evidence } from "../claim.ts";
import type { Page } from "../page.ts";

const IGNORED = /-{3,}|[\s|#\\\p{Cf}]/gu;

const skeletonOf = (folded: string): string => folded.replace(/[“”]/g, '"').replace(IGNORED, "");
export const skeleton = (text: string): string => skeletonOf(foldInPlace(text.replace(/<br ?\/?>/g, "")));

interface Index {
  skeleton: string;
  /** For each unit of the skeleton, its offset in the page's text. */
  offsets: number[];
}

function indexOf(text: string, from: number): Index {
  const kept = text.replace(IGNORED, (ignored) => " ".repeat(ignored.length));
  const offsets: number[] = [];
  for (let at = 0; at < kept.length; at++) if (kept[at] !== " ") offsets.push(from + at);
  return { skeleton: skeletonOf(text), offsets };
}

function occurrences({ skeleton: text, offsets }: Index, wanted: string): Stretch[] {
  const found: Stretch[] = [];
  for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + 1)) {
    found.push({ start: offsets[at]!, end: offsets[at + wanted.length - 1]! + 1 });
  }
  return found;
}

/** Where a text stands inside a stretch of a page. */
export const findWithin = (page: Page, stretch: Stretch, text: string): Stretch[] =>
  occurrences(indexOf(page.slice(stretch), stretch.start), skeleton(text));

const indexes = new WeakMap<Span, Index>();

/** Every place of a quotation in the record's part of the pages that the model was shown, in reading order. */
export function locate(evidence: Evidence, shown: number[], quotation: string): Span[] {
  const wanted = skeleton(quotation);
  return evidence.extent
    .filter((part) => shown.includes(part.page))
    .flatMap((part) => {
      if (!indexes.has(part)) indexes.set(part, indexOf(evidence.pages.get(part.page)!.slice(part), part.start));
      return occurrences(indexes.get(part)!, wanted).map((stretch) => ({ page: part.page, ...stretch }));
    });
}
