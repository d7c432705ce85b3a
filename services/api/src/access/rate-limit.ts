// A token bucket for each tenant, which holds a minute's requests. It is in Postgres, so that replicas share it.
import { Prisma } from "@formwright/store/generated/client";
import type { Store } from "@formwright/store/store";
import { Problem } from "../http/problem.ts";

const MINUTE_MS = 60_000;
/** A replica draws this long a time's tokens at once, and after a refusal waits as long: few requests cost a query. */
const DRAW_MS = 100;

interface Purse {
  perMinute: number;
  tokens: number;
  emptyUntil: number;
  drawing?: Promise<void>;
}

const drawSize = (perMinute: number): number => Math.ceil((perMinute * DRAW_MS) / MINUTE_MS);

/** False if the bucket holds too few. */
async function draw(store: Store, tenantId: string, perMinute: number, at: Date): Promise<boolean> {
  const size = drawSize(perMinute);
  const refilled = Prisma.sql`least(${perMinute}::float8,
    bucket.tokens + greatest(extract(epoch FROM excluded.counted_at - bucket.counted_at), 0) * ${perMinute}::float8 / 60)`;
  const drawn = await store.tenant(
    tenantId,
    ({ db }) => db.$executeRaw`
      INSERT INTO rate_buckets AS bucket (tenant_id, tokens, counted_at) VALUES (${tenantId}, ${perMinute - size}, ${at})
      ON CONFLICT (tenant_id) DO UPDATE SET tokens = ${refilled} - ${size}, counted_at = greatest(bucket.counted_at, excluded.counted_at)
      WHERE ${refilled} >= ${size}`,
    { durable: false },
  );
  return drawn > 0;
}

const limited = (perMinute: number): Problem =>
  new Problem(429, "rate_limited", `The tenant may make ${perMinute} requests a minute.`, {
    "retry-after": String(Math.ceil((drawSize(perMinute) * 60) / perMinute)),
  });

/** Returns what takes one token or refuses. */
export function createRateLimit(
  store: Store,
  now: () => number = Date.now,
): (tenantId: string, perMinute: number) => Promise<void> {
  const purses = new Map<string, Purse>();
  async function refill(tenantId: string, purse: Purse): Promise<void> {
    if (await draw(store, tenantId, purse.perMinute, new Date(now()))) purse.tokens += drawSize(purse.perMinute);
    else purse.emptyUntil = now() + DRAW_MS;
  }
  return async (tenantId, perMinute) => {
    if (purses.get(tenantId)?.perMinute !== perMinute) purses.set(tenantId, { perMinute, tokens: 0, emptyUntil: 0 });
    const purse = purses.get(tenantId)!;
    while (purse.tokens === 0) {
      if (now() < purse.emptyUntil) throw limited(perMinute);
      await (purse.drawing ??= refill(tenantId, purse).finally(() => delete purse.drawing));
    }
    purse.tokens--;
  };
}
