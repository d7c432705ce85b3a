// pdf.js decodes every picture and builds every glyph's outline before it tells what a page holds, and it cannot hand
// out a scan's JPEG. For a document that is opened for reading, these hooks put off the first and skip the second.
import type { Pixels } from "../pictures/encode.ts";
import { tooManyPixels } from "../refusals.ts";
import { currentLimits, refuse } from "./budget.ts";
import {
  type Evaluator,
  type Font,
  type FontGlyph,
  type FontProperties,
  type Image,
  type ImageRequest,
  internals,
  OPS,
} from "./internals.ts";

/** What a text operator shows, between the numbers that move the pen. */
export interface ShownText {
  font: Font;
  glyphs: FontGlyph[];
}

/** The tag of marked content that says what its glyphs mean, as browsers do for glyphs that stand in for others. */
export interface Meaning {
  actualText: string;
}

/** A picture that has not been decoded. */
export interface LazyImage {
  /** Of its object in the file. A picture inside a page's content has none. */
  id: string | undefined;
  width: number;
  height: number;
  /** Whether it hides all that lies under it. */
  isOpaque: boolean;
  /** Whether it only says where the current colour is painted. */
  isStencil: boolean;
  /** Its own JPEG, if any viewer would show that as the PDF does; otherwise its pixels. */
  load(): Promise<{ jpeg: Uint8Array } | (Pixels & { bits: 1 | 8 | 24 | 32 })>;
}

/** The `maxImageSize` that marks a document as opened for reading. */
export const READING = 0;
const [FIRST_PRINTABLE, LAST_LETTER] = [0x21, 0x7a];
const BITS_BY_KIND = [undefined, 1, 24, 32] as const;

const evaluator = internals.PartialEvaluator.prototype;
const { handleText, buildPaintImageXObject, buildToUnicode } = evaluator;
const pdfImage = internals.PDFImage.prototype;
const { createImageData } = pdfImage;
const preprocessor = internals.EvaluatorPreprocessor.prototype;
const { read } = preprocessor;
const guessedMaps = new WeakSet<object>();

/** Whether the file says which character a glyph is. If not, pdf.js passes the glyph's number off as one. */
export const isMapped = (font: Font, glyph: FontGlyph): boolean =>
  !guessedMaps.has(font.toUnicode) && font.toUnicode.has(glyph.originalCharCode);

/** A subset whose glyphs were numbered from "!" on as they came, which leaves no gap among its widths. */
function isRenumbered({ type, file, differences, firstChar, lastChar, widths }: FontProperties): boolean {
  if (type !== "TrueType" || !file || differences?.length || firstChar !== FIRST_PRINTABLE) return false;
  return lastChar < LAST_LETTER && Object.values(widths ?? {}).every((width) => width > 0);
}

evaluator.buildToUnicode = async function (properties) {
  const map = await buildToUnicode.call(this, properties);
  if (
    !properties.hasIncludedToUnicodeMap &&
    (map instanceof internals.IdentityToUnicodeMap || isRenumbered(properties))
  )
    guessedMaps.add(map as object);
  return map;
};

preprocessor.read = function (operation) {
  const isRead = read.call(this, operation);
  const text = isRead && operation.fn === OPS.beginMarkedContentProps && operation.args[1]?.get?.("ActualText");
  if (typeof text === "string") {
    operation.fn = OPS.beginMarkedContent;
    operation.args = [{ actualText: internals.stringToPDFString(text) } satisfies Meaning];
  }
  return isRead;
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
    id: dict.objId ?? undefined,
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
  return jpeg ? { jpeg } : pixelsOf(image);
}

async function pixelsOf(image: Image): ReturnType<LazyImage["load"]> {
  const { width, height, numComps, bpc, needsDecode, colorSpace } = image;
  if (numComps === 1 && !image.smask && !image.mask && !(image.image instanceof internals.JpegStream)) {
    // pdf.js would expand these to three bytes a pixel.
    const samples = (): Promise<Uint8Array> => image.getImageBytes(Math.ceil((width * bpc) / 8) * height, {});
    if (bpc === 1) {
      const [zero, one] = [0, 1].map((bit) => colorSpace.getRgb([bit], 0)[1]!);
      const data = await samples();
      return { data: zero! > one! !== needsDecode ? data.map((byte) => byte ^ 0xff) : data, width, height, bits: 1 };
    }
    if (bpc === 8 && colorSpace.name === "DeviceGray" && !needsDecode) {
      const data = Buffer.alloc(width * height, 0xff);
      data.set(await samples());
      return { data, width, height, bits: 8 };
    }
  }
  const { kind, ...pixels } = await image.createImageData();
  return { ...pixels, bits: BITS_BY_KIND[kind]! };
}

/** When a page is drawn, sharp decodes a JPEG several times as fast. */
pdfImage.createImageData = async function (forceRgba) {
  await checkSizes(this);
  const jpeg = !forceRgba && plainJpeg(this);
  if (!jpeg) return createImageData.call(this, forceRgba);
  const { decodeToRgba } = await import("../pictures/encode.ts");
  return { ...(await decodeToRgba(jpeg)), kind: BITS_BY_KIND.indexOf(32) };
};

/** A picture's mask may be larger than the picture, and a JPEG larger than the PDF says. */
async function checkSizes(image: Image): Promise<void> {
  for (const layer of [image, image.smask, image.mask]) {
    if (!layer || !("width" in layer)) continue;
    const isJpeg = layer.image instanceof internals.JpegStream;
    const own = isJpeg ? await (await import("../pictures/encode.ts")).sizeOf(layer.image.bytes) : null;
    const refusal = tooManyPixels(layer, currentLimits()) ?? (own && tooManyPixels(own, currentLimits()));
    if (refusal) refuse(refusal);
  }
}

function plainJpeg({ image, width, height, smask, mask, needsDecode, colorSpace }: Image): Uint8Array | null {
  if (!(image instanceof internals.JpegStream) || smask || mask || needsDecode) return null;
  if (!/^(Device|Cal)(Gray|RGB)$/.test(colorSpace.name) || image.bytes[0] !== 0xff) return null;
  const frame = internals.JpegImage.canUseImageDecoder(image.bytes, image.jpegOptions.colorTransform);
  if (frame?.width !== width || frame.height !== height) return null;
  // A PDF viewer ignores the EXIF orientation.
  return frame.exifStart ? new Uint8Array(image.bytes).fill(0, frame.exifStart, frame.exifEnd) : image.bytes;
}
