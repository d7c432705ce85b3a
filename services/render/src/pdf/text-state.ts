// PDF's text operators: where each glyph lands, and which character it is.
import { median } from "@formwright/page/geometry";
import { dingbatNamed, isPictureFont, mend, pictureCharacter } from "../characters.ts";
import { apply, IDENTITY, type Matrix, multiply } from "../vector/matrix.ts";
import { isBoldFace } from "../vector/type.ts";
import { type Glyph, UNKNOWN } from "../vector/words.ts";
import { isMapped, type ShownText } from "./hooks.ts";
import { type Font, type FontGlyph, OPS } from "./internals.ts";

export const TEXT_DEFAULTS = {
  /** Of the start of the current line. */
  lineMatrix: IDENTITY,
  /** The pen's place, from the start of the line. */
  x: 0,
  y: 0,
  fontSize: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
  renderingMode: 0,
};
export type TextState = typeof TEXT_DEFAULTS;

function startLine(state: TextState, matrix: Matrix): void {
  state.lineMatrix = matrix;
  state.x = state.y = 0;
}

const moveLine = (state: TextState, x: number, y: number): void =>
  startLine(state, multiply(state.lineMatrix, [1, 0, 0, 1, x, y]));

export const TEXT_OPERATORS: Record<number, (state: TextState, ...args: never[]) => unknown> = {
  [OPS.beginText]: (state) => startLine(state, IDENTITY),
  [OPS.setTextMatrix]: startLine,
  [OPS.moveText]: moveLine,
  [OPS.nextLine]: (state) => moveLine(state, 0, -state.leading),
  [OPS.setLeadingMoveText]: (state, x: number, y: number) => {
    state.leading = -y;
    moveLine(state, x, y);
  },
  [OPS.setFont]: (state, _: string, size: number) => (state.fontSize = size),
  [OPS.setCharSpacing]: (state, spacing: number) => (state.charSpacing = spacing),
  [OPS.setWordSpacing]: (state, spacing: number) => (state.wordSpacing = spacing),
  [OPS.setHScale]: (state, percent: number) => (state.stretch = percent / 100),
  [OPS.setLeading]: (state, leading: number) => (state.leading = leading),
  [OPS.setTextRise]: (state, rise: number) => (state.rise = rise),
  [OPS.setTextRenderingMode]: (state, mode: number) => (state.renderingMode = mode),
};

/** Glyph widths and pen moves are in thousandths of the font's size. */
const GLYPH_UNIT = 0.001;
/** The rendering mode that thickens a font with no bold face. */
const FILLED_AND_STROKED = 2;

/** Places the glyphs of one operator and moves the pen past them. */
export function showText(state: TextState, page: Matrix, shown: (ShownText | number)[]): Glyph[] {
  const { fontSize, stretch } = state;
  const matrix = multiply(page, state.lineMatrix);
  const direction = Math.sign(fontSize * stretch);
  const angle = Math.atan2(matrix[1] * direction, matrix[0] * direction);
  const scaleX = Math.hypot(matrix[0], matrix[1]);
  const scaleY = Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) / scaleX;
  const isVertical = shown.find((item) => typeof item !== "number")?.font.vertical;
  const placed: Glyph[] = [];
  for (const item of shown) {
    if (typeof item === "number") {
      if (isVertical) state.y -= item * GLYPH_UNIT * fontSize;
      else state.x -= item * GLYPH_UNIT * fontSize * stretch;
      continue;
    }
    const { font, glyphs } = item;
    const unit = (font.fontMatrix?.[0] ?? GLYPH_UNIT) * fontSize;
    const size = Math.abs(fontSize) * scaleY * emOf(font);
    const face = faceOf(font);
    const bold = isBoldFace(face) || (state.renderingMode & 3) === FILLED_AND_STROKED;
    for (const glyph of glyphs) {
      const spacing = state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0);
      const [down, originX, originY] = (isVertical && glyph.vmetric) || [0, 0, 0];
      const [x, y] = apply(matrix, state.x - originX * unit, state.y + state.rise - originY * unit);
      const advance = Math.abs(glyph.width * unit * stretch) * scaleX;
      placed.push({ text: characterOf(font, glyph), x, y, advance, size, angle, font, face, bold });
      if (isVertical) state.y += down * unit + spacing;
      else state.x += (glyph.width * unit + spacing) * stretch;
    }
  }
  return placed;
}

/** Without the tag of a subset, of which a file may hold several for one face. */
const faceOf = ({ name, loadedName, isType3Font }: Font): string =>
  (!isType3Font && name?.replace(/^[A-Z]{6}\+/, "")) || loadedName.replace(/^g_d\d+_/, "");

const ems = new WeakMap<Font, number>();

/** A Type 3 font may draw at any scale, which only its glyphs' widths give away. */
function emOf(font: Font): number {
  if (!font.isType3Font) return 1;
  if (!ems.has(font)) {
    const widths = Object.values(font.widths ?? {}).filter((width) => width > 0);
    const usual = Math.abs(median(widths) * (font.fontMatrix?.[0] ?? 0));
    ems.set(font, usual === 0 || (usual > 0.2 && usual < 1.3) ? 1 : usual * 2);
  }
  return ems.get(font)!;
}

const characters = new WeakMap<FontGlyph, string>();

function characterOf(font: Font, glyph: FontGlyph): string {
  let character = characters.get(glyph);
  if (character === undefined) characters.set(glyph, (character = identify(font, glyph)));
  return character;
}

function identify(font: Font, glyph: FontGlyph): string {
  const { unicode } = glyph;
  const name = font.name ?? "";
  if (isPictureFont(name) && /^[\0-\xff\uf000-\uf0ff]$/.test(unicode))
    return pictureCharacter(name, unicode.charCodeAt(0));
  const code = glyph.originalCharCode;
  const dingbat = /dingbats/i.test(name) && dingbatNamed(font.differences?.[code] ?? font.defaultEncoding?.[code]);
  if (dingbat) return dingbat;
  if (/^\s$/.test(unicode) && (isMapped(font, glyph) || !font.composite)) return " ";
  // A standard font that is not embedded has no other meaning for a code than its own.
  if (!isMapped(font, glyph) && (font.composite || !font.missingFile)) return glyph.width === 0 ? "" : UNKNOWN;
  // Fonts give the hyphen's glyph this code too, and a PDF only draws the ones that are seen.
  if (unicode === "\u00ad") return "-";
  return /[\p{Cc}\p{Co}\p{Cn}\p{Cs}]/u.test(unicode) ? UNKNOWN : mend(unicode);
}
