import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldOf, found, read } from "./values.testkit.ts";
import { conventionsOf, deriveValue } from "./values.ts";

const [money, date] = [fieldOf("money", { signed: true }), fieldOf("date")];
const near = "2026-03-31";
const on = (page, locale) => ({ locale, ...conventionsOf(page) });

describe("signs and marks beside an amount", () => {
  test.each([
    ["683.12 -", "-683.12"],
    ["683,12 € -", "-683.12"],
    ["$1,100.86 cr", "-1100.86"],
    ["1,100.86CR", "-1100.86"],
    ["- $5.00", "-5.00"],
    ["+$5.00", "5.00"],
    ["5.00+", "5.00"],
    ["$ 1,200", "1200.00"],
    ["-$.50", "-0.50"],
    ["(5.00)", "-5.00"],
    ["$(5.00)", "-5.00"],
    ["$ ( 5.00 )", "-5.00"],
    ["<5.00>", "-5.00"],
    ["$48⁹⁵", "48.95"],
    ["$1,299.⁰⁰", "1299.00"],
    ["386,000¹元", "386000.00"],
    ["$12.50²", "12.50"],
    ["12,50²³", "12.50"],
    ["¥10,000-", "10000.00"],
    ["1億2,000万円", "120000000.00"],
    ["新臺幣500萬元", "5000000.00"],
    ["Rp 135.000", "135000.00"],
    ["Rp. 135,000", "135000.00"],
    ["1,5 Mio. €", "1500000.00"],
    ["2 millions d'euros", "2000000.00"],
    ["R$ 5 mil", "5000.00"],
    ["$4B", "4000000000.00"],
    ["48⁹⁵", "!ambiguous"],
    ["$3.49⁹", "!ambiguous"],
    ["500.00 DR", "!ambiguous"],
    ["₹5 Cr", "!ambiguous"],
  ])("%s is %s, and is found whole", (printed, value) => {
    expect(read(money, printed)).toBe(value);
    expect(found(money, `Total\t${printed}\tpaid`)).toEqual([printed]);
  });

  test.each([
    ["$500 each occurrence", ["$500"]],
    ["100,000/300,000", ["100,000", "300,000"]],
    ["$100,000/$300,000", ["$100,000", "$300,000"]],
    ["$5.00 - $10.00", ["$5.00", "$10.00"]],
    ["$5.00-$10.00", ["$5.00", "$10.00"]],
    ["one million dollars ($1,000,000)", ["$1,000,000"]],
    ["Deductible - $500", ["$500"]],
    ["12.50 - Delivery", ["12.50"]],
    ["12.50 Credit card", ["12.50"]],
    ["12.50 Dr. Osei", ["12.50"]],
    ["2 SET 12", ["2", "12"]],
    ["10 12 25", ["10", "12", "25"]],
    ["5 miles", ["5"]],
    ["Flat 4B, 3/4", []],
  ])("%s holds %j", (text, amounts) => expect(found(money, text)).toEqual(amounts));

  test("a footnote's mark leaves the amount as it is", () => {
    expect(read(money, "386,000¹", { locale: "zh-CN" })).toBe("386000.00");
  });

  test.each([
    ["4B", "!no_evidence"],
    ["4th", "!no_evidence"],
    ["10k", "!no_evidence"],
    ["10³", "!ambiguous"],
    ["500+", "!ambiguous"],
    ["12pcs", 12],
    ["2EA", 2],
    ["5 miles", 5],
    ["40 m²", 40],
  ])("the count %s is %s", (printed, value) => expect(read(fieldOf("integer"), printed)).toBe(value));
});

