import { dataOf, type Schemas } from "@formwright/client/client";
import { eventTypes } from "@formwright/delivery/webhooks";
import { Badge, Button, Checkbox, TextInput, Title } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, byId } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen, tell } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { formatTime, t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";
import { type Status, StatusBadge } from "../common/status.tsx";
import { ACTIONS, Choices, DialogButton, RemoveButton, ROW_BUTTON, RowButtons, SAVE, useSecret } from "./parts.tsx";

type Webhook = Schemas["Webhook"];

const MESSAGE_STATUSES: Record<Schemas["WebhookMessage"]["state"], Status> = {
  pending: [t("Pending", "待发送"), "blue"],
  delivered: [t("Delivered", "已送达"), "green"],
  failed: [t("Failed", "失败"), "red"],
};

const settingsOf = ({ text, all }: Answers): Pick<Webhook, "url" | "events" | "enabled"> => ({
  url: text("url"),
  events: all("events") as Webhook["events"],
  enabled: text("enabled") !== "",
});

const WebhookFields = ({ webhook }: { webhook?: Webhook }): ReactNode => (
  <>
    <TextInput
      name="url"
      type="url"
      required
      data-autofocus
      label={t("Address", "地址")}
      placeholder="https://"
      defaultValue={webhook?.url}
    />
    <Checkbox name="enabled" label={t("Enabled", "启用")} defaultChecked={webhook?.enabled ?? true} />
    <Choices
      inColumns
      name="events"
      label={t("Events (all, if none is ticked)", "事件（不勾选即为全部）")}
      choices={Object.fromEntries(eventTypes.map((type) => [type, [type]]))}
      chosen={webhook?.events ?? []}
    />
  </>
);

function Log({ webhook: { id, url } }: { webhook: Webhook }): ReactNode {
  const resend = useMutation({
    mutationFn: (message: string) => dataOf(api.POST("/v1/webhook-messages/{id}/resend", byId(message))),
    onSuccess: () => tell(t("It is being sent again.", "正在重新发送。")),
  });
  return (
    <section className="card" style={{ marginTop: 16 }}>
      <Title order={2} size="h5">
        {t(`Messages to ${url}`, `发送到 ${url} 的消息`)}
      </Title>
      <PagedTable<Schemas["WebhookMessage"]>
        name={["messages", id]}
        fetchPage={(cursor) =>
          dataOf(api.GET("/v1/webhooks/{id}/messages", { params: { path: { id }, query: { cursor } } }))
        }
        isBusy={({ attempts }) => attempts.length === 0}
        none={t("No messages yet.", "还没有消息。")}
        columns={[
          [t("When", "时间"), ({ created_at }) => <time>{formatTime(created_at)}</time>],
          [t("Event", "事件"), ({ type }) => type],
          [t("State", "状态"), ({ state }) => <StatusBadge status={MESSAGE_STATUSES[state]} />],
          [t("Answers", "各次响应"), ({ attempts }) => attempts.map(({ status, error }) => status ?? error).join(", ")],
          [
            ACTIONS,
            (message) => (
              <Button {...ROW_BUTTON} onClick={() => resend.mutate(message.id)}>
                {t("Send again", "重新发送")}
              </Button>
            ),
          ],
        ]}
      />
    </section>
  );
}

export function WebhooksScreen(): ReactNode {
  const webhooks = useQuery({ queryKey: ["webhooks"], queryFn: () => dataOf(api.GET("/v1/webhooks")) });
  const [loggedId, showLog] = useState<string>();
  const logged = webhooks.data?.items.find(({ id }) => id === loggedId);
  const [secret, show] = useSecret();
  const showSecret = ({ secret: text }: { secret: string }): void =>
    show({
      title: t("Signing secret", "签名密钥"),
      about: t("Copy it now. It is not shown again.", "请立即复制，之后不会再显示。"),
      text,
    });
  const [addLabel, rotate] = [t("Add a webhook", "添加 Webhook"), t("New secret", "更换密钥")];
  const buttons = (webhook: Webhook): ReactNode => {
    const { id, url } = webhook;
    return (
      <RowButtons>
        <Button {...ROW_BUTTON} onClick={() => showLog(id)}>
          {t("Log", "日志")}
        </Button>
        <DialogButton
          inRow
          label={t("Edit", "编辑")}
          title={url}
          action={SAVE}
          onSubmit={(answers) => dataOf(api.PATCH("/v1/webhooks/{id}", { ...byId(id), body: settingsOf(answers) }))}
        >
          <WebhookFields webhook={webhook} />
        </DialogButton>
        <DialogButton
          inRow
          label={rotate}
          title={url}
          action={rotate}
          onSubmit={() => dataOf(api.POST("/v1/webhooks/{id}/rotate", byId(id))).then(showSecret)}
        >
          {t("For a day, messages are signed with the old secret too.", "一天之内，消息仍会同时带有旧密钥的签名。")}
        </DialogButton>
        <RemoveButton
          title={url}
          about={t("Its log goes with it.", "其日志将一并删除。")}
          remove={() => dataOf(api.DELETE("/v1/webhooks/{id}", byId(id)))}
        />
      </RowButtons>
    );
  };
  return (
    <Screen
      title="Webhooks"
      about={t(
        "Signed messages that tell your programs when something has happened.",
        "事件发生时，向你的程序发送带签名的通知。",
      )}
      actions={
        <DialogButton
          label={addLabel}
          title={addLabel}
          action={SAVE}
          onSubmit={(answers) => dataOf(api.POST("/v1/webhooks", { body: settingsOf(answers) })).then(showSecret)}
        >
          <WebhookFields />
        </DialogButton>
      }
    >
      {secret}
      <div className="card">
        <Loaded query={webhooks}>
          {({ items }) => (
            <DataTable
              items={items}
              keyOf={({ id }) => id}
              none={t("No webhooks yet.", "还没有 Webhook。")}
              columns={[
                [
                  t("Address", "地址"),
                  ({ url, enabled }) => (
                    <>
                      {url} {!enabled && <Badge color="gray">{t("Off", "已停用")}</Badge>}
                    </>
                  ),
                ],
                [t("Events", "事件"), ({ events }) => events.join(", ") || t("All", "全部")],
                [ACTIONS, buttons],
              ]}
            />
          )}
        </Loaded>
      </div>
      {logged && <Log key={logged.id} webhook={logged} />}
    </Screen>
  );
}
