import type { Field } from "@formwright/contracts/form";
import { foldInPlace } from "../fold.ts";
import { type DateParts, findDates, fullYear, type PrintedDate } from "./date-spellings.ts";
import { type Derivation, flawed, type ValueContext, type ValueType } from "./type.ts";

const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

function isoDate({ year, month, day = 1 }: DateParts): string | null {
  const exists = year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(year, month);
  return exists ? new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10) : null;
}

type Order = "day" | "month" | "year";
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

function readingsOf([a, b, c]: [string, string, string]): Record<Order, string | null> {
  return {
    day: isoDate({ year: fullYear(c), month: Number(b), day: Number(a) }),
    month: isoDate({ year: fullYear(c), month: Number(a), day: Number(b) }),
    year: a.length === 2 && c.length === 2 ? isoDate({ year: fullYear(a), month: Number(b), day: Number(c) }) : null,
  };
}

const NO_SUCH_DATE = flawed(null, "no_such_date");

function readNumbers(numbers: [string, string, string], dotted: boolean, context: ValueContext): Derivation {
  const readings = readingsOf(numbers);
  const local = orderOf(context.locale);
  if (local === "year" && readings.year) return { value: readings.year };
  const { day, month } = readings;
  if (!day && !month) return NO_SUCH_DATE;
  if (!day || !month || day === month) {
    const mayBeYearFirst = !context.locale && readings.year;
    if (!mayBeYearFirst) return { value: day ?? month };
    return { ...flawed(day ?? month, "year_order_open"), alternative: readings.year };
  }
  const shown = { "day-first": "day", "month-first": "month", mixed: "open" }[context.dateOrder!] ?? local;
  // Dots are the mark of countries that put the day first, so a month-first locale does not settle them.
  if (shown === "day" || (shown === "month" && (context.dateOrder || !dotted))) return { value: readings[shown] };
  const [value, alternative] = local === "month" && !dotted ? [month, day] : [day, month];
  return { ...flawed(value, "day_order_open"), alternative };
}

function readDates(field: Field, text: string, found: PrintedDate, context: ValueContext): Derivation[] {
  if (found.numbers) return [readNumbers(found.numbers, text.slice(found.start, found.end).includes("."), context)];
  return found.dates.map((parts) => {
    const lastDay = field.range?.take === "end" ? daysIn(parts.year, parts.month) : 1;
    const value = isoDate({ ...parts, day: parts.day ?? lastDay });
    if (!value) return NO_SUCH_DATE;
    return parts.day === undefined ? flawed(value, "no_day") : { value };
  });
}

function derive(field: Field, printed: string, context: ValueContext): Derivation {
  const text = foldInPlace(printed);
  const found = findDates(text);
  const settled = { ...context, dateOrder: context.dateOrder ?? dateOrderIn(text) };
  const readings = found.flatMap((date) => readDates(field, text, date, settled));
  const [first] = readings;
  if (!first) {
    if (/\*\*|xx/i.test(text)) return flawed(null, "date_masked");
    const isUnfilled = /^[\s_年月日至起止自从到~/-]*$|^\s*20[\s_]*年[\s_月日]*$/.test(text);
    return isUnfilled ? flawed(null, "date_blank") : flawed(null, "no_date");
  }
  if (field.range && readings.length === 2) return readings[field.range.take === "start" ? 0 : 1]!;
  if (readings.some((reading) => reading.value !== first.value)) {
    return flawed(first.value, "several_dates");
  }
  const [before, after] = [text.slice(0, found[0]!.start), text.slice(found[0]!.end)];
  const isStart = /^\s*[起至到~]|^\s*(to|until)\b/i.test(after) || /([自从]|\b(from|since))\s*$/i.test(before);
  const isEnd = /([至到~]|\b(to|until))\s*$/i.test(before);
  const isOtherEnd = field.range?.take === "end" ? isStart && !isEnd : field.range !== undefined && isEnd;
  return isOtherEnd ? flawed(null, "only_other_end") : first;
}

export function dateOrderIn(text: string): ValueContext["dateOrder"] {
  const readings = findDates(text).flatMap(({ numbers, start, end }) => {
    // 10-15-20 may as well be a part number, so it says nothing.
    const isSurelyDate = numbers && (numbers[2].length === 4 || text.slice(start, end).includes("/"));
    return isSurelyDate ? [readingsOf(numbers)] : [];
  });
  const dayFirst = readings.some(({ day, month }) => day && !month);
  const monthFirst = readings.some(({ day, month }) => month && !day);
  if (dayFirst && monthFirst) return "mixed";
  return dayFirst ? "day-first" : monthFirst ? "month-first" : undefined;
}

export const dates: ValueType = {
  find: (_field, text) =>
    findDates(text)
      .filter(({ numbers }) => !numbers || Object.values(readingsOf(numbers)).some(Boolean))
      .map(({ start, end }) => ({ start, end })),
  derive,
};
