import { dataOf, type Schemas } from "@formwright/client/client";
import { Badge, Button, Text, Textarea, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { parse, stringify } from "yaml";
import { api, byKey } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { t } from "../common/language.ts";
import { usePausing } from "../delivery/paused-targets.tsx";
import { targetsQuery } from "../delivery/queries.ts";
import { ACTIONS, DialogButton, RemoveButton, ROW_BUTTON, RowButtons, SAVE } from "./parts.tsx";

const EXAMPLE = `kind: http
title: ERP
timeout_ms: 10000
create: { url: "https://erp.example/records" }
find: { url: "https://erp.example/records?key={idempotency_key}" }
read: { url: "https://erp.example/records/{id}" }
# headers: { Authorization: "Bearer …" }
`;

const put = (key: string, answers: Answers): Promise<unknown> =>
  dataOf(api.PUT("/v1/targets/{key}", { ...byKey(key), body: parse(answers.text("definition")) }));

const Definition = ({ text }: { text: string }): ReactNode => (
  <Textarea
    className="definition"
    name="definition"
    required
    rows={13}
    spellCheck={false}
    label={t("Definition (YAML or JSON)", "目标定义（YAML 或 JSON）")}
    description={t(
      "Secrets are stored encrypted and shown as null; leave null to keep one.",
      "机密信息加密保存，显示为 null；保持 null 即沿用原值。",
    )}
    defaultValue={text}
  />
);

function StoredDefinition({ targetKey }: { targetKey: string }): ReactNode {
  const target = useQuery({
    queryKey: ["target", targetKey],
    queryFn: () => dataOf(api.GET("/v1/targets/{key}", byKey(targetKey))),
    gcTime: 0,
  });
  return (
    <Loaded query={target}>{({ definition }) => <Definition text={stringify(definition, { lineWidth: 0 })} />}</Loaded>
  );
}

export function TargetsScreen(): ReactNode {
  const targets = useQuery(targetsQuery);
  const pausing = usePausing();
  const addLabel = t("Add a target", "添加目标");
  async function add(answers: Answers): Promise<void> {
    if (targets.data?.some(({ key }) => key === answers.text("key")))
      throw new Error(t("A target has this key already.", "已有相同标识的目标。"));
    await put(answers.text("key"), answers);
  }
  const buttons = ({ key, title, paused }: Schemas["TargetSummary"]): ReactNode => (
    <RowButtons>
      <DialogButton
        inRow
        isWide
        label={t("Edit", "编辑")}
        title={title}
        action={SAVE}
        onSubmit={(answers) => put(key, answers)}
      >
        <StoredDefinition targetKey={key} />
      </DialogButton>
      <Button {...ROW_BUTTON} onClick={() => pausing.mutate([key, paused ? "resume" : "pause"])}>
        {paused ? t("Resume", "恢复") : t("Pause", "暂停")}
      </Button>
      <RemoveButton
        title={title}
        about={t(
          "Nothing more can be sent to it. Its records stay where they are.",
          "删除后无法再向其发送，目标系统中已有的记录不受影响。",
        )}
        remove={() => dataOf(api.DELETE("/v1/targets/{key}", byKey(key)))}
      />
    </RowButtons>
  );
  return (
    <Screen
      title={t("Targets", "投递目标")}
      about={t("The business systems that approved drafts can be sent to.", "可接收已批准草稿的业务系统。")}
      actions={
        <DialogButton isWide label={addLabel} title={addLabel} action={SAVE} onSubmit={add}>
          <TextInput name="key" label={t("Key", "标识")} placeholder="erp" required data-autofocus />
          <Definition text={EXAMPLE} />
        </DialogButton>
      }
    >
      <div className="card">
        <Loaded query={targets}>
          {(items) => (
            <DataTable
              items={items}
              keyOf={({ key }) => key}
              none={t("No targets yet, so nothing can be sent anywhere.", "还没有投递目标，因此不会向任何系统发送。")}
              columns={[
                [
                  t("Target", "目标"),
                  ({ key, title }) => (
                    <>
                      <b>{title}</b>{" "}
                      {key !== title && (
                        <Text span size="xs" c="dimmed">
                          {key}
                        </Text>
                      )}
                    </>
                  ),
                ],
                [t("Address", "地址"), ({ url }) => url],
                [
                  t("State", "状态"),
                  ({ paused }) => (
                    <Badge color={paused ? "yellow" : "green"}>
                      {paused ? t("Paused", "已暂停") : t("Active", "正常")}
                    </Badge>
                  ),
                ],
                [t("Waiting", "等待发送"), ({ waiting }) => waiting],
                [ACTIONS, buttons],
              ]}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
