import { isDeepStrictEqual } from "node:util";
import { type Organisation, organisationSchema } from "@formwright/contracts/organisation";
import { directoryKey, parseDirectory } from "@formwright/forms/directory";
import { audit } from "@formwright/intake/audit";
import { replaceDirectory, wholeDirectory } from "@formwright/intake/directory";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { csv, CSV_TYPE, streamOf } from "../export/formats.ts";
import { asDownload } from "../http/download.ts";
import { searchSchema } from "../http/filters.ts";
import { bytesOf, checkStorable } from "../http/input.ts";
import { binarySchema } from "../http/openapi.ts";
import { pageOf, pageQuery } from "../http/paging.ts";
import { route, type Route } from "../http/route.ts";

const MAX_DIRECTORY_BYTES = 16 * 2 ** 20;

const MOST_EXAMPLES = 10;

const listBodies = {
  "application/json": z.array(organisationSchema.partial({ id: true }).meta({ id: "NewOrganisation" })),
  "text/csv": binarySchema,
};

async function listIn(request: FastifyRequest): Promise<Organisation[]> {
  const organisations = parseDirectory(await bytesOf(request, MAX_DIRECTORY_BYTES));
  checkStorable(organisations);
  return organisations;
}

const someSchema = z
  .object({ count: z.int(), examples: z.array(organisationSchema) })
  .meta({ id: "SomeOrganisations" });
const changesSchema = z
  .object({ added: someSchema, changed: someSchema, removed: someSchema, unchanged: z.int() })
  .meta({ id: "DirectoryChanges" });

function changesBetween(before: Organisation[], after: Organisation[]): z.infer<typeof changesSchema> {
  const [known, kept] = [new Map(before.map((each) => [each.id, each])), new Set(after.map(({ id }) => id))];
  const some = (all: Organisation[]): z.infer<typeof someSchema> => ({
    count: all.length,
    examples: all.slice(0, MOST_EXAMPLES),
  });
  const added = after.filter(({ id }) => !known.has(id));
  const changed = after.filter((each) => known.has(each.id) && !isDeepStrictEqual(known.get(each.id), each));
  return {
    added: some(added),
    changed: some(changed),
    removed: some(before.filter(({ id }) => !kept.has(id))),
    unchanged: after.length - added.length - changed.length,
  };
}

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
    accepts: listBodies,
    response: z.object({ total: z.int() }).meta({ id: "StoredDirectory" }),
    async handle({ caller, request, write }) {
      const organisations = await listIn(request);
      return write(async (scope) => {
        await replaceDirectory(scope, organisations);
        await audit(scope, caller.actor, "directory.replaced", scope.tenantId, { total: organisations.length });
        return { total: organisations.length };
      });
    },
  }),
  route({
    name: "compareDirectory",
    method: "POST",
    path: "/v1/directory/changes",
    summary: "Say what replacing the directory with a list would change",
    scope: "admin",
    accepts: listBodies,
    response: changesSchema,
    async handle({ request, read }) {
      const organisations = await listIn(request);
      return changesBetween(await read(wholeDirectory), organisations);
    },
  }),
  route({
    name: "exportDirectory",
    method: "GET",
    path: "/v1/directory/export",
    summary: "Export the directory, as a list that can be loaded again",
    scope: "admin",
    response: [CSV_TYPE],
    async handle({ reply, read }) {
      const rows = (await read(wholeDirectory)).map(({ id, name, aliases }) => [id, name, aliases.join(";")]);
      asDownload(reply, "directory.csv", `${CSV_TYPE}; charset=utf-8`);
      return streamOf(csv(["id", "name", "aliases"], [rows]));
    },
  }),
];
