// Makes each item's value, on demand, since values refer to one another.
import { creditCode, inCapitals, residentId } from "./chinese.ts";
import { alternatives, type Item, type Kind, type Language } from "./data.ts";
import type { Dice } from "./dice.ts";
import { type Notation, notationOf } from "./notation.ts";

export type Reading = string | boolean;

export interface Value {
  text: string;
  /** Equally right readings of the text. None for a blank. */
  readings: Reading[];
  number?: number;
}

export type Row = Map<string, Value>;

export const BLANK: Value = { text: "", readings: [], number: 0 };
export const REFERENCE = /\{([\w.]+)\}/g;
const DAY_MS = 86_400_000;

const plain = (text: string): Value => ({ text, readings: [text.replace(/\s*\n\s*/g, " ")] });

export class Values {
  readonly notation: Notation;
  /** Optional terms that this document lacks, which count as zero. */
  readonly lacking = new Set<Item>();
  readonly #made = new Map<string, Value>();
  readonly #tables = new Map<string, Row[]>();
  readonly #today: number;
  readonly #deductionSign: number;
  readonly #kind: Kind;
  readonly #language: Language;
  readonly #dice: Dice;

  constructor(kind: Kind, language: Language, dice: Dice) {
    [this.#kind, this.#language, this.#dice] = [kind, language, dice];
    this.notation = notationOf(language, dice);
    this.#today = Date.UTC(2020, 0, dice.between(180, 2400));
    this.#deductionSign = dice.pick([1, -1]);
  }

  item(key: string): Item | undefined {
    return this.#kind.blocks
      .flatMap((block) => (block.is === "table" ? [] : block.items))
      .find((item) => item.key === key);
  }

  of(item: Item): Value {
    if (!this.#made.has(item.key)) this.#made.set(item.key, this.#make(item));
    return this.#made.get(item.key)!;
  }

  rows(name: string): Row[] {
    if (this.#tables.has(name)) return this.#tables.get(name)!;
    const {
      items,
      rows: [min, max],
    } = this.#kind.blocks.find((block) => block.name === name)!;
    const count = this.#dice.between(min, this.#dice.chance(0.3) ? max : Math.min(max, min + 5));
    const rows: Row[] = [];
    for (let at = 0; at < count; at++) {
      const row: Row = new Map();
      for (const item of items) {
        const make = () => this.#make(item, row, rows.at(-1), at, count);
        const tries = Array.from({ length: item.type === "text" ? 4 : 1 }, make);
        const fresh = tries.find(({ text }) => rows.every((other) => other.get(item.key)!.text !== text));
        row.set(item.key, item.mark === "?" && this.#dice.chance(0.35) ? BLANK : (fresh ?? tries[0]!));
      }
      rows.push(row);
    }
    this.#tables.set(name, rows);
    return rows;
  }

  /** Replaces `{name}` by a cell, an item, one of a list or what Faker calls so, and `##` and `??` by digits and letters. */
  fill(template: string, row?: Row): string {
    const dice = this.#dice;
    return template
      .replace(/#{2,}/g, ({ length }) => dice.string.numeric({ length, allowLeadingZeros: length > 4 }))
      .replace(/\?{2,}/g, ({ length }) => dice.string.alpha({ length, casing: "upper" }))
      .replace(/<(\d+)-(\d+)>/g, (_, min, max) => String(dice.between(Number(min), Number(max))))
      .replace(/ *\/\/ */g, "\n")
      .replace(REFERENCE, (_, name: string) => {
        if (name.includes(".")) return dice.helpers.fake(`{{${name}}}`);
        if (name === "year") return String(new Date(this.#today).getUTCFullYear());
        const list = this.#kind.lists[name] ?? this.#language.lists[name];
        if (list) return this.fill(dice.pick(list), row);
        return this.#named(name, row).text;
      });
  }

  #named(name: string, row?: Row): Value {
    const item = this.item(name);
    const value = row?.get(name) ?? (item && this.of(item));
    if (!value) throw new Error(`${this.#kind.name} in ${this.#language.name} knows no "${name}".`);
    return value;
  }

  /** A sum of products of numbers, items, cells and whole columns (`table.column`). */
  #evaluate(expression: string, row?: Row): number {
    const operand = (name: string): number => {
      if (!Number.isNaN(Number(name))) return Number(name);
      const [table = "", column] = name.split(".");
      return column ? sumOf(this.rows(table), column) : this.#named(name, row).number!;
    };
    const product = (term: string) =>
      term.split(" * ").reduce(
        (result, factor) =>
          result *
          factor
            .split(" / ")
            .map(operand)
            .reduce((a, b) => a / b),
        1,
      );
    return expression
      .replaceAll(" - ", " + -1 * ")
      .split(" + ")
      .reduce((sum, term) => sum + product(term), 0);
  }

  /** From `= EXPRESSION`, `MIN MAX [UNIT]` or `ONE|OF|THESE`. */
  #number(args: string, places: number, row?: Row, scale = 1): number {
    if (args.startsWith("= ")) return Number(this.#evaluate(args.slice(2), row).toFixed(places));
    const [min = 0, max = min] = this.fill(this.#dice.pick(alternatives(args)), row)
      .split(" ")
      .map(Number);
    const drawn = (min + (max - min) * this.#dice.number.float() ** 2) * scale;
    return Number(drawn.toFixed(this.#dice.chance(0.25) && drawn > 5 && min !== max ? 0 : places));
  }

  #make(item: Item, row?: Row, above?: Row, at = 0, count = 1): Value {
    if (this.lacking.has(item)) return BLANK;
    const { type, args } = item;
    const [dice, notation] = [this.#dice, this.notation];
    const [first = "", second = "", third] = args.split(" ");
    const amount = () => this.#number(args, notation.places, row, this.#language.scale);
    const money = (number: number, printed = number, places = notation.places): Value => ({
      number,
      text: notation.money(printed, row !== undefined, places),
      readings: [printed.toFixed(2)],
    });
    const measure = (places: number, precision = places): Value => {
      const number = this.#number(args, precision, row);
      const unit = third && !args.startsWith("=") ? ` ${third}` : "";
      return { number, text: notation.number(number, places) + unit, readings: [number.toFixed(places)] };
    };
    switch (type) {
      case "money":
        return money(amount());
      case "limit": {
        const number = Math.round(amount());
        return money(number, number, 0);
      }
      case "deduction": {
        const number = amount();
        return money(number, number * this.#deductionSign);
      }
      case "movement":
        return money(amount() * dice.pick([-1, -1, 2]));
      case "debit":
      case "credit": {
        const number = this.#named(args, row).number! * (type === "debit" ? -1 : 1);
        return number > 0 ? money(number) : BLANK;
      }
      case "balance":
        return money(
          (above?.get(item.key) ?? this.#named(first)).number! + this.#evaluate(args.slice(first.length + 1), row),
        );
      case "integer":
        return measure(0);
      case "decimal":
        return measure(2);
      case "quantity":
        return measure(this.#today % 7 < 2 ? 2 : 0, 0);
      case "position":
        return plain(String(at + 1));
      case "date": {
        const share = (at + dice.number.float()) / count;
        const day = new Date(
          this.#today + Math.round(Number(first) + (Number(second) - Number(first)) * share) * DAY_MS,
        );
        const text = notation.date(day, row !== undefined);
        const isYearless = third === "yearless" && this.#today % 11 < 4;
        return {
          text: isYearless ? text.replace(/[-/., ]+\d{4}$|(?<=\/\d\d)\/\d\d$/, "") : text,
          readings: [day.toISOString().slice(0, 10)],
        };
      }
      case "range":
        return plain(`${this.#named(first).text} ${this.fill("{until}")} ${this.#named(second).text}`);
      case "boolean": {
        const isYes = dice.chance(0.5);
        return { text: this.#language.lists.yes_no![isYes ? 0 : 1]!, readings: [isYes] };
      }
      case "capitals":
        return plain(inCapitals(this.#named(args).number!));
      case "cn_id": {
        return plain(residentId(this.fill("{region}19<60-99>0<1-9><10-28>###")));
      }
      case "cn_uscc":
        return plain(creditCode(this.fill("91{region}MA#######")));
      case "part":
        return plain(this.#named(first, row).text.split(" = ")[Number(second)]!);
      case "text":
      case "enum": {
        // What follows a `+` is a line of detail, which a reader may keep or leave.
        const [name = "", detail] = this.fill(dice.pick(alternatives(args)), row).split(" + ");
        return detail ? { text: `${name}\n${detail}`, readings: [`${name} ${detail}`, name] } : plain(name);
      }
      default:
        return plain(this.fill(`{${type}}`, row));
    }
  }
}

export const sumOf = (rows: Row[], column: string): number =>
  rows.reduce((sum, row) => sum + row.get(column)!.number!, 0);
