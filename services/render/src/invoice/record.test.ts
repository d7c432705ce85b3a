import { describe, expect, it } from "vitest";
import { attachedRecords } from "./record.ts";

const tags = (elements) =>
  Object.entries(elements)
    .map(([name, inner]) => `<${name}>${String(inner)}</${name}>`)
    .join("");
const recordIn = (xml) => attachedRecords("a.xml", Buffer.from(xml))[0];

const ublChange = (indicator, Amount) => tags({ AllowanceCharge: tags({ ChargeIndicator: indicator, Amount }) });
const ubl = (
  code,
  total = "119",
  root = "Invoice",
) => `<${root}><ID>1</ID>${code && tags({ [`${root}TypeCode`]: code })}
  <OrderReference><ID>PO-9</ID></OrderReference><PaymentTerms><Note>30 days.</Note><Note>No discount.</Note></PaymentTerms>
  ${ublChange("false", "10")}<TaxTotal><TaxAmount>19</TaxAmount></TaxTotal>
  <LegalMonetaryTotal>${tags({ TaxExclusiveAmount: "100", TaxInclusiveAmount: total, AllowanceTotalAmount: "10", ChargeTotalAmount: "0", PrepaidAmount: "50", PayableRoundingAmount: "0.05", PayableAmount: "69.05" })}</LegalMonetaryTotal>
  <InvoiceLine><InvoicedQuantity>500</InvoicedQuantity><LineExtensionAmount>110</LineExtensionAmount>
    ${ublChange("false", "0.1")}${ublChange("0", "0.2")}${ublChange("true", "10.3")}<Item><Name>Screw</Name></Item>
    <Price><PriceAmount>20</PriceAmount><BaseQuantity>100</BaseQuantity>${ublChange("false", "4")}</Price>
  </InvoiceLine></${root}>`;

const ciiChange = (Indicator, ActualAmount) =>
  tags({ SpecifiedTradeAllowanceCharge: tags({ ChargeIndicator: ` ${tags({ Indicator })} `, ActualAmount }) });
const cii = (
  code,
  total = "119",
) => `<CrossIndustryInvoice><ExchangedDocument><ID>1</ID><TypeCode>${code}</TypeCode></ExchangedDocument>
  <IncludedSupplyChainTradeLineItem><SpecifiedTradeProduct><Name>Screw</Name></SpecifiedTradeProduct>
    <BuyerOrderReferencedDocument><IssuerAssignedID>PO-1</IssuerAssignedID></BuyerOrderReferencedDocument>
    <GrossPriceProductTradePrice><ChargeAmount>24</ChargeAmount><BasisQuantity>1</BasisQuantity></GrossPriceProductTradePrice>
    <NetPriceProductTradePrice><ChargeAmount>20</ChargeAmount><BasisQuantity>100</BasisQuantity></NetPriceProductTradePrice>
    <BilledQuantity>500</BilledQuantity>${ciiChange("false", "0.1")}${ciiChange("false", "0.2")}${ciiChange("true", "10.3")}
    ${tags({ LineTotalAmount: "110", AllowanceTotalAmount: "0.3", TaxTotalAmount: "20.9" })}
  </IncludedSupplyChainTradeLineItem>
  <ApplicableHeaderTradeAgreement><BuyerOrderReferencedDocument><IssuerAssignedID>PO-9</IssuerAssignedID></BuyerOrderReferencedDocument></ApplicableHeaderTradeAgreement>
  <ApplicableHeaderTradeSettlement>${ciiChange("false", "10")}
    <SpecifiedTradePaymentTerms><Description>30 days. No discount.</Description></SpecifiedTradePaymentTerms>
    ${tags({ AllowanceTotalAmount: "10", ChargeTotalAmount: "0", TaxBasisTotalAmount: "100", TaxTotalAmount: "19", GrandTotalAmount: total, TotalPrepaidAmount: "50", RoundingAmount: "0.05", DuePayableAmount: "69.05" })}
  </ApplicableHeaderTradeSettlement></CrossIndustryInvoice>`;

describe.each([
  ["UBL", ubl],
  ["CII", cii],
])("%s", (_name, invoice) => {
  it("gives what is taken off, added, prepaid and due, for the invoice and for a line", () => {
    const { values, lines } = recordIn(invoice("380"));
    expect(values).toEqual({
      "invoice.number": "1",
      "invoice.order_number": "PO-9",
      "invoice.terms": "30 days. No discount.",
      "invoice.allowances": "10",
      "invoice.charges": "0",
      "invoice.net": "100",
      "invoice.tax": "19",
      "invoice.total": "119",
      "invoice.prepaid": "50",
      "invoice.rounding": "0.05",
      "invoice.amount_due": "69.05",
    });
    expect(lines).toEqual([
      {
        "line.name": "Screw",
        "line.quantity": "500",
        "line.unit_price": "20",
        "line.base_quantity": "100",
        "line.discount": "0.3",
        "line.charges": "10.3",
        "line.amount": "110",
      },
    ]);
  });

  it.each([
    ["380", "119", "invoice", "119"],
    ["389", "119", "invoice", "119"],
    ["384", "119", "invoice", "119"],
    ["384", "-119", "credit_note", "-119"],
    ["381", "119", "credit_note", "-119"],
    ["261", "119", "credit_note", "-119"],
    ["381", "-119", "credit_note", "-119"],
  ])("of the type %s with the total %s is an %s of %s", (code, given, kind, total) => {
    expect(recordIn(invoice(code, given))).toMatchObject({ kind, values: { "invoice.total": total } });
  });

  it("turns a credit note's amounts and quantities, but not its prices", () => {
    expect(recordIn(invoice("381"))).toMatchObject({
      values: { "invoice.number": "1", "invoice.tax": "-19", "invoice.charges": "0" },
      lines: [{ "line.quantity": "-500", "line.unit_price": "20", "line.base_quantity": "100", "line.amount": "-110" }],
    });
  });
});

it("knows a UBL credit note by its root alone", () => {
  expect(recordIn(ubl("", "119", "CreditNote")).kind).toBe("credit_note");
});

it("takes Peppol's stand-in for no order number", () => {
  expect(recordIn(ubl("380").replace("PO-9", "NA")).values["invoice.order_number"]).toBeUndefined();
});
