// How sure OCR must be. docs/evidence.md gives the error rates that these were chosen from.
import type { FieldType } from "@formwright/contracts/form";
import type { Layout } from "@formwright/page/layout";

interface Thresholds {
  /** A value whose least sure character reaches this needs no witness, unless it is money. */
  alone: number;
  /** Two readings that agree count only if both reach this: one engine tends to repeat its own mistakes. */
  agreed: number;
  /** Money can least afford a slip. Some letter of a long address is always faint, and a misread option is no option. */
  agreedByType: Partial<Record<FieldType, number>>;
}

const PPOCR: Thresholds = { alone: 0.98, agreed: 0.9, agreedByType: { money: 0.95, address: 0.7, enum: 0.7 } };
const TESSERACT: Thresholds = { alone: 0.95, agreed: 0.85, agreedByType: { money: 0.9 } };

export const thresholdsOf = ({ engine }: Layout): Thresholds => (engine?.startsWith("tesseract") ? TESSERACT : PPOCR);

/** Below this, a reading is too faint to bear out a second printing, or to contradict a sum or embedded data. */
export const FAINT = 0.8;
