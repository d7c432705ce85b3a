import { dataOf, type Schemas } from "@formwright/client/client";
import { NativeSelect, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, byId, usersQuery } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { formatTime, t } from "../common/language.ts";
import { ACTIONS, DialogButton, ScopeBadges, ScopeChoices, useSecret } from "./parts.tsx";

export function KeysScreen(): ReactNode {
  const keys = useQuery({ queryKey: ["keys"], queryFn: () => dataOf(api.GET("/v1/keys")) });
  const users = useQuery(usersQuery).data?.items ?? [];
  const [secret, show] = useSecret();
  const [make, revoke] = [t("Make a key", "创建密钥"), t("Revoke", "吊销")];
  async function add(answers: Answers): Promise<void> {
    const body = {
      name: answers.text("name"),
      user: answers.text("user") || undefined,
      scopes: answers.all("scopes") as Schemas["Scope"][],
    };
    const { secret: text } = await dataOf(api.POST("/v1/keys", { body }));
    show({
      title: body.name,
      about: t("Copy the key now. It is not shown again.", "请立即复制密钥，之后不会再显示。"),
      text,
    });
  }
  return (
    <Screen
      title={t("Keys", "密钥")}
      about={t(
        "For programs that call the API. Give each only what it needs.",
        "供调用 API 的程序使用，请只授予必要的权限。",
      )}
      actions={
        <DialogButton label={make} title={make} action={make} onSubmit={add}>
          <TextInput name="name" label={t("Name", "名称")} required data-autofocus />
          <NativeSelect
            name="user"
            label={t("Acts as", "代表的用户")}
            description={t("A user's key can do no more than the user.", "密钥的权限不能超过其用户的权限。")}
            data={[
              { value: "", label: t("No user: a program of its own", "不代表用户，作为独立程序") },
              ...users.filter(({ disabled }) => !disabled).map(({ name }) => name),
            ]}
          />
          <ScopeChoices chosen={["intake"]} />
        </DialogButton>
      }
    >
      {secret}
      <div className="card">
        <Loaded query={keys}>
          {({ items }) => (
            <DataTable
              items={items}
              keyOf={({ id }) => id}
              none={t("No keys yet.", "还没有密钥。")}
              columns={[
                [t("Name", "名称"), ({ name }) => <b>{name}</b>],
                [t("User", "用户"), ({ user }) => user],
                [t("May do", "权限"), ({ scopes }) => <ScopeBadges scopes={scopes} />],
                [t("Made", "创建时间"), ({ created_at }) => <time>{formatTime(created_at)}</time>],
                [
                  ACTIONS,
                  ({ id, name }) => (
                    <DialogButton
                      inRow
                      isDestructive
                      label={revoke}
                      title={name}
                      action={revoke}
                      onSubmit={() => dataOf(api.DELETE("/v1/keys/{id}", byId(id)))}
                    >
                      <Text size="sm">
                        {t("Whatever uses this key stops working at once.", "使用此密钥的程序将立即无法访问。")}
                      </Text>
                    </DialogButton>
                  ),
                ],
              ]}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
