import { wordDoubt } from "@formwright/contracts/doubts";
import type { Reason, Scalar, Value } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import type { StopReason } from "@formwright/contracts/result";
import { explain } from "@formwright/drafts/summary";
import { isNumber } from "@formwright/forms/values";
import { language, t } from "../common/language.ts";

const CHINESE_REASONS: Record<Reason, string> = {
  not_found: "文档中没有找到。",
  not_read: "可能在尚未读取的页面上。",
  blank: "文档中此处为空白。",
  unreadable: "可能位于文档中无法辨认的部分。",
  manual: "此项由人工填写。",
  no_evidence: "文档中找不到此值的依据。",
  check_failed: "未通过校验。",
  conflict: "文档中出现了不止一个值。",
  low_confidence: "识别结果不确定。",
  ambiguous: "可以有不止一种理解。",
  masked: "文档中部分内容被遮盖。",
  inferred: "此值由模型推断得出。",
  unconfigured: "单位名录中没有此名称。",
  model_unavailable: "模型暂时不可用，未能就此项提问。",
  table_cut: "表格在已读取的内容之后还有续行。",
  document_kind: "文档属于其他类型，如红字发票、退款单或作废发票。",
};

export const reasonText = (reason: Reason): string => t(explain({ reason }), CHINESE_REASONS[reason]);

/** Why a value is not filled. A sentence with no known code stays in English, after the reason. */
export function whyText(value: Pick<Value, "reason" | "detail"> & Partial<Value>): string {
  if (!value.reason) return "";
  if (value.extractor === "human" && value.fill_state === "empty")
    return t("Left empty by a person.", "已由人工留空。");
  const { reason, doubt, detail = "" } = value;
  const worded = doubt && wordDoubt(doubt, language === "en" ? "en" : "zh");
  return worded ?? t(explain(value), reasonText(reason) + detail);
}

export const ORIGINS: Record<NonNullable<Value["extractor"]>, string> = {
  embedded: t("From data inside the file", "来自文件内嵌数据"),
  rule: t("Read from the document", "读取自文档"),
  llm: t("Found by the model", "由模型找到"),
  derived: t("Worked out from other fields", "由其他字段推算"),
  human: t("Set by a person", "由人工确认"),
};

export const STOP_REASONS: Record<StopReason, string> = {
  complete: t("Everything was found.", "所需内容已全部找到。"),
  saturated: t("The last pages added nothing.", "最后几页没有新内容。"),
  token_budget: t("The model budget was used up.", "模型用量已达上限。"),
  page_cap: t("The page limit was reached.", "已达页数上限。"),
  end: "",
};

export const STAGES: Record<string, string> = {
  render: t("Opening pages", "正在打开页面"),
  ocr: t("Reading text", "正在识别文字"),
  "table-detect": t("Finding tables", "正在识别表格"),
  map: t("Matching fields", "正在匹配字段"),
  model: t("Asking the model", "正在询问模型"),
  verify: t("Checking values", "正在核对数值"),
};

export function optionsOf(field: Field): { value: string; label: string }[] | undefined {
  if (field.type !== "boolean") return field.options?.map(({ value, label = value }) => ({ value, label }));
  return [
    { value: "true", label: t("Yes", "是") },
    { value: "false", label: t("No", "否") },
  ];
}

/** A value for reading, not for editing: an option by its label, an amount with its digits grouped. */
export function valueText(form: Form, field: Field | undefined, value: Scalar | undefined): string {
  if (value == null || !field) return String(value ?? "");
  const text = String(value);
  if (!isNumber(field)) return optionsOf(field)?.find((option) => option.value === text)?.label ?? text;
  if (field.type !== "money") return text;
  const digits = text.split(".")[1]?.length ?? 0;
  return new Intl.NumberFormat(form.locale ?? "en", { minimumFractionDigits: digits }).format(text as `${number}`);
}

const scoreFormat = new Intl.NumberFormat(language, {
  style: "percent",
  maximumFractionDigits: 1,
  roundingMode: "floor",
});

/** Rounded down, so that a value never seems to reach a threshold that it missed. */
export const scoreText = (score: number): string => `${t("score", "把握")} ${scoreFormat.format(score)}`;
