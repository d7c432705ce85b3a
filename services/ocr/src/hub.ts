// Downloads the default weights once, into a cache that several processes may share.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { CodedError, messageOf } from "@formwright/contracts/failure";

export interface HubFile {
  /** What messages call it. */
  name: string;
  url: string;
  path: string;
  sha256?: string;
  /** Turns a downloaded text into what is stored. */
  convert?: (text: string) => Promise<string>;
}

export type Progress = (file: string, doneBytes: number, totalBytes: number) => void;

/** How long the hub may be silent. */
const STALL_MS = 15_000;
const MAX_BYTES = 256 * 2 ** 20;

export async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk as Buffer);
  return hash.digest("hex");
}

async function download({ name, url }: HubFile, target: string, onProgress: Progress): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error(`no answer for ${STALL_MS / 1000} s`)), STALL_MS);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new Error(`HTTP ${response.status}`);
    }
    const total = Number(response.headers.get("content-length"));
    let done = 0;
    async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
      for await (const chunk of chunks) {
        timer.refresh();
        if ((done += chunk.length) > MAX_BYTES) throw new Error("it is too large");
        onProgress(name, done, Math.max(total, done));
        yield chunk;
      }
    }
    await pipeline(counted(response.body), createWriteStream(target, { flush: true }));
  } finally {
    clearTimeout(timer);
  }
}

const isIntact = async (path: string, sha256: string | undefined): Promise<boolean> =>
  existsSync(path) && (!sha256 || (await digestOf(path)) === sha256);

/** A file appears under its name only when it is whole and checked, so processes that race do no harm. */
export async function ensureCached(file: HubFile, onProgress: Progress): Promise<void> {
  if (await isIntact(file.path, file.sha256)) return;
  const part = `${file.path}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(file.path), { recursive: true });
    await download(file, part, onProgress);
    if (!(await isIntact(part, file.sha256))) throw new Error("its checksum is wrong");
    if (file.convert) await writeFile(part, await file.convert(await readFile(part, "utf8")), { flush: true });
    await rename(part, file.path);
  } catch (error) {
    if (existsSync(part)) await rm(part);
    // fetch says only "fetch failed", and keeps the reason in the cause.
    const reason = messageOf((error instanceof TypeError && error.cause) || error);
    throw new CodedError(
      "ocr_weights_unavailable",
      `The OCR weights (${file.name}) could not be downloaded from ${new URL(file.url).host}: ${reason}.`,
      { cause: error },
    );
  }
}
