// The ways in which a text that starts at some place could end: within its phrase, beside it, or lines further down.
import { findWords, hasWord } from "@formwright/language/lexicon";
import { overlapX } from "@formwright/page/geometry";
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import { lineAfter } from "@formwright/reading/view/entries";
import { isNumberedHeading, looksOf } from "@formwright/reading/view/looks";
import {
  boxOf,
  COLON,
  hasContent,
  type Phrase,
  type Piece,
  pieceOf,
  textOf,
  whole,
} from "@formwright/reading/view/piece";
import { ANY_DATE, type RecordView } from "@formwright/reading/view/record-view";

const MOST_LINES = { reference: 2, party: 3, other: 4, address: 7, prose: 200 };
/** Of a long text, each of this many first lines may be its last. */
const OPEN_LINES = 8;
const STOP = /[,，;；。|（(<[]| [-–—/·•] |\.\s|[、/](?=\p{Script=Han})/gu;
const MOST_CUTS = 7;
/** In heights of type: OCR parts words at wide spaces, and people spread what they write. */
const [CLOSE_GAP, WIDE_GAP] = [1.9, 4];
const MOST_BESIDE = 8;

/** Where the next label on the line could start: some words or characters before its colon. */
function labelStarts(plan: Plan, text: string): number[] {
  const colon = text.search(/[:：](?!\d\d\b)/);
  const words = [...text.slice(0, colon < 0 ? 40 : colon).matchAll(/(?<=\s)\S|(?<=.)\p{Script=Han}/gu)].map(
    ({ index }) => index,
  );
  const isLabel = (start: number): boolean => {
    const label = colon < 0 ? text.slice(start).split(/\s/)[0]! : text.slice(start, colon);
    return looksOf(label).label > 0.65 || plan.fields.some(({ wording }) => wording.fit(label).isExact);
  };
  const spaced = colon < 0 ? [] : words.filter((start) => text[start - 1] === " ").slice(-3);
  return [
    ...spaced,
    ...words
      .filter((start) => colon >= 0 || text[start - 1] === " ")
      .filter(isLabel)
      .slice(0, 3),
  ];
}

function cutsIn(record: RecordView, plan: Plan, { sort }: Wanted, piece: Piece): Piece[] {
  const { phrase, start, end } = piece;
  const text = textOf(piece);
  const stops = [...text.matchAll(STOP)].map(({ index }) => index);
  const starts = (["contact", "registration", "jobTitle", "signHere"] as const).flatMap((concept) =>
    findWords(concept, text).map((word) => word.start),
  );
  const cuts = [
    ...labelStarts(plan, text),
    ...phrase.styles.map((style) => style.start - start),
    ...(sort === "prose" ? [] : [stops[0], stops.at(-1), stops[1], ...starts, text.search(/(?<=\p{L}[.,]? )\d{3}/u)]),
    ...(sort === "party" ? findWords("legalForm", text).map((word) => word.end + Number(text[word.end] === ".")) : []),
    ...(sort === "reference" ? [...text.matchAll(/\s/g)].slice(0, 2).map(({ index }) => index) : []),
    ...record.valuesIn(phrase, ANY_DATE).map((date) => date.start - start),
  ].filter((cut): cut is number => cut !== undefined && cut > 0 && start + cut < end);
  return [...new Set(cuts)]
    .slice(0, MOST_CUTS)
    .map((cut) => pieceOf(phrase, start, start + text.slice(0, cut).replace(/[\s,，;；|/–—-]+$/, "").length));
}

/** What else stands on a phrase's line, in the same cell and within `reach` of the phrase before. */
function toSide(record: RecordView, phrase: Phrase, side: -1 | 1, reach: number): Piece[] {
  const others = record.viewOf(phrase).beside(phrase, side);
  const isApart = (next: Phrase, last: Phrase): boolean =>
    next.cell !== phrase.cell ||
    COLON.test(next.text) ||
    -overlapX(next.box, last.box) > reach * Math.max(next.size, last.size);
  const stop = others.findIndex((next, at) => isApart(next, others[at - 1] ?? phrase));
  const pieces = others.slice(0, Math.min(stop < 0 ? Infinity : stop, MOST_BESIDE)).map(whole);
  return side < 0 ? pieces.toReversed() : pieces;
}

function linesFrom(record: RecordView, plan: Plan, wanted: Wanted, first: Piece): Piece[][] {
  const isProse = wanted.sort === "prose";
  const reach = isProse || first.phrase.cell ? WIDE_GAP : CLOSE_GAP;
  const extents: Piece[][] = [];
  let pieces = [first, ...toSide(record, first.phrase, 1, reach)];
  let [start, lines] = [first, 1];
  for (let next = lineAfter(record, start); next && lines < MOST_LINES[wanted.sort]; next = lineAfter(record, start)) {
    if (isNumberedHeading(next.text) && !next.cell) break;
    if (lines >= OPEN_LINES && !next.cell && /^[^\d]{1,12}[:：]/.test(next.text)) break;
    start = whole(next);
    const before = toSide(record, next, -1, CLOSE_GAP).filter(
      ({ phrase }) => wanted.sort === "address" || phrase.box[2] > boxOf(first)[0],
    );
    if (!isProse)
      extents.push(
        ...cutsIn(record, plan, wanted, start)
          .slice(0, wanted.sort === "address" ? 2 : 1)
          .map((cut) => [...pieces, ...before, cut]),
      );
    pieces = [...pieces, ...before, start, ...toSide(record, next, 1, reach)];
    if (++lines <= OPEN_LINES) extents.push(pieces);
  }
  return lines > OPEN_LINES ? [...extents, pieces] : extents;
}

export function extentsFrom(record: RecordView, plan: Plan, wanted: Wanted, first: Piece): Piece[][] {
  if (!hasContent(textOf(first))) return [];
  const [close, beside] = [CLOSE_GAP, WIDE_GAP].map((reach) => toSide(record, first.phrase, 1, reach)) as [
    Piece[],
    Piece[],
  ];
  const cell = first.phrase.cell?.phrases ?? [];
  const inCell = cell
    .slice(cell.indexOf(first.phrase) + 1)
    .filter(({ text }) => !hasWord("signHere", text))
    .map(whole);
  return [
    [first],
    ...cutsIn(record, plan, wanted, first).map((cut) => [cut]),
    ...[1, close.length, beside.length].map((count) => [first, ...beside.slice(0, count)]),
    ...linesFrom(record, plan, wanted, first),
    ...(wanted.sort === "prose" || inCell.length < 12 ? [[first, ...inCell]] : []),
  ];
}
