import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, Group, Loader, Stack, Text, TextInput } from "@mantine/core";
import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { api } from "../common/api.ts";
import { Fault, Loaded, Nothing } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { Answer } from "./answer.tsx";
import "./assistant.css";

const EXAMPLES = [
  t("Where does the total come from?", "合计金额是从哪里来的？"),
  t("Has this supplier billed us before?", "这家供应商以前给我们开过票吗？"),
];

interface Turn {
  question: string;
  answer: Schemas["Answer"];
}
const NO_TURNS: Turn[] = [];

function Chat({ draftId }: { draftId: string }): ReactNode {
  // It holds document text, so it is kept in memory only, and goes with the rest on signing out or deleting.
  const queries = useQueryClient();
  const queryKey = ["conversation", draftId];
  const { data: turns = NO_TURNS } = useQuery<Turn[]>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  const asking = useRef<AbortController>(null);
  const [typed, setTyped] = useState("");
  const end = useRef<HTMLDivElement>(null);
  const ask = useMutation({
    mutationFn: (text: string) =>
      dataOf(
        api.POST("/v1/assistant/messages", {
          body: { text, draft_id: draftId, conversation: turns.at(-1)?.answer.conversation },
          signal: (asking.current = new AbortController()).signal,
        }),
      ),
    onSuccess: (answer, question) => queries.setQueryData(queryKey, [...turns, { question, answer }]),
    meta: { showsOwnFault: true },
  });
  useEffect(() => void end.current?.scrollIntoView({ block: "nearest" }), [turns, ask.status]);
  const cancel = (): void => {
    asking.current?.abort();
    setTyped(ask.variables!);
    ask.reset();
  };
  const submit = (event: React.SyntheticEvent): void => {
    event.preventDefault();
    if (ask.isPending || typed.trim() === "") return;
    ask.mutate(typed.trim());
    setTyped("");
  };

  return (
    <div className="chat">
      <Stack gap="xs" role="log" tabIndex={0} aria-label={t("Conversation", "对话")}>
        <Text size="xs" c="dimmed">
          {t(
            "The assistant reads only what you may see, and can change nothing. Figures and tables come from stored drafts, not from the model.",
            "助手只能读取你有权查看的内容，不能做任何修改。数字和表格取自已保存的草稿，而不是由模型生成。",
          )}
        </Text>
        {ask.isIdle &&
          turns.length === 0 &&
          EXAMPLES.map((example) => (
            <Button key={example} size="xs" variant="light" w="fit-content" onClick={() => ask.mutate(example)}>
              {example}
            </Button>
          ))}
        {turns.map(({ question, answer }, at) => (
          <Stack key={at} gap="xs">
            <p className="question">{question}</p>
            <Answer answer={answer} />
          </Stack>
        ))}
        {(ask.isPending || ask.isError) && <p className="question">{ask.variables}</p>}
        {ask.isPending && <Loader type="dots" size="sm" role="img" aria-label={t("Looking it up", "正在查询")} />}
        <Fault error={ask.error} retry={() => ask.mutate(ask.variables!)} />
        <div ref={end} />
      </Stack>
      <form onSubmit={submit}>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            flex={1}
            maxLength={4000}
            autoComplete="off"
            aria-label={t("Your question", "你的问题")}
            placeholder={t("Ask about this draft or earlier ones", "询问此草稿或以往的草稿")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {ask.isPending && (
            <Button variant="default" onClick={cancel}>
              {t("Cancel", "取消")}
            </Button>
          )}
          <Button type="submit" disabled={ask.isPending}>
            {t("Ask", "提问")}
          </Button>
        </Group>
      </form>
    </div>
  );
}

export function AssistantPanel({ draftId }: { draftId: string }): ReactNode {
  const assistant = useQuery({ queryKey: ["assistant"], queryFn: () => dataOf(api.GET("/v1/assistant")) });
  return (
    <Loaded query={assistant}>
      {({ available }) =>
        available ? (
          <Chat draftId={draftId} />
        ) : (
          <Nothing>
            {t(
              "The assistant needs a language model. An admin can set one under Admin, Settings.",
              "助手需要语言模型，管理员可在“管理 → 设置”中配置。",
            )}
          </Nothing>
        )
      }
    </Loaded>
  );
}
