import { dataOf, type Schemas } from "@formwright/client/client";
import { Anchor, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../common/api.ts";
import { t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";
import { DRAFT_STATUSES, RUN_STATUSES, type Status, StatusBadge } from "../common/status.tsx";
import { DELIVERY_STATUSES } from "../delivery/wording.ts";

type Line = Schemas["ReportLine"];

const OUTCOMES: Record<Line["outcome"], Status> = {
  ...RUN_STATUSES,
  ...DRAFT_STATUSES,
  ...DELIVERY_STATUSES,
  reading: RUN_STATUSES.running,
  no_record: [t("No record found", "未找到记录"), "yellow"],
  held: [t("Held by the policy", "被策略拦下"), "yellow"],
};

const Outcome = ({ outcome, step, message }: Line): ReactNode => (
  <Group gap="xs" wrap="nowrap">
    <StatusBadge status={OUTCOMES[outcome]} />
    {message && <Text size="sm">{`${step}: ${message}`}</Text>}
  </Group>
);

/** What became of each document of a batch, from reading to delivery. */
export const BatchReport = ({ id }: { id: string }): ReactNode => (
  <PagedTable<Schemas["ReportEntry"]>
    name={["report", id]}
    fetchPage={(cursor) => dataOf(api.GET("/v1/batches/{id}/report", { params: { path: { id }, query: { cursor } } }))}
    isBusy={({ records }) => records.some(({ outcome }) => outcome === "reading" || outcome === "pending")}
    none={t("The batch has no documents.", "此批次没有文档。")}
    columns={[
      [
        t("Document", "文档"),
        (run) => (
          <Anchor component={Link} href={`/runs/${run.id}`} size="sm" fw={600}>
            {run.file}
          </Anchor>
        ),
      ],
      [
        t("What became of its records", "各条记录的结果"),
        ({ records }) => (
          <Stack gap={4}>
            {records.map((line, at) => (
              <Outcome key={at} {...line} />
            ))}
          </Stack>
        ),
      ],
    ]}
  />
);
