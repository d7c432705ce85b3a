// The one tenant and user of a person who runs Formwright on their own machine.
import type { Store } from "@formwright/store/store";
import { scopeSchema } from "./caller.ts";
import { ensureTenant, ensureUser, issue, signInLink } from "./credentials.ts";

const LOCAL = "local";

/** A link that signs the local user in. It takes the place of the one from the last start. */
export async function localLink(store: Store, origin: string): Promise<string> {
  const tenantId = await ensureTenant(store, LOCAL, { selfReview: true });
  return store.tenant(tenantId, async (scope) => {
    await ensureUser(scope, LOCAL, []);
    await scope.db.user.updateMany({ where: { tenantId, name: LOCAL }, data: { scopes: scopeSchema.options } });
    await scope.db.credential.deleteMany({ where: { tenantId, kind: "link" } });
    return signInLink(origin, await issue(scope, "link", { user: LOCAL }));
  });
}
