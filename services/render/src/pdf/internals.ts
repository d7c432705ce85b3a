// The classes inside pdf.js that budget.ts and hooks.ts extend. They are why its version is pinned.
import { registerHooks } from "node:module";
import type { Pixels } from "../pictures/encode.ts";

export interface Font {
  name?: string;
  loadedName: string;
  vertical?: boolean;
  isType3Font?: boolean;
  composite?: boolean;
  missingFile?: boolean;
  fontMatrix?: number[];
  /** The names of glyphs by their codes: those that the file gives, and those of its base encoding. */
  differences?: (string | undefined)[];
  defaultEncoding?: string[];
  widths?: Record<number, number>;
  toUnicode: { has(code: number): boolean };
  charsToGlyphs(chars: string): FontGlyph[];
}

/** What the file says of a font. */
export interface FontProperties extends Pick<Font, "differences" | "widths"> {
  type: string;
  /** The embedded font. */
  file?: unknown;
  firstChar: number;
  lastChar: number;
  hasIncludedToUnicodeMap?: boolean;
}

export interface FontGlyph {
  originalCharCode: number;
  unicode: string;
  width: number;
  /** In vertical writing: the advance, then the origin's x and y. */
  vmetric?: [number, number, number];
  isSpace: boolean;
}

interface Stream {
  dict: { objId: string | null; get(...keys: string[]): unknown; has(key: string): boolean };
}

export interface Image {
  image: Stream & { bytes: Uint8Array; jpegOptions: { colorTransform?: number } };
  width: number;
  height: number;
  smask: Image | null;
  mask: Image | number[] | null;
  needsDecode: boolean;
  numComps: number;
  bpc: number;
  colorSpace: { name: string; getRgb(components: number[], offset: number): Uint8ClampedArray };
  getImageBytes(length: number, options: object): Promise<Uint8Array>;
  createImageData: (this: Image, forceRgba?: boolean) => Promise<Pixels & { kind: number }>;
}

export interface ImageRequest {
  resources: unknown;
  image: Stream;
  isInline?: boolean;
  localColorSpaceCache: unknown;
  operatorList: { addImageOps(operator: number, args: unknown[], optionalContent: unknown): void };
}

export interface Evaluator {
  options: { maxImageSize: number };
  parsingType3Font: boolean;
  xref: unknown;
  _pdfFunctionFactory: unknown;
  globalColorSpaceCache: unknown;
  handleText: (this: Evaluator, chars: string, state: { font: Font }) => unknown[];
  buildPaintImageXObject: (this: Evaluator, request: ImageRequest) => Promise<void>;
  buildToUnicode: (this: Evaluator, properties: FontProperties) => Promise<object>;
  parseMarkedContentProps(properties: unknown, resources: unknown): Promise<unknown>;
}

interface Operation {
  fn: number;
  args: [tag?: unknown, properties?: Partial<Stream["dict"]>];
}

interface DecodeStream {
  buffer: Uint8Array;
  stream: { isAsync: boolean; reset(): void; getBytes(): Uint8Array; asyncGetBytes(): Promise<Uint8Array | null> };
  ensureBuffer: (this: DecodeStream, length: number) => Uint8Array;
  asyncGetBytesFromDecompressionStream: (this: DecodeStream, format: string) => Promise<object>;
}

interface Internals {
  WorkerMessageHandler: { initializeFromPort(port: object): void };
  PartialEvaluator: { prototype: Evaluator };
  PDFImage: {
    prototype: Image;
    buildImage(request: object): Promise<Image>;
    createMask(request: object): Promise<Pixels>;
  };
  OperatorList: { prototype: { addOp: (this: object, operator: number, args: unknown) => void } };
  DecodeStream: { prototype: DecodeStream };
  EvaluatorPreprocessor: { prototype: { read: (this: object, operation: Operation) => boolean } };
  onWarning(listener: (message: string) => void): void;
  stringToPDFString(bytes: string): string;
  JpegStream: new () => unknown;
  JpegImage: { canUseImageDecoder(data: Uint8Array, transform?: number): Record<string, number> | null };
  IdentityToUnicodeMap: new () => unknown;
}

const WORKER = "pdfjs-dist/legacy/build/pdf.worker.mjs";
const EXPORTS = `
  export { stringToPDFString, EvaluatorPreprocessor, PartialEvaluator, PDFImage, OperatorList };
  export { DecodeStream, JpegStream, JpegImage, IdentityToUnicodeMap };
  export const onWarning = (listener) => { warn = listener; };`;

async function loadInternals(): Promise<Internals> {
  const hooks = registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      if (!url.endsWith(WORKER)) return loaded;
      return { ...loaded, source: `${Buffer.from(loaded.source as string).toString()}${EXPORTS}` };
    },
  });
  try {
    return (await import(WORKER)) as Internals;
  } finally {
    hooks.deregister();
  }
}

export const pdfjs = await import("pdfjs-dist/legacy/build/pdf.mjs");
export const internals = await loadInternals();
export const { OPS } = pdfjs;
