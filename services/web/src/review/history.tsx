import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, NativeSelect, Text, Timeline } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, type FullDraft } from "../common/api.ts";
import { Loaded, Nothing } from "../common/feedback.tsx";
import { formatTime, t } from "../common/language.ts";
import type { Editor } from "./editor.ts";
import { fieldAt, idOf, nameOf, type Place, rowNumberOf } from "./place.ts";
import { ORIGINS, valueText, whyText } from "./wording.ts";

type Entry = Schemas["HistoryEntry"];

const SHOWN_AT_ONCE = 40;
const placeOf = ({ key, row_id, column }: Entry): Place => ({
  key,
  row: row_id ?? undefined,
  column: column ?? undefined,
});

/** An edit also records what the checks made of other values. */
const isByPerson = ({ actor, value }: Entry): boolean =>
  actor !== null && (value === null || value.extractor === "human");

/** Newest first, each with the entry that it replaced. */
function stepsOf(entries: Entry[]): { entry: Entry; before?: Entry }[] {
  const last = new Map<string, Entry>();
  return entries
    .map((entry) => {
      const before = last.get(idOf(placeOf(entry)));
      last.set(idOf(placeOf(entry)), entry);
      return { entry, before };
    })
    .toReversed();
}

export function History({ editor: { form, saved, chosen }, draft }: { editor: Editor; draft: FullDraft }): ReactNode {
  const [key, setKey] = useState("");
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const query = useQuery({
    queryKey: ["history", draft.id, draft.version],
    queryFn: () => dataOf(api.GET("/v1/drafts/{id}/history", { params: { path: { id: draft.id } } })),
    select: ({ items }) => stepsOf(items),
  });
  const parts = [...form.fields, ...form.slots].map((part) => ({
    value: part.key,
    label: nameOf(form, { key: part.key }, 0),
  }));
  const chosenCell = chosen?.column
    ? [{ value: idOf(chosen), label: nameOf(form, chosen, rowNumberOf(saved, chosen)) }]
    : [];
  const fits = (entry: Entry): boolean => (key ? entry.key === key || idOf(placeOf(entry)) === key : isByPerson(entry));

  const draw = (entry: Entry, before: Entry | undefined, at: number): ReactNode => {
    const [place, { value }] = [placeOf(entry), entry];
    const [old, now] = [before?.value, value].map((held) => valueText(form, fieldAt(form, place), held?.value));
    return (
      <Timeline.Item
        key={at}
        title={
          <Text size="sm" fw={600}>
            {nameOf(form, place, rowNumberOf(saved, place))}
          </Text>
        }
      >
        <Text size="sm">
          {value && old && old !== now && (
            <>
              <del>{old}</del> →{" "}
            </>
          )}
          {value ? now || t("(empty)", "（空）") : t("Row removed", "已删除此行")}
        </Text>
        <Text size="xs" c="dimmed">
          {[
            formatTime(entry.at),
            isByPerson(entry)
              ? entry.actor
              : entry.actor
                ? t("Checked again after an edit", "修改后重新校验")
                : value?.extractor && ORIGINS[value.extractor],
            value && whyText(value),
          ]
            .filter(Boolean)
            .join(" · ")}
        </Text>
      </Timeline.Item>
    );
  };
  return (
    <>
      <NativeSelect
        mb="md"
        label={t("History of", "查看历史")}
        value={key}
        onChange={({ target }) => setKey(target.value)}
        data={[
          { value: "", label: t("Everything that people changed", "人工做过的所有修改") },
          ...chosenCell,
          ...parts,
        ]}
      />
      <Loaded query={query}>
        {(all) => {
          const steps = all.filter(({ entry }) => fits(entry));
          if (steps.length === 0) return <Nothing>{t("No changes so far.", "暂无修改。")}</Nothing>;
          return (
            <>
              <Timeline bulletSize={12} lineWidth={2} className="history">
                {steps.slice(0, limit).map(({ entry, before }, at) => draw(entry, before, at))}
              </Timeline>
              {steps.length > limit && (
                <Button variant="subtle" fullWidth onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
                  {t("Show more", "显示更多")}
                </Button>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
