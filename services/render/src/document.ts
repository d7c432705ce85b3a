// Tells a file's format by its content and opens it with that format's reader.
import { CodedError } from "@formwright/contracts/failure";
import type { Format, OpenDocument, OpenOptions, Reader } from "./format.ts";
import { checkPages, damaged } from "./refusals.ts";

export type { OpenDocument } from "./format.ts";

/** Each pattern is tried on the file's first bytes, read as Latin-1. The first match wins. */
// oxlint-disable no-control-regex
const FORMATS: [signature: RegExp, load: () => Promise<Format>][] = [
  [/^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftypavif)/s, () => import("./pictures/common.ts")],
  [/^(II[*+]\0|MM\0[*+])/, () => import("./pictures/tiff.ts")],
  [/^....ftyp(hei[cx]|hev[cx]|m[is]f1)/s, () => import("./pictures/heic.ts")],
  [/^BM.{12}[(48l|]\0\0\0/s, () => import("./pictures/bmp.ts")],
  [/^PK(\x03\x04|\x05\x06)/, () => import("./zipped.ts")],
  [/^(\xd0\xcf\x11\xe0|\{\\rtf)/, () => import("./old-office.ts")],
  // Some programs put other bytes before the header.
  [/^\s*%PDF-|%PDF-\d\.\d[^]{0,200}\d obj/, () => import("./pdf/pdf.ts")],
  [/^/, () => import("./flow/text.ts")],
];
const SIGNATURE_BYTES = 16_384;

/** A bad file makes this, or a method of its result, throw a `CodedError`. */
export async function openDocument(bytes: Uint8Array, options: OpenOptions): Promise<OpenDocument> {
  const { limits } = options;
  if (bytes.length === 0) throw new CodedError("empty_file", "The file is empty.");
  if (bytes.length > limits.fileBytes) {
    throw new CodedError("file_too_large", `The file is larger than the limit of ${limits.fileBytes} bytes.`);
  }
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = buffer.toString("latin1", 0, SIGNATURE_BYTES);
  const format = await FORMATS.find(([signature]) => signature.test(head))![1]();
  const document = complete(await blamingFile("its structure", () => format.open(buffer, options)));
  try {
    if (document.pageCount < 1) throw damaged("it has no pages");
    checkPages(document.pageCount, limits);
  } catch (error) {
    await document.close();
    throw error;
  }
  return document;
}

function complete(reader: Reader): OpenDocument {
  const { format, pageCount } = reader;
  const onPage = async <T>(page: number, read: () => Promise<T>): Promise<T> => {
    if (!Number.isInteger(page) || page < 1 || page > pageCount) {
      throw new CodedError("no_such_page", `The file has no page ${page}.`);
    }
    return blamingFile(`page ${page}`, read);
  };
  return {
    format,
    pageCount,
    embedded: () => blamingFile("its attached data", async () => (await reader.embedded?.()) ?? []),
    page: (page) => onPage(page, () => reader.page(page)),
    picture: (page) => onPage(page, async () => (await reader.picture?.(page)) ?? null),
    close: async () => reader.close?.(),
  };
}

/** Reading depends on the bytes alone, so a parser's error would come again. Its message may quote the document. */
async function blamingFile<T>(part: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof CodedError ? error : damaged(`${part} cannot be read`, error);
  }
}
