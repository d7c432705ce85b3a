// The whole job on a batch of scans, against RapidOCR's OCR alone; and what a second worker adds.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { chooseEngine } from "../../services/ocr/src/choose-engine.ts";
import { openReader } from "../../services/ocr/src/reader.ts";
import { findRules } from "../../services/table-detect/src/ruling.ts";
import { timed } from "../api/server.ts";
import { samplesIn } from "../ocr/corpus.ts";
import { pythonIn, VENV } from "../ocr/python.ts";
import { extract, type Folder, pathOf, scratchFolder, seconds } from "./command.ts";

const BATCH = 50;
const PAGES_A_WORKER = 20;
const ALL_CORES = {
  "EngineConfig.onnxruntime.intra_op_num_threads": -1,
  "EngineConfig.onnxruntime.inter_op_num_threads": -1,
};

/** One page a file. A folder with too few is gone through again, with bytes added so that no cache knows them. */
async function scansIn(source: string, folder: Folder, count: number): Promise<string[]> {
  const pictures = (await samplesIn(source, count, join(folder.path, "page"))).flatMap((sample) => sample.pictures);
  return Array.from({ length: count }, (_, at) =>
    folder.write(`scan-${at}`, Buffer.concat([readFileSync(pictures[at % pictures.length]!), Buffer.from(`${at}`)])),
  );
}

export async function measureBatch({ scans, form }: { scans: string; form: string }): Promise<void> {
  using folder = scratchFolder();
  const files = await scansIn(scans, folder, BATCH);
  const python = pythonIn(VENV);
  await extract(form, files.slice(0, 2));
  const ours = await extract(form, files);
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: "1", RAPIDOCR_PARAMS: JSON.stringify(ALL_CORES) };
  const peer = await timed(() =>
    promisify(execFile)(python, [pathOf("bench/ocr/peers.py"), "rapidocr", ...files], { env }),
  );
  console.log(`${BATCH} scans, file to verified draft, start-up included: ${seconds(ours.ms)}.`);
  console.log(
    `RapidOCR's OCR alone, at its defaults on all cores: ${seconds(peer)} (${(peer / ours.ms).toFixed(2)}× as long).`,
  );
}

/** The OCR stage alone: in the whole job, one OCR worker leaves the other core to the other stages. */
export async function measureWorkers({ scans }: { scans: string }): Promise<void> {
  using folder = scratchFolder();
  const files = await scansIn(scans, folder, PAGES_A_WORKER);
  const worker = (): Promise<unknown> =>
    promisify(execFile)(process.execPath, [pathOf("bench/ocr/node-readers.ts"), "formwright", ...files]);
  const [one, two] = [await timed(worker), await timed(() => Promise.all([worker(), worker()]))];
  console.log(`Two OCR workers read ${((2 * one) / two).toFixed(2)}× the pages a second of one.`);
}

export async function measureRuling({ scans }: { scans: string }): Promise<void> {
  using folder = scratchFolder();
  const reader = await openReader(await chooseEngine(process.env, { fallBack: false, onProgress() {}, onNotice() {} }));
  const [WARM_UP, PAGES] = [4, 20];
  let [ocr, ruling] = [0, 0];
  for (const [at, file] of (await scansIn(scans, folder, WARM_UP + PAGES)).entries()) {
    const [picture, began] = [readFileSync(file), performance.now()];
    const { reading, upright } = await reader.read(picture, { kind: "scan", page: 1, turn: 0 });
    const readMs = performance.now() - began;
    const rulingMs = await timed(() =>
      findRules(
        upright ?? picture,
        reading.words.map(({ box }) => box),
      ),
    );
    if (at >= WARM_UP) [ocr, ruling] = [ocr + readMs, ruling + rulingMs];
  }
  await reader.close();
  console.log(
    `Ruling lines, decoding included: ${(ruling / PAGES).toFixed(1)} ms a page, ${((100 * ruling) / ocr).toFixed(1)}% of OCR's ${(ocr / PAGES).toFixed(0)} ms.`,
  );
}
