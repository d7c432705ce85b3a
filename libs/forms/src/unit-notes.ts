// Units and currencies that are stated once, for a page, a section or a table.
import { CURRENCY, namesCurrency, statedPower } from "./types/units.ts";
import { foldInPlace } from "./fold.ts";
import type { Layout, Span } from "@formwright/page/layout";

const NOTE = new RegExp(
  [
    String.raw`(?:金额|货币|经费)?单\s*位\s*(?:(?::|均?为)\s*)?(?:人民币\s*)?[十百千万亿]*[美欧港日]?元(?!\p{Script=Han})`,
    String.raw`(?:币\s*种|[Cc]urrency|CURRENCY|Währung|Devise|DEVISE)\s*:?\s*${CURRENCY}`,
    String.raw`(?:[Aa]mounts|[Ff]igures|[Pp]rices)(?: are)?(?: stated| shown)? in (?:${CURRENCY}|thousands|millions)(?: ?'?000s?| thousands| millions| of \w+)?`,
    String.raw`\(in (?:thousands|millions)[^)]{0,30}\)`,
  ].join("|"),
  "gu",
);

/** Notes such as 单位：万元 and "Amounts in EUR", in reading order. */
export const unitNotesIn = ({ page, text }: Layout): Span[] =>
  Array.from(foldInPlace(text).matchAll(NOTE), (note) => ({
    page,
    start: note.index,
    end: note.index + note[0].length,
  }));

/** Whether a label's note, such as （万元）, says anything about a unit or currency. */
export const statesUnit = (text: string): boolean =>
  namesCurrency(foldInPlace(text)) || statedPower(foldInPlace(text)) > 0;

const UNIT = new RegExp(String.raw`^\(?(?:[十百千万亿]+(?:${CURRENCY})?|${CURRENCY})\)?$`, "u");
export const isUnit = (text: string): boolean => UNIT.test(foldInPlace(text));
