import { Alert, Button, Group } from "@mantine/core";
import { applyPatch, diffLines, structuredPatch } from "diff";
import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../common/language.ts";

interface Props {
  /** Three definitions as YAML: the one that I began from, mine, and the one that is stored now. */
  base: string;
  mine: string;
  theirs: string;
  /** Takes the text with which to go on from theirs. */
  onSettled: (text: string) => void;
}

export function FormConflict({ base, mine, theirs, onSettled }: Props): ReactNode {
  const merged = applyPatch(theirs, structuredPatch("", "", base, mine, "", "", { context: 1 }));
  const changes = diffLines(base, theirs)
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => value.replace(/^(?=.)/gm, added ? "+ " : "- "));
  return (
    <Alert
      color="red"
      icon={<GitCompareArrows />}
      title={t("Someone saved these changes while you were editing", "你编辑期间，有人保存了以下修改")}
    >
      <pre className="code">{changes.join("")}</pre>
      <Group gap="xs" mt="xs">
        {merged !== false && (
          <Button size="compact-sm" onClick={() => onSettled(merged)}>
            {t("Add my changes to theirs", "合并双方的修改")}
          </Button>
        )}
        <Button size="compact-sm" variant="default" onClick={() => onSettled(mine)}>
          {t("Keep mine, and undo theirs", "保留我的，撤销对方的")}
        </Button>
      </Group>
    </Alert>
  );
}
