// How sure OCR must be. docs/evidence.md gives the error rates that these were chosen from.
import type { Field, FieldType } from "@formwright/contracts/form";
import { isText } from "@formwright/forms/values";
import type { Layout } from "@formwright/page/layout";

const SPELLINGS = {
  /** Words in Latin capitals, which have few look-alikes among themselves. */
  capitals: /^[A-Z][A-Z\s.,&'()/-]{5,}$/,
  /** A later word that starts with a capital which only its size tells from the small letter. */
  unclearCase: /[a-z,]\s[COSUVWXZ][a-z]/,
};
type Spelling = keyof typeof SPELLINGS;

interface Thresholds {
  /** A value whose least sure character reaches this needs no witness, unless it is money. */
  alone: number;
  /** Two readings that agree count only if both reach this: one engine tends to repeat its own mistakes. */
  agreed: number;
  /** Money can least afford a slip. Some letter of a long address is always faint, and a misread option is no option. */
  agreedByKind: Partial<Record<FieldType | Spelling, number>>;
}

const PPOCR: Thresholds = {
  alone: 0.98,
  agreed: 0.9,
  agreedByKind: { money: 0.95, address: 0.6, enum: 0.7, capitals: 0.7 },
};
const TESSERACT: Thresholds = { alone: 0.99, agreed: 0.9, agreedByKind: { unclearCase: 0.99 } };

const thresholdsOf = ({ engine }: Layout): Thresholds => (engine?.startsWith("tesseract") ? TESSERACT : PPOCR);

export const neededAlone = (layout: Layout): number => thresholdsOf(layout).alone;

export function neededInAgreement(layout: Layout, field: Field, printed: string): number {
  const { agreed, agreedByKind } = thresholdsOf(layout);
  const spelling =
    isText(field) && (Object.keys(SPELLINGS) as Spelling[]).find((name) => SPELLINGS[name].test(printed));
  return agreedByKind[field.type] ?? (spelling ? agreedByKind[spelling] : undefined) ?? agreed;
}

/** Below this, a reading is too faint to bear out a second printing, or to contradict a sum or embedded data. */
export const FAINT = 0.8;
