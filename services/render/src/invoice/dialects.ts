// Where each kind of invoice XML keeps its data.

/**
 * Paths are element names parted by slashes, each at any depth below the one before, or directly below it if it starts
 * with `>`. A name may end in `[key=value]`, where the key is an attribute or a child. `|` parts alternatives, of which the first that is there counts.
 */
export interface Dialect {
  /** Matches the name of the root element. */
  root: RegExp;
  language: "zh" | "en";
  /** The path of the currency's code. Chinese invoices have none. */
  currency?: string;
  /** The path of the UNTDID 1001 code that tells a credit note from an invoice. */
  typeCode?: string;
  /** By the names that a field's `means` uses. */
  values: Record<string, string>;
  /** The path of the invoice's lines, and the paths within one. */
  lines?: [path: string, columns: Record<string, string>];
  /** Other data that the printed invoice would show, by its label. */
  details: Record<string, string>;
}

const DIGITAL_INVOICE: Dialect = {
  root: /^EInvoice$/,
  language: "zh",
  values: {
    "invoice.number": "InvoiceNumber|EIid",
    "invoice.date": "IssueTime|RequestTime",
    "buyer.name": "BuyerName",
    "buyer.tax_id": "BuyerIdNum",
    "seller.name": "SellerName",
    "seller.tax_id": "SellerIdNum",
    "invoice.net": "TotalAmWithoutTax",
    "invoice.tax": "TotalTaxAm",
    "invoice.total": "TotalTax-includedAmount",
  },
  lines: [
    "IssuItemInformation",
    {
      "line.name": "ItemName",
      "line.quantity": "Quantity",
      "line.unit_price": "UnPrice",
      "line.amount": "Amount",
      "line.tax": "ComTaxAm",
    },
  ],
  details: { 发票类型: "GeneralOrSpecialVAT/LabelName", 开票人: "Drawer", 备注: "Remark" },
};

/** What a VAT invoice in OFD attaches, and the names by which it tags its text. */
export const OFD_INVOICE: Dialect = {
  root: /^eInvoice$/,
  language: "zh",
  values: {
    "invoice.code": "InvoiceCode",
    "invoice.number": "InvoiceNo",
    "invoice.date": "IssueDate",
    "buyer.name": "BuyerName",
    "buyer.tax_id": "BuyerTaxID",
    "seller.name": "SellerName",
    "seller.tax_id": "SellerTaxID",
    "invoice.net": "TaxExclusiveTotalAmount",
    "invoice.tax": "TaxTotalAmount",
    "invoice.total": "TaxInclusiveTotalAmount",
  },
  lines: [
    "GoodsInfo",
    {
      "line.name": "Item",
      "line.quantity": "Quantity",
      "line.unit_price": "Price",
      "line.amount": "Amount",
      "line.tax": "TaxAmount",
    },
  ],
  details: { 校验码: "InvoiceCheckCode", 开票人: "InvoiceClerk", 备注: "Note" },
};

const RAILWAY_TICKET: Dialect = {
  root: /^xbrl$/,
  language: "zh",
  values: {
    "invoice.number": "ElectronicInvoiceRailwayETicketNumber",
    "invoice.date": "DateOfIssue",
    "buyer.name": "NameOfPurchaser",
    "buyer.tax_id": "UnifiedSocialCreditCodeOfPurchaser",
    "invoice.net": "TotalAmountExcludingTax",
    "invoice.tax": "TaxAmount",
    "invoice.total": "Fare",
  },
  details: {
    车次: "TrainNumber",
    出发站: "DepartureStation",
    到达站: "DestinationStation",
    乘车日期: "TravelDate",
    席别: "SeatLevel",
    姓名: "Name",
  },
};

/** A line may have totals of the same names as the invoice's. */
const ciiSettlement = (path: string): string =>
  `ApplicableHeaderTradeSettlement/${path}|ApplicableSupplyChainTradeSettlement/${path}`;

