// Finds dates and periods in folded text, without yet deciding what is day and what is month, or in which calendar.
import { lazily, wordsFor } from "@formwright/language/lexicon";
import {
  keyedWords,
  notation,
  notationFor,
  numberedWords,
  spelt,
  wholeWords,
  wordKey,
} from "@formwright/language/patterns";
import { CHINESE_DIGITS, readDatePart, SMALL_NUMBER } from "./chinese-numerals.ts";
import { matchesOf, blankOut, type Stretch, stretchOf } from "./type.ts";
import { isHomonym } from "./units.ts";

export interface DateParts {
  /** As printed: perhaps of two digits, of another calendar, or absent. */
  year?: number;
  month: number;
  /** Absent if only a month is printed. */
  day?: number;
}

export interface PrintedDate extends Stretch {
  /** One date, or the two ends of a period that shares its year or month. */
  dates: DateParts[];
  /** Numbers whose order is open; two if there is no year. `dates` is then empty. */
  numbers?: string[];
  isDotted?: boolean;
  /** The year before the first of a printed era. An initial alone, as in R8.3.5, may be something else. */
  era?: { offset: number; isInitial: boolean };
  /** From 1 for Monday, if one is printed that can be nothing else. */
  weekday?: number;
  /** It may as well be an amount, a count or an identifier. */
  isDoubtful?: boolean;
}

const monthNames = numberedWords((pack) => pack.months);
const months = new Map(monthNames.map(([name, month]) => [wordKey(name), month]));
const eraNames = keyedWords((pack) => pack.eras);
const eras = new Map(eraNames.map(([name, offset]) => [wordKey(name), Number(offset)]));
const weekdayNames = numberedWords((pack) => pack.weekdays);
const weekdays = new Map(weekdayNames.map(([name, day]) => [wordKey(name), day]));

const MONTH = wholeWords(monthNames.map(([name]) => name));
/** Years from 2530 are Buddhist. */
const YEAR = String.raw`(?:(?:19|2[01])\d\d|25[3-9]\d)`;

interface Spelling {
  /** The groups y, m and d name the parts; y2, m2 and d2 those of a period's end; a, b and c those in an open order. */
  pattern: RegExp;
  /** A quick test that the text must pass. */
  needs: RegExp;
  lacksYear?: boolean;
  isDoubtful?: boolean;
}

