// After a send with no definite answer.
import type { Failure } from "@formwright/contracts/failure";
import type { Changes } from "@formwright/delivery/deliveries";
import { arrive } from "./arrive.ts";
import { answered, timedOut } from "./line.ts";
import { locate } from "./locate.ts";
import { tryAgain, whenAbsent, whenBlind } from "./rules.ts";
import type { Session } from "./session.ts";

export const UNCLEAR: Failure = {
  code: "unclear_match",
  stage: "find",
  message: "The target has records that may be this one, and nothing tells which.",
};

/** `news` is what has just been learnt of the send. It is written with what the look finds. */
export async function look(session: Session, news: Changes = {}): Promise<void> {
  const delivery = { ...session.delivery, ...news };
  const lookedAt = Date.now();
  async function next(): Promise<Changes | { found: string }> {
    try {
      if (!(await session.connect()).connector.find) return whenBlind(delivery, session.target);
      const location = await locate(session);
      if (location === "unclear") return { ...tryAgain(delivery, "look", UNCLEAR, lookedAt), needsPerson: true };
      return location === "absent" ? whenAbsent(delivery, session.target, lookedAt) : { found: location.id };
    } catch (error) {
      return tryAgain(delivery, "look", session.explain(error, "find"), Date.now());
    }
  }
  const changes = await next();
  if ("found" in changes) return arrive(session, changes.found);
  const code = news.error?.code;
  const forLine = code === "timeout" ? timedOut(session) : code?.startsWith("http_") ? answered(session) : undefined;
  await session.release({ ...news, state: "unknown", ...changes }, forLine);
}
