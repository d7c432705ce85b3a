// What OCR reads that is not there: a piece of a rule taken for a character, or the same ink read twice.
import { type Box, centreX, centreY, heightOf, median, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import { sliceWord } from "@formwright/page/layout";
import type { Word } from "@formwright/page/source";

/** Strokes at either end of a word. A 1 counts only where it stands apart, since it may be written over a rule. */
const UPRIGHT_STROKE = /^[|丨[\]「」]|[|丨[\]「」]$|^[1lI](?= |$)|(?<= )[1lI]$/g;
const LEVEL_STROKE = /^[一_—-]+$/;
/** In heights of type: how near a rule a mark lies when it is a part of it, and the height of a speck. */
const ON_RULE = 0.15;
const SPECK = 0.6;
const SURE = 0.95;

const isLevel = (rule: Box): boolean => widthOf(rule) > heightOf(rule);

function withoutStrokes(word: Word, rules: Box[], size: number): Word[] {
  const near = ON_RULE * size;
  const rulesAt = (x: number): Box[] =>
    rules.filter(
      (rule) =>
        Math.abs(x - centreX(rule)) < widthOf(rule) / 2 + near &&
        Math.abs(centreY(word.box) - centreY(rule)) < heightOf(rule) / 2 + near,
    );
  const isSure = (at: number): boolean => (word.confidence?.[at] ?? 1) >= SURE;
  if (LEVEL_STROKE.test(word.text) && rulesAt(centreX(word.box)).some(isLevel)) return [];
  const isStray = word.text.length === 1 && !isSure(0) && (!/\d/.test(word.text) || heightOf(word.box) < SPECK * size);
  if (isStray && rulesAt(centreX(word.box)).length > 0) return [];
  const ghosts = Array.from(word.text.matchAll(UPRIGHT_STROKE), ({ index }) => index).filter(
    (at) =>
      !(/\w/.test(word.text[at]!) && isSure(at)) &&
      rulesAt((word.lefts[at]! + word.rights[at]!) / 2).some((rule) => !isLevel(rule)),
  );
  const [from, to] = [ghosts.includes(0) ? 1 : 0, word.text.length - (ghosts.includes(word.text.length - 1) ? 1 : 0)];
  return from < to ? [sliceWord(word, from, to)] : [];
}

function isEchoOf(word: Word, other: Word): boolean {
  if (word.aside || other.aside) return false;
  const shared = Math.max(overlapX(word.box, other.box), 0) * overlapY(word.box, other.box);
  return shared > (widthOf(word.box) * heightOf(word.box)) / 3 && other.text.includes(word.text);
}

function withoutEchoes(words: Word[]): Word[] {
  const downward = words.toSorted((a, b) => a.box[1] - b.box[1]);
  const echoes = new Set<Word>();
  downward.forEach((word, at) => {
    for (let next = at + 1; next < downward.length && downward[next]!.box[1] < word.box[3]; next++) {
      const other = downward[next]!;
      if (isEchoOf(word, other)) echoes.add(word);
      else if (isEchoOf(other, word)) echoes.add(other);
    }
  });
  return words.filter((word) => !echoes.has(word));
}

export function withoutGhosts(words: Word[], rules: Box[]): Word[] {
  const size = median(words.map(({ box }) => heightOf(box)));
  return withoutEchoes(words).flatMap((word) => withoutStrokes(word, rules, size));
}
