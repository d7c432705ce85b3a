// The general vocabulary of business documents. Nothing here belongs to one form or one issuer.
import { HAN, wordList } from "@formwright/forms/fold";
import type { Field } from "@formwright/contracts/form";

/** Words that head a party's block, and so end the block of any other party. */
export const PARTY_HEADS =
  wordList(`甲方, 乙方, 丙方, 丁方, 购买方, 销售方, 买方, 卖方, 供方, 需方, 出租方, 承租方, 委托方, 受托方,
  发包人, 承包人, 收款方, 付款方, 收款人, 付款人, 收件人, 寄件人, 发货人, 收货人, Bill to, Ship to, Sold to, Deliver to, Remit to, Buyer, Seller,
  Supplier, Vendor, Customer, Party A, Party B, Landlord, Tenant, Shipper, Consignee`);

/** These give a document's own number only beside or under its title. */
export const NUMBER_LABELS = wordList("Number, No, Nr, N°, #");
export const DOCUMENT_TITLE = /(?:invoice|credit note|rechnung|gutschrift|facture|factuur)(?:[\s.)]|\([^()]*\))*$/i;

export const NAME_LABELS = wordList("名称, 姓名, 全称, 单位名称, 公司名称, 企业名称, Name, Company name");

/** A section with one of these in its title is not about the applicant, or not about this application. */
export const OTHER_PARTY =
  /[合协]作(?:单位|方|企业)|参[与加]单位|推荐(?:单位|人)|担保|配偶|紧急联[系络]|家庭成员|监护人|(?:近[两三五\d]年|以往|历年|[曾已]承担).{0,8}(?:项目|课题|业绩)|\b(?:spouse|guarantor|emergency|next of kin|referees?|co-?applicant|partner)\b/i;

/** What a blank form says about how to fill it in. */
export const GUIDANCE =
  /^(?:请(?!假)|应(?![用届急力收付聘])|须|指(?![导挥标])|[是系]指|填写|由.{0,12}填写|[单点]击|例如|如[:：])|^(?:click|tap) (?:or|here)|^(?:(?:shall )?means? (?:the|an?|any) |refers to |please |enter |insert |choose an item)|^\[[^\]]*\]$/i;

/** Written in place of a value that stands elsewhere or is not yet known. */
export const PLACEHOLDER =
  /^(?:同[上前左]|待定|待补充?|详?见附[件表页]|tb[acd]|ditto|(?:same )?as above|see (?:above|below|attached))[.。]?$/i;

const JOB_TITLE =
  "(?:副|助理|高级|常务|执行)?(?:教授|研究员|工程师|实验师|讲师|博士|总?经理|董事长?|总监|主任|[院所校局处科厂]长|先生|女士)";
/** What follows a name without being a part of it: a person's title or telephone, or an account's number in brackets. */
export const AFTER_NAME = new RegExp(
  String.raw`(?<=^\p{Script=Han}{2,4})(?:[\s,，/]+|\s*[(（])(?:${JOB_TITLE}|1\d{10})[)）]?[;；,，。]?$|\s*\((?:account|acct|customer|client)\b[^()]*\d[^()]*\)$`,
  "iu",
);

export const hasContent = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Other names for what a field `means`. They count only where the form's own labels find nothing. */
export const SYNONYMS: Partial<Record<NonNullable<Field["means"]>, string[]>> = {
  "invoice.number":
    wordList(`Invoice number, Invoice no, Invoice #, Invoice nr, Invoice ID, Invoice ref, Inv no, Inv #, Invoice,
    Rechnungsnummer, Rechnung Nr, Rechnungs-Nr, Facture no, Facture n°, N° de facture, Factuurnummer, 发票号码, 发票号`),
  "invoice.date":
    wordList(`Invoice date, Issue date, Date of issue, Date issued, Issued, Issued on, Issued at, Dated, Billing date, Tax point, Date/Tax point,
    Date, Datum, Rechnungsdatum, Date de facture, Date de facturation, Date d'émission, Factuurdatum, 开票日期`),
  "invoice.due_date": wordList(
    "Due date, Date due, Due on, Due by, Due, Pay by, Payment due, Fällig am, Date d'échéance, Vervaldatum",
  ),
  "invoice.net":
    wordList(`Subtotal, Net total, Total net, Net amount, Net, Netto, Total excl VAT, Total excluding VAT, Total excl tax,
    Total excluding tax, Total before tax, Zwischensumme, Zwischentotal, Subtotaal, Summe netto, Summe ohne USt, Rechnungssumme ohne USt, Nettosumme, Total HT, Sous-total, Totaal excl BTW, 合计金额`),
  "invoice.tax": wordList(
    "Total tax, Tax total, Total VAT, VAT total, Tax amount, VAT amount, Sales tax, GST, Total TVA, Montant TVA, Steuerbetrag, USt, 合计税额",
  ),
  "invoice.total":
    wordList(`Grand total, Invoice total, Total due, Total payable, Amount payable, Due payable, Amount due, Balance due, Total,
    Rechnungsbetrag, Gesamtsumme, Endbetrag, Total TTC, Montant TTC, Net à payer, Somme à payer, Te betalen, 价税合计`),
  "buyer.name": wordList("Bill to, Billed to, Invoice to, Invoiced to, Sold to, Client, To"),
  "seller.name": wordList("Bill from, Billed by, Issued by"),
};

