// Tesseract reads one line at a time here, since its own page analysis loses much of the text in tables.
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import { runsOf } from "@formwright/page/geometry";
import tesseract from "tesseract.js";
import type { TesseractChoice } from "./choose-engine.ts";
import type { Engine, Glyph } from "./engine.ts";
import { inkRuns, type Line } from "./line.ts";
import { linesOfInk } from "./marks.ts";
import { pgmOf } from "./picture.ts";
import { blankRaster, type Raster, sampleRow, sum } from "./raster.ts";
import { isSlim, isWide } from "./place.ts";

/** The height in pixels that text is scaled to. */
const TEXT_HEIGHTS = { quick: 36, careful: 52, witness: 44 };
const MARGIN = 14;
/** The Chinese data asks for a second, vertical language, and its absence would be reported on stderr. */
const QUIET = "debug_file /dev/null";
const KEPT_ROWS = 3;

/** The library takes all languages from one folder, and needs it only while it starts. */
export async function startWorker(languages: TesseractChoice["languages"]): Promise<tesseract.Worker> {
  const langPath = await mkdtemp(join(tmpdir(), "formwright-tessdata-"));
  try {
    for (const { code, path } of languages) await copyFile(path, join(langPath, `${code}.traineddata`));
    const codes = languages.map(({ code }) => code);
    // It reports a failure to start only to this handler, and would never settle.
    return await new Promise((resolve, reject) => {
      const errorHandler = (error: unknown): void =>
        reject(new CodedError("ocr_unavailable", `tesseract.js cannot load ${codes.join(" and ")}: ${String(error)}`));
      tesseract
        .createWorker(
          codes,
          tesseract.OEM.LSTM_ONLY,
          { langPath, gzip: false, cacheMethod: "none", errorHandler },
          QUIET,
        )
        .then(resolve, errorHandler);
    });
  } finally {
    await rm(langPath, { recursive: true });
  }
}

/** The text's own rows, enlarged by `scale`, on white. */
function framed({ pixels, top, bottom }: Line, scale: number): Raster {
  const [width, height] = [Math.round(pixels.width * scale), Math.round((bottom - top + KEPT_ROWS * 2) * scale)];
  const frame = blankRaster(width + MARGIN * 2, height + MARGIN * 2);
  frame.data.fill(255);
  for (let row = 0; row < height; row++) {
    const y = top - KEPT_ROWS + (row + 0.5) / scale;
    sampleRow(pixels, [0, y], [pixels.width, y], frame, row + MARGIN, MARGIN, MARGIN + width);
  }
  return frame;
}

const widthOf = (text: string): number => (isWide(text) ? 1 : isSlim(text) ? 0.25 : 0.55);
const isChinese = (text: string): boolean => /[\u2e80-\uffef]/.test(text);

/** Only Tesseract's spasss are in reliable places, so the characters between two share out the ink by their widths. */
function glyphsOf(words: tesseract.Word[], line: Line, scale: number): Glyph[] {
  // It makes a word of every few Chinese characters.
  const phrases = runsOf(
    words,
    (word, last) => isChinese(last.text + word.text) && word.bbox.x0 - last.bbox.x1 < MARGIN * 2,
  );
  return phrases.flatMap((phrase, at) => {
    const [left, right] = [
      phrase[0]!.bbox.x0,
      Math.min(phrase.at(-1)!.bbox.x1, phrases[at + 1]?.[0]!.bbox.x0 ?? Infinity),
    ].map((x) => (x - MARGIN) / scale) as [number, number];
    const columns = inkRuns(line.traces, left, right).flatMap(([from, to]) =>
      Array.from({ length: to - from }, (_, column) => from + column),
    );
    const symbols = phrase.flatMap((word) =>
      word.symbols.map(({ text, confidence }) => ({
        text,
        confidence: Math.min(confidence, word.confidence + 5) / 100,
      })),
    );
    const share = columns.length / sum(symbols.map(({ text }) => widthOf(text)));
    let end = 0;
    const glyphs = symbols.map((symbol, index): Glyph => {
      end += widthOf(symbol.text);
      return { ...symbol, x: columns[Math.floor((end - widthOf(symbol.text) / 2) * share)] ?? left, joined: index > 0 };
    });
    return at > 0 ? [{ text: " ", x: left, confidence: 1 }, ...glyphs] : glyphs;
  });
}

export async function openTesseract(choice: TesseractChoice): Promise<Engine> {
  const worker = await startWorker(choice.languages);
  await worker.setParameters({
    tessedit_pageseg_mode: tesseract.PSM.SINGLE_LINE,
    user_defined_dpi: "300",
    tessedit_do_invert: "0",
  });
  return {
    detect: (_, ink) => Promise.resolve(linesOfInk(ink)),
    async recognise(line, pass) {
      const scale = TEXT_HEIGHTS[pass] / (line.bottom - line.top);
      const { data } = await worker.recognize(pgmOf(framed(line, scale)), {}, { text: false, blocks: true });
      const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((paragraph) => paragraph.lines);
      return glyphsOf(
        lines.flatMap(({ words }) => words),
        line,
        scale,
      );
    },
    async close() {
      await worker.terminate();
    },
  };
}
