// How well a column's header, which may have several lines, fits a column of the form.
import { joinedText, type Piece } from "../view/piece.ts";
import { meaningsOf, type Wanted } from "./wanted.ts";
import type { Fit } from "./wording.ts";

/** What a fit keeps if it rests on only some of the header's lines. */
const PART = 0.8;

export const headerText = (header: Piece[]): string => joinedText(header).replaceAll("\n", " ");

export function headerFit({ wording, meaning }: Wanted, header: Piece[]): Fit {
  const text = headerText(header);
  const whole = wording.fit(text);
  const parts =
    header.length < 2
      ? []
      : [header.slice(1), header.slice(-1), header.slice(0, 1)].map((some) => wording.fit(headerText(some)));
  const best = parts.reduce(
    (a, b) => (b.score * PART > a.score ? { ...b, score: b.score * PART, isExact: false } : a),
    whole,
  );
  const usual = meaningsOf(text).filter((one) => one.startsWith("line."));
  const meansOther = !whole.isExact && meaning !== undefined && usual.length > 0 && !usual.includes(meaning);
  return { ...best, contrary: whole.contrary + Number(meansOther) };
}
