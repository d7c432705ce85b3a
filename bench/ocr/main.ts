// Usage: npm run bench -- ocr FOLDER... [--pages N] [--readers A,B] [--venv FOLDER]
// Runs each reader in turn on the same scans and the same core, and prints its speed and accuracy for each folder.
import { spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { sum } from "../../services/ocr/src/raster.ts";
import { type Sample, samplesIn } from "./corpus.ts";
import { isFound } from "./found.ts";
import { pythonIn, VENV } from "./python.ts";

interface PageResult {
  seconds: number;
  text: string;
}

const PYTHON_READERS = ["rapidocr", "rapidocr-tuned", "rapidocr-openvino", "tesseract"];
const DEFAULT_READERS = ["formwright", ...PYTHON_READERS, "tesseract.js"];
const READERS = [...DEFAULT_READERS, "formwright-tesseract"];
const OPTIONS = {
  pages: { type: "string", default: "12" },
  readers: { type: "string", default: DEFAULT_READERS.join() },
  venv: { type: "string", default: VENV },
} as const;

const env = { ...process.env, ORT_DISABLE_TELEMETRY: "1", MALLOC_ARENA_MAX: "2", OMP_NUM_THREADS: "1" };

/** The first picture is read once more beforehand, so that loading and warming up do not count. */
function readAll(command: string[], pictures: string[]): Map<string, PageResult> | string {
  const pinned = spawnSync("taskset", ["-c", "0", "true"]).status === 0 ? ["taskset", "-c", "0"] : [];
  const [program, ...args] = [...pinned, ...command, pictures[0]!, ...pictures];
  const { status, stdout, stderr } = spawnSync(program!, args, { env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0)
    return (
      stderr
        .trim()
        .split("\n")
        .findLast((line) => /error/i.test(line)) ?? "it failed"
    );
  const lines = stdout.split("\n").filter((line) => line.startsWith("{"));
  return new Map(pictures.map((picture, at) => [picture, JSON.parse(lines[at + 1]!) as PageResult]));
}

function tableOf(samples: Sample[], results: Map<string, Map<string, PageResult>>): Record<string, object> {
  const pictures = samples.flatMap((sample) => sample.pictures);
  const secondsOf = (pages: Map<string, PageResult>): number =>
    sum(pictures.map((picture) => pages.get(picture)!.seconds)) / pictures.length;
  const ours = results.get("formwright");
  const rows = [...results].map(([reader, pages]) => {
    const verdicts = samples.flatMap((sample) => {
      const text = sample.pictures.map((picture) => pages.get(picture)!.text).join("\n");
      return sample.values.map((value) => isFound(value, text));
    });
    const found = verdicts.filter(Boolean).length;
    const row = {
      "ms a page": Math.round(secondsOf(pages) * 1000),
      "pages a core-second": Number((1 / secondsOf(pages)).toFixed(2)),
      ...(ours && { "formwright's speed ÷ its": Number((secondsOf(pages) / secondsOf(ours)).toFixed(2)) }),
      "values found": `${found} of ${verdicts.length} (${((found / verdicts.length) * 100).toFixed(1)}%)`,
    };
    return [reader, row] as const;
  });
  return Object.fromEntries(rows);
}

async function compare(
  folders: string[],
  pages: number,
  commands: Map<string, string[]>,
  scratch: string,
): Promise<void> {
  const sets = new Map<string, Sample[]>();
  for (const [at, folder] of folders.entries())
    sets.set(folder, await samplesIn(folder, pages, join(scratch, String(at))));
  const all = [...sets.values()].flat();
  if (!all.length) throw new Error("The folders hold no scans with a NAME.truth.json beside them.");
  const results = new Map<string, Map<string, PageResult>>();
  for (const [reader, command] of commands) {
    console.error(`Running ${reader}`);
    const outcome = readAll(
      command,
      all.flatMap(({ pictures }) => pictures),
    );
    if (typeof outcome === "string") console.log(`${reader} is left out: ${outcome}`);
    else results.set(reader, outcome);
  }
  if (sets.size > 1) sets.set("all", all);
  for (const [folder, samples] of sets) {
    console.log(`\n${basename(folder)}: ${sum(samples.map(({ pictures }) => pictures.length))} pages`);
    console.table(tableOf(samples, results));
  }
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals: folders } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const readers = values.readers.split(",");
  if (!folders.length || !(Number(values.pages) > 0) || readers.some((reader) => !READERS.includes(reader))) {
    console.error(
      `Usage: npm run bench -- ocr FOLDER... [--pages N from each folder] [--readers ${READERS.join()}] [--venv FOLDER]`,
    );
    process.exitCode = 2;
    return;
  }
  console.log(`${cpus()[0]?.model}, one core, CPU time. Docling is not compared: its models were not available.`);
  const python = readers.some((reader) => reader.startsWith("rapidocr")) ? pythonIn(values.venv) : "python3";
  const commandOf = (reader: string): string[] =>
    PYTHON_READERS.includes(reader)
      ? [python, join(import.meta.dirname, "peers.py"), reader]
      : [process.execPath, join(import.meta.dirname, "node-readers.ts"), reader];
  const scratch = await mkdtemp(join(tmpdir(), "formwright-bench-"));
  try {
    await compare(
      folders,
      Number(values.pages),
      new Map(readers.map((reader) => [reader, commandOf(reader)])),
      scratch,
    );
  } finally {
    await rm(scratch, { recursive: true });
  }
}
