import { Alert, Button, Group, Stack, Text } from "@mantine/core";
import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../common/language.ts";
import type { Editor } from "./editor.ts";
import { fieldAt, idOf, nameOf, rowNumberOf } from "./place.ts";
import { type Conflict, inSameRow, keepMine, takeTheirs, textOf } from "./unsaved.ts";
import { valueText } from "./wording.ts";

function describe({ form, unsaved }: Editor, conflict: Conflict): string {
  const { kind, place } = conflict;
  if (kind === "row_changed") return t("You removed this row, and they changed it.", "你删除了此行，而对方修改了它。");
  const nothing = t("(empty)", "（空）");
  if (kind === "row_gone") {
    const mine = Object.values(unsaved.changes)
      .filter((change) => inSameRow(change.place, place))
      .map(textOf)
      .join(", ");
    return t(`They removed the row in which you typed: ${mine}`, `对方删除了你正在修改的行。你输入的是：${mine}`);
  }
  const field = fieldAt(form, place);
  const theirs = valueText(form, field, conflict.theirs.value) || nothing;
  const typed = textOf(unsaved.changes[idOf(place)]!);
  const mine = (field?.options ? valueText(form, field, typed) : typed) || nothing;
  return t(`Theirs: ${theirs}\nYours: ${mine}`, `对方：${theirs}\n你的：${mine}`);
}

export function Conflicts({ editor }: { editor: Editor }): ReactNode {
  if (editor.conflicts.length === 0) return null;
  return (
    <Alert
      className="conflicts"
      color="red"
      icon={<GitCompareArrows />}
      title={t("This draft changed while you were editing it", "你编辑期间，此草稿已被修改")}
    >
      <Stack gap="xs">
        {editor.conflicts.map((conflict) => (
          <Group key={idOf(conflict.place)} gap="xs" wrap="nowrap">
            <Text size="sm" flex={1}>
              <b>{nameOf(editor.form, conflict.place, rowNumberOf(editor.saved, conflict.place))}</b>
              {`\n${describe(editor, conflict)}`}
            </Text>
            <Button
              size="compact-sm"
              onClick={() => editor.update((unsaved, saved) => keepMine(unsaved, saved, conflict))}
            >
              {t("Keep mine", "保留我的")}
            </Button>
            <Button
              size="compact-sm"
              variant="default"
              onClick={() => editor.update((unsaved) => takeTheirs(unsaved, conflict))}
            >
              {t("Use theirs", "采用对方的")}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
