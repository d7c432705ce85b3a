// The pixel frame of a page that is not a picture.

export const TEXT_DPI = 150;
/** A poster, or a photo saved at one point a pixel, is drawn smaller. */
const MOST_DRAWN_PIXELS = 16_000_000;
const LONGEST_DRAWN_SIDE = 16_000;

/** The wanted scale, or less if a page of that size would be too large to draw. */
export const drawableScale = ({ width, height }: { width: number; height: number }, wanted: number): number =>
  Math.min(wanted, Math.sqrt(MOST_DRAWN_PIXELS / (width * height)), LONGEST_DRAWN_SIDE / Math.max(width, height));

/** Text and drawings are drawn for OCR at 200 dpi, and a scan at its own resolution up to 300, as multiples of 150. */
export const OCR_ZOOM = { least: 200 / TEXT_DPI, most: 300 / TEXT_DPI };

/** Drawing operations on one page, each of which takes about a kilobyte.  */
export const MOST_OPERATIONS = 400_000;
