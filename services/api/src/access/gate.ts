// Who is calling, and whether they may.
import { timingSafeEqual } from "node:crypto";
import { setMaxListeners } from "node:events";
import { PERSON_HEADER, personOf } from "@formwright/contracts/preconditions";
import type { Platform } from "@formwright/stage/platform";
import type { Store } from "@formwright/store/store";
import type { FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { Problem } from "../http/problem.ts";
import type { Access } from "../http/route.ts";
import { apiSettings } from "../settings.ts";
import { type Caller, KEY_ACTOR, type KeyScope } from "./caller.ts";
import { ACCESS_TOPIC, accessChanges, hashOf } from "./credentials.ts";
import { createRateLimit } from "./rate-limit.ts";

export const SESSION_COOKIE = "formwright_session";
/** The longest that a revoked key can work if the notice of it is lost. */
const CACHE_MS = 5000;

export interface Gate {
  /** Gives null on routes that have no tenant. */
  admit(request: FastifyRequest, access: Access): Promise<Caller | null>;
  /** For a request that lasts: throws unless its caller still has all that they were admitted with. */
  readmit(request: FastifyRequest, caller: Caller): Promise<void>;
  /** Calls `listener` whenever someone's access may have changed, until `signal` aborts. */
  onChange(listener: () => void, signal: AbortSignal): void;
  close(): void;
}

const unauthorized = (): Problem =>
  new Problem(401, "unauthorized", "Send a valid key as `Authorization: Bearer KEY`, or sign in.", {
    "www-authenticate": "Bearer",
  });

export const suspended = (): Problem => new Problem(403, "tenant_suspended", "The operator has suspended this tenant.");

function lookUp(store: Store, kind: string, hash: string): Promise<Caller> {
  return store.system(async (db) => {
    const found = await db.credential.findUnique({ where: { hash }, include: { user: true } });
    if (found?.kind !== kind || found.user?.disabled || (found.expiresAt && found.expiresAt < new Date()))
      throw unauthorized();
    const { tenantId, user } = found;
    const tenant = await db.tenant.findUniqueOrThrow({
      where: { id: tenantId },
    });
    if (tenant.suspended) throw suspended();
    const isOfKey = kind === "key" || found.keyId !== null;
    const scopes = (isOfKey || !user ? found : user).scopes as KeyScope[];
    const { name, selfReview, rateLimit, backlogLimit } = tenant;
    const actor = user?.name ?? KEY_ACTOR + found.name;
    return {
      tenantId,
      credentialId: found.id,
      user: found.userName,
      actor,
      scopes,
      team: user && scopes.includes("review") ? user.team : [],
      tenant: { name, selfReview, rateLimit, backlogLimit },
    };
  });
}

/** A browser sends its cookie whichever page asks, so a write must show that it came from one of ours. */
export function checkSameOrigin({ method, headers }: FastifyRequest, publicUrl: string | undefined): void {
  if (method === "GET" || method === "HEAD") return;
  const [site, origin] = [headers["sec-fetch-site"], URL.parse(headers.origin ?? "")];
  const isOurs = site
    ? site === "same-origin"
    : origin !== null && (origin.host === headers.host || origin.origin === publicUrl);
  if (!isOurs)
    throw new Problem(403, "cross_site_request", "A signed-in write must come from this server's own pages.");
}

/** All tabs share the cookie, so a page says whom it was opened for, in case another has signed in since. */
function checkSamePerson({ headers }: FastifyRequest, { tenant, actor }: Caller): void {
  const expected = headers[PERSON_HEADER];
  if (expected && expected !== personOf({ tenant: tenant.name, actor }))
    throw new Problem(401, "other_person", "Someone else has signed in with this browser.");
}

const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];

export function createGate({ store, env }: Platform): Gate {
  const settings = apiSettings(env);
  const takeToken = createRateLimit(store);
  const callers = new LRUCache<string, Promise<Caller>>({ max: 10_000, ttl: CACHE_MS });
  const changes = new EventTarget();
  setMaxListeners(0, changes);
  function forget(): void {
    callers.clear();
    changes.dispatchEvent(new Event(ACCESS_TOPIC));
  }
  const stopListening = store.listen(ACCESS_TOPIC, forget);
  accessChanges.on(ACCESS_TOPIC, forget);

  function callerOf(kind: string, secret: string | undefined): Promise<Caller> {
    if (!secret) throw unauthorized();
    const hash = hashOf(secret);
    let caller = callers.get(kind + hash);
    if (!caller) {
      callers.set(kind + hash, (caller = lookUp(store, kind, hash)));
      caller.catch(() => callers.delete(kind + hash));
    }
    return caller;
  }

  const identify = (request: FastifyRequest): Promise<Caller> =>
    request.headers.authorization
      ? callerOf("key", bearerOf(request))
      : callerOf("session", request.cookies[SESSION_COOKIE]);

  const isOperator = (token: string): boolean =>
    settings.operatorToken !== undefined &&
    timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hashOf(settings.operatorToken)));

  return {
    async admit(request, access) {
      if (access === "public") return null;
      const bearer = bearerOf(request);
      if (access === "operator" && bearer && isOperator(bearer)) return null;
      const caller = await identify(request);
      if (!request.headers.authorization) {
        checkSameOrigin(request, settings.publicUrl);
        checkSamePerson(request, caller);
      }
      const needed = [access].flat();
      if (access !== "any" && !caller.scopes.some((scope) => needed.includes(scope))) {
        throw new Problem(
          403,
          "insufficient_scope",
          access === "operator" ? "This needs the operator's token." : `This needs the scope ${needed.join(" or ")}.`,
        );
      }
      await takeToken(caller.tenantId, caller.tenant.rateLimit ?? settings.rateLimit);
      return caller;
    },
    async readmit(request, caller) {
      const { scopes, team } = await identify(request);
      if (!caller.scopes.every((scope) => scopes.includes(scope)) || !caller.team.every((name) => team.includes(name)))
        throw new Problem(403, "insufficient_scope", "A right was taken away while this request was under way.");
    },
    onChange: (listener, signal) => changes.addEventListener(ACCESS_TOPIC, listener, { signal }),
    close() {
      stopListening();
      accessChanges.off(ACCESS_TOPIC, forget);
    },
  };
}
