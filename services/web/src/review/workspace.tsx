import type { Draft } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { Badge, Kbd, Tabs } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useSearchParams } from "wouter";
import { AssistantPanel } from "../assistant/assistant-panel.tsx";
import { Nothing } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { DeliveryPanel, Hold } from "../delivery/delivery-panel.tsx";
import { DocumentPane, type Pointed } from "../document/document-pane.tsx";
import { useCan, useSession } from "../session/session.ts";
import { Actions } from "./actions.tsx";
import { Conflicts } from "./conflicts.tsx";
import { DoubtList } from "./doubt-list.tsx";
import { type Editor, useEditor } from "./editor.ts";
import { FormPane } from "./form-pane.tsx";
import { History } from "./history.tsx";
import { DraftNotices, OverruledNotice, RunNotices } from "./notices.tsx";
import { rowAt, valueAt } from "./place.ts";
import type { Subject } from "./subject.ts";
import { SummaryBar } from "./summary-bar.tsx";
import { countOf } from "./unsaved.ts";

const [ALT, CONTROL] = navigator.userAgent.includes("Mac") ? ["⌥", "⌘"] : ["Alt", "Ctrl"];
const KEYS = [
  ["Enter", t("accept and go on", "确认并继续")],
  [`${ALT} ↓ ↑`, t("next, previous doubt", "下一个、上一个疑点")],
  ["Esc", t("undo", "撤销")],
  [`${CONTROL} S`, t("save", "保存")],
];

function pointedBy({ shown, chosen }: Editor): Pointed | undefined {
  const source = chosen && valueAt(shown, chosen)?.source;
  if (!source) return undefined;
  const cells = Object.values(rowAt(shown, chosen) ?? {});
  return {
    source,
    rowMates: cells.flatMap((cell) => (cell.key === chosen.column ? [] : (cell.source?.snippet ?? []))),
  };
}

interface Props extends Subject {
  form: Form;
  values: Draft;
  heading: ReactNode;
}

export function Workspace({ reading, form, values, draft, heading }: Props): ReactNode {
  const { user } = useSession();
  const canDeliver = useCan("deliver");
  const [search] = useSearchParams();
  const [tab, setTab] = useState(canDeliver && (search.has("preview") || search.has("delivery")) ? "delivery" : "form");
  const nextStep = useRef<HTMLButtonElement>(null);
  const { isLive, asOf } = reading;
  const editor = useEditor({
    form,
    saved: values,
    asOf,
    isLive,
    isReadOnly: !draft || (![null, user].includes(draft.owner) && draft.reviewer !== user),
    onGoTo: () => setTab("form"),
    onCleared: () => nextStep.current?.focus(),
  });

  const begin = useEffectEvent(() => {
    if (editor.chosen || tab !== "form" || draft?.status === "approved") return;
    if (editor.stops[0]) editor.goTo(editor.stops[0]);
    else nextStep.current?.focus();
  });
  useEffect(() => void (isLive || begin()), [isLive]);
  useWindowEvent("keydown", (event) => {
    if (!event.altKey || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    editor.goToDoubt(event.key === "ArrowDown" ? 1 : -1);
  });

  return (
    <div className="review">
      <header>
        {heading}
        {draft && (
          <Actions
            editor={editor}
            draft={draft}
            reading={reading}
            nextStep={nextStep}
            onApproved={() => canDeliver && setTab("delivery")}
          />
        )}
      </header>
      <SummaryBar reading={reading} counts={editor.shown.counts} />
      <div className="panes">
        <DocumentPane
          runId={reading.runId}
          coverage={reading.coverage}
          firstPage={values.pages[0] ?? 1}
          pointed={pointedBy(editor)}
          picker={tab === "form" ? editor.picker : undefined}
        />
        <Tabs className="side" value={tab} onChange={(next) => setTab(next!)} keepMounted={false}>
          <Tabs.List px={12}>
            <Tabs.Tab value="form">{t("Form", "表单")}</Tabs.Tab>
            <Tabs.Tab
              value="doubts"
              rightSection={
                <Badge color={editor.stops.length > 0 ? "yellow" : "gray"} px={6}>
                  {editor.doubts.length}
                </Badge>
              }
            >
              {t("Doubts and blanks", "疑点与空项")}
            </Tabs.Tab>
            {draft && <Tabs.Tab value="history">{t("History", "历史")}</Tabs.Tab>}
            {draft && canDeliver && <Tabs.Tab value="delivery">{t("Delivery", "投递")}</Tabs.Tab>}
            {draft && <Tabs.Tab value="ask">{t("Ask", "助手")}</Tabs.Tab>}
          </Tabs.List>
          <Conflicts editor={editor} />
          <RunNotices reading={reading} />
          {draft && <DraftNotices draft={draft} hasUnsaved={countOf(editor.unsaved) > 0} />}
          <OverruledNotice overruled={editor.overruled} />
          {draft && <Hold draft={draft} form={form} />}
          <Tabs.Panel value="form">
            <FormPane editor={editor} />
          </Tabs.Panel>
          <Tabs.Panel value="doubts">
            <DoubtList editor={editor} />
            {reading.hadNoModel && editor.doubts.length > 0 && (
              <Nothing>
                {t(
                  "No language model was used, so values inside sentences, and summaries, are not found.",
                  "未使用语言模型，因此无法提取句子中的值，也不会生成摘要。",
                )}
              </Nothing>
            )}
          </Tabs.Panel>
          {draft && (
            <Tabs.Panel value="history">
              <History editor={editor} draft={draft} />
            </Tabs.Panel>
          )}
          {draft && canDeliver && (
            <Tabs.Panel value="delivery">
              <DeliveryPanel draft={draft} form={form} hasUnsaved={countOf(editor.unsaved) > 0} />
            </Tabs.Panel>
          )}
          {draft && (
            <Tabs.Panel value="ask" keepMounted>
              <AssistantPanel draftId={draft.id} />
            </Tabs.Panel>
          )}
          {tab === "form" && !editor.isReadOnly && (
            <div className="keys">
              {KEYS.map(([key, meaning]) => (
                <span key={key}>
                  <Kbd size="xs">{key}</Kbd> {meaning}
                </span>
              ))}
              <span>
                {t(
                  "Click or drag over words in the document to fill the chosen field.",
                  "在文档中点击或拖选文字，即可填入当前字段。",
                )}
              </span>
            </div>
          )}
        </Tabs>
      </div>
    </div>
  );
}
