import { dataOf, type Schemas } from "@formwright/client/client";
import { hasEnded } from "@formwright/contracts/result";
import {
  Anchor,
  Badge,
  Button,
  Checkbox,
  CloseButton,
  Group,
  Menu,
  NativeSelect,
  Tabs,
  Text,
  TextInput,
} from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Download, Search } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { api } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { Screen } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { formatTime, t } from "../common/language.ts";
import { PagedTable, SEARCH_DELAY_MS } from "../common/lists.tsx";
import { choicesOf, DRAFT_STATUSES, RUN_STATUSES, StatusBadge } from "../common/status.tsx";
import { useCan, useSession } from "../session/session.ts";
import { Batches } from "./batches.tsx";

const EXPORT_FORMATS = { xlsx: "Excel", csv: "CSV", json: "JSON" };

type Filter = Record<string, string>;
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

function DraftTable({ filter, formName, none }: { filter: Filter; formName: FormName; none: string }): ReactNode {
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

function RunTable({ filter, formName, none }: { filter: Filter; formName: FormName; none: string }): ReactNode {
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

function ExportMenu({ filter }: { filter: Filter }): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<Download />}>
          {t("Export these drafts", "导出这些草稿")}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(EXPORT_FORMATS).map(([format, name]) => (
          <Menu.Item
            key={format}
            component="a"
            download
            href={`/v1/drafts/export?${new URLSearchParams({ ...filter, format })}`}
          >
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

/** The filters live in the address, so that going back to the inbox finds them again. */
export function InboxScreen(): ReactNode {
  const { user } = useSession();
  const canSeeRuns = useCan("intake");
  const [search, setSearch] = useSearchParams();
  const { view = "drafts", q = "", ...chosen } = Object.fromEntries(search);
  const [words] = useDebouncedValue(q, SEARCH_DELAY_MS);
  const { data: forms = [] } = useQuery(formsQuery);
  const set = (changes: Filter): void =>
    setSearch(
      Object.entries({ view, q, ...chosen, ...changes }).filter(([, value]) => value),
      { replace: true },
    );

  const views: Record<string, { label: string; filter: Filter; none: string }> = {
    drafts: {
      label: t("Drafts", "草稿"),
      filter: {},
      none: t("No drafts yet. Add a document to begin.", "还没有草稿，请先添加文档。"),
    },
    ...(user && {
      review: {
        label: t("For me to review", "待我审核"),
        filter: { reviewer: user, status: "submitted" },
        none: t("Nothing waits for your review.", "没有等待你审核的草稿。"),
      },
    }),
    pool: {
      label: t("Unclaimed", "待认领"),
      filter: { pool: "true" },
      none: t("Every draft has an owner.", "没有待认领的草稿。"),
    },
    ...(canSeeRuns && {
      runs: {
        label: t("Runs", "读取任务"),
        filter: {},
        none: t("No document has been read yet.", "还没有读取过文档。"),
      },
    }),
  };
  const shown = views[view] ?? views.drafts!;
  const filter = { ...chosen, ...(words && { q: words }), ...shown.filter };
  const isRuns = view === "runs";
  const Table = isRuns ? RunTable : DraftTable;
  const isFiltered = q !== "" || Object.keys(chosen).length > 0;

  return (
    <Screen
      title={t("Inbox", "收件箱")}
      actions={
        <ExportMenu
          filter={
            isRuns
              ? { ...(chosen.batch_id && { batch_id: chosen.batch_id }), ...(chosen.form && { form: chosen.form }) }
              : filter
          }
        />
      }
    >
      {canSeeRuns && (
        <Batches
          chosen={chosen.batch_id}
          onChoose={(batch_id) => set({ view: "runs", batch_id, status: "", needs_look: "" })}
        />
      )}
      <Tabs className="card" pt={4} value={view} onChange={(next) => set({ view: next!, status: "", needs_look: "" })}>
        <Tabs.List>
          {Object.entries(views).map(([name, { label }]) => (
            <Tabs.Tab key={name} value={name}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={view}>
          <Group gap="xs" my="sm">
            <TextInput
              type="search"
              flex={1}
              maxLength={200}
              leftSection={<Search />}
              aria-label={t("Search", "搜索")}
              placeholder={
                isRuns
                  ? t("File name or reference", "文件名或业务编号")
                  : t("File name, reference or any value", "文件名、业务编号或任意字段值")
              }
              value={q}
              onChange={({ target }) => set({ q: target.value })}
            />
            <NativeSelect
              maw={240}
              aria-label={t("Form", "表单")}
              data={[
                { value: "", label: t("Any form", "全部表单") },
                ...forms.map(({ key, title }) => ({ value: key, label: title })),
              ]}
              value={chosen.form ?? ""}
              onChange={({ target }) => set({ form: target.value })}
            />
            {!shown.filter.status && (
              <NativeSelect
                aria-label={t("Status", "状态")}
                data={[
                  { value: "", label: t("Any status", "全部状态") },
                  ...choicesOf(isRuns ? RUN_STATUSES : DRAFT_STATUSES),
                ]}
                value={chosen.status ?? ""}
                onChange={({ target }) => set({ status: target.value })}
              />
            )}
            {!isRuns && (
              <Checkbox
                label={t("Needs a look", "仅看待处理")}
                checked={"needs_look" in chosen}
                onChange={({ target }) => set({ needs_look: target.checked ? "true" : "" })}
              />
            )}
            {chosen.batch_id && (
              <Badge
                size="lg"
                rightSection={
                  <CloseButton
                    size="xs"
                    aria-label={t("Show all batches", "显示全部批次")}
                    onClick={() => set({ batch_id: "" })}
                  />
                }
              >
                {t("One batch", "单个批次")}
              </Badge>
            )}
          </Group>
          <Table
            key={view}
            filter={filter}
            formName={(key) => forms.find((form) => form.key === key)?.title ?? key}
            none={isFiltered ? t("Nothing fits these filters.", "没有符合条件的结果。") : shown.none}
          />
        </Tabs.Panel>
      </Tabs>
    </Screen>
  );
}
