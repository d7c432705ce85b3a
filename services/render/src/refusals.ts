// Refusals that several formats share. docs/inputs.md lists every code.
import { CodedError } from "@formwright/contracts/failure";
import type { Limits } from "@formwright/contracts/limits";

export const damaged = (what: string, cause?: unknown): CodedError =>
  new CodedError("damaged_file", `The file is damaged: ${what}. Export or scan it again.`, { cause });

export const truncated = (format: string, cause?: unknown): CodedError =>
  new CodedError("truncated_file", `The ${format} file is cut short. Copy or upload it again.`, { cause });

export const unsupported = (what: string, advice = "Use PDF, DOCX, OFD, a picture or plain text"): CodedError =>
  new CodedError("unsupported_format", `The file is ${what}, which is not supported. ${advice}.`);

export const unpacksTooLarge = (limits: Limits): CodedError =>
  new CodedError("unzipped_too_large", `The file unpacks to more than the limit of ${limits.unzippedBytes} bytes.`);

export function checkPages(count: number, limits: Limits): void {
  if (count > limits.pages) {
    throw new CodedError("too_many_pages", `The file has more than the limit of ${limits.pages} pages. Split it.`);
  }
}

interface Size {
  width: number;
  height: number;
}

/** Undefined for a picture within the limit. */
export function tooManyPixels({ width, height }: Size, limits: Limits): CodedError | undefined {
  if (width * height <= limits.pixels) return undefined;
  return new CodedError(
    "too_many_pixels",
    `A picture in the file has ${width} × ${height} pixels, more than the limit of ${limits.pixels}.`,
  );
}

export function checkPixels(size: Size, limits: Limits): void {
  const refusal = tooManyPixels(size, limits);
  if (refusal) throw refusal;
}

export const tooComplex = (): CodedError =>
  new CodedError(
    "page_too_complex",
    "A page has too many drawing operations to read. Print or export it as a picture.",
  );
