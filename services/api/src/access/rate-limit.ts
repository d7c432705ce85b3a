import { Problem } from "../http/problem.ts";

const MINUTE_MS = 60_000;

/** A token bucket for each tenant, which holds a minute's requests. Returns what takes one token or refuses. */
export function createRateLimit(now: () => number = Date.now): (tenantId: string, perMinute: number) => void {
  const buckets = new Map<string, { tokens: number; at: number }>();
  return (tenantId, perMinute) => {
    const at = now();
    const last = buckets.get(tenantId) ?? { tokens: perMinute, at };
    const tokens = Math.min(perMinute, last.tokens + ((at - last.at) * perMinute) / MINUTE_MS);
    buckets.set(tenantId, { tokens: tokens < 1 ? tokens : tokens - 1, at });
    if (tokens >= 1) return;
    const seconds = Math.ceil(((1 - tokens) * 60) / perMinute);
    throw new Problem(429, "rate_limited", `The tenant may make ${perMinute} requests a minute.`, {
      "retry-after": String(seconds),
    });
  };
}
