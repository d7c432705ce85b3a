import { dataOf, type Schemas } from "@formwright/client/client";
import { Anchor, Group, Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, byId } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { counted, formatAmount, t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";
import { DRAFT_STATUSES, RUN_STATUSES, type Status, StatusBadge } from "../common/status.tsx";
import { CONDITIONS, DELIVERY_STATUSES } from "../delivery/wording.ts";
import { RefusedFiles } from "../intake/refused-files.tsx";
import { batchQuery } from "./batches.tsx";
import { GistValue, ROLES } from "./gist.tsx";

type Line = Schemas["ReportLine"];

const OUTCOMES: Record<Line["outcome"], Status> = {
  ...RUN_STATUSES,
  ...DRAFT_STATUSES,
  ...DELIVERY_STATUSES,
  reading: RUN_STATUSES.running,
  no_record: [t("No record found", "未找到记录"), "yellow"],
  held: [t("Held by the policy", "被策略拦下"), "yellow"],
};

function noteOn({ outcome, code, message, duplicate_of, duplicate_of_file: file }: Line): string {
  const copies = file
    ? t(`A copy of ${file}.`, `与 ${file} 重复。`)
    : t("A copy of someone else's draft.", "与他人的草稿重复。");
  const causes: Partial<Record<Line["outcome"], string>> = {
    duplicate: t("The target has this record, so nothing was sent.", "目标系统中已有此记录，因此没有发送。"),
    no_record: t(message ?? "", "文件或其中的部分页面与所选表单均不匹配。"),
    held: t(message ?? "", `未满足条件：${CONDITIONS[code as keyof typeof CONDITIONS]}。`),
  };
  return [duplicate_of && copies, causes[outcome] ?? (message && faultText({ code, message }))]
    .filter(Boolean)
    .join(" ");
}

const Outcome = (line: Line): ReactNode => (
  <Group gap="xs">
    <StatusBadge status={OUTCOMES[line.outcome]} />
    {ROLES.map(([role]) => (
      <GistValue key={role} gist={line.gist} of={role} />
    ))}
    <Text size="sm" c="dimmed">
      {noteOn(line)}
    </Text>
  </Group>
);

/** `lines` are those on show. The totals are fetched again when they change. */
function Totals({ id, lines }: { id: string; lines: Line[] }): ReactNode {
  const batch = useQuery(batchQuery(id)).data;
  const { data } = useQuery({
    queryKey: ["batch totals", id, batch?.ended, lines.map(({ outcome }) => outcome)],
    queryFn: () => dataOf(api.GET("/v1/batches/{id}/totals", byId(id))),
    placeholderData: keepPreviousData,
  });
  if (!data) return null;
  const { records, duplicates, needs_look, delivered, amounts } = data;
  const sums = amounts.map(
    ({ total, currency, unsure }) =>
      formatAmount(total, currency) + (unsure > 0 ? t(` (${unsure} to check)`, `（${unsure} 项待核对）`) : ""),
  );
  return (
    <Stack gap={4} my="sm">
      <Text size="sm">
        {t(
          `${counted(records, "record")} · ${counted(duplicates, "duplicate")} · ${needs_look} to look at · ${delivered} delivered`,
          `${records} 条记录 · ${duplicates} 条重复 · ${needs_look} 条待处理 · ${delivered} 条已投递`,
        )}
      </Text>
      {sums.length > 0 && (
        <Text size="sm" fw={600}>
          {t("Total without duplicates: ", "合计（不含重复）：") + sums.join(" + ")}
        </Text>
      )}
      <RefusedFiles refused={batch?.refused ?? []} />
    </Stack>
  );
}

/** What became of each file of a batch, from reading to delivery. */
export const BatchReport = ({ id }: { id: string }): ReactNode => (
  <PagedTable<Schemas["ReportEntry"]>
    name={["report", id]}
    fetchPage={(cursor) => dataOf(api.GET("/v1/batches/{id}/report", { params: { path: { id }, query: { cursor } } }))}
    isBusy={({ records }) => records.some(({ is_open }) => is_open)}
    none={t("The batch has no documents.", "此批次没有文档。")}
    above={(entries) => <Totals id={id} lines={entries.flatMap(({ records }) => records)} />}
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
