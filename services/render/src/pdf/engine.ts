// pdf.js, run in this thread. The only file that knows its internals, which is why its version is pinned.
//
// Its public interface decodes every picture in JavaScript and builds every glyph's outline before it tells what a
// page holds, and it cannot hand out a scan's JPEG. So a document that is opened for reading gets both steps replaced.
import { createRequire, registerHooks } from "node:module";
import { dirname } from "node:path";
import type { PDFDocumentLoadingTask } from "pdfjs-dist";
import type { Pixels } from "../pictures/encode.ts";

export interface Font {
  name?: string;
  vertical?: boolean;
  isType3Font?: boolean;
  composite?: boolean;
  missingFile?: boolean;
  fontMatrix?: number[];
  widths?: Record<number, number>;
  toUnicode: { has(code: number): boolean };
  charsToGlyphs(chars: string): FontGlyph[];
}

export interface FontGlyph {
  originalCharCode: number;
  unicode: string;
  width: number;
  /** In vertical writing: the advance, then the origin's x and y. */
  vmetric?: [number, number, number];
  isSpace: boolean;
}

/** What a text operator shows, between the numbers that move the pen. */
export interface ShownText {
  font: Font;
  glyphs: FontGlyph[];
}

/** A picture that has not been decoded. */
export interface LazyImage {
  width: number;
  height: number;
  /** Whether it hides all that lies under it. */
  isOpaque: boolean;
  /** Whether it only says where the current colour is painted. */
  isStencil: boolean;
  /** Its own JPEG, if any viewer would show that as the PDF does; otherwise its pixels. */
  load(): Promise<{ jpeg: Uint8Array } | (Pixels & { bits: 1 | 24 | 32 })>;
}

interface Stream {
  dict: { get(...keys: string[]): unknown; has(key: string): boolean };
}

interface Image {
  image: Stream & { bytes: Uint8Array; jpegOptions: { colorTransform?: number } };
  width: number;
  height: number;
  smask: Image | null;
  mask: unknown;
  needsDecode: boolean;
  colorSpace: { name: string };
  createImageData(forceRgba?: boolean): Promise<Pixels & { kind: number }>;
}

interface ImageRequest {
  resources: unknown;
  image: Stream;
  isInline?: boolean;
  localColorSpaceCache: unknown;
  operatorList: { addImageOps(operator: number, args: unknown[], optionalContent: unknown): void };
}

interface Evaluator {
  options: { maxImageSize: number };
  parsingType3Font: boolean;
  xref: unknown;
  _pdfFunctionFactory: unknown;
  globalColorSpaceCache: unknown;
  handleText: (this: Evaluator, chars: string, state: { font: Font }) => unknown[];
  buildPaintImageXObject: (this: Evaluator, request: ImageRequest) => Promise<void>;
  buildToUnicode: (this: Evaluator, properties: { hasIncludedToUnicodeMap?: boolean }) => Promise<object>;
  parseMarkedContentProps(properties: unknown, resources: unknown): Promise<unknown>;
}

interface Internals {
  WorkerMessageHandler: { initializeFromPort(port: Port): void };
  PartialEvaluator: { prototype: Evaluator };
  PDFImage: { buildImage(request: object): Promise<Image>; createMask(request: object): Promise<Pixels> };
  JpegStream: new () => unknown;
  JpegImage: { canUseImageDecoder(data: Uint8Array, transform?: number): Record<string, number> | null };
  IdentityToUnicodeMap: new () => unknown;
}

const WORKER = "pdfjs-dist/legacy/build/pdf.worker.mjs";
const EXPOSED = "PartialEvaluator, PDFImage, JpegStream, JpegImage, IdentityToUnicodeMap";
/** The `maxImageSize` that marks a document as opened for reading. */
const READING = 0;
const BITS_BY_KIND = [undefined, 1, 24, 32] as const;

async function loadInternals(): Promise<Internals> {
  const hooks = registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      if (!url.endsWith(WORKER)) return loaded;
      return { ...loaded, source: `${Buffer.from(loaded.source as string).toString()}\nexport { ${EXPOSED} };` };
    },
  });
  try {
    return (await import(WORKER)) as Internals;
  } finally {
    hooks.deregister();
  }
}

