// Lays out labels and their values.
import type { Item } from "./data.ts";
import { div, escaped, isFigure, type Layout, type Look, tag } from "./look.ts";

export interface Pair {
  label: string;
  value: string;
  isLong: boolean;
}

export function pairOf(look: Look, item: Item, wording?: Parameters<Look["label"]>[1]): Pair {
  const text = look.options(item).join("    ") || look.plan.value(item).text;
  return { label: look.label(item, wording), value: look.value(item), isLong: text.length > (look.isCjk ? 19 : 32) };
}

function inRows(pairs: Pair[], count: number, keepsLongApart: boolean): Pair[][] {
  const rows: Pair[][] = [];
  for (const pair of pairs) {
    const last = rows.at(-1);
    if (last && last.length < count && !(keepsLongApart && (pair.isLong || last[0]!.isLong))) last.push(pair);
    else rows.push([pair]);
  }
  return rows;
}

/** `room` is how many pairs fit side by side. A `spine` is a heading in a tall cell at their left. */
export function layOut(look: Look, pairs: Pair[], layout: Layout, room: number, spine = ""): string {
  const { dice } = look.plan;
  const isStacked = ["above", "under", "boxes", "headers"].includes(layout);
  const count = isStacked ? dice.between(room, room + 2) : dice.between(Math.min(room, 2), room);
  const rows = inRows(pairs, count, layout !== "headers" && dice.chance(0.75));
  const hasColon = dice.chance(
    layout === "inline" || layout === "run" ? 0.85 : isStacked || layout === "cells" ? 0.12 : 0.55,
  );
  const label = (pair: Pair) => (pair.label && hasColon ? pair.label + look.colon : pair.label);

  if (layout === "run")
    return div(
      "",
      pairs
        .map((pair) => `${tag("span", "label", label(pair))} ${pair.value}`)
        .join(dice.pick([" | ", " · ", "&emsp;&emsp;"])),
    );
  if (layout === "headers") {
    const classes = `wide headers ${dice.pick(["ruled", "ruled", "bare", "lined"])} ${dice.pick(["left", "centre"])}`;
    return rows
      .map((row) =>
        tag("table", classes, [
          tag(
            "tr",
            "",
            row.map((pair) => tag("td", "label shaded", label(pair))),
          ),
          tag(
            "tr",
            "",
            row.map((pair) => tag("td", "", pair.value)),
          ),
        ]),
      )
      .join("");
  }
  if (layout === "tabbed" || layout === "cells") {
    const classes = layout === "cells" ? "wide ruled cells" : `tabbed ${count > 1 ? "wide" : ""}`;
    const labels = `label ${dice.pick(["left", "left", layout === "cells" ? "centre" : "right"])}`;
    const values = dice.pick([
      "left",
      "left",
      "left",
      layout === "cells" ? "centre" : "left",
      count === 1 ? "right" : "left",
    ]);
    const cells = (row: Pair[]) =>
      row.map(
        (pair, at) =>
          tag("td", labels, label(pair)) +
          tag("td", values, pair.value, at === row.length - 1 ? `colspan=${2 * (count - at) - 1}` : ""),
      );
    const tall = spine && tag("td", "label centre spine", escaped(spine), `rowspan=${rows.length}`);
    return tag(
      "table",
      classes,
      rows.map((row, at) => tag("tr", "", [at === 0 ? tall : "", ...cells(row)])),
    );
  }
  const isRagged = layout === "boxes" || (layout !== "far" && dice.chance(0.3));
  const cell = (pair: Pair) =>
    div(
      "pair",
      [
        tag("span", "label", label(pair)),
        " ",
        tag("span", "leader", layout === "far" ? ". ".repeat(90) : ""),
        tag("span", "value", pair.value),
      ],
      isRagged ? `flex:${dice.between(1, 3)} 1 auto` : "",
    );
  const padding = (row: Pair[]) => (isRagged || row[0]!.isLong ? "" : div("spacer", "").repeat(count - row.length));
  const variant = dice.pick(["plain", "plain", "dotted", "divided"]);
  return div(
    `${layout} ${variant}`,
    rows.map((row) => div("row", [...row.map(cell), padding(row)])),
  );
}

export function totals(look: Look, items: Item[], room: number): string {
  const { dice, kind } = look.plan;
  const layout =
    look.isTill || (kind.style === "form" && dice.chance(0.3))
      ? "far"
      : dice.pick(["far", "far", "far", "tabbed", "cells", "headers", look.layout()]);
  const pairs = items.map((item) => {
    const pair = pairOf(look, item, { isNumbered: true });
    // Tax forms repeat a line's number just before its amount.
    const line = layout === "far" ? /^\d+/.exec(pair.label)?.[0] : undefined;
    if (line) return { ...pair, value: tag("span", "line", line) + pair.value };
    const isStressed = item.mark === "!" && isFigure(item) && dice.chance(0.5);
    return isStressed ? { ...pair, label: tag("b", "", pair.label), value: tag("b", "", pair.value) } : pair;
  });
  const isColumn = ["far", "tabbed", "cells"].includes(layout);
  const width = isColumn && room > 2 && kind.style !== "form" ? `width:${dice.between(38, 58)}%;margin-left:auto` : "";
  return div(isColumn ? "totals" : "", layOut(look, pairs, layout, isColumn ? 1 : room), width);
}
