// The places on a digital page whose print its text layer lacks: logos, pasted pictures, and letters drawn as outlines.
import { type Box, heightOf, overlapX, runsOf, unionOf, widthOf } from "@formwright/page/geometry";
import { boxAround, linesOf } from "@formwright/page/lines";
import type { TextPage } from "@formwright/page/source";
import type { RenderedPage } from "../format.ts";
import type { Draw } from "./drawn.ts";
import { areaOf, intersect, roundBox } from "./matrix.ts";
import type { Content } from "./text-page.ts";

// In pixels.
const SMALLEST = { width: 48, height: 10 };
const LETTER_HEIGHT = { least: 6, most: 160 };
const MARGIN = 4;

const FEWEST_LETTERS = 3;
/** More shapes than this are a drawing. */
const MOST_SHAPES = 2000;
/** A small picture that text covers more of is a ground or a seal. */
const MOST_OVERPRINTED = 0.1;
/** As a share of the page. */
const LARGE = 0.12;
const MOST_REMEMBERED = 8;

/** The pictures of a document's recent pages, by what was drawn on them. */
export type InsetPictures = Map<string, Inked | null>;

export interface Inked {
  insets: Box[];
  picture: Uint8Array;
}

/** Rows of shapes that stand as close as the letters of a name. */
function outlinedLines(shapes: Box[]): Box[] {
  const letters = shapes.filter(
    (box) =>
      heightOf(box) >= LETTER_HEIGHT.least && heightOf(box) <= LETTER_HEIGHT.most && widthOf(box) < 3 * heightOf(box),
  );
  if (letters.length > MOST_SHAPES) return [];
  return linesOf(letters.map((box) => ({ box })))
    .flatMap((line) => runsOf(line, ({ box }, _, run) => overlapX(box, boxAround(run)) > -heightOf(boxAround(run))))
    .filter((run) => run.length >= FEWEST_LETTERS)
    .map(boxAround)
    .map(([left, top, right, bottom]) => [left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN]);
}

/** Some programs cut a picture into strips. */
const wholePictures = (pieces: Box[]): Box[] =>
  runsOf(
    pieces,
    (piece, last) =>
      piece[0] === last[0] && piece[2] === last[2] && Math.max(piece[1] - last[3], last[1] - piece[3]) < 1,
  ).map(unionOf);

export async function withInsets(
  source: TextPage,
  content: Content,
  draw: Draw,
  known: InsetPictures = new Map(),
): Promise<RenderedPage> {
  const printed = source.words.flatMap(({ box, aside }) => (aside ? [] : [box]));
  const overprinted = (inset: Box): number => printed.reduce((sum, box) => sum + areaOf(intersect(box, inset)), 0);
  const fits = (box: Box): boolean =>
    widthOf(box) >= SMALLEST.width &&
    heightOf(box) >= SMALLEST.height &&
    overprinted(box) <= MOST_OVERPRINTED * areaOf(box);
  const { small = [], large = [] } = Object.groupBy(content.pictures, ({ box }) =>
    areaOf(box) < LARGE * areaOf(content.box) ? "small" : "large",
  );
  const pictures = wholePictures(small.map(({ box }) => box)).filter(fits);
  // Headed paper is a picture of the whole page.
  for (const { box, printedLines } of large) if ((await printedLines()) > 0) pictures.push(box);
  const outlined = outlinedLines(content.shapes).filter(fits);
  const places = [...pictures, ...outlined]
    .map((box) => roundBox(intersect(box, content.box)))
    .filter((box) => areaOf(box) > 0);
  if (places.length === 0) return { source };

  const erased = printed.filter((box) => places.some((place) => areaOf(intersect(box, place)) > 0));
  const { pictureOfInsets } = await import("./inset-picture.ts");
  const ids = content.pictures.map(({ id }) => id);
  const key = JSON.stringify([content.box, ids, places, erased]);
  const found = known.has(key) ? known.get(key)! : await pictureOfInsets(await draw(1), places, erased);
  if (outlined.length === 0 && ids.every(Boolean)) known.set(key, found);
  if (known.size > MOST_REMEMBERED) known.delete(known.keys().next().value!);
  return found ? { source: { ...source, insets: found.insets }, picture: found.picture } : { source };
}
