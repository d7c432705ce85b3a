// Ruling lines in a picture, found without OCR.
import { type Box, centreX, centreY, heightOf, median, overlapX, overlapY, widthOf } from "@formwright/page/geometry";
import { type Slant, slantOf, straightened } from "./slant.ts";
import { type Grey, type Trace, traceBars, traceLines } from "./trace.ts";

export interface Ruling {
  /** As they would lie on a straight page. */
  rules: Box[];
  slant: Slant;
  width: number;
  height: number;
}

/** Larger pictures are shrunk to about this many pixels: A4 at 105 dpi. */
const WORKING_PIXELS = 1_100_000;
/** The height of type where no words are known, as a share of the picture's longer side. */
const USUAL_TYPE = 1 / 75;
/** In heights of type. A rule between the two lengths is no longer than a stroke of a few characters. */
const SHORTEST = 1.3;
const LONG = 8;
/** Strict thresholds. A line that meets only the tracer's loose ones must also belong to a grid. */
const CLEAR_CONTRAST = 25;
const CLEAR_SOLIDITY = 0.9;
/** In heights of type: the white space that a word keeps above and below it. */
const WORD_MARGIN = 0.3;
const UNBROKEN = 0.97;
/** The share of a short line that must have paper on both sides, and the pixels by which it may bend. */
const BARE = { any: 0.6, inWord: 0.7 };
const MOST_BEND = 1;
/** A line that leaves the direction of the rest by more than this strikes something out. */
const STRAY_SLOPE = 0.025;
/** The share of a line that may run through words: for one that is long and clear, and for any other. */
const THROUGH_WORDS = { sure: 0.9, unsure: 0.3 };

async function greyOf(picture: Uint8Array): Promise<{ grey: Grey; width: number; height: number }> {
  const { default: sharp } = await import("sharp");
  // Whether a picture is too damaged to use is for OCR to say.
  const image = sharp(picture, { autoOrient: true, failOn: "none" });
  const { autoOrient, channels, hasAlpha } = await image.metadata();
  const { width, height } = autoOrient;
  const scale = Math.min(Math.sqrt(WORKING_PIXELS / (width * height)), 1);
  const { data, info } = await image
    .resize({ width: Math.max(Math.round(width * scale), 1), kernel: "linear" })
    .flatten(hasAlpha && { background: "white" })
    // Green is nearest to brightness, and costs no conversion.
    .extractChannel(channels > 2 ? "green" : 0)
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true });
  return { grey: { data, width: info.width, height: info.height }, width, height };
}

/** The share of a line that runs through words. An underline, at a word's very foot, does not. */
function throughWords({ box, level, length }: Trace, words: Box[]): number {
  const [x, y] = [centreX(box), centreY(box)];
  let through = 0;
  for (const word of words) {
    if (level && y > word[1] && y < word[3] - heightOf(word) / 20) through += Math.max(overlapX(box, word), 0);
    if (!level && x > word[0] && x < word[2]) through += Math.max(overlapY(box, word), 0);
  }
  return through / length;
}

const meets = (a: Trace, b: Trace, reach: number): boolean =>
  a.level !== b.level && Math.min(overlapX(a.box, b.box), overlapY(a.box, b.box)) > -reach;

function rulesAmong(traces: Trace[], words: Box[], size: number): Trace[] {
  const isClear = (trace: Trace): boolean => trace.contrast >= CLEAR_CONTRAST && trace.solidity >= CLEAR_SOLIDITY;
  const isLong = (trace: Trace): boolean => trace.length >= LONG * size;
  const isUnbroken = (trace: Trace): boolean => trace.solidity >= UNBROKEN;
  const long = traces.filter((trace) => {
    const isSure = isClear(trace) && (isUnbroken(trace) || !trace.level);
    return isLong(trace) && throughWords(trace, words) < (isSure ? THROUGH_WORDS.sure : THROUGH_WORDS.unsure);
  });
  const short = traces.filter((trace) => {
    if (isLong(trace) || trace.bend > MOST_BEND || trace.bareness < BARE.any) return false;
    const met = long.filter((other) => meets(trace, other, size / 2)).length;
    const standsAlone = isClear(trace) && trace.length >= 2 * SHORTEST * size;
    if (met === 0 && !standsAlone) return false;
    // OCR often reads two cells as one word. A stroke of a character stops short of the rules above and below it.
    const partsCells =
      met > 1 &&
      !trace.level &&
      trace.bend === 0 &&
      Math.abs(trace.slope) < 2 * STRAY_SLOPE &&
      isUnbroken(trace) &&
      trace.bareness >= BARE.inWord;
    return partsCells || throughWords(trace, words) < THROUGH_WORDS.unsure;
  });
  // With no words to tell text by, only its many breaks give a line of it away.
  return [...long.filter((trace) => isClear(trace) || words.length > 0), ...short];
}

/**
 * The tracer can pass from the rule above a merged cell to the one below it, over the strokes of its text.
 * A rule that really runs through a word has no break there.
 */
function aroundWords(trace: Trace, words: Box[], size: number): Trace[] {
  if (trace.level || trace.breaks.length === 0) return [trace];
  const [left, top, right, bottom] = trace.box;
  const xAt = (y: number): number => centreX(trace.box) + (y - centreY(trace.box)) * trace.slope;
  const gaps = words
    .filter((word) => xAt(centreY(word)) > word[0] - 1 && xAt(centreY(word)) < word[2] + 1)
    .map((word) => [word[1] - WORD_MARGIN * size, word[3] + WORD_MARGIN * size] as const)
    .filter(([from, to]) => trace.breaks.some((place) => place > from && place < to))
    .sort((a, b) => a[0] - b[0]);
  if (gaps.length === 0) return [trace];
  return [top, ...gaps.map(([, to]) => to)].flatMap((from, at): Trace[] => {
    const to = gaps[at]?.[0] ?? bottom;
    const x = Math.min(Math.max(xAt((from + to) / 2), left), right);
    return to - from < size ? [] : [{ ...trace, box: [x, from, x, to], length: to - from }];
  });
}

/** The boxes of the picture's `words`, where OCR has given them, tell strokes of characters from short or faint rules. */
export async function findRules(picture: Uint8Array, words: Box[] = []): Promise<Ruling> {
  const { grey, width, height } = await greyOf(picture);
  const scale = width / grey.width;
  const size = median(words.map(heightOf)) || USUAL_TYPE * Math.max(width, height);
  const traces = [true, false]
    .flatMap((level) => traceLines(grey, level, (SHORTEST * size) / scale))
    .concat(traceBars(grey, (LONG * size) / scale))
    .map(({ box: [left, top, right, bottom], length, breaks, ...rest }): Trace => {
      const box: Box = [
        Math.round(left * scale),
        Math.round(top * scale),
        Math.round(right * scale),
        Math.round(bottom * scale),
      ];
      return { ...rest, box, length: length * scale, breaks: breaks.map((place) => place * scale) };
    });
  const lines = rulesAmong(traces, words, size);
  const slant = slantOf(
    lines.filter(({ length }) => length >= LONG * size),
    width,
    height,
  );
  const isParallel = (rule: Box): boolean =>
    Math.min(widthOf(rule), heightOf(rule)) < 3 * scale + STRAY_SLOPE * Math.max(widthOf(rule), heightOf(rule));
  return {
    rules: lines
      .flatMap((line) => aroundWords(line, words, size))
      .map((line) => straightened(line, slant))
      .filter(isParallel),
    slant,
    width,
    height,
  };
}
