import { describe, expect, it } from "vitest";
import { read } from "../match.testkit.ts";

const invoice = {
  net: ["money Subtotal", { means: "invoice.net" }],
  tax: ["money VAT", { means: "invoice.tax" }],
  total: ["money Total|Total due", { means: "invoice.total" }],
};

describe("an invoice's total", () => {
  it("is not the count of its items", () => {
    expect(read(invoice, "Total    12\nTotal amount payable    £2,880.00").total).toBe("2880.00");
  });

  it("may be a whole number", () => {
    expect(read(invoice, "Total    120\nAmount due    20.00").total).toBe("120.00");
  });

  it("is not the balance of the account", () => {
    expect(read(invoice, "Invoice total    799.20\nArrears    310.00\nTotal due    1,109.20").total).toBe("799.20");
  });

  it.each(["Total", "Gross total", "To pay"])("is the sum after tax, labelled %s", (label) => {
    expect(read(invoice, `Total    740.00\nVAT 8%    59.20\n${label}    799.20`).total).toBe("799.20");
  });

  it("stays if the tax under it is included", () => {
    expect(read(invoice, "Total    799.20\nVAT 8%    59.20\nTotal excl. VAT    740.00").total).toBe("799.20");
  });

  it("is not a weight", () => {
    expect(read(invoice, "Total weight    980.00\nPlease pay    799.20").total).toBe("799.20");
  });

  it("stands in the gross column of a row of totals", () => {
    const summary = `
      +-------+--------+-------+--------+
      | Rate  | Net    | VAT   | Gross  |
      +-------+--------+-------+--------+
      | 20%   | 200.00 | 40.00 | 240.00 |
      +-------+--------+-------+--------+
      | 5%    | 100.00 | 5.00  | 105.00 |
      +-------+--------+-------+--------+
      | Total | 300.00 | 45.00 | 345.00 |
      +-------+--------+-------+--------+`;
    expect(read(invoice, summary)).toEqual({ net: "300.00", tax: "45.00", total: "345.00" });
  });
});

describe("an invoice's net amount and tax", () => {
  it("are not its terms of payment", () => {
    expect(read({ ...invoice, terms: "text Terms" }, "Terms: Net 30\nNet due    120.00")).toEqual({ terms: "Net 30" });
  });

  it("are not the amount that is taxed", () => {
    expect(read(invoice, "VAT 20% on 500.00      100.00").tax).toBe("100.00");
  });

  it("may stand with a currency under a row of headers", () => {
    const row = `
      +--------------+-----------+------------+
      | Subtotal     | MwSt-Satz | Rabatt     |
      +--------------+-----------+------------+
      | CHF 2’400.00 | 8.1 %     | CHF 10.00  |
      +--------------+-----------+------------+`;
    expect(read(invoice, row).net).toBe("2400.00");
  });
});
