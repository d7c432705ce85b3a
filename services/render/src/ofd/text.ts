// Places the characters of an OFD text object.
import { emsOf, mend } from "../characters.ts";
import { apply, type Matrix } from "../vector/matrix.ts";
import type { Glyph } from "../vector/words.ts";
import { attribute, childrenOf, type XmlElement } from "../xml.ts";

export const numbersIn = (text = ""): number[] => (text.match(/[^\s,]+/g) ?? []).map(Number).filter(Number.isFinite);

/** The steps from each character to the next, in which "g 3 1.5" stands for three of 1.5. */
function stepsIn(text: string | undefined, count: number): number[] {
  const steps: number[] = [];
  for (const [, times, step] of (text ?? "").matchAll(/(?:g\s+(\d+)\s+)?(\S+)/g)) {
    for (let left = Number(times ?? 1); left > 0 && steps.length < count; left--) steps.push(Number(step) || 0);
  }
  return steps;
}

/** The file gives steps, not widths. A longer step than this, in ems, holds a gap. */
const widestOf = (character: string): number => (/[A-Zmw@%&]/.test(character) ? 1 : Math.max(emsOf(character), 0.65));

const BOLD_WEIGHT = 600;

export function glyphsOf(object: XmlElement, matrix: Matrix): Glyph[] {
  const fontSize = Number(attribute(object, "Size"));
  const em = fontSize * Number(attribute(object, "HScale") ?? 1);
  const scaleX = Math.hypot(matrix[0], matrix[1]);
  const size = fontSize * Math.hypot(matrix[2], matrix[3]);
  const angle = Math.atan2(matrix[1], matrix[0]);
  const type = { face: attribute(object, "Font"), bold: Number(attribute(object, "Weight")) >= BOLD_WEIGHT };
  const glyphs: Glyph[] = [];
  let [startX, startY] = [0, 0];
  for (const code of childrenOf(object, "TextCode")) {
    let x = (startX = Number(attribute(code, "X") ?? startX));
    let y = (startY = Number(attribute(code, "Y") ?? startY));
    const characters = Array.from(
      code.text.replace(/\\([0-9A-F]{4})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))),
    );
    const across = stepsIn(attribute(code, "DeltaX"), characters.length);
    const down = stepsIn(attribute(code, "DeltaY"), characters.length);
    for (const [at, character] of characters.entries()) {
      const usual = em * emsOf(character);
      const step = across[at] ?? (down.length > 0 && across.length === 0 ? 0 : usual);
      const width = step > 0 && step <= em * widestOf(character) ? step : usual;
      const [left, baseline] = apply(matrix, x, y);
      glyphs.push({ text: mend(character), x: left, y: baseline, advance: width * scaleX, size, angle, ...type });
      x += step;
      y += down[at] ?? 0;
    }
  }
  return glyphs;
}
