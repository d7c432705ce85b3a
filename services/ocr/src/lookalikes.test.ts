import { expect, test } from "vitest";
import { inContext } from "./lookalikes.ts";

/** A character followed by ? is one that the engine doubts. */
const read = (text) =>
  inContext([...text.matchAll(/(.)(\?)?/g)].map(([, text, doubt], x) => ({ text, x, confidence: doubt ? 0.6 : 0.99 })));

test.each([
  ["F0?0?DS", "FOODS"],
  ["Se1?angor", "Selangor"],
  ["12O?4", "1204"],
  ["F00DS", "F00DS"],
  ["RM0?.50", "RM0.50"],
  ["MAHJ1?GX1G4", "MAHJ1GX1G4"],
  ["170. 00", "170.00"],
  ["Tax S264.73", "Tax $264.73"],
  ["-S2.647.30", "-$2,647.30"],
  ["US12.50 S1234 AB-S12.50 S10.05.2026", "US12.50 S1234 AB-S12.50 S10.05.2026"],
  ["€2.647,30 tel 555.123.45", "€2.647,30 tel 555.123.45"],
  ["No. 12. 2026", "No. 12. 2026"],
])("%s is %s", (given, expected) => {
  expect(
    read(given)
      .map(({ text }) => text)
      .join(""),
  ).toBe(expected);
});

test("a changed character stays doubtful", () => {
  expect(read("12O?4")[2]).toMatchObject({ text: "0", confidence: 0.6 });
});
