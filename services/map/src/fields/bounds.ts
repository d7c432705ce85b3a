// Where a value must end because another label begins, whether or not the form knows that label.
import { HAN } from "@formwright/forms/fold";
import { heightOf } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { LabelledSheet } from "./anchors.ts";
import { ENDS_IN_LABEL, looksLikeLabel } from "./vocabulary.ts";

/** A colon after a word, but not that of a time, a web address or an amount's other spelling. */
const LABEL_COLON = /(?<=[\p{L})）.#]\s?)(?<!https?|mailto|[(（][大小]写)[:：](?!\/\/)/iu;
const MAX_LABEL = { han: 12, latin: 32 };
const GENERIC_LAST_WORD = /^(?:no|nr|number|#|id|date|name|code|to|by|terms|ref|type|method|address)\.?$/i;

/** The part of a line before the next label. */
export function upToLabel(sheet: LabelledSheet, line: Excerpt): Excerpt {
  const known = line.offsets.findIndex((offset) => sheet.stops.has(offset));
  const part = known < 0 ? line : line.slice(0, known);
  const found = part.text.startsWith("【") ? 0 : foreignLabelIn(part.text);
  const isText =
    sheet.allowsColons &&
    found >= 0 &&
    part.text[0] !== "【" &&
    !looksLikeLabel(part.text.slice(found).split(/[:：]/)[0]!);
  const foreign = isText ? -1 : found;
  const cut = foreign < 0 ? part : part.slice(0, foreign);
  if (cut === line) return line;
  return cut.slice(
    0,
    cut.text.replace(/(?:[\s,，;；、|*(（/]|(?<=^|[\s;；，])(?:\d{1,2}|[一二三四五六七八九十])[.、．)）])+$/, "")
      .length,
  );
}

/** Every "label:" on a line. */
export function labelsWithColon(line: string): string[] {
  const labels: string[] = [];
  for (let rest = line, colon = rest.search(LABEL_COLON); colon >= 0; colon = rest.search(LABEL_COLON)) {
    const isFirstRun = !labels.length && !/[\t\d，,。]/.test(rest.slice(0, colon));
    const start = isFirstRun ? 0 : foreignLabelIn(rest);
    if (start >= 0) labels.push(rest.slice(start, colon));
    rest = rest.slice(colon + 1);
  }
  return labels;
}

/** Where the first "label:" of a text starts, or -1. */
function foreignLabelIn(text: string): number {
  const colon = text.search(LABEL_COLON);
  if (colon < 0) return -1;
  const before = text.slice(0, colon).trimEnd();
  const spread = /(?<=^|\s)(?:\p{Script=Han}\s+)+\p{Script=Han}$/u.exec(before);
  if (spread) return spread.index;
  const runStart = before.lastIndexOf("\t") + 1;
  const run = before.slice(runStart);
  const start = HAN.test(run) ? startOfHanLabel(run, runStart > 0) : startOfLatinLabel(run, runStart > 0);
  return start < 0 ? -1 : runStart + start;
}

function startOfHanLabel(run: string, standsApart: boolean): number {
  const start = run.search(/[^\s,，;；。]*(?:\s*[(（][^()（）]*[)）])?(?:\s?\/[A-Za-z ]+)?$/);
  const label = run.slice(start);
  const afterFigure = /^.*[\d@.a-z]{3}(?=\p{Script=Han}{2})/iu.exec(label)?.[0].length;
  if (afterFigure) return start + afterFigure;
  if (start > 0 || standsApart || label.length <= 5) return label.length <= 2 * MAX_LABEL.han ? start : -1;
  const ending = label.search(ENDS_IN_LABEL);
  return ending > 4 ? ending : label.replace(/[(（].*/, "").length <= MAX_LABEL.han ? 0 : -1;
}

function startOfLatinLabel(run: string, standsApart: boolean): number {
  const words = [...run.matchAll(/\S+/g)];
  const isAllLabel =
    !/\d/.test(run) && run.length <= MAX_LABEL.latin && (standsApart || words.length <= 2 || looksLikeLabel(run));
  if (isAllLabel) return 0;
  const [last, previous] = [words.at(-1), words.at(-2)];
  const takesTwo = last && previous && GENERIC_LAST_WORD.test(last[0]) && !/\d/.test(previous[0]);
  return (takesTwo ? previous : last)?.index ?? -1;
}

/** Whether a run is a label or starts with one, and so is no value. */
export const startsWithLabel = (sheet: LabelledSheet, run: Excerpt): boolean =>
  upToLabel(sheet, run).text === "" || looksLikeLabel(run.text);

/** Whether a short text starts where labels with values beside them do. */
export const isInLabelColumn = ({ labelColumns }: LabelledSheet, { text, box }: Excerpt): boolean =>
  /^[\p{L} ]{2,24}$/u.test(text) && labelColumns.some((left) => Math.abs(left - box[0]) < heightOf(box) / 2);
