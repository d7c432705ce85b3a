import { dataOf, type Schemas } from "@formwright/client/client";
import { hasEnded } from "@formwright/contracts/result";
import { Anchor, Badge, Button, Group, Text } from "@mantine/core";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { actorName } from "../common/actors.ts";
import type { Filter } from "../common/address-filters.ts";
import { api } from "../common/api.ts";
import type { Column, Sorting } from "../common/data-table.tsx";
import { faultText } from "../common/faults.ts";
import { tell } from "../common/feedback.tsx";
import { counted, formatTime, t } from "../common/language.ts";
import { IDLE_POLL_MS, PagedTable } from "../common/lists.tsx";
import { DRAFT_STATUSES, RUN_STATUSES, StatusBadge } from "../common/status.tsx";
import { DELIVERY_STATUSES } from "../delivery/wording.ts";
import { useCan, useSession } from "../session/session.ts";
import { GistValue, ROLES } from "./gist.tsx";
import { ManyActs } from "./many.tsx";
import { startQueue } from "./trail.ts";

type FormName = (key: string) => string;

function OpenPoints({ counts, isOverruled }: { counts: Schemas["Counts"][]; isOverruled?: boolean }): ReactNode {
  const sum = (key: keyof Schemas["Counts"]): number => counts.reduce((total, each) => total + each[key], 0);
  const [doubts, missing] = [sum("needs_review"), sum("required_missing")];
  return (
    <Group gap={4}>
      {doubts > 0 && <Badge color="yellow">{t(`${doubts} to check`, `${doubts} 项待核对`)}</Badge>}
      {missing > 0 && <Badge color="red">{t(`${missing} required missing`, `${missing} 项必填缺失`)}</Badge>}
      {isOverruled && <Badge color="yellow">{t("A rule fails", "规则不成立")}</Badge>}
      {doubts + missing === 0 && !isOverruled && counts.length > 0 && (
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
  note,
}: {
  href: string;
  note?: string;
  item: { file: string; reference: string | null; duplicate_of: string | null };
}): ReactNode {
  return (
    <>
      <Anchor component={Link} href={href} size="sm" fw={600} mr={6}>
        {item.file}
      </Anchor>
      {item.duplicate_of && <Badge color="yellow">{t("Duplicate", "重复")}</Badge>}
      <Text size="xs" c="dimmed">
        {[note, item.reference].filter(Boolean).join(" · ")}
      </Text>
    </>
  );
}

const pagesRead = ({ coverage }: { coverage: Schemas["Coverage"] }): string =>
  coverage.pages_total === null ? "" : `${coverage.pages_scanned} / ${coverage.pages_total}`;

type Draft = Schemas["DraftSummary"];

interface Props {
  filter: Filter;
  formName: FormName;
  none: string;
}

const LONGEST_QUEUE = 200;

function DraftCount({ filter, shown }: { filter: Filter; shown: number }): ReactNode {
  const { data } = useQuery({
    queryKey: ["draft count", filter, shown],
    queryFn: () => dataOf(api.GET("/v1/drafts/count", { params: { query: filter } })),
    placeholderData: keepPreviousData,
    refetchInterval: IDLE_POLL_MS,
  });
  return (
    <Text size="sm" c="dimmed" role="status">
      {data && t(counted(data.total, "draft"), `共 ${data.total} 份草稿`)}
    </Text>
  );
}

function QueueButton({ filter }: { filter: Filter }): ReactNode {
  const [, navigate] = useLocation();
  const { user } = useSession();
  const start = useMutation({
    mutationFn: () =>
      dataOf(api.GET("/v1/drafts", { params: { query: { ...filter, needs_look: "true", limit: LONGEST_QUEUE } } })),
    onSuccess: ({ items }) => {
      const mine = items.filter(
        ({ owner, reviewer, status }) => status !== "approved" && (owner === null || [owner, reviewer].includes(user)),
      );
      if (mine.length > 0) navigate(startQueue(mine.map(({ id }) => id)));
      else tell(t("None of these has a doubt for you to settle.", "这些草稿中没有需要你处理的疑点。"));
    },
  });
  return (
    <Button size="compact-sm" ml="auto" loading={start.isPending} onClick={() => start.mutate()}>
      {t("Work through the doubts", "逐个处理疑点")}
    </Button>
  );
}

function Standing({ status, run_status, delivery_state }: Draft): ReactNode {
  return (
    <Group gap={4}>
      <StatusBadge status={hasEnded(run_status) ? DRAFT_STATUSES[status] : RUN_STATUSES[run_status]} />
      {delivery_state && <StatusBadge status={DELIVERY_STATUSES[delivery_state]} />}
    </Group>
  );
}

export function DraftTable({ filter, formName, none, onSort }: Props & Pick<Sorting, "onSort">): ReactNode {
  const canReview = useCan("review");
  const [keys, select] = useState<string[]>([]);
  const toolbar = (drafts: Draft[]): ReactNode => (
    <Group gap="xs" mih={30}>
      <DraftCount filter={filter} shown={drafts.length} />
      <ManyActs
        chosen={drafts.filter(({ id }) => keys.includes(id))}
        onDone={(done) => select((now) => now.filter((id) => !done.includes(id)))}
      />
      {canReview && drafts.length > 0 && <QueueButton filter={filter} />}
    </Group>
  );
  return (
    <PagedTable<Draft>
      name={["drafts", filter]}
      fetchPage={(cursor) => dataOf(api.GET("/v1/drafts", { params: { query: { ...filter, cursor } } }))}
      isBusy={(draft) => !hasEnded(draft.run_status)}
      none={none}
      above={toolbar}
      sorting={{ sort: filter.sort, order: filter.order, onSort }}
      selection={
        canReview ? { keys, onChange: select, nameOf: ({ file }) => t(`Select ${file}`, `选择 ${file}`) } : undefined
      }
      columns={[
        [
          t("Document", "文档"),
          (draft) => <FileLink href={`/drafts/${draft.id}`} item={draft} note={formName(draft.form)} />,
        ],
        ...ROLES.map(([role, name]): Column<Draft> => [name, ({ gist }) => <GistValue gist={gist} of={role} />, role]),
        [t("Status", "状态"), (draft) => <Standing {...draft} />],
        [
          t("Needs a look", "待处理"),
          ({ run_status, counts, gist }) =>
            hasEnded(run_status) && <OpenPoints counts={[counts]} isOverruled={Boolean(gist?.overruled_rules)} />,
        ],
        [
          t("Owner → reviewer", "经办人 → 审核人"),
          ({ owner, reviewer }) =>
            [owner ?? t("Unclaimed", "待认领"), reviewer && actorName(reviewer)].filter(Boolean).join(" → "),
        ],
        [t("Changed", "更新时间"), (draft) => <time>{formatTime(draft.updated_at)}</time>, "updated"],
      ]}
    />
  );
}

export function RunTable({ filter, formName, none }: Props): ReactNode {
  const copied = (run: Schemas["RunSummary"]): string | null =>
    [run, ...run.drafts].find(({ duplicate_of }) => duplicate_of)?.duplicate_of ?? null;
  return (
    <PagedTable<Schemas["RunSummary"]>
      name={["runs", filter]}
      fetchPage={(cursor) => dataOf(api.GET("/v1/runs", { params: { query: { ...filter, cursor } } }))}
      isBusy={(run) => !hasEnded(run.status)}
      none={none}
      columns={[
        [
          t("Document", "文档"),
          (run) => <FileLink href={`/runs/${run.id}`} item={{ ...run, duplicate_of: copied(run) }} />,
        ],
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
