import type { Schemas } from "@formwright/client/client";
import { t } from "../common/language.ts";
import type { Status } from "../common/status.tsx";
import type { Delivery } from "./queries.ts";

export const DELIVERY_STATUSES: Record<Delivery["state"], Status> = {
  pending: [t("Pending", "待发送"), "blue"],
  unknown: [t("Unknown", "结果未知"), "yellow"],
  created: [t("Created, not verified", "已创建，未核实"), "blue"],
  verified: [t("Verified", "已核实"), "green"],
  mismatch: [t("Mismatch", "不一致"), "red"],
  duplicate: [t("Duplicate", "重复"), "gray"],
  rejected: [t("Rejected", "被拒绝"), "red"],
};

const STATE_MEANINGS: Record<Delivery["state"], string> = {
  pending: t("Confirmed, and waiting to be sent.", "已确认，等待发送。"),
  unknown: t(
    "It was sent, but no definite answer came. The record may or may not be there.",
    "已发出，但没有得到明确答复。记录可能已创建，也可能没有。",
  ),
  created: t("The record was made. It has not been read back and compared.", "记录已创建，但尚未回读比对。"),
  verified: t("The record was read back, and every field matches.", "已回读记录，所有字段均一致。"),
  mismatch: t("The record was read back, and differs from what was sent.", "已回读记录，内容与发送的不一致。"),
  duplicate: t(
    "Another delivery is in charge of this record, so nothing was sent.",
    "此记录已由另一次投递负责，因此没有再次发送。",
  ),
  rejected: t("The target has no record from this delivery.", "目标系统中没有此次投递的记录。"),
};

const OUTDATED = t(
  "The draft was edited after it was sent, so the target has the earlier values. Correct the record there, or remove it and send again.",
  "草稿在发送后被修改，目标系统中仍是修改前的内容。请在目标系统中更正此记录，或将其删除后重新发送。",
);

const isAccepted = ({ state, step, needs_person }: Delivery): boolean =>
  state === "mismatch" && step === null && !needs_person;

export function meaningOf(delivery: Delivery): string {
  if (delivery.outdated) return OUTDATED;
  return isAccepted(delivery)
    ? t(
        "The record is not just as it was sent, and a person has accepted that.",
        "记录与发送的内容不完全一致，已由人工认可。",
      )
    : STATE_MEANINGS[delivery.state];
}

export function statusOf(delivery: Delivery): Status {
  if (delivery.outdated) return [t("Edited since it was sent", "发送后已修改"), "yellow"];
  return isAccepted(delivery) ? [t("Accepted as it is", "已认可"), "green"] : DELIVERY_STATUSES[delivery.state];
}

export const SETTLEMENTS: Record<Delivery["actions"][number], [label: string, about: string]> = {
  check_again: [
    t("Check again", "再查一次"),
    t("Look for the record and read it once more. Nothing is sent.", "重新查找并回读记录，不会发送任何内容。"),
  ],
  arrived: [
    t("It is there", "记录已存在"),
    t("You have seen the record in the target, and accept it.", "你已在目标系统中看到此记录，并认可其内容。"),
  ],
  send_again: [
    t("It is not there: send again", "记录不存在：重新发送"),
    t(
      "Look first. If it is there after all, this makes a second record.",
      "请先核实。如果记录其实已存在，将产生重复记录。",
    ),
  ],
  corrected: [
    t("I have corrected it there", "已在目标系统中更正"),
    t(
      "The record is read back and compared with the draft, which must be approved again. Nothing is sent.",
      "将回读记录并与草稿比对，草稿须已重新批准。不会发送任何内容。",
    ),
  ],
  give_up: [
    t("Give up", "放弃"),
    t(
      "It is not in the target, or you have removed it. A record that the target still shows is not given up.",
      "目标系统中没有此记录，或你已将其删除。若仍能查到此记录，则不会放弃。",
    ),
  ],
};

export const VOID_CAUSES: Record<NonNullable<Schemas["Preview"]["void"]>, string> = {
  draft_changed: t("The draft has changed since this preview.", "预览之后草稿已被修改。"),
  target_changed: t("The target has changed since this preview.", "预览之后投递目标已被修改。"),
  expired: t("This preview has expired.", "预览已过期。"),
};

const CHINESE_WARNINGS: Record<Schemas["PreviewWarning"]["code"], string> = {
  rounded: "目标系统会对此值四舍五入。",
  too_long: "超出了目标系统允许的长度。",
  unmapped_value: "目标系统中没有对应的取值。",
  masked: "部分内容被遮盖。",
  needs_review: "仍待核对。",
  required_missing: "必填项为空。",
  duplicate: "此记录已投递过且内容相同，不会再次发送。",
  possible_duplicate: "已投递过一条标识看起来相同的记录。",
  conflict: "此记录已投递过，但内容不同。",
};

export const warningText = ({ code, message }: Schemas["PreviewWarning"], label: string | undefined): string =>
  t(message, `${label ? `${label}：` : ""}${CHINESE_WARNINGS[code]}`);

export const CONDITIONS: Record<Schemas["FailedCondition"]["condition"], string> = {
  required_filled: t("Required fields are filled", "必填项均已填写"),
  nothing_to_review: t("Nothing needs a look", "没有待核对的内容"),
  organisation_resolved: t("Organisations are in the directory", "单位均在名录中"),
  something_found: t("Something was found", "文档中找到了内容"),
  no_conflict: t("No value conflicts", "没有相互冲突的值"),
  checks_pass: t("All checks pass", "所有校验均通过"),
  right_kind: t("No credit note, refund or voided document", "不是红字发票、退款单或作废单据"),
  tables_whole: t("Tables are whole", "表格完整"),
  all_read: t("Everything was read", "文档已读完"),
  model_answered: t("The model answered", "模型已正常答复"),
  untouched: t("Nobody is working on it", "无人正在处理"),
  arrives_whole: t("Values arrive unchanged", "值不会被目标系统改动"),
  not_sent_before: t("It was not sent before", "之前未投递过"),
  target_fits: t("The target fits the form", "投递目标与表单匹配"),
};
