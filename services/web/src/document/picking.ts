// From a click or a drag on a page to the text that it means.
import type { Source } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { findValues, isText } from "@formwright/forms/values";
import { type Box, runsOf, unionOf } from "@formwright/page/geometry";

export interface Word {
  text: string;
  /** Fractions of the page image. */
  box: number[];
  /** Where each character begins. */
  lefts: number[];
}

/** A scanned line is often one word, as in 项目名称：某项目. */
const LEADING_LABEL = /^[^:：\d]{1,30}(?:：|:(?!\/))\s*(?=\S)/u;
const SPACE_IN_CHINESE = /(?<=[\p{Script=Han}，。；、）]) +(?=[\p{Script=Han}（])/gu;

const edgeOf = ({ box, lefts }: Word, at: number): number => lefts[at] ?? box[2]!;

function slice(word: Word, from: number, to: number): Word {
  const box = [edgeOf(word, from), word.box[1]!, edgeOf(word, to), word.box[3]!];
  return { text: word.text.slice(from, to), box, lefts: word.lefts.slice(from, to) };
}

/** The stretch of a clicked word that is a value of the field: not its label, nor the other date of a period. */
export function stretchMeant(field: Field, text: string, clickedAt: number): [number, number] {
  if (isText(field)) {
    const labelEnd = LEADING_LABEL.exec(text)?.[0].length ?? 0;
    return [labelEnd, text.length];
  }
  const values = findValues(field, text);
  const value = values.find(({ end }) => clickedAt < end) ?? values.at(-1);
  return value ? [value.start, value.end] : [0, text.length];
}

const wordAt = (words: Word[], x: number, y: number): Word | undefined =>
  words.find(({ box }) => box[0]! <= x && x <= box[2]! && box[1]! <= y && y <= box[3]!);

const middlesOf = (word: Word): number[] =>
  Array.from({ length: word.text.length }, (_, at) => (edgeOf(word, at) + edgeOf(word, at + 1)) / 2);

const areOnOneLine = (a: Word, b: Word): boolean => {
  const middle = (b.box[1]! + b.box[3]!) / 2;
  return a.box[1]! <= middle && middle <= a.box[3]!;
};

/** The widest gap, as a share of the page's width, inside a value such as "442.4 万元" or "3 March 2026". */
const WIDEST_SPACE = 0.015;
const adjoin = (a: Word, b: Word): boolean => areOnOneLine(a, b) && Math.abs(b.box[0]! - a.box[2]!) <= WIDEST_SPACE;

/** A click means the whole value under it, with its sign and unit, even where that is several words. */
export function clicked(words: Word[], field: Field, x: number, y: number): Word[] {
  const word = wordAt(words, x, y);
  if (!word) return [];
  let [first, last] = [words.indexOf(word), words.indexOf(word)];
  while (first > 0 && adjoin(words[first - 1]!, words[first]!)) first--;
  while (last + 1 < words.length && adjoin(words[last]!, words[last + 1]!)) last++;
  const phrase = words.slice(first, last + 1);
  let length = 0;
  const starts = phrase.map(({ text }) => (length += text.length + 1) - text.length - 1);
  const clickedAt = starts[phrase.indexOf(word)]! + middlesOf(word).filter((middle) => middle < x).length - 1;
  const [from, to] = stretchMeant(field, phrase.map(({ text }) => text).join(" "), clickedAt);
  return phrase
    .map((part, at) => slice(part, Math.max(from - starts[at]!, 0), Math.max(to - starts[at]!, 0)))
    .filter(({ text }) => text !== "");
}

/** The characters that a dragged rectangle touches. A stroke along a line has no height, and still takes it. */
export const dragged = (words: Word[], [left, top, right, bottom]: Box): Word[] =>
  words.flatMap((word) => {
    const margin = (word.box[3]! - word.box[1]!) / 5;
    if (bottom < word.box[1]! + margin || top > word.box[3]! - margin) return [];
    const inside = middlesOf(word).map((middle) => left <= middle && middle <= right);
    return inside.includes(true) ? [slice(word, inside.indexOf(true), inside.lastIndexOf(true) + 1)] : [];
  });

export const sourceOf = (page: number, words: Word[]): Source => ({
  snippet: words.map(({ text }) => text).join(" "),
  page,
  boxes: runsOf(words, areOnOneLine).map((line) => [...unionOf(line.map(({ box }) => box as unknown as Box))]),
});

/** Chinese runs on over the end of a line with no space. */
export const textOfSnippet = (snippet: string): string => snippet.replace(SPACE_IN_CHINESE, "").trim();
