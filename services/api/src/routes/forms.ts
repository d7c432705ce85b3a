import { CodedError } from "@formwright/contracts/failure";
import { type Form, formSchema } from "@formwright/contracts/form";
import { etagOf } from "@formwright/contracts/preconditions";
import { builtinForm, builtinKeys } from "@formwright/forms/builtin";
import { parseForm } from "@formwright/forms/definition";
import { audit } from "@formwright/intake/audit";
import {
  currentForm,
  formVersions,
  lockForm,
  putForm,
  removeForm,
  type StoredForm,
  TRIAL_KEY,
} from "@formwright/intake/forms";
import type { Scope } from "@formwright/store/store";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { isStale } from "../http/if-match.ts";
import { bytesOf } from "../http/input.ts";
import { binarySchema } from "../http/openapi.ts";
import { timeSchema } from "../http/paging.ts";
import { notFound, Problem } from "../http/problem.ts";
import { byKey, route, type Route } from "../http/route.ts";

const MAX_DEFINITION_BYTES = 2 ** 20;

const storedFormSchema = z
  .object({ key: z.string(), version: z.int(), builtin: z.boolean(), definition: formSchema })
  .meta({ id: "StoredForm" });
const formEntrySchema = z
  .object({
    key: z.string(),
    title: z.string(),
    description: z.string().nullable(),
    builtin: z.boolean(),
    replaces_builtin: z.boolean(),
    version: z.int().nullable().describe("Null for a built-in form that has not been used."),
  })
  .meta({ id: "FormEntry" });

export const definitionBodies = { "application/json": formSchema, "application/yaml": binarySchema };

export const definitionIn = async (request: FastifyRequest): Promise<Form> =>
  parseForm(await bytesOf(request, MAX_DEFINITION_BYTES));

function shown(reply: FastifyReply, { version, builtin, form }: StoredForm): z.infer<typeof storedFormSchema> {
  reply.header("etag", etagOf({ version }));
  return { key: form.key, version, builtin, definition: form };
}

async function entriesOf(scope: Scope): Promise<z.infer<typeof formEntrySchema>[]> {
  const latest = await scope.db.$queryRaw<{ id: string; removed: boolean }[]>`
    SELECT DISTINCT ON (key) id, removed FROM form_versions WHERE tenant_id = ${scope.tenantId} AND NOT starts_with(key, ${TRIAL_KEY}) ORDER BY key, version DESC`;
  const stored = await formVersions(
    scope,
    latest.filter(({ removed }) => !removed).map(({ id }) => id),
  );
  const unused = builtinKeys
    .filter((key) => !stored.some(({ form }) => form.key === key))
    .map((key) => ({ form: builtinForm(key)!, builtin: true, version: null }));
  return [...stored, ...unused]
    .map(({ form, builtin, version }) => ({
      key: form.key,
      title: form.title,
      description: form.description ?? null,
      builtin,
      replaces_builtin: !builtin && builtinKeys.includes(form.key),
      version,
    }))
    .toSorted((a, b) => Number(a.builtin) - Number(b.builtin) || a.key.localeCompare(b.key));
}

export const formRoutes: Route[] = [
  route({
    name: "listForms",
    method: "GET",
    path: "/v1/forms",
    summary: "List the tenant's forms and the built-in ones",
    scope: "any",
    response: z.object({ items: z.array(formEntrySchema) }).meta({ id: "Forms" }),
    handle: async ({ read }) => ({ items: await read(entriesOf) }),
  }),
  route({
    name: "getForm",
    method: "GET",
    path: "/v1/forms/:key",
    summary: "Get a form's definition",
    scope: "any",
    params: byKey,
    query: z.object({
      version: z.coerce.number().pipe(z.int32().min(1)).optional().describe("The latest by default."),
    }),
    response: storedFormSchema,
    handle: ({ params: { key }, query: { version }, reply, read }) =>
      read(async (scope) => {
        if (version === undefined) return shown(reply, await currentForm(scope, key));
        const row = await scope.db.formVersion.findFirst({
          where: { tenantId: scope.tenantId, key, version },
          select: { id: true },
        });
        if (!row) throw notFound("version of the form");
        return shown(reply, (await formVersions(scope, [row.id]))[0]!);
      }),
  }),
  route({
    name: "listFormVersions",
    method: "GET",
    path: "/v1/forms/:key/versions",
    summary: "List a form's versions, newest first",
    scope: "any",
    params: byKey,
    response: z
      .object({
        items: z.array(
          z.object({ version: z.int(), builtin: z.boolean(), created_at: timeSchema }).meta({ id: "FormVersion" }),
        ),
      })
      .meta({ id: "FormVersions" }),
    handle: ({ params: { key }, read }) =>
      read(async (scope) => {
        await currentForm(scope, key);
        const rows = await scope.db.formVersion.findMany({
          where: { tenantId: scope.tenantId, key },
          orderBy: { version: "desc" },
          omit: { definition: true },
        });
        return {
          items: rows.map(({ version, builtin, createdAt }) => ({
            version,
            builtin,
            created_at: createdAt.toISOString(),
          })),
        };
      }),
  }),
  route({
    name: "putForm",
    method: "PUT",
    path: "/v1/forms/:key",
    summary: "Store a form's definition",
    description:
      "Each change is a new version, and a run keeps the one that it started with. A built-in form of the same key is replaced, for this tenant.",
    scope: "admin",
    params: byKey,
    headers: { "If-Match": 'The ETag of the version that was changed, or `"0"` for a new form. 412 if it is stale.' },
    accepts: definitionBodies,
    response: storedFormSchema,
    async handle({ caller, params, request, reply, write }) {
      const form = await definitionIn(request);
      if (form.key !== params.key)
        throw new CodedError("invalid_form", `The definition's key is "${form.key}", but the path names another.`);
      return write(async (scope) => {
        if (isStale(request, etagOf({ version: await lockForm(scope, form.key) })))
          throw new Problem(412, "stale_form", "Someone has stored this form since that version. Get it again.");
        const stored = await putForm(scope, form);
        await audit(scope, caller.actor, "form.stored", form.key, { version: stored.version });
        return shown(reply, stored);
      });
    },
  }),
  route({
    name: "deleteForm",
    method: "DELETE",
    path: "/v1/forms/:key",
    summary: "Remove the tenant's own form",
    description: "Its drafts stay as they are. If it replaced a built-in form, that one is back.",
    scope: "admin",
    params: byKey,
    handle: ({ caller, params: { key }, write }) =>
      write(async (scope) => {
        await lockForm(scope, key);
        const stored = await currentForm(scope, key);
        if (stored.builtin) throw new Problem(409, "form_builtin", "A built-in form cannot be removed.");
        // It would send the drafts of whatever form has this key next.
        if (await scope.db.policy.count({ where: { tenantId: scope.tenantId, formKey: key } }))
          throw new Problem(409, "form_has_policy", "Remove the form's policy first.");
        await removeForm(scope, stored);
        await audit(scope, caller.actor, "form.removed", key);
      }),
  }),
];
