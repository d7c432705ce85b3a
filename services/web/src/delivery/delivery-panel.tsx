import { dataOf, type Schemas } from "@formwright/client/client";
import type { Form } from "@formwright/contracts/form";
import { fieldsByName } from "@formwright/forms/operands";
import { Alert, Button, Group, NativeSelect, Stack } from "@mantine/core";
import { keepPreviousData, skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { Hand } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { api, byId, type FullDraft } from "../common/api.ts";
import { Fault, Loaded, Nothing } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { BUSY_POLL_MS } from "../common/lists.tsx";
import { ConfirmationCard } from "./confirmation-card.tsx";
import { DeliveryCard } from "./delivery-card.tsx";
import { PausedTargets } from "./paused-targets.tsx";
import { isUnderWay, targetsQuery } from "./queries.ts";
import { CONDITIONS } from "./wording.ts";

const MOST_CAUSES = 8;

/** Why the form's policy has not sent this draft. */
export function Hold({ draft, form }: { draft: FullDraft; form: Form }): ReactNode {
  const { data } = useQuery({
    queryKey: ["hold", draft.id, draft.run_status],
    queryFn: () => dataOf(api.GET("/v1/drafts/{id}/hold", byId(draft.id))),
    // The policy is applied a moment after the run's end.
    refetchInterval: ({ state }) =>
      state.data?.policy === true && state.data.failed.length === 0 && state.dataUpdateCount < 3 && BUSY_POLL_MS,
  });
  if (!data?.failed.length || draft.status !== "draft") return null;
  const causes = data.failed.map(({ condition, key, message }) =>
    t(message, `未满足“${CONDITIONS[condition]}”${key ? `：${labelsOf(form)(key)}` : ""}`),
  );
  return (
    <Alert color="yellow" icon={<Hand />} title={t("The policy did not send this draft", "策略未自动投递此草稿")}>
      {[...new Set(causes)].slice(0, MOST_CAUSES).join("\n")}
    </Alert>
  );
}

function labelsOf(form: Form): (key: string) => string {
  const fields = fieldsByName(form);
  return (key) => (fields.get(key) ?? form.slots.find((slot) => slot.key === key))?.label ?? key;
}

export function DeliveryPanel({
  draft,
  form,
  hasUnsaved,
}: {
  draft: Schemas["DraftSummary"];
  form: Form;
  hasUnsaved: boolean;
}): ReactNode {
  // The preview is in the address, since an assistant hands a person that link to confirm.
  const [search, setSearch] = useSearchParams();
  const previewId = search.get("preview");
  const showPreview = (id: string | null): void =>
    setSearch([...[...search].filter(([name]) => name !== "preview"), ...(id ? [["preview", id]] : [])] as string[][], {
      replace: true,
    });
  const [chosen, choose] = useState<string>();
  const targets = useQuery(targetsQuery);
  const preview = useQuery({
    queryKey: ["preview", previewId, draft.version, draft.status],
    queryFn: previewId ? () => dataOf(api.GET("/v1/previews/{id}", byId(previewId))) : skipToken,
    placeholderData: keepPreviousData,
  });
  const deliveries = useQuery({
    queryKey: ["deliveries", draft.id, draft.version],
    queryFn: async () => (await dataOf(api.GET("/v1/deliveries", { params: { query: { draft_id: draft.id } } }))).items,
    refetchInterval: ({ state }) => state.data?.some(isUnderWay) === true && BUSY_POLL_MS,
  });
  const prepare = useMutation({
    mutationFn: (body: { target: string; separate?: boolean }) =>
      dataOf(api.POST("/v1/drafts/{id}/previews", { ...byId(draft.id), body })),
    onSuccess: ({ id }) => showPreview(id),
  });
  const labelOf = labelsOf(form);
  // A link must not put one draft's payload beside another's document.
  const open =
    preview.data?.id === previewId && preview.data.draft_id === draft.id && !preview.data.delivery_id
      ? preview.data
      : undefined;

  const start = (
    <Loaded query={targets}>
      {(all) => {
        if (draft.status !== "approved")
          return <Nothing>{t("A draft can be delivered once it is approved.", "草稿批准后才能投递。")}</Nothing>;
        if (!all[0])
          return (
            <Nothing>
              {t(
                "There is no target yet. An admin adds one under Admin, Targets.",
                "还没有投递目标，请管理员在“管理 → 投递目标”中添加。",
              )}
            </Nothing>
          );
        const target = chosen ?? all[0].key;
        return (
          <Group gap="xs" align="end">
            <NativeSelect
              flex={1}
              label={t("Send to", "发送到")}
              value={target}
              onChange={(event) => choose(event.target.value)}
              data={all.map(({ key, title }) => ({ value: key, label: title }))}
            />
            <Button disabled={hasUnsaved} loading={prepare.isPending} onClick={() => prepare.mutate({ target })}>
              {t("Preview", "预览")}
            </Button>
          </Group>
        );
      }}
    </Loaded>
  );
  return (
    <Stack gap="sm" pt={4}>
      <PausedTargets />
      <Fault error={preview.error ?? deliveries.error} />
      {open ? (
        <ConfirmationCard
          preview={open}
          labelOf={labelOf}
          hasUnsaved={hasUnsaved}
          onSeparate={() => prepare.mutate({ target: open.target, separate: true })}
          onClose={() => showPreview(null)}
        />
      ) : (
        start
      )}
      {deliveries.data?.map((delivery) => (
        <DeliveryCard key={delivery.id} delivery={delivery} labelOf={labelOf} />
      ))}
    </Stack>
  );
}
