// What the model is offered, and the second check on whatever it then asks for.
import type { Client } from "@formwright/client/client";
import type { ChatCompletionFunctionTool } from "openai/resources/chat/completions";
import { z } from "zod";
import { type Registry, type Tool, type Topic, topics } from "../registry.ts";
import { type Conversation, type StoredResult, storeResult } from "./conversation.ts";

const ROWS_SHOWN = 40;
const LONGEST_CELL_SHOWN = 200;

const openTopic = {
  name: "open_topic",
  description: `Gives you the tools of a topic. ${Object.entries(topics)
    .map(([name, holds]) => `${name}: ${holds}.`)
    .join(" ")}`,
  input: z.object({ topic: z.enum(Object.keys(topics) as Topic[]) }),
};

const readResult = {
  name: "read_result",
  description: "Shows an earlier result again, or more of its rows.",
  input: z.object({ id: z.string(), from_row: z.int().min(1).optional() }),
};

export const isOwnTool = (name: string): boolean => name === openTopic.name || name === readResult.name;

const isAllowed = (tool: Tool, conversation: Conversation): boolean =>
  tool.effect === "read" && conversation.topics.includes(tool.topic);

export function offeredTools(registry: Registry, conversation: Conversation): ChatCompletionFunctionTool[] {
  return [openTopic, readResult, ...registry.values().filter((tool) => isAllowed(tool, conversation))].map(
    ({ name, description, input }) => ({
      type: "function",
      function: { name, description, parameters: z.toJSONSchema(input, { io: "input", target: "openapi-3.0" }) },
    }),
  );
}

function shown({ id, title, about, rows, partial, next_cursor }: StoredResult, fromRow = 1): string {
  const page = rows.slice(fromRow - 1, fromRow - 1 + ROWS_SHOWN).map((row, at) => ({ n: fromRow + at, ...row }));
  const brief = (key: string, value: unknown): unknown =>
    typeof value === "string" && key !== "next_cursor" ? value.slice(0, LONGEST_CELL_SHOWN) : (value ?? undefined);
  return JSON.stringify({ id, title, about, row_count: rows.length, partial, next_cursor, rows: page }, brief);
}

/** Returns what the model is told. Throws if the call is refused or fails. */
export async function execute(
  registry: Registry,
  client: Client,
  conversation: Conversation,
  call: { name: string; arguments: string },
): Promise<string> {
  const input: unknown = JSON.parse(call.arguments || "{}");
  if (call.name === openTopic.name) {
    conversation.topics = [...new Set([...conversation.topics, openTopic.input.parse(input).topic])];
    return "Its tools are open.";
  }
  if (call.name === readResult.name) {
    const { id, from_row } = readResult.input.parse(input);
    const result = conversation.results.find((candidate) => candidate.id === id);
    if (!result) throw new Error("There is no such result.");
    return shown(result, from_row);
  }
  const tool = registry.get(call.name);
  if (tool?.effect !== "read") throw new Error("There is no such tool. You can only read.");
  if (!isAllowed(tool, conversation)) throw new Error(`Open the topic ${tool.topic} first.`);
  const checked = tool.input.parse(input);
  const found = await tool.run(client, checked);
  return shown(
    storeResult(
      conversation,
      `${tool.name} ${JSON.stringify(checked)}`,
      found,
      Boolean((checked as { cursor?: string }).cursor),
    ),
  );
}
