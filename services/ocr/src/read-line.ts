// Reads a line quickly, then its doubtful parts again with care.
import { runsOf } from "@formwright/page/geometry";
import { type Engine, type Placed, sureness } from "./engine.ts";
import { type Line, onlyColumns } from "./line.ts";
import { placeGlyphs } from "./place.ts";

const DOUBTFUL = 0.78;
/** Below this mean confidence, more care finds no text either. */
const HOPELESS = 0.3;
/** A gap that parts two tokens, in heights of the text. */
const TOKEN_GAP = 0.45;
/** A token of fewer characters is read again with its neighbours, which say what kind of text it is. */
const MIN_CONTEXT = 5;

/** Rows of stars, brackets of either width and the like are not worth a second reading. */
export const isDoubtful = ({ text, confidence }: Placed): boolean =>
  confidence < DOUBTFUL && !/[*=_~():（）：；;]/.test(text);

export const printedOf = (placed: Placed[]): Placed[] => placed.filter(({ text }) => text);

export async function readLine(engine: Engine, line: Line): Promise<Placed[]> {
  const quick = placeGlyphs(line, await engine.recognise(line, "quick"));
  if (!quick.some(isDoubtful) || sureness(printedOf(quick)) < HOPELESS) return quick;

  const tokens = runsOf(
    quick,
    (glyph, before) => !glyph.spaced && glyph.left - before.right < (line.bottom - line.top) * TOKEN_GAP,
  );
  const borders = [
    0,
    ...tokens.slice(1).map((token, at) => (tokens[at]!.at(-1)!.right + token[0]!.left) / 2),
    line.pixels.width,
  ];
  const doubted = tokens.map((token) => token.some(isDoubtful));
  const wanted = doubted.map(
    (doubt, at) => doubt || [at - 1, at + 1].some((other) => doubted[other] && tokens[other]!.length < MIN_CONTEXT),
  );
  const part = onlyColumns(line, borders[wanted.indexOf(true)]!, borders[wanted.lastIndexOf(true) + 1]!);
  const careful = placeGlyphs(part, await engine.recognise(part, "careful"));

  return tokens.flatMap((token, at) => {
    const [first, ...rest] = careful.filter(({ x }) => x >= borders[at]! && x < borders[at + 1]!);
    const better = doubted[at] && first && sureness([first, ...rest]) > sureness(token);
    return better ? [{ ...first, spaced: token[0]!.spaced }, ...rest] : token;
  });
}
