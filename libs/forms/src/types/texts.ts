// Names, addresses and prose: kept as printed, with wrapped lines joined.
import { notation } from "@formwright/language/patterns";
import { foldInPlace } from "../fold.ts";
import { findByPattern, fitsPattern } from "../pattern.ts";
import { choicesIn } from "./ticks.ts";
import { flawed, stretchesOf, type ValueType } from "./type.ts";

const WIDE = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー、。，；：！？（）《》“”]`;
const GAP_IN_CHINESE = new RegExp(`(?<=${WIDE}) (?=${WIDE})|(?<=${WIDE})\n|\n(?=${WIDE})`, "gu");
const MASKED = /[\p{L}\d]\*{2,}[\p{L}\d]|^\p{Script=Han}\*{1,2}\p{Script=Han}?$|^\*{3,}|\d\*{3,}$/u;

/** What a blank form prints where the value is to go. */
const PROMPT = new RegExp(String.raw`^[([]?${notation("prompt")}.{0,30}$|^\(${notation("signHere")}\)$`);

function tidy(printed: string): string {
  return printed
    .replace(/[０-９Ａ-Ｚａ-ｚ]/g, foldInPlace)
    .replace(/[\u200b\ufeff\u00ad\0]/g, "")
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : " "))
    .replace(/^[\s_＿]+|(?<![\s_＿])[\s_＿]+$/g, "")
    .replace(GAP_IN_CHINESE, "")
    .replace(/(?<=\w-)\n/g, "")
    .replaceAll("\n", " ");
}

export const texts: ValueType = {
  find: (field, text) => (field.pattern ? findByPattern(field.pattern, text) : stretchesOf(text, /\S(?:.*\S)?/gs)),
  derive(field, printed) {
    const value = tidy(printed);
    if (PROMPT.test(foldInPlace(value))) return flawed(null, "only_prompt");
    if (MASKED.test(foldInPlace(value))) return flawed(value, "text_masked");
    const boxes = field.type === "text" && /[□☐☑☒]/.test(value) ? choicesIn(foldInPlace(value), () => false) : null;
    if (boxes) {
      const ticked = boxes.filter((box) => box.ticked).map((box) => box.label);
      if (boxes.length > 1 && ticked.length === 1 && ticked[0]) return { value: ticked[0] };
      return flawed(ticked.join(", ") || value, "boxes_in_text");
    }
    // Long numbers are often printed in groups.
    const joined = value.replaceAll(" ", "");
    const needsJoining = field.pattern && !fitsPattern(field.pattern, value) && fitsPattern(field.pattern, joined);
    return { value: needsJoining ? joined : value };
  },
};
