// Acts on many drafts at once. Each is the same call as for one draft, so it meets the same checks.
import { dataOf, type Schemas } from "@formwright/client/client";
import { hasEnded } from "@formwright/contracts/result";
import { Button, NativeSelect, Text } from "@mantine/core";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, byId, ifUnchanged, usersQuery } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { tell, Warning } from "../common/feedback.tsx";
import { type Answers, FormDialog } from "../common/form-dialog.tsx";
import { counted, t } from "../common/language.ts";
import { ReviewerChoice, reviewerIn } from "../review/reviewer-choice.tsx";
import { useSession } from "../session/session.ts";

type Draft = Schemas["DraftSummary"];

interface Act {
  label: string;
  fits: (draft: Draft, me: Schemas["Me"]) => boolean;
  /** Says which of the chosen drafts it is not for. */
  leftOut: string;
  Controls?: () => ReactNode;
  call: (draft: Draft, answers: Answers) => Promise<unknown>;
}

function OwnerChoice(): ReactNode {
  const users = useQuery(usersQuery).data?.items ?? [];
  return (
    <NativeSelect
      name="owner"
      label={t("New owner", "新的经办人")}
      description={t("The other records of a file go with it.", "同一文件中的其他记录会一并移交。")}
      data={[
        { value: "", label: t("Nobody: leave them to be claimed", "不指定，等待认领") },
        ...users.filter(({ disabled }) => !disabled).map(({ name }) => name),
      ]}
    />
  );
}

const isClear = ({ counts, gist, duplicate_of }: Draft): boolean =>
  counts.needs_review + counts.required_missing === 0 && gist?.overruled_rules === 0 && duplicate_of === null;

const ACTS: Act[] = [
  {
    label: t("Approve", "批准"),
    fits: (draft, { user }) => draft.status === "submitted" && draft.reviewer === user && isClear(draft),
    leftOut: t(
      "A draft with a doubt, a missing value or a failed rule, and a duplicate, must be opened to be approved.",
      "有疑点、缺少必填项、规则不成立或重复的草稿，须打开后逐份批准。",
    ),
    call: (draft) => dataOf(api.POST("/v1/drafts/{id}/approve", ifUnchanged(draft))),
  },
  {
    label: t("Submit for review", "提交审核"),
    fits: ({ owner, status, run_status }, { user }) =>
      (owner === null || owner === user) && status !== "approved" && hasEnded(run_status),
    leftOut: t(
      "Only your own drafts that are read and not yet approved can be submitted.",
      "只能提交你自己的、已读完且尚未批准的草稿。",
    ),
    Controls: ReviewerChoice,
    call: (draft, answers) =>
      dataOf(api.POST("/v1/drafts/{id}/submit", { ...ifUnchanged(draft), body: { reviewer: reviewerIn(answers) } })),
  },
  {
    label: t("Claim", "认领"),
    fits: ({ owner }, { user }) => owner === null && user !== null,
    leftOut: t("They have an owner.", "它们已有经办人。"),
    call: ({ id }) => dataOf(api.POST("/v1/drafts/{id}/claim", byId(id))),
  },
  {
    label: t("Assign", "分派"),
    fits: (_draft, { scopes }) => scopes.includes("admin"),
    leftOut: "",
    Controls: OwnerChoice,
    call: ({ id }, { text }) =>
      dataOf(api.POST("/v1/drafts/{id}/reassign", { ...byId(id), body: { owner: text("owner") || null } })),
  },
];

function ActDialog({
  act,
  chosen,
  onDone,
  onClose,
}: {
  act: Act;
  chosen: Draft[];
  onDone: (ids: string[]) => void;
  onClose: () => void;
}): ReactNode {
  const me = useSession();
  const queries = useQueryClient();
  const [left, setLeft] = useState(chosen.filter((draft) => act.fits(draft, me)));
  const unfit = chosen.filter((draft) => !act.fits(draft, me)).length;
  /** One that is refused does not stop the rest. */
  async function run(answers: Answers): Promise<void> {
    const faults = new Map<Draft, unknown>();
    for (const draft of left) await act.call(draft, answers).catch((error: unknown) => faults.set(draft, error));
    const done = left.filter((draft) => !faults.has(draft));
    onDone(done.map(({ id }) => id));
    if (done.length > 0) tell(t(`Done for ${counted(done.length, "draft")}.`, `已处理 ${done.length} 份草稿。`));
    if (faults.size === 0) return;
    setLeft([...faults.keys()]);
    void queries.invalidateQueries();
    throw new Error([...faults].map(([{ file }, error]) => `${file}: ${faultText(error)}`).join("\n"));
  }
  return (
    <FormDialog
      title={`${act.label}: ${t(counted(left.length, "draft"), `${left.length} 份草稿`)}`}
      action={act.label}
      onSubmit={run}
      onClose={onClose}
    >
      <Warning>{unfit > 0 && t(`${unfit} left out. `, `另有 ${unfit} 份不会处理。`) + act.leftOut}</Warning>
      {act.Controls && <act.Controls />}
    </FormDialog>
  );
}

export function ManyActs({ chosen, onDone }: { chosen: Draft[]; onDone: (ids: string[]) => void }): ReactNode {
  const me = useSession();
  // The drafts as they were on show at the click, so that nothing unseen is approved.
  const [begun, begin] = useState<{ act: Act; chosen: Draft[] }>();
  return (
    <>
      {chosen.length > 0 && (
        <Text size="sm" fw={600}>
          {t(`${chosen.length} selected`, `已选 ${chosen.length} 份`)}
        </Text>
      )}
      {ACTS.filter((act) => chosen.some((draft) => act.fits(draft, me))).map((act) => (
        <Button key={act.label} size="compact-sm" variant="light" onClick={() => begin({ act, chosen })}>
          {act.label}
        </Button>
      ))}
      {begun && <ActDialog {...begun} onDone={onDone} onClose={() => begin(undefined)} />}
    </>
  );
}
