// What annotations add to a page's text: the values of form fields, and strike-outs.
import { type Box, heightOf, holdsCentreOf, widthOf } from "@formwright/page/geometry";
import { emsOf, mend, TICKED, UNTICKED } from "../characters.ts";
import { type Matrix, transformBox } from "../vector/matrix.ts";
import { ENTERED } from "../vector/type.ts";
import { boxOfGlyph, type Glyph, UNKNOWN } from "../vector/words.ts";
import type { TextMark } from "./marks.ts";

/** What pdf.js tells of an annotation. */
export interface Annotation {
  id: string;
  subtype?: string;
  rect: Box;
  /** For each marked stretch of text: its top left, top right, bottom left and bottom right. */
  quadPoints?: Float32Array | null;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  hidden?: boolean;
  password?: boolean;
  multiLine?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  pushButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
}

/** In pixels: ten points. */
const FIELD_TEXT_SIZE = 21;
const PRINTED_BOX = /^[□☐❑❏○◯]$/;

export interface PageText {
  /** What the file draws itself. */
  drawn: Glyph[];
  /** Values that it draws badly or not at all, set in their fields. */
  typed: Glyph[];
}

export function withFieldValues(texts: TextMark[], annotations: Annotation[], matrix: Matrix): PageText {
  const drawn = Map.groupBy(texts, ({ annotation }) => annotation);
  const typed: Glyph[] = [];
  const ticks: Box[] = [];
  for (const field of annotations.filter(({ fieldType, hidden }) => fieldType && !hidden)) {
    const box = transformBox(matrix, field.rect);
    const shown = (drawn.get(field.id) ?? []).flatMap(({ glyphs }) => glyphs.map(({ text }) => text)).join("");
    const value = valueOf(field);
    const isTick = field.checkBox || field.radioButton;
    if (!isTick && !field.pushButton && !isMisdrawn(value, shown)) continue;
    drawn.delete(field.id);
    if (isTick) ticks.push(box);
    for (const glyph of typeset(value, box, field.multiLine)) typed.push(glyph);
  }
  const isUnderTick = (glyph: Glyph): boolean =>
    PRINTED_BOX.test(glyph.text) && ticks.some((box) => holdsCentreOf(box, boxOfGlyph(glyph)));
  const glyphs = [...drawn.values()]
    .flat()
    .flatMap(({ glyphs: shown, annotation }) =>
      annotation ? shown.map((glyph) => ({ ...glyph, face: ENTERED + glyph.face })) : shown,
    );
  return { drawn: ticks.length > 0 ? glyphs.filter((glyph) => !isUnderTick(glyph)) : glyphs, typed };
}

export function struckAreasOf(annotations: Annotation[], matrix: Matrix): Box[] {
  return annotations
    .filter(({ subtype }) => subtype === "StrikeOut")
    .flatMap(({ quadPoints: points, rect }): Box[] =>
      points
        ? Array.from({ length: points.length / 8 }, (_, at) => [
            points[at * 8]!,
            points[at * 8 + 1]!,
            points[at * 8 + 6]!,
            points[at * 8 + 7]!,
          ])
        : [rect],
    )
    .map((box) => transformBox(matrix, box));
}

function valueOf(field: Annotation): string {
  const { fieldValue } = field;
  if (field.checkBox || field.radioButton) {
    const isOn = fieldValue && fieldValue !== "Off" && fieldValue === (field.exportValue ?? field.buttonValue);
    return isOn ? TICKED : UNTICKED;
  }
  if (field.password || field.fieldType === "Btn") return "";
  const label = (value: string): string =>
    field.options?.find((option) => option.exportValue === value)?.displayValue ?? value;
  return mend([fieldValue ?? []].flat().map(label).join(", ").replace(/\r\n?/g, "\n")).trim();
}

/** A field may show a number or a date in a format of its own, but it must show the letters of its value. */
function isMisdrawn(value: string, shown: string): boolean {
  if (!value) return false;
  const squeeze = (text: string): string => text.replace(/\s/g, "");
  if (!shown.trim() || shown.includes(UNKNOWN)) return true;
  return /\p{L}/u.test(value) && squeeze(shown) !== squeeze(value);
}

/** Sets a value in lines from the left of its box, small enough to stay inside. */
function typeset(value: string, box: Box, wraps = false): Glyph[] {
  if (!value || !(widthOf(box) > 0 && heightOf(box) > 0)) return [];
  const largest = Math.min(FIELD_TEXT_SIZE, heightOf(box));
  const perLine = Math.max(Math.floor(widthOf(box) / largest / (/[^\0-\u25ff]/.test(value) ? 1 : 0.5)), 1);
  const lines = wraps
    ? (value.match(new RegExp(`.{1,${perLine}}(?![!-~])|\\S+`, "gu")) ?? [])
    : [value.replaceAll("\n", " ")];
  const lineHeight = Math.min(largest * 1.2, heightOf(box) / lines.length);
  const top = wraps ? box[1] : box[1] + (heightOf(box) - lineHeight) / 2;
  return lines.flatMap((line, row) => {
    const characters = Array.from(line);
    const size = Math.min(largest, lineHeight);
    const em = Math.min(size, widthOf(box) / characters.reduce((sum, character) => sum + emsOf(character), 0));
    let x = box[0];
    return characters.map((text) => {
      const advance = em * emsOf(text);
      x += advance;
      const y = top + lineHeight * (row + 0.5) + size * 0.34;
      return { text, x: x - advance, y, advance, size, angle: 0, face: ENTERED };
    });
  });
}
