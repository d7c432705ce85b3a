// Who is calling, and whether they may.
import { timingSafeEqual } from "node:crypto";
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
    // A user's key can do no more than the user.
    const scopes = (user?.scopes.filter((scope) => found.scopes.includes(scope)) ?? found.scopes) as KeyScope[];
    const { name, selfReview, rateLimit, backlogLimit } = tenant;
    const actor = user?.name ?? KEY_ACTOR + found.name;
    return {
      tenantId,
      credentialId: found.id,
      user: found.userName,
      actor,
      scopes,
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

export function createGate({ store, env }: Platform): Gate {
  const settings = apiSettings(env);
  const takeToken = createRateLimit();
  const callers = new LRUCache<string, Promise<Caller>>({ max: 10_000, ttl: CACHE_MS });
  const forget = (): void => callers.clear();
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

  const isOperator = (token: string): boolean =>
    settings.operatorToken !== undefined &&
    timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hashOf(settings.operatorToken)));

  return {
    async admit(request, access) {
      if (access === "public") return null;
      const { authorization } = request.headers;
      const bearer = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
      if (access === "operator" && bearer && isOperator(bearer)) return null;
      const caller = await (authorization
        ? callerOf("key", bearer)
        : callerOf("session", request.cookies[SESSION_COOKIE]));
      if (!authorization) checkSameOrigin(request, settings.publicUrl);
      const needed = [access].flat();
      if (access !== "any" && !caller.scopes.some((scope) => needed.includes(scope))) {
        throw new Problem(
          403,
          "insufficient_scope",
          access === "operator" ? "This needs the operator's token." : `This needs the scope ${needed.join(" or ")}.`,
        );
      }
      takeToken(caller.tenantId, caller.tenant.rateLimit ?? settings.rateLimit);
      return caller;
    },
    close() {
      stopListening();
      accessChanges.off(ACCESS_TOPIC, forget);
    },
  };
}
