import { CodedError } from "@formwright/contracts/failure";
import { audit } from "@formwright/intake/audit";
import { lock, type Scope } from "@formwright/store/store";
import { z } from "zod";
import { type KeyScope, nameSchema, scopeSchema } from "../access/caller.ts";
import { accessChanged, createKey, type NewKey } from "../access/credentials.ts";
import { checkUser } from "../access/users.ts";
import { timeSchema } from "../http/paging.ts";
import { notFound } from "../http/problem.ts";
import { byId, route, type Route } from "../http/route.ts";

export const newKeySchema = z
  .strictObject({
    scopes: z.array(scopeSchema).min(1),
    user: nameSchema.optional().describe("Whose key it is."),
    name: nameSchema.optional().describe("A key with no user sees what earlier keys of this name started."),
  })
  .meta({ id: "NewKey" });

export const issuedKeySchema = z
  .object({ id: z.string(), secret: z.string().describe("Shown only here.") })
  .meta({ id: "IssuedKey" });

const keySchema = z
  .object({
    id: z.string(),
    name: z.string(),
    user: z.string().nullable(),
    scopes: z.array(scopeSchema),
    created_at: timeSchema,
  })
  .meta({ id: "Key" });

async function checkWithinUser(scope: Scope, { user, scopes }: NewKey): Promise<void> {
  if (!user) return;
  await lock(scope, "users");
  const held = await checkUser(scope, user);
  const lacking = scopes.filter((wanted) => !held.includes(wanted));
  if (lacking.length > 0)
    throw new CodedError("scope_exceeds_user", `The user "${user}" does not have the scope ${lacking.join(" or ")}.`);
}

export const keyRoutes: Route[] = [
  route({
    name: "listKeys",
    method: "GET",
    path: "/v1/keys",
    summary: "List keys",
    scope: "admin",
    response: z.object({ items: z.array(keySchema) }).meta({ id: "Keys" }),
    async handle({ read }) {
      const keys = await read(({ db, tenantId }) =>
        db.credential.findMany({ where: { tenantId, kind: "key" }, orderBy: { id: "desc" } }),
      );
      return {
        items: keys.map(({ id, name, userName, scopes, createdAt }) => ({
          id,
          name,
          user: userName,
          scopes: scopes as KeyScope[],
          created_at: createdAt.toISOString(),
        })),
      };
    },
  }),
  route({
    name: "createKey",
    method: "POST",
    path: "/v1/keys",
    summary: "Make a key",
    description: "Its user, if it has one, must exist and have its scopes.",
    scope: "admin",
    body: newKeySchema,
    response: issuedKeySchema,
    status: 201,
    handle: ({ caller, body, write }) =>
      write(async (scope) => {
        await checkWithinUser(scope, body);
        return createKey(scope, caller.actor, body);
      }),
  }),
  route({
    name: "revokeKey",
    method: "DELETE",
    path: "/v1/keys/:id",
    summary: "Revoke a key, and the sessions opened with it",
    scope: "admin",
    params: byId,
    handle: ({ caller, params: { id }, write }) =>
      write(async (scope) => {
        const { count } = await scope.db.credential.deleteMany({
          where: { tenantId: scope.tenantId, OR: [{ id, kind: "key" }, { keyId: id }] },
        });
        if (count === 0) throw notFound("key");
        await audit(scope, caller.actor, "key.revoked", id);
        await accessChanged(scope);
      }),
  }),
];
