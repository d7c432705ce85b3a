import { describe, expect, test } from "vitest";
import { type Concept, findWords, hasWord, isWord, languageOf, synonymLines, usualLabels } from "./lexicon.ts";
import { packs } from "./packs.ts";

const found = (concept: Concept, text: string) =>
  findWords(concept, text).map(({ start, end }) => text.slice(start, end));

describe("findWords", () => {
  test.each<[Concept, string, string[]]>([
    ["rounding", "Ground coffee", []],
    ["total", "Subtotal 4.00", []],
    ["total", "TOTAL12.00", ["TOTAL"]],
    ["total", "T0TAL, TOTA1 and T O T A L", ["T0TAL", "TOTA1", "T O T A L"]],
    ["total", "Ｔｏｔａｌ Arnount", ["Ｔｏｔａｌ Arnount"]],
    ["subtotal", "Sub-total SUBTOTAL Sub Total", ["Sub-total", "SUBTOTAL", "Sub Total"]],
    ["finalTotal", "Amount\tDue", []],
    ["finalTotal", "Amount\nDue", []],
    ["total", "本单合      计：12", ["合      计"]],
    ["total", "配合，计划", []],
    ["legalForm", "Acme Sdn. Bhd. and 云杉有限公司", ["Sdn. Bhd", "有限公司"]],
    ["legalForm", "ab Volvo AB", ["AB"]],
    ["street", "P.O. Box 7", ["P.O. Box"]],
    ["tip", "t1p", []],
    ["street", "HAUPTSTRASSE 5, Kerkstraat 2", ["HAUPTSTRASSE", "Kerkstraat"]],
    ["finalTotal", "NET A PAYER", ["NET A PAYER"]],
    ["tender", "ｸﾚｼﾞｯﾄ 500", ["ｸﾚｼﾞｯﾄ"]],
  ])("%s in %j", (concept, text, words) => expect(found(concept, text)).toEqual(words));

  test("a caller's change to a result does not reach the next caller", () => {
    findWords("total", "Total")[0]!.end = 1;
    expect(found("total", "Total")).toEqual(["Total"]);
  });
});

test("isWord wants the whole text, and hasWord any part of it", () => {
  expect(isWord("void", "*** VOID ***")).toBe(true);
  expect(isWord("void", "Void after 90 days")).toBe(false);
  expect(hasWord("void", "Void after 90 days")).toBe(true);
  expect(isWord("void", "")).toBe(false);
});

test("labels and synonyms come from all packs", () => {
  expect(usualLabels("invoice.number").slice(0, 2)).toEqual(["invoice number", "发票号码"]);
  expect(usualLabels("constructor")).toEqual([]);
  expect(new Map(synonymLines()).get("number")).toEqual(expect.arrayContaining(["#", "no", "编号"]));
});

test.each([
  ["en", "Invoice 12. Please pay the amount due within 30 days."],
  ["en", "Tarnside Outfitters Ltd\n7 Bridge Row, Calder\nREFUND\nRain jacket\nTOTAL 64.80\nRefunded to VISA"],
  [null, "Faktura 12. Förfallodatum, kundnummer, er referens, belopp, moms, öresavrundning, att betala, bankgiro"],
  ["zh-Hans", "发票号码：12 开票日期：2026年3月1日 购买方名称"],
  ["zh-Hant", "統一發票 買受人：沐川有限公司 銷售額合計 營業稅 總計"],
  ["ja", "請求書 下記の通りご請求申し上げます。合計金額 消費税"],
  ["de", "Rechnung Nr. 12. Bitte zahlen Sie den Betrag innerhalb von 14 Tagen."],
  ["fr", "Facture n° 12. Montant à payer avant la date d'échéance, merci."],
  ["es", "Factura 12. Fecha de vencimiento, importe total a pagar, gracias por su compra"],
  ["it", "Fattura n. 12. Importo totale da pagare entro la scadenza, grazie"],
  ["pt", "Fatura 12. Data de emissão, valor total a pagar, obrigado pela preferência"],
  ["nl", "Factuur 12. Gelieve het bedrag binnen 14 dagen te betalen."],
  [null, "Faktura VAT nr 12. Sprzedawca: Nabywca: Termin płatności, razem do zapłaty, sposób zapłaty przelew"],
  [null, "Счёт на оплату № 12. Поставщик, покупатель, итого к оплате"],
  [null, "12.00"],
])("languageOf gives %s", (language, text) => expect(languageOf(text)).toBe(language));

test.each(packs)("$language uses only keys that English has", (pack) => {
  for (const part of ["labels", "synonyms"] as const) {
    expect(Object.keys(pack[part]).filter((key) => !(key in packs[0]![part]))).toEqual([]);
  }
});
