// Other printings of a value, which let verify be sure of what OCR read.
import type { Field } from "@formwright/contracts/form";
import { deriveValue, findValues } from "@formwright/forms/values";
import { heightOf, overlapY } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { type Finding, textOfValue } from "./finding.ts";
import { Rank } from "./rank.ts";
import { printingsIn } from "./unlabelled.ts";

const CAPITALS = /[壹贰叁肆伍陆柒捌玖拾]/;
const MAX_WITNESSES = 3;

export const isInCapitals = (finding: Finding): boolean => CAPITALS.test(textOfValue(finding));

/** The amount in capitals beside an amount in figures. It ranks equal, so that a difference is a conflict. */
export function capitalsFor(sheet: Sheet, field: Field, best: Finding): Finding[] {
  const { box } = best.value[0]!;
  const near = sheet.lines.filter((line) => CAPITALS.test(line.text) && overlapY(line.box, box) > -1.5 * heightOf(box));
  const valueOf = (text: string): unknown => deriveValue(field, text, { unit: best.unit?.text }).value;
  return near.flatMap((line) => {
    const amounts = findValues(field, line.text).map(({ start, end }) => line.slice(start, end));
    const [words, ...others] = amounts.filter(({ text }) => CAPITALS.test(text));
    if (!words || valueOf(words.text) === null) return [];
    const isItsOwn = overlapY(words.box, box) > 0 && !others.length && amounts.length <= 2;
    if (!isItsOwn && valueOf(words.text) !== valueOf(textOfValue(best))) return [];
    return [{ value: [words], label: best.label, rank: isItsOwn ? best.rank : Rank.witness }];
  });
}

/** Indexes a record's amounts and dates by value once, however many fields ask. */
export class Printings {
  readonly #sheets: Sheet[];
  readonly #byType = new Map<string, Map<unknown, { value: Excerpt }[]>>();

  constructor(sheets: Sheet[]) {
    this.#sheets = sheets.filter((sheet) => sheet.layout.source === "scan");
  }

  witnessesTo({ type }: Field, best: Finding): Finding[] {
    if ((type !== "money" && type !== "date") || best.value[0]!.layout.source !== "scan") return [];
    const plain: Field = { key: type, label: type, type, signed: true };
    const valueOf = (text: string): unknown => deriveValue(plain, text).value;
    if (!this.#byType.has(type))
      this.#byType.set(
        type,
        Map.groupBy(printingsIn(this.#sheets, plain), ({ value }) => valueOf(value.text)),
      );
    const isOwn = (value: Excerpt): boolean =>
      best.value.some((part) => part.layout === value.layout && part.offsets.includes(value.start));
    return (this.#byType.get(type)!.get(valueOf(textOfValue(best)) ?? undefined) ?? [])
      .filter(({ value }) => !isOwn(value))
      .slice(0, MAX_WITNESSES)
      .map(({ value }) => ({ value: [value], unit: best.unit, rank: Rank.witness }));
  }
}
