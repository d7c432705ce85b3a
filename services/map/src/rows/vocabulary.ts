// Words that tables of any kind use. They tell headers from values and items from totals.
import { wordList } from "@formwright/forms/fold";
import type { Field } from "@formwright/contracts/form";

export const SERIAL_HEADERS = wordList(
  "序号, 序號, 序, 行号, 项次, No, Nr, #, S/N, S.No, Sl No, Sr No, Pos, Position, Line, Ln",
);

/** Usual headers for a column of an invoice, best first. The form's own labels come before them. */
export const HEADERS_BY_MEANING: Partial<Record<NonNullable<Field["means"]>, string[]>> = {
  "line.name": wordList(`
    项目名称, 货物或应税劳务、服务名称, 货物或应税劳务名称, 货物(劳务)名称, 货物及劳务名称, 商品名称, 货物名称, 产品名称, 服务名称, 品名
    名称, 项目, Description, Item description, Product description, Service description, Description of goods
    Description of services, Description of work, Goods and services, Item name, Product name, Item details, Particulars
    Details, Product, Products, Service, Services, Item, Items, Activity, Task, Title, Article, Bezeichnung, Beschreibung
    Artikelbezeichnung, Leistung, Artikel, Désignation, Libellé, Omschrijving`),
  "line.quantity": wordList(`
    数量, Quantity, Qty, Quant, Qty shipped, Shipped, Qty invoiced, Hours, Hrs, Units, Days, Pcs, Menge, Anzahl, Quantité
    Qté, Aantal`),
  "line.unit_price": wordList(`
    单价, 不含税单价, Unit price, Unit cost, Unit rate, Price each, Price per unit, Price/unit, Hourly rate, Net price, Price
    Rate, Each, Einzelpreis, Preis, Prix unitaire, Prijs per stuk, Prijs`),
  "line.amount": wordList(`
    金额, 不含税金额, Amount, Line total, Line amount, Net amount, Net total, Net value, Net worth, Extended price, Ext price
    Extended, Extension, Item total, Total price, Total cost, Total amount, Subtotal, Net, Total, Gesamtpreis, Betrag
    Gesamt, Montant HT, Total HT, Montant, Bedrag, Totaal`),
  "line.tax": wordList("税额, Tax amount, VAT amount, GST amount"),
};

/** Headers of other columns that hold numbers. */
export const NUMBER_HEADERS = [
  ...wordList(`
    总价, 总额, 合价, 小计, 合计, 总金额, 含税金额, 含税单价, 价税合计, 税率, 税率/征收率, 征收率, 折扣, 年龄, Discount, Disc, Tax, VAT
    GST, Tax rate, VAT rate, Gross, Gross amount, Gross worth, Discount amount, Amount due, Amount paid, List price
    Ordered, Qty ordered, Weight, MwSt, USt, TVA, BTW, Rabatt`),
  ...Object.entries(HEADERS_BY_MEANING).flatMap(([meaning, words]) => (meaning === "line.name" ? [] : words)),
];

export const OTHER_HEADERS = [
  ...wordList(`
    规格型号, 规格, 型号, 单位, 计量单位, 备注, 说明, 用途, 品牌, 产地, 厂家, 生产厂家, 供应商, 类别, 类型, 编号, 编码, 代码, 日期, 时间
    内容, 姓名, 性别, 民族, 出生年月, 学历, 学位, 专业, 职务, 职称, 部门, 工作单位, 所在单位, 电话, 联系电话, 身份证号, 签名, 签字, 分工
    Unit, UOM, SKU, Code, Item no, Item #, Item code, Item number, Item ID, Product code, Product no, Part no, Part #
    Part number, Ref, Reference, HSN, HSN/SAC, Date, Period, Notes, Remarks, Model, Size, Type, Category, Name, Role
    Einheit, Art.-Nr, Artikelnummer, Référence`),
  ...HEADERS_BY_MEANING["line.name"]!,
];

/** Words that narrow a header without making it another column's. */
export const HARMLESS_QUALIFIER =
  /^(?:拟|申请|购置|采购|拟购|预算|预计|参考|主要|成员|人员|项目|本项目中?|仪器|设备|产品|物品|专业技术|技术|任务)+$/;

// The patterns below are for bare text: letters and digits in lower case.
export const GRAND_TOTAL =
  /^(?:\p{Script=Han}{0,6}(?:合计|总计|共计|合計|總計)(?:金额|人民币|大写|小写|\p{Script=Han}?元|人|台|套|件|项)*|总额|总金额|总价|(?:grand|invoice|order|net|gross)?total(?:s|due|amount|amountdue|payable|net|gross|ht|ttc|(?:in|ex)(?:cl?|cluding)?(?:vat|tax|gst)|beforetax|usd|eur|gbp|cad|aud|chf|cny|rmb|inr|rm)?|(?:amount|balance)(?:due|payable)|gesamt(?:betrag|summe)?|summe|(?:netto|brutto|rechnungs)(?:betrag|summe)|totaal)$/u;
export const SUBTOTAL =
  /^(?:\p{Script=Han}{0,6}小[计計]\p{Script=Han}{0,2}|[a-z]{0,12}subtotal[a-z]{0,10}|zwischensumme|soustotal[a-z]{0,2}|subtotaal)$/u;
export const CARRIED =
  /^(?:本页[小合]计|[过转接承续见][下上次前后]页|续表?|(?:balance|subtotal|total|amount)?(?:carried|brought)(?:forward|over)|pagetotal|pagesubtotal|(?:tobe)?continued(?:overleaf|(?:on|from)(?:the)?(?:next|previous)?page)?|ubertrag|übertrag)$/u;
export const NOTHING_FOLLOWS =
  /^(?:以下空白|以下无内容|以下无正文|以下为空|此行以下空白|nothingfollows|endof(?:list|items)|lastitem)$/;

// These are for text as printed.
export const PAGE_NUMBER =
  /第\s*\d+\s*页|共\s*\d+\s*页|\b(?:page|seite|pagina)\s*\d+|^[-—–\s]*\d{1,4}(?:\s*(?:\/|of)\s*\d{1,4})?[-—–\s]*$/i;
export const NOTE =
  /^[(（*\s]*(?:注|备\s*注|说\s*明|填表说明|notes?|remarks?|terms)\s*\d?\s*[:：]|^thank(?:s| you)\b(?:[.!,]|$| for)/i;
export const NUMBERED_HEADING =
  /^\s*(?:[(（]?[一二三四五六七八九十]+\s*[、.．)）]|第[一二三四五六七八九十\d]+[章节条部]|附[件表录])/;
/** Right under the header, this shows that the table numbers groups of its own rows. */
export const FIRST_GROUP = /^\s*[(（]?一\s*[、.．)）]/;
/** A table under such a heading lists other things than those that the form asks for. */
export const OTHER_THINGS = /现有|已有|原有|已购|上年|往年|历年|示例|样例|\b(?:existing|previous|prior|example)\b/i;
export const CONTINUED = /续|\bcont(?:inued|'?d|\.)/i;
/** The face of a VAT invoice says this in place of its items. */
export const SEE_LIST = /详见.{0,4}清单/;
