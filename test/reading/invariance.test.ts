// What must not matter: a change that leaves a document's meaning alone may cost certainty, but never gives another value.
import fc from "fast-check";
import { expect, test } from "vitest";
import { filledIn, HEADER, lenient, readAll, ROWS, SUMS } from "./reading.testkit.ts";

/** Blocks of lines. The first is the letterhead, which stays on top, and `item` is the name that may change. */
const DOCUMENTS = {
  "an invoice": {
    form: "invoice",
    item: "Steel bracket    ",
    blocks: [
      ["Alder Tooling Ltd", "INVOICE"],
      ["Invoice number: INV-2041", "Invoice date: 14 March 2026", "Due date: 13 April 2026"],
      ["Bill to:", "Marram Dental LLC"],
      [HEADER, ...ROWS],
      SUMS,
    ],
  },
  "a till's slip": {
    form: "receipt",
    item: "Oat biscuits     ",
    blocks: [
      ["QUILLON MARKET LTD", "12 Harbour Road, Leeds LS1 4AB"],
      ["Date: 14/03/2026 10:42"],
      ["Oat biscuits          9.50", "Milk                  1.20", "Apples                4.80"],
      ["TOTAL                15.50", "CASH                 20.00", "CHANGE                4.50"],
    ],
  },
  "a German invoice": {
    form: "invoice",
    item: "Stahlwinkel      ",
    blocks: [
      ["Lindner Werkzeuge GmbH", "Rechnung"],
      ["Rechnungsnummer      Rechnungsdatum", "RE-7731              14.03.2026"],
      [
        "Bezeichnung          Menge   Einzelpreis   Gesamtpreis",
        "Stahlwinkel              4        250,00      1.000,00",
        "Schutzbrille             2         50,00        100,00",
      ],
      ["Nettobetrag          1.100,00", "MwSt 19 %              209,00", "Gesamtbetrag         1.309,00"],
    ],
  },
  "a Chinese application": {
    form: "project-application",
    item: "Mettler XS205    ",
    blocks: [
      ["科研设备采购项目申报表"],
      ["项目名称：水环境监测平台", "申报单位：云溪大学", "项目负责人：王燕"],
      ["总投资：48 万元", "申请财政资金：30 万元", "自筹资金：18 万元"],
      [
        "设备名称             数量     单价（万元）",
        "Mettler XS205        2        4.5",
        "烘箱                 1        39",
      ],
    ],
  },
};

const NAMES = [
  "Ground coffee",
  "Total care kit",
  "Cash box",
  "Date syrup",
  "Tax guide 2026",
  "Change mat",
  "Net curtain",
];
const FOOTERS = [
  "Page 1 of 1",
  "Printed 02/01/2027 09:15",
  "Registered in England no. 4471902",
  "Tel 0113 496 0182",
  "第 1 页",
];
const PROSE = [
  "Orders over 50.00 are delivered free of charge.",
  "We have served a total of 12,000 customers since 3 May 1998.",
  "Our office is closed from 24 December 2026.",
  "本单位成立于2003年5月，现有职工120人。",
];
const BOXES = [
  ["Loyalty points", "1,250"],
  ["Parking bay   ", "   17"],
  ["Gift card left", "35.00"],
].map(([label, entry]) => ["+----------------+-------+", `| ${label} | ${entry} |`, "+----------------+-------+"]);

const drawn = (blocks) => blocks.map((lines) => lines.join("\n")).join("\n\n");
/** Anywhere under the letterhead. */
const inserted = (blocks, at, block) => blocks.toSpliced(1 + (at % blocks.length), 0, block);
const place = fc.nat(19);

const CHANGES = {
  "renaming an item": ({ blocks, item }) =>
    fc.constantFrom(...NAMES).map((name) => [drawn(blocks).replace(item, name.padEnd(item.length))]),
  "adding a footer": ({ blocks }) =>
    fc
      .tuple(fc.constantFrom(...FOOTERS), fc.constantFrom(1, 30))
      .map(([footer, gap]) => [`${drawn(blocks)}\n@ ${gap}\n${footer}`]),
  "adding a line of prose": ({ blocks }) =>
    fc.tuple(fc.constantFrom(...PROSE), place).map(([line, at]) => [drawn(inserted(blocks, at, [line]))]),
  "adding an unrelated box": ({ blocks }) =>
    fc.tuple(fc.constantFrom(...BOXES), place).map(([box, at]) => [drawn(inserted(blocks, at, box))]),
  "moving a block": ({ blocks }) =>
    fc
      .tuple(fc.integer({ min: 1, max: blocks.length - 1 }), place, fc.constantFrom(0, 30))
      .map(([from, to, indent]) => {
        const moved = blocks[from].map((line) => " ".repeat(indent) + line);
        return [drawn(inserted(blocks.toSpliced(from, 1), to, moved))];
      }),
  "cutting the pages elsewhere": ({ blocks }) => {
    const lines = drawn(blocks).split("\n");
    return fc
      .integer({ min: 2, max: lines.length - 1 })
      .map((at) => [lines.slice(0, at), lines.slice(at)].map((part) => part.join("\n")));
  },
};

/** The filled values by name. Cells go by their row, unless they are text, which holds the item's name. */
async function filledOn(form, pages) {
  const { records } = await readAll(form, pages);
  return records.flatMap(({ fields, slots }) => [
    ...Object.entries(filledIn(fields)),
    ...Object.entries(slots).flatMap(([slot, rows]) =>
      rows.flatMap((row, at) =>
        Object.entries(filledIn(row))
          .filter(([key]) => key !== "description" && key !== "name")
          .map(([key, value]) => [`${slot}.${at}.${key}`, value]),
      ),
    ),
  ]);
}

const cases = Object.keys(CHANGES).flatMap((change) => Object.keys(DOCUMENTS).map((name) => [change, name]));

test.each(cases)("%s changes no filled value of %s", async (change, name) => {
  const document = DOCUMENTS[name];
  const form = lenient(document.form);
  // What is likely before is compared with what the default threshold fills after.
  const before = new Map(await filledOn(form, drawn(document.blocks)));
  expect(before.size).toBeGreaterThanOrEqual(3);
  const property = fc.asyncProperty(CHANGES[change](document), async (pages) => {
    const after = await filledOn({ ...form, min_score: undefined }, pages);
    expect(after.filter(([key, value]) => before.has(key) && before.get(key) !== value)).toEqual([]);
  });
  const examples =
    change === "renaming an item"
      ? NAMES.slice(0, 2).map((item) => [
          [drawn(document.blocks).replace(document.item, item.padEnd(document.item.length))],
        ])
      : [];
  await fc.assert(property, { seed: 1, numRuns: 14, examples });
});
