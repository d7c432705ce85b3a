// What the admin's screens have in common.
import type { Schemas } from "@formwright/client/client";
import { Badge, Button, type ButtonProps, Checkbox, CopyButton, Group, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { type DialogProps, FormDialog } from "../common/form-dialog.tsx";
import { t } from "../common/language.ts";

const SCOPES: Record<Schemas["Scope"], [name: string, about: string]> = {
  intake: [t("Intake", "录入"), t("Add documents and save drafts", "添加文档、保存草稿")],
  review: [t("Review", "审核"), t("Edit, submit and approve drafts", "编辑、提交和批准草稿")],
  deliver: [t("Deliver", "投递"), t("Send approved drafts to other systems", "把已批准的草稿发送到业务系统")],
  admin: [t("Admin", "管理"), t("Change forms, people and settings", "管理表单、人员和设置")],
};

export const ScopeBadges = ({ scopes }: { scopes: Schemas["Scope"][] }): ReactNode => (
  <Group gap={4}>
    {scopes.map((scope) => (
      <Badge key={scope} color="gray">
        {SCOPES[scope][0]}
      </Badge>
    ))}
  </Group>
);

interface ChoicesProps {
  name: string;
  label: string;
  choices: Record<string, [label: string, about?: string]>;
  chosen: readonly string[];
  inColumns?: boolean;
}

export const Choices = ({ name, label, choices, chosen, inColumns }: ChoicesProps): ReactNode => (
  <div role="group" aria-label={label}>
    <Text size="sm" fw={600} mb={6}>
      {label}
    </Text>
    <div style={{ display: "grid", gap: 6, gridTemplateColumns: inColumns ? "1fr 1fr" : undefined }}>
      {Object.entries(choices).map(([value, [text, about]]) => (
        <Checkbox
          key={value}
          name={name}
          value={value}
          label={text}
          description={about}
          defaultChecked={chosen.includes(value)}
        />
      ))}
    </div>
  </div>
);

export const ScopeChoices = ({ chosen }: { chosen: string[] }): ReactNode => (
  <Choices name="scopes" label={t("May do", "权限")} choices={SCOPES} chosen={chosen} />
);

interface DialogButtonProps extends Omit<DialogProps, "onClose"> {
  label: string;
  /** A small button, for a row of a table. */
  inRow?: boolean;
}

export const ROW_BUTTON: ButtonProps = { size: "compact-xs", variant: "default" };

export function DialogButton({ label, inRow, ...dialog }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={dialog.isDestructive ? "default" : undefined}
        {...(inRow && ROW_BUTTON)}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && <FormDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Secret {
  title: string;
  about: string;
  text: string;
}

/** Gives the dialog for something that is shown only once, and what opens it. */
export function useSecret(): [ReactNode, (secret: Secret) => void] {
  const [secret, show] = useState<Secret>();
  const dialog = secret && (
    <Modal opened size="lg" title={<b>{secret.title}</b>} closeOnClickOutside={false} onClose={() => show(undefined)}>
      <Stack gap="sm" align="end">
        <Text size="sm" w="100%">
          {secret.about}
        </Text>
        <Text component="output" className="code" w="100%" ff="monospace" size="sm" p="xs">
          {secret.text}
        </Text>
        <CopyButton value={secret.text}>
          {({ copied, copy }) => <Button onClick={copy}>{copied ? t("Copied", "已复制") : t("Copy", "复制")}</Button>}
        </CopyButton>
      </Stack>
    </Modal>
  );
  return [dialog, show];
}

export const ACTIONS = t("Actions", "操作");
export const SAVE = t("Save", "保存");
export const RowButtons = ({ children }: { children: ReactNode }): ReactNode => (
  <Group gap={4} wrap="nowrap">
    {children}
  </Group>
);

export function RemoveButton({
  title,
  about,
  remove,
}: {
  title: string;
  about: string;
  remove: () => Promise<unknown>;
}): ReactNode {
  const label = t("Remove", "删除");
  return (
    <DialogButton inRow isDestructive label={label} title={title} action={label} onSubmit={remove}>
      <Text size="sm">{about}</Text>
    </DialogButton>
  );
}