/** Factur-X, XRechnung and ZUGFeRD 2; the second names are those of ZUGFeRD 1. */
const CROSS_INDUSTRY: Dialect = {
  root: /^CrossIndustry(Invoice|Document)$/,
  language: "en",
  currency: "InvoiceCurrencyCode",
  typeCode: "ExchangedDocument/>TypeCode|HeaderExchangedDocument/>TypeCode",
  values: {
    "invoice.number": "ExchangedDocument/>ID|HeaderExchangedDocument/>ID",
    "invoice.date": "ExchangedDocument/IssueDateTime|HeaderExchangedDocument/IssueDateTime",
    "invoice.due_date": "SpecifiedTradePaymentTerms/DueDateDateTime",
    "buyer.name": "BuyerTradeParty/>Name",
    "buyer.tax_id": "BuyerTradeParty/ID[schemeID=VA]|BuyerTradeParty/ID[schemeID=FC]",
    "seller.name": "SellerTradeParty/>Name",
    "seller.tax_id": "SellerTradeParty/ID[schemeID=VA]|SellerTradeParty/ID[schemeID=FC]",
    "invoice.order_number":
      "ApplicableHeaderTradeAgreement/BuyerOrderReferencedDocument/>IssuerAssignedID|ApplicableSupplyChainTradeAgreement/BuyerOrderReferencedDocument/>ID",
    "invoice.terms": "SpecifiedTradePaymentTerms/>Description",
    "invoice.allowances": ciiSettlement("AllowanceTotalAmount"),
    "invoice.charges": ciiSettlement("ChargeTotalAmount"),
    "invoice.net": ciiSettlement("TaxBasisTotalAmount"),
    "invoice.tax": ciiSettlement("TaxTotalAmount"),
    "invoice.total": ciiSettlement("GrandTotalAmount"),
    "invoice.prepaid": ciiSettlement("TotalPrepaidAmount"),
    "invoice.rounding": ciiSettlement("RoundingAmount"),
    "invoice.amount_due": ciiSettlement("DuePayableAmount"),
  },
  lines: [
    "IncludedSupplyChainTradeLineItem",
    {
      "line.name": "SpecifiedTradeProduct/>Name",
      "line.quantity": "BilledQuantity",
      "line.unit_price": "NetPriceProductTradePrice/ChargeAmount",
      "line.base_quantity": "NetPriceProductTradePrice/BasisQuantity",
      "line.discount": "SpecifiedTradeAllowanceCharge[ChargeIndicator=false]/>ActualAmount",
      "line.charges": "SpecifiedTradeAllowanceCharge[ChargeIndicator=true]/>ActualAmount",
      "line.amount": "LineTotalAmount",
    },
  ],
  details: { IBAN: "IBANID" },
};

const ublParty = (party: string, role: string): Record<string, string> => ({
  [`${party}.name`]: `${role}/PartyLegalEntity/RegistrationName|${role}/PartyName/Name`,
  [`${party}.tax_id`]: `${role}/PartyTaxScheme/CompanyID`,
});

const UBL: Dialect = {
  root: /^(Invoice|CreditNote)$/,
  language: "en",
  currency: "DocumentCurrencyCode",
  typeCode: ">InvoiceTypeCode|>CreditNoteTypeCode",
  values: {
    "invoice.number": ">ID",
    "invoice.date": ">IssueDate",
    "invoice.due_date": ">DueDate|PaymentMeans/PaymentDueDate",
    ...ublParty("buyer", "AccountingCustomerParty"),
    ...ublParty("seller", "AccountingSupplierParty"),
    "invoice.order_number": ">OrderReference/>ID",
    "invoice.terms": ">PaymentTerms/>Note",
    "invoice.allowances": "LegalMonetaryTotal/AllowanceTotalAmount",
    "invoice.charges": "LegalMonetaryTotal/ChargeTotalAmount",
    "invoice.net": "LegalMonetaryTotal/TaxExclusiveAmount",
    "invoice.tax": ">TaxTotal/>TaxAmount",
    "invoice.total": "LegalMonetaryTotal/TaxInclusiveAmount",
    "invoice.prepaid": "LegalMonetaryTotal/PrepaidAmount",
    "invoice.rounding": "LegalMonetaryTotal/PayableRoundingAmount",
    "invoice.amount_due": "LegalMonetaryTotal/PayableAmount",
  },
  lines: [
    "InvoiceLine|CreditNoteLine",
    {
      "line.name": ">Item/>Name",
      "line.quantity": ">InvoicedQuantity|>CreditedQuantity",
      "line.unit_price": ">Price/>PriceAmount",
      "line.base_quantity": ">Price/>BaseQuantity",
      "line.discount": ">AllowanceCharge[ChargeIndicator=false]/>Amount",
      "line.charges": ">AllowanceCharge[ChargeIndicator=true]/>Amount",
      "line.amount": ">LineExtensionAmount",
      "line.tax": ">TaxTotal/>TaxAmount",
    },
  ],
  details: { IBAN: "PayeeFinancialAccount/ID" },
};

export const DIALECTS = [DIGITAL_INVOICE, OFD_INVOICE, RAILWAY_TICKET, CROSS_INDUSTRY, UBL];
