import type { Field } from "@formwright/contracts/form";
import { wordsFor } from "@formwright/language/lexicon";
import { notation, wholeWords } from "@formwright/language/patterns";
import { foldInPlace } from "../fold.ts";
import type { Order } from "./countries.ts";
import { type DateParts, findDates, type PrintedDate } from "./date-spellings.ts";
import { customOf } from "./origin.ts";
import { type Derivation, flawed, type ValueContext, type ValueType } from "./type.ts";
import { daysIn, isoDate, yearOf } from "./years.ts";

const localOrders = new Map<string, Order | undefined>();

/** What a locale writes first. Plain "en" does not say: Britain and America differ. */
function orderOf(locale: string | undefined): Order | undefined {
  if (!locale || locale === "en") return undefined;
  if (!localOrders.has(locale)) {
    const parts = new Intl.DateTimeFormat(locale).formatToParts(0);
    localOrders.set(locale, parts.find((part) => part.type !== "literal")?.type as Order);
  }
  return localOrders.get(locale);
}

const LEAP_YEAR = 2000;

/** The orders in which the numbers could be a date. */
function readingsOf([a, b, c]: string[]): Partial<Record<Order, DateParts>> {
  const year = c === undefined ? undefined : Number(c);
  const [first, second] = [Number(a), Number(b)];
  const possible = (parts: DateParts): DateParts | undefined => (isoDate(LEAP_YEAR, parts) ? parts : undefined);
  return {
    day: possible({ year, month: second, day: first }),
    month: possible({ year, month: first, day: second }),
    year: a!.length === 2 && c?.length === 2 ? possible({ year: first, month: second, day: year }) : undefined,
  };
}

const NO_SUCH_DATE = flawed(null, "no_such_date");

function readParts(field: Field, parts: DateParts, found: PrintedDate, context: ValueContext): Derivation {
  const { year, isOpen, other } = yearOf(parts, found.era, field, context);
  const inYear = (each: number): string | null =>
    isoDate(each, { ...parts, day: parts.day ?? (field.range?.take === "end" ? daysIn(each, parts.month) : 1) });
  const value = inYear(year);
  if (!value) return NO_SUCH_DATE;
  if (parts.day === undefined) return flawed(value, "no_day");
  if (!isOpen) return { value };
  return { ...flawed(value, "calendar_open"), alternative: (other && inYear(other)) || undefined };
}

const fallsOn = ({ value }: Derivation, weekday: number | undefined): boolean =>
  (new Date(String(value)).getUTCDay() || 7) === weekday;

function readDayAndMonth(day: Derivation, month: Derivation, found: PrintedDate, context: ValueContext): Derivation {
  const { dateOrder, origin } = context;
  if (dateOrder === "day-first" || dateOrder === "month-first") return dateOrder === "day-first" ? day : month;
  const onWeekday = [day, month].filter((reading) => fallsOn(reading, found.weekday));
  if (onWeekday.length === 1) return onWeekday[0]!;
  // Where the year would come first, a date with none starts with its month.
  const hasYear = found.numbers!.length === 3;
  const local = orderOf(context.locale);
  const custom = customOf(
    "order",
    origin,
    hasYear && local === "year" ? undefined : local,
    (order) => !hasYear || order !== "year",
  );
  const isMonthFirst = custom.value === "year" || (custom.value === "month" && !found.isDotted);
  const [likelier, other] = isMonthFirst ? [month, day] : [day, month];
  // Dots are the mark of countries that put the day first, so a month-first custom does not settle them.
  const isSettled = custom.isSettled && !dateOrder && (isMonthFirst || custom.value === "day");
  return isSettled ? likelier : { ...flawed(likelier.value, "day_order_open"), alternative: other.value };
}

