import type { Platform } from "@formwright/stage/platform";
import type { Scope } from "@formwright/store/store";

/** A worker that is silent for this long is taken for dead. */
const LEASE_MS = 5000;
const HEARTBEAT_MS = 1000;

export const leaseEnd = (): Date => new Date(Date.now() + LEASE_MS);

/** Renews a lease until disposed of. If Postgres is away the work goes on, and its next write finds out. */
export function keepAlive(
  { store }: Platform,
  tenantId: string,
  renew: (scope: Scope) => Promise<unknown>,
): Disposable {
  return setInterval(() => void store.tenant(tenantId, renew, { durable: false }).catch(() => {}), HEARTBEAT_MS);
}
