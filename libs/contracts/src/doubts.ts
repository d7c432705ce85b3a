// The one catalogue of doubts: why a value is not filled, by code. Stored drafts hold these codes and their params, so
// neither is ever renamed. Params are labels, counts and short values, and are shown as text.
import type { Doubt, Reason } from "./draft.ts";

export type Language = "en" | "zh";

interface Entry<Params> {
  reason: Reason;
  en: (params: Params) => string;
  zh: (params: Params) => string;
}

const plain = (reason: Reason, en: string, zh: string): Entry<void> => ({ reason, en: () => en, zh: () => zh });

const worded = <Params extends Doubt["params"]>(
  reason: Reason,
  en: (params: Params) => string,
  zh: (params: Params) => string,
): Entry<Params> => ({ reason, en, zh });

const IDENTIFIERS = {
  cn_id: { en: "resident ID", zh: "身份证号" },
  cn_uscc: { en: "credit code", zh: "信用代码" },
  cn_tax_id: { en: "tax number", zh: "纳税人识别号" },
};
export type IdentifierType = keyof typeof IDENTIFIERS;

/** {} stands for the identifier's name. */
const ofIdentifier = (reason: Reason, en: string, zh: string): Entry<{ type: IdentifierType }> =>
  worded(
    reason,
    ({ type }) => en.replace("{}", IDENTIFIERS[type].en),
    ({ type }) => zh.replace("{}", IDENTIFIERS[type].zh),
  );

type Equation = { terms: string[]; minus: string[]; result: string };
const less = (minus: string[]): string => minus.map((label) => ` − ${label}`).join("");

