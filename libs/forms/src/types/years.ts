// From a year as printed, or from none, to the year of the common era.
import type { Field } from "@formwright/contracts/form";
import { entriesIn, lazily } from "@formwright/language/lexicon";
import { wholeWords } from "@formwright/language/patterns";
import { countries } from "./countries.ts";
import type { DateParts, PrintedDate } from "./date-spellings.ts";
import { countryOf } from "./origin.ts";
import type { ValueContext } from "./type.ts";

export const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

export function isoDate(year: number, { month, day = 1 }: DateParts): string | null {
  const exists = year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(year, month);
  return exists ? new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10) : null;
}

/** With nothing else to go by, two-digit years below this are in this century. */
const CENTURY_PIVOT = 70;
/** How far after the record a date may lie: a mortgage's term, and some more. */
const MAX_YEARS_AHEAD = 40;
const BUDDHIST_OFFSET = -543;
const FIRST_BUDDHIST_YEAR = 2500;

const birth = lazily(
  () => new RegExp(wholeWords(entriesIn(({ synonyms }) => `${synonyms.birth ?? ""}, ${synonyms.birthDate ?? ""}`))),
);

function fullYear(year: number, field: Field, near: string | undefined): number {
  const now = near ? Number(near.slice(0, 4)) : undefined;
  const last = birth().test(field.label)
    ? (now ?? new Date().getUTCFullYear())
    : now === undefined
      ? 1999 + CENTURY_PIVOT
      : now + MAX_YEARS_AHEAD;
  return last - ((last - year) % 100);
}

function closestYear(parts: DateParts, near: string): number {
  const year = Number(near.slice(0, 4));
  const distance = (each: number): number => {
    const date = isoDate(each, parts);
    return date ? Math.abs(Date.parse(date) - Date.parse(near)) : Number.MAX_VALUE;
  };
  return [year, year - 1, year + 1].sort((a, b) => distance(a) - distance(b))[0]!;
}

/** The countries that the page and the locale point to, once for each sign. */
function countriesOf({ origin, locale }: ValueContext): (string | undefined)[] {
  const spoken = [origin?.language, locale].map((each) => each && countryOf(each));
  return [origin?.addresses[0], origin?.currency, ...spoken];
}

export interface Year {
  year: number;
  /** Set if the calendar is open; `other` is then the year in the other one, if there is such a year. */
  isOpen?: boolean;
  other?: number;
}

export function yearOf(parts: DateParts, era: PrintedDate["era"], field: Field, context: ValueContext): Year {
  const { year } = parts;
  if (year === undefined) return { year: closestYear(parts, context.near!) };
  if (year >= 1000 && year < FIRST_BUDDHIST_YEAR) return { year };
  const places = countriesOf(context);
  if (year >= FIRST_BUDDHIST_YEAR) return { year: year + BUDDHIST_OFFSET, isOpen: !places.includes("TH") };
  if (era) return { year: year + era.offset, isOpen: era.isInitial && !places.includes("JP") };
  if (year >= 100) return { year: year + countries.TW!.calendar!.offset, isOpen: !places.includes("TW") };

  const common = fullYear(year, field, context.near);
  const place = places.find((code) => {
    const calendar = countries[code ?? ""]?.calendar;
    return calendar && year >= calendar.from && year <= calendar.to;
  });
  if (!place) return { year: common };
  // In the common era a Thai receipt's 69 would be decades away. Japan's 08 and Taiwan's 99 could be either.
  const isSure = place === "TH" && places.filter((code) => code === place).length > 1;
  return { year: year + countries[place]!.calendar!.offset, isOpen: !isSure, other: common };
}
