import { dataOf, type Schemas } from "@formwright/client/client";
import { Anchor, Button, Group, Progress, Text } from "@mantine/core";
import { queryOptions, skipToken, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, byId } from "../common/api.ts";
import { counted, formatTime, t } from "../common/language.ts";
import { BUSY_POLL_MS, PagedTable } from "../common/lists.tsx";

function progressText({ total, refused, runs: { succeeded, failed, cancelled } }: Schemas["Batch"]): string {
  return [
    t(`${succeeded} of ${counted(total, "document")} read`, `已读完 ${succeeded} 份，共 ${total} 份`),
    failed > 0 && t(`${failed} failed`, `${failed} 份失败`),
    refused.length > 0 && t(`${refused.length} not accepted`, `${refused.length} 份未被接收`),
    cancelled > 0 && t(`${cancelled} stopped`, `${cancelled} 份已停止`),
  ]
    .filter(Boolean)
    .join(" · ");
}

const nameOf = ({ reference, created_at }: Schemas["Batch"]): string => reference ?? formatTime(created_at);

export const batchQuery = (id: string | undefined): ReturnType<typeof queryOptions<Schemas["Batch"]>> =>
  queryOptions<Schemas["Batch"]>({
    queryKey: ["batch", id],
    queryFn: id ? () => dataOf(api.GET("/v1/batches/{id}", byId(id))) : skipToken,
    refetchInterval: ({ state }) => state.data?.ended === false && BUSY_POLL_MS,
  });

export const BatchTable = (): ReactNode => (
  <PagedTable<Schemas["Batch"]>
    name={["batch list"]}
    fetchPage={(cursor) => dataOf(api.GET("/v1/batches", { params: { query: { cursor } } }))}
    isBusy={({ ended }) => !ended}
    none={t("No batches yet. Files that are added together make one.", "还没有批次。一次添加多个文件即可生成批次。")}
    columns={[
      [
        t("Batch", "批次"),
        (batch) => (
          <Anchor component={Link} href={`/inbox?view=report&batch_id=${batch.id}`} size="sm" fw={600}>
            {nameOf(batch)}
          </Anchor>
        ),
      ],
      [t("Progress", "进度"), progressText],
      [t("Owner", "经办人"), ({ owner }) => owner ?? t("Unclaimed", "待认领")],
      [t("Added", "添加时间"), ({ created_at }) => <time>{formatTime(created_at)}</time>],
    ]}
  />
);

/** The batches that are being read, and the one that the list is narrowed to. */
export function Batches({ chosen, onChoose }: { chosen?: string; onChoose: (id: string) => void }): ReactNode {
  const { data, refetch } = useQuery({
    queryKey: ["batches"],
    queryFn: () => dataOf(api.GET("/v1/batches")),
    refetchInterval: ({ state }) => state.data?.items.some(({ ended }) => !ended) === true && BUSY_POLL_MS,
  });
  const named = useQuery(batchQuery(chosen)).data;
  const cancel = useMutation({
    mutationFn: (id: string) => dataOf(api.POST("/v1/batches/{id}/cancel", byId(id))),
    onSuccess: () => refetch(),
  });
  return (data?.items ?? [])
    .filter(({ id, ended }) => !ended && id !== chosen)
    .concat(named ?? [])
    .map((batch) => {
      const { id, total, ended, runs } = batch;
      return (
        <Group key={id} className="card" py="xs" mb="xs">
          <Text size="sm" fw={600}>
            {t("Batch", "批次")} {nameOf(batch)}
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
