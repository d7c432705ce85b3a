// Usage: node-readers.ts READER PICTURE... Prints what peers.py prints, for the readers that run in Node.
import { readFile } from "node:fs/promises";
import { centreY, runsOf } from "../../libs/page/src/geometry.ts";
import { chooseEngine } from "../../services/ocr/src/choose-engine.ts";
import { openReader } from "../../services/ocr/src/reader.ts";
import { startWorker } from "../../services/ocr/src/tesseract.ts";

type Read = (picture: Buffer) => Promise<string>;

const choose = (env: NodeJS.ProcessEnv): ReturnType<typeof chooseEngine> =>
  chooseEngine(env, { fallBack: false, onProgress() {}, onNotice() {} });

async function formwright(env: NodeJS.ProcessEnv): Promise<Read> {
  const reader = await openReader(await choose(env));
  return async (picture) => {
    const { words } = (await reader.read(picture, { kind: "scan", page: 1, turn: 0 })).reading;
    const rows = runsOf(
      words.toSorted((a, b) => centreY(a.box) - centreY(b.box)),
      (word, _, [first]) => centreY(word.box) < first!.box[3],
    );
    return rows.flatMap((row) => row.toSorted((a, b) => a.box[0] - b.box[0]).map(({ text }) => text)).join("\n");
  };
}

async function plainTesseractJs(): Promise<Read> {
  const choice = await choose({ FORMWRIGHT_OCR_ENGINE: "tesseract" });
  const worker = await startWorker(choice.engine === "tesseract" ? choice.languages : []);
  return async (picture) => (await worker.recognize(picture)).data.text;
}

const READERS: Record<string, () => Promise<Read>> = {
  formwright: () => formwright(process.env),
  "formwright-tesseract": () => formwright({ FORMWRIGHT_OCR_ENGINE: "tesseract" }),
  "tesseract.js": plainTesseractJs,
};

const [name, ...paths] = process.argv.slice(2);
const read = await READERS[name!]!();
for (const path of paths) {
  const start = process.cpuUsage();
  const text = await read(await readFile(path));
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, text }));
}
// tesseract.js keeps a thread running.
process.stdout.write("", () => process.exit());
