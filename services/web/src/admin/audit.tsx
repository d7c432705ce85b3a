import { dataOf, type Schemas } from "@formwright/client/client";
import { Anchor, Button, Group, NativeSelect, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { actorName } from "../common/actors.ts";
import { useAddressFilters } from "../common/address-filters.ts";
import { api, summariesOf, usersQuery } from "../common/api.ts";
import { Screen } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { formatTime, t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";
import { targetsQuery } from "../delivery/queries.ts";
import { DRAFT_SCOPES, useSession } from "../session/session.ts";
import { AUDIT_ACTIONS } from "./audit-actions.ts";
import { ROW_BUTTON } from "./parts.tsx";

/** With its draft, if the reader may see that. */
type Entry = Schemas["AuditEntry"] & { draft?: Schemas["DraftSummary"] };

const draftIdOf = ({ action, subject, detail }: Entry): string | undefined =>
  action.startsWith("draft.") ? subject : (detail.draft_id as string | undefined);

async function withDrafts(entries: Entry[]): Promise<Entry[]> {
  const ids = [...new Set(entries.flatMap((entry) => draftIdOf(entry) ?? []))];
  const drafts = ids.length > 0 ? await summariesOf(ids) : [];
  return entries.map((entry) => ({ ...entry, draft: drafts.find(({ id }) => id === draftIdOf(entry)) }));
}

/** The name of what an entry is about, with a link if that is still there. An id is no name, and is left out. */
function Subject({ entry: { action, subject, draft } }: { entry: Entry }): ReactNode {
  const kind = action.split(".")[0]!;
  const form = useQuery(formsQuery).data?.find(({ key }) => key === subject);
  const target = useQuery(targetsQuery).data?.find(({ key }) => key === subject);
  const named: Record<string, [name: string, href?: string]> = {
    form: [form?.title ?? subject, form && `/admin/forms/edit/${subject}`],
    policy: [form?.title ?? subject, "/admin/policies"],
    target: [target?.title ?? subject, target && "/admin/targets"],
    user: [subject, "/admin/users"],
  };
  const [name, href] = draft ? [draft.file, `/drafts/${draft.id}`] : (named[kind] ?? []);
  return href ? (
    <Anchor component={Link} href={href} size="sm">
      {name}
    </Anchor>
  ) : (
    name
  );
}

/** The start of a day where the reader is, some days after the one given. */
function startOf(day: string, later = 0): string {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + later);
  return time.toJSON();
}

export function AuditScreen(): ReactNode {
  const seesDrafts = useSession().scopes.some((scope) => DRAFT_SCOPES.includes(scope));
  const [{ from = "", to = "", ...chosen }, set] = useAddressFilters();
  const filter = { ...chosen, ...(from && { since: startOf(from) }), ...(to && { until: startOf(to, 1) }) };
  const users = useQuery(usersQuery).data?.items.map(({ name }) => name) ?? [];
  async function fetchPage(cursor?: string): Promise<{ items: Entry[]; next_cursor: string | null }> {
    const page = await dataOf(api.GET("/v1/audit", { params: { query: { ...filter, cursor } } }));
    return seesDrafts ? { ...page, items: await withDrafts(page.items) } : page;
  }
  const day = (name: string, label: string, value: string): ReactNode => (
    <TextInput type="date" label={label} value={value} onChange={({ target }) => set({ [name]: target.value })} />
  );
  return (
    <Screen
      title={t("Audit log", "审计日志")}
      about={t(
        "Who did what, and when. It holds no document text and cannot be changed.",
        "记录谁在何时做了什么。不含文档内容，且不可修改。",
      )}
      actions={
        <Button
          component="a"
          href={`/v1/audit/export?${new URLSearchParams({ ...filter, format: "csv" })}`}
          download
          variant="default"
          leftSection={<Download />}
        >
          {t("Export", "导出")}
        </Button>
      }
    >
      <div className="card">
        <Group gap="xs" mb="sm" align="end">
          <NativeSelect
            label={t("Who", "操作者")}
            data={[{ value: "", label: t("Anyone", "全部") }, ...users]}
            value={chosen.actor ?? ""}
            onChange={({ target }) => set({ actor: target.value })}
          />
          <NativeSelect
            label={t("What", "操作")}
            data={[
              { value: "", label: t("Anything", "全部") },
              ...Object.entries(AUDIT_ACTIONS).map(([value, label]) => ({ value, label })),
            ]}
            value={chosen.action ?? ""}
            onChange={({ target }) => set({ action: target.value })}
          />
          {day("from", t("From", "开始日期"), from)}
          {day("to", t("To", "结束日期"), to)}
          {chosen.subject && (
            <Button variant="light" onClick={() => set({ subject: "" })}>
              {t("Show all things again", "恢复显示全部对象")}
            </Button>
          )}
        </Group>
        <PagedTable<Entry>
          name={["audit", filter]}
          fetchPage={fetchPage}
          none={t("No entries.", "暂无记录。")}
          columns={[
            [t("When", "时间"), ({ at }) => <time>{formatTime(at)}</time>],
            [t("Who", "操作者"), ({ actor }) => actorName(actor)],
            [t("What", "操作"), ({ action }) => AUDIT_ACTIONS[action] ?? action],
            [t("About", "对象"), (entry) => <Subject entry={entry} />],
            [
              t("Trail", "追踪"),
              ({ subject }) => (
                <Button {...ROW_BUTTON} onClick={() => set({ subject, actor: "", action: "" })}>
                  {t("All about this", "此对象的全部记录")}
                </Button>
              ),
            ],
          ]}
        />
      </div>
    </Screen>
  );
}
