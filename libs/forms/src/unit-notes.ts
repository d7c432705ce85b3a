// Units and currencies that are stated once, for a page, a section or a table.
import type { Field } from "@formwright/contracts/form";
import { entriesIn } from "@formwright/language/lexicon";
import { notation, wholeWords, WORD_START } from "@formwright/language/patterns";
import type { Layout, Span } from "@formwright/page/layout";
import { foldInPlace } from "./fold.ts";
import { labelsOf } from "./operands.ts";
import { CHINESE_DIGITS, CHINESE_POWERS, LARGE_POWER, YUAN } from "./types/chinese-numerals.ts";
import { ABBREVIATED_POWER, CURRENCY, namesCurrency, POWER, statedPower } from "./types/units.ts";

const SCALE = `(?:${ABBREVIATED_POWER}|${WORD_START}${POWER})`;
const MONEY = `${WORD_START}${CURRENCY}`;
const JOIN = `(?: ${notation("unitOf")})? ?`;
/** 新臺幣千元, £'000, Tsd. €, milliers d'euros. */
const SCALED = `(?:(?:${MONEY} ?)?${SCALE}(?:${JOIN}${MONEY})?)`;
/** A unit that runs on into a word or a number is the start of a name or of an amount. */
const UNIT_END = String.raw`(?!\p{Script=Han}| ?\d)`;
const ANY_UNIT = `(?:${SCALED}|${MONEY}(?:${YUAN})?)`;
const IN = notation("unitIn");

const NOTE = new RegExp(
  [
    String.raw`${notation("unitLabel")}\s*(?:(?::|${notation("unitIs")})\s*)?(?:\p{Script=Han}{1,2}[、,/]){0,3}${ANY_UNIT}${UNIT_END}`,
    String.raw`(?<!\p{Script=Han})${notation("amounts")}(?::${SCALED}|(?: \p{L}+){0,3} ${IN} ${ANY_UNIT}| x ?(?:€ ?)?1[.,]?000)${UNIT_END}`,
    String.raw`(?<![\d${CHINESE_DIGITS}${CHINESE_POWERS}] ?)(?:${IN})?${SCALED}${notation("unitAfter")}`,
    // With no noun, a note must open a line, a cell or a bracket: sales rose "in millions of homes" is none.
    String.raw`(?<=^|[\t(|,] ?|  |- )(?:(?:\p{L}+|\$) )?${IN} ${SCALED}(?= ?(?:$|[\t)|,.;]| ))(?! \p{L}+ \p{L})`,
    String.raw`(?<=\()x ?(?:€ ?)?1[.,]?000(?: ${MONEY})?(?=\))`,
  ].join("|"),
  "gmu",
);

/** Notes such as 单位：万元 and "Amounts in EUR", in reading order. */
export const unitNotesIn = ({ page, text }: Layout): Span[] =>
  [...foldInPlace(text).matchAll(NOTE)]
    .filter(([note]) => statesUnit(note))
    .map((note) => ({ page, start: note.index, end: note.index + note[0].length }));

const REFERS_BACK = new RegExp(
  String.raw`(?:${notation("above")}|(?<!\p{Script=Han} *)${notation("footnote")}\s*\d?[:：])[^\n。]*$`,
  "u",
);
const LEAD_LENGTH = 20;

/** Whether a note says that it is about what stands above it, as 注：以上金额单位为万元 does. */
export const refersBack = ({ text }: Layout, start: number): boolean =>
  REFERS_BACK.test(text.slice(Math.max(start - LEAD_LENGTH, 0), start));

const SMALL_FIGURE = /^\d,?\d{0,3}(?:\.\d+)?$/;
const LONE_UNIT = new RegExp(String.raw`${LARGE_POWER}${YUAN}(?<![\d${CHINESE_DIGITS}${CHINESE_POWERS}]\s*..)`);
const hasLoneUnit = new WeakMap<Layout, boolean>();

/** Whether an amount is a small bare figure on a page that prints 万元 with no figure before it, in whatever wording. */
export function mayLackUnit(amount: string, layout: Layout): boolean {
  if (!hasLoneUnit.has(layout)) hasLoneUnit.set(layout, LONE_UNIT.test(layout.text));
  return hasLoneUnit.get(layout)! && SMALL_FIGURE.test(amount);
}

/** Whether a label's note, such as （万元）, says anything about a unit or currency. */
export const statesUnit = (text: string): boolean =>
  namesCurrency(foldInPlace(text)) || statedPower(foldInPlace(text)) > 0;

const UNIT = new RegExp(String.raw`^\(?(?:${IN} )?${ANY_UNIT}\)?$`, "u");
export const isUnit = (text: string): boolean => UNIT.test(foldInPlace(text));

const PER_PERIOD = new RegExp(`^ ?${notation("perPeriod")}`);
const EACH_PERIOD = new RegExp(
  `(?!/)${notation("perPeriod")}(?<=\\p{Script=Han})${notation("unitIs")}? ?(?:${CURRENCY})? ?$`,
  "u",
);
const TOTAL = new RegExp(wholeWords(entriesIn((pack) => pack.synonyms.total)));

/** Whether the words around an amount make it one for each period, though the field asks for a total. */
export const isRate = (field: Field, before: string, after: string): boolean =>
  (PER_PERIOD.test(foldInPlace(after)) || EACH_PERIOD.test(before)) &&
  labelsOf(field).some((label) => TOTAL.test(label));
