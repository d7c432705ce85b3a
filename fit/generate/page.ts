// Arranges a document's blocks on its pages, as HTML.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "./data.ts";
import { div, escaped, isFigure, Look, tag } from "./look.ts";
import { layOut, type Pair, pairOf, totals } from "./pairs.ts";
import { letterhead, parties } from "./parties.ts";
import type { Plan } from "./plan.ts";
import { matrix, table } from "./tables.ts";

const CSS = readFileSync(join(import.meta.dirname, "page.css"), "utf8");

/** `room` is 3 across the whole page, and 1 beside other pieces. */
interface Piece {
  render(room: number): string;
  sharing: number;
}

function pairs(look: Look, block: Block, room: number): string {
  const { plan } = look;
  const { dice } = plan;
  const layout = look.layout();
  const hasShortLabels = block.items.some((item) => item.labels.some((label) => label.startsWith("^")));
  const isUnderHeading = hasShortLabels && dice.chance(0.5);
  const heading = isUnderHeading || dice.chance(0.55) ? plan.heading(block) : "";
  const items = plan.labelled(block);
  const ordered = dice.chance(0.3) ? dice.helpers.shuffle(items) : items;
  const all = ordered.map((item) => pairOf(look, item, { isUnderHeading, isNumbered: true }));
  if (layout === "cells" && look.isCjk) return layOut(look, all, layout, room, heading);
  return titled(heading) + layOut(look, all, layout, room);
}

const titled = (heading: string): string => heading && tag("h2", "", escaped(heading));

const repeated = (look: Look, block: Block): Pair[] =>
  block.text
    .map((key) => look.plan.values.item(key)!)
    .filter((item) => look.plan.isOnPage(item))
    .map((item) => pairOf(look, item));

function stub(look: Look, block: Block): string {
  const { plan } = look;
  const enclosed = { label: escaped(plan.word("amount_enclosed")), value: "&nbsp;", isLong: false };
  return div("stub", [
    div("small centre", escaped(plan.word("tear_off"))),
    layOut(look, [...repeated(look, block), enclosed], look.layout(), 3),
    div("code", plan.values.fill("########## ####### ############")),
  ]);
}

function piecesOf(look: Look): Piece[] {
  const { plan } = look;
  const { dice, kind } = plan;
  const sharing = { bill: 0.75, form: 0.2, slip: 0.4, till: 0 }[kind.style];
  const heading = (block: Block, odds: number) =>
    !look.isTill && dice.chance(odds) ? titled(plan.heading(block)) : "";
  const feet = new Set<Block>();
  return kind.blocks.flatMap((block, at): Piece[] => {
    const items = plan.labelled(block);
    if (feet.has(block) || (block.items.length > 0 && items.length === 0)) return [];
    switch (block.is) {
      case "letterhead":
        return [];
      case "parties":
        return parties(look, block).map((html) => ({ render: () => html, sharing: 0.95 }));
      case "pairs":
        return [{ render: (room) => pairs(look, block, room), sharing }];
      case "signatures":
        return [
          {
            render: (room) =>
              layOut(
                look,
                items.map((item) => pairOf(look, item)),
                dice.pick(look.isCjk ? ["inline", "underline"] : ["under", "underline"]),
                room,
              ),
            sharing: 0,
          },
        ];
      case "totals":
        return [
          {
            render: (room) => heading(block, 0.6) + totals(look, items, room),
            sharing: kind.blocks[at - 1]?.is === "table" ? 0 : sharing,
          },
        ];
      case "matrix":
        return [
          { render: () => heading(block, 0.7) + matrix(look, block), sharing: block.columns.length < 3 ? sharing : 0 },
        ];
      case "table": {
        const next = kind.blocks[at + 1];
        const hasFoot =
          next?.is === "totals" &&
          block.sums.length > 0 &&
          !look.isTill &&
          plan.labelled(next).every(isFigure) &&
          dice.chance(0.5);
        if (hasFoot) feet.add(next);
        // With no heading, another table could pass for the one that the form asks about.
        const isAskable = items.some((item) => item.description);
        const isSmall = items.length <= 5 && block.rows[1] < 10;
        return [
          {
            render: () => heading(block, isAskable ? 0.55 : 1) + table(look, block, hasFoot ? plan.labelled(next) : []),
            sharing: isSmall ? sharing * 0.7 : 0,
          },
        ];
      }
      case "repeat": {
        const render = (room: number) =>
          div(
            dice.pick(["", "callout"]),
            layOut(look, repeated(look, block), dice.pick(["above", "headers", "far"]), room),
          );
        return dice.chance(0.25) ? [{ render, sharing }] : [];
      }
      case "stub":
        return dice.chance(0.45) ? [{ render: () => stub(look, block), sharing: 0 }] : [];
      case "notes": {
        const text = plan
          .sentences(block)
          .map(escaped)
          .join(dice.pick([" ", "<br>"]));
        const classes = look.isTill ? "centre" : dice.pick(["", "", "small", "small", "framed", "slogan"]);
        return [{ render: () => (block.heading.length > 0 ? heading(block, 0.5) : "") + div(classes, text), sharing }];
      }
    }
  });
}