const pdfjs = await import("pdfjs-dist/legacy/build/pdf.mjs");
const internals = await loadInternals();
export const { OPS } = pdfjs;

const evaluator = internals.PartialEvaluator.prototype;
const { handleText, buildPaintImageXObject, buildToUnicode } = evaluator;
const guessedMaps = new WeakSet<object>();

/** Whether the file says which character a glyph is. If not, pdf.js passes the glyph's number off as one. */
export const isMapped = (font: Font, glyph: FontGlyph): boolean =>
  !guessedMaps.has(font.toUnicode) && font.toUnicode.has(glyph.originalCharCode);

evaluator.buildToUnicode = async function (properties) {
  const map = await buildToUnicode.call(this, properties);
  if (!properties.hasIncludedToUnicodeMap && map instanceof internals.IdentityToUnicodeMap)
    guessedMaps.add(map as object);
  return map;
};

evaluator.handleText = function (chars, state) {
  if (this.options.maxImageSize !== READING) return handleText.call(this, chars, state);
  return [{ font: state.font, glyphs: state.font.charsToGlyphs(chars) } satisfies ShownText];
};

evaluator.buildPaintImageXObject = async function (request) {
  if (this.options.maxImageSize !== READING) return buildPaintImageXObject.call(this, request);
  const { dict } = request.image;
  const [width, height] = [Number(dict.get("W", "Width")), Number(dict.get("H", "Height"))];
  if (this.parsingType3Font || !(width > 0 && height > 0)) return;
  const isStencil = Boolean(dict.get("IM", "ImageMask"));
  const image: LazyImage = {
    width,
    height,
    isStencil,
    isOpaque: !isStencil && !dict.has("SMask") && !dict.has("Mask") && !dict.get("SMaskInData"),
    load: () => (isStencil ? loadStencil(request) : loadImage(this, request)),
  };
  const layer = dict.has("OC") ? await this.parseMarkedContentProps(dict.get("OC"), request.resources) : undefined;
  request.operatorList.addImageOps(OPS.paintImageXObject, [image], layer);
};

async function loadStencil({ image }: ImageRequest): ReturnType<LazyImage["load"]> {
  return { ...(await internals.PDFImage.createMask({ image })), bits: 1 };
}

async function loadImage(owner: Evaluator, request: ImageRequest): ReturnType<LazyImage["load"]> {
  const image = await internals.PDFImage.buildImage({
    ...request,
    res: request.resources,
    xref: owner.xref,
    pdfFunctionFactory: owner._pdfFunctionFactory,
    globalColorSpaceCache: owner.globalColorSpaceCache,
  });
  const jpeg = plainJpeg(image);
  if (jpeg) return { jpeg };
  const { data, width, height, kind } = await image.createImageData();
  return { data, width, height, bits: BITS_BY_KIND[kind]! };
}

function plainJpeg({ image, width, height, smask, mask, needsDecode, colorSpace }: Image): Uint8Array | null {
  if (!(image instanceof internals.JpegStream) || smask || mask || needsDecode) return null;
  if (!/^(Device|Cal)(Gray|RGB)$/.test(colorSpace.name) || image.bytes[0] !== 0xff) return null;
  const frame = internals.JpegImage.canUseImageDecoder(image.bytes, image.jpegOptions.colorTransform);
  if (frame?.width !== width || frame.height !== height) return null;
  // A PDF viewer ignores the EXIF orientation.
  return frame.exifStart ? new Uint8Array(image.bytes).fill(0, frame.exifStart, frame.exifEnd) : image.bytes;
}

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
  return pdfjs.getDocument({
    data: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    password,
    worker,
    verbosity,
    maxImageSize: purpose === "reading" ? READING : undefined,
    // Makes each glyph keep its code.
    fontExtraProperties: purpose === "reading",
    cMapUrl: `${home}/cmaps/`,
    standardFontDataUrl: `${home}/standard_fonts/`,
    wasmUrl: `${home}/wasm/`,
  });
}
