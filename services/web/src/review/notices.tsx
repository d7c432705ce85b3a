// What a person must know before working on a draft.
import type { Overruled } from "@formwright/drafts/overruled";
import { Alert, Anchor, Button, Group, PasswordInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { CircleAlert, Copy, MessageSquareText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type FullDraft, summariesOf } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { Warning } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { useCan } from "../session/session.ts";
import type { Reading } from "./subject.ts";
import { useSteering } from "./summary-bar.tsx";

export function RunNotices({ reading: { failure, status, runId, unmatchedPages } }: { reading: Reading }): ReactNode {
  const steering = useSteering(runId);
  const canSteer = useCan("intake");
  const [password, setPassword] = useState("");
  const pages = unmatchedPages.join(", ");
  return (
    <>
      {status === "failed" && (
        <Alert
          color="red"
          icon={<CircleAlert />}
          title={t("The document could not be read to its end", "文档未能读完")}
        >
          {failure && faultText(failure)}
          <form
            hidden={!canSteer}
            onSubmit={(event) => {
              event.preventDefault();
              steering.mutate({ action: "continue", password: password || undefined });
            }}
          >
            <Group mt="xs" gap="xs" align="end">
              {failure?.code.includes("password") && (
                <PasswordInput
                  size="xs"
                  w={220}
                  label={t("The file's password", "文件密码")}
                  autoComplete="off"
                  onChange={({ target }) => setPassword(target.value)}
                />
              )}
              <Button type="submit" size="xs" variant="default" loading={steering.isPending}>
                {t("Try again", "重试")}
              </Button>
            </Group>
          </form>
        </Alert>
      )}
      {pages && (
        <Warning>
          {t(
            `What begins on page ${pages} fits none of the chosen forms, and has no draft.`,
            `从第 ${pages} 页开始的内容与所选表单均不匹配，没有生成草稿。`,
          )}
        </Warning>
      )}
    </>
  );
}

const MOST_RULES_SHOWN = 3;

/** The values are marked as filled, so nothing else on the screen says that they do not agree. */
export function OverruledNotice({ overruled }: { overruled: Overruled[] }): ReactNode {
  const lines = overruled.slice(0, MOST_RULES_SHOWN).map(({ formula }) => formula);
  return (
    <Warning title={t("Accepted by a person, although this does not hold", "以下关系不成立，但数值已由人工确认")}>
      {[...lines, ...(overruled.length > lines.length ? ["…"] : [])].join("\n")}
    </Warning>
  );
}

function DuplicateNotice({ first }: { first: string }): ReactNode {
  const shown = useQuery({ queryKey: ["summary", first], queryFn: () => summariesOf([first]) }).data?.[0];
  return (
    <Alert color="yellow" icon={<Copy />}>
      {t("This record has come in before. ", "此记录之前已经收到过。")}
      {shown && (
        <Anchor component={Link} href={`/drafts/${first}`} size="sm" underline="always">
          {t(`Open the first draft, of ${shown.file}`, `打开最早的草稿（${shown.file}）`)}
        </Anchor>
      )}
    </Alert>
  );
}

export function DraftNotices({ draft, hasUnsaved }: { draft: FullDraft; hasUnsaved: boolean }): ReactNode {
  const { status, comment, reviewer, owner, duplicate_of } = draft;
  const isReturned = status === "returned";
  return (
    <>
      {(isReturned || (status === "submitted" && comment)) && (
        <Alert
          color={isReturned ? "yellow" : "blue"}
          icon={<MessageSquareText />}
          title={
            isReturned
              ? t(`Returned by ${reviewer}`, `已被 ${reviewer} 退回`)
              : t(`Note from ${owner}`, `${owner} 的留言`)
          }
        >
          {comment}
        </Alert>
      )}
      {duplicate_of && <DuplicateNotice first={duplicate_of} />}
      {status === "approved" && hasUnsaved && (
        <Warning>{t("Saving these changes takes the approval back.", "保存这些修改后，批准将失效。")}</Warning>
      )}
    </>
  );
}
