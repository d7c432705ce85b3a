// Finds dates and periods in folded text, without yet deciding what is day and what is month.
import { anyOf } from "../fold.ts";
import { CHINESE_DIGITS, readChineseNumber } from "./chinese-numerals.ts";
import { type Stretch, stretchOf } from "./type.ts";

export interface DateParts {
  year: number;
  month: number;
  /** Absent if only a month is printed. */
  day?: number;
}

export interface PrintedDate extends Stretch {
  /** One date, or the two ends of a period that shares its year or month. */
  dates: DateParts[];
  /** Three numbers whose order is open. `dates` is then empty. */
  numbers?: [string, string, string];
  /** Eight digits, which may as well be an amount or an identifier. */
  compact?: boolean;
}

const LANGUAGES = ["en", "de", "fr", "nl"];
/** Abbreviations in use that Intl does not give, and October as OCR often reads it. */
const OTHER_MONTH_NAMES = { sept: 9, "0ct": 10, mrz: 3, maerz: 3, jänner: 1, fév: 2, fev: 2, juill: 7 };
/** Two-digit years below this are in this century. */
const CENTURY_PIVOT = 70;

function monthNames(): Map<string, number> {
  const names = new Map<string, number>(Object.entries(OTHER_MONTH_NAMES));
  for (const language of LANGUAGES) {
    for (const length of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(language, { month: length, timeZone: "UTC" });
      for (let month = 1; month <= 12; month++) {
        const name = format
          .format(Date.UTC(2000, month - 1))
          .toLowerCase()
          .replace(".", "");
        names.set(name, month).set(name.normalize("NFD").replace(/\p{M}/gu, ""), month);
      }
    }
  }
  return names;
}

export const fullYear = (digits: string): number =>
  Number(digits) + (digits.length > 2 ? 0 : Number(digits) < CENTURY_PIVOT ? 2000 : 1900);

/** In order of precedence. The groups y, m and d name the parts; y2, m2 and d2 those of a period's end. */
function spellings(months: Iterable<string>): RegExp[] {
  const year = String.raw`(?:19|2[01])\d\d`;
  const name = (group: string): string => `(?<![A-Za-zÀ-ÿ])(?<${group}>${anyOf(months)})(?![A-Za-zÀ-ÿ])\\.?`;
  const day = (group: string): string => String.raw`(?<${group}>[0-3]?\d)(?:st|nd|rd|th|er|e|\.)?`;
  const gap = String.raw`\s{0,2}[-/,]?\s{0,2}`;
  const to = String.raw`\s{0,2}(?:-{1,2}|~|至|到|to|through|bis|au|t/m|tot)\s{0,2}`;
  const pad = String.raw`[\s_]{0,8}`;
  const small = `\\d ?\\d?|[${CHINESE_DIGITS}十拾廿卅元]{1,3}`;
  const cnYear = `(?<y>\\d(?: ?\\d){3}|\\d\\d|[${CHINESE_DIGITS}O0]{4})${pad}年${pad}`;
  const cnMonth = (group: string): string => `(?<${group}>${small})${pad}月`;
  const cnDay = (group: string): string => `${pad}(?<${group}>${small})${pad}[日号]`;
  // OCR may drop the space between a date and its time.
  const end = String.raw`(?:(?:(?<=\d{4})(?=\d:\d\d)|(?=\d\d:\d\d))|(?![\d:]|[.,/]\d(?!\d{3}[-./])))`;
  return [
    `${cnYear}${cnMonth("m")}${cnDay("d")}起?${to}(?:${cnMonth("m2")})?${cnDay("d2")}`,
    `${cnYear}${cnMonth("m")}(?:${cnDay("d")}|(?<d>[0-3]?\\d)(?!\\d))?`,
    String.raw`(?<y>${year})(?<s>[-/.]) ?(?<m>[01]?\d)\k<s> ?(?<d>[0-3]?\d)${end}`,
    `${day("d")}(?:${gap}${name("m")})?${to}${day("d2")}${gap}${name("m2")}${gap}(?<y2>${year})${end}`,
    `${name("m")}${gap}${day("d")}${to}(?:${name("m2")}${gap})?${day("d2")}\\s?,?\\s{1,2}(?<y2>${year})${end}`,
    `(?<y>${year})${gap}${name("m")}${gap}${day("d")}${end}(?!,? ?${year})`,
    `${day("d")}(?: (?:day )?of)?${gap}${name("m")}${gap}(?<y>${year})${end}`,
    `${name("m")}${gap}${day("d")}(?!\\d)\\s?${gap}(?<y>${year})${end}`,
    `${day("d")}${gap}${name("m")}${gap}'?(?<y>\\d\\d)${end}`,
    String.raw`(?<![A-Za-z\d][-/.](?<!\d{4}-)(?!\d\d/\d\d/\d{4}))(?<a>\d\d?) ?(?<s>[-/.]) ?(?<b>\d\d?) ?\k<s> ?(?<c>${year}|\d\d)${end}(?!-\d{1,3}(?![\d/.:-]))`,
    String.raw`(?<![A-Za-z\d][-/.]|[A-Za-z])(?<compact>(?<y>${year})(?<m>0[1-9]|1[0-2])(?<d>0[1-9]|[12]\d|3[01]))(?![\dA-Za-z]|[.,]\d)`,
    `${name("m")}${gap}(?<y>${year})${end}`,
  ].map((source) => new RegExp(`(?<!\\d(?=\\d))${source}`, "gi"));
}

/** Built on first use: Intl's formats take some milliseconds to load. */
let grammar: { months: Map<string, number>; patterns: RegExp[] } | undefined;

function numberOf(part: string | undefined): number | undefined {
  if (part === undefined) return undefined;
  const numerals = part.replace(/O/gi, "0").replace("元", "一").replace("廿", "二十").replace("卅", "三十");
  return grammar!.months.get(part.toLowerCase()) ?? readChineseNumber(numerals)?.toNumber() ?? NaN;
}

function printedDate(match: RegExpExecArray): PrintedDate {
  const { a, b, c, compact, ...parts } = match.groups!;
  if (a && b && c) return { ...stretchOf(match), dates: [], numbers: [a, b, c] };
  const year = fullYear(String(numberOf(parts.y ?? parts.y2)).padStart(2, "0"));
  const first = { year, month: numberOf(parts.m ?? parts.m2)!, day: numberOf(parts.d) };
  if (!parts.d2) return { ...stretchOf(match), dates: [first], compact: compact !== undefined };
  const last = { year, month: numberOf(parts.m2 ?? parts.m)!, day: numberOf(parts.d2) };
  if (last.month < first.month && parts.y2) first.year--;
  else if (last.month < first.month) last.year++;
  return { ...stretchOf(match), dates: [first, last] };
}

/** Every date has a year, so text without one needs no closer look. */
const MAY_HOLD_DATE = /年|(?:19|2[01])\d\d|\d ?[-/.] ?\d\d? ?[-/.] ?\d|\d.{0,5}[A-Za-zÀ-ÿ]{3}.{0,6}\d\d/s;

export function findDates(text: string): PrintedDate[] {
  if (!MAY_HOLD_DATE.test(text)) return [];
  if (!grammar) {
    const months = monthNames();
    grammar = { months, patterns: spellings([...months.keys()]) };
  }
  const found: PrintedDate[] = [];
  for (const pattern of grammar.patterns) {
    for (const match of text.matchAll(pattern)) found.push(printedDate(match));
    text = text.replace(pattern, (taken) => "\0".repeat(taken.length));
  }
  return found.sort((one, other) => one.start - other.start);
}
