import { definitionSchema } from "@formwright/delivery/kinds/table";
import { probe } from "@formwright/delivery/probe";
import { checkAddresses, putTarget, secretsOf } from "@formwright/delivery/put-target";
import {
  findTarget,
  guardOf,
  lockTarget,
  pause,
  type PauseReason,
  pauseReasons,
  resume,
  type Target,
  urlOf,
} from "@formwright/delivery/targets";
import { audit } from "@formwright/intake/audit";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { timeSchema } from "../../http/paging.ts";
import { notFound, Problem } from "../../http/problem.ts";
import { byKey, route } from "../../http/route.ts";

const summarySchema = z
  .object({
    key: z.string(),
    kind: z.string(),
    title: z.string(),
    url: z.string(),
    paused: z.object({ since: timeSchema, reason: z.enum(pauseReasons) }).nullable(),
    waiting: z.int().describe("Deliveries that are confirmed and not yet sent."),
  })
  .meta({ id: "TargetSummary" });
const targetSchema = summarySchema.extend({ definition: definitionSchema }).meta({ id: "Target" });

const newKey = z.object({
  key: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, "use letters, digits, _, . and -, at most 64"),
});

async function summaryOf({ db, tenantId }: Scope, target: Target): Promise<z.infer<typeof summarySchema>> {
  const { key, definition, pausedAt, pauseReason } = target;
  return {
    key,
    kind: definition.kind,
    title: definition.title ?? key,
    url: urlOf(target),
    paused: pausedAt && { since: pausedAt.toISOString(), reason: pauseReason as PauseReason },
    waiting: await db.delivery.count({ where: { tenantId, targetKey: key, step: "queued" } }),
  };
}

export function existing(target: Target | null): Target {
  if (!target) throw notFound("target");
  return target;
}

async function show(scope: Scope, key: string): Promise<z.infer<typeof targetSchema>> {
  const target = existing(await findTarget(scope, key));
  return { ...(await summaryOf(scope, target)), definition: target.definition };
}

export const targetRoutes = [
  route({
    name: "putTarget",
    method: "PUT",
    path: "/v1/targets/:key",
    summary: "Create or replace a target",
    scope: "admin",
    params: newKey,
    body: definitionSchema,
    response: targetSchema,
    async handle({ platform, caller, params: { key }, body, read, write }) {
      await checkAddresses(await read((scope) => guardOf(scope, platform.env)), body);
      return write(async (scope) => {
        await putTarget(scope, platform.secrets, key, body);
        await audit(scope, caller.actor, "target.changed", key);
        const target = existing(await findTarget(scope, key));
        if (target.pauseReason !== "manual") await resume(scope, platform.queues, target, caller.actor);
        return show(scope, key);
      });
    },
  }),
  route({
    name: "listTargets",
    method: "GET",
    path: "/v1/targets",
    summary: "List the targets",
    scope: ["deliver", "admin"],
    response: z.object({ items: z.array(summarySchema) }).meta({ id: "TargetList" }),
    handle: ({ read }) =>
      read(async (scope) => {
        const targets = await scope.db.target.findMany({
          where: { tenantId: scope.tenantId },
          orderBy: { key: "asc" },
        });
        const items = [];
        for (const target of targets) items.push(await summaryOf(scope, fromJson<Target>(target)));
        return { items };
      }),
  }),
  route({
    name: "getTarget",
    method: "GET",
    path: "/v1/targets/:key",
    summary: "Get a target, with null for its secrets",
    scope: "admin",
    params: byKey,
    response: targetSchema,
    handle: ({ params, read }) => read((scope) => show(scope, params.key)),
  }),
  route({
    name: "testTarget",
    method: "POST",
    path: "/v1/targets/:key/test",
    summary: "Look in a target for a record that is not there, and send nothing",
    description: "422 with the cause, if the target does not answer as it should.",
    scope: "admin",
    params: byKey,
    async handle({ platform: { env, secrets }, params, read, signal }) {
      const target = existing(await read((scope) => findTarget(scope, params.key)));
      const guard = await read((scope) => guardOf(scope, env));
      await probe(target.definition, { env, guard, secrets: secretsOf(secrets, target), signal: signal() });
    },
  }),
  route({
    name: "deleteTarget",
    method: "DELETE",
    path: "/v1/targets/:key",
    summary: "Remove a target that has no open delivery and no policy",
    scope: "admin",
    params: byKey,
    handle: ({ caller, params: { key }, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        existing(await lockTarget(scope, key));
        const where = { tenantId, targetKey: key };
        const open = await db.delivery.count({
          where: { ...where, OR: [{ step: { not: null } }, { needsPerson: true, state: { not: "rejected" } }] },
        });
        if (open > 0)
          throw new Problem(409, "target_in_use", `The target has open deliveries (${open}). Settle them first.`);
        if ((await db.policy.count({ where })) > 0)
          throw new Problem(409, "target_in_use", "A policy sends to this target. Remove it first.");
        await db.target.deleteMany({ where: { tenantId, key } });
        await db.delivery.updateMany({ where: { ...where, sendNumber: { gt: 0 } }, data: { sendNumber: 0 } });
        await audit(scope, caller.actor, "target.deleted", key);
      }),
  }),
  ...(["pause", "resume"] as const).map((verb) =>
    route({
      name: `${verb}Target`,
      method: "POST",
      path: `/v1/targets/:key/${verb}`,
      summary:
        verb === "pause" ? "Send nothing more to a target until it is resumed" : "Send what waits for a paused target",
      scope: ["deliver", "admin"],
      params: byKey,
      response: summarySchema,
      handle: ({ platform: { queues }, caller: { actor }, params, write }) =>
        write(async (scope) => {
          const target = existing(await lockTarget(scope, params.key));
          await (verb === "pause"
            ? pause(scope, queues, target, "manual", actor)
            : resume(scope, queues, target, actor));
          return summaryOf(scope, target);
        }),
    }),
  ),
];
