import { type Fetch, guardedFetch } from "@formwright/egress/fetch";
import { createGuard } from "@formwright/egress/guard";
import { countSetting } from "@formwright/runtime/settings";
import { inSpan } from "@formwright/runtime/tracing";
import type { Platform } from "@formwright/stage/platform";
import { addUsage } from "@formwright/store/usage";
import { OpenAI } from "openai";
import type { ChatCompletion, ChatCompletionCreateParamsNonStreaming } from "openai/resources/chat/completions";
import type { Endpoint } from "./endpoint.ts";
import { estimateTokens } from "./tokens.ts";

export type ChatRequest = Omit<ChatCompletionCreateParamsNonStreaming, "model">;

export interface ChatReply {
  choice: ChatCompletion.Choice | undefined;
  /** As the endpoint reports them, or else estimated. */
  inputTokens: number;
  outputTokens: number;
}

export interface Chat {
  endpoint: Endpoint;
  /** One request, under one deadline, counted in the tenant's usage. Throws the `openai` package's errors. */
  send(request: ChatRequest, signal: AbortSignal): Promise<ChatReply>;
}

const MOST_REPLY_BYTES = 8 * 2 ** 20;

/** Keeps to the address rules, and sets every header itself: the package adds the operator's from the environment. */
async function tenantFetch(
  { env, store }: Platform,
  tenantId: string,
  { apiKey }: Endpoint,
  timeoutMs: number,
): Promise<Fetch> {
  const { egressAllow } = await store.tenant(tenantId, ({ db }) =>
    db.tenant.findUniqueOrThrow({ where: { id: tenantId }, select: { egressAllow: true } }),
  );
  const fetch = guardedFetch(createGuard(env, egressAllow), { timeoutMs, maxBytes: MOST_REPLY_BYTES });
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  return (url, init) => fetch(url, { ...init, headers });
}

export async function openChat(platform: Platform, tenantId: string, endpoint: Endpoint): Promise<Chat> {
  const deadlineMs = countSetting(platform.env, "FORMWRIGHT_MODEL_DEADLINE_MS", 120_000);

  const client = new OpenAI({
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey ?? "none",
    fetch: endpoint.own ? await tenantFetch(platform, tenantId, endpoint, deadlineMs) : undefined,
    maxRetries: 0,
    timeout: deadlineMs,
    logLevel: "off",
  });

  async function send(request: ChatRequest, signal: AbortSignal): Promise<ChatReply> {
    // The package's own time-out ends with the headers, and some endpoints then send blank lines for minutes.
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(deadlineMs)]);
    const { choices, usage }: Partial<ChatCompletion> = await client.chat.completions.create(
      { ...request, model: endpoint.model },
      { signal: deadline },
    );
    const choice = choices?.[0];
    const inputTokens = usage?.prompt_tokens ?? estimateTokens(JSON.stringify(request.messages));
    const outputTokens = usage?.completion_tokens ?? estimateTokens(choice?.message?.content ?? "");
    await platform.store.tenant(tenantId, (scope) => addUsage(scope, { modelCalls: 1, inputTokens, outputTokens }));
    return { choice, inputTokens, outputTokens };
  }

  const attributes = { "gen_ai.operation.name": "chat", "gen_ai.request.model": endpoint.model };
  return { endpoint, send: (request, signal) => inSpan("chat", { attributes }, () => send(request, signal)) };
}
