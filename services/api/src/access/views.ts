import { audit } from "@formwright/intake/audit";
import { LRUCache } from "lru-cache";
import type { Call } from "../http/route.ts";

/** Polling must not flood the audit log: one entry stands for a caller's looks at one thing within this time. */
const SAME_VIEW_MS = 600_000;
const noted = new LRUCache<string, Promise<unknown>>({ max: 100_000, ttl: SAME_VIEW_MS });

/** Resolves once the audit log holds the view, so that nothing is shown unrecorded. */
export function noteView(
  { caller, read }: Pick<Call, "caller" | "read">,
  action: string,
  subject: string,
): Promise<unknown> {
  const key = `${subject} ${action} ${caller.actor}`;
  let noting = noted.get(key);
  if (!noting) {
    noted.set(key, (noting = read((scope) => audit(scope, caller.actor, action, subject))));
    noting.catch(() => noted.delete(key));
  }
  return noting;
}