/** In order of precedence. */
const spellings = lazily((): Spelling[] => {
  const name = (group: string): string => `(?<${group}>${MONTH})\\.?`;
  const day = (group: string): string =>
    String.raw`(?<${group}>[0-3]?\d)(?:(?!O)\.?${spelt(notationFor("ordinal"))}|\.)?`;
  const gap = String.raw`(?: ${notation("dateFiller")} |\s{0,2}[-/,]?\s{0,2})`;
  const to = String.raw`\s{0,2}(?:-{1,2}|[~〜]|${wholeWords(wordsFor("rangeJoin"))})\s{0,2}`;
  const pad = String.raw`[\s_]{0,8}`;
  const small = `\\d ?\\d?|${SMALL_NUMBER}`;
  const era = `(?<era>${wholeWords(eraNames.map(([each]) => each))})`;
  const [yearMark, monthMark] = [notation("yearMark"), notation("monthMark")];
  const markedYear = `(?:${era}${pad})?(?<y>\\d(?: ?\\d){3}|1\\d\\d|\\d\\d|[${CHINESE_DIGITS}O0]{4}|(?<=\\p{L}${pad})(?:\\d|${SMALL_NUMBER}))${pad}${yearMark}${pad}`;
  const markedMonth = (group: string): string => `(?<${group}>${small})${pad}${monthMark}`;
  const markedDay = (group: string): string => `${pad}(?<${group}>${small})${pad}${notation("dayMark")}`;
  // OCR may drop the space between a date and its time.
  const end = String.raw`(?:(?:(?<=\d{4})(?=\d:\d\d)|(?=\d\d:\d\d))|(?![\d:]|[.,/]\d(?!\d{3}[-./])))`;
  const alone = String.raw`(?<![A-Za-z\d][-/.]|[A-Za-z])`;
  const monthAndDay = String.raw`(?<s>[-/.]) ?(?<m>[01]?\d)\k<s> ?(?<d>[0-3]?\d)${end}`;
  const box = String.raw`[ \t|]{1,6}`;

  const [marked, named, parted] = [new RegExp(monthMark), new RegExp(MONTH), /\d ?[-/.] ?\d\d? ?[-/.] ?\d/];
  const table: [needs: RegExp, source: string, traits?: Partial<Spelling>][] = [
    [
      marked,
      `${markedYear}${markedMonth("m")}${markedDay("d")}${notation("onward")}?${to}(?:${markedMonth("m2")})?${markedDay("d2")}`,
    ],
    [marked, `${markedYear}${markedMonth("m")}(?:${markedDay("d")}|(?<e>[0-3]?\\d)(?!\\d))?`],
    [parted, `(?<y>${YEAR})${monthAndDay}`],
    [parted, String.raw`${era}\.? ?(?<y>\d{1,3})${monthAndDay}`],
    [parted, String.raw`${alone}(?<y>1[0-4]\d)(?=[/.]\d\d[/.]\d\d)${monthAndDay}`, { isDoubtful: true }],
    [named, `${day("d")}(?:${gap}${name("m")})?${to}${day("d2")}${gap}${name("m2")}${gap}(?<y2>${YEAR})${end}`],
    [named, `${name("m")}${gap}${day("d")}${to}(?:${name("m2")}${gap})?${day("d2")}\\s?,?\\s{1,2}(?<y2>${YEAR})${end}`],
    [named, `(?<y>${YEAR})${gap}${name("m")}${gap}${day("d")}${end}(?!,? ?${YEAR})`],
    [named, `${day("d")}${gap}${name("m")}${gap}(?<y>${YEAR})${end}`],
    [named, `${name("m")}${gap}${day("d")}(?!\\d)\\s?${gap}(?<y>${YEAR})${end}`],
    // A statement prints two dates with no year side by side: Mar 14 Mar 15.
    [
      named,
      `(?<!${MONTH}\\.? ?)${day("d")}(?!\\s{2}|\\t)${gap}${name("m")}(?!\\s{2}|\\t)${gap}'?(?<y>\\d\\d)${end}(?! ?${MONTH})`,
    ],
    [
      parted,
      String.raw`(?<![A-Za-z\d][-/.](?<!\d{4}-)(?!\d\d/\d\d/\d{4})(?<!\d/\d\d/\d\d-))(?<a>\d\d?) ?(?<s>[-/.]) ?(?<b>\d\d?) ?\k<s> ?(?<c>${YEAR}|\d\d)${end}(?!-\d{1,3}(?![\d/.:-]))`,
    ],
    [
      named,
      `${name("m")}[-/ ]?${day("d")}(?:, ?'?|(?<=[-/]\\d+)[-/]| ')(?<y>\\d\\d)${end}(?!,? ?[A-Za-z]|, ?\\d\\d?\\b(?!:))`,
      { isDoubtful: true },
    ],
    [/\d{8}/, String.raw`${alone}(?<boxes>\d{8})(?![\dA-Za-z]|[.,]\d)`, { isDoubtful: true }],
    [
      /\d[ \t|]+\d+[ \t|]+\d/,
      String.raw`${alone}(?<!\d[,:]|\d )(?<boxes>\d{1,4}(?:${box}\d{1,4}){2,7})(?![\dA-Za-z]|[-.,:/]\d)`,
      { isDoubtful: true },
    ],
    [named, `${name("m")}${gap}(?<y>${YEAR})${end}`],
    [marked, `${markedMonth("m")}${markedDay("d")}`, { lacksYear: true }],
    [
      named,
      `(?<!\\d[.,/])${day("d")}(?!\\s{2}|\\t)${gap}${name("m")}|${name("m2")}[-/ ]{0,2}${day("e")}${end}`,
      { lacksYear: true },
    ],
    [
      /\d[-/.]\d/,
      String.raw`(?<![A-Za-z\d][/.,]|[A-Za-z$€£¥]|(?<!\/\d\d?)(?<=\w)-)(?<a>\d\d?)(?:/|(?<=\d\d)-(?=\d\d(?!-))|\.(?=\d\d?\.))(?<b>\d\d?)(?:(?<=\.\d+)\.)?(?![\dA-Za-z%]|[.,/:]\d)`,
      { lacksYear: true, isDoubtful: true },
    ],
  ];
  return table.map(([needs, source, traits]) => ({
    needs,
    pattern: new RegExp(`(?<!\\d(?=\\d))(?:${source})`, "gu"),
    ...traits,
  }));
});

const numberOf = (part: string | undefined): number | undefined =>
  part === undefined
    ? undefined
    : /^\d+$/.test(part)
      ? Number(part)
      : (months.get(wordKey(part)) ?? readDatePart(part));

const YEAR_FIRST = /^((?:19|2[01])\d\d) ?(0[1-9]|1[0-2]) ?(0[1-9]|[12]\d|3[01])$/;
const YEAR_LAST = new RegExp(String.raw`^(?:(\d\d) ?(\d\d) ?(${YEAR}|\d\d)|(\d\d?) (\d\d?) (${YEAR}))$`);

