import { dataOf } from "@formwright/client/client";
import { ActionIcon, Menu, NativeSelect, Text } from "@mantine/core";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Download, Ellipsis, RefreshCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { api, byId } from "../common/api.ts";
import { Loaded, Warning } from "../common/feedback.tsx";
import { type Answers, FormDialog } from "../common/form-dialog.tsx";
import { formsQuery } from "../common/forms.ts";
import { forgetKept } from "../common/kept.ts";
import { t } from "../common/language.ts";
import { alertOtherTabs } from "../common/other-tabs.ts";
import { inboxAddress } from "../inbox/trail.ts";
import { useCan } from "../session/session.ts";
import type { Reading } from "./subject.ts";
import { keptNameOf } from "./unsaved.ts";

const REREAD = t("Read with another form", "用其他表单重新读取");

function DeleteDialog({ reading, onClose }: { reading: Reading; onClose: () => void }): ReactNode {
  const { documentId, file, records } = reading;
  const [, navigate] = useLocation();
  const queries = useQueryClient();
  const details = useQuery({
    queryKey: ["document", documentId],
    queryFn: () => dataOf(api.GET("/v1/documents/{id}", byId(documentId))),
    gcTime: 0,
  });
  async function remove(): Promise<void> {
    await dataOf(api.DELETE("/v1/documents/{id}", byId(documentId)));
    navigate(inboxAddress());
    for (const { id } of records) forgetKept(keptNameOf(id));
    queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== "me" });
    alertOtherTabs();
  }
  return (
    <FormDialog
      title={t("Delete the document", "删除文档")}
      action={t("Delete", "删除")}
      isDestructive
      isDisabled={!details.data}
      onSubmit={remove}
      onClose={onClose}
    >
      <Text size="sm">
        {t(
          `${file} will be deleted for good, with its pages, text and drafts.`,
          `${file} 及其页面、文字和草稿将被永久删除。`,
        )}
      </Text>
      <Loaded query={details}>
        {({ unsettled_deliveries }) =>
          unsettled_deliveries > 0 && (
            <Warning>
              {t(
                "A delivery of this document is not settled. Once the document is gone, its record can be neither sent nor compared with what arrived.",
                "此文档还有未了结的投递。删除后，其记录既不能再发送，也无法与业务系统中的内容核对。",
              )}
            </Warning>
          )
        }
      </Loaded>
    </FormDialog>
  );
}

function RereadDialog({ reading, onClose }: { reading: Reading; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const forms = useQuery(formsQuery);
  async function start({ text }: Answers): Promise<void> {
    const body = { document_id: reading.documentId, form: text("form") };
    navigate(`/runs/${(await dataOf(api.POST("/v1/runs", { body }))).id}`);
  }
  return (
    <FormDialog title={REREAD} action={t("Read", "读取")} isDisabled={!forms.data} onSubmit={start} onClose={onClose}>
      <NativeSelect
        name="form"
        label={t("Form", "表单")}
        description={t("This makes a new draft, and the present one stays.", "将生成新的草稿，现有草稿保持不变。")}
        data={forms.data?.map(({ key, title }) => ({ value: key, label: title }))}
        data-autofocus
      />
    </FormDialog>
  );
}

export function DocumentMenu({ reading }: { reading: Reading }): ReactNode {
  const [dialog, setDialog] = useState<"reread" | "delete">();
  const Dialog = dialog === "delete" ? DeleteDialog : RereadDialog;
  const canIntake = useCan("intake");
  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={t("More", "更多")}>
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            component="a"
            href={`/v1/documents/${reading.documentId}/original`}
            download
            leftSection={<Download />}
          >
            {t("Download the original", "下载原件")}
          </Menu.Item>
          <Menu.Item disabled={!canIntake} leftSection={<RefreshCw />} onClick={() => setDialog("reread")}>
            {REREAD}
          </Menu.Item>
          <Menu.Item disabled={!canIntake} leftSection={<Trash2 />} onClick={() => setDialog("delete")}>
            {t("Delete the document", "删除文档")}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog && <Dialog reading={reading} onClose={() => setDialog(undefined)} />}
    </>
  );
}
