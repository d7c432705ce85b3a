// Lays out tables of rows, and matrices of labels by headers.
import type { Block, Item } from "./data.ts";
import { div, escaped, isFigure, type Look, tag } from "./look.ts";
import { typeOf } from "./truth.ts";
import { type Row, sumOf } from "./values.ts";

function classesOf(look: Look): string {
  const { dice } = look.plan;
  if (look.isTill) return `wide ${dice.pick(["bare", "lined"])} top`;
  const rules =
    look.isCjk && dice.chance(0.6)
      ? "ruled"
      : dice.pick(["ruled", "banded", "bare", "lined", "lined", "divided", "columned"]);
  return `wide ${rules} ${dice.pick(["top", "top", "middle", "middle", "bottom"])} ${dice.pick(["", "", "", "inverse"])}`;
}

export function matrix(look: Look, block: Block): string {
  const { plan } = look;
  const count = block.columns.length;
  const headers = block.columns.map((each) => escaped(plan.values.fill(plan.dice.pick(each))));
  const rows = plan
    .labelled(block)
    .flatMap((item, at, items) =>
      at % count === 0 ? [[look.label(item), ...items.slice(at, at + count).map((each) => look.value(each))]] : [],
    );
  let grid = [["", ...headers], ...rows];
  if (rows.length <= 5 && plan.dice.chance(0.25)) grid = grid[0]!.map((_, at) => grid.map((row) => row[at]!));
  const align = plan.dice.pick(["right", "right", "centre", "left"]);
  return tag(
    "table",
    `matrix ${classesOf(look)}`,
    grid.map((row, line) =>
      tag(
        "tr",
        "",
        row.map((cell, at) => tag(line === 0 ? "th" : "td", at === 0 ? "label left" : align, cell)),
      ),
    ),
  );
}

function columnsOf(look: Look, block: Block): Item[] {
  const columns = look.plan.labelled(block);
  const at = look.plan.dice.between(0, 8);
  const maySwap =
    at < columns.length - 2 && columns[at]!.type !== "position" && !block.sums.includes(columns[at + 1]!.key);
  return maySwap ? columns.toSpliced(at, 2, columns[at + 1]!, columns[at]!) : columns;
}

/** `foot` holds the totals that are printed as the table's last rows. */
export function table(look: Look, block: Block, foot: Item[]): string {
  const { plan } = look;
  const { dice, values } = plan;
  const columns = columnsOf(look, block);
  const rows = values.rows(block.name);
  const [figures, words] = dice.pick([
    ["right", "left"],
    ["right", "left"],
    ["right", "left"],
    ["centre", "left"],
    ["centre", "centre"],
    ["left", "left"],
  ]);
  const align = (item: Item) => (isFigure(item) ? (look.isTill ? "right" : figures) : words);
  const [centresHeaders, breaksHeaders] = [dice.chance(0.25), dice.chance(0.25)];
  const captions = tag(
    "tr",
    "",
    columns.map((item) =>
      tag(
        "th",
        centresHeaders ? "centre" : align(item),
        breaksHeaders ? look.label(item).replace(" ", "<br>") : look.label(item),
      ),
    ),
  );
  const lead = columns.findLastIndex((item) => typeOf(item) !== "money") + 1;
  const hasTier = !look.isTill && columns.length - lead > 1 && dice.chance(0.2);
  const tier = tag("tr", "", [
    tag("th", "", "", `colspan=${lead}`),
    tag("th", "centre", plan.language.currency, `colspan=${columns.length - lead}`),
  ]);
  const header = tag("thead", dice.chance(0.3) ? "once" : "", [hasTier ? tier : "", captions]);

  const name = columns.find((item) => item.description && typeOf(item) === "text");
  const namesApart = name && columns.length > 3 && dice.chance(look.isTill ? 0.5 : 0.06);
  const width = dice.pick(["", "", `width:${dice.between(22, 45)}%`]);
  const nothing = dice.pick(["", "", "", "-"]);
  const line = (row: Row): string => {
    const text = (item: Item) => tag("span", "entry", look.withSignApart(escaped(row.get(item.key)!.text)) || nothing);
    const cells = columns.map((item) =>
      item === name
        ? tag("td", align(item), namesApart ? "" : text(item), `style="${width}"`)
        : tag("td", `${align(item)} ${row.get(item.key)!.text.length < 16 ? "whole" : ""}`, text(item)),
    );
    return (
      (namesApart ? tag("tr", "", tag("td", "", text(name), `colspan=${columns.length}`)) : "") + tag("tr", "", cells)
    );
  };

  const firstSum = columns.findIndex(({ key }) => block.sums.includes(key));
  const sumAlign = dice.pick(["left", "right", look.isCjk ? "centre" : "right"]);
  const sumLine = (label: string, cell: (key: string) => string) =>
    tag("tr", "sum", [
      tag("td", `label ${sumAlign}`, label, `colspan=${firstSum}`),
      ...columns.slice(firstSum).map((item) => tag("td", `whole ${align(item)}`, cell(item.key))),
    ]);
  const sums = (part: Row[]) => (key: string) =>
    block.sums.includes(key) ? values.notation.money(sumOf(part, key), true) : "";

  const body = rows.map(line);
  const sections = rows.length > 3 && !plan.translation && dice.chance(0.35) ? dice.some(block.sections, 2, 3) : [];
  const headsSections = sections.length > 0 && rows.length < 14 && dice.chance(0.35);
  const hasSubtotals = firstSum > 0 && dice.chance(0.6);
  for (const [at, section] of sections.entries()) {
    const [start = 0, end = 0] = [at, at + 1].map((each) => Math.round((each * rows.length) / sections.length));
    body[start] =
      tag("tr", "", tag("td", "section", escaped(values.fill(section)), `colspan=${columns.length}`)) +
      (headsSections ? captions : "") +
      body[start];
    if (hasSubtotals) body[end - 1] += sumLine(plan.word("section_total"), sums(rows.slice(start, end)));
  }
  if (rows.length < 5 && !look.isTill && dice.chance(0.2))
    body.push(tag("tr", "", tag("td", "", "&nbsp;").repeat(columns.length)).repeat(3));
  for (const item of foot) {
    const others = plan.isOnPage(item) && item.args === `= ${block.name}.${block.sums[0]}` ? sums(rows) : () => "";
    body.push(sumLine(look.label(item), (key) => (key === block.sums[0] ? look.value(item) : others(key))));
  }

  const classes = classesOf(look);
  if (look.isTill) return tag("table", classes, [dice.chance(0.5) ? header : "", ...body]);
  if (rows.length < 14 || dice.chance(0.4)) return tag("table", classes, [headsSections ? "" : header, ...body]);
  const cut = dice.between(9, Math.min(18, rows.length - 2));
  const carries = firstSum > 0 && dice.chance(0.7);
  const carried = (list: string) => (carries ? sumLine(plan.word(list), sums(rows.slice(0, cut))) : "");
  return [
    tag("table", classes, [header, ...body.slice(0, cut), carried("carried_forward")]),
    div("small right", escaped(plan.word("continued")), "break-after:page"),
    tag("table", classes, [header, carried("brought_forward"), ...body.slice(cut)]),
  ].join("");
}
