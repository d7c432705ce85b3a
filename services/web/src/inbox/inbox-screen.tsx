import type { Schemas } from "@formwright/client/client";
import { Badge, Checkbox, CloseButton, Group, NativeSelect, Tabs, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { type Filter, useAddressFilters } from "../common/address-filters.ts";
import { ExportMenu } from "../common/export-menu.tsx";
import { Screen } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { t } from "../common/language.ts";
import { SEARCH_DELAY_MS } from "../common/lists.tsx";
import { choicesOf, DRAFT_STATUSES, RUN_STATUSES } from "../common/status.tsx";
import { useSession } from "../session/session.ts";
import { BatchReport } from "./batch-report.tsx";
import { Batches, BatchTable } from "./batches.tsx";
import { DraftTable, RunTable } from "./tables.tsx";
import { rememberInbox } from "./trail.ts";

function viewsOf(
  { user, scopes }: Schemas["Me"],
  hasBatch: boolean,
): Record<string, { label: string; filter: Filter; none: string }> {
  const [canSeeRuns, canReview] = [scopes.includes("intake"), scopes.includes("review")];
  return {
    drafts: {
      label: t("Drafts", "草稿"),
      filter: {},
      none: t("No drafts yet. Add a document to begin.", "还没有草稿，请先添加文档。"),
    },
    ...(user &&
      canReview && {
        review: {
          label: t("For me to review", "待我审核"),
          filter: { reviewer: user, status: "submitted" },
          none: t("Nothing waits for your review.", "没有等待你审核的草稿。"),
        },
      }),
    ...((canReview || !user) && {
      pool: {
        label: t("Unclaimed", "待认领"),
        filter: { pool: "true" },
        none: t("Every draft has an owner.", "没有待认领的草稿。"),
      },
    }),
    ...(canSeeRuns && {
      runs: {
        label: t("Runs", "读取任务"),
        filter: {},
        none: t("No document has been read yet.", "还没有读取过文档。"),
      },
    }),
    ...(canSeeRuns && { batches: { label: t("Batches", "批次"), filter: {}, none: "" } }),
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
  const { user, team } = useSession();
  return (
    <Group gap="xs" my="sm">
      <TextInput
        type="search"
        flex={1}
        miw={200}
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
      {team.length > 0 && (
        <NativeSelect
          aria-label={t("Owner", "经办人")}
          data={[{ value: "", label: t("Anyone's", "全部经办人") }, ...new Set([user!, ...team])]}
          value={chosen.owner ?? ""}
          onChange={({ target }) => set({ owner: target.value })}
        />
      )}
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

export function InboxScreen(): ReactNode {
  const me = useSession();
  const [address, set] = useAddressFilters();
  useEffect(() => rememberInbox(new URLSearchParams(address)), [address]);
  const { view: wanted = "drafts", q = "", ...chosen } = address;
  const [words] = useDebouncedValue(q, SEARCH_DELAY_MS);
  const { data: forms = [] } = useQuery(formsQuery);
  const views = viewsOf(me, "batch_id" in chosen);
  const view = Object.hasOwn(views, wanted) ? wanted : "drafts";
  const shown = views[view]!;
  const isFiltered = q !== "" || Object.keys(chosen).some((name) => name !== "sort" && name !== "order");
  const table = {
    filter: { ...chosen, ...(words && { q: words }), ...shown.filter },
    formName: (key: string) => forms.find((form) => form.key === key)?.title ?? key,
    none: isFiltered ? t("Nothing fits these filters.", "没有符合条件的结果。") : shown.none,
  };
  const filters = (
    <FilterBar q={q} chosen={chosen} isRuns={view === "runs"} hasStatus={!shown.filter.status} set={set} />
  );

  const lists: Record<string, ReactNode> = {
    batches: <BatchTable />,
    report: <BatchReport id={chosen.batch_id!} />,
    runs: (
      <>
        {filters}
        <RunTable {...table} />
      </>
    ),
  };
  const drafts = (
    <>
      {filters}
      <DraftTable key={view} {...table} onSort={(sort, order) => set({ sort, order })} />
    </>
  );
  const canExport = me.scopes.some((scope) => scope === "intake" || scope === "review");
  const exporting =
    view === "report" ? (
      <ExportMenu
        label={t("Export this report", "导出此报告")}
        path={`/v1/batches/${encodeURIComponent(chosen.batch_id!)}/report/export`}
        name="report"
        formats={["csv"]}
      />
    ) : (
      canExport &&
      !lists[view] && (
        <ExportMenu
          label={t("Export these drafts", "导出这些草稿")}
          path="/v1/drafts/export"
          query={table.filter}
          name="drafts"
          formats={["csv", "json"]}
        />
      )
    );

  return (
    <Screen title={t("Inbox", "收件箱")} actions={exporting} isWide>
      {"runs" in views && view !== "batches" && (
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
        <Tabs.Panel value={view}>{lists[view] ?? drafts}</Tabs.Panel>
      </Tabs>
    </Screen>
  );
}
