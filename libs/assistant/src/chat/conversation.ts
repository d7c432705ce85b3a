import { estimateTokens } from "@formwright/model/tokens";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Found, Topic } from "../registry.ts";

export interface StoredResult extends Found {
  id: string;
  /** The call that gave it. */
  call: string;
  /** Whether its rows are only part of the list. */
  partial: boolean;
}

export interface Request {
  /** The person's own words. */
  text: string;
  /** As the model wrote it, with references in place of figures; null while there is none. */
  answer: string | null;
}

export interface Conversation {
  requests: Request[];
  results: StoredResult[];
  /** Results are numbered on, also when old ones are let go. */
  resultCount: number;
  topics: Topic[];
  /** What the model is shown after its instructions. */
  messages: ChatCompletionMessageParam[];
}

export const newConversation = (): Conversation => ({
  requests: [],
  results: [],
  resultCount: 0,
  topics: [],
  messages: [],
});

const MOST_RESULTS = 40;
const MOST_ROWS = 1000;
const COMPACT_ABOVE_TOKENS = 8000;
const LONGEST_ANSWER_KEPT = 300;

export function storeResult(
  conversation: Conversation,
  call: string,
  found: Found,
  isLaterPage: boolean,
): StoredResult {
  const partial = isLaterPage || Boolean(found.next_cursor) || found.rows.length > MOST_ROWS;
  const result = {
    ...found,
    rows: found.rows.slice(0, MOST_ROWS),
    id: `r${++conversation.resultCount}`,
    call,
    partial,
  };
  conversation.results = [...conversation.results, result].slice(-MOST_RESULTS);
  return result;
}

/** Code writes the summary, so that nothing can be invented in it. It holds no text from a tool's result. */
export function compactIfLong(conversation: Conversation): void {
  if (estimateTokens(JSON.stringify(conversation.messages)) <= COMPACT_ABOVE_TOKENS) return;
  const earlier = conversation.requests.slice(0, -1);
  const summary = {
    done: earlier.flatMap(({ text, answer }) =>
      answer === null ? [] : [{ request: text, answer: answer.slice(0, LONGEST_ANSWER_KEPT) }],
    ),
    verified: conversation.results.map(({ id, call, rows, partial }) => ({ id, call, rows: rows.length, partial })),
    open: earlier.filter(({ answer }) => answer === null).map(({ text }) => text),
    next: "Answer the request that follows. read_result shows any verified result again.",
  };
  conversation.messages = [
    { role: "user", content: `The conversation so far, compacted:\n${JSON.stringify(summary)}` },
    { role: "user", content: conversation.requests.at(-1)!.text },
  ];
}
