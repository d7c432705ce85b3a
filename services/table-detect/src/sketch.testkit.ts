import type { Box } from "@formwright/page/geometry";
import type { Layout } from "@formwright/page/layout";
import type { TextPage } from "@formwright/page/source";
import { layOut } from "./build-layout.ts";
import { setWords } from "./typeset.ts";

/**
 * A digital A4 page drawn in fixed-pitch text, in which a Chinese character takes two columns.
 * Two spaces part words. `|` is an upright rule, `---` a level one, `+` their crossing, and `___` an underlined blank.
 * A sketch line is 30 px high, and the page holds 54.
 */
export function sketchPage(drawing: string, page = 1): TextPage {
  const lines = drawing.replace(/^\n/, "").split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const source: TextPage = { kind: "text", page, width: 1240, height: 1754, words: [], rules: [], fills: [] };
  lines.forEach((indented, at) => {
    const [line, top] = [indented.slice(indent), 60 + at * 30];
    const leftOf = (index: number) =>
      setWords(`${line.slice(0, index).replaceAll(" ", "x")}x`, 60, top)[0]!.box[2] - 10;
    const text = line.replace(/\+?-{3,}(?:\+-*)*|_{3,}|\|/g, (mark, index: number) => {
      const [left, right] = [leftOf(index), leftOf(index + mark.length)];
      const y = top + (mark[0] === "_" ? 22 : 10);
      const rule: Box = mark === "|" ? [left + 4, top - 20, left + 6, top + 40] : [left + 4, y - 1, right - 4, y + 1];
      source.rules.push(rule);
      return mark === "|" ? "\v" : " ".repeat(mark.length);
    });
    source.words.push(...setWords(text, 60, top));
  });
  return source;
}

/** The layout of a sketched page. With `confidence` it is a scan, all of it read that surely. */
export function sketch(drawing: string, { page = 1, confidence }: { page?: number; confidence?: number } = {}): Layout {
  const source = sketchPage(drawing, page);
  if (confidence === undefined) return layOut(source);
  for (const word of source.words) word.confidence = word.lefts.map(() => confidence);
  return { ...layOut(source), source: "scan" };
}
