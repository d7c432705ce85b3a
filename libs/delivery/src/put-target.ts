import { CodedError } from "@formwright/contracts/failure";
import type { Guard } from "@formwright/egress/guard";
import type { Secrets } from "@formwright/runtime/secrets";
import { toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { kindOf, type TargetDefinition, traitsOf } from "./kinds/table.ts";
import { valueAt } from "./paths.ts";
import { lockTarget, type Target } from "./targets.ts";

export const secretsOf = (secrets: Secrets, target: Target): Record<string, string> =>
  JSON.parse(secrets.open(target.tenantId, target.secretsSealed));

export async function checkAddresses(guard: Guard, definition: TargetDefinition): Promise<void> {
  const { urls } = traitsOf(definition);
  if (urls.some((url) => URL.parse(url)?.host.includes("{")))
    throw new CodedError("invalid_url", "A placeholder may not stand in an address's host.");
  await Promise.all(urls.map((url) => guard.check(url)));
}

const originsOf = (definition: TargetDefinition): Set<string> =>
  new Set(traitsOf(definition).urls.map((url) => new URL(url).origin));

export async function putTarget(scope: Scope, secrets: Secrets, key: string, given: TargetDefinition): Promise<void> {
  const { db, tenantId } = scope;
  const known = await lockTarget(scope, key);
  const { secretsAt } = kindOf(given);
  const named = Object.entries((valueAt(given, [secretsAt]) ?? {}) as Record<string, string | null>);
  function kept(name: string): unknown {
    // A stored secret is never shown, so it may not be pointed at another host either.
    const value =
      known && originsOf(given).isSubsetOf(originsOf(known.definition)) && valueAt(secretsOf(secrets, known), [name]);
    if (typeof value === "string") return value;
    throw new CodedError("secret_missing", `Give a value for ${secretsAt}.${name}: none is stored for these hosts.`);
  }
  const stored = {
    secretsSealed: secrets.seal(
      tenantId,
      JSON.stringify(Object.fromEntries(named.map(([name, value]) => [name, value ?? kept(name)]))),
    ),
    definition: toJson(
      named.length > 0 ? { ...given, [secretsAt]: Object.fromEntries(named.map(([name]) => [name, null])) } : given,
    ),
  };
  await db.target.upsert({
    where: { tenantId_key: { tenantId, key } },
    create: { tenantId, key, ...stored },
    update: stored,
  });
}
