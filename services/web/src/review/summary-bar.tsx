import { dataOf } from "@formwright/client/client";
import type { Counts } from "@formwright/contracts/draft";
import { Button, Loader, Progress, Text } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { BookOpen, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { api, byId } from "../common/api.ts";
import { counted, t } from "../common/language.ts";
import { useCan } from "../session/session.ts";
import { STATES } from "./state-mark.tsx";
import type { Reading } from "./subject.ts";
import { STAGES, STOP_REASONS } from "./wording.ts";

const COUNTED = [
  ["filled", "filled"],
  ["needs_review", "needs_review"],
  ["empty", "empty"],
  ["required_missing", "missing"],
] as const;

function CountList({ counts, isLive }: { counts?: Counts; isLive: boolean }): ReactNode {
  return (
    <ul className="counts" aria-label={t("Counts", "统计")}>
      {counts &&
        COUNTED.map(([key, state]) => {
          const { Icon, name } = STATES[state];
          const isQuiet = counts[key] === 0 || (isLive && state === "missing");
          return (
            <li key={key} data-state={isQuiet ? "empty" : state}>
              <Icon aria-hidden />
              <b>{counts[key]}</b> {name}
            </li>
          );
        })}
    </ul>
  );
}

function coverageText({ coverage: { pages_scanned: read, pages_total: total, pages_unreadable } }: Reading): string {
  if (total === null) return "";
  const lost = pages_unreadable.length;
  const unreadable = lost > 0 ? t(`, ${lost} unreadable`, `，${lost} 页无法辨认`) : "";
  return t(`Read ${read} of ${counted(total, "page")}`, `已读 ${read} 页，共 ${total} 页`) + unreadable;
}

export function useSteering(
  runId: string,
): ReturnType<typeof useMutation<unknown, Error, { action: "cancel" | "continue"; password?: string }>> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ action, password }) =>
      dataOf(
        action === "cancel"
          ? api.POST("/v1/runs/{id}/cancel", byId(runId))
          : api.POST("/v1/runs/{id}/continue", { ...byId(runId), body: { password } }),
      ),
    onSettled: () => queries.invalidateQueries(),
  });
}

export function SummaryBar({ reading, counts }: { reading: Reading; counts?: Counts }): ReactNode {
  const { coverage, isLive, status, stage, isCutOff, hasModelGap } = reading;
  const steering = useSteering(reading.runId);
  const canSteer = useCan("intake");
  const isPartial = coverage.pages_scanned < (coverage.pages_total ?? 0);
  const button = (action: "cancel" | "continue", label: string): ReactNode =>
    canSteer && (
      <Button
        size="compact-sm"
        variant={isLive ? "default" : "light"}
        loading={steering.isPending}
        onClick={() => steering.mutate({ action })}
      >
        {label}
      </Button>
    );
  const why =
    status === "cancelled"
      ? t("Reading was stopped.", "读取已停止。")
      : isPartial && coverage.stop_reason && STOP_REASONS[coverage.stop_reason];
  return (
    <div className="summary">
      <CountList counts={counts} isLive={isLive} />
      {isLive && (isCutOff ? <WifiOff aria-hidden /> : <Loader size={14} aria-hidden />)}
      <Text size="sm" c="dimmed" role="status" truncate>
        {!isLive
          ? why
          : isCutOff
            ? t("Connection lost. Reconnecting…", "连接中断，正在重连…")
            : (STAGES[stage ?? ""] ?? t("Waiting in the queue", "排队中"))}
      </Text>
      {isLive ? (
        <Progress
          w={110}
          flex="none"
          value={(100 * coverage.pages_scanned) / (coverage.pages_total || 1)}
          aria-label={t("Pages read", "已读页数")}
        />
      ) : (
        coverage.pages_total !== null && <BookOpen aria-hidden />
      )}
      <Text size="sm" fw={600} flex="none">
        {coverageText(reading)}
      </Text>
      {isLive && button("cancel", t("Stop", "停止"))}
      {!isLive &&
        status !== "failed" &&
        (isPartial || status === "cancelled"
          ? button("continue", isPartial ? t("Read the rest", "读取其余页面") : t("Go on", "继续"))
          : hasModelGap && button("continue", t("Ask the model again", "重新询问模型")))}
    </div>
  );
}
