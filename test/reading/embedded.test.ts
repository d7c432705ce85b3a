import { describe, expect, test } from "vitest";
import { dataOf, formOf, invoiceOf, lenient, outcome, page, read, readAll, scan, valuesIn } from "./reading.testkit.ts";

const invoice = lenient("invoice");

describe("embedded data", () => {
  const totalOf = async (layout, ...totals) =>
    (await read(invoice, layout, { embedded: totals.map((total) => dataOf({ "invoice.total": total })) })).fields.total;

  test("fills a field that the page does not show", async () => {
    expect(await totalOf("Invoice", "1.234")).toMatchObject({
      value: "1.234",
      fill_state: "filled",
      extractor: "embedded",
      source: { snippet: "factur-x.xml: 1.234" },
    });
  });

  test("bears out a faint reading", async () => {
    expect(outcome(await totalOf(scan("Total: 5.00", 0.4), "5"))).toEqual(["5.00", "filled"]);
  });

  test("that disagrees with the page is a conflict", async () => {
    expect(outcome(await totalOf(invoiceOf(), "1200.00"))).toEqual(["120.00", "conflict"]);
  });

  test("that disagrees with other data is a conflict", async () => {
    expect((await totalOf("Total: 5.00", "5.00", "50.00")).reason).toBe("conflict");
  });

  test("in another currency is held back", async () => {
    const form = formOf([{ key: "total", label: "Total", type: "money", currency: "CNY", means: "invoice.total" }]);
    const embedded = [dataOf({ "invoice.total": "5.00" }, { currency: "EUR" })];
    expect((await read(form, "Invoice", { embedded })).fields.total).toMatchObject({
      fill_state: "needs_review",
      doubt: { code: "other_currency" },
    });
  });

  test("settles day and month", async () => {
    const form = formOf([{ key: "day", label: "Date", type: "date", means: "invoice.date" }], { locale: undefined });
    const { fields } = await read(form, "Date: 03/04/2026", { embedded: [dataOf({ "invoice.date": "2026-03-04" })] });
    expect(outcome(fields.day)).toEqual(["2026-03-04", "filled"]);
  });

  test("goes to the record that prints its number", async () => {
    const embedded = [dataOf({ "invoice.number": "A-2002", "invoice.order_number": "PO-9" })];
    const { records } = await readAll(
      invoice,
      ["A-2001", "A-2002"].map((number) => invoiceOf({ number })),
      { embedded },
    );
    expect(records.map(({ fields }) => [fields.invoice_number.value, fields.po_number.value])).toEqual([
      ["A-2001", null],
      ["A-2002", "PO-9"],
    ]);
  });

  test("has the lines that are the rows, whatever else the page lists", async () => {
    const line = {
      "line.name": "Workshop supplies",
      "line.quantity": "4",
      "line.unit_price": "25",
      "line.amount": "100",
    };
    const { slots, tables } = await read(invoice, invoiceOf(), { embedded: [dataOf({}, { lines: [line] })] });
    expect(slots.items.map(valuesIn)).toEqual([
      { description: "Workshop supplies", quantity: "4", unit_price: "25.00", amount: "100.00" },
    ]);
    expect([slots.items[0].amount.fill_state, tables.items.state]).toEqual(["filled", "ended"]);
  });
});

test.each([
  ["01,32,,26990000000000000001,113.00,20260503,,AB12", "26990000000000000001", null, "113.00"],
  ["01,04,099002600111,00000001,100.00,20260503,1234,AB12", "00000001", "100.00", null],
])(
  "the amount in the QR code %s is a total only on a digital invoice",
  async (text, invoice_number, amount_ex_tax, total_amount) => {
    const layout = { ...page("电子发票"), codes: [{ text, box: [0, 0, 124, 124] }] };
    const { fields } = await read(lenient("cn-vat-invoice"), layout);
    expect(valuesIn(fields)).toMatchObject({ invoice_number, issue_date: "2026-05-03", amount_ex_tax, total_amount });
    expect(fields.invoice_number).toMatchObject({
      fill_state: "filled",
      source: { page: 1, boxes: [[0, 0, 0.1, 0.0707]] },
    });
  },
);
