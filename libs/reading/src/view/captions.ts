// The texts around a place that could say what stands there.
import { type Box, centreX, overlapX, overlapY, unionOf, widthOf } from "@formwright/page/geometry";
import { perObject } from "../memo.ts";
import { isNumberedHeading, looksOf } from "./looks.ts";
import { gapDown, type PageView } from "./page-view.ts";
import {
  boxOf,
  boxOfAll,
  type CellView,
  COLON,
  ENDS_IN_COLON,
  hasLetters,
  isEmpty,
  joinedText,
  type Phrase,
  type Piece,
  pieceOf,
  styleAt,
  type TextLine,
  textOf,
  whole,
} from "./piece.ts";

/** `lead` and `trail` are in the place's own phrase; `corner` is above it and to one side. */
export type Side = "lead" | "left" | "above" | "corner" | "below" | "trail";

export interface Caption {
  pieces: Piece[];
  text: string;
  side: Side;
  /** How many phrases stand between it and the place, and how many of those are words rather than figures. */
  between: number;
  wordsBetween: number;
  /** It has an entry of its own after its colon. */
  isTaken?: boolean;
  /** It is only a part of what is printed as one: a line of a wrapped label, or some words of a phrase. */
  isPart?: boolean;
}

type Place = Pick<Caption, "side" | "between" | "wordsBetween">;

// In heights of type.
const STACKED_GAP = 0.75;
const WIDEST_COLUMN_GAP = 7;
const CORNER_REACH = 12;
const MOST_WORDY = 3;
const [MOST_CELL_PHRASES, LONGEST_CELL_LABEL] = [8, 90];

const captionOf = (pieces: Piece[], place: Place, more?: Partial<Caption>): Caption => ({
  pieces,
  text: joinedText(pieces).replaceAll("\n", " "),
  ...place,
  ...more,
});

/** What ends one statement on a line, so that a label can start after it. */
const CLAUSE_END = /[，。；;|]|[.,] (?=\p{Lu})|\d[\d.,/%-]{2,}\S{0,2} (?=\p{L})|[:：](?![\s\d]*$)/gu;

/** The label that ends at `end`, after any earlier label's entry; and its last words, as that entry may run into it. */
function labelsEndingAt(phrase: Phrase, end: number, place: Place): Caption[] {
  const text = phrase.text.slice(0, end);
  const isLabel = (start: number): boolean => hasLetters(text.slice(start));
  const cuts = Array.from(text.matchAll(CLAUSE_END), (cut) => cut.index + cut[0].length).filter(isLabel);
  const start = cuts.at(-1) ?? 0;
  if (!isLabel(start)) return [];
  const captions = [captionOf([pieceOf(phrase, start, end)], place)];
  const restyled = phrase.styles.findLast((style) => style.start > start && style.start < end && isLabel(style.start));
  if (restyled)
    captions.push(
      captionOf([pieceOf(phrase, restyled.start, end)], place, { isPart: !COLON.test(text[start - 1] ?? "") }),
    );
  if (start === 0) return captions;
  const earlier = captionOf([pieceOf(phrase, cuts.at(-2) ?? 0, start)], {
    ...place,
    between: place.between + 1,
    wordsBetween: place.wordsBetween + 1,
  });
  const words = Array.from(
    text.slice(start).matchAll(/(?<=\s)\p{L}|(?<=.)\p{Script=Han}(?=.*\p{Script=Han})/gu),
    (word) => start + word.index,
  );
  const endings = COLON.test(text[start - 1]!)
    ? words.slice(-6).filter((at) => !ENDS_IN_COLON.test(text.slice(0, at)))
    : [];
  return [...captions, ...endings.map((at) => captionOf([pieceOf(phrase, at, end)], place, { isPart: true })), earlier];
}

function isLabelCell({ phrases }: CellView): boolean {
  const text = phrases.map((phrase) => phrase.text).join("");
  return (
    phrases.length > 1 &&
    phrases.length <= MOST_CELL_PHRASES &&
    text.length <= LONGEST_CELL_LABEL &&
    !/[:：].|\d{3}/.test(text)
  );
}

/** Whether two phrases, one over the other, could be two lines of one label. */
export function isStacked(view: PageView, upper: Phrase, lower: Phrase): boolean {
  const size = Math.min(upper.size, lower.size);
  return (
    upper.cell === lower.cell &&
    gapDown(upper.box, lower.box, size) < STACKED_GAP &&
    Math.abs(upper.size - lower.size) < 0.3 * size &&
    !COLON.test(upper.text) &&
    looksOf(upper.text).isWordy &&
    view.rulesBetween(upper.box, lower.box).length === 0
  );
}

