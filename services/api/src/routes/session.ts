import { z } from "zod";
import { KEY_ACTOR, scopeSchema } from "../access/caller.ts";
import { accessChanged, hashOf } from "../access/credentials.ts";
import { checkSameOrigin, SESSION_COOKIE, suspended } from "../access/gate.ts";
import { cookieOptions, openSession } from "../access/session.ts";
import { Problem } from "../http/problem.ts";
import { openRoute, route, type Route } from "../http/route.ts";
import { apiSettings } from "../settings.ts";

const invalidToken = (): Problem =>
  new Problem(401, "invalid_token", "The link or key is wrong, has expired or has been used.");

export const sessionRoutes: Route[] = [
  route({
    name: "getMe",
    method: "GET",
    path: "/v1/me",
    summary: "Who the caller is",
    scope: "any",
    response: z
      .object({
        tenant: z.string(),
        user: z.string().nullable(),
        actor: z.string().describe("How histories and the audit log name the caller."),
        scopes: z.array(scopeSchema),
        team: z.array(z.string()).describe("The users whose drafts the caller sees."),
        self_review: z.boolean().describe("Whether a user may review their own drafts."),
      })
      .meta({ id: "Me" }),
    handle: async ({ caller: { tenant, user, actor, scopes, team } }) => ({
      tenant: tenant.name,
      user,
      actor,
      scopes,
      team,
      self_review: tenant.selfReview,
    }),
  }),
  openRoute({
    name: "signIn",
    method: "POST",
    path: "/v1/session",
    summary: "Sign in, and get a session cookie",
    scope: "public",
    body: z
      .object({ token: z.string().max(200).describe("From a sign-in link or an invitation; or a key.") })
      .meta({ id: "SignIn" }),
    async handle(call) {
      const { store, env } = call.platform;
      // Another site must not sign a visitor in to an account of its choice. Programs send no origin.
      if (call.request.headers.origin) checkSameOrigin(call.request, apiSettings(env).publicUrl);
      const found = await store.system((db) =>
        db.credential.findUnique({ where: { hash: hashOf(call.body.token.trim()) }, include: { user: true } }),
      );
      if (
        !found ||
        found.kind === "session" ||
        found.user?.disabled ||
        (found.expiresAt && found.expiresAt < new Date())
      )
        throw invalidToken();
      const { id, kind, tenantId, userName: user, name, scopes } = found;
      await store.tenant(tenantId, async (scope) => {
        if (await scope.db.tenant.count({ where: { id: tenantId, suspended: true } })) throw suspended();
        if (kind === "invitation" && (await scope.db.credential.deleteMany({ where: { id } })).count === 0)
          throw invalidToken();
        await openSession(scope, call, user ?? KEY_ACTOR + name, kind, {
          user,
          name,
          scopes,
          keyId: kind === "key" ? id : undefined,
        });
      });
    },
  }),
  route({
    name: "signOut",
    method: "DELETE",
    path: "/v1/session",
    summary: "Sign out",
    scope: "any",
    async handle(call) {
      await call.write(async (scope) => {
        await scope.db.credential.deleteMany({ where: { id: call.caller.credentialId, kind: "session" } });
        await accessChanged(scope);
      });
      call.reply.clearCookie(SESSION_COOKIE, cookieOptions(call));
    },
  }),
];
