import { describe, expect, it } from "vitest";
import { read } from "../match.testkit.ts";

const total = (...lines) => read({ total: "money Total" }, lines.join("\n")).total;

describe("a till receipt", () => {
  it("takes the total after rounding", () => {
    expect(total("Total  12.43", "Rounding  0.02", "Nett  12.45", "Cash  20.00", "Change  7.55")).toBe("12.45");
  });

  it("takes the total that the payment confirms", () => {
    expect(total("Total  30.00", "Voucher  5.00", "Total  25.00", "Visa  25.00")).toBe("25.00");
  });

  it("passes over counts, savings and the tax summary", () => {
    const summary = ["Tax summary", "Total  10.00   0.60"];
    expect(total("Total items  2.00", "Total incl. tax  10.60", "Cash  10.60", "Total savings  1.00", ...summary)).toBe(
      "10.60",
    );
  });

  it("takes an unnamed figure that cash and change confirm", () => {
    expect(total("Total excl. tax  20.00", "Tax  1.20", "     21.20", "Cash  50.00", "Change  28.80")).toBe("21.20");
  });

  it("doubts a total that the payment contradicts", () => {
    expect(total("Total  12.46", "Cash  12.45", "Change  0.00")).toBe("12.46?");
  });

  it("takes a payment that is the sum of the items, where no total is printed", () => {
    expect(total("Dept 1  14.00", "Dept 2  2.00", "Cash  16.00")).toBe("16.00");
    expect(total("Dept 1  14.00", "Cash  16.00")).toBe("16.00?");
  });

  it("takes a subtotal only if the payment follows it at once", () => {
    expect(total("Subtotal  14.00", "Cash  20.00")).toBe("14.00");
    expect(total("Subtotal  14.00", "Tax  1.00", "Cash  20.00")).toBe("14.00?");
  });

  it("takes no sum after the change for a total whose own words were not read", () => {
    expect(total("     21.20", "Cash  50.00", "Change  28.80", "Net of tax  20.00")).toBe("21.20");
  });

  it("adds up a split payment", () => {
    expect(total("Sale total  60.00", "Cash  20.00", "Visa  40.00", "Change  0.00")).toBe("60.00");
  });

  it("takes no sentence for a payment", () => {
    expect(total("Total  90.00", "Late payments will carry a fee of 5.00")).toBe("90.00");
  });

  it("reads a Chinese till", () => {
    const page = "合计：50.00\n优惠：5.00\n应收：45.00  实收：100.00\n找零：55.00";
    expect(read({ total: "money 合计" }, page)).toEqual({ total: "45.00" });
  });

  it("doubts a total whose rounded amount was not read", () => {
    expect(total("Total  12.43", "Rounding  0.02", "Cash  20.00")).toBe("12.43?");
  });
});

describe("a date with no label", () => {
  const date = (page) => read({ date: "date Date" }, page).date;
  it("is taken if it is the only one", () => expect(date("Till 4   23/05/2026 14:02")).toBe("2026-05-23"));
  it("is not one of expiry", () => expect(date("Valid until 23/06/2026")).toBeUndefined());
  it("is the one with a time", () => expect(date("Draw on 30/06/2026\n23/05/2026 14:02")).toBe("2026-05-23"));
  it("is doubted among others", () => expect(date("23/05/2026\n24/05/2026")).toBe("2026-05-23?"));
});
