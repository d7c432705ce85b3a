import { dataOf } from "@formwright/client/client";
import { ActionIcon, Menu, Text } from "@mantine/core";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Download, Ellipsis, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { api, byId } from "../common/api.ts";
import { Loaded, Warning } from "../common/feedback.tsx";
import { FormDialog } from "../common/form-dialog.tsx";
import { forgetKept } from "../common/kept.ts";
import { t } from "../common/language.ts";
import { alertOtherTabs } from "../common/other-tabs.ts";
import { inboxAddress } from "../inbox/trail.ts";
import { useCan } from "../session/session.ts";
import type { Reading } from "./subject.ts";
import { keptNameOf } from "./unsaved.ts";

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

export function DocumentMenu({ reading }: { reading: Reading }): ReactNode {
  const [isDeleting, setDeleting] = useState(false);
  const canDelete = useCan("intake");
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
          <Menu.Item disabled={!canDelete} leftSection={<Trash2 />} onClick={() => setDeleting(true)}>
            {t("Delete the document", "删除文档")}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isDeleting && <DeleteDialog reading={reading} onClose={() => setDeleting(false)} />}
    </>
  );
}
