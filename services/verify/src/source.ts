import type { Source } from "@formwright/contracts/draft";
import { type Box, runsOf, overlapY, heightOf } from "@formwright/page/geometry";
import { type Layout, segmentsIn, type Span } from "@formwright/page/layout";
import { boxAround } from "@formwright/page/lines";
import type { Evidence } from "./claim.ts";

/** Up to this many characters between a label and its value, such as a unit and a colon, are quoted with them. */
const MAX_QUOTED_GAP = 24;

/** The text of some spans as printed, a line feed between each two unless they stand side by side. */
export function printedAt({ pages }: Evidence, spans: Span[]): string {
  return spans
    .map((span, at) => {
      const { text } = pages.get(span.page)!.layout;
      const last = spans[at - 1];
      const gap = last?.page === span.page && last.end <= span.start ? text.slice(last.end, span.start) : "\n";
      return (last ? (/^[ \t]*$/.test(gap) ? gap : "\n") : "") + text.slice(span.start, span.end);
    })
    .join("");
}

export function asFractions(box: Box, { width, height }: Layout): number[] {
  const fraction = (pixels: number, at: number): number => Math.min(Math.max(pixels / (at % 2 ? height : width), 0), 1);
  return box.map((pixels, at) => Math.round(fraction(pixels, at) * 1e4) / 1e4);
}

function boxesOf(layout: Layout, spans: Span[]): number[][] {
  if (layout.source === "flow") return [];
  const parts = spans
    .filter((span) => span.page === layout.page)
    .flatMap((span) => segmentsIn(layout, span.start, span.end));
  const lines = runsOf(parts, (part, last) => overlapY(part.box, last.box) > heightOf(part.box) / 2);
  return lines.map((line) => asFractions(boxAround(line), layout));
}

/** Quotes the label and the value; the boxes are the value's, or the label's where the value's place is blank. */
export function sourceOf(evidence: Evidence, label: Span[], value: Span[]): Source | null {
  const shown = value.length > 0 ? value : label;
  if (!shown[0]) return null;
  const { layout } = evidence.pages.get(shown[0].page)!;
  const [last, first] = [label.at(-1), value[0]];
  const gap =
    last && first?.page === last.page && last.end <= first.start ? layout.text.slice(last.end, first.start) : "\n";
  const joint = gap.length <= MAX_QUOTED_GAP && !/[\n\t].*\S/s.test(gap) ? gap : " ";
  const snippet = `${printedAt(evidence, label)}${joint}${printedAt(evidence, value)}`.replace(/\s+/g, " ").trim();
  return { snippet, page: layout.page, boxes: boxesOf(layout, shown) };
}
