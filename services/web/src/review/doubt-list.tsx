import { Button, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { t } from "../common/language.ts";
import type { Doubt } from "./doubts.ts";
import type { Editor } from "./editor.ts";
import { fieldAt, idOf } from "./place.ts";
import { StateMark } from "./state-mark.tsx";
import { valueText, whyText } from "./wording.ts";

const SHOWN_AT_ONCE = 50;
const URGENCY: Record<Doubt["kind"], number> = { missing: 0, needs_review: 1, empty: 2 };

export function DoubtList({ editor }: { editor: Editor }): ReactNode {
  const [limit, setLimit] = useState(SHOWN_AT_ONCE);
  const doubts = editor.doubts.toSorted((a, b) => URGENCY[a.kind] - URGENCY[b.kind]);
  if (doubts.length === 0) {
    return (
      <Text c="dimmed" ta="center" p="xl">
        {editor.isLive
          ? t("The document is still being read.", "文档仍在读取中。")
          : t("Nothing needs a look.", "没有需要核对的内容。")}
      </Text>
    );
  }
  return (
    <>
      <ul className="doubts">
        {doubts.slice(0, limit).map(({ place, name, kind, reason, value }) => (
          <li key={idOf(place)}>
            <button type="button" onClick={() => editor.goTo(place)}>
              <StateMark state={kind} />
              <b>{name}</b>
              <span>{valueText(editor.form, fieldAt(editor.form, place), value?.value)}</span>
              <small>{whyText(value ?? { reason })}</small>
            </button>
          </li>
        ))}
      </ul>
      {doubts.length > limit && (
        <Button variant="subtle" fullWidth onClick={() => setLimit(limit + SHOWN_AT_ONCE)}>
          {t("Show more", "显示更多")}
        </Button>
      )}
    </>
  );
}
