// A PDF file. Only the pages that are asked for are parsed.
import { CodedError } from "@formwright/contracts/failure";
import type { PDFDocumentLoadingTask, PDFDocumentProxy } from "pdfjs-dist";
import type { OpenOptions, Reader } from "../format.ts";
import { truncated } from "../refusals.ts";
import { loadPdf } from "./engine.ts";
import { checkPictures, readPage, type View, viewOf } from "./page.ts";

export async function open(bytes: Buffer, { password, limits }: OpenOptions): Promise<Reader> {
  const reading = loadPdf(bytes, password, "reading");
  const document = await opened(reading, bytes, password);
  const layers = await document.getOptionalContentConfig();
  let drawing: PDFDocumentLoadingTask | undefined;

  async function view(number: number): Promise<View> {
    const page = await document.getPage(number);
    try {
      const seen = await viewOf(page, (layer) => Boolean(layers.isVisible(layer)));
      checkPictures(seen, limits);
      return seen;
    } finally {
      page.cleanup();
    }
  }

  async function draw(number: number, seen: View, zoom: number): Promise<Uint8Array> {
    const { drawPage } = await import("./draw.ts");
    drawing ??= loadPdf(bytes, password, "drawing");
    return drawPage(await (await drawing.promise).getPage(number), seen, zoom);
  }

  return {
    format: "pdf",
    pageCount: document.numPages,
    async page(number) {
      const seen = await view(number);
      return readPage(number, seen, (zoom) => draw(number, seen, zoom));
    },
    picture: async (number) => draw(number, await view(number), 1),
    close: async () => void (await Promise.all([reading.destroy(), drawing?.destroy()])),
  };
}

async function opened(task: PDFDocumentLoadingTask, bytes: Buffer, password?: string): Promise<PDFDocumentProxy> {
  try {
    return await task.promise;
  } catch (error) {
    await task.destroy();
    if (error instanceof Error && error.name === "PasswordException") {
      throw password
        ? new CodedError("wrong_password", "The password does not open this PDF.")
        : new CodedError("password_required", "The PDF is protected by a password. Give the password to read it.");
    }
    throw bytes.subarray(-1024).includes("%%EOF") ? error : truncated("PDF", error);
  }
}
