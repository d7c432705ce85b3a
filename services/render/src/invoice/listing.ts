// An XML file on its own, as a page that lists its data.
import type { EmbeddedRecord, FlowBlock } from "@formwright/page/source";
import { mend } from "../characters.ts";
import { flowReader, tableOf } from "../flow/parts.ts";
import type { Reader } from "../format.ts";
import { childrenOf, parseXml, type XmlElement } from "../xml.ts";
import type { Dialect } from "./dialects.ts";
import { textAt } from "./paths.ts";
import { dialectOf, recordOf } from "./record.ts";

const LABELS: Record<string, Record<Dialect["language"], string>> = {
  "invoice.code": { zh: "发票代码", en: "Invoice code" },
  "invoice.number": { zh: "发票号码", en: "Invoice number" },
  "invoice.date": { zh: "开票日期", en: "Invoice date" },
  "invoice.due_date": { zh: "到期日", en: "Due date" },
  "buyer.name": { zh: "购买方名称", en: "Buyer" },
  "buyer.tax_id": { zh: "购买方纳税人识别号", en: "Buyer tax ID" },
  "seller.name": { zh: "销售方名称", en: "Seller" },
  "seller.tax_id": { zh: "销售方纳税人识别号", en: "Seller tax ID" },
  "invoice.order_number": { zh: "订单号", en: "Order number" },
  "invoice.terms": { zh: "付款条件", en: "Payment terms" },
  "invoice.allowances": { zh: "折扣合计", en: "Allowances" },
  "invoice.charges": { zh: "附加费合计", en: "Charges" },
  "invoice.net": { zh: "合计金额", en: "Subtotal" },
  "invoice.tax": { zh: "合计税额", en: "Tax" },
  "invoice.total": { zh: "价税合计", en: "Total" },
  "invoice.prepaid": { zh: "已付金额", en: "Prepaid" },
  "invoice.rounding": { zh: "舍入", en: "Rounding" },
  "invoice.amount_due": { zh: "应付金额", en: "Left to pay" },
  "line.name": { zh: "项目名称", en: "Description" },
  "line.quantity": { zh: "数量", en: "Quantity" },
  "line.unit_price": { zh: "单价", en: "Unit price" },
  "line.base_quantity": { zh: "计价数量", en: "Per" },
  "line.discount": { zh: "折扣", en: "Discount" },
  "line.charges": { zh: "附加费", en: "Surcharge" },
  "line.amount": { zh: "金额", en: "Amount" },
  "line.tax": { zh: "税额", en: "Tax amount" },
};

export function open(bytes: Buffer): Reader {
  const root = parseXml(bytes);
  const dialect = dialectOf(root);
  const record = dialect && recordOf(root, dialect, "XML");
  if (!record) return flowReader("xml", leavesOf(root));
  return { ...flowReader("xml", listing(root, dialect, record)), embedded: async () => [record] };
}

const entry = (label: string, value: string): FlowBlock[] =>
  value ? [{ kind: "paragraph", text: `${label}: ${value}` }] : [];

function leavesOf(element: XmlElement): FlowBlock[] {
  const children = childrenOf(element);
  return children.length > 0 ? children.flatMap(leavesOf) : entry(element.name, mend(element.text).trim());
}

function listing(root: XmlElement, dialect: Dialect, { kind, values, lines, currency }: EmbeddedRecord): FlowBlock[] {
  const labelOf = (key: string): string => LABELS[key]![dialect.language];
  const columns = Object.keys(LABELS).filter((key) => lines.some((line) => line[key]));
  const rows = lines.map((line) => columns.map((key) => line[key] ?? ""));
  return [
    ...entry("Document type", kind === "credit_note" ? "Credit note" : ""),
    ...Object.entries(values).flatMap(([key, value]) => entry(labelOf(key), value)),
    ...entry("Currency", (dialect.currency && currency) ?? ""),
    ...Object.entries(dialect.details).flatMap(([label, path]) => entry(label, textAt(root, path))),
    ...(columns.length > 0 ? [tableOf([columns.map(labelOf), ...rows])] : []),
  ];
}
