import { kindOf } from "@formwright/delivery/kinds/table";
import { secretsOf } from "@formwright/delivery/put-target";
import type { Target } from "@formwright/delivery/targets";
import { digestOf, newId } from "@formwright/runtime/ids";
import { RetryLater } from "@formwright/runtime/retry";
import { countSetting } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import type { Scope } from "@formwright/store/store";
import { keepAlive, leaseEnd } from "./lease.ts";

const BUSY_RETRY_MS = 500;

/** Each may be a whole browser. */
const sessions = new Set<{ tenantId: string }>();

/** A tenant gets half of the browsers at most. */
function hasRoom({ env }: Platform, tenantId: string): boolean {
  const most = countSetting(env, "FORMWRIGHT_BROWSERS", 2);
  return sessions.size < most && [...sessions].filter((session) => session.tenantId === tenantId).length < most / 2;
}

/** Takes the target's account, if it is of a kind that has only one session at a time. Throws RetryLater if it is busy. */
export async function holdAccount(platform: Platform, scope: Scope, target: Target): Promise<AsyncDisposable | null> {
  const { store, secrets } = platform;
  const { tenantId, definition } = target;
  const name = kindOf(definition).account?.(definition, secretsOf(secrets, target));
  if (name === undefined) return null;
  if (!hasRoom(platform, tenantId)) throw new RetryLater(BUSY_RETRY_MS);
  await using held = new AsyncDisposableStack();
  const where = { tenantId, account: digestOf(tenantId, name), holder: newId("ses") };
  sessions.add(where);
  held.defer(() => void sessions.delete(where));
  const taken = await scope.db.$executeRaw`
      INSERT INTO account_leases (tenant_id, account, holder, until) VALUES (${tenantId}, ${where.account}, ${where.holder}, ${leaseEnd()})
      ON CONFLICT (tenant_id, account) DO UPDATE SET holder = excluded.holder, until = excluded.until WHERE account_leases.until < ${new Date()}`;
  if (taken === 0) throw new RetryLater(BUSY_RETRY_MS);
  held.defer(async () => void (await store.tenant(tenantId, ({ db }) => db.accountLease.deleteMany({ where }))));
  held.use(
    keepAlive(platform, tenantId, ({ db }) => db.accountLease.updateMany({ where, data: { until: leaseEnd() } })),
  );
  return held.move();
}
