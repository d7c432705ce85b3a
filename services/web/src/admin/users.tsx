import { dataOf, type Schemas } from "@formwright/client/client";
import { Badge, Button, Checkbox, NativeSelect, Text, TextInput } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, usersQuery } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen, tell } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { counted, formatTime, t } from "../common/language.ts";
import {
  ACTIONS,
  Choices,
  DialogButton,
  ROW_BUTTON,
  RowButtons,
  SAVE,
  ScopeBadges,
  ScopeChoices,
  useSecret,
} from "./parts.tsx";

const named = (name: string): { params: { path: { name: string } } } => ({ params: { path: { name } } });

function putUser(name: string, answers: Answers): Promise<unknown> {
  const body = {
    email: answers.text("email") || null,
    scopes: answers.all("scopes") as Schemas["Scope"][],
    team: answers.all("team"),
    disabled: answers.text("disabled") !== "",
  };
  return dataOf(api.PUT("/v1/users/{name}", { ...named(name), body }));
}

async function handOver(name: string, answers: Answers): Promise<void> {
  const { drafts } = await dataOf(
    api.POST("/v1/users/{name}/handover", { ...named(name), body: { to: answers.text("to") || null } }),
  );
  tell(t(`${counted(drafts, "draft")} handed over.`, `已移交 ${drafts} 份草稿。`));
}

const UserFields = ({ user, all }: { user?: Schemas["User"]; all: Schemas["User"][] }): ReactNode => (
  <>
    {!user && <TextInput name="name" label={t("Name", "用户名")} required data-autofocus />}
    <TextInput
      name="email"
      type="email"
      label={t("Email (only for single sign-on)", "邮箱（仅用于单点登录）")}
      defaultValue={user?.email ?? ""}
    />
    <ScopeChoices chosen={user?.scopes ?? ["intake", "review"]} />
    <Choices
      inColumns
      name="team"
      label={t("As a lead, also sees the drafts of", "作为组长，还可查看以下用户的草稿")}
      choices={Object.fromEntries(
        all.filter((other) => other !== user && !other.disabled).map(({ name }) => [name, [name]]),
      )}
      chosen={user?.team ?? []}
    />
    {user && (
      <Checkbox
        mt="sm"
        name="disabled"
        label={t("Disable: end this user's sessions and keys for good", "停用：永久终止此用户现有的登录和密钥")}
        defaultChecked={user.disabled}
      />
    )}
  </>
);

export function UsersScreen(): ReactNode {
  const users = useQuery(usersQuery);
  const [secret, show] = useSecret();
  async function invite(name: string): Promise<void> {
    const { link, expires_at } = await dataOf(api.POST("/v1/users/{name}/invitations", named(name)));
    const until = formatTime(expires_at);
    show({
      title: t(`Invitation for ${name}`, `${name} 的邀请链接`),
      about: t(
        `Pass this link on. It works once, until ${until}.`,
        `请把链接转交给对方。链接只能使用一次，有效期至 ${until}。`,
      ),
      text: link,
    });
  }
  const inviting = useMutation({ mutationFn: invite });
  async function add(answers: Answers): Promise<void> {
    const name = answers.text("name");
    if (users.data?.items.some((user) => user.name === name))
      throw new Error(t("A user has this name already.", "已有同名用户。"));
    await putUser(name, answers);
    await invite(name);
  }
  const buttons = (user: Schemas["User"], all: Schemas["User"][]): ReactNode => (
    <RowButtons>
      <DialogButton
        inRow
        label={t("Edit", "编辑")}
        title={user.name}
        action={SAVE}
        onSubmit={(answers) => putUser(user.name, answers)}
      >
        <UserFields user={user} all={all} />
      </DialogButton>
      <Button {...ROW_BUTTON} disabled={user.disabled} onClick={() => inviting.mutate(user.name)}>
        {t("Sign-in link", "登录链接")}
      </Button>
      <DialogButton
        inRow
        label={t("Hand over", "移交")}
        title={t(`Hand over the drafts of ${user.name}`, `移交 ${user.name} 的草稿`)}
        action={t("Hand over", "移交")}
        onSubmit={(answers) => handOver(user.name, answers)}
      >
        <Text size="sm">
          {t(
            "Drafts that wait for this user's review go back to their owners.",
            "等待此用户审核的草稿将退回给经办人。",
          )}
        </Text>
        <NativeSelect
          name="to"
          label={t("New owner", "新的经办人")}
          data={[
            { value: "", label: t("Nobody: leave them to be claimed", "不指定，等待认领") },
            ...all.filter((other) => other !== user && !other.disabled).map(({ name }) => name),
          ]}
        />
      </DialogButton>
    </RowButtons>
  );
  const addLabel = t("Invite a user", "邀请用户");
  return (
    <Screen
      title={t("Users", "用户")}
      about={t(
        "A draft is shown to its owner, their lead and their chosen reviewer and, once approved, to those who may deliver.",
        "草稿仅对经办人、其组长及其指定的审核人可见；批准后，有投递权限的人也可查看。",
      )}
      actions={
        <DialogButton label={addLabel} title={addLabel} action={t("Make the link", "生成链接")} onSubmit={add}>
          <UserFields all={users.data?.items ?? []} />
        </DialogButton>
      }
    >
      {secret}
      <div className="card">
        <Loaded query={users}>
          {({ items }) => (
            <DataTable
              items={items}
              keyOf={({ name }) => name}
              none={t("No users yet.", "还没有用户。")}
              columns={[
                [
                  t("Name", "用户名"),
                  ({ name, disabled }) => (
                    <>
                      <b>{name}</b> {disabled && <Badge color="red">{t("Disabled", "已停用")}</Badge>}
                    </>
                  ),
                ],
                [t("Email", "邮箱"), ({ email }) => email],
                [t("May do", "权限"), ({ scopes }) => <ScopeBadges scopes={scopes} />],
                [t("Leads", "组员"), ({ team }) => team.join(", ")],
                [ACTIONS, (user) => buttons(user, items)],
              ]}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