/** May stand before a label without making it another: "Tax Invoice No", "其中自筹资金". */
export const HARMLESS_LEAD =
  /^(?:其中|本项目|本合同|本次|本|该|the|our|tax|commercial|plus|add|zzgl|\d+(?:[.,]\d+)? ?%)[\s.:：,，]*$/i;

/** Before a label of some length, these only say whose it is: 项目开始日期, 计划总投资. */
export const SUBJECT_LEAD = /(?:项目|课题)?(?:计划|拟)?$/;

/** The title of a form's notes on how to fill it in. */
export const GUIDANCE_TITLE = /^.{0,3}(?:填[表写报](?:说明|须知|要求)|instructions|how to complete.{0,12})[:：]?$/i;

/** Before a label, these make it the label of something else. */
export const CONTRASTING_LEAD =
  /(?:年度?|[上下前去]期|原|副|累计|预计|其他|其它|合作|对应.{0,4}|[蓝红]字.{0,3}|[甲乙丙]方|\b(?:sub|due|order|delivery|ship(?:ping|ment)?|expiry|exp|start|end|payment|previous|prior|last|original|birth|before|excl\w*|incl\w*|of))[\s.)）-]*$/i;

export const CONTRASTING_NOTE =
  /[(（](?:[上去往]年度?|[上前]期|原|曾用|紧急联系人|previous|prior|former|last year)[)）]/i;

/** A sentence with one of these may speak of another time or party. */
export const OTHER_SUBJECT =
  /[去上往前历]年|上一?期|此前|曾|原|累计|每|合作|如果|若|例如|超过|\b(?:last|previous|prior|if|per|each|example|exceed\w*|late)\b/i;

/** May stand between a label and its figure or date. */
export const HARMLESS_TRAIL =
  /\d+(?:[.,]\d+)? ?%|共计|总计|总额|合计|金额|人民币|[大小]写|含税|为|是|计|自|从|[ⓧ⊗] ?[万仟佰拾]?|\b(?:is|of|on|at|by|von|auf|sur|over|from|amount|amt|due|payable|to pay|te betalen|zu zahlen|brutto|paid|time|for this invoice|incl\w*\.? (?:of )?(?:vat|tax|gst|btw|mwst)|le|du|am|vom)\b|[^\p{L}\p{N}]/giu;

/** Before a label, these say that its value replaces an earlier one. */
export const AMENDED = /(?:(?:变更|调整|修改|修订|更正)后的?|\b(?:amended|revised|adjusted|corrected|new))\s*$/i;

const LABEL_ENDING_HAN = `名称|姓名|性别|民族|籍贯|年龄|学历|学位|职务|职称|职业|职位|日期|时间|年月|期限|电话|手机|传真|邮箱|邮编|编码|地址|住址|地点|号码|编号|代码|账号|帐号|证号|学号|工号|序号|单号|类型|类别|性质|方式|状况|情况|面貌|意见|备注|说明|签名|签字|签章|盖章|金额|数量|单价|规格|型号|税率|税额|联系人|负责人|代表人|申请人|经办人|审核人|填表人|开户行|关系|内容|原因|理由`;
const BARE_LABEL_HAN =
  "单位|部门|专业|班级|年级|院系|学院|学校|岗位|国籍|微信|照片|合计|工作单位|毕业院校|所学专业|所在部门|所在单位";
const LABEL_ENDING_LATIN = String.raw`name|number|no|nr|id|code|date|time|terms|address|phone|tel|fax|e-?mail|reference|ref|method|currency|qty|quantity|description|price|amount|total|signature|details|(?:ship|bill|sold|deliver|remit) to|ship via|salesperson|page|gender|sex|nationality|status|occupation|birth`;
const LABEL_LIKE = new RegExp(
  String.raw`^(?:\p{Script=Han}{0,8}(?:${LABEL_ENDING_HAN})|${BARE_LABEL_HAN}|(?:[\p{Script=Latin}.']+ ){0,2}(?:${LABEL_ENDING_LATIN})\.?|[\p{L}. ]{1,20}#)$`,
  "iu",
);

/** Whether a text that no form names reads like a label all the same. */
export function looksLikeLabel(text: string): boolean {
  if (/^[^\d:：]{1,30}[:：]\s*$/.test(text)) return true;
  const plain = text.replace(/[(（][^()（）]*[)）]|[*＊]/g, "").trim();
  return LABEL_LIKE.test(HAN.test(plain) ? plain.replace(/[\s/、]/g, "") : plain.replace(/\s+/g, " "));
}

/** A common Chinese label at the very end of a text, for parting "张三性别：" when no space does. */
export const ENDS_IN_LABEL = new RegExp(
  `(?:联系|出生|电子|身份|证件|通讯|家庭|邮政|填表|申请|政治|银行)?(?:${LABEL_ENDING_HAN}|${BARE_LABEL_HAN})$`,
  "u",
);

export const NUMBERED_HEADING =
  /^(?:[一二三四五六七八九十]+\s*[、.．]|第.{1,4}[章节条]|附[件录表]\s*[\d一二三四五六七八九十:：])/;
export const PAGE_NUMBER =
  /^[\s\-—–]*(?:page|seite|第)?\s*\d{1,4}\s*页?(?:\s*[,，/]?\s*(?:of|von|共)?\s*\d{1,4}\s*页?)?[\s\-—–]*$/i;
export const TOTAL_ROW = /^(?:合\s*计|总\s*计|(?:grand )?totaa?ls?\b(?! (?:excl|before))|summe\b|gesamt\b)/i;
export const TICK_BOX = /[□☐☑☒■✓✔√○●◉]/;
