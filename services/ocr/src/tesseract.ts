// Tesseract reads one line at a time here, since its own page analysis loses much of the text in tables.
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import tesseract from "tesseract.js";
import type { TesseractChoice } from "./choose-engine.ts";
import type { Engine, Glyph } from "./engine.ts";
import { inkRuns, type Line } from "./line.ts";
import { linesOfInk } from "./marks.ts";
import { pgmOf } from "./picture.ts";
import { blankRaster, type Raster, sum } from "./raster.ts";
import { isWide } from "./words.ts";

const MARGINS = { quick: 10, careful: 18 };
/** The Chinese data asks for a second, vertical language, and its absence would be reported on stderr. */
const QUIET = "debug_file /dev/null";
const KEPT_ROWS = 3;

/** The library takes all languages from one folder, and needs it only while it starts. */
async function startWorker({ languages }: TesseractChoice): Promise<tesseract.Worker> {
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

/** The text's own rows on white. */
function framed({ pixels, top, bottom }: Line, margin: number): Raster {
  const [from, to] = [Math.max(top - KEPT_ROWS, 0), Math.min(bottom + KEPT_ROWS, pixels.height)];
  const frame = blankRaster(pixels.width + margin * 2, to - from + margin * 2);
  frame.data.fill(255);
  for (let row = from; row < to; row++) {
    frame.data.set(
      pixels.data.subarray(row * pixels.width, (row + 1) * pixels.width),
      (row - from + margin) * frame.width + margin,
    );
  }
  return frame;
}

/** Tesseract's boxes of characters are unreliable, so the characters share out the line's ink by their widths. */
function glyphsOf(words: tesseract.Word[], line: Line): Glyph[] {
  const glyphs = words.flatMap((word, at) => {
    const symbols = word.symbols.map(({ text, confidence }) => ({
      text,
      x: 0,
      confidence: Math.min(confidence, word.confidence + 5) / 100,
    }));
    // It makes a word of every few Chinese characters.
    const spaced = at > 0 && !/[\u2e80-\uffef]/.test(words[at - 1]!.text.slice(-1) + word.text[0]);
    return spaced ? [{ text: " ", x: 0, confidence: 1 }, ...symbols] : symbols;
  });
  const columns = inkRuns(line.inked).flatMap(([from, to]) => Array.from({ length: to - from }, (_, at) => from + at));
  const widths = glyphs.map(({ text }) =>
    text === " " ? 0 : isWide(text) ? 1 : /[\p{P}1Iil|]/u.test(text) ? 0.25 : 0.55,
  );
  const scale = columns.length / sum(widths);
  let before = 0;
  return glyphs.map((glyph, at) => ({
    ...glyph,
    x: columns[Math.floor(((before += widths[at]!) - widths[at]! / 2) * scale)] ?? 0,
  }));
}

export async function openTesseract(choice: TesseractChoice): Promise<Engine> {
  const worker = await startWorker(choice);
  await worker.setParameters({
    tessedit_pageseg_mode: tesseract.PSM.SINGLE_LINE,
    user_defined_dpi: "300",
    tessedit_do_invert: "0",
  });
  return {
    detect: (_, ink) => Promise.resolve(linesOfInk(ink)),
    async recognise(line, pace) {
      const { data } = await worker.recognize(pgmOf(framed(line, MARGINS[pace])), {}, { text: false, blocks: true });
      const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((paragraph) => paragraph.lines);
      return glyphsOf(
        lines.flatMap(({ words }) => words),
        line,
      );
    },
    async close() {
      await worker.terminate();
    },
  };
}
