import { Badge, Button, Checkbox, CloseButton, Group, Menu, NativeSelect, Tabs, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Download, Search } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { Screen } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { t } from "../common/language.ts";
import { SEARCH_DELAY_MS } from "../common/lists.tsx";
import { choicesOf, DRAFT_STATUSES, RUN_STATUSES } from "../common/status.tsx";
import { useCan, useSession } from "../session/session.ts";
import { BatchReport } from "./batch-report.tsx";
import { Batches } from "./batches.tsx";
import { DraftTable, type Filter, RunTable } from "./tables.tsx";

function ExportMenu({ filter }: { filter: Filter }): ReactNode {
  const item = (format: string, name: string): ReactNode => (
    <Menu.Item component="a" download href={`/v1/drafts/export?${new URLSearchParams({ ...filter, format })}`}>
      {name}
    </Menu.Item>
  );
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<Download />}>
          {t("Export these drafts", "导出这些草稿")}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {item("xlsx", t("Excel workbook (XLSX)", "Excel 工作簿（XLSX）"))}
        <Menu.Divider />
        <Menu.Label>{t("For programs, not for Excel", "供程序使用，请勿用 Excel 打开")}</Menu.Label>
        {item("csv", t("CSV (Excel would round long numbers)", "CSV（Excel 会舍入长数字）"))}
        {item("json", "JSON")}
      </Menu.Dropdown>
    </Menu>
  );
}

function viewsOf(
  user: string | null,
  canSeeRuns: boolean,
  hasBatch: boolean,
): Record<string, { label: string; filter: Filter; none: string }> {
  return {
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
    ...(canSeeRuns && hasBatch && { report: { label: t("Batch report", "批次报告"), filter: {}, none: "" } }),
  };
}

interface FilterProps {
  q: string;
  chosen: Filter;
  isRuns: boolean;
  hasStatus: boolean;
  set: (changes: Filter) => void;
}

function FilterBar({ q, chosen, isRuns, hasStatus, set }: FilterProps): ReactNode {
  const { data: forms = [] } = useQuery(formsQuery);
  return (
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
      {hasStatus && (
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

  const views = viewsOf(user, canSeeRuns, "batch_id" in chosen);
  const shown = views[view] ?? views.drafts!;
  const filter = { ...chosen, ...(words && { q: words }), ...shown.filter };
  const isRuns = view === "runs";
  const Table = isRuns ? RunTable : DraftTable;
  const isFiltered = q !== "" || Object.keys(chosen).length > 0;

  return (
    <Screen title={t("Inbox", "收件箱")} actions={!(isRuns && (q || chosen.status)) && <ExportMenu filter={filter} />}>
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
          {view === "report" && chosen.batch_id ? (
            <BatchReport id={chosen.batch_id} />
          ) : (
            <>
              <FilterBar q={q} chosen={chosen} isRuns={isRuns} hasStatus={!shown.filter.status} set={set} />
              <Table
                key={view}
                filter={filter}
                formName={(key) => forms.find((form) => form.key === key)?.title ?? key}
                none={isFiltered ? t("Nothing fits these filters.", "没有符合条件的结果。") : shown.none}
              />
            </>
          )}
        </Tabs.Panel>
      </Tabs>
    </Screen>
  );
}
