import { newId } from "@formwright/runtime/ids";
import { toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";

/**
 * Records, in the transaction that does it, that `actor` did `action` (such as draft.approved) to the thing whose id
 * is `subject`. The log outlives documents, so `detail` holds ids, keys and counts: no document text, file name or secret.
 * Gives the entry's id.
 */
export async function audit(
  { db, tenantId }: Scope,
  actor: string,
  action: string,
  subject: string,
  detail: object = {},
): Promise<string> {
  const id = newId("aud");
  await db.auditEntry.createMany({ data: { id, tenantId, actor, action, subject, detail: toJson(detail) } });
  return id;
}
