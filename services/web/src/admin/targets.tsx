import { dataOf, type Schemas } from "@formwright/client/client";
import { Badge, Button, Text, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { parse } from "yaml";
import { api, byKey } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen, tell } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { t } from "../common/language.ts";
import { usePausing } from "../delivery/paused-targets.tsx";
import { targetsQuery } from "../delivery/queries.ts";
import { ACTIONS, DialogButton, RemoveButton, ROW_BUTTON, RowButtons, SAVE } from "./parts.tsx";
import { inControlsWords, TargetEditor } from "./target-editor.tsx";

const put = (key: string, answers: Answers): Promise<unknown> =>
  dataOf(api.PUT("/v1/targets/{key}", { ...byKey(key), body: parse(answers.text("definition")) })).catch(
    (error: Error) => {
      throw Object.assign(error, { message: inControlsWords(error.message) });
    },
  );

function TestButton({ targetKey }: { targetKey: string }): ReactNode {
  const testing = useMutation({
    mutationFn: () => dataOf(api.POST("/v1/targets/{key}/test", byKey(targetKey))),
    onSuccess: () =>
      tell(t("The target answers a look-up. No record was sent.", "目标系统能正常响应查询，未发送任何记录。")),
  });
  return (
    <Button {...ROW_BUTTON} loading={testing.isPending} onClick={() => testing.mutate()}>
      {t("Test", "测试连接")}
    </Button>
  );
}

function StoredDefinition({ targetKey }: { targetKey: string }): ReactNode {
  const target = useQuery({
    queryKey: ["target", targetKey],
    queryFn: () => dataOf(api.GET("/v1/targets/{key}", byKey(targetKey))),
    gcTime: 0,
  });
  return <Loaded query={target}>{({ definition }) => <TargetEditor stored={definition} />}</Loaded>;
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
  const buttons = ({ key, kind, title, paused }: Schemas["TargetSummary"]): ReactNode => (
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
      {kind === "http" && <TestButton targetKey={key} />}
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
          <TargetEditor />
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
