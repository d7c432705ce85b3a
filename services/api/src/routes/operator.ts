// The operator runs the installation, and is shown no document, file name or value.
import { failureSchema } from "@formwright/contracts/failure";
import type { Report } from "@formwright/contracts/result";
import { audit } from "@formwright/intake/audit";
import { continueRun } from "@formwright/intake/runs";
import type { Tenant } from "@formwright/store/generated/client";
import { fromJson } from "@formwright/store/json";
import { z } from "zod";
import { nameSchema, OPERATOR } from "../access/caller.ts";
import { createKey, ensureTenant } from "../access/credentials.ts";
import { periodQuery, within } from "../http/filters.ts";
import { writeOnce } from "../http/idempotency.ts";
import { paged, pageOf, pageQuery, pageSchema, timeSchema } from "../http/paging.ts";
import { notFound, Problem } from "../http/problem.ts";
import { byId, type OpenCall, openRoute, type Route } from "../http/route.ts";
import { changeTenant, operatorChangesSchema, tenantSchema, tenantView } from "../tenants/settings.ts";
import { usageOf, usageSchema } from "../tenants/usage.ts";
import { issuedKeySchema, newKeySchema } from "./keys.ts";

const byName = z.object({ name: nameSchema });
const failedRunSchema = z
  .object({ id: z.string(), tenant: z.string(), error: failureSchema.nullable(), ended_at: timeSchema })
  .meta({ id: "FailedRun" });

async function tenantNamed({ platform, params: { name } }: OpenCall<{ name: string }>): Promise<Tenant> {
  const tenant = await platform.store.system((db) => db.tenant.findUnique({ where: { name } }));
  if (!tenant) throw notFound("tenant");
  return tenant;
}

export const operatorRoutes: Route[] = [
  openRoute({
    name: "listTenants",
    method: "GET",
    path: "/v1/operator/tenants",
    summary: "List tenants, newest first",
    scope: "operator",
    query: pageQuery,
    response: pageSchema("TenantPage", tenantSchema),
    async handle({ platform, query }) {
      const { items, next_cursor } = pageOf(
        query,
        await platform.store.system((db) => db.tenant.findMany(paged(query, {}))),
      );
      return { items: items.map((tenant) => tenantView(platform.env, tenant)), next_cursor };
    },
  }),
  openRoute({
    name: "putTenant",
    method: "PUT",
    path: "/v1/operator/tenants/:name",
    summary: "Make a tenant, or change what is given: suspend it, say",
    scope: "operator",
    params: byName,
    body: operatorChangesSchema,
    response: tenantSchema,
    handle: async ({ platform, params, body }) =>
      platform.store.tenant(await ensureTenant(platform.store, params.name), (scope) =>
        changeTenant(scope, platform, OPERATOR, body),
      ),
  }),
  openRoute({
    name: "createTenantKey",
    method: "POST",
    path: "/v1/operator/tenants/:name/keys",
    summary: "Make a key for a tenant",
    description: "A new user is made, with the key's scopes. One who exists gains none.",
    scope: "operator",
    params: byName,
    body: newKeySchema,
    response: issuedKeySchema,
    status: 201,
    handle: async (call) =>
      writeOnce(call, { tenantId: (await tenantNamed(call)).id, actor: OPERATOR }, (scope) =>
        createKey(scope, OPERATOR, call.body),
      ),
  }),
  openRoute({
    name: "getTenantUsage",
    method: "GET",
    path: "/v1/operator/tenants/:name/usage",
    summary: "A tenant's pages and tokens by day (UTC)",
    scope: "operator",
    params: byName,
    query: periodQuery,
    response: usageSchema,
    handle: async (call) =>
      call.platform.store.tenant((await tenantNamed(call)).id, (scope) => usageOf(scope, call.query)),
  }),
  openRoute({
    name: "listFailedRuns",
    method: "GET",
    path: "/v1/operator/failed-runs",
    summary: "List all tenants' failed runs, newest first",
    scope: "operator",
    query: pageQuery.extend(periodQuery.shape),
    response: pageSchema("FailedRunPage", failedRunSchema),
    handle: ({ platform, query }) =>
      platform.store.system(async (db) => {
        const runs = await db.run.findMany({
          ...paged(query, { status: "failed", trial: false, endedAt: within(query) }),
          select: { id: true, tenantId: true, report: true, endedAt: true },
        });
        const tenants = await db.tenant.findMany({
          where: { id: { in: runs.map(({ tenantId }) => tenantId) } },
          select: { id: true, name: true },
        });
        const nameOf = (tenantId: string): string => tenants.find(({ id }) => id === tenantId)!.name;
        return pageOf(
          query,
          runs.map(({ id, tenantId, report, endedAt }) => ({
            id,
            tenant: nameOf(tenantId),
            error: fromJson<Report>(report).error,
            ended_at: endedAt!.toISOString(),
          })),
        );
      }),
  }),
  openRoute({
    name: "retryFailedRun",
    method: "POST",
    path: "/v1/operator/failed-runs/:id/retry",
    summary: "Try a failed run again",
    scope: "operator",
    params: byId,
    async handle(call) {
      const {
        platform,
        params: { id },
      } = call;
      const run = await platform.store.system((db) =>
        db.run.findUnique({ where: { id }, select: { tenantId: true, status: true } }),
      );
      if (!run) throw notFound("run");
      await writeOnce(call, { tenantId: run.tenantId, actor: OPERATOR }, async (scope) => {
        if (run.status !== "failed" || !(await continueRun(scope, platform.queues, id)))
          throw new Problem(409, "run_not_failed", "The run has not failed.");
        await audit(scope, OPERATOR, "run.continued", id);
      });
    },
  }),
];
