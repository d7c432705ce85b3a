// How sure OCR must be. docs/evidence.md gives the error rates that these were chosen from.
import type { Field, FieldType } from "@formwright/contracts/form";
import type { Layout } from "@formwright/page/layout";

interface Thresholds {
  /** A value whose least sure character reaches this needs no witness, unless it is money. */
  alone: number;
  /** Two readings that agree count only if both reach this: one engine tends to repeat its own mistakes. */
  agreed: number;
  /** Money can least afford a slip. Some letter of a long address is always faint, and a misread option is no option. */
  agreedByKind: Partial<Record<FieldType | "capitals", number>>;
}

const PPOCR: Thresholds = {
  alone: 0.98,
  agreed: 0.9,
  agreedByKind: { money: 0.95, address: 0.6, enum: 0.7, capitals: 0.7 },
};
const TESSERACT: Thresholds = { alone: 0.99, agreed: 0.85, agreedByKind: { money: 0.9 } };

const thresholdsOf = ({ engine }: Layout): Thresholds => (engine?.startsWith("tesseract") ? TESSERACT : PPOCR);

/** Words in Latin capitals, which have few look-alikes among themselves. */
const CAPITALS = /^[A-Z][A-Z\s.,&'()/-]{5,}$/;

export const neededAlone = (layout: Layout): number => thresholdsOf(layout).alone;

export function neededInAgreement(layout: Layout, field: Field, printed: string): number {
  const { agreed, agreedByKind } = thresholdsOf(layout);
  return agreedByKind[field.type] ?? (CAPITALS.test(printed) ? agreedByKind.capitals : undefined) ?? agreed;
}

/** Below this, a reading is too faint to bear out a second printing, or to contradict a sum or embedded data. */
export const FAINT = 0.8;
