import type { Reading, Rereading, ScanPage, TextPage } from "@formwright/page/source";
import type { Crop } from "@formwright/page/verdict";
import type { EngineChoice } from "./choose-engine.ts";
import type { Engine } from "./engine.ts";
import { readInsets } from "./insets.ts";
import { decode, jpegOf } from "./picture.ts";
import { cutOut } from "./pose.ts";
import { readPage } from "./read-page.ts";
import { rereadCrop } from "./reread.ts";
import { skimSheet } from "./skim.ts";
import { stripOfBox } from "./strip.ts";
import { layersOf, openSheet, type Survey, survey } from "./survey.ts";

/** Uses one thread. Run one call at a time, and one reader for each core. */
export interface Reader {
  /** `upright` is a JPEG, given when the reading is `straightened`. */
  read(picture: Uint8Array, source: ScanPage | TextPage): Promise<{ reading: Reading; upright?: Uint8Array }>;
  /** `picture` is the one that the reading's boxes refer to. */
  reread(picture: Uint8Array, crops: Crop[]): Promise<Rereading[]>;
  /** Headings, labels and the starts of rows, at a fraction of the cost of reading. */
  skim(picture: Uint8Array, source: ScanPage): Promise<string[]>;
  close(): Promise<void>;
}

async function openEngine(choice: EngineChoice): Promise<Engine> {
  if (choice.engine === "ppocr") return (await import("./ppocr/engine.ts")).openPpocr(choice);
  return (await import("./tesseract.ts")).openTesseract(choice);
}

function uprightOf({ picture, pose }: Survey): Promise<Uint8Array> {
  const { width, height, moved } = pose;
  return jpegOf(moved ? cutOut(picture, pose, stripOfBox([0, 0, width, height]), width, height) : picture);
}

export async function openReader(choice: EngineChoice): Promise<Reader> {
  const engine = await openEngine(choice);
  return {
    async read(picture, source) {
      if (source.kind === "text")
        return { reading: { page: source.page, engine: choice.name, ...(await readInsets(engine, picture)) } };
      const page = await survey(engine, await openSheet(picture, source));
      const { width, height, moved } = page.pose;
      const straightened = moved || page.changed;
      const reading = {
        page: source.page,
        engine: choice.name,
        width,
        height,
        straightened,
        ...(await readPage(engine, page)),
      };
      return straightened ? { reading, upright: await uprightOf(page) } : { reading };
    },
    async reread(picture, crops) {
      const { grey } = layersOf((await decode(picture, null, Infinity)).picture);
      const readings: Rereading[] = [];
      for (const crop of crops) readings.push({ ...crop, ...(await rereadCrop(engine, grey, crop.box)) });
      return readings;
    },
    skim: async (picture, source) => skimSheet(engine, await openSheet(picture, source)),
    close: () => engine.close(),
  };
}
