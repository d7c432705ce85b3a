import { dataOf, type Schemas } from "@formwright/client/client";
import { Alert, Button, Group, Stack, Text, Title } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Send, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../common/api.ts";
import { formatTime, t } from "../common/language.ts";
import { VOID_CAUSES, warningText } from "./wording.ts";

interface Props {
  preview: Schemas["Preview"];
  labelOf: (key: string) => string;
  hasUnsaved: boolean;
  /** Makes a new preview, of a record that is not the delivered one with the same identity. */
  onSeparate: () => void;
  onClose: () => void;
}

/** Shows the very address and payload that confirming will send. */
export function ConfirmationCard({ preview, labelOf, hasUnsaved, onSeparate, onClose }: Props): ReactNode {
  const queries = useQueryClient();
  const { id, url, payload, warnings } = preview;
  const confirm = useMutation({
    mutationFn: () => dataOf(api.POST("/v1/deliveries", { body: { preview_id: id } })),
    onSettled: () => queries.invalidateQueries(),
  });
  const has = (code: Schemas["PreviewWarning"]["code"]): boolean => warnings.some((warning) => warning.code === code);
  const until = formatTime(preview.expires_at);
  return (
    <Stack component="section" className="card" gap={6} aria-label={t("Confirmation", "确认投递")}>
      <Title order={2} size="h5">
        {t(`Send this to ${preview.target}?`, `发送到 ${preview.target}？`)}
      </Title>
      {warnings.length > 0 && (
        <Alert color="yellow" icon={<TriangleAlert />} p="xs">
          {warnings.map((warning, at) => (
            <div key={at}>{warningText(warning, warning.key ? labelOf(warning.key) : undefined)}</div>
          ))}
          {(has("conflict") || has("duplicate")) && (
            <Button size="compact-xs" variant="default" mt={6} onClick={onSeparate}>
              {t("It is a different record", "这是另一条记录")}
            </Button>
          )}
        </Alert>
      )}
      <Text size="xs" c="dimmed">
        {t("Address", "地址")}
      </Text>
      <pre className="code">{url}</pre>
      <Text size="xs" c="dimmed">
        {t("Exactly what is sent", "将要发送的完整内容")}
      </Text>
      <pre className="code payload" tabIndex={0}>
        {JSON.stringify(payload, null, 2)}
      </pre>
      <Group gap="xs" mt={4} wrap="nowrap">
        <Text size="xs" flex={1} c={preview.void ? "var(--fault)" : "dimmed"} role="status">
          {preview.void
            ? VOID_CAUSES[preview.void]
            : t(`Holds until ${until}, or until an edit.`, `有效期至 ${until}，修改草稿后即失效。`)}
        </Text>
        <Button size="xs" variant="default" onClick={onClose}>
          {t("Cancel", "取消")}
        </Button>
        <Button
          size="xs"
          leftSection={<Send />}
          disabled={preview.void !== null || hasUnsaved || has("conflict")}
          loading={confirm.isPending}
          onClick={() => confirm.mutate()}
        >
          {t("Confirm and send", "确认并发送")}
        </Button>
      </Group>
    </Stack>
  );
}
