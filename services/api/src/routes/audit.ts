import { audit } from "@formwright/intake/audit";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { csv, CSV_TYPE, everyPage, JSON_TYPE, jsonArray, mapChunks, streamOf } from "../export/formats.ts";
import { asDownload } from "../http/download.ts";
import { periodQuery, within } from "../http/filters.ts";
import { type Page, paged, pageOf, type PageQuery, pageQuery, pageSchema, timeSchema } from "../http/paging.ts";
import { route, type Route } from "../http/route.ts";

const entrySchema = z
  .object({
    id: z.string(),
    at: timeSchema,
    actor: z.string(),
    action: z.string(),
    subject: z.string(),
    detail: z.record(z.string(), z.unknown()),
  })
  .meta({ id: "AuditEntry" });
type Entry = z.infer<typeof entrySchema>;

const filterSchema = periodQuery.extend({
  actor: z.string().optional(),
  action: z.string().optional(),
  subject: z.string().optional(),
});

async function entriesOf(
  { db, tenantId }: Scope,
  query: z.infer<typeof filterSchema> & PageQuery,
): Promise<Page<Entry>> {
  const where = {
    tenantId,
    actor: query.actor,
    action: query.action,
    subject: query.subject,
    createdAt: within(query),
  };
  const rows = await db.auditEntry.findMany(paged(query, where));
  return pageOf(
    query,
    rows.map(({ id, createdAt, actor, action, subject, detail }) => ({
      id,
      at: createdAt.toISOString(),
      actor,
      action,
      subject,
      detail: fromJson<Entry["detail"]>(detail),
    })),
  );
}

export const auditRoutes: Route[] = [
  route({
    name: "listAuditEntries",
    method: "GET",
    path: "/v1/audit",
    summary: "Read the audit log, newest first",
    scope: "admin",
    query: pageQuery.extend(filterSchema.shape),
    response: pageSchema("AuditPage", entrySchema),
    handle: ({ query, read }) => read((scope) => entriesOf(scope, query)),
  }),
  route({
    name: "exportAuditLog",
    method: "GET",
    path: "/v1/audit/export",
    summary: "Export the audit log",
    scope: "admin",
    query: filterSchema.extend({ format: z.enum(["json", "csv"]).default("json") }),
    response: [CSV_TYPE, JSON_TYPE],
    async handle({ caller, query, reply, read }) {
      await read((scope) => audit(scope, caller.actor, "audit.exported", scope.tenantId));
      const chunks = everyPage((page) => read((scope) => entriesOf(scope, { ...query, ...page })));
      asDownload(reply, `audit.${query.format}`, query.format === "json" ? JSON_TYPE : `${CSV_TYPE}; charset=utf-8`);
      if (query.format === "json") return streamOf(jsonArray(chunks));
      return streamOf(
        csv(
          Object.keys(entrySchema.shape),
          mapChunks(chunks, (entry) => [Object.values({ ...entry, detail: JSON.stringify(entry.detail) })]),
        ),
      );
    },
  }),
];
