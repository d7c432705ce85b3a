import { CodedError } from "@formwright/contracts/failure";
import { applyPolicy } from "@formwright/delivery/operations";
import { type Failed, failedSchema, type Policy, policySchema, whyIdle } from "@formwright/delivery/policy";
import { lockTarget } from "@formwright/delivery/targets";
import { fieldsByName } from "@formwright/forms/operands";
import { audit } from "@formwright/intake/audit";
import { currentForm } from "@formwright/intake/forms";
import { owe, subscribe } from "@formwright/stage/tasks";
import { fromJson, toJson } from "@formwright/store/json";
import { lock, type Scope } from "@formwright/store/store";
import { z } from "zod";
import { visibleDrafts } from "../../access/visibility.ts";
import { notFound } from "../../http/problem.ts";
import { byId, route } from "../../http/route.ts";
import { existing } from "./targets.ts";

const shownSchema = policySchema.extend({ form: z.string() }).meta({ id: "Policy" });
const byForm = z.object({ form: z.string() });
const SUBSCRIBER = "policies";
/** A back-fill waits behind deliveries that people have confirmed. */
const BACK_FILL_PRIORITY = 100;

async function followRuns(scope: Scope): Promise<void> {
  await lock(scope, SUBSCRIBER);
  const count = await scope.db.policy.count({ where: { tenantId: scope.tenantId } });
  await subscribe(scope, SUBSCRIBER, applyPolicy, count > 0 ? ["run.ended"] : []);
}

export const policyRoutes = [
  route({
    name: "putPolicy",
    method: "PUT",
    path: "/v1/policies/:form",
    summary: "Have a form's drafts sent with no person, where they meet conditions",
    description: "It applies to runs that end from now on.",
    scope: "admin",
    params: byForm,
    body: policySchema,
    response: shownSchema,
    handle: ({ caller, params: { form: formKey }, body, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        const { form } = await currentForm(scope, formKey);
        const idle = whyIdle(body, form);
        if (idle) throw new CodedError("invalid_policy", idle);
        const fields = fieldsByName(form);
        const stranger = body.accept?.flatMap(({ keys }) => keys ?? []).find((key) => !fields.has(key));
        if (stranger !== undefined) throw new CodedError("invalid_policy", `The form has no field "${stranger}".`);
        const stored = { targetKey: existing(await lockTarget(scope, body.target)).key, definition: toJson(body) };
        await db.policy.upsert({
          where: { tenantId_formKey: { tenantId, formKey } },
          create: { tenantId, formKey, ...stored },
          update: stored,
        });
        await followRuns(scope);
        await audit(scope, caller.actor, "policy.changed", formKey, body);
        return { form: formKey, ...body };
      }),
  }),
  route({
    name: "listPolicies",
    method: "GET",
    path: "/v1/policies",
    summary: "List the policies",
    description: "A form with none is draft-only.",
    scope: ["deliver", "admin"],
    response: z.object({ items: z.array(shownSchema) }).meta({ id: "PolicyList" }),
    handle: ({ read }) =>
      read(async ({ db, tenantId }) => {
        const rows = await db.policy.findMany({ where: { tenantId }, orderBy: { formKey: "asc" } });
        return { items: rows.map(({ formKey, definition }) => ({ form: formKey, ...fromJson<Policy>(definition) })) };
      }),
  }),
  route({
    name: "deletePolicy",
    method: "DELETE",
    path: "/v1/policies/:form",
    summary: "Make a form draft-only again",
    scope: "admin",
    params: byForm,
    handle: ({ caller, params: { form: formKey }, write }) =>
      write(async (scope) => {
        const { count } = await scope.db.policy.deleteMany({ where: { tenantId: scope.tenantId, formKey } });
        if (count === 0) throw notFound("policy");
        await followRuns(scope);
        await audit(scope, caller.actor, "policy.deleted", formKey);
      }),
  }),
  route({
    name: "getHold",
    method: "GET",
    path: "/v1/drafts/:id/hold",
    summary: "Say why a policy did not send a draft",
    scope: ["intake", "review", "deliver"],
    params: byId,
    response: z
      .object({ policy: z.boolean().describe("Whether the form has one."), failed: z.array(failedSchema) })
      .meta({ id: "Hold" }),
    handle: ({ caller, params: { id }, read }) =>
      read(async ({ db, tenantId }) => {
        const draft = await db.draft.findFirst({
          where: { ...visibleDrafts(caller), id },
          select: { formKey: true, hold: true },
        });
        if (!draft) throw notFound("draft");
        const policy = (await db.policy.count({ where: { tenantId, formKey: draft.formKey } })) > 0;
        return { policy, failed: fromJson<Failed[]>(draft.hold?.failed ?? []) };
      }),
  }),
  route({
    name: "applyPolicies",
    method: "POST",
    path: "/v1/batches/:id/apply-policies",
    summary: "Try today's policies on a batch's drafts that are not delivered",
    scope: "admin",
    params: byId,
    response: z.object({ runs: z.int() }).meta({ id: "PoliciesApplied" }),
    status: 202,
    handle: ({ platform, caller, params: { id }, write }) =>
      write(async (scope) => {
        const { db, tenantId } = scope;
        if ((await db.batch.count({ where: { tenantId, id } })) === 0) throw notFound("batch");
        const runs = await db.run.findMany({
          where: { tenantId, batchId: id, status: "succeeded" },
          select: { id: true },
          orderBy: { id: "asc" },
        });
        await owe(
          scope,
          platform.queues,
          ...runs.map((run) => ({
            operation: applyPolicy,
            input: { topic: "run.ended", subscriber: SUBSCRIBER, data: { run_id: run.id } },
            priority: BACK_FILL_PRIORITY,
          })),
        );
        await audit(scope, caller.actor, "policies.applied", id, { runs: runs.length });
        return { runs: runs.length };
      }),
  }),
];