describe("dates", () => {
  test.each([
    "5 de marzo de 2026",
    "5 de março de 2026",
    "5 MARZO 2026",
    "05/mar/2026",
    "Mar 5, '26",
    "Thursday, March 5, 2026",
    "jeudi 5 mars 2026",
    "Do., 5. März 2026",
    "2026年3月5日(木)",
    "令和8年3月5日",
    "令和八年三月五日",
    "中華民國 115 年 3 月 5 日",
    "民国115年3月5日",
    "2026 03 05",
    "2|0|2|6|0|3|0|5",
  ])("%s is found whole", (printed) => {
    expect(read(date, printed)).toBe("2026-03-05");
    expect(found(date, `On\t${printed}\tpaid`)).toEqual([printed]);
  });

  test("reads whatever Intl prints in each language", () => {
    const days = fc.date({ min: new Date("2016-01-01"), max: new Date("2045-01-01"), noInvalidDate: true });
    const locales = fc.constantFrom(
      "es-ES",
      "es-MX",
      "it-IT",
      "pt-BR",
      "pt-PT",
      "ja-JP",
      "zh-TW",
      "ja-JP-u-ca-japanese",
      "zh-TW-u-ca-roc",
    );
    fc.assert(
      fc.property(days, locales, fc.constantFrom("full", "long", "medium"), (day, locale, dateStyle) => {
        const printed = day.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
        expect(read(date, printed, { locale })).toBe(day.toISOString().slice(0, 10));
      }),
      { seed: 20270102, numRuns: 400 },
    );
  });

  test.each([
    ["03/14", "2026-03-14"],
    ["3/4", "2026-03-04"],
    ["03-14", "2026-03-14"],
    ["Mar 14", "2026-03-14"],
    ["14MAR", "2026-03-14"],
    ["14 de marzo", "2026-03-14"],
    ["14.03.", "2026-03-14"],
    ["3月14日", "2026-03-14"],
    ["12/28", "2025-12-28"],
  ])("%s has a year only near another date", (printed, value) => {
    expect(read(date, printed, { locale: "en-US", near })).toBe(value);
    expect(found(date, `${printed}\tCoffee 4.50`, { near })).toEqual([printed]);
    expect(read(date, printed, { locale: "en-US" })).toBe("!no_evidence");
    expect(found(date, printed)).toEqual([]);
  });

  test.each([
    ["Mar 14 Mar 15 Coffee", ["Mar 14", "Mar 15"]],
    ["14 Mar 15 Mar Coffee", ["14 Mar", "15 Mar"]],
    ["03/14-04/13", ["03/14", "04/13"]],
    ["03/14/26-04/13/26", ["03/14/26", "04/13/26"]],
    ["03 14 26 03 15 26", ["03 14 26", "03 15 26"]],
    ["Mar 14-16", ["Mar 14"]],
    ["Tel 03 14 26 55 12", []],
    ["12.03 and 45/67 and 555-01-14", []],
  ])("%s holds %j", (text, dates) => expect(found(date, text, { near })).toEqual(dates));

  test.each([
    ["03 14 26", { locale: "en-US" }, "2026-03-14"],
    ["03|04|2026", { locale: "en-US" }, "2026-03-04"],
    ["03142026", {}, "2026-03-14"],
    ["Thu 03/05/2026", { locale: "en" }, "2026-03-05"],
    ["Sunday 03/05/2026", { locale: "en-US" }, "2026-05-03"],
    ["25/03/26", { locale: "en" }, "2026-03-25"],
    ["03/04/26", { locale: "en-GB" }, "2026-04-03"],
    ["03/14/68", { locale: "en-US", near }, "1968-03-14"],
    ["1O Mar 2026", {}, "!ambiguous"],
    ["平成29年3月18日", { locale: "zh-CN" }, "2017-03-18"],
    ["令和元年5月1日", {}, "2019-05-01"],
    ["昭和60年1月2日", {}, "1985-01-02"],
    ["民國99年3月5日", {}, "2010-03-05"],
    ["R8.3.5", { locale: "ja-JP" }, "2026-03-05"],
    ["R8.3.5", { locale: "en-US" }, "!ambiguous"],
    ["08年3月5日", { locale: "ja-JP" }, "!ambiguous"],
    ["115/03/05", { locale: "zh-TW" }, "2026-03-05"],
    ["115年3月5日", { locale: "zh-CN" }, "!ambiguous"],
    ["99年3月5日", { locale: "zh-TW" }, "!ambiguous"],
    ["18 March 2569", { locale: "th-TH" }, "2026-03-18"],
    ["18/03/2569", { locale: "en" }, "!ambiguous"],
  ])("%s with %j is %s", (printed, context, value) => expect(read(date, printed, context)).toBe(value));

  test("nobody is born in the future", () => {
    expect(read(fieldOf("date", { label: "Date of birth" }), "03/14/55", { locale: "en-US", near })).toBe("1955-03-14");
  });

  test("a period in other languages", () => {
    const end = fieldOf("date", { range: { labels: ["Period"], take: "end" } });
    for (const printed of [
      "del 4 al 14 de junio de 2026",
      "vom 4. bis 14. Juni 2026",
      "令和8年6月4日から6月14日まで",
    ]) {
      expect(read(end, printed)).toBe("2026-06-14");
    }
  });
});

