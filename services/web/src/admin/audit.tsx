import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, Text } from "@mantine/core";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../common/api.ts";
import { Screen } from "../common/feedback.tsx";
import { formatTime, t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";

export const AuditScreen = (): ReactNode => (
  <Screen
    title={t("Audit log", "审计日志")}
    about={t(
      "Who did what, and when. It holds no document text and cannot be changed.",
      "记录谁在何时做了什么。不含文档内容，且不可修改。",
    )}
    actions={
      <Button component="a" href="/v1/audit/export?format=csv" download variant="default" leftSection={<Download />}>
        {t("Export", "导出")}
      </Button>
    }
  >
    <div className="card">
      <PagedTable<Schemas["AuditEntry"]>
        name={["audit"]}
        fetchPage={(cursor) => dataOf(api.GET("/v1/audit", { params: { query: { cursor } } }))}
        none={t("Nothing has happened yet.", "暂无记录。")}
        columns={[
          [t("When", "时间"), ({ at }) => <time>{formatTime(at)}</time>],
          [t("Who", "操作者"), ({ actor }) => actor],
          [t("What", "操作"), ({ action }) => action],
          [
            t("About", "对象"),
            ({ subject }) => (
              <Text size="xs" ff="monospace">
                {subject}
              </Text>
            ),
          ],
        ]}
      />
    </div>
  </Screen>
);
