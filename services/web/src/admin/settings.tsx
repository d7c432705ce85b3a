import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, Checkbox, NativeSelect, Stack, TextInput } from "@mantine/core";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { codeOf } from "../common/faults.ts";
import { complain, Loaded, Screen, tell, Warning } from "../common/feedback.tsx";
import { type Answers, answersOf, FormDialog } from "../common/form-dialog.tsx";
import { counted, t } from "../common/language.ts";
import { SAVE } from "./parts.tsx";

type Changes = Schemas["SettingsChangesInput"];

/** Only what differs from the settings that were shown, so that another admin's change is not undone. */
function changesOf({ model, ...shown }: Schemas["Tenant"], mode: Schemas["ModelMode"], { text }: Answers): Changes {
  const [self_review, retention_days] = [text("self_review") !== "", Number(text("retention_days")) || null];
  const own = { base_url: text("base_url"), name: text("name"), api_key: text("api_key") || undefined };
  const isOtherOwn = mode === "own" && (own.base_url !== model.base_url || own.name !== model.name || own.api_key);
  return {
    ...(self_review !== shown.self_review && { self_review }),
    ...(retention_days !== shown.retention_days && { retention_days }),
    ...((mode !== model.mode || isOtherOwn) && { model: { mode, ...(mode === "own" && own) } }),
  };
}

function RetentionDialog({
  changes,
  save,
  onClose,
}: {
  changes: Changes;
  save: (changes: Changes) => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const query = { retention_days: changes.retention_days! };
  const overdue = useQuery({
    queryKey: ["overdue", query],
    queryFn: async () => (await dataOf(api.GET("/v1/settings/overdue", { params: { query } }))).documents,
    gcTime: 0,
  });
  const count = overdue.data ?? 0;
  const documents = counted(count, "document");
  return (
    <FormDialog
      title={t(
        `Keep documents for ${counted(query.retention_days, "day")}?`,
        `文档只保留 ${query.retention_days} 天？`,
      )}
      action={t(`Delete ${documents}`, `删除 ${count} 份文档`)}
      isDestructive
      isDisabled={overdue.data === undefined}
      onSubmit={() => save({ ...changes, confirm_deletions: count }).finally(overdue.refetch)}
      onClose={onClose}
    >
      <Loaded query={overdue}>
        {() => (
          <Warning>
            {t(
              `${documents} ${count === 1 ? "is" : "are"} older than that, and will be deleted at once and for good, delivered or not.`,
              `有 ${count} 份文档已超过此期限，无论是否已投递，都将立即被永久删除。`,
            )}
          </Warning>
        )}
      </Loaded>
    </FormDialog>
  );
}

/** A stored key is sent only to the address that it was given for. */
function OwnModel({ model }: { model: Schemas["ModelSettings"] }): ReactNode {
  const [address, setAddress] = useState(model.base_url ?? "");
  const [needsNoKey, setNeedsNoKey] = useState(false);
  const losesKey = model.has_api_key && address.trim() !== model.base_url;
  return (
    <>
      <TextInput
        name="base_url"
        type="url"
        required
        label={t("OpenAI-compatible address", "兼容 OpenAI 的接口地址")}
        value={address}
        onChange={({ target }) => setAddress(target.value)}
      />
      <TextInput name="name" required label={t("Model name", "模型名称")} defaultValue={model.name ?? ""} />
      <TextInput
        name="api_key"
        type="password"
        autoComplete="off"
        required={losesKey && !needsNoKey}
        label={t("API key", "API 密钥")}
        description={
          losesKey
            ? t(
                "The stored key is not sent to a new address. Enter it again.",
                "已保存的密钥不会发送到新地址，请重新输入。",
              )
            : model.has_api_key && t("Leave it empty to keep the stored one.", "留空则沿用已保存的密钥。")
        }
      />
      {losesKey && (
        <Checkbox
          label={t("The new address needs no key", "新地址不需要密钥")}
          checked={needsNoKey}
          onChange={({ target }) => setNeedsNoKey(target.checked)}
        />
      )}
    </>
  );
}

function SettingsForm({ stored }: { stored: Schemas["Tenant"] }): ReactNode {
  const queries = useQueryClient();
  // What the controls were filled from, and not what has been fetched since.
  const [tenant, setTenant] = useState(stored);
  const [mode, setMode] = useState(tenant.model.mode);
  const [unconfirmed, setUnconfirmed] = useState<Changes>();
  async function store(body: Changes): Promise<void> {
    const saved = await dataOf(api.PATCH("/v1/settings", { body }));
    setTenant(saved);
    setMode(saved.model.mode);
    tell(t("Settings saved.", "设置已保存。"));
    await queries.invalidateQueries();
  }
  const save = useMutation({
    mutationFn: store,
    meta: { showsOwnFault: true },
    onError: (error, changes) =>
      codeOf(error) === "deletions_unconfirmed" ? setUnconfirmed(changes) : complain(error),
  });
  const modes = [
    { value: "none", label: t("None: rules only", "不使用模型，仅用规则") },
    {
      value: "operator",
      label: tenant.operator_model
        ? t("The server's model", "服务器提供的模型")
        : t("The server's model (none is offered)", "服务器提供的模型（当前未提供）"),
    },
    { value: "own", label: t("Our own endpoint", "自有接口") },
  ];
  return (
    <>
      <form
        key={JSON.stringify(tenant)}
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(changesOf(tenant, mode, answersOf(event.currentTarget)));
        }}
      >
        <Stack maw={520}>
          <Checkbox
            name="self_review"
            label={t("People may approve their own drafts", "允许批准自己的草稿")}
            defaultChecked={tenant.self_review}
          />
          <TextInput
            name="retention_days"
            type="number"
            min={1}
            label={t("Delete documents after this many days", "文档保留天数")}
            description={t(
              "With their pages, text and drafts. Leave it empty to keep them.",
              "到期后连同页面、文字和草稿一并删除。留空表示永久保留。",
            )}
            defaultValue={tenant.retention_days ?? ""}
          />
          <NativeSelect
            label={t("Model", "模型")}
            description={t(
              "It is sent document text, and only asked about fields that rules left open.",
              "文档文字会发送给模型，且只询问规则未能填写的字段。",
            )}
            data={modes}
            value={mode}
            onChange={({ target }) => setMode(target.value as typeof mode)}
          />
          {mode === "own" && <OwnModel model={tenant.model} />}
          <Button type="submit" w="fit-content" loading={save.isPending}>
            {SAVE}
          </Button>
        </Stack>
      </form>
      {unconfirmed && <RetentionDialog changes={unconfirmed} save={store} onClose={() => setUnconfirmed(undefined)} />}
    </>
  );
}

export function SettingsScreen(): ReactNode {
  const settings = useQuery({ queryKey: ["settings"], queryFn: () => dataOf(api.GET("/v1/settings")), gcTime: 0 });
  return (
    <Screen title={t("Settings", "设置")}>
      <Loaded query={settings}>{(tenant) => <SettingsForm stored={tenant} />}</Loaded>
    </Screen>
  );
}
