import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, Group, Progress, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, byId } from "../common/api.ts";
import { counted, formatTime, t } from "../common/language.ts";
import { BUSY_POLL_MS } from "../common/lists.tsx";

function progressText({ total, runs: { succeeded, failed, cancelled } }: Schemas["Batch"]): string {
  return [
    t(`${succeeded} of ${counted(total, "document")} read`, `已读完 ${succeeded} 份，共 ${total} 份`),
    failed > 0 && t(`${failed} failed`, `${failed} 份失败`),
    cancelled > 0 && t(`${cancelled} stopped`, `${cancelled} 份已停止`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The batches that are being read, and the one that the list is narrowed to. */
export function Batches({ chosen, onChoose }: { chosen?: string; onChoose: (id: string) => void }): ReactNode {
  const { data, refetch } = useQuery({
    queryKey: ["batches"],
    queryFn: () => dataOf(api.GET("/v1/batches")),
    refetchInterval: ({ state }) => state.data?.items.some(({ ended }) => !ended) === true && BUSY_POLL_MS,
  });
  const cancel = useMutation({
    mutationFn: (id: string) => dataOf(api.POST("/v1/batches/{id}/cancel", byId(id))),
    onSuccess: () => refetch(),
  });
  return data?.items
    .filter(({ id, ended }) => !ended || id === chosen)
    .map((batch) => {
      const { id, total, ended, runs } = batch;
      return (
        <Group key={id} className="card" py="xs" mb="xs">
          <Text size="sm" fw={600}>
            {t("Batch", "批次")} {batch.reference ?? formatTime(batch.created_at)}
          </Text>
          <Progress
            flex={1}
            value={(100 * (total - runs.queued - runs.running)) / (total || 1)}
            aria-label={t("Documents done", "已完成的文档")}
          />
          <Text size="sm" role="status">
            {progressText(batch)}
          </Text>
          {id !== chosen && (
            <Button size="compact-sm" variant="light" onClick={() => onChoose(id)}>
              {t("Show", "查看")}
            </Button>
          )}
          {!ended && (
            <Button size="compact-sm" variant="default" onClick={() => cancel.mutate(id)}>
              {t("Stop the rest", "停止其余任务")}
            </Button>
          )}
        </Group>
      );
    });
}
