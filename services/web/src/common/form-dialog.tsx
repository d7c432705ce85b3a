import { Button, Group, Modal, Stack } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Fault } from "./feedback.tsx";
import { t } from "./language.ts";

/** A form's controls, by their `name`. */
export interface Answers {
  text: (name: string) => string;
  all: (name: string) => string[];
}

export function answersOf(form: HTMLFormElement): Answers {
  const data = new FormData(form);
  const all = (name: string): string[] => data.getAll(name).filter((entry) => typeof entry === "string");
  return { all, text: (name) => all(name)[0]?.trim() ?? "" };
}

export interface DialogProps {
  title: string;
  action: string;
  isDestructive?: boolean;
  isDisabled?: boolean;
  isWide?: boolean;
  /** The dialog closes once this has succeeded. If it fails, the cause shows and the answers stay. */
  onSubmit: (answers: Answers) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  action,
  isDestructive,
  isDisabled,
  isWide,
  onSubmit,
  onClose,
  children,
}: DialogProps): ReactNode {
  const queries = useQueryClient();
  const submit = useMutation({
    mutationFn: onSubmit,
    meta: { showsOwnFault: true },
    onSuccess: () => {
      void queries.invalidateQueries();
      onClose();
    },
  });
  return (
    <Modal opened title={<b>{title}</b>} size={isWide ? 760 : "md"} closeOnClickOutside={false} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!submit.isPending) submit.mutate(answersOf(event.currentTarget));
        }}
      >
        <Stack gap="sm">
          {children}
          <Fault error={submit.error} />
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {t("Cancel", "取消")}
            </Button>
            <Button
              type="submit"
              color={isDestructive ? "red" : undefined}
              disabled={isDisabled}
              loading={submit.isPending}
            >
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
