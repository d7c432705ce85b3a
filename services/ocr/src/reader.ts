import { centreX, centreY, heightOf, widthOf } from "@formwright/page/geometry";
import type { Reading, Rereading, ScanPage, Word } from "@formwright/page/source";
import type { Crop } from "@formwright/page/verdict";
import type { EngineChoice } from "./choose-engine.ts";
import { decode, jpegOf, rotated } from "./picture.ts";
import { openPpocr } from "./ppocr/first.ts";
import { greyOf, quantile } from "./raster.ts";

export interface Reader {
  /** `upright` is a JPEG, given when the reading is `straightened`. */
  read(picture: Uint8Array, source: ScanPage): Promise<{ reading: Reading; upright?: Uint8Array }>;
  /** `picture` is the one that the reading's boxes refer to. */
  reread(picture: Uint8Array, crops: Crop[]): Promise<Rereading[]>;
  skim(picture: Uint8Array, source: ScanPage): Promise<string[]>;
  close(): Promise<void>;
}

export async function openReader(choice: EngineChoice): Promise<Reader> {
  const engine = await openPpocr(choice);
  const read: Reader["read"] = async (bytes, source) => {
    let { picture, scale, turned } = await decode(bytes, source.turn);
    let page = greyOf(picture);
    let strips = await engine.detect(page);
    const long = strips.filter((s) => s.length > 3 * s.thickness).sort((a, b) => b.length - a.length);
    const sideways = long.filter((s) => Math.abs(s.angle) > Math.PI / 4).length > long.length / 2;
    let angle = quantile(
      long.slice(0, 15).map((s) => (sideways && s.angle < 0 ? s.angle + Math.PI : s.angle)),
      0.5,
    );
    let vote = 0;
    for (const strip of long.slice(0, 3))
      for (const flip of [0, 1]) {
        const words = await engine.recognise(page, {
          ...strip,
          length: Math.min(strip.length, strip.thickness * 8),
          angle: angle + flip * Math.PI,
        });
        for (const word of words) for (const sure of word.confidence!) vote += (flip ? -1 : 1) * sure ** 4;
      }
    if (vote < 0) angle += Math.PI;
    const straightened = turned || scale > 1 || Math.abs(angle) > 0.004;
    if (Math.abs(angle) > 0.004) {
      picture = await rotated(picture, (-angle * 180) / Math.PI);
      page = greyOf(picture);
      strips = await engine.detect(page);
    }
    const words: Word[] = [];
    for (const strip of strips) if (Math.abs(strip.angle) < 0.5) words.push(...(await engine.recognise(page, strip)));
    const { width, height } = page;
    const reading = {
      page: source.page,
      engine: choice.name,
      width,
      height,
      words,
      straightened,
      inked: strips.length > 0,
      unread: [],
      codes: [],
    };
    return straightened ? { reading, upright: await jpegOf(picture) } : { reading };
  };
  return {
    read,
    async reread(bytes, crops) {
      const grey = greyOf((await decode(bytes, 0)).picture);
      const readings: Rereading[] = [];
      for (const { page, box } of crops) {
        const strip = {
          x: centreX(box),
          y: centreY(box),
          length: widthOf(box) + heightOf(box) * 0.4,
          thickness: heightOf(box) * 1.4,
          angle: 0,
        };
        const words = await engine.recognise(grey, strip, 1.2);
        readings.push({
          page,
          box,
          text: words.map((word) => word.text).join(""),
          confidence: words.flatMap((word) => word.confidence!),
        });
      }
      return readings;
    },
    skim: async (bytes, source) => (await read(bytes, source)).reading.words.map((word) => word.text),
    close: () => engine.close(),
  };
}
