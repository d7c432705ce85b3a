import { describe, expect, test } from "vitest";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { dataOf, filledIn, invoiceOf, lenient, outcome, read, readAll, ROWS, SUMS } from "./reading.testkit.ts";

const invoice = lenient("invoice");

describe("the kind of document", () => {
  test.each([
    ["CREDIT NOTE", "credit_note"],
    ["Gutschrift", "credit_note"],
    ["REFUND", "refund"],
    ["INVOICE          VOID", "voided"],
  ])("%s holds the total back", async (title, code) => {
    const { fields } = await read(invoice, invoiceOf({ title }));
    expect(fields.total).toMatchObject({ fill_state: "needs_review", reason: "document_kind", doubt: { code } });
    expect(fields.issue_date.fill_state).toBe("filled");
  });

  test("so does a credit note in XML", async () => {
    const embedded = [dataOf({ "invoice.total": "-120.00" }, { kind: "credit_note" })];
    expect((await read(invoice, "Alder Tooling Ltd", { embedded })).fields.total.reason).toBe("document_kind");
  });

  test.each([
    ["a term of sale", { after: ["", ...SUMS, "", "No refund after 30 days. Returns are settled by credit note."] }],
    ["a heading in its terms", { after: ["", ...SUMS, "", "Refund policy", "Void where prohibited."] }],
    ["an item", { rows: [ROWS[0].replace("Steel bracket", "Refund       "), ...ROWS.slice(1)] }],
  ])("an invoice that mentions refunds in %s is an invoice", async (_where, parts) => {
    expect(outcome((await read(invoice, invoiceOf(parts))).fields.total)).toEqual(["120.00", "filled"]);
  });
});

test("a document that fits none of several forms is not forced into one", async () => {
  const minutes = `
    Minutes of the garden committee

    Date: 14 March 2026
    Place: Village hall
    Chair: Ada Marsh
    Present: 12 members

    The committee agreed to plant the border in April.`;
  const forms = ["invoice", "receipt", "contract"].map(builtinForm);
  expect((await readAll(forms, minutes)).records).toEqual([
    { form: null, pages: [1], tables: {}, fields: {}, slots: {} },
  ]);
  expect((await read(forms, invoiceOf())).form).toBe("invoice");
});

test.each([
  [
    "Polish",
    `
    Faktura nr 12/2026
    Termin płatności: 28.03.2026
    Wystawiono: 14.03.2026
    Nabywca: Piekarnia Złoty Kłos

    Wartość towarów        100,00
    Podatek                 23,00
    Wpłacono gotówką       200,00
    Reszta                  77,00`,
  ],
  [
    "Finnish",
    `
    Lasku 4471
    Eräpäivä 28.3.2026
    Päiväys 14.3.2026

    Kahvi                    4,50
    Yhteensä                12,40
    Käteinen                20,00
    Takaisin                 7,60`,
  ],
])("a page in %s, which has no pack, gets no guesses", async (_language, drawing) => {
  for (const key of ["invoice", "receipt"])
    expect(filledIn((await read(builtinForm(key), drawing)).fields)).toEqual({});
});
