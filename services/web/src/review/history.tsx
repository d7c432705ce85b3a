import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, NativeSelect, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { actorName } from "../common/actors.ts";
import { api, byId, type FullDraft } from "../common/api.ts";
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

const Item = ({ title, facts, children }: { title: string; facts: unknown[]; children: ReactNode }): ReactNode => (
  <li>
    <b>{title}</b>
    <div className="lines">{children}</div>
    <Text size="xs" c="dimmed">
      {facts.filter(Boolean).join(" · ")}
    </Text>
  </li>
);

function StepItem({ at, actor, step, reviewer, comment }: Schemas["ReviewStep"]): ReactNode {
  const titles = {
    submitted: t(`Submitted to ${reviewer}`, `提交给 ${reviewer}`),
    returned: t("Returned", "已退回"),
    approved: t("Approved", "已批准"),
  };
  return (
    <Item title={titles[step]} facts={[formatTime(at), actorName(actor)]}>
      {comment}
    </Item>
  );
}

interface Change {
  entry: Entry;
  /** The entry that it replaced or, if it removes a row, the last of each cell. */
  before: Entry[];
}

function changesOf(entries: Entry[]): Change[] {
  const last = new Map<string, Entry>();
  return entries.map((entry) => {
    const id = idOf(placeOf(entry));
    const before = entry.value
      ? [last.get(id) ?? []].flat()
      : [...last.values()].filter(({ row_id }) => row_id === entry.row_id);
    last.set(id, entry);
    return { entry, before };
  });
}

function ChangeItem({ editor: { form, saved }, entry, before }: Change & { editor: Editor }): ReactNode {
  const [place, { value, actor }] = [placeOf(entry), entry];
  const textOf = (each: Entry): string => valueText(form, fieldAt(form, placeOf(each)), each.value?.value);
  const [old, now] = [before.map(textOf).filter(Boolean).join(" · "), textOf(entry)];
  const source = isByPerson(entry)
    ? actorName(actor!)
    : actor
      ? t("Checked again after an edit", "修改后重新校验")
      : value?.extractor && ORIGINS[value.extractor];
  const isAccepted = isByPerson(entry) && old === now && value?.fill_state === "filled";
  return (
    <Item
      title={nameOf(form, place, rowNumberOf(saved, place))}
      facts={[formatTime(entry.at), source, value && whyText(value)]}
    >
      {old && old !== now && (
        <>
          <del>{old}</del> →{" "}
        </>
      )}
      {isAccepted && t("Accepted: ", "已确认：")}
      {value ? now || t("(empty)", "（空）") : t("Row removed", "已删除此行")}
    </Item>
  );
}

export function History({ editor, draft }: { editor: Editor; draft: FullDraft }): ReactNode {
  const { form, saved, chosen } = editor;
  const [key, setKey] = useState("");
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const query = useQuery({
    queryKey: ["history", draft.id, draft.version, draft.status, draft.reviewer],
    queryFn: async () => {
      const { items, steps } = await dataOf(api.GET("/v1/drafts/{id}/history", byId(draft.id)));
      return { changes: changesOf(items), steps };
    },
  });
  const parts = [...form.fields, ...form.slots].map((part) => ({
    value: part.key,
    label: nameOf(form, { key: part.key }, 0),
  }));
  const chosenCell = chosen?.column
    ? [{ value: idOf(chosen), label: nameOf(form, chosen, rowNumberOf(saved, chosen)) }]
    : [];
  const fits = (entry: Entry): boolean => (key ? entry.key === key || idOf(placeOf(entry)) === key : isByPerson(entry));

  return (
    <>
      <NativeSelect
        mb="md"
        label={t("History of", "查看历史")}
        value={key}
        onChange={({ target }) => setKey(target.value)}
        data={[{ value: "", label: t("Everything that people did", "所有人工操作") }, ...chosenCell, ...parts]}
      />
      <Loaded query={query}>
        {({ changes, steps }) => {
          const timeOf = (each: Change | Schemas["ReviewStep"]): string => ("entry" in each ? each.entry : each).at;
          const shown = [...changes.filter(({ entry }) => fits(entry)), ...(key ? [] : steps)]
            .toSorted((a, b) => timeOf(a).localeCompare(timeOf(b)))
            .toReversed();
          if (shown.length === 0) return <Nothing>{t("No changes so far.", "暂无修改。")}</Nothing>;
          return (
            <>
              <ol className="history">
                {shown
                  .slice(0, limit)
                  .map((each, at) =>
                    "entry" in each ? (
                      <ChangeItem key={at} editor={editor} {...each} />
                    ) : (
                      <StepItem key={at} {...each} />
                    ),
                  )}
              </ol>
              {shown.length > limit && (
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
