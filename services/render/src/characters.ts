// Characters as a reader sees them, whatever code the file uses for them.

export const TICKED = "☑";
export const UNTICKED = "☐";

/** Each radical is followed by the ideograph that it looks like. NFKC mends only the other, Kangxi, block. */
const RADICAL_PAIRS =
  "⺁厂⺂乛⺃乚⺄乙⺅亻⺆冂⺈刀⺉刂⺊卜⺋㔾⺌小⺍小⺎兀⺏尣⺐尢⺒巳⺓幺⺔彑⺖忄⺗心⺘扌⺙攵⺛旡⺜日⺝月⺞歺⺠民⺡氵⺢氺⺣灬⺤爫⺥爫⺦丬⺧牛⺨犭⺩王⺫目" +
  "⺬示⺭礻⺯糹⺰纟⺱罓⺲罒⺹耂⺺肀⺻聿⺼肉⺾艹⺿艹⻀艹⻁虎⻂衤⻃覀⻄西⻅见⻆角⻈讠⻉贝⻋车⻌辶⻍辶⻎辶⻏邑⻐钅⻑長⻒镸⻓长⻔门⻖阝⻗雨⻘青" +
  "⻙韦⻚页⻛风⻜飞⻝食⻟飠⻠饣⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀";
const IDEOGRAPHS = new Map(RADICAL_PAIRS.match(/../g)!.map((pair) => [pair[0]!, pair[1]!]));
/** NFKC gives the traditional 戶 and 黑's variant for radicals that simplified fonts draw as 户 and 黑. */
IDEOGRAPHS.set("⼾", "户").set("⿊", "黑");

/** Radicals, compatibility ideographs, ligatures, and the shaped forms of Hebrew and Arabic letters. */
const LOOK_ALIKES = /[\u2e80-\u2fdf\uf900-\ufdfb\ufe70-\ufefc]/g;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|[^\P{Cc}\t\n]/gu;

/** Unlike NFKC, this leaves full-width punctuation and digits as they are printed. */
export const mend = (text: string): string =>
  text
    .replace(LOOK_ALIKES, (character) => IDEOGRAPHS.get(character) ?? character.normalize("NFKC"))
    .replace(INVISIBLE, "")
    .replaceAll("\u00a0", " ");

type Symbols = [codes: number[], character: string][];

const SYMBOL_FONTS: [font: RegExp, symbols: Symbols][] = [
  [
    /wingdings[ -]?2/i,
    [
      [[0x51, 0x52, 0x53, 0x54, 0xa2], TICKED],
      [[0x2a, 0x30, 0x35, 0x99, 0xa3], UNTICKED],
      [[0x50], "✓"],
      [[0x4f], "✗"],
    ],
  ],
  [
    /wingdings(?![ -]?3)/i,
    [
      [[0x78, 0xfd, 0xfe], TICKED],
      [[0x6f, 0x70, 0x71, 0x72, 0xa8], UNTICKED],
      [[0xfc], "✓"],
      [[0xfb], "✗"],
      [[0x6e], "■"],
      [[0x6c], "●"],
      [[0xa1], "○"],
    ],
  ],
];

/** Whether a font's codes stand for pictures, not for the letters that have those codes. */
export const isPictureFont = (font: string): boolean => /w(ing|eb)dings/i.test(font);

/** What a picture font shows for a code, which files also write with 0xF000 added. Other pictures are bullets. */
export function pictureCharacter(font: string, code: number): string {
  if ((code & 0xff) === 0x20) return " ";
  const symbols = SYMBOL_FONTS.find(([name]) => name.test(font))?.[1];
  return symbols?.find(([codes]) => codes.includes(code & 0xff))?.[1] ?? "•";
}

const DINGBATS: [names: RegExp, character: string][] = [
  [/^a(19|20)$/, "✓"],
  [/^a2[1-4]$/, "✗"],
  [/^a(74|75|203|204)$/, UNTICKED],
  [/^a71$/, "●"],
  [/^a73$/, "■"],
  [/^a\d+$/, "•"],
];

/** What a glyph of Zapf Dingbats shows. */
export const dingbatNamed = (name = ""): string | undefined => DINGBATS.find(([names]) => names.test(name))?.[1];

/** About how wide a character is, as a share of its font's size. */
export const emsOf = (character: string): number => (character >= "\u2600" ? 1 : 0.5);

/** Raised digits are cents or a note's number, and must not pass for more digits of the number beside them. */
export const raisedDigits = (text: string): string => text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]!);
