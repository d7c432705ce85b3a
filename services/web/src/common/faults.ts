import { CHINESE } from "./faults.zh-CN.ts";
import { t } from "./language.ts";

/** Faults that the page words itself. For any other, English shows the server's own sentence. */
export const OWN_WORDS: Record<string, string> = {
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
  insufficient_scope: t(
    "You do not have the right to do this. Ask an admin.",
    "你没有进行此操作的权限，请联系管理员。",
  ),
  not_found: t("This does not exist, or has not been shared with you.", "内容不存在，或你无权查看。"),
  broken_screen: t(
    "This screen could not be shown. Nothing you typed is lost.",
    "此页面无法显示，你输入的内容不会丢失。",
  ),
  offline: t("The server cannot be reached. Nothing you typed is lost.", "无法连接服务器，你输入的内容不会丢失。"),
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
  const chinese =
    CHINESE[code] ?? (/^http_\d+$/.test(code) ? `目标系统返回了状态码 ${code.slice(-3)}。` : "操作未成功：");
  return OWN_WORDS[code] ?? t(message, chinese.endsWith("：") ? chinese + message : chinese);
}
