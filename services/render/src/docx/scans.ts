// Scans that were pasted into a Word document. They follow its own text, as pages of their own.
import type { Archive } from "../archive.ts";
import type { Format, OpenOptions, RenderedPage } from "../format.ts";
import { TEXT_DPI } from "../vector/frame.ts";
import { attribute, child, descendants, type XmlElement } from "../xml.ts";
import { contentOf } from "./runs.ts";

/** In square inches. */
const LEAST_SCAN_AREA = 12;
/** Beside a document's own text, a picture with fewer lines of print is an illustration. */
const LEAST_PRINTED_LINES = 6;
const UNITS_PER_INCH: Record<string, number> = { emu: 914_400, pt: 72, px: 96, mm: 25.4, cm: 2.54, in: 1 };

const FORMATS: [name: RegExp, load: () => Promise<Format>][] = [
  [/\.(jpe?g|jfif|png|gif|webp)$/i, () => import("../pictures/common.ts")],
  [/\.tiff?$/i, () => import("../pictures/tiff.ts")],
  [/\.bmp$/i, () => import("../pictures/bmp.ts")],
];

/** Its size on the page is in inches. */
interface Placed {
  id: string | undefined;
  width: number;
  height: number;
}

interface Scan extends Placed {
  path: string;
  load(): Promise<Format>;
}

function placedIn(parent: XmlElement | undefined): Placed[] {
  return contentOf(parent).flatMap((element) => {
    if (element.name === "del" || element.name === "moveFrom") return [];
    if (element.name === "shape") return [ofShape(element), ...placedIn(element)];
    if (element.name !== "drawing" || descendants(element, "txbxContent").length > 0) return placedIn(element);
    const [extent] = descendants(element, "extent");
    const side = (name: string): number => Number(attribute(extent, name)) / UNITS_PER_INCH.emu!;
    return { id: attribute(descendants(element, "blip")[0], "embed"), width: side("cx"), height: side("cy") };
  });
}

/** The older notation, which WPS and converted `.doc` files use. */
function ofShape(shape: XmlElement): Placed {
  const side = (name: string): number => {
    const [, length, unit = ""] =
      new RegExp(`(?:^|;) *${name}: *([\\d.]+)(\\w\\w)`).exec(attribute(shape, "style") ?? "") ?? [];
    return Number(length) / (UNITS_PER_INCH[unit] ?? NaN);
  };
  return { id: attribute(child(shape, "imagedata"), "id"), width: side("width"), height: side("height") };
}

/** The large pictures in a body. `paths` are by the id of their relation. */
export function pastedScans(body: XmlElement | undefined, paths: Map<string | undefined, string>): Scan[] {
  const loaderOf = (path: string): Scan["load"] | undefined => FORMATS.find(([name]) => name.test(path))?.[1];
  if (![...paths.values()].some(loaderOf)) return [];
  return placedIn(body).flatMap((placed) => {
    const path = paths.get(placed.id) ?? "";
    const load = loaderOf(path);
    return load && placed.width * placed.height >= LEAST_SCAN_AREA ? { ...placed, path, load } : [];
  });
}

export async function readScan(
  page: number,
  scan: Scan,
  archive: Archive,
  options: OpenOptions,
): Promise<RenderedPage> {
  const reader = await (await scan.load()).open(archive.read(scan.path), options);
  return { ...(await reader.page(1)), source: { kind: "scan", page, turn: 0 } };
}

/** An illustration gives an empty page, and one that is broken does not cost the document its text. */
export async function readIfPrinted(...args: Parameters<typeof readScan>): Promise<RenderedPage> {
  const [page, { width, height }] = args;
  const [{ default: sharp }, { printedLines }] = await Promise.all([import("sharp"), import("../pictures/print.ts")]);
  try {
    const rendered = await readScan(...args);
    const lines = await printedLines(sharp(rendered.picture), [width * TEXT_DPI, 0, 0, height * TEXT_DPI, 0, 0]);
    if (lines >= LEAST_PRINTED_LINES) return rendered;
  } catch {
    // Word shows an empty frame in its place.
  }
  return { source: { kind: "flow", page, blocks: [] } };
}
