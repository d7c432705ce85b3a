// Page readings, kept on disk, so that a pass over a whole corpus needs no rendering and no OCR.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { pictureOf, shelfOf } from "../libs/blobs/src/shelf.ts";
import { CodedError } from "../libs/contracts/src/failure.ts";
import type { Layout } from "../libs/page/src/layout.ts";
import type { EmbeddedRecord, Rereading } from "../libs/page/src/source.ts";
import type { Crop } from "../libs/page/src/verdict.ts";
import type { Reader } from "../services/ocr/src/reader.ts";

export interface FileReading {
  folder: string;
  layouts: Layout[];
  embedded: EmbeddedRecord[];
  rereadings: Rereading[];
}

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "formwright-readings");

type Workbench = Awaited<ReturnType<typeof import("../services/cli/src/workbench.ts").openWorkbench>>;
let workbench: Promise<Workbench> | undefined;
let ocr: Promise<Reader> | undefined;

async function readAfresh(file: string, content: string, password: string | undefined): Promise<void> {
  workbench ??= import("../services/cli/src/workbench.ts").then(({ openWorkbench }) => openWorkbench(process.env));
  const bench = await workbench;
  // A file that is refused has no pages.
  const layouts = await bench.read(file, password).catch((error: unknown) => {
    if (error instanceof CodedError) return [];
    throw error;
  });
  const shelf = shelfOf(bench.platform.blobs, bench.tenantId, content);
  const folder = join(CACHE, content);
  await mkdir(folder, { recursive: true });
  for (const { page, engine } of layouts) {
    if (!engine) continue;
    const reading = await shelf.reading(page, engine).get();
    await writeFile(join(folder, `${page}.picture`), await pictureOf(shelf, reading).get());
  }
  await writeFile(
    join(folder, "pages.json"),
    JSON.stringify({ layouts, embedded: (await shelf.embedded.find()) ?? [] }),
  );
}

/** `isStale` says whether a stored reading is to be made again, as after a change to rendering or OCR. */
export async function readingOf(file: string, password?: string, isStale = false): Promise<FileReading> {
  const content = createHash("sha256")
    .update(await readFile(file))
    .digest("hex");
  const folder = join(CACHE, content);
  const [pages, again] = [join(folder, "pages.json"), join(folder, "rereadings.json")];
  if (isStale || !existsSync(pages)) await readAfresh(file, content, password);
  const rereadings = existsSync(again) ? JSON.parse(await readFile(again, "utf8")) : [];
  return { folder, rereadings, ...JSON.parse(await readFile(pages, "utf8")) };
}

async function openOcr(): Promise<Reader> {
  const { chooseEngine } = await import("../services/ocr/src/choose-engine.ts");
  const { openReader } = await import("../services/ocr/src/reader.ts");
  return openReader(await chooseEngine(process.env, { fallBack: false, onProgress() {}, onNotice() {} }));
}

/** Adds the second readings of some crops, also on disk. */
export async function readAgain(reading: FileReading, crops: Crop[]): Promise<void> {
  const reader = await (ocr ??= openOcr());
  for (const [page, onPage] of Map.groupBy(crops, (crop) => crop.page))
    reading.rereadings.push(...(await reader.reread(await readFile(join(reading.folder, `${page}.picture`)), onPage)));
  await writeFile(join(reading.folder, "rereadings.json"), JSON.stringify(reading.rereadings));
}

export async function closeReadings(): Promise<void> {
  await Promise.all([workbench, ocr].map(async (opened) => (await opened)?.close()));
}
