import { Anchor, Badge, Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { t } from "../common/language.ts";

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
              ]}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
