// How one document writes its numbers and dates.
import type { Language } from "./data.ts";
import type { Dice } from "./dice.ts";

export interface Notation {
  /** Decimal places of the currency. */
  places: number;
  number(value: number, places: number): string;
  money(value: number, isCell: boolean, places?: number): string;
  date(day: Date, isCell: boolean): string;
}

function writeDate(day: Date, pattern: string, locale: string): string {
  const [year, month, date] = [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()];
  const named = (length: "long" | "short") => day.toLocaleString(locale, { month: length, timeZone: "UTC" });
  const padded = (value: number) => String(value).padStart(2, "0");
  const parts: Record<string, string | number> = {
    YYYY: year,
    YY: padded(year % 100),
    MMMM: named("long"),
    MMM: named("short"),
    MM: padded(month),
    M: month,
    DD: padded(date),
    D: date,
    REIWA: year - 2018,
    ROC: year - 1911,
  };
  return pattern.replace(/REIWA|ROC|Y+|M+|D+/g, (token) => String(parts[token]));
}

export function notationOf({ name, currency, lists }: Language, dice: Dice): Notation {
  const places = ["JPY", "TWD"].includes(currency) ? 0 : 2;
  const useGrouping = dice.chance(0.8);
  const sign = dice.pick(lists.money_format!);
  const cellSign = dice.chance(0.3) ? sign : "9";
  const negative = dice.pick(lists.negative_format!);
  const long = dice.pick(lists.date_format!);
  const short = long.includes("MMMM") ? lists.date_format![0]! : long;
  const number = (value: number, digits: number) =>
    value
      .toLocaleString(name, { useGrouping, minimumFractionDigits: digits, maximumFractionDigits: digits })
      .replace(/\s/g, "\u00a0");
  return {
    places,
    number,
    money(value, isCell, digits = places) {
      const text = (isCell ? cellSign : sign).replace("9", () => number(Math.abs(value), digits));
      return value < 0 ? negative.replace("9", () => text) : text;
    },
    // A date of birth with two digits for its year could not be read.
    date: (day, isCell) =>
      writeDate(
        day,
        day.getUTCFullYear() < 2019 ? lists.date_format![0]! : isCell || dice.chance(0.15) ? short : long,
        name,
      ),
  };
}
