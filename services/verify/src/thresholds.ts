// How sure OCR must be. docs/evidence.md gives the error rates that these were chosen from.
import type { Layout } from "@formwright/page/layout";

export interface Thresholds {
  /** A value whose least sure character reaches this needs no witness, unless it is money. */
  alone: number;
  /** Two readings that agree count if the surer one reaches this. */
  agreed: number;
}

const PPOCR: Thresholds = { alone: 0.95, agreed: 0.6 };

export const thresholdsOf = (_layout: Layout): Thresholds => PPOCR;
