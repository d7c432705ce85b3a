import type { RunStatus } from "@formwright/contracts/result";
import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import type { FullDraft } from "./api.ts";
import { t } from "./language.ts";

export type Status = readonly [name: string, color: "gray" | "blue" | "green" | "yellow" | "red"];

export const DRAFT_STATUSES: Record<FullDraft["status"], Status> = {
  draft: [t("Draft", "草稿"), "gray"],
  submitted: [t("In review", "审核中"), "blue"],
  returned: [t("Returned", "已退回"), "yellow"],
  approved: [t("Approved", "已批准"), "green"],
};

export const RUN_STATUSES: Record<RunStatus, Status> = {
  queued: [t("Waiting", "排队中"), "gray"],
  running: [t("Reading", "读取中"), "blue"],
  succeeded: [t("Read", "已读完"), "green"],
  failed: [t("Failed", "失败"), "red"],
  cancelled: [t("Stopped", "已停止"), "yellow"],
};

export const StatusBadge = ({ status: [name, color] }: { status: Status }): ReactNode => (
  <Badge color={color}>{name}</Badge>
);

export const choicesOf = (statuses: Record<string, Status>): { value: string; label: string }[] =>
  Object.entries(statuses).map(([value, [label]]) => ({ value, label }));