function arranged(look: Look, pieces: Piece[]): string[] {
  const { dice } = look.plan;
  const bands: Piece[][] = [];
  for (const piece of pieces) {
    const last = bands.at(-1);
    const odds = last && Math.min(piece.sharing, last[0]!.sharing) * ([0, 1, 0.35][last.length] ?? 0);
    if (odds && dice.chance(odds)) last.push(piece);
    else bands.push([piece]);
  }
  return bands.map((band) =>
    band.length === 1
      ? div("band", band[0]!.render(look.isTill ? dice.pick([1, 1, 2]) : 3))
      : div(
          "band columns",
          band.map((piece) => div("", piece.render(1))),
        ),
  );
}

function head(look: Look, issuer: string, pieces: Piece[]): string {
  const { dice, title, kind } = look.plan;
  const heading = tag("h1", "", escaped(title), `style="font-size:${dice.between(11, look.isTill ? 13 : 24) / 10}em"`);
  if (look.isTill) return div("band centre", [issuer, dice.chance(0.6) ? heading : ""]);
  if (!issuer || dice.chance(kind.style === "bill" ? 0.25 : 0.7)) {
    const parts = [
      div(dice.pick(["left", "centre", look.isCjk ? "centre" : "right"]), issuer),
      div(dice.pick(["centre", "centre", "left"]), heading),
    ];
    return div("band", dice.chance(0.25) ? parts.toReversed() : parts);
  }
  const beside = kind.blocks[1]?.is === "pairs" && dice.chance(0.6) ? pieces.shift()!.render(1) : "";
  const isMirrored = dice.chance(0.25);
  const sides = [div(isMirrored ? "right" : "", issuer), div("", [div(isMirrored ? "" : "right", heading), beside])];
  return div("band columns", isMirrored ? sides.toReversed() : sides);
}

/** `width` is that of the text, in CSS pixels. */
export function pageOf(plan: Plan): { html: string; width: number } {
  const { dice, kind, language } = plan;
  const look = new Look(plan);
  const [first] = kind.blocks;
  const { top, foot } = first?.is === "letterhead" ? letterhead(look, first) : { top: "", foot: "" };
  const pieces = piecesOf(look);
  const body = [head(look, top, pieces), ...arranged(look, pieces), foot];
  if (!look.isTill && dice.chance(0.6))
    body.push(
      div(
        "small band",
        dice
          .some(language.lists.small_print!, 1, 3)
          .map((each) => escaped(plan.values.fill(each)))
          .join(" "),
      ),
    );

  const place = `top:${dice.between(5, 120)}mm;right:${dice.between(8, 60)}mm;rotate:${dice.between(-25, 10)}deg`;
  if (!look.isTill && !plan.translation && dice.chance(0.12)) body.push(div("stamp", plan.word("stamp"), place));

  const sheet =
    kind.style === "slip" && dice.chance(0.5) ? [241, 170] : language.name === "en-US" ? [216, 279] : [210, 297];
  const [width = 0, height] = look.isTill ? [80, 230] : sheet;
  const margin = look.isTill ? 4 : dice.between(10, 20);
  const corner = (place: string, content: string) => `@${place}{content:${content};font:7pt ${plan.word("font")}}`;
  const number = JSON.stringify(plan.word("page_number"))
    .replace("@", '" counter(page) "')
    .replace("@", '" counter(pages) "');
  const furniture =
    look.isTill || dice.chance(0.25)
      ? ""
      : corner(dice.pick(["bottom-right", "bottom-center", "top-right"]), number) +
        corner("bottom-left", JSON.stringify(plan.word("footer")));
  const runningHead = `@page{${corner("top-left", JSON.stringify(plan.title))}}@page:first{${corner("top-left", "none")}}`;
  const style = `@page{size:${width}mm ${height}mm;margin:${margin}mm;${furniture}}${furniture && runningHead}:root{${look.variables}}${CSS}`;
  const classes = `${dice.pick(["h-plain", "h-ruled", "h-shaded", "h-inverse"])} ${dice.pick(["", "overprinted"])}`;
  return {
    html: `<!doctype html><html lang="${language.name}"><meta charset="utf-8"><style>${style}</style>${tag("body", classes, body)}</html>`,
    width: Math.floor(((width - 2 * margin) * 96) / 25.4),
  };
}
