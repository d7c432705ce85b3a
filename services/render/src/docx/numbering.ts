// The numbers and bullets of list items, which Word counts while it draws and does not store.
import { isPictureFont, pictureCharacter } from "../characters.ts";
import { attribute, child, childrenOf, type XmlElement } from "../xml.ts";
import { valueOf } from "./styles.ts";

const LEVELS = 9;
const ROMAN = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };
/** Larger numbers are written in digits. */
const LARGEST_SPELLED = 99;

function roman(count: number): string {
  const [letters, value] = Object.entries(ROMAN).find(([, least]) => count >= least) ?? [];
  return value ? letters + roman(count - value) : "";
}

const letter = (count: number): string => String.fromCharCode(65 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));

function chinese(count: number, digits: string): string {
  const [tens, ones] = [Math.floor(count / 10), count % 10];
  const digit = (value: number): string => digits[value - 1] ?? "";
  return (tens > 1 ? digit(tens) : "") + (tens > 0 ? digit(10) : "") + digit(ones);
}

const SPELLINGS: [format: RegExp, spell: (count: number) => string | undefined][] = [
  [/^none$/, () => ""],
  [/^decimalZero$/, (count) => String(count).padStart(2, "0")],
  [/^upperLetter$/, letter],
  [/^lowerLetter$/, (count) => letter(count).toLowerCase()],
  [/^upperRoman$/, roman],
  [/^lowerRoman$/, (count) => roman(count).toLowerCase()],
  [/Counting|^ideographDigital$/, (count) => chinese(count, "一二三四五六七八九十")],
  [/Legal/, (count) => chinese(count, "壹贰叁肆伍陆柒捌玖拾")],
  [/^ideographTraditional$/, (count) => "甲乙丙丁戊己庚辛壬癸"[count - 1]],
  [/^decimalEnclosedCircle/, (count) => "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"[count - 1]],
];

function spell(count: number, format = ""): string {
  const spelling = count >= 1 && count <= LARGEST_SPELLED ? SPELLINGS.find(([name]) => name.test(format)) : undefined;
  return spelling?.[1](count) ?? String(count);
}

function bullet(level: XmlElement, text: string): string {
  const font = attribute(child(level, "rPr", "rFonts"), "ascii") ?? "";
  if (isPictureFont(font)) return pictureCharacter(font, text.charCodeAt(0));
  return /^[o\p{Co}]$/u.test(text) ? "•" : text;
}

const atLevel = (parent: XmlElement | undefined, name: string, depth: number): XmlElement | undefined =>
  childrenOf(parent, name).find((element) => Number(attribute(element, "ilvl")) === depth);

export class Numbering {
  readonly #lists: Map<string | undefined, XmlElement>;
  readonly #definitions: Map<string | undefined, XmlElement>;
  /** Lists that share a definition count on from each other. */
  readonly #counts = new Map<XmlElement, number[]>();
  readonly #restarted = new Set<XmlElement>();

  constructor(part: XmlElement | undefined) {
    const byId = (name: string): Map<string | undefined, XmlElement> =>
      new Map(childrenOf(part, name).map((element) => [attribute(element, `${name}Id`), element]));
    this.#lists = byId("num");
    this.#definitions = byId("abstractNum");
  }

  /** Counts one more item of a list and returns its label, or "" if it has none. */
  next(listId: string | undefined, depth: number): string {
    const list = this.#lists.get(listId);
    const definition = list && this.#definitions.get(valueOf(list, "abstractNumId"));
    if (!definition || !(depth >= 0 && depth < LEVELS)) return "";
    const levelAt = (at: number): XmlElement | undefined =>
      child(atLevel(list, "lvlOverride", at), "lvl") ?? atLevel(definition, "lvl", at);
    const startAt = (at: number): number => Number(valueOf(levelAt(at), "start") ?? 1);
    const level = levelAt(depth);
    if (!level) return "";

    const before = this.#counts.get(definition) ?? [];
    const counts = Array.from({ length: depth }, (_, at) => before[at] ?? startAt(at));
    const restart = child(atLevel(list, "lvlOverride", depth), "startOverride");
    if (restart && !this.#restarted.has(restart)) {
      this.#restarted.add(restart);
      counts.push(Number(valueOf(restart)));
    } else counts.push((before[depth] ?? startAt(depth) - 1) + 1);
    this.#counts.set(definition, counts);

    const pattern = valueOf(level, "lvlText") ?? "";
    if (valueOf(level, "numFmt") === "bullet") return bullet(level, pattern);
    return pattern.replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return spell(counts[at] ?? 1, child(level, "isLgl") ? "decimal" : valueOf(levelAt(at), "numFmt"));
    });
  }
}
