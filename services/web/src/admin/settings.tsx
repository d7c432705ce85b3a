import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, Checkbox, NativeSelect, Stack, TextInput } from "@mantine/core";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { Loaded, Screen, tell } from "../common/feedback.tsx";
import { type Answers, answersOf } from "../common/form-dialog.tsx";
import { t } from "../common/language.ts";
import { SAVE } from "./parts.tsx";

function SettingsForm({ tenant }: { tenant: Schemas["Tenant"] }): ReactNode {
  const queries = useQueryClient();
  const { model } = tenant;
  const [mode, setMode] = useState(model.mode);
  const save = useMutation({
    mutationFn: ({ text }: Answers) => {
      const own = mode === "own" && {
        base_url: text("base_url"),
        name: text("name"),
        api_key: text("api_key") || undefined,
      };
      const body = {
        self_review: text("self_review") !== "",
        retention_days: Number(text("retention_days")) || null,
        model: { mode, ...own },
      };
      return dataOf(api.PATCH("/v1/settings", { body }));
    },
    onSuccess: () => {
      tell(t("Settings saved.", "设置已保存。"));
      return queries.invalidateQueries();
    },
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
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(answersOf(event.currentTarget));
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
        {mode === "own" && (
          <>
            <TextInput
              name="base_url"
              type="url"
              required
              label={t("OpenAI-compatible address", "兼容 OpenAI 的接口地址")}
              defaultValue={model.base_url ?? ""}
            />
            <TextInput name="name" required label={t("Model name", "模型名称")} defaultValue={model.name ?? ""} />
            <TextInput
              name="api_key"
              type="password"
              autoComplete="off"
              label={t("API key", "API 密钥")}
              description={model.has_api_key && t("Leave it empty to keep the stored one.", "留空则沿用已保存的密钥。")}
            />
          </>
        )}
        <Button type="submit" w="fit-content" loading={save.isPending}>
          {SAVE}
        </Button>
      </Stack>
    </form>
  );
}

export function SettingsScreen(): ReactNode {
  const settings = useQuery({ queryKey: ["settings"], queryFn: () => dataOf(api.GET("/v1/settings")), gcTime: 0 });
  return (
    <Screen title={t("Settings", "设置")}>
      <Loaded query={settings}>{(tenant) => <SettingsForm tenant={tenant} />}</Loaded>
    </Screen>
  );
}
