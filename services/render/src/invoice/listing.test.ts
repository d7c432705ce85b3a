import { expect, it } from "vitest";
import { readAll, textsOf } from "../files.testkit.ts";

const xml = (body) => readAll(`<?xml version="1.0"?>${body}`);

it("reads a fully digital red invoice, and lists it under its printed labels", async () => {
  const { pages, embedded } = await xml(`<EInvoice><SellerName>青禾公司</SellerName><TotalTaxAm>***</TotalTaxAm>
    <TotalTax-includedAmount>-.50</TotalTax-includedAmount>
    <IssuItemInformation><ItemName>服务费</ItemName><Amount>-0.50</Amount></IssuItemInformation>
    <InvoiceNumber>26000000000000000001</InvoiceNumber><IssueTime>2026-01-02 10:00:00</IssueTime></EInvoice>`);
  expect(embedded).toEqual([
    {
      origin: "XML",
      page: null,
      kind: "invoice",
      currency: "CNY",
      values: {
        "invoice.number": "26000000000000000001",
        "invoice.date": "2026-01-02",
        "seller.name": "青禾公司",
        "invoice.total": "-0.50",
      },
      lines: [{ "line.name": "服务费", "line.amount": "-0.50" }],
    },
  ]);
  expect(textsOf(pages[0])).toContain("价税合计: -0.50");
  expect(pages[0].blocks.at(-1).cells.map(({ text }) => text)).toEqual(["项目名称", "金额", "服务费", "-0.50"]);
});

it.each([
  ["CrossIndustryInvoice", "ExchangedDocument", "ApplicableHeaderTradeSettlement"],
  ["CrossIndustryDocument", "HeaderExchangedDocument", "ApplicableSupplyChainTradeSettlement"],
])("reads a %s, with tax in the invoice's own currency", async (root, header, settlement) => {
  const { embedded } = await xml(`<rsm:${root}>
    <${header}><ID>R-1</ID><IssueDateTime><DateTimeString format="102">20260305</DateTimeString></IssueDateTime></${header}>
    <SellerTradeParty><ID>7</ID><Name>Lieferant</Name><Contact><Name>Other</Name></Contact>
      <SpecifiedTaxRegistration><ID schemeID="FC">201/1</ID><ID schemeID="VA">DE1</ID></SpecifiedTaxRegistration></SellerTradeParty>
    <${settlement}><InvoiceCurrencyCode>GBP</InvoiceCurrencyCode><TaxTotalAmount currencyID="EUR">23.00</TaxTotalAmount>
      <TaxTotalAmount currencyID="GBP">20.00</TaxTotalAmount><GrandTotalAmount>120.00</GrandTotalAmount></${settlement}></rsm:${root}>`);
  expect(embedded[0].currency).toBe("GBP");
  expect(embedded[0].values).toEqual({
    "invoice.number": "R-1",
    "invoice.date": "2026-03-05",
    "seller.name": "Lieferant",
    "seller.tax_id": "DE1",
    "invoice.tax": "20.00",
    "invoice.total": "120.00",
  });
});

it("reads UBL, where the same names stand at several depths", async () => {
  const { embedded } = await xml(`<Invoice><OrderReference><ID>PO-9</ID></OrderReference><cbc:ID>I-1</cbc:ID>
    <TaxTotal><TaxAmount>3</TaxAmount><TaxSubtotal><TaxAmount>1</TaxAmount></TaxSubtotal></TaxTotal>
    <InvoiceLine><ID>1</ID><InvoicedQuantity>2</InvoicedQuantity><Item><Name>Pen</Name><Property><Name>Ink</Name></Property></Item></InvoiceLine></Invoice>`);
  expect(embedded[0].values).toEqual({ "invoice.number": "I-1", "invoice.order_number": "PO-9", "invoice.tax": "3" });
  expect(embedded[0].lines).toEqual([{ "line.name": "Pen", "line.quantity": "2" }]);
});

it("reads a railway ticket", async () => {
  const { pages, embedded } = await xml(`<xbrli:xbrl><rai:TrainNumber>G12</rai:TrainNumber><rai:Fare>72.00</rai:Fare>
    <rai:ElectronicInvoiceRailwayETicketNumber>26</rai:ElectronicInvoiceRailwayETicketNumber></xbrli:xbrl>`);
  expect(embedded[0].values).toEqual({ "invoice.number": "26", "invoice.total": "72.00" });
  expect(textsOf(pages[0])).toContain("车次: G12");
});

it("lists the elements of any other XML", async () => {
  const { pages, embedded } = await xml("<order><buyer><name>Ma &amp; Li</name></buyer><total>5</total></order>");
  expect([textsOf(pages[0]), embedded]).toEqual([["name: Ma & Li", "total: 5"], []]);
});