function readNumbers(field: Field, found: PrintedDate, context: ValueContext): Derivation {
  const readings = readingsOf(found.numbers!);
  const [day, month, year] = [readings.day, readings.month, readings.year].map((parts) => {
    const reading = parts && readParts(field, parts, found, context);
    return reading?.value ? reading : undefined;
  });
  const yearLast =
    day && month && day.value !== month.value ? readDayAndMonth(day, month, found, context) : (day ?? month);
  if (!year || year.value === yearLast?.value) return yearLast ?? NO_SUCH_DATE;

  const local = orderOf(context.locale);
  const custom = customOf("order", context.origin, local);
  if (custom.value === "year" && (custom.isSettled || !yearLast)) return year;
  if (!yearLast) return NO_SUCH_DATE;
  const isUnplaced = !context.locale && custom.value === undefined;
  const mayBeYearFirst = custom.value === "year" || (local === "year" && !custom.isSettled) || isUnplaced;
  if (!mayBeYearFirst || yearLast.flaw) return yearLast;
  const [likelier, other] = custom.value === "year" ? [year, yearLast] : [yearLast, year];
  return { ...flawed(likelier.value, "year_order_open"), alternative: other.value };
}

const UNTIL = `(?:[~〜]|${wholeWords(wordsFor("rangeJoin"))})`;
const [SINCE_BEFORE, UNTIL_BEFORE] = [new RegExp(`${notation("since")}\\s*$`), new RegExp(`${UNTIL}\\s*$`)];
const ONWARD_AFTER = new RegExp(`^\\s*(?:${notation("onward")}|${UNTIL})`);
const DATE_FRAME = new RegExp(
  `[\\s_/-]|${UNTIL}|${notation("yearMark", "monthMark", "dayMark", "since", "onward", "through")}`,
  "g",
);

const isPossible = ({ numbers }: PrintedDate): boolean => !numbers || Object.values(readingsOf(numbers)).some(Boolean);

function derive(field: Field, printed: string, context: ValueContext): Derivation {
  const text = foldInPlace(printed);
  const all = findDates(text, context.near !== undefined).filter((date) => !date.isDoubtful || isPossible(date));
  // Beside a date that is plainly one, digits in groups are something else, unless a period is asked for.
  const found =
    !field.range && all.some((date) => !date.isDoubtful)
      ? all.filter((date) => !date.isDoubtful || date.dates.length > 0)
      : all;
  const settled = { ...context, dateOrder: context.dateOrder ?? orderAmong(found, text) };
  const readings = found.flatMap((date) =>
    date.numbers
      ? readNumbers(field, date, settled)
      : date.dates.map((parts) => readParts(field, parts, date, settled)),
  );
  const [first] = readings;
  if (!first) {
    if (/\*\*|xx/i.test(text)) return flawed(null, "date_masked");
    return flawed(
      null,
      /^(?:20)?$/.test(text.replace(DATE_FRAME, "")) && text.trim() !== "20" ? "date_blank" : "no_date",
    );
  }
  if (field.range && readings.length === 2) return readings[field.range.take === "start" ? 0 : 1]!;
  if (readings.some((reading) => reading.value !== first.value)) return flawed(first.value, "several_dates");
  const [before, after] = [text.slice(0, found[0]!.start), text.slice(found[0]!.end)];
  const isStart = ONWARD_AFTER.test(after) || SINCE_BEFORE.test(before);
  const isEnd = UNTIL_BEFORE.test(before);
  const isOtherEnd = field.range?.take === "end" ? isStart && !isEnd : field.range !== undefined && isEnd;
  return isOtherEnd ? flawed(null, "only_other_end") : first;
}

function orderAmong(dates: PrintedDate[], text: string): ValueContext["dateOrder"] {
  const readings = dates.flatMap(({ numbers, start, end, isDoubtful }) => {
    // 10-15-20 may as well be a part number, so it says nothing.
    const isSurelyDate = numbers && !isDoubtful && (numbers[2]!.length === 4 || text.slice(start, end).includes("/"));
    return isSurelyDate ? [readingsOf(numbers)] : [];
  });
  const dayFirst = readings.some(({ day, month }) => day && !month);
  const monthFirst = readings.some(({ day, month }) => month && !day);
  if (dayFirst && monthFirst) return "mixed";
  return dayFirst ? "day-first" : monthFirst ? "month-first" : undefined;
}

export const dateOrderIn = (text: string): ValueContext["dateOrder"] => orderAmong(findDates(text), text);

export const dates: ValueType = {
  find: (_field, text, { near }) =>
    findDates(text, near !== undefined)
      .filter(isPossible)
      .map(({ start, end }) => ({ start, end })),
  derive,
};
