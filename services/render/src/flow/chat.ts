// A chat transcript in JSON or JSON Lines, as one paragraph for each message.
import type { FlowBlock } from "@formwright/page/source";
import { mend } from "../characters.ts";

/** The names that exports use, best first, in lower case and without separators. */
const LIST_KEYS = ["messages", "conversation", "transcript", "chat", "history", "items", "data", "消息"];
const SPEAKER_KEYS = [
  "speaker",
  "sender",
  "sendername",
  "from",
  "author",
  "name",
  "nickname",
  "username",
  "user",
].concat(["role", "发送人", "发言人", "发送者"]);
const TEXT_KEYS = ["text", "content", "message", "body", "msg", "内容", "消息"];

function pick(value: unknown, keys: string[]): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  const entries = new Map(Object.entries(value).map(([key, item]) => [key.toLowerCase().replace(/[_-]/g, ""), item]));
  return keys.map((key): unknown => entries.get(key)).find((item) => item != null);
}

/** A value may be a string, an object that holds one, or a list of such parts. */
function textOf(value: unknown, keys: string[]): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (Array.isArray(value)) return value.map((part) => textOf(part, keys)).join("");
  return value == null ? "" : textOf(pick(value, keys), keys);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What stands beside the messages, such as the customer's name, under its key in plain words. */
function factsIn(value: unknown, label: string): FlowBlock[] {
  if (value === null || value === "" || Array.isArray(value)) return [];
  if (typeof value === "object")
    return Object.entries(value).flatMap(([key, item]) => factsIn(item, `${label} ${key}`));
  const words = label.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, " ").trim();
  return [{ kind: "paragraph", text: mend(`${words}: ${value as string}`) }];
}

/** Null if the text is not such a transcript. */
export function chatBlocks(text: string): FlowBlock[] | null {
  if (!/^[[{]/.test(text)) return null;
  const json = parse(text) ?? parse(`[${text.replace(/\}\s*\n\s*\{/g, "},{")}]`);
  const list = Array.isArray(json) ? json : pick(json, LIST_KEYS);
  if (!Array.isArray(list)) return null;
  const blocks = list.flatMap((message): FlowBlock[] => {
    const said = textOf(pick(message, TEXT_KEYS), TEXT_KEYS).trim();
    const speaker = textOf(pick(message, SPEAKER_KEYS), SPEAKER_KEYS);
    return said ? [{ kind: "paragraph", text: mend(speaker ? `${speaker}: ${said}` : said) }] : [];
  });
  return blocks.length > 0 ? [...factsIn(json, ""), ...blocks] : null;
}
