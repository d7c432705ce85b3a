// What one document says: which items it prints, under which labels, and what the customer's form calls them.
import type { Block, Item, Kind, Language } from "./data.ts";
import type { Dice } from "./dice.ts";
import { BLANK, REFERENCE, type Value, Values } from "./values.ts";

/** `elsewhere` is on the page with no label of its own: in the title, a range or a pair of columns. */
type State = "printed" | "blank" | "absent" | "elsewhere";

const isCustomersWording = (label: string): boolean => !/[{^]|^-$/.test(label);

export class Plan {
  readonly kind: Kind;
  readonly language: Language;
  readonly dice: Dice;
  readonly values: Values;
  readonly title: string;
  readonly translation: Record<string, string[]> | undefined;
  readonly #states = new Map<Item, State>();
  readonly #names = new Map<Item, string[]>();
  readonly #isBilingual: boolean;

  constructor(kind: Kind, language: Language, dice: Dice) {
    const blocks = [...kind.blocks];
    const room = language.translations[kind.name] ? 0 : { bill: 4, form: 4, slip: 1, till: 0 }[kind.style];
    for (const aside of dice.some(language.asides, 0, room)) {
      const gaps = Array.from(blocks.keys(), (at) => at + 1).filter((at) => at > 1 && blocks[at - 1]!.is !== "table");
      blocks.splice(dice.pick(gaps), 0, aside);
    }
    [this.kind, this.language, this.dice] = [{ ...kind, blocks }, language, dice];
    this.values = new Values(this.kind, language, dice);
    this.translation = language.translations[kind.name];
    this.#isBilingual = this.translation !== undefined && dice.chance(0.12);
    for (const block of blocks) this.#decide(block);
    const title = dice.pick(this.#usable(this.translation?.title ?? kind.title));
    for (const item of this.#itemsIn(title)) if (dice.chance(0.7)) this.#states.set(item, "elsewhere");
    this.title = this.values.fill(title);
  }

  #decide(block: Block): void {
    const { dice } = this;
    for (const [at, item] of block.items.entries()) {
      const rowHead = block.is === "matrix" ? block.items[at - (at % block.columns.length)]! : item;
      const state = rowHead === item ? this.#draw(item, block) : this.state(rowHead);
      this.#states.set(item, state);
      if (item.mark === "?" && state !== "printed") this.values.lacking.add(item);
      const wordings = item.labels.filter(isCustomersWording);
      const name = wordings[dice.chance(0.8) ? 0 : 1] ?? wordings[0] ?? item.key;
      this.#names.set(item, [
        name,
        ...dice.some(
          wordings.slice(0, 4).filter((each) => each !== name),
          0,
          2,
        ),
      ]);
    }
    const byKey = (key: string) => block.items.find((item) => item.key === key)!;
    const isJoined = dice.chance(0.55);
    for (const item of block.items.filter(({ type }) => ["range", "debit", "credit"].includes(type))) {
      const parts = item.args.split(" ").map(byKey);
      if (parts[0]!.mark === "~") continue;
      this.#states.set(item, isJoined ? "printed" : "absent");
      if (isJoined) for (const part of parts) this.#states.set(part, "elsewhere");
    }
  }

  #draw({ key, mark, description }: Item, block: Block): State {
    if (mark === "~" || (this.translation && !this.translation[key] && mark !== "!")) return "absent";
    if (mark === "!") return "printed";
    const missing = description ? (block.is === "table" ? 0.12 : 0.25) : 0.35;
    if (!this.dice.chance(mark === "?" && !description ? 0.6 : missing)) return "printed";
    const mayBeBlank = ["pairs", "totals", "matrix"].includes(block.is) && this.kind.style !== "till";
    return mayBeBlank && this.dice.chance(this.kind.style === "bill" ? 0.2 : 0.55) ? "blank" : "absent";
  }

  #itemsIn(template: string): Item[] {
    return Array.from(template.matchAll(REFERENCE)).flatMap(([, key]) => this.values.item(key!) ?? []);
  }

  /** Leaves out wordings that would give away a value that the page lacks. */
  #usable(templates: string[]): string[] {
    return templates.filter((each) => this.#itemsIn(each).every((item) => item.mark === "~" || this.isOnPage(item)));
  }

  state(item: Item): State {
    return this.#states.get(item)!;
  }

  isOnPage(item: Item): boolean {
    return ["printed", "elsewhere"].includes(this.state(item));
  }

  /** The items that get a label of their own. */
  labelled(block: Block): Item[] {
    return block.items.filter((item) => ["printed", "blank"].includes(this.state(item)));
  }

  value(item: Item): Value {
    return this.isOnPage(item) ? this.values.of(item) : BLANK;
  }

  /** The form's label, then its aliases. */
  names(item: Item): string[] {
    return this.#names.get(item)!;
  }

  /** A wording that starts with `^` needs its block's heading above it, and `-` is no label at all. */
  label(item: Item, isUnderHeading = false): string {
    const { dice } = this;
    const all = this.#usable(this.translation?.[item.key] ?? item.labels);
    const short = isUnderHeading ? all.filter((each) => each.startsWith("^")) : [];
    const [name = ""] = this.names(item);
    const own = short.length > 0 ? short : all.filter((each) => !each.startsWith("^"));
    const chosen = own.includes(name) && dice.chance(0.38) ? name : dice.pick(own);
    if (chosen === "-") return "";
    const label = this.values.fill(chosen.replace("^", "")).replace(/\p{L}+/gu, (word) => {
      const shorter = this.language.abbreviations[word.toLowerCase()];
      return shorter && dice.chance(0.15) ? dice.pick(shorter) : word;
    });
    return this.#isBilingual ? `${label} / ${dice.pick(item.labels.filter(isCustomersWording))}` : label;
  }

  heading(block: Block): string {
    const headings = this.translation ? this.translation[block.name] : block.heading;
    return headings?.length ? this.values.fill(this.dice.pick(this.#usable(headings))) : "";
  }

  sentences(block: Block): string[] {
    const all = this.#usable(this.translation ? (this.translation[block.name] ?? []) : block.text);
    return this.dice.some(all, 1, 6).map((each) => this.values.fill(each));
  }

  word(list: string): string {
    return this.values.fill(`{${list}}`);
  }
}
