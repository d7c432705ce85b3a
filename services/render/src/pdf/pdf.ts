// A PDF file. Only the pages that are asked for are parsed.
import { CodedError } from "@formwright/contracts/failure";
import type { EmbeddedRecord } from "@formwright/page/source";
import type { PDFDocumentLoadingTask, PDFDocumentProxy } from "pdfjs-dist";
import type { OpenOptions, Reader } from "../format.ts";
import { truncated, unsupported } from "../refusals.ts";
import { type Draw, jpegOf } from "../vector/drawn.ts";
import type { InsetPictures } from "../vector/insets.ts";
import { withinBudget } from "./budget.ts";
import { loadPdf } from "./engine.ts";
import { checkView, readPage, type View, viewOf } from "./page.ts";

/** pdf.js keeps every font that it has met, and a merged file brings new ones on each page. */
const PAGES_PER_CLEANUP = 25;

export async function open(file: Buffer, { password, limits }: OpenOptions): Promise<Reader> {
  // Offsets count from the header, which pdf.js looks for in the first kilobyte only.
  const bytes = file.subarray(file.indexOf("%PDF-"));
  if (isCutShort(bytes)) throw truncated("PDF");
  const reading = loadPdf(bytes, password, "reading");
  const { document, layers } = await withinBudget(limits, async () => {
    const loaded = await reading.promise;
    await checkHasOwnPages(loaded);
    return { document: loaded, layers: await loaded.getOptionalContentConfig() };
  }).catch(async (error: unknown) => {
    await reading.destroy();
    throw passwordRefusal(error, password) ?? error;
  });
  let drawing: PDFDocumentLoadingTask | undefined;
  let pagesViewed = 0;
  const insetPictures: InsetPictures = new Map();

  async function view(number: number): Promise<View> {
    if (++pagesViewed % PAGES_PER_CLEANUP === 0) {
      await document.cleanup();
      await (await drawing?.promise)?.cleanup();
    }
    const page = await document.getPage(number);
    try {
      const seen = await viewOf(page, (layer) => Boolean(layers.isVisible(layer)));
      checkView(seen, number, limits);
      return seen;
    } finally {
      page.cleanup();
    }
  }

  async function draw(number: number, seen: View, zoom: number): ReturnType<Draw> {
    const { drawPage } = await import("./draw.ts");
    drawing ??= loadPdf(bytes, password, "drawing");
    return drawPage(await (await drawing.promise).getPage(number), seen, zoom);
  }

  return {
    format: "pdf",
    pageCount: document.numPages,
    embedded: () => withinBudget(limits, () => attachedInvoices(document)),
    async page(number) {
      const seen = await withinBudget(limits, () => view(number));
      return withinBudget(limits, () => readPage(number, seen, (zoom) => draw(number, seen, zoom), insetPictures));
    },
    async picture(number) {
      const seen = await withinBudget(limits, () => view(number));
      return withinBudget(limits, () => jpegOf((zoom) => draw(number, seen, zoom), 1));
    },
    async close() {
      await Promise.all([reading.destroy(), drawing?.destroy()]);
    },
  };
}

/** pdf.js would show what it can of such a file, and what is missing would pass for blank. */
function isCutShort(bytes: Buffer): boolean {
  const lastObject = bytes.lastIndexOf("endobj");
  const end = bytes.subarray(Math.max(lastObject, 0));
  return (
    lastObject < 0 || !["startxref", "%%EOF", "/Root"].some((mark) => end.includes(mark)) || end.includes(" 0 obj")
  );
}

/** These two kinds hold only a page that asks for another viewer. */
async function checkHasOwnPages(document: PDFDocumentProxy): Promise<void> {
  if (document.numPages > 1) return;
  const info = (await document.getMetadata()).info as Record<string, unknown>;
  if (info.IsCollectionPresent) throw unsupported("a PDF portfolio", "Send the files in it one by one");
  if (info.IsXFAPresent && !info.IsAcroFormPresent)
    throw unsupported("a dynamic XFA form", "Open it and print it to PDF");
}

function passwordRefusal(error: unknown, password: string | undefined): CodedError | undefined {
  if (!(error instanceof Error && error.name === "PasswordException")) return undefined;
  return password
    ? new CodedError("wrong_password", "The password does not open this PDF.")
    : new CodedError("password_required", "The PDF is protected by a password. Give the password to read it.");
}

async function attachedInvoices(document: PDFDocumentProxy): Promise<EmbeddedRecord[]> {
  const records: EmbeddedRecord[] = [];
  for (const [id, { filename }] of (await document.getAttachments()) ?? []) {
    if (!/\.(xml|xbrl)$/i.test(filename)) continue;
    const { attachedRecords } = await import("../invoice/record.ts");
    const content = await document.getAttachmentContent(id).catch(() => null);
    if (content) records.push(...attachedRecords(filename, content));
  }
  return records;
}
