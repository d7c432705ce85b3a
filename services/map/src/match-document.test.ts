import { describe, expect, it } from "vitest";
import { matchDocument } from "./match-document.ts";
import { formOf, pagesOf, readAll } from "./match.testkit.ts";

const required = (means) => ({ required: true, means });
const invoice = formOf(
  {
    number: ["text Invoice no", required("invoice.number")],
    date: ["date Date", required("invoice.date")],
    total: ["money Total", required("invoice.total")],
  },
  { key: "invoice", repeats: true },
);
const receipt = formOf(
  {
    shop: ["text Shop", { hint: "letterhead", required: true }],
    date: ["date Date", { required: true }],
    total: ["money Total", { required: true }],
  },
  { key: "receipt", repeats: true },
);
const leave = formOf({ name: "text 姓名", days: "integer 请假天数", why: "text 事由" }, { key: "leave" });

const invoicePage = (number, total) => `INVOICE\nInvoice no: ${number}\nDate: 3 May 2026\nTotal: ${total}`;
const receiptPage = (shop, total) => `${shop} Ltd\n3 May 2026\nTotal  ${total}\nCash  ${total}`;
const sideBySide = (left, right) =>
  left
    .split("\n")
    .map((line, at) => line.padEnd(50) + right.split("\n")[at])
    .join("\n");
const totals = (form, ...pages) => readAll(form, ...pages).map((record) => record.total);
const outline = (forms, ...pages) => matchDocument(forms, pagesOf(pages), []).map(({ form, pages }) => [form, pages]);

describe("records", () => {
  const [first, second] = [invoicePage("A-1", "10.00"), invoicePage("A-2", "20.00")];

  it("one a page", () => expect(totals(invoice, first, second)).toEqual(["10.00", "20.00"]));
  it("one under another", () => expect(totals(invoice, `${first}\n\n${second}`)).toEqual(["10.00", "20.00"]));
  it("side by side", () => expect(totals(invoice, sideBySide(first, second))).toEqual(["10.00", "20.00"]));

  it("four on a page, in reading order", () => {
    const lower = sideBySide(invoicePage("A-3", "30.00"), invoicePage("A-4", "40.00"));
    expect(totals(invoice, `${sideBySide(first, second)}\n\n${lower}`)).toEqual(["10.00", "20.00", "30.00", "40.00"]);
  });

  it("with no number of their own", () => {
    const receipts = [receiptPage("Larch", "10.00"), receiptPage("Alder", "20.00")];
    expect(totals(receipt, ...receipts)).toEqual(["10.00", "20.00"]);
    expect(totals(receipt, sideBySide(...receipts))).toEqual(["10.00", "20.00"]);
  });

  it("one over several pages, with its head repeated", () => {
    const head = "Invoice no: A-1\nDate: 3 May 2026";
    expect(outline([invoice], head, `${head}\nTotal: 10.00`, "Terms of sale", second)).toEqual([
      ["invoice", [1, 2, 3]],
      ["invoice", [4]],
    ]);
  });

  it("one that ends on the page where the next starts", () => {
    const pages = ["Invoice no: A-1\nDate: 3 May 2026", `Total: 10.00\n\n\n${second}`];
    expect(totals(invoice, ...pages)).toEqual(["10.00", "20.00"]);
  });

  it("not for another number that an invoice mentions", () => {
    expect(totals(invoice, `${first}\n\nInvoice no: A-0\nReplaces invoice no A-9`)).toEqual(["10.00"]);
  });

  it("exactly one for a form that does not repeat, even if nothing is found", () => {
    expect(outline([leave], "姓名：林岚", "姓名：高远")).toEqual([["leave", [1, 2]]]);
    expect(outline([invoice], "Nothing here")).toEqual([["invoice", [1]]]);
    expect(outline([invoice])).toEqual([["invoice", []]]);
  });
});

describe("candidate forms", () => {
  it("gives each record the form that fits, or none", () => {
    const stranger = "Patient: A. Larch\nWard: 4\nDiet: none";
    const pages = [invoicePage("A-1", "10.00"), stranger, receiptPage("Larch", "5.00"), "姓名：林岚\n请假天数：3"];
    expect(outline([receipt, leave, invoice], ...pages)).toEqual([
      ["invoice", [1]],
      [null, [2]],
      ["receipt", [3]],
      ["leave", [4]],
    ]);
  });

  it("keeps an annex that prints the record's number with it", () => {
    const annex = "Packing list for: A-1001\nBoxes: 4\nCarrier: Alder";
    expect(outline([invoice, leave], invoicePage("A-1001", "1.00"), annex)).toEqual([["invoice", [1, 2]]]);
  });

  it("takes a till's slip for a receipt, though it has an invoice number", () => {
    const slip = `${receiptPage("Larch", "5.00")}\nChange  0.00\nInvoice no: 771`;
    expect(outline([invoice, receipt], slip)).toEqual([["receipt", [1]]]);
  });

  it("reports a file that fits none", () => expect(outline([invoice, leave], "Dear all")).toEqual([[null, [1]]]));
});

describe("embedded data", () => {
  const embeddedIn = (record) =>
    Object.fromEntries(
      record.proposals.filter((one) => one.extractor === "embedded").map((one) => [one.key, one.value]),
    );

  it("goes to the record that prints its number", () => {
    const data = { origin: "xml", page: null, values: { "invoice.number": "A-2" }, lines: [], currency: null };
    const layouts = pagesOf([invoicePage("A-1", "1.00"), invoicePage("A-2", "2.00")]);
    expect(matchDocument([invoice], layouts, [data]).map(embeddedIn)).toEqual([{}, { number: "A-2" }]);
  });

  it.each([
    ["01,32,,26990000000000000001,113.00,20260503,,AB12", { number: "26990000000000000001", total: "113.00" }],
    ["01,04,099002600111,00000001,100.00,20260503,1234,AB12", { number: "00000001" }],
  ])("reads the QR code %s, whose amount is a total only on digital invoices", (text, values) => {
    const layouts = pagesOf(["INVOICE"]).map((layout) => ({ ...layout, codes: [{ text, box: [0, 0, 9, 9] }] }));
    expect(embeddedIn(matchDocument([invoice], layouts, [])[0])).toEqual({ ...values, date: "2026-05-03" });
  });
});
