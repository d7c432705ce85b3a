// pdf.js, run in this thread.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { PDFDocumentLoadingTask } from "pdfjs-dist";
import { READING } from "./hooks.ts";
import { internals, pdfjs } from "./internals.ts";

interface Message {
  chunk?: { fnArray?: unknown[]; argsArray?: unknown[] };
}

/** Joins the two halves of pdf.js without cloning what they send each other. */
class Port {
  readonly #listeners = new Set<(event: { data: Message }) => void>();

  postMessage(message: Message): void {
    const { chunk } = message;
    // The sender empties and reuses these two arrays.
    const data = chunk?.fnArray
      ? { ...message, chunk: { ...chunk, fnArray: [...chunk.fnArray], argsArray: [...chunk.argsArray!] } }
      : message;
    queueMicrotask(() => this.#listeners.forEach((listener) => listener({ data })));
  }

  addEventListener(_: string, listener: (event: { data: Message }) => void, options?: { signal?: AbortSignal }): void {
    this.#listeners.add(listener);
    options?.signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }
}

const port = new Port();
internals.WorkerMessageHandler.initializeFromPort(port);
const verbosity = pdfjs.VerbosityLevel.ERRORS;
const worker = pdfjs.PDFWorker.create({ port: port as never, verbosity });
const home = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

/** Pages of a document opened for reading list `ShownText` and `LazyImage`, and cannot be drawn. */
export function loadPdf(
  bytes: Uint8Array,
  password: string | undefined,
  purpose: "reading" | "drawing",
): PDFDocumentLoadingTask {
  const task = pdfjs.getDocument({
    data: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    worker,
    verbosity,
    maxImageSize: purpose === "reading" ? READING : undefined,
    // Makes each glyph keep its code.
    fontExtraProperties: purpose === "reading",
    cMapUrl: `${home}/cmaps/`,
    standardFontDataUrl: `${home}/standard_fonts/`,
    wasmUrl: `${home}/wasm/`,
  });
  // The password is given only when asked for: one that was meant for another file would shut an open one.
  task.onPassword = (answer: (reply: string | Error) => void, reason: number): void =>
    answer(password && reason === pdfjs.PasswordResponses.NEED_PASSWORD ? password : new Error("No password"));
  return task;
}
