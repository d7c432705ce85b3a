// Getting JSON of a given shape from endpoints that differ in how it is asked for.
import { APIError } from "openai";
import type { z } from "zod";
import type { Chat, ChatRequest } from "./client.ts";
import { estimateTokens } from "./tokens.ts";

export interface JsonRequest<T> {
  /** Must describe the shape and say "JSON": some endpoints never show the model the schema, and some demand the word. */
  instructions: string;
  input: string;
  jsonSchema: Record<string, unknown>;
  shape: z.ZodType<T>;
  maxOutputTokens: number;
}

export type JsonReply<T> = { inputTokens: number; outputTokens: number } & (
  | { value: T }
  | { flaw: string; tooLong?: true }
);

interface Dialect {
  format: "json_schema" | "json_object" | "text";
  limit: "max_tokens" | "max_completion_tokens";
  temperature: boolean;
}

/** What each endpoint has turned out to accept. */
const dialects = new Map<string, Dialect>();
const RICHEST: Dialect = { format: "json_schema", limit: "max_tokens", temperature: true };

/** The next thing to try after a refusal, which usually names what it objects to. */
function plainer(dialect: Dialect, objection: string): Dialect | undefined {
  if (/context|too long|too many tokens/i.test(objection)) return undefined;
  if (dialect.limit === "max_tokens" && objection.includes("max_completion_tokens"))
    return { ...dialect, limit: "max_completion_tokens" };
  if (dialect.temperature && objection.includes("temperature")) return { ...dialect, temperature: false };
  if (dialect.format === "text") return undefined;
  return { ...dialect, format: dialect.format === "json_schema" ? "json_object" : "text" };
}

function requestIn(dialect: Dialect, request: JsonRequest<unknown>): ChatRequest {
  const formats = {
    json_schema: { type: "json_schema", json_schema: { name: "reply", strict: true, schema: request.jsonSchema } },
    json_object: { type: "json_object" },
    text: undefined,
  } as const;
  return {
    messages: [
      { role: "system", content: request.instructions },
      { role: "user", content: request.input },
    ],
    response_format: formats[dialect.format],
    [dialect.limit]: request.maxOutputTokens,
    ...(dialect.temperature && { temperature: 0 }),
  };
}

export const withoutThinking = (content: string): string => content.replace(/^[\s\S]*?<\/think>/, "").trim();

function jsonIn(content: string): unknown {
  const answer = withoutThinking(content);
  try {
    return JSON.parse(/^```(?:json)?([\s\S]*)```$/.exec(answer)?.[1] ?? answer);
  } catch {
    return undefined;
  }
}

/** Tokenizers differ, but not by this much: an endpoint that counts less has dropped input without saying so. */
const LEAST_SHARE_COUNTED = 0.4;
/** No endpoint's context is smaller. */
const SMALLEST_CONTEXT = 2000;

/** A reply is used whole or not at all. Throws if the endpoint does not answer. */
export async function askForJson<T>(chat: Chat, request: JsonRequest<T>, signal: AbortSignal): Promise<JsonReply<T>> {
  const name = `${chat.endpoint.baseUrl} ${chat.endpoint.model}`;
  async function send(dialect: Dialect): ReturnType<Chat["send"]> {
    try {
      const reply = await chat.send(requestIn(dialect, request), signal);
      dialects.set(name, dialect);
      return reply;
    } catch (error) {
      const next =
        error instanceof APIError && [400, 422].includes(error.status) ? plainer(dialect, error.message) : undefined;
      if (!next) throw error;
      return send(next);
    }
  }
  const { choice, ...tokens } = await send(dialects.get(name) ?? RICHEST);
  if (
    tokens.inputTokens >= SMALLEST_CONTEXT &&
    tokens.inputTokens < LEAST_SHARE_COUNTED * estimateTokens(request.instructions + request.input)
  ) {
    return { ...tokens, flaw: "The endpoint cut the input short; its context is too small.", tooLong: true };
  }
  if (choice?.message?.refusal) return { ...tokens, flaw: "The model refused to answer." };
  if (choice?.finish_reason === "length") return { ...tokens, flaw: "The model's reply was cut short.", tooLong: true };
  if (choice?.finish_reason !== "stop") return { ...tokens, flaw: "The model's reply was incomplete." };
  const parsed = request.shape.safeParse(jsonIn(choice.message?.content ?? ""));
  return parsed.success
    ? { ...tokens, value: parsed.data }
    : { ...tokens, flaw: "The model's reply was not of the shape asked for." };
}

/** Why a call failed, in words that quote nothing from the endpoint, and whether waiting could help. */
export function outageOf(error: unknown): { message: string; passing: boolean } {
  const status: number | undefined = error instanceof APIError ? error.status : undefined;
  if (status === undefined) return { message: "The endpoint did not answer.", passing: true };
  return {
    message: `The endpoint answered with status ${status}.`,
    passing: status >= 500 || [408, 409, 429].includes(status),
  };
}
