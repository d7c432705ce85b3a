// Keys, sessions and sign-in links: random secrets of which only a hash is stored.
import { hash, randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { audit } from "@formwright/intake/audit";
import { newId } from "@formwright/runtime/ids";
import { lock, type Scope, type Store } from "@formwright/store/store";
import { type KeyScope, scopeSchema } from "./caller.ts";
import { checkUser } from "./users.ts";

export const DAY_MS = 86_400_000;
const LIFETIMES_MS = { key: null, session: 14 * DAY_MS, invitation: 7 * DAY_MS, link: 30 * DAY_MS };
export type CredentialKind = keyof typeof LIFETIMES_MS;

export const hashOf = (secret: string): string => hash("sha256", secret);

export interface Issued {
  id: string;
  secret: string;
  expires_at: string | null;
}

export async function issue(
  { db, tenantId }: Scope,
  kind: CredentialKind,
  holder: { user: string | null; name?: string; scopes?: string[]; keyId?: string },
): Promise<Issued> {
  const [id, secret, lifetime] = [newId(kind), `fw_${randomBytes(24).toString("hex")}`, LIFETIMES_MS[kind]];
  const expiresAt = lifetime ? new Date(Date.now() + lifetime) : null;
  await db.credential.createMany({
    data: {
      id,
      tenantId,
      kind,
      hash: hashOf(secret),
      name: holder.name ?? id,
      userName: holder.user,
      scopes: holder.scopes ?? scopeSchema.options,
      keyId: holder.keyId,
      expiresAt,
    },
  });
  return { id, secret, expires_at: expiresAt?.toISOString() ?? null };
}

export const ACCESS_TOPIC = "access";
/** Reaches this process's gates before the answer leaves; other processes hear through Postgres. */
export const accessChanges = new EventEmitter().setMaxListeners(0);

/** To be called by whatever changes a key, session, user or tenant, since callers are cached. */
export async function accessChanged(scope: Scope): Promise<void> {
  await scope.notify(ACCESS_TOPIC);
  scope.afterCommit(() => void accessChanges.emit(ACCESS_TOPIC));
}

/** Returns the id of the tenant of that name, which is made if it is new. */
export function ensureTenant(store: Store, name: string, settings: { selfReview?: boolean } = {}): Promise<string> {
  return store.system(async (db) => {
    await db.tenant.createMany({ data: { id: newId("ten"), name, ...settings }, skipDuplicates: true });
    return (await db.tenant.findUniqueOrThrow({ where: { name }, select: { id: true } })).id;
  });
}

/** A user who exists stays as they are. */
export async function ensureUser({ db, tenantId }: Scope, name: string, scopes: KeyScope[]): Promise<void> {
  await db.user.createMany({ data: { tenantId, name, scopes: [...new Set(scopes)] }, skipDuplicates: true });
}

/** For good: to give the user the scopes back gives the keys nothing. */
export async function narrowKeys({ db, tenantId }: Scope, user: string, scopes: KeyScope[]): Promise<void> {
  await db.$executeRaw`
    UPDATE credentials SET scopes = ARRAY(SELECT scope FROM unnest(scopes) scope WHERE scope = ANY(${scopes}))
    WHERE tenant_id = ${tenantId} AND user_name = ${user} AND (kind = 'key' OR key_id IS NOT NULL)`;
}

export interface NewKey {
  scopes: KeyScope[];
  user?: string;
  name?: string;
}

/** A new user gets the key's scopes. One who exists gets nothing, so that revoking the key takes back all that it gave. */
export async function createKey(scope: Scope, actor: string, { scopes, user, name }: NewKey): Promise<Issued> {
  if (user) {
    await lock(scope, "users");
    await ensureUser(scope, user, scopes);
    await checkUser(scope, user);
  }
  const key = await issue(scope, "key", { user: user ?? null, name, scopes: [...new Set(scopes)] });
  await audit(scope, actor, "key.created", key.id, { scopes, user });
  return key;
}

/** The page posts the token. In the fragment it reaches no proxy's log, and a mail scanner cannot use it up. */
export const signInLink = (origin: string, { secret }: Issued): string => `${origin}/app/sign-in#token=${secret}`;
