import { expect, test } from "vitest";
import { unitNotesIn } from "./unit-notes.ts";
import { fieldOf, read } from "./values.testkit.ts";

const notesIn = (text) => unitNotesIn({ page: 1, text }).map(({ start, end }) => text.slice(start, end));

test.each([
  ["单位：万元", 1e4],
  ["金额单位为人民币千元", 1e3],
  ["本表以万元计", 1e4],
  ["單位：萬元", 1e4],
  ["單位：新臺幣千元", 1e3],
  ["（単位：千円）", 1e3],
  ["（単位：百万円）", 1e6],
  ["金額は千円単位", 1e3],
  ["All figures in £m", 1e6],
  ["Amounts are stated in USD '000", 1e3],
  ["(in thousands, except per share data)", 1e3],
  ["($ in millions)", 1e6],
  ["Amounts in EUR", 1],
  ["Currency: USD", 1],
  ["Alle Angaben in TEUR", 1e3],
  ["in Tsd. €", 1e3],
  ["Beträge in Mio. EUR", 1e6],
  ["(en milliers d’euros)", 1e3],
  ["Montants exprimés en k€", 1e3],
  ["Cifras en miles de pesos", 1e3],
  ["(importi in migliaia di euro)", 1e3],
  ["Valores em R$ mil", 1e3],
  ["Bedragen x € 1.000", 1e3],
  ["in miljoenen euro's", 1e6],
])("under %s an amount counts %d times", (line, times) => {
  const notes = notesIn(`Budget\n${line}\nTotal 5`);
  expect(notes).toHaveLength(1);
  expect(read(fieldOf("money"), "5", { unit: notes[0] })).toBe((5 * times).toFixed(2));
});

test.each([
  "单位：元丰科技有限公司",
  "合同金额：50万元",
  "按5万元计",
  "Our lamps hang in millions of homes",
  "In millions of homes, our lamps shine",
  "Distance (in miles)",
  "Unit: $5.00",
  "Prices in 2026",
])("%s is no note", (line) => expect(notesIn(line)).toEqual([]));
