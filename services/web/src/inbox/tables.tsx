import { dataOf, type Schemas } from "@formwright/client/client";
import { hasEnded } from "@formwright/contracts/result";
import { Anchor, Badge, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { formatTime, t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";
import { DRAFT_STATUSES, RUN_STATUSES, StatusBadge } from "../common/status.tsx";

export type Filter = Record<string, string>;
type FormName = (key: string) => string;

function OpenPoints({ counts }: { counts: Schemas["Counts"][] }): ReactNode {
  const sum = (key: keyof Schemas["Counts"]): number => counts.reduce((total, each) => total + each[key], 0);
  const [doubts, missing] = [sum("needs_review"), sum("required_missing")];
  return (
    <Group gap={4}>
      {doubts > 0 && <Badge color="yellow">{t(`${doubts} to check`, `${doubts} 项待核对`)}</Badge>}
      {missing > 0 && <Badge color="red">{t(`${missing} required missing`, `${missing} 项必填缺失`)}</Badge>}
      {doubts + missing === 0 && counts.length > 0 && (
        <Text size="sm" c="dimmed">
          {t("Nothing", "无")}
        </Text>
      )}
    </Group>
  );
}

function FileLink({
  href,
  item,
}: {
  href: string;
  item: { file: string; reference: string | null; duplicate_of: string | null };
}): ReactNode {
  return (
    <Group gap={6}>
      <Anchor component={Link} href={href} size="sm" fw={600}>
        {item.file}
      </Anchor>
      {item.reference && (
        <Text size="xs" c="dimmed">
          {item.reference}
        </Text>
      )}
      {item.duplicate_of && <Badge color="yellow">{t("Duplicate", "重复")}</Badge>}
    </Group>
  );
}

const pagesRead = ({ coverage }: { coverage: Schemas["Coverage"] }): string =>
  coverage.pages_total === null ? "" : `${coverage.pages_scanned} / ${coverage.pages_total}`;

export function DraftTable({
  filter,
  formName,
  none,
}: {
  filter: Filter;
  formName: FormName;
  none: string;
}): ReactNode {
  return (
    <PagedTable<Schemas["DraftSummary"]>
      name={["drafts", filter]}
      fetchPage={(cursor) => dataOf(api.GET("/v1/drafts", { params: { query: { ...filter, cursor } } }))}
      isBusy={(draft) => !hasEnded(draft.run_status)}
      none={none}
      columns={[
        [t("Document", "文档"), (draft) => <FileLink href={`/drafts/${draft.id}`} item={draft} />],
        [t("Form", "表单"), (draft) => formName(draft.form)],
        [
          t("Status", "状态"),
          (draft) => (
            <StatusBadge
              status={hasEnded(draft.run_status) ? DRAFT_STATUSES[draft.status] : RUN_STATUSES[draft.run_status]}
            />
          ),
        ],
        [t("Needs a look", "待处理"), (draft) => hasEnded(draft.run_status) && <OpenPoints counts={[draft.counts]} />],
        [t("Pages read", "已读页数"), pagesRead],
        [
          t("Owner → reviewer", "经办人 → 审核人"),
          ({ owner, reviewer }) => [owner ?? t("Unclaimed", "待认领"), reviewer].filter(Boolean).join(" → "),
        ],
        [t("Changed", "更新时间"), (draft) => <time>{formatTime(draft.updated_at)}</time>],
      ]}
    />
  );
}

export function RunTable({ filter, formName, none }: { filter: Filter; formName: FormName; none: string }): ReactNode {
  return (
    <PagedTable<Schemas["RunSummary"]>
      name={["runs", filter]}
      fetchPage={(cursor) => dataOf(api.GET("/v1/runs", { params: { query: { ...filter, cursor } } }))}
      isBusy={(run) => !hasEnded(run.status)}
      none={none}
      columns={[
        [t("Document", "文档"), (run) => <FileLink href={`/runs/${run.id}`} item={run} />],
        [
          t("Form", "表单"),
          (run) =>
            [...new Set(run.drafts.length > 0 ? run.drafts.map(({ form }) => form) : run.form.split(","))]
              .map(formName)
              .join(", "),
        ],
        [t("Status", "状态"), (run) => <StatusBadge status={RUN_STATUSES[run.status]} />],
        [t("Pages read", "已读页数"), pagesRead],
        [t("Drafts", "草稿数"), (run) => run.drafts.length],
        [
          t("Needs a look", "待处理"),
          (run) =>
            run.error
              ? faultText(run.error)
              : hasEnded(run.status) && <OpenPoints counts={run.drafts.map(({ counts }) => counts)} />,
        ],
        [t("Added", "添加时间"), (run) => <time>{formatTime(run.created_at)}</time>],
      ]}
    />
  );
}
