// Signing in through a tenant's OpenID provider: the code flow, with PKCE.
import type { Platform } from "@formwright/stage/platform";
import type { Tenant } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import { LRUCache } from "lru-cache";
import type { Configuration } from "openid-client";
import { z } from "zod";
import { suspended } from "../access/gate.ts";
import { cookieOptions, openSession } from "../access/session.ts";
import { Problem } from "../http/problem.ts";
import { type OpenCall, openRoute, type Route } from "../http/route.ts";
import { originOf } from "../settings.ts";

const ATTEMPT_COOKIE = "formwright_oidc";
const ATTEMPT_SECONDS = 600;
const CALLBACK_PATH = "/v1/session/oidc/callback";
const DISCOVERY_CACHE_MS = 300_000;

interface Attempt {
  tenant: string;
  verifier: string;
  state: string;
}

const failed = (cause: string): Problem => new Problem(401, "sign_in_failed", cause);
const providers = new LRUCache<string, Configuration>({ max: 1000, ttl: DISCOVERY_CACHE_MS });

async function providerOf(
  { store, secrets }: Platform,
  name: string,
): Promise<{ tenant: Tenant; provider: Configuration }> {
  const tenant = await store.system((db) => db.tenant.findUnique({ where: { name } }));
  if (!tenant?.oidcIssuer)
    throw new Problem(404, "oidc_not_configured", "No tenant of that name signs in by OpenID Connect.");
  if (tenant.suspended) throw suspended();
  const { id, oidcIssuer, oidcClientId, oidcSecretSealed } = tenant;
  const key = [id, oidcIssuer, oidcClientId, oidcSecretSealed].join(" ");
  let provider = providers.get(key);
  if (!provider) {
    const client = await import("openid-client");
    const authentication = oidcSecretSealed
      ? client.ClientSecretBasic(secrets.open(id, oidcSecretSealed))
      : client.None();
    // Only the operator sets an issuer, and so only the operator can choose plain HTTP.
    const execute = oidcIssuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
    provider = await client
      .discovery(new URL(oidcIssuer), oidcClientId!, undefined, authentication, { execute })
      .catch(() => {
        throw new Problem(
          503,
          "oidc_unavailable",
          "The tenant's OpenID provider does not answer, or is not the issuer that was set.",
        );
      });
    providers.set(key, provider);
  }
  return { tenant, provider };
}

function attemptOf({ platform, request }: OpenCall): Attempt {
  try {
    return JSON.parse(platform.secrets.open(ATTEMPT_COOKIE, request.cookies[ATTEMPT_COOKIE]!));
  } catch {
    throw failed("This browser has not begun to sign in, or took too long. Start again.");
  }
}

interface Identity {
  subject: string;
  /** Only if the provider has verified it. */
  email: string | null;
}

async function identityFrom(provider: Configuration, answer: URL, { verifier, state }: Attempt): Promise<Identity> {
  const client = await import("openid-client");
  try {
    const tokens = await client.authorizationCodeGrant(provider, answer, {
      pkceCodeVerifier: verifier,
      expectedState: state,
      idTokenExpected: true,
    });
    const claims = tokens.claims()!;
    const { email, email_verified } = claims.email
      ? claims
      : await client.fetchUserInfo(provider, tokens.access_token, claims.sub);
    return {
      subject: `${claims.iss} ${claims.sub}`,
      email: typeof email === "string" && email_verified === true ? email.toLowerCase() : null,
    };
  } catch {
    throw failed("The provider did not confirm who you are.");
  }
}

/** The address counts only at the first sign-in: it may be given to someone else later, but the subject never is. */
async function userOf({ db, tenantId }: Scope, { subject, email }: Identity): Promise<string> {
  const user =
    (await db.user.findFirst({ where: { tenantId, oidcSubject: subject } })) ??
    (email ? await db.user.findFirst({ where: { tenantId, email, oidcSubject: null } }) : null);
  if (!user || user.disabled)
    throw new Problem(
      403,
      "unknown_user",
      "The tenant has no active user with a verified address of yours. Ask its admin to add you.",
    );
  await db.user.updateMany({ where: { tenantId, name: user.name }, data: { oidcSubject: subject } });
  return user.name;
}

export const oidcRoutes: Route[] = [
  openRoute({
    name: "getSignInOptions",
    method: "GET",
    path: "/v1/session/options",
    summary: "Whether any tenant signs in by OpenID Connect",
    description: "If so, send the browser to `/v1/session/oidc?tenant=NAME`.",
    scope: "public",
    response: z.object({ oidc: z.boolean() }).meta({ id: "SignInOptions" }),
    handle: async ({ platform }) => ({
      oidc:
        (await platform.store.system((db) => db.tenant.count({ where: { oidcIssuer: { not: null } }, take: 1 }))) > 0,
    }),
  }),
  openRoute({
    name: "beginOidc",
    method: "GET",
    path: "/v1/session/oidc",
    summary: "Send a browser to the tenant's provider",
    scope: "public",
    hidden: true,
    query: z.object({ tenant: z.string() }),
    status: 303,
    async handle(call) {
      const { platform, request, reply, query } = call;
      const [{ provider }, client] = await Promise.all([providerOf(platform, query.tenant), import("openid-client")]);
      const attempt: Attempt = {
        tenant: query.tenant,
        verifier: client.randomPKCECodeVerifier(),
        state: client.randomState(),
      };
      const destination = client.buildAuthorizationUrl(provider, {
        redirect_uri: originOf(platform.env, request) + CALLBACK_PATH,
        scope: "openid email",
        state: attempt.state,
        code_challenge: await client.calculatePKCECodeChallenge(attempt.verifier),
        code_challenge_method: "S256",
      });
      reply.setCookie(ATTEMPT_COOKIE, platform.secrets.seal(ATTEMPT_COOKIE, JSON.stringify(attempt)), {
        ...cookieOptions(call),
        maxAge: ATTEMPT_SECONDS,
      });
      reply.header("location", destination.href);
    },
  }),
  openRoute({
    name: "finishOidc",
    method: "GET",
    path: CALLBACK_PATH,
    summary: "Take the provider's answer",
    scope: "public",
    hidden: true,
    status: 303,
    async handle(call) {
      const { platform, request, reply } = call;
      const attempt = attemptOf(call);
      const { tenant, provider } = await providerOf(platform, attempt.tenant);
      const identity = await identityFrom(provider, new URL(request.url, originOf(platform.env, request)), attempt);
      await platform.store.tenant(tenant.id, async (scope) => {
        const user = await userOf(scope, identity);
        await openSession(scope, call, user, "oidc", { user });
      });
      reply.clearCookie(ATTEMPT_COOKIE, cookieOptions(call)).header("location", "/");
    },
  }),
];
