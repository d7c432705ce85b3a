// The logos and pictures of a digital page, which stands upright already and whose frame its words must keep.
import type { Reading, Word } from "@formwright/page/source";
import type { Engine } from "./engine.ts";
import { inkOf } from "./marks.ts";
import { decode } from "./picture.ts";
import { restingPose } from "./pose.ts";
import { sum } from "./raster.ts";
import { readPage } from "./read-page.ts";
import { layersOf, levelled } from "./survey.ts";

/** Emblems, signatures and photographs give doubtful scraps. */
const SURE = 0.85;
/** In pixels. A logo's large letters must not hide the small line under them from the detector. */
const SMALL_PRINT = 14;

const isPrint = ({ text, confidence }: Word): boolean =>
  /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(text) && sum(confidence!) >= SURE * text.length;

export async function readInsets(engine: Engine, bytes: Uint8Array): Promise<Omit<Reading, "page" | "engine">> {
  const { picture, grey } = layersOf((await decode(bytes, null, Infinity)).picture);
  const [ink, pose] = [inkOf(grey), restingPose(grey)];
  const strips = (await engine.detect(grey, { ...ink, textSize: Math.min(ink.textSize, SMALL_PRINT) })).map(levelled);
  const { words, codes } = await readPage(engine, { picture, grey, ink, pose, strips, changed: false, isDark: false });
  const { width, height } = pose;
  return { width, height, straightened: false, inked: true, words: words.filter(isPrint), unread: [], codes };
}
