import { expect, test } from "vitest";
import { createRateLimit } from "./rate-limit.ts";

test("a refused tenant gets through after Retry-After, and idleness saves up one minute at most", () => {
  let now = 0;
  const take = createRateLimit(() => now);
  const refusal = expect.objectContaining({ status: 429, headers: { "retry-after": "20" } });
  for (const [pause, allowed] of [
    [0, 3],
    [20_000, 1],
    [3_600_000, 3],
  ]) {
    now += pause;
    for (let taken = 0; taken < allowed; taken++) take("a", 3);
    expect(() => take("a", 3)).toThrow(refusal);
  }
});