/** The ways in which a phrase may be a label: alone, with the lines that it wraps over, or up to its colon. */
function readingsOf(view: PageView, phrase: Phrase, place: Place, own: Phrase): Caption[] {
  const { cell, text } = phrase;
  if (cell && cell !== own.cell && isLabelCell(cell))
    return [captionOf(cell.phrases.map(whole), place), captionOf([whole(phrase)], place, { isPart: true })];
  const colon = text.search(COLON);
  if (colon >= 0 && /[\p{L}\d]/u.test(text.slice(colon))) {
    const taken = captionOf([pieceOf(phrase, 0, colon + 1)], place, { isTaken: true });
    return place.side === "left"
      ? [...labelsEndingAt(phrase, text.length, place).filter((one) => ENDS_IN_COLON.test(one.text)), taken]
      : [taken];
  }
  const [upper, lower] = [view.next(phrase, -1), place.side === "above" ? undefined : view.next(phrase, 1)];
  // A line that has an entry of its own beside it is another label.
  const isFree = (other: Phrase): boolean =>
    place.side !== "left" ||
    other.line === own.line ||
    !other.line.phrases.some(({ box }) => box[0] > other.box[2] && box[0] < own.box[2]);
  const stacks = [
    upper && upper !== own && isStacked(view, upper, phrase) && isFree(upper) ? [upper, phrase] : [],
    lower && lower !== own && isStacked(view, phrase, lower) && isFree(lower) && looksOf(lower.text).isWordy
      ? [phrase, lower]
      : [],
  ];
  return [[phrase], ...stacks].filter((stack) => stack.length > 0).map((stack) => captionOf(stack.map(whole), place));
}

function toTheLeft(view: PageView, { phrase }: Piece, hasLead: boolean): Caption[] {
  const captions: Caption[] = [];
  const place: Place = { side: "left", between: Number(hasLead), wordsBetween: Number(hasLead) };
  const neighbours = [...view.beside(phrase, -1)];
  // A label in the middle of a tall cell stands on no line of the cell beside it.
  const tall = phrase.cell && view.cellsAt(phrase.cell, 0).filter(({ box }) => overlapY(box, phrase.box) > 0);
  const aside = tall?.find(({ phrases }) => phrases.length > 0 && !phrases.some((other) => neighbours.includes(other)));
  const inside = neighbours.filter(({ cell }) => cell === phrase.cell).length;
  if (aside) neighbours.splice(inside, 0, aside.phrases[0]!);
  for (const other of neighbours) {
    if (looksOf(other.text).isWordy || (other.cell && isLabelCell(other.cell) && hasLetters(other.text))) {
      captions.push(...readingsOf(view, other, { ...place }, phrase));
      if (++place.wordsBetween >= MOST_WORDY) break;
    }
    if (/[\p{L}\d]/u.test(other.text)) place.between++;
  }
  return captions;
}

/** Of a phrase that spans several columns, the words over one of them. */
function wordsOver(phrase: Phrase, box: Box): Piece | undefined {
  const words = Array.from(phrase.text.matchAll(/\S+/g), (word) =>
    pieceOf(phrase, word.index, word.index + word[0].length),
  );
  const over = words.filter(
    (word) => overlapX(boxOf(word), box) > Math.min(0.3 * widthOf(boxOf(word)), 0.5 * widthOf(box)),
  );
  return over.length > 0 && over.length < words.length ? pieceOf(phrase, over[0]!.start, over.at(-1)!.end) : undefined;
}

/** The nearest phrase of the line above that has nothing else under it, as a caption in a box's corner. */
function inCorner(view: PageView, phrase: Phrase, box: Box): Phrase | undefined {
  const isOwn = (other: Phrase): boolean =>
    overlapX(other.box, box) <= 0 &&
    looksOf(other.text).isWordy &&
    (phrase.cell ? other.cell === phrase.cell : -overlapX(other.box, box) < CORNER_REACH * phrase.size) &&
    !phrase.line.phrases.some((one) => one !== phrase && overlapX(one.box, unionOf([other.box, box])) > 0);
  for (const line of [view.lines[phrase.line.index - 1], view.lines[phrase.line.index - 2]]) {
    if (!line || gapDown(line.box, box, phrase.size) > 2.5) break;
    const [nearest] = line.phrases.filter(isOwn).sort((a, b) => overlapX(b.box, box) - overlapX(a.box, box));
    if (nearest) return nearest;
  }
  const [first] = phrase.cell?.phrases ?? [];
  return first && first.line.index < phrase.line.index && looksOf(first.text).isWordy ? first : undefined;
}

