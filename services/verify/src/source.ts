import type { Source } from "@formwright/contracts/draft";
import { type Box, runsOf } from "@formwright/page/geometry";
import { type Layout, segmentsIn } from "@formwright/page/layout";
import { boxAround } from "@formwright/page/lines";
import { joinedText, type Piece, spansOf } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";

export function asFractions(box: Box, { width, height }: Layout): number[] {
  const fraction = (pixels: number, at: number): number => Math.min(Math.max(pixels / (at % 2 ? height : width), 0), 1);
  return box.map((pixels, at) => Math.round(fraction(pixels, at) * 1e4) / 1e4);
}

function boxesOf(layout: Layout, pieces: Piece[]): number[][] {
  if (layout.source === "flow") return [];
  const own = pieces.filter(({ phrase }) => phrase.page === layout.page);
  return runsOf(own, (piece, last) => piece.phrase.line === last.phrase.line).map((line) =>
    asFractions(boxAround(spansOf(line).flatMap(({ start, end }) => segmentsIn(layout, start, end))), layout),
  );
}

/** Quotes the label and the value; the boxes are the value's, or the label's where the value's place is blank. */
export function sourceOf(record: RecordView, label: Piece[], value: Piece[]): Source | null {
  const shown = value.length > 0 ? value : label;
  if (!shown[0]) return null;
  const { layout } = record.viewOf(shown[0].phrase);
  const [last, first] = [label.at(-1), value[0]];
  const isOnePhrase = last && first?.phrase === last.phrase && last.end <= first.start;
  const quoted = isOnePhrase
    ? [...label.slice(0, -1), { ...last, end: first.end }, ...value.slice(1)]
    : [...label, ...value];
  return { snippet: joinedText(quoted).replace(/\s+/g, " ").trim(), page: layout.page, boxes: boxesOf(layout, shown) };
}
