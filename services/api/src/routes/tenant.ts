// What a tenant's admins see and set of the tenant as a whole.
import { z } from "zod";
import { DAY_MS } from "../access/credentials.ts";
import { periodQuery } from "../http/filters.ts";
import { route, type Route } from "../http/route.ts";
import { countOverdue, retentionSchema } from "../tenants/retention.ts";
import { changeTenant, ownChangesSchema, tenantSchema, tenantView } from "../tenants/settings.ts";
import { usageOf, usageSchema } from "../tenants/usage.ts";

const MOST_FIELDS_SHOWN = 200;

const statisticsSchema = z
  .object({
    days: z.array(
      z
        .object({
          day: z.string(),
          drafts: z.int(),
          approved: z.int(),
          values: z.int().describe("Fields and slots in those drafts."),
          unaided: z.int().describe("Those that are filled with no person's help."),
        })
        .meta({ id: "DayStatistics" }),
    ),
    corrections: z.array(
      z
        .object({
          form: z.string(),
          field: z.string().describe("A field's key, or slot.column."),
          drafts: z.int().describe("Drafts in which a person changed it."),
          was_filled: z.int().describe("Of those, the ones where the run had marked it filled."),
        })
        .meta({ id: "FieldCorrections" }),
    ),
  })
  .meta({ id: "Statistics" });
type Statistics = z.infer<typeof statisticsSchema>;

export const tenantRoutes: Route[] = [
  route({
    name: "getSettings",
    method: "GET",
    path: "/v1/settings",
    summary: "Get the tenant's settings and limits",
    scope: "admin",
    response: tenantSchema,
    handle: ({ platform, read }) =>
      read(async ({ db, tenantId }) =>
        tenantView(platform.env, await db.tenant.findUniqueOrThrow({ where: { id: tenantId } })),
      ),
  }),
  route({
    name: "changeSettings",
    method: "PATCH",
    path: "/v1/settings",
    summary: "Change the tenant's settings",
    scope: "admin",
    body: ownChangesSchema,
    response: tenantSchema,
    handle: ({ platform, caller, body, write }) => write((scope) => changeTenant(scope, platform, caller.actor, body)),
  }),
  route({
    name: "countOverdue",
    method: "GET",
    path: "/v1/settings/overdue",
    summary: "How many documents a retention time would delete at once",
    scope: "admin",
    query: z.object({ retention_days: z.coerce.number().pipe(retentionSchema) }),
    response: z.object({ documents: z.int() }).meta({ id: "Overdue" }),
    handle: async ({ query, read }) => ({
      documents: await read((scope) => countOverdue(scope, query.retention_days)),
    }),
  }),
  route({
    name: "getUsage",
    method: "GET",
    path: "/v1/usage",
    summary: "Pages and tokens by day (UTC)",
    scope: "admin",
    query: periodQuery,
    response: usageSchema,
    handle: ({ query, read }) => read((scope) => usageOf(scope, query)),
  }),
  route({
    name: "getStatistics",
    method: "GET",
    path: "/v1/statistics",
    summary: "Volume, the share filled without a look, and corrections by field",
    description: "It counts the drafts that exist, by the day (UTC) on which they were made.",
    scope: "admin",
    query: z.object({ days: z.coerce.number().int().min(1).max(366).default(30), form: z.string().optional() }),
    response: statisticsSchema,
    handle: ({ query: { days, form = null }, read }) =>
      read(async ({ db, tenantId }) => {
        const since = new Date((Math.floor(Date.now() / DAY_MS) - days + 1) * DAY_MS);
        return {
          days: await db.$queryRaw<Statistics["days"]>`
            SELECT created_at::date::text AS day, count(*)::int AS drafts, count(approved_at)::int AS approved,
              sum(filled + needs_review + empty)::int AS values, sum(unaided)::int AS unaided
            FROM drafts WHERE tenant_id = ${tenantId} AND NOT trial AND created_at >= ${since} AND form_key = coalesce(${form}, form_key)
            GROUP BY created_at::date ORDER BY 1`,
          corrections: await db.$queryRaw<Statistics["corrections"]>`
            SELECT form_key AS form, name AS field, count(*)::int AS drafts, (count(*) FILTER (WHERE was_filled))::int AS was_filled
            FROM corrections WHERE tenant_id = ${tenantId} AND created_at >= ${since} AND form_key = coalesce(${form}, form_key)
            GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT ${MOST_FIELDS_SHOWN}`,
        };
      }),
  }),
];
