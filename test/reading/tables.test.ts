import { describe, expect, test } from "vitest";
import { slotStateOf } from "../../libs/drafts/src/summary.ts";
import { HEADER, invoiceOf, lenient, page, read, ROWS, SUMS, valuesIn, scan } from "./reading.testkit.ts";

const invoice = lenient("invoice");
const NAMES = ["Steel bracket", "Safety goggles", "Pallet wrap"];
const namesIn = ({ slots }) => slots.items.map(({ description }) => description.value);
const stateOf = ({ slots }) => slotStateOf(invoice.slots[0], slots.items, null).fill_state;
/** Its second row stands on one of the last lines of the page. */
const atFoot = (...after) => invoiceOf({ rows: ROWS.slice(0, 2), after }).replace(HEADER, `@ 42\n${HEADER}`);
const overleaf = [HEADER, ROWS[2], "", ...SUMS].join("\n");

test("a plain table is filled, and has ended", async () => {
  const record = await read(invoice, invoiceOf());
  expect([namesIn(record), stateOf(record), record.tables.items]).toEqual([NAMES, "filled", { state: "ended" }]);
});

test("a line with no sure role keeps the slot from being filled", async () => {
  const rows = [ROWS[0], "", "                         7 / 12 x ?? 41", "", ...ROWS.slice(1)];
  const record = await read(invoice, invoiceOf({ rows }));
  expect(namesIn(record)).toEqual(expect.arrayContaining(NAMES));
  expect(stateOf(record)).toBe("needs_review");
});

test.each([
  "Page 5 of 6",
  "                      Page 5 of 6",
  "Page                     5        of                6",
])("%j is no row", async (footer) => expect(namesIn(await read(invoice, [atFoot(footer), overleaf]))).toEqual(NAMES));

test("a quantity and a price that nearly touch stay two numbers", async () => {
  const table = `
    Description          Qty Unit price      Amount
    Steel bracket          2 110.00          220.00
    Safety goggles         3 150.00          450.00
    Pallet wrap           12 100.00        1,200.00`;
  const { slots } = await read(invoice, table);
  expect(slots.items.map(valuesIn).map(({ quantity, unit_price }) => [quantity, unit_price])).toEqual([
    ["2", "110.00"],
    ["3", "150.00"],
    ["12", "100.00"],
  ]);
});

describe("a table that reaches the foot of its page", () => {
  const form = { ...invoice, repeats: false };
  const third = { ...page(overleaf), page: 3 };

  test.each([
    ["is unread", []],
    ["is left out", [third]],
    ["is unreadable", [{ ...page("x"), page: 2, text: "", segments: [], blocks: [], state: "unreadable" }]],
  ])("is open if the next page %s", async (_why, later) => {
    expect((await read(form, [atFoot(), ...later])).tables.items).toMatchObject({ state: "at_foot", page: 1 });
  });

  test.each([
    ["goes on with it", overleaf, NAMES],
    ["holds something else", "Terms of sale\n\nGoods remain ours until they are paid for in full.", NAMES.slice(0, 2)],
  ])("has ended if the next page %s", async (_what, next, names) => {
    const record = await read(form, [atFoot(), next]);
    expect([namesIn(record), record.tables.items]).toEqual([names, { state: "ended" }]);
  });
});

test("a table at the foot of a page is held if OCR made little of the next", async () => {
  const doubtBefore = async (confidence) => {
    const { slots } = await read(invoice, [atFoot(""), { ...scan("Terms of sale", confidence), page: 2 }]);
    return Object.values(slots.items.at(-1)).map(({ doubt }) => doubt?.code);
  };
  expect(await doubtBefore(0.99)).not.toContain("line_unplaced");
  expect(await doubtBefore(0.5)).toContain("line_unplaced");
});
