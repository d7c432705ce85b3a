// What a target's reply means.
import { CodedError } from "@formwright/contracts/failure";
import { retryAfterMs } from "@formwright/egress/retry-after";
import { NotConnected } from "@formwright/egress/guard";
import { dotted, valueAt } from "../paths.ts";
import { failureOf, type Sent } from "./kind.ts";

const KEPT_REPLY_LENGTH = 2000;

/** A number that a double would change, such as a long id or amount, stays as its digits. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === "number" && context?.source !== String(value) ? context?.source : value;
}

export async function jsonOf(reply: Response): Promise<unknown> {
  if (!reply.ok) throw new CodedError(`http_${reply.status}`, `The target answered ${reply.status}.`);
  try {
    return JSON.parse(await reply.text(), keepDigits);
  } catch {
    throw new CodedError("unreadable_reply", "The target's reply is not JSON.");
  }
}

const LONGEST_ID = 500;

export function idIn(json: unknown, at = "id"): string | null {
  const id = valueAt(json, dotted(at));
  const text = typeof id === "string" || typeof id === "number" ? String(id) : "";
  return text !== "" && text.length <= LONGEST_ID && !text.includes("\0") ? text : null;
}

export async function outcomeOf(reply: Response, stage: string, idAt?: string): Promise<Sent> {
  const { status } = reply;
  if (reply.ok) return { outcome: "created", id: idIn(await jsonOf(reply).catch(() => null), idAt) };
  const failure = { code: `http_${status}`, stage, message: `The target answered ${status}.` };
  if (status === 429) return { outcome: "later", failure, delayMs: retryAfterMs(reply) };
  // 302 and 303 are how some systems say "done, look over there".
  if (status >= 500 || [302, 303, 408].includes(status)) return { outcome: "unknown", failure };
  return {
    outcome: "rejected",
    failure,
    reply: (await reply.text()).slice(0, KEPT_REPLY_LENGTH),
    mayExist: status === 409,
  };
}

export function outcomeOfError(error: unknown, stage: string): Sent {
  if (!(error instanceof CodedError)) throw error;
  const failure = failureOf(error, stage);
  if (!(error instanceof NotConnected)) return { outcome: "unknown", failure };
  return error.code === "unreachable" ? { outcome: "later", failure } : { outcome: "rejected", failure };
}
