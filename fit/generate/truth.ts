// The form that a customer would write for a kind of document, and its true values on one of them.
import type { Field, FieldType, Form } from "../../libs/contracts/src/form.ts";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { parseForm } from "../../libs/forms/src/definition.ts";
import { operandsOf } from "../../libs/forms/src/operands.ts";
import { alternatives, type Block, type Item } from "./data.ts";
import type { Plan } from "./plan.ts";
import { BLANK, type Reading, type Row, type Value } from "./values.ts";

const MONEY = ["money", "limit", "deduction", "movement", "debit", "credit", "balance"];
const AS_NAMED = [
  "address",
  "phone",
  "email",
  "date",
  "integer",
  "decimal",
  "enum",
  "boolean",
  "cn_id",
  "cn_uscc",
] as const;

export function typeOf({ type }: Item): FieldType {
  if (MONEY.includes(type)) return "money";
  return type === "quantity" ? "decimal" : (AS_NAMED.find((each) => each === type) ?? "text");
}

function fieldOf(plan: Plan, block: Block, item: Item, currency: string | undefined): Field {
  const [label = "", ...aliases] = plan.names(item);
  const type = typeOf(item);
  const range = block.items.find((each) => each.type === "range" && each.args.split(" ").includes(item.key));
  return {
    key: item.key,
    label,
    aliases: aliases.length > 0 ? aliases : undefined,
    type,
    description: item.description,
    required: (item.mark === "!" && plan.dice.chance(0.6)) || undefined,
    currency: type === "money" ? currency : undefined,
    signed:
      ["deduction", "movement", "balance"].includes(item.type) ||
      (type === "money" && item.args.includes(" - ")) ||
      undefined,
    options: type === "enum" ? alternatives(item.args).map((value) => ({ value })) : undefined,
    range: range && { labels: plan.names(range), take: range.args.startsWith(`${item.key} `) ? "start" : "end" },
    hint: block.is === "letterhead" && (item === block.items[0] || type === "address") ? "letterhead" : undefined,
    means: plan.kind.means[item.key],
  };
}

function formOf(plan: Plan): Form {
  const { kind, language, dice } = plan;
  if (kind.builtin && dice.chance(0.3)) return builtinForm(kind.builtin)!;
  const isLocal = !kind.builtin || dice.chance(0.6);
  const askable = (block: Block) =>
    block.items
      .filter((item) => item.description)
      .map((item) => fieldOf(plan, block, item, isLocal ? language.currency : undefined));
  const fields = dice.some(kind.blocks.filter((block) => block.is !== "table").flatMap(askable), 9, 12);
  const slots = kind.blocks
    .filter((block) => block.is === "table" && block.items.some((item) => item.description) && dice.chance(0.85))
    .map((block) => ({ key: block.name, label: block.heading[0], kind: "rows", columns: askable(block) }));
  const keys = [
    ...fields.map(({ key }) => key),
    ...slots.flatMap((slot) => slot.columns.map(({ key }) => `${slot.key}.${key}`)),
  ];
  const rules = kind.rules.filter((rule) => operandsOf(rule).every((key) => keys.includes(key)) && dice.chance(0.8));
  return parseForm({
    key: kind.name,
    title: kind.title[0],
    locale: isLocal ? language.name : "en",
    fields,
    slots,
    rules,
  });
}

function readingsOf({ readings }: Value): Reading | Reading[] | null {
  const distinct = [...new Set(readings)];
  return distinct.length > 1 ? distinct : (distinct[0] ?? null);
}

/** Call it after the page is laid out, which may add readings. */
export function truthOf(plan: Plan): object {
  const form = formOf(plan);
  const fields = form.fields.map(({ key }) => [key, readingsOf(plan.value(plan.values.item(key)!))]);
  const slots = form.slots.map((slot) => {
    const { items } = plan.kind.blocks.find((block) => block.name === slot.key)!;
    const cell = (row: Row, key: string): Value => {
      const state = plan.state(items.find((item) => item.key === key)!);
      if (state !== "elsewhere") return state === "printed" ? row.get(key)! : BLANK;
      // Debits and credits in columns of their own are printed with no sign.
      return items
        .filter((item) => item.args === key)
        .map((item) => row.get(item.key)!)
        .find((value) => value !== BLANK)!;
    };
    const cells = (row: Row) => Object.fromEntries(slot.columns.map(({ key }) => [key, readingsOf(cell(row, key))]));
    return [slot.key, plan.values.rows(slot.key).map(cells)];
  });
  return { form, loose: true, drafts: [{ fields: Object.fromEntries(fields), slots: Object.fromEntries(slots) }] };
}
