import { ActionIcon, Button, NativeSelect, Text } from "@mantine/core";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { Fault, Nothing, useTitle, Waiting } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { DRAFT_STATUSES, RUN_STATUSES, StatusBadge } from "../common/status.tsx";
import { DocumentPane } from "../document/document-pane.tsx";
import { inboxAddress } from "../inbox/trail.ts";
import { DocumentMenu } from "./document-menu.tsx";
import { RunNotices } from "./notices.tsx";
import "./review.css";
import { type Reading, type Subject, useSubject } from "./subject.ts";
import { SummaryBar } from "./summary-bar.tsx";
import { Workspace } from "./workspace.tsx";

function Heading({ subject: { reading, form, values, draft } }: { subject: Subject }): ReactNode {
  const [, navigate] = useLocation();
  const { records, runId } = reading;
  useTitle(reading.file);
  return (
    <>
      <ActionIcon
        component={Link}
        href={inboxAddress()}
        variant="subtle"
        color="gray"
        aria-label={t("Back to the inbox", "返回收件箱")}
      >
        <ArrowLeft />
      </ActionIcon>
      <h1>{reading.file}</h1>
      <Text size="sm" c="dimmed" maw={220} truncate>
        {form?.title}
      </Text>
      <StatusBadge status={draft && !reading.isLive ? DRAFT_STATUSES[draft.status] : RUN_STATUSES[reading.status]} />
      {records.length > 1 && (
        <NativeSelect
          size="xs"
          aria-label={t("Record", "记录")}
          value={values?.id}
          onChange={({ target }) => navigate(`/runs/${runId}?draft=${target.value}`, { replace: true })}
          data={records.map(({ id, pages: [page] }, at) => ({
            value: id,
            label: t(
              `Record ${at + 1} of ${records.length} (page ${page})`,
              `第 ${at + 1} 条，共 ${records.length} 条（第 ${page} 页）`,
            ),
          }))}
        />
      )}
      <DocumentMenu reading={reading} />
    </>
  );
}

/** A run that has no draft, or none yet. */
function BareRun({ reading, heading }: { reading: Reading; heading: ReactNode }): ReactNode {
  return (
    <div className="review">
      <header>{heading}</header>
      <SummaryBar reading={reading} />
      <div className="panes">
        <DocumentPane runId={reading.runId} coverage={reading.coverage} firstPage={1} />
        <div className="side">
          <RunNotices reading={reading} />
          {reading.isLive ? (
            <Waiting />
          ) : (
            <Nothing>
              {t("No draft was made from this document.", "此文档没有生成草稿。")}
              <Button component={Link} href="/" variant="subtle" size="compact-sm">
                {t("Add another document", "添加其他文档")}
              </Button>
            </Nothing>
          )}
        </div>
      </div>
    </div>
  );
}

export function ReviewScreen({ run, draft }: { run?: string; draft?: string }): ReactNode {
  const [search] = useSearchParams();
  const { subject, error } = useSubject({ run, draft: draft ?? search.get("draft") ?? undefined });
  if (!subject) return <div className="screen">{error ? <Fault error={error} /> : <Waiting />}</div>;
  const { form, values } = subject;
  const heading = <Heading subject={subject} />;
  if (!form || !values) return <BareRun reading={subject.reading} heading={heading} />;
  // The blank form that is shown at first becomes the first draft, with no new start of the screen.
  const record = Math.max(
    subject.reading.records.findIndex(({ id }) => id === values.id),
    0,
  );
  return <Workspace key={`${form.key} ${record}`} {...subject} form={form} values={values} heading={heading} />;
}
