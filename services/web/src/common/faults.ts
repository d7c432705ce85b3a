import { t } from "./language.ts";

/** Faults that the page words itself. For any other, English shows the server's own sentence. */
const OWN_WORDS: Record<string, string> = {
  typing_invalid: t(
    "Correct or undo the value that is not valid, then try again.",
    "请先改正或撤销无效的值，然后重试。",
  ),
  edit_conflict: t(
    "Nothing was saved yet. Choose which of the two changes to keep.",
    "尚未保存。请先选择保留哪一方的修改。",
  ),
  stale_draft: t("Someone has just changed this draft. Look at it again first.", "此草稿刚被他人修改，请先重新查看。"),
  approved_meanwhile: t(
    "This draft has just been approved, so nothing was saved. To go on takes the approval back.",
    "此草稿刚刚被批准，因此尚未保存。继续操作将使批准失效。",
  ),
  stale_form: t("Someone has just saved this form, so yours was not saved.", "此表单刚被他人保存，你的修改尚未保存。"),
  deletions_unconfirmed: t(
    "More documents have become that old meanwhile. Check the count again.",
    "又有文档达到了保留期限，请重新核对数量。",
  ),
  not_found: t("This does not exist, or has not been shared with you.", "内容不存在，或你无权查看。"),
  broken_screen: t(
    "This screen could not be shown. Nothing you typed is lost.",
    "此页面无法显示，你输入的内容不会丢失。",
  ),
  offline: t("The server cannot be reached. Nothing you typed is lost.", "无法连接服务器，你输入的内容不会丢失。"),
};

const CHINESE: Record<string, string> = {
  invalid_token: "链接或密钥有误、已过期或已被使用。",
  password_required: "此文件需要密码。",
  wrong_password: "文件密码不正确。",
  damaged_file: "文件已损坏，无法打开。",
  truncated_file: "文件不完整，可能在传输中被截断。",
  unzipped_too_large: "文件解压后超过了大小上限。",
  empty_file: "文件是空的。",
  unsupported_format: "不支持此文件格式。",
  file_too_large: "文件超过了大小上限。",
  too_many_pages: "文件页数超过了上限。",
  encrypted_office: "Office 文件设有密码，请先去掉密码。",
  old_word_format: "请先把文件另存为 DOCX 或 PDF。",
  xml_entities: "不接受声明了实体的 XML 文件。",
  model_unavailable: "模型暂时不可用，请稍后重试。",
  token_budget: "本月的模型用量已用完。",
  identity_conflict: "此记录已投递过，但内容不同。",
  rate_limited: "请求过于频繁，请稍后重试。",
  backlog_full: "排队中的任务已达上限，请稍后重试。",
  run_not_ended: "文档仍在读取中。",
  already_claimed: "此草稿已被他人认领。",
  not_approved: "只有已批准的草稿才能投递。",
  preview_void: "预览已失效，请重新预览。",
  scope_exceeds_user: "密钥的权限不能超过其用户的权限。",
  unknown_user: "没有此用户，或此用户已停用。",
  export_too_large: "数据太多，一个工作簿放不下。请缩小筛选范围，或导出 CSV。",
  not_a_reviewer: "此用户没有审核权限。",
  self_review: "审核人不能是经办人本人。",
  form_has_policy: "请先删除此表单的自动投递策略。",
  cannot_test: "只有支持按幂等键查找或回读的 HTTP 目标，才能在不发送记录的情况下测试。",
  address_not_allowed: "不允许访问此地址。",
};

/** A failed fetch is a TypeError. */
export function codeOf(error: unknown): string | undefined {
  if (error instanceof TypeError) return "offline";
  return (error as { code?: string } | null)?.code;
}

export const isGone = (error: unknown): boolean => codeOf(error) === "not_found";

/** Takes an error, or a run's or delivery's failure. */
export function faultText(error: unknown): string {
  const [code = "", { message }] = [codeOf(error), error as { message: string }];
  return OWN_WORDS[code] ?? t(message, CHINESE[code] ?? `操作未成功：${message}`);
}
