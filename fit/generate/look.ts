// The house style of one document: its type, its rules and its habits.
import { alternatives, type Item } from "./data.ts";
import type { Plan } from "./plan.ts";
import { typeOf } from "./truth.ts";

const LAYOUTS = {
  bill: ["inline", "tabbed", "tabbed", "far", "above", "headers", "cells", "boxes"],
  form: ["boxes", "boxes", "cells", "cells", "underline", "under", "inline", "tabbed", "above"],
  slip: ["inline", "inline", "cells", "cells", "tabbed", "underline", "headers"],
  till: ["inline", "tabbed", "far"],
} as const;

export type Layout = (typeof LAYOUTS)[keyof typeof LAYOUTS][number] | "run";

export const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>");

export const tag = (name: string, classes: string, content: string | string[], attributes = ""): string =>
  `<${name} class="${classes}" ${attributes}>${[content].flat().join("")}</${name}>`;

export const div = (classes: string, content: string | string[], style = ""): string =>
  tag("div", classes, content, `style="${style}"`);

export const isFigure = (item: Item): boolean => ["money", "decimal", "integer"].includes(typeOf(item));

export class Look {
  readonly plan: Plan;
  readonly colon: string;
  readonly isTill: boolean;
  readonly isCjk: boolean;
  readonly variables: string;
  readonly #layout: Layout;
  readonly #ticks: readonly [string, string] | undefined;
  readonly #spreadsLabels: boolean;
  readonly #partsSigns: boolean;
  readonly #isWordy: boolean;
  readonly #statesUnits: boolean;
  readonly #numbering: string | undefined;
  #count = 0;

  constructor(plan: Plan) {
    const { dice, kind, language } = plan;
    const isForm = kind.style === "form";
    this.plan = plan;
    this.colon = plan.word("colon").replace("_", "\u00a0");
    this.isTill = kind.style === "till";
    this.isCjk = /^(zh|ja)/.test(language.name);
    this.#layout = dice.pick(LAYOUTS[kind.style]);
    const boxes = dice.pick([
      ["☑", "☐"],
      ["☒", "☐"],
      ["■", "□"],
      ["[X]", "[&nbsp;&nbsp;]"],
      [tag("i", "tick", "X"), tag("i", "tick", "&nbsp;")],
    ]);
    this.#ticks = dice.chance(isForm ? 0.75 : 0.2) && !this.isTill ? boxes : undefined;
    this.#spreadsLabels = this.isCjk && dice.chance(0.3);
    this.#partsSigns = dice.chance(0.3);
    this.#isWordy = isForm && !this.isCjk && dice.chance(0.5);
    this.#statesUnits = dice.chance(0.15) && !this.isTill;
    this.#numbering = isForm && dice.chance(this.isCjk ? 0.1 : 0.45) ? dice.pick([". ", " ", ") "]) : undefined;
    const font = plan.word(this.isTill ? "till_font" : "font");
    const accent = this.isTill
      ? "#000"
      : dice.pick(["#000", "#000", "#333", "#17407a", "#0b6b5d", "#8c1d24", "#5b3d8a"]);
    const [labelWeight, valueWeight] = dice.pick([
      [400, 400],
      [400, 400],
      [700, 400],
      [700, 400],
      [400, 700],
    ]);
    this.variables = Object.entries({
      font,
      accent,
      entry: dice.chance(isForm ? 0.7 : 0.12) ? plan.word("entry_font") : font,
      size: `${dice.between(this.isCjk ? 17 : 15, this.isTill ? 18 : 21) / 2}pt`,
      leading: dice.between(112, 150) / 100,
      gap: `${dice.between(3, this.isTill ? 7 : 18) / 10}em`,
      pad: `${dice.between(5, this.isTill ? 10 : 45) / 100}em`,
      rule: `${dice.pick([0.5, 0.75, 1])}pt solid ${dice.pick(["#000", "#000", "#999", accent])}`,
      shade: dice.pick(["transparent", "#eee", "#ddd", "#e3ecf7"]),
      "label-weight": this.isTill ? 400 : labelWeight,
      "value-weight": this.isTill ? 400 : valueWeight,
      "label-size": `${this.isTill ? 1 : dice.pick([1, 1, 1, 0.9, 0.8])}em`,
      "label-case": dice.pick(["none", "none", "capitalize", "uppercase"]),
      "label-colour": dice.pick(["#000", "#000", "#666", accent]),
      "value-case": dice.chance(this.isTill ? 0.5 : 0.2) ? "uppercase" : "none",
    })
      .map(([name, value]) => `--${name}:${value}`)
      .join(";");
  }

  layout(): Layout {
    const { dice, kind } = this.plan;
    return dice.chance(0.6) ? this.#layout : dice.chance(0.07) ? "run" : dice.pick(LAYOUTS[kind.style]);
  }

  label(item: Item, { isUnderHeading = false, isNumbered = false } = {}): string {
    let label = this.plan.label(item, isUnderHeading);
    if (!label) return "";
    if (this.#spreadsLabels && label.length <= 3) label = Array.from(label).join(label.length === 2 ? "\u3000" : " ");
    if (this.#statesUnits && typeOf(item) === "money")
      label += ` ${this.plan.language.lists.money_unit?.[0] ?? `(${this.plan.language.currency})`}`;
    const hints = this.plan.language.lists[item.type === "date" ? "date_hint" : "hint"];
    if (isNumbered && this.#isWordy && hints && this.plan.dice.chance(0.3)) label += ` ${this.plan.dice.pick(hints)}`;
    return escaped(isNumbered && this.#numbering ? `${++this.#count}${this.#numbering}${label}` : label);
  }

  /** All of the item's options where they are printed with tick boxes. */
  options(item: Item): string[] {
    if (!this.#ticks) return [];
    return item.type === "boolean"
      ? this.plan.language.lists.yes_no!
      : item.type === "enum"
        ? alternatives(item.args)
        : [];
  }

  /** Spreadsheets put the currency sign at the far left of its cell. */
  withSignApart(text: string): string {
    return this.#partsSigns ? text.replace(/^[$£€¥]/, (sign) => tag("span", "sign", sign)) : text;
  }

  value(item: Item): string {
    const { text } = this.plan.value(item);
    const options = this.options(item).map((option) =>
      tag("span", "option", `${this.#ticks![option === text ? 0 : 1]} ${escaped(option)}`),
    );
    if (options.length > 0) return options.join(" ");
    const placeholders = this.plan.language.lists[`blank_${typeOf(item)}`];
    if (!text && placeholders && this.plan.dice.chance(0.4)) return escaped(this.plan.dice.pick(placeholders));
    const tail = text && item.type === "date" && this.plan.dice.chance(0.08) ? ` ${this.plan.word("time")}` : "";
    const line = this.plan.dice.chance(0.6) ? text.replaceAll("\n", this.isCjk ? "" : ", ") : text;
    return (
      tag("span", isFigure(item) || item.type === "date" ? "entry whole" : "entry", escaped(line) || "&nbsp;") + tail
    );
  }
}