const CATALOGUE = {
  // Any value
  place_blank: plain("blank", "The place for the value is blank.", "文档中此处为空白。"),
  not_applicable: plain("blank", "It is marked as not applicable.", "文档中标注为不适用。"),
  pattern_mismatch: plain("check_failed", "The value does not fit the field's pattern.", "此值不符合字段的格式要求。"),

  // Text
  only_prompt: plain("blank", "Only the form's own prompt is printed.", "只有表格自带的提示文字。"),
  text_masked: plain("masked", "Part of the value is masked.", "此值的一部分被遮盖。"),
  boxes_in_text: plain(
    "ambiguous",
    "The text holds boxes, but no clear choice among them.",
    "有方框，但看不出选了哪一个。",
  ),

  // Numbers
  no_number: plain("no_evidence", "The text holds no number.", "文字中没有数字。"),
  number_ill_formed: plain("no_evidence", "The number is ill-formed.", "数字格式不正确。"),
  number_masked: plain("masked", "The number is masked.", "数字被遮盖。"),
  only_unit: plain("blank", "Only the unit is printed.", "只有单位，没有数值。"),
  not_whole: plain(
    "check_failed",
    "The number is not a whole number, or is too large for one.",
    "不是整数，或数值过大。",
  ),
  negative: plain(
    "check_failed",
    "The number is printed as negative, which this field does not allow.",
    "原文是负数，而此字段不允许负数。",
  ),
  decimal_mark_open: plain("ambiguous", "The decimal mark could be read in two ways.", "小数点与千位分隔符无法区分。"),
  sign_open: plain("ambiguous", "The mark beside the amount may or may not be a sign.", "金额旁的标记可能表示正负。"),
  raised_digits: plain(
    "ambiguous",
    "Raised digits may be part of the number, or a note.",
    "上标数字可能是数值的一部分，也可能是注释。",
  ),
  last_numeral_open: plain(
    "ambiguous",
    "The last numeral has no unit, so the amount could be read in two ways.",
    "末位数字没有单位，金额有两种读法。",
  ),
  words_differ: plain(
    "conflict",
    "The amount in words differs from the amount in figures.",
    "大写金额与小写金额不一致。",
  ),
  several_numbers: plain("ambiguous", "More than one number is printed here.", "此处有不止一个数字。"),
  number_qualified: plain(
    "ambiguous",
    "Words beside the number may change its meaning.",
    "数字旁的文字可能改变其含义。",
  ),
  other_currency: worded<{ currency: string }>(
    "check_failed",
    ({ currency }) => `The amount is printed in a currency other than ${currency}.`,
    ({ currency }) => `金额的币种不是 ${currency}。`,
  ),

  // Dates
  no_date: plain("no_evidence", "The text holds no date.", "文字中没有日期。"),
  date_blank: plain("blank", "No date is filled in.", "没有填写日期。"),
  date_masked: plain("masked", "The date is masked.", "日期被遮盖。"),
  no_such_date: plain("check_failed", "No such date exists.", "此日期不存在。"),
  year_order_open: plain("ambiguous", "The year could be first or last.", "无法确定年份在前还是在后。"),
  day_order_open: plain("ambiguous", "Day and month could be either way round.", "日和月的顺序无法确定。"),
  calendar_open: plain("ambiguous", "The year could belong to either of two calendars.", "无法确定年份采用哪种纪年。"),
  no_day: plain("ambiguous", "Only a month is printed, with no day.", "只有年月，没有具体日期。"),
  several_dates: plain("ambiguous", "More than one date is printed here.", "此处有不止一个日期。"),
  only_other_end: plain(
    "no_evidence",
    "Only the other end of the period is printed as a date.",
    "期限中只有另一端写明了日期。",
  ),

  // Choices
  no_option: plain("no_evidence", "What is printed is none of the field's options.", "原文不属于此字段的任何选项。"),
  tick_between_options: plain(
    "ambiguous",
    "The tick could belong to either of two options.",
    "勾选标记可能属于两个选项中的任何一个。",
  ),
  box_unread: plain("ambiguous", "An option's box could not be read.", "有一个选项的方框无法辨认。"),
  none_ticked: plain("blank", "No box is ticked.", "没有勾选任何选项。"),
  several_ticked: plain("ambiguous", "More than one box is ticked.", "勾选了不止一个选项。"),
  several_options: plain(
    "ambiguous",
    "Several options are printed, and none is seen to be ticked.",
    "列有多个选项，但没有看到勾选。",
  ),
  option_qualified: plain("ambiguous", "Other words stand beside the option.", "选项旁还有其他文字。"),

  // Telephone numbers and e-mail addresses
  no_phone: plain("no_evidence", "The text holds no telephone number.", "文字中没有电话号码。"),
  phone_masked: plain("masked", "The telephone number is masked.", "电话号码被遮盖。"),
  phone_length: plain("check_failed", "The telephone number has the wrong number of digits.", "电话号码位数不对。"),
  no_email: plain("no_evidence", "The text holds no e-mail address.", "文字中没有邮箱地址。"),
  email_masked: plain("masked", "The e-mail address is masked.", "邮箱地址被遮盖。"),
  email_qualified: plain("ambiguous", "Other text stands beside the e-mail address.", "邮箱地址旁还有其他文字。"),
  email_ill_formed: plain("check_failed", "The e-mail address is ill-formed.", "邮箱地址格式不正确。"),

  // Identifiers with a check digit
  no_identifier: ofIdentifier("no_evidence", "The text holds no {}.", "文字中没有{}。"),
  identifier_masked: ofIdentifier("masked", "The {} is masked.", "{}被遮盖。"),
  several_identifiers: ofIdentifier("ambiguous", "More than one {} is printed here.", "此处有不止一个{}。"),
  check_digit: ofIdentifier("check_failed", "The {} fails its check digit.", "{}的校验位不正确。"),
  identifier_length: ofIdentifier("check_failed", "The {} has the wrong length.", "{}的位数不对。"),

  // Rules, and fields that are worked out from others. Params are the form's labels.
  sum_fails: worded<Equation>(
    "check_failed",
    ({ terms, minus, result }) =>
      `A rule fails: the sum of ${terms.join(" and ")}${minus.length > 0 ? `, less ${minus.join(" and ")},` : ""} should equal ${result}.`,
    ({ terms, minus, result }) =>
      `未通过校验：${terms.join(" + ")}${less(minus)} ${minus.length > 0 ? "" : "之和"}应等于 ${result}。`,
  ),
  product_fails: worded<Equation>(
    "check_failed",
    ({ terms, minus, result }) => `A rule fails: ${terms.join(" × ")}${less(minus)} should equal ${result}.`,
    ({ terms, minus, result }) => `未通过校验：${terms.join(" × ")}${less(minus)} 应等于 ${result}。`,
  ),
  order_fails: worded<{ labels: string[] }>(
    "check_failed",
    ({ labels }) => `A rule fails: ${labels.join(", ")} should be in this order.`,
    ({ labels }) => `未通过校验：${labels.join("、")} 应依次递增。`,
  ),
  balance_fails: worded<{ balance: string }>(
    "check_failed",
    ({ balance }) => `A rule fails: ${balance} should follow from the one before and the amounts between them.`,
    ({ balance }) => `未通过校验：${balance} 应等于上一笔余额加减其间的发生额。`,
  ),
  /** In a draft that was stored before doubts had codes. */
  rule_fails: worded<{ cause: string }>(
    "check_failed",
    ({ cause }) => `A rule fails: ${cause}`,
    ({ cause }) => `未通过校验：${cause}`,
  ),
  /** These two take the reason of the input. */
  input_missing: plain("not_found", "A date that it is worked out from is missing.", "推算所需的日期缺失。"),
  input_unsure: worded<{ label: string }>(
    "low_confidence",
    ({ label }) => `It is worked out from ${label}, which needs a look.`,
    ({ label }) => `此值由“${label}”推算，而该项有待核对。`,
  ),

  // How far the run got
  budget_spent: plain(
    "not_read",
    "The token budget ran out before the model had seen every page.",
    "模型尚未看完所有页面，用量已达上限。",
  ),
  model_down: worded<{ cause: string }>(
    "model_unavailable",
    ({ cause }) => `The model was down, so it was not asked about this. ${cause}`,
    () => "模型暂时不可用，未能就此项提问。",
  ),

  // The judge
  /** For a value that nothing else holds back: `eval` counts it as filled under a lower `min_score`. */
  low_score: plain(
    "low_confidence",
    "The reading is not sure enough to be used unseen.",
    "识别结果的把握不足，需要核对。",
  ),

  // Judging
  line_unplaced: plain(
    "ambiguous",
    "A line next to this row could not be placed, so a row may be missing.",
    "此行旁有一行无法归类，可能漏了一行。",
  ),
  numbers_skip: plain(
    "ambiguous",
    "The rows' own numbers skip here, so a row may be missing.",
    "此处序号不连续，可能漏了一行。",
  ),
  by_keywords: plain("inferred", "It was chosen by words that the document uses.", "根据文档中的用词推断。"),
  credit_note: plain("document_kind", "The document is a credit note.", "此文档是红字发票或贷项通知单。"),
  refund: plain("document_kind", "The document is a refund.", "此文档是退款单据。"),
  voided: plain("document_kind", "The document is marked as void.", "此文档已作废。"),
  several_organisations: plain(
    "ambiguous",
    "The name fits more than one organisation in the directory.",
    "此名称对应名录中的多个单位。",
  ),
  not_in_directory: plain("unconfigured", "The organisation is not in the directory.", "名录中没有此单位。"),

  // What stands around a value
  struck_out: plain("ambiguous", "The text is struck out.", "文字已被划掉。"),
  in_instruction: plain(
    "no_evidence",
    "The value stands in an instruction or an example, not in a statement.",
    "此值出现在指示或示例中，而不是正文的陈述。",
  ),
  estimate: plain(
    "ambiguous",
    "The number is printed as an estimate, a bound or a range, or for another time.",
    "此数字是估计值、上下限、范围，或属于其他期间。",
  ),
  count_not_amount: plain("ambiguous", "The number is a count, not an amount.", "此数字是件数，不是金额。"),
  rate_not_total: plain("ambiguous", "The amount is a rate, not a total.", "此金额是单位时间的费用，不是总额。"),
  unit_misread: plain(
    "ambiguous",
    "What stands by the number may be a misread digit or unit.",
    "数字旁的内容可能是误读的数字或单位。",
  ),
  unit_elsewhere: plain(
    "ambiguous",
    "A unit is stated elsewhere, and may apply to this amount.",
    "别处注明了单位，可能适用于此金额。",
  ),
  undefined_character: plain(
    "ambiguous",
    "The text holds a character that the file does not define.",
    "文字中有文件未定义的字符。",
  ),
  dash_or_one: plain(
    "ambiguous",
    "The mark may be a dash that leaves the place blank.",
    "此符号可能是表示空白的横线。",
  ),
  placeholder: plain(
    "ambiguous",
    "The text stands in for a value that is given elsewhere, or not yet known.",
    "此文字表示内容见别处或尚未确定。",
  ),
  part_of_word: plain(
    "ambiguous",
    "The text is only a part of a longer word or code.",
    "此文字只是更长的词或编号的一部分。",
  ),

  // OCR
  place_unread: plain("unreadable", "Its place holds ink that could not be read.", "此处有无法辨认的字迹。"),
  ink_unread: plain(
    "low_confidence",
    "Ink in or beside the value could not be read.",
    "此值之中或旁边有无法辨认的字迹。",
  ),
  readings_differ: plain("conflict", "Two readings of the scan disagree.", "两次识别的结果不一致。"),
  faint_print: plain("low_confidence", "The print is hard to read.", "字迹难以辨认。"),
  no_witness: plain("low_confidence", "Nothing confirms what OCR read.", "识别结果没有旁证。"),

  // The model
  quotation_missing: plain(
    "no_evidence",
    "The model's quotation is not in the document.",
    "模型引用的文字不在文档中。",
  ),
  not_in_quotation: plain(
    "no_evidence",
    "The model's value does not follow from the text that it quotes.",
    "模型给出的值与其引用的文字不符。",
  ),
  model_summary: plain("inferred", "The model wrote this summary.", "此摘要由模型撰写。"),
  model_inferred: plain("inferred", "The model inferred this option.", "此选项由模型推断。"),
  model_unlabelled: plain(
    "inferred",
    "The model chose this value; no label of the field stands by it and no check confirms it.",
    "此值由模型选出，旁边没有此字段的标签，也没有校验可以证实。",
  ),
  model_misplaced: plain(
    "ambiguous",
    "The model's value seems to belong to something else, or to be only a part of an entry.",
    "模型给出的值似乎属于其他内容，或只是其中一部分。",
  ),
  own_place_blank: plain(
    "conflict",
    "The field's own place is blank; the value is from elsewhere.",
    "此字段的位置是空白的，此值取自别处。",
  ),
  other_row: plain(
    "ambiguous",
    "The value is printed in another row, or only once for two rows.",
    "此值在另一行，或两行只印了一次。",
  ),
  header_or_total: plain("ambiguous", "The row may be a header or a total.", "此行可能是表头或合计。"),
  rows_left_out: plain("table_cut", "The printed table has rows that the model left out.", "表格中有模型遗漏的行。"),

  // Contradictions
  rival_value: worded<{ page: number; value: string }>(
    "conflict",
    ({ page, value }) => `Page ${page} also gives another value: ${value}.`,
    ({ page, value }) => `第 ${page} 页还有另一个值：${value}。`,
  ),
  data_differs: worded<{ value: string }>(
    "conflict",
    ({ value }) => `The data embedded in the file gives another value: ${value}.`,
    ({ value }) => `文件内嵌的数据给出了另一个值：${value}。`,
  ),
  amended: worded<{ page: number; value: string }>(
    "conflict",
    ({ page, value }) => `Page ${page} changes it to ${value}.`,
    ({ page, value }) => `第 ${page} 页将其改为 ${value}。`,
  ),
  amount_amended: worded<{ page: number }>(
    "conflict",
    ({ page }) => `An amendment on page ${page} changes an amount.`,
    ({ page }) => `第 ${page} 页的补充协议改动了金额。`,
  ),

  // What a person types
  invalid_text: plain("check_failed", "The text is too long, or is not valid text.", "文字过长，或含有无效字符。"),
  typed_point_open: plain(
    "ambiguous",
    "The point could group thousands or mark decimals; type it with no grouping and a decimal comma.",
    "句点可能是千位分隔符也可能是小数点，请去掉分隔符并用逗号作小数点。",
  ),
};

export type DoubtCode = keyof typeof CATALOGUE;
type ParamsOf<Code extends DoubtCode> = (typeof CATALOGUE)[Code] extends Entry<infer Params> ? Params : never;
/** A code, followed by its params if it has any. */
export type DoubtArguments = {
  [Code in DoubtCode]: ParamsOf<Code> extends void ? [code: Code] : [code: Code, params: ParamsOf<Code>];
}[DoubtCode];

/** Why a value cannot be used unseen, ready to spread into it. */
export interface Flaw {
  reason: Reason;
  /** The doubt in English. */
  detail: string;
  doubt: Doubt;
}

const entries = new Map(Object.entries(CATALOGUE) as [string, Entry<unknown>][]);

/** Gives nothing for a code that only another version knows. */
export const wordDoubt = ({ code, params }: Doubt, language: Language): string | undefined =>
  entries.get(code)?.[language](params);

export function flawOf(...[code, given]: DoubtArguments): Flaw {
  const params = given ?? {};
  const { reason, en } = entries.get(code)!;
  return { reason, detail: en(params), doubt: { code, params } };
}