function overhead(view: PageView, piece: Piece): Caption[] {
  const { phrase } = piece;
  const own = boxOf(piece);
  const isAlone = phrase.cell?.phrases.every((other) => other === phrase || other.line !== phrase.line);
  const reach: Box = isAlone && widthOf(phrase.cell!.box) < 25 * phrase.size ? phrase.cell!.box : own;
  const captions: Caption[] = [];
  const place: Place = { side: "above", between: 0, wordsBetween: 0 };
  let [top, topBox] = [phrase, own];
  for (const other of view.inColumn(phrase.line, reach, -1)) {
    const isBeyond = gapDown(other.box, top.box, phrase.size) > WIDEST_COLUMN_GAP;
    if (isBeyond && !(phrase.cell && other.cell?.siblings === phrase.cell.siblings)) break;
    if (looksOf(other.text).isWordy) {
      captions.push(...readingsOf(view, other, { ...place }, phrase));
      const isShared =
        widthOf(other.box) > widthOf(own) &&
        (phrase.text.length > piece.end - piece.start + 3 ||
          phrase.line.phrases.some((one) => one !== phrase && overlapX(one.box, other.box) > 0));
      const part = isShared && place.wordsBetween === 0 && wordsOver(other, own);
      if (part) captions.push(captionOf([part], { ...place }, { isPart: true }));
      if (++place.wordsBetween >= MOST_WORDY) break;
    } else if (place.wordsBetween === 0) topBox = other.box;
    if (place.between++ < 2 && gapDown(other.box, top.box, phrase.size) < 1) {
      // The lines of a block hang under its first, which has the label beside it.
      const [label] = view.beside(other, -1);
      if (label && looksOf(label.text).isWordy && !phrase.line.phrases.some(({ box }) => overlapX(box, label.box) > 0))
        captions.push(captionOf([whole(label)], { ...place, side: "corner" }, { isTaken: true }));
    }
    top = other;
  }
  const first = [...view.inColumn(phrase.line, topBox, -1)].find(({ box }) => box === topBox) ?? phrase;
  const corner = inCorner(view, first, topBox);
  const between = first === phrase ? 0 : 1;
  return corner
    ? [...captions, ...readingsOf(view, corner, { side: "corner", between, wordsBetween: 0 }, phrase)]
    : captions;
}

/** What follows an entry that ends with this piece. */
export function captionsAfter(view: PageView, last: Piece): Caption[] {
  const near = { between: 0, wordsBetween: 0 };
  const rest = pieceOf(last.phrase, last.end);
  const [right] = view.beside(last.phrase, 1);
  const trail = hasLetters(textOf(rest))
    ? rest
    : right && right.box[0] - last.phrase.box[2] < 4 * right.size && whole(right);
  const lower = view.next(last.phrase, 1, boxOf(last));
  const isUnder = lower && gapDown(last.phrase.box, lower.box, last.phrase.size) < 1.5 && looksOf(lower.text).isWordy;
  return [
    ...(trail && !isEmpty(trail) ? [captionOf([trail], { side: "trail", ...near })] : []),
    ...(isUnder ? [captionOf([whole(lower)], { side: "below", ...near })] : []),
  ];
}

/** Each side's captions come nearest first. */
export function captionsBefore(view: PageView, first: Piece): Caption[] {
  const place: Place = { side: "lead", between: 0, wordsBetween: 0 };
  const lead = labelsEndingAt(first.phrase, first.start, place);
  const upper = lead[0]?.pieces[0]!.start === 0 && view.next(first.phrase, -1, boxOfAll(lead[0].pieces));
  // A label, or the sentence that holds it, may start on the line before.
  const wrapped =
    upper && isStacked(view, upper, first.phrase) ? [captionOf([whole(upper), ...lead[0]!.pieces], place)] : [];
  return [...lead, ...wrapped, ...toTheLeft(view, first, lead.length > 0), ...overhead(view, first)];
}

function isHeading(view: PageView, phrase: Phrase): boolean {
  const { words, isWordy, sentence } = looksOf(phrase.text);
  if (isNumberedHeading(phrase.text)) return true;
  if (!isWordy || words > 9 || sentence > 0.6 || /[:：]\s*\S/.test(phrase.text)) return false;
  const [right] = view.beside(phrase, 1);
  const standsAlone = !right || (right.box[0] - phrase.box[2] > 12 * phrase.size && looksOf(right.text).isWordy);
  return (
    standsAlone &&
    (styleAt(whole(phrase)).isBold ||
      phrase.size > 1.12 * view.size ||
      (phrase.line.phrases.length === 1 && !/\p{Ll}/u.test(phrase.text)))
  );
}

const headingsOn = perObject((view: PageView) =>
  perObject(({ phrases }: TextLine) => phrases.filter((phrase) => isHeading(view, phrase))),
);

/** The nearest heading over a place, in its own part of the page. */
export function headingOver(view: PageView, { line, box }: Phrase): Phrase | undefined {
  const third = widthOf(view.box) / 3;
  for (let at = line.index - 1; at >= Math.max(line.index - 40, 0); at--) {
    const { phrases } = view.lines[at]!;
    const mayGovern = (phrase: Phrase): boolean =>
      phrase.box[0] < box[2] || (phrases.length === 1 && centreX(phrase.box) < box[2] + third);
    const heading = headingsOn(view)(view.lines[at]!).findLast(mayGovern);
    if (heading) return heading;
  }
  return undefined;
}