describe("the page outranks the locale", () => {
  const [leeds, austin] = ["18 Quarry Lane, Leeds LS4 2QT", "1 Main St, Austin, TX 78701"];
  test.each([
    [`${leeds}\nTotal £9.00`, "en-US", "2026-04-03"],
    [`${austin}\nTotal $9.00`, "en-GB", "2026-03-04"],
    ["Facture\nMontant à payer avant l'échéance", "en-US", "2026-04-03"],
    ["Total RM 9.00", "en", "2026-04-03"],
    [`${austin}\nTotal $9.00\nClaims: London, United Kingdom`, "en-US", "2026-03-04"],
    ["Bank of Ireland mug, India ink $9.00\nCustomer ID 12345", "en-US", "2026-03-04"],
    ["Total $9.00", "en", "!ambiguous"],
    ["Total £9.00", "en-US", "!ambiguous"],
    [`${leeds}\nBill to: ${austin}\nTotal $9.00`, "en-US", "!ambiguous"],
    [`${austin}\nTotal €9.00`, "en-US", "!ambiguous"],
    ["Toronto ON M5V 2T6\nTotal $9.00", "en-US", "!ambiguous"],
  ])("03/04/2026 on %j under %s is %s", (page, locale, value) => {
    expect(read(date, "03/04/2026", on(page, locale))).toBe(value);
  });

  test("where they pull apart, the page's reading leads and the locale's is the alternative", () => {
    expect(deriveValue(date, "03/04/2026", on("Total £9.00", "en-US"))).toMatchObject({
      value: "2026-04-03",
      alternative: "2026-03-04",
    });
  });

  test.each([
    ["18/03/69", "Bangkok 10110, Thailand\nTotal THB 420.00", "2026-03-18"],
    ["18/03/26", "Bangkok 10110, Thailand\nTotal THB 420.00", "2026-03-18"],
    ["18/03/69", "Total THB 420.00", "!ambiguous"],
    ["26/03/18", "〒100-0001 東京都\n合計 420円", "2026-03-18"],
  ])("%s on %j is %s", (printed, page, value) => expect(read(date, printed, on(page, "en"))).toBe(value));

  test.each([
    ["135.000", "Total Rp 499.400", "135000.00"],
    ["1.200", "Rechnung über den Betrag, zahlbar innerhalb von 14 Tagen", "1200.00"],
    ["1,200", "Total 1,200", "1200.00"],
    ["135.000", "Total 135.000", "!ambiguous"],
    ["3.499", "Total 41.99", "3.499"],
  ])("%s on %j is %s", (printed, page, value) => expect(read(money, printed, on(page, "en-US"))).toBe(value));
});

test.each([
  ["sí", true],
  ["Não", false],
  ["はい", true],
  ["沒有", false],
])("the answer %s is %s", (printed, value) => expect(read(fieldOf("boolean"), printed)).toBe(value));
