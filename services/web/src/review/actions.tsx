// Saving, submitting, approving and returning: four separate acts, of which none sends anything to another system.
import { dataOf } from "@formwright/client/client";
import { Button, Text, Textarea } from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { type ReactNode, type RefObject, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { api, byId, type FullDraft, ifUnchanged } from "../common/api.ts";
import { tell, Warning } from "../common/feedback.tsx";
import { type Answers, type DialogProps, FormDialog } from "../common/form-dialog.tsx";
import { counted, t } from "../common/language.ts";
import { inboxAddress, placeInQueue } from "../inbox/trail.ts";
import { useCan, useSession } from "../session/session.ts";
import type { Editor } from "./editor.ts";
import { ReviewerChoice, reviewerIn, reviewersQuery } from "./reviewer-choice.tsx";
import { useSaving } from "./saving.ts";
import { draftQuery, type Reading } from "./subject.ts";
import { countOf } from "./unsaved.ts";

/** What is still open, said before the draft moves on. */
function openPoints({ shown, overruled }: Editor): string {
  const { needs_review: doubts, required_missing: missing } = shown.counts;
  const failed = overruled.length;
  return [
    doubts + missing > 0 &&
      t(
        `Still open: ${doubts} to check, ${missing} required missing.`,
        `仍有 ${doubts} 项待核对，${missing} 项必填缺失。`,
      ),
    failed > 0 &&
      t(
        `${counted(failed, "rule")} ${failed === 1 ? "fails" : "fail"} with figures that a person accepted.`,
        `有 ${failed} 条规则不成立，其数值已由人工确认。`,
      ),
  ]
    .filter(Boolean)
    .join(" ");
}

function SubmitDialog({ open, ...dialog }: Pick<DialogProps, "onSubmit" | "onClose"> & { open: string }): ReactNode {
  const reviewers = useQuery(reviewersQuery);
  if (reviewers.isLoading) return null;
  const title = t("Submit for review", "提交审核");
  return (
    <FormDialog {...dialog} title={title} action={t("Submit", "提交")} isDisabled={!reviewers.data?.length}>
      <Warning>{open}</Warning>
      <ReviewerChoice />
      <Textarea name="comment" label={t("Note (optional)", "留言（可选）")} maxLength={2000} />
    </FormDialog>
  );
}

/** A draft that waits for this person: another record of the same file, one to review, or one of their own. */
async function nextDraft({ id, run_id }: FullDraft, user: string | undefined): Promise<string | undefined> {
  const filters = [
    { run_id, status: "draft" },
    { reviewer: user, status: "submitted" },
    { owner: user, status: "returned" },
    { owner: user, status: "draft" },
  ] as const;
  for (const filter of filters) {
    const { items } = await dataOf(api.GET("/v1/drafts", { params: { query: { ...filter, limit: 2 } } }));
    const next = items.find((item) => item.id !== id);
    if (next) return next.id;
  }
  return undefined;
}

interface Props {
  editor: Editor;
  draft: FullDraft;
  reading: Reading;
  /** The button for what comes next, which takes the focus when no doubt is left. */
  nextStep: RefObject<HTMLButtonElement | null>;
  onApproved: () => void;
}

export function Actions({ editor, draft, reading, nextStep, onApproved }: Props): ReactNode {
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  const { user } = useSession();
  const canMarkSaved = useCan("intake");
  const [dialog, setDialog] = useState<"submit" | "approve" | "return">();
  const send = useSaving(editor, draft);
  const [unsaved, open] = [countOf(editor.unsaved), openPoints(editor)];
  const close = (): void => setDialog(undefined);
  const show = (moved: FullDraft, message: string): void => {
    queries.setQueryData(draftQuery(draft.id).queryKey, moved);
    tell(message);
  };

  const save = useMutation({
    mutationFn: async () => {
      const { status, counts } = await send();
      const [missing, isVoided] = [counts.required_missing, draft.status === "approved" && status !== "approved"];
      if (canMarkSaved) await dataOf(api.POST("/v1/drafts/{id}/save", byId(draft.id)));
      tell(
        t("Draft saved.", "草稿已保存。") +
          (isVoided ? t(" It must be approved again.", "需要重新批准。") : "") +
          (missing > 0
            ? t(` ${counted(missing, "required field")} still empty.`, `还有 ${missing} 个必填项为空。`)
            : ""),
      );
    },
  });
  const submit = async (answers: Answers): Promise<void> => {
    const body = { reviewer: reviewerIn(answers), comment: answers.text("comment") || undefined };
    show(
      await dataOf(api.POST("/v1/drafts/{id}/submit", { ...ifUnchanged(await send()), body })),
      t(`Submitted to ${body.reviewer}.`, `已提交给 ${body.reviewer}。`),
    );
  };
  const approve = async (): Promise<void> => {
    show(await dataOf(api.POST("/v1/drafts/{id}/approve", ifUnchanged(await send(true)))), t("Approved.", "已批准。"));
    onApproved();
  };
  const giveBack = async (answers: Answers): Promise<void> => {
    await send();
    const body = { comment: answers.text("comment") };
    show(await dataOf(api.POST("/v1/drafts/{id}/return", { ...byId(draft.id), body })), t("Returned.", "已退回。"));
  };
  const approval = useMutation({ mutationFn: approve });
  const claim = useMutation({
    mutationFn: async () =>
      show(
        await dataOf(api.POST("/v1/drafts/{id}/claim", byId(draft.id))),
        t("The draft is now yours.", "已认领此草稿。"),
      ),
  });
  const goOn = useMutation({
    mutationFn: () => nextDraft(draft, user ?? undefined),
    onSuccess: (id) => {
      if (!id) tell(t("Nothing else is waiting for you.", "没有其他待你处理的草稿。"));
      navigate(id ? `/drafts/${id}` : inboxAddress());
    },
  });
  const queue = useSearchParams()[0].has("queue") ? placeInQueue(draft.id) : undefined;
  const advance = useMutation({
    mutationFn: async () => {
      if (unsaved > 0) await send();
    },
    onSuccess: () => {
      if (!queue!.next) tell(t("That was the last of the queue.", "队列中的草稿已全部看完。"));
      navigate(queue!.next ?? inboxAddress());
    },
  });

  const isOwner = draft.owner === null || draft.owner === user;
  const isUnderReview = draft.status === "submitted" || draft.status === "approved";
  const isReviewer = isUnderReview && draft.reviewer === user;
  const steps = {
    submit: { label: t("Submit for review", "提交审核"), act: () => setDialog("submit") },
    approve: { label: t("Approve", "批准"), act: () => (open ? setDialog("approve") : approval.mutate()) },
    next: { label: t("Next document", "下一份"), act: () => goOn.mutate() },
    advance: { label: t("Save and go on", "保存并继续"), act: () => advance.mutate() },
  };
  const ownStep =
    isOwner && !isUnderReview ? steps.submit : isReviewer && draft.status === "submitted" ? steps.approve : steps.next;
  const step = queue ? steps.advance : ownStep;
  const isBusy = [save, approval, goOn, advance].some(({ isPending }) => isPending);
  const isHeldUp = reading.isLive || editor.conflicts.length > 0;
  const isBlocked = step === steps.next ? unsaved > 0 : step !== steps.advance && isHeldUp;
  const unlessBusy = (act: () => void) => (): void => void (isBusy || dialog || act());
  useHotkeys(
    [
      ["mod+S", unlessBusy(() => editor.isReadOnly || save.mutate())],
      ["mod+Enter", unlessBusy(() => isBlocked || step.act())],
    ],
    [],
  );

  return (
    <>
      <Text size="sm" c="dimmed" ml="auto" role="status">
        {unsaved > 0
          ? t(counted(unsaved, "unsaved change"), `${unsaved} 处修改未保存`)
          : draft.status === "submitted" &&
            !isReviewer &&
            t(`Waiting for ${draft.reviewer}`, `等待 ${draft.reviewer} 审核`)}
      </Text>
      {draft.owner === null && user && (
        <Button size="xs" variant="default" onClick={() => claim.mutate()}>
          {t("Claim", "认领")}
        </Button>
      )}
      {isOwner && draft.status === "submitted" && !isReviewer && (
        <Button size="xs" variant="default" onClick={steps.submit.act}>
          {t("Change reviewer", "更换审核人")}
        </Button>
      )}
      {!editor.isReadOnly && (
        <Button size="xs" variant="default" onClick={unlessBusy(save.mutate)}>
          {t("Save draft", "保存草稿")}
        </Button>
      )}
      {isReviewer && (
        <Button size="xs" variant="default" onClick={() => setDialog("return")}>
          {t("Return", "退回")}
        </Button>
      )}
      {queue && ownStep !== steps.next && (
        <Button size="xs" variant="default" disabled={isHeldUp} onClick={unlessBusy(ownStep.act)}>
          {ownStep.label}
        </Button>
      )}
      {queue && (
        <Text size="sm">{t(`${queue.number} of ${queue.total}`, `第 ${queue.number} 份，共 ${queue.total} 份`)}</Text>
      )}
      <Button
        ref={nextStep}
        size="xs"
        color={step === steps.approve ? "green" : undefined}
        rightSection={(step === steps.next || queue) && <ArrowRight />}
        disabled={isBlocked}
        aria-busy={isBusy}
        onClick={unlessBusy(step.act)}
        // A held Enter must not run on from the last doubt through to an approval.
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {step.label}
      </Button>
      {dialog === "submit" && <SubmitDialog open={open} onSubmit={submit} onClose={close} />}
      {dialog === "approve" && (
        <FormDialog
          title={t("Approve as it stands?", "按现状批准？")}
          action={t("Approve anyway", "仍然批准")}
          onSubmit={approve}
          onClose={close}
        >
          <Warning>{open}</Warning>
        </FormDialog>
      )}
      {dialog === "return" && (
        <FormDialog
          title={t(`Return to ${draft.owner}`, `退回给 ${draft.owner}`)}
          action={t("Return", "退回")}
          onSubmit={giveBack}
          onClose={close}
        >
          <Textarea
            name="comment"
            label={t("What needs to change?", "需要修改什么？")}
            required
            maxLength={2000}
            rows={3}
            data-autofocus
          />
        </FormDialog>
      )}
    </>
  );
}
