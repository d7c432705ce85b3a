import { CodedError } from "@formwright/contracts/failure";
import { audit } from "@formwright/intake/audit";
import type { User } from "@formwright/store/generated/client";
import { lock } from "@formwright/store/store";
import { z } from "zod";
import { type KeyScope, nameSchema, scopeSchema } from "../access/caller.ts";
import { accessChanged, issue, narrowKeys, signInLink } from "../access/credentials.ts";
import { CAN_REVIEW, checkUser } from "../access/users.ts";
import { moveRuns } from "../drafts/holding.ts";
import { timeSchema } from "../http/paging.ts";
import { notFound, Problem } from "../http/problem.ts";
import { route, type Route } from "../http/route.ts";
import { originOf } from "../settings.ts";

const MAX_TEAM_SIZE = 200;
const byName = z.object({ name: nameSchema });
const userSchema = z
  .object({
    name: z.string(),
    email: z.string().nullable(),
    scopes: z.array(scopeSchema),
    team: z.array(z.string()),
    disabled: z.boolean(),
    created_at: timeSchema,
  })
  .meta({ id: "User" });

const userSettingsSchema = z
  .strictObject({
    email: z.email().max(254).nullish().describe("Lets the user sign in by OpenID Connect."),
    scopes: z
      .array(scopeSchema)
      .optional()
      .describe("A new user has intake and review unless this is given. The user's keys lose any others."),
    team: z
      .array(nameSchema)
      .max(MAX_TEAM_SIZE)
      .optional()
      .describe("The users whose drafts this one may see, with the scope review, but not change."),
    disabled: z.boolean().optional().describe("Ends the user's sessions, keys and invitations, for good."),
  })
  .meta({ id: "UserSettings" });

const viewOf = ({ name, email, scopes, team, disabled, createdAt }: User): z.infer<typeof userSchema> => ({
  name,
  email,
  scopes: scopes as KeyScope[],
  team,
  disabled,
  created_at: createdAt.toISOString(),
});

export const userRoutes: Route[] = [
  route({
    name: "listReviewers",
    method: "GET",
    path: "/v1/reviewers",
    summary: "The users to whom the caller can submit a draft",
    scope: "review",
    response: z
      .object({ items: z.array(z.object({ name: z.string() }).meta({ id: "Reviewer" })) })
      .meta({ id: "Reviewers" }),
    async handle({ caller, read }) {
      const users = await read(({ db, tenantId }) =>
        db.user.findMany({ where: { tenantId, disabled: false, ...CAN_REVIEW }, orderBy: { name: "asc" } }),
      );
      return { items: users.filter(({ name }) => name !== caller.user || caller.tenant.selfReview) };
    },
  }),
  route({
    name: "listUsers",
    method: "GET",
    path: "/v1/users",
    summary: "List users",
    scope: "admin",
    response: z.object({ items: z.array(userSchema) }).meta({ id: "Users" }),
    handle: ({ read }) =>
      read(async ({ db, tenantId }) => ({
        items: (await db.user.findMany({ where: { tenantId }, orderBy: { name: "asc" } })).map(viewOf),
      })),
  }),
  route({
    name: "putUser",
    method: "PUT",
    path: "/v1/users/:name",
    summary: "Add a user, or change what is given",
    scope: "admin",
    params: byName,
    body: userSettingsSchema,
    response: userSchema,
    handle: ({ caller, params: { name }, body, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        if (name === caller.user && (body.disabled || body.scopes?.includes("admin") === false))
          throw new Problem(409, "own_account", "Another admin must do this to your account.");
        await lock(scope, "users");
        const email = body.email && body.email.toLowerCase();
        if (email && (await db.user.count({ where: { tenantId, email, name: { not: name } } })))
          throw new CodedError("email_taken", "Another user has this address.");
        const where = { tenantId_name: { tenantId, name } };
        const before = await db.user.findUnique({ where });
        const isOtherAddress = email !== undefined && email !== before?.email;
        const team = body.team && [...new Set(body.team)];
        for (const member of team ?? []) if (!before?.team.includes(member)) await checkUser(scope, member);
        const data = {
          team,
          email,
          scopes: body.scopes && [...new Set(body.scopes)],
          disabled: body.disabled,
          ...(isOtherAddress && { oidcSubject: null }),
        };
        const user = await db.user.upsert({
          where,
          create: { tenantId, name, ...data, scopes: data.scopes ?? ["intake", "review"] },
          update: data,
        });
        // Also on enabling, for a session that was being opened as the user was disabled.
        if (user.disabled || before?.disabled) await db.credential.deleteMany({ where: { tenantId, userName: name } });
        if (body.scopes) await narrowKeys(scope, name, body.scopes);
        await audit(scope, caller.actor, "user.changed", name, {
          scopes: user.scopes,
          team: user.team,
          disabled: user.disabled,
          email_changed: isOtherAddress,
        });
        await accessChanged(scope);
        return viewOf(user);
      }),
  }),
  route({
    name: "inviteUser",
    method: "POST",
    path: "/v1/users/:name/invitations",
    summary: "Make a link that signs a user in once",
    description: "Formwright sends no mail: pass the link on. It replaces the user's earlier invitation.",
    scope: "admin",
    params: byName,
    response: z.object({ link: z.string(), expires_at: timeSchema }).meta({ id: "Invitation" }),
    status: 201,
    handle: ({ caller, params: { name }, platform, request, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        if (!(await db.user.count({ where: { tenantId, name, disabled: false } }))) throw notFound("user");
        await db.credential.deleteMany({ where: { tenantId, kind: "invitation", userName: name } });
        const invitation = await issue(scope, "invitation", { user: name });
        await audit(scope, caller.actor, "user.invited", name);
        return { link: signInLink(originOf(platform.env, request), invitation), expires_at: invitation.expires_at! };
      }),
  }),
  route({
    name: "handOver",
    method: "POST",
    path: "/v1/users/:name/handover",
    summary: "Give all of a user's runs and drafts to another, or to the pool",
    description: "Drafts that wait for the user's review go back to their owners, to be submitted anew.",
    scope: "admin",
    params: byName,
    body: z.object({ to: nameSchema.nullable() }).meta({ id: "Handover" }),
    response: z.object({ drafts: z.int(), returned: z.int() }).meta({ id: "HandedOver" }),
    handle: ({ caller, params: { name }, body: { to }, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        if (!(await db.user.count({ where: { tenantId, name } }))) throw notFound("user");
        if (to) await checkUser(scope, to);
        const drafts = await moveRuns(scope, { owner: name }, to);
        await db.batch.updateMany({ where: { tenantId, owner: name }, data: { owner: to } });
        const { count: returned } = await db.draft.updateMany({
          where: { tenantId, reviewer: name, status: "submitted" },
          data: { status: "draft", reviewer: null },
        });
        await audit(scope, caller.actor, "user.handed_over", name, { to, drafts, returned });
        return { drafts, returned };
      }),
  }),
];
