import { organisationSchema } from "@formwright/contracts/organisation";
import { directoryKey, parseDirectory } from "@formwright/forms/directory";
import { audit } from "@formwright/intake/audit";
import { replaceDirectory } from "@formwright/intake/directory";
import { z } from "zod";
import { searchSchema } from "../http/filters.ts";
import { bytesOf, checkStorable } from "../http/input.ts";
import { binarySchema } from "../http/openapi.ts";
import { pageOf, pageQuery } from "../http/paging.ts";
import { route, type Route } from "../http/route.ts";

const MAX_DIRECTORY_BYTES = 16 * 2 ** 20;

export const directoryRoutes: Route[] = [
  route({
    name: "listOrganisations",
    method: "GET",
    path: "/v1/directory",
    summary: "List the tenant's organisations, by id",
    scope: ["admin", "review"],
    query: pageQuery.extend({ q: searchSchema.optional().describe("Part of a name or alias, or a whole id.") }),
    response: z
      .object({
        items: z.array(organisationSchema),
        next_cursor: z.string().nullable(),
        total: z.int().describe("In the whole directory."),
      })
      .meta({ id: "OrganisationPage" }),
    handle: ({ query, read }) =>
      read(async ({ db, tenantId }) => {
        const { q = "", cursor = "", limit } = query;
        const rows = await db.$queryRaw<z.infer<typeof organisationSchema>[]>`
          SELECT id, name, aliases FROM organisations
          WHERE tenant_id = ${tenantId} AND id > ${cursor} AND (id = ${q} OR strpos(array_to_string(keys, ' '), ${directoryKey(q)}) > 0)
          ORDER BY id LIMIT ${limit + 1}`;
        return { ...pageOf(query, rows), total: await db.organisation.count({ where: { tenantId } }) };
      }),
  }),
  route({
    name: "putDirectory",
    method: "PUT",
    path: "/v1/directory",
    summary: "Replace the tenant's organisations",
    description:
      "CSV or JSON with a `name`, and optionally an `id` and `aliases`, for each. With an empty list, names are plain text again.",
    scope: "admin",
    accepts: {
      "application/json": z.array(organisationSchema.partial({ id: true }).meta({ id: "NewOrganisation" })),
      "text/csv": binarySchema,
    },
    response: z.object({ total: z.int() }).meta({ id: "StoredDirectory" }),
    async handle({ caller, request, write }) {
      const organisations = parseDirectory(await bytesOf(request, MAX_DIRECTORY_BYTES));
      checkStorable(organisations);
      return write(async (scope) => {
        await replaceDirectory(scope, organisations);
        await audit(scope, caller.actor, "directory.replaced", scope.tenantId, { total: organisations.length });
        return { total: organisations.length };
      });
    },
  }),
];