/** Digits with no marks between them, as a form's boxes hold them. Six pairs are the two ends of a period. */
function datesInBoxes(printed: string, start: number): PrintedDate[] {
  const groups = [...printed.matchAll(/\d+/g)];
  const isByDigit = groups.every(([digits]) => digits.length === 1);
  const runs = groups.length === 6 && !isByDigit ? [groups.slice(0, 3), groups.slice(3)] : [groups];
  return runs.flatMap((run) => {
    const digits = run.map(([each]) => each).join(isByDigit ? "" : " ");
    const stretch = { start: start + run[0]!.index, end: start + stretchOf(run.at(-1)!).end };
    const [year, month, day] = YEAR_FIRST.exec(digits)?.slice(1).map(Number) ?? [];
    if (month) return { ...stretch, dates: [{ year, month, day }] };
    const numbers = YEAR_LAST.exec(digits)?.slice(1).filter(Boolean);
    return numbers ? { ...stretch, dates: [], numbers } : [];
  });
}

function printedDates(match: RegExpExecArray): PrintedDate[] {
  const { a, b, c, boxes, era, y, y2, m, m2, d, d2, e } = match.groups!;
  if (boxes) return datesInBoxes(boxes, match.index);
  const stretch = stretchOf(match);
  if (a && b) return [{ ...stretch, dates: [], numbers: c ? [a, b, c] : [a, b], isDotted: match[0].includes(".") }];
  const year = numberOf(y ?? y2);
  const dates = [{ year, month: numberOf(m ?? m2)!, day: numberOf(d ?? e) }];
  if (d2) {
    const [first, last] = [dates[0]!, { year, month: numberOf(m2 ?? m)!, day: numberOf(d2) }];
    if (last.month < first.month && y2) first.year!--;
    else if (last.month < first.month) last.year!++;
    dates.push(last);
  }
  // "2 set 12" is more often a count and a price.
  const isDoubtful = isHomonym(m ?? m2 ?? "") && (year ?? 0) < 1000;
  const named = era && { offset: eras.get(wordKey(era))!, isInitial: era.length === 1 };
  return [{ ...stretch, dates, isDoubtful, ...(named && { era: named }) }];
}

const WEEKDAY = wholeWords(weekdayNames.map(([name]) => name));
/** A name of two letters is a weekday only with a stop or comma after it. */
const WEEKDAY_BEFORE = new RegExp(`(${WEEKDAY})(?:\\.,?|,|(?<=\\p{L}{3})) {0,2}$`, "u");
const WEEKDAY_AFTER = new RegExp(`^ ?(?:\\((${WEEKDAY})\\)|(?![A-Za-z])(${WEEKDAY}))`, "u");
const MAX_WEEKDAY_LENGTH = 18;
/** Other languages' short names are words too often to be evidence. */
const TELLING_WEEKDAY = new RegExp(
  `^(?:.{5,}|[^A-Za-z]+|${spelt(numberedWords((pack) => (pack.language === "en" ? pack.weekdays : "")).map(([name]) => name))})$`,
);

/** `rest` is the text with all dates taken out. */
function withWeekday(date: PrintedDate, rest: string): PrintedDate {
  const before = WEEKDAY_BEFORE.exec(rest.slice(Math.max(date.start - MAX_WEEKDAY_LENGTH, 0), date.start));
  const after = before ? null : WEEKDAY_AFTER.exec(rest.slice(date.end, date.end + MAX_WEEKDAY_LENGTH));
  const name = before?.[1] ?? after?.[1] ?? after?.[2];
  if (name === undefined) return date;
  const weekday = TELLING_WEEKDAY.test(name) ? weekdays.get(wordKey(name)) : undefined;
  return { ...date, start: date.start - (before?.[0].length ?? 0), end: date.end + (after?.[0].length ?? 0), weekday };
}

const NUMERAL = new RegExp(`\\d|${SMALL_NUMBER}`);

export function findDates(text: string, mayLackYear = false): PrintedDate[] {
  if (!NUMERAL.test(text)) return [];
  const found: PrintedDate[] = [];
  let [tested, passed]: [RegExp | undefined, boolean] = [undefined, false];
  for (const { pattern, needs, lacksYear, isDoubtful } of spellings()) {
    if (needs !== tested) [tested, passed] = [needs, needs.test(text)];
    if (!passed || (lacksYear && !mayLackYear)) continue;
    const dates = matchesOf(text, pattern).flatMap(printedDates);
    for (const date of dates) found.push(isDoubtful ? { ...date, isDoubtful } : date);
    text = blankOut(text, dates, "\0");
  }
  found.sort((one, other) => one.start - other.start);
  return found.map((date, at) => {
    const whole = withWeekday(date, text);
    return (found[at] = whole.start < (found[at - 1]?.end ?? 0) ? date : whole);
  });
}
