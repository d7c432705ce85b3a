import { upgraded } from "@formwright/drafts/upgrade";
import { digestOf } from "@formwright/runtime/ids";
import { lock, type Scope } from "@formwright/store/store";
import { invalidRequest, Problem } from "./problem.ts";
import type { OpenCall } from "./route.ts";

const MAX_KEY_LENGTH = 255;

/**
 * Runs `work` in a transaction, once for each Idempotency-Key. The key is recorded in that same transaction, so no
 * crash can part the two, and a refused or failed call uses no key up. A repeat that comes meanwhile waits its turn.
 */
export function writeOnce<T>(
  call: OpenCall,
  { tenantId, actor }: { tenantId: string; actor: string },
  work: (scope: Scope) => Promise<T>,
  content?: unknown,
): Promise<T> {
  const { store, secrets } = call.platform;
  const key = call.request.headers["idempotency-key"];
  if (!key || call.request.method !== "POST") return store.tenant(tenantId, work);
  if (key.length > MAX_KEY_LENGTH) throw invalidRequest(`An Idempotency-Key has at most ${MAX_KEY_LENGTH} characters.`);
  const id = digestOf(actor, call.request.routeOptions.url, key);
  const request = digestOf(call.params, call.query, call.body, content);
  return store.tenant(tenantId, async (scope) => {
    await lock(scope, id);
    const known = await scope.db.replay.findUnique({ where: { tenantId_id: { tenantId, id } } });
    if (known) {
      if (known.request !== request)
        throw new Problem(422, "idempotency_key_reused", "This Idempotency-Key was used for another request.");
      call.reply.header("idempotent-replayed", "true");
      return upgraded(JSON.parse(secrets.open(tenantId, known.resultSealed)).result);
    }
    const result = await work(scope);
    await scope.db.replay.createMany({
      data: { tenantId, id, request, resultSealed: secrets.seal(tenantId, JSON.stringify({ result })) },
    });
    return result;
  });
}
