import { dataOf, type Schemas } from "@formwright/client/client";
import { Anchor, Badge, Button, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, byKey } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { t } from "../common/language.ts";
import { ACTIONS, DialogButton } from "./parts.tsx";

function Removal({ form: { key, title, replaces_builtin } }: { form: Schemas["FormEntry"] }): ReactNode {
  const label = replaces_builtin ? t("Restore the built-in form", "恢复内置表单") : t("Remove", "删除");
  return (
    <DialogButton
      inRow
      isDestructive
      label={label}
      title={title}
      action={label}
      onSubmit={() => dataOf(api.DELETE("/v1/forms/{key}", byKey(key)))}
    >
      <Text size="sm">
        {t(
          "No more documents can be read with this definition. Its drafts stay.",
          "之后不能再用此定义读取文档，已有草稿不受影响。",
        )}
      </Text>
    </DialogButton>
  );
}

export function FormsScreen(): ReactNode {
  const forms = useQuery(formsQuery);
  return (
    <Screen
      title={t("Forms", "表单")}
      about={t(
        "What to take from a document. Each change is a new version; earlier drafts keep theirs.",
        "定义要从文档中提取的内容。每次修改都会生成新版本，已有草稿不受影响。",
      )}
      actions={
        <Button component={Link} href="/admin/forms/new">
          {t("New form", "新建表单")}
        </Button>
      }
    >
      <div className="card">
        <Loaded query={forms}>
          {(items) => (
            <DataTable
              items={items}
              keyOf={({ key }) => key}
              none={t("No forms.", "没有表单。")}
              columns={[
                [
                  t("Title", "名称"),
                  ({ key, title }) => (
                    <Anchor component={Link} href={`/admin/forms/edit/${key}`} size="sm" fw={600}>
                      {title}
                    </Anchor>
                  ),
                ],
                [t("Key", "标识"), ({ key }) => key],
                [
                  t("Version", "版本"),
                  ({ builtin, version }) => (builtin ? <Badge color="gray">{t("Built in", "内置")}</Badge> : version),
                ],
                [ACTIONS, (form) => !form.builtin && <Removal form={form} />],
              ]}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
