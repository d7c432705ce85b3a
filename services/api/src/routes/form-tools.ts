// Help with writing a form. None of it stores a version.
import { shelfOf } from "@formwright/blobs/shelf";
import { CodedError } from "@formwright/contracts/failure";
import { fieldTypes, formSchema } from "@formwright/contracts/form";
import { hasEnded } from "@formwright/contracts/result";
import { chosenSourceSchema } from "@formwright/drafts/changes";
import { parseForm } from "@formwright/forms/definition";
import { bare } from "@formwright/forms/fold";
import { labelsOf } from "@formwright/forms/operands";
import { currentForm, putTrialForm } from "@formwright/intake/forms";
import { createRun, type NewRun } from "@formwright/intake/runs";
import { suggestForm } from "@formwright/stage/pipeline";
import { perform } from "@formwright/stage/tasks";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { visibleRuns } from "../access/visibility.ts";
import { pointedField } from "../forms/pointed-field.ts";
import { notFound, Problem } from "../http/problem.ts";
import { byKey, type Call, route, type Route } from "../http/route.ts";
import { showRun, waitForEnd } from "../runs/shown.ts";
import { checkBacklog, documentsFor, holderOf, passwordSchema, setPassword } from "../runs/start.ts";
import { runSchema } from "../schemas.ts";
import { definitionBodies, definitionIn } from "./forms.ts";
import { uploading } from "./documents.ts";
import { waitSchema } from "./runs.ts";

const SAMPLE_PAGES = 6;
const SAMPLE_WAIT_SECONDS = 120;
/** One draft may be a slip; two are a habit. */
const LEAST_DRAFTS = 2;

const sampleSchema = z
  .object({ document_id: z.string(), password: passwordSchema.optional() })
  .meta({ id: "SampleDocument" });
const aliasSchema = z.object({ field: z.string(), alias: z.string(), drafts: z.int() }).meta({ id: "AliasSuggestion" });

async function startTrial(
  scope: Scope,
  call: Call<unknown, unknown, z.infer<typeof sampleSchema>>,
  run: Pick<NewRun, "formIds" | "options">,
): Promise<string> {
  const { document_id: documentId, password } = call.body;
  await documentsFor(scope, call.caller, [documentId]);
  await checkBacklog(scope, call, 1);
  await setPassword(scope, call, documentId, password);
  return createRun(scope, call.platform, { ...run, ...(await holderOf(scope, call.caller)), documentId, trial: true });
}

async function aliasesFor(scope: Scope, key: string): Promise<z.infer<typeof aliasSchema>[]> {
  const { form } = await currentForm(scope, key);
  const groups = await scope.db.correction.groupBy({
    by: ["name", "label"],
    where: { tenantId: scope.tenantId, formKey: key, label: { not: null } },
    _count: true,
  });
  const known = new Set(form.fields.flatMap(labelsOf).map(bare));
  const fresh = groups.filter(
    ({ name, label }) => form.fields.some((field) => field.key === name) && !known.has(bare(label!)),
  );
  return [
    ...Map.groupBy(
      fresh.toSorted((a, b) => b._count - a._count),
      ({ name, label }) => `${name} ${bare(label!)}`,
    ).values(),
  ]
    .map((spellings) => ({
      field: spellings[0]!.name,
      alias: spellings[0]!.label!,
      drafts: spellings.reduce((sum, { _count }) => sum + _count, 0),
    }))
    .filter(({ drafts }) => drafts >= LEAST_DRAFTS)
    .toSorted((a, b) => b.drafts - a.drafts);
}

export const formToolRoutes: Route[] = [
  route({
    name: "checkForm",
    method: "POST",
    path: "/v1/form-tools/check",
    summary: "Check a definition without storing it",
    description: "A faulty one is refused as `invalid_form`, just as storing it would be.",
    scope: "admin",
    accepts: definitionBodies,
    response: formSchema,
    async handle({ request, write }) {
      const form = await definitionIn(request);
      return write(async () => form, form);
    },
  }),
  route({
    ...uploading,
    name: "uploadSpecimen",
    path: "/v1/form-tools/documents",
    summary: "Upload a document to try definitions on",
    scope: "admin",
  }),
  route({
    name: "tryForm",
    method: "POST",
    path: "/v1/form-tools/try",
    summary: "Start a run with a definition that is not stored",
    description:
      "Follow it like any run. It appears in no list, webhook or statistic, its drafts cannot be submitted, and it is deleted after a day.",
    scope: "admin",
    query: z.object({ wait: waitSchema.optional() }),
    body: sampleSchema
      .extend({
        definition: z
          .union([z.string(), z.record(z.string(), z.unknown())])
          .describe("YAML or JSON as text, or the object."),
      })
      .meta({ id: "Trial" }),
    response: runSchema,
    status: 201,
    async handle(call) {
      const form = parseForm(call.body.definition);
      const id = await call.write(async (scope) =>
        startTrial(scope, call, { formIds: [(await putTrialForm(scope, form)).id] }),
      );
      if (call.query.wait) await waitForEnd(call, id, call.query.wait);
      return showRun(call, id);
    },
  }),
  route({
    name: "suggestForm",
    method: "POST",
    path: "/v1/form-tools/suggest",
    summary: "Propose a definition from the labels and tables in a document",
    scope: "admin",
    body: sampleSchema,
    response: formSchema,
    async handle(call) {
      const runId = await call.write((scope) =>
        startTrial(scope, call, { formIds: [], options: { pageCap: SAMPLE_PAGES } }),
      );
      await waitForEnd(call, runId, SAMPLE_WAIT_SECONDS);
      const { status, error, coverage, document_id } = await showRun(call, runId);
      if (!hasEnded(status))
        throw new Problem(503, "stage_unavailable", "The document was not read in time. Try again.");
      if (error) throw new CodedError(error.code, error.message);
      const [document] = await call.read((scope) => documentsFor(scope, call.caller, [document_id]));
      return perform(call.platform, call.caller.tenantId, suggestForm, {
        runId,
        content: document!.content,
        passwordSealed: null,
        formIds: [],
        pages: coverage.pages_read,
      });
    },
  }),
  route({
    name: "suggestField",
    method: "POST",
    path: "/v1/form-tools/field",
    summary: "Propose a field from a value in a trial's document",
    scope: "admin",
    body: z.object({ run_id: z.string(), source: chosenSourceSchema }).meta({ id: "PointedValue" }),
    response: z.object({ label: z.string(), type: z.enum(fieldTypes) }).meta({ id: "FieldSuggestion" }),
    async handle({ platform, caller, body: { run_id: id, source }, read }) {
      const run = await read(({ db }) =>
        db.run.findFirst({ where: { ...visibleRuns(caller), id, trial: true }, select: { document: true } }),
      );
      const layout =
        run && (await shelfOf(platform.blobs, caller.tenantId, run.document.content).layout(id, source.page).find());
      if (!layout) throw notFound("page of a trial");
      return pointedField(layout, source);
    },
  }),
  route({
    name: "listAliasSuggestions",
    method: "GET",
    path: "/v1/forms/:key/alias-suggestions",
    summary: "Labels that people keep pointing to, and that the form does not know",
    scope: "admin",
    params: byKey,
    response: z.object({ items: z.array(aliasSchema) }).meta({ id: "AliasSuggestions" }),
    handle: async ({ params, read }) => ({ items: await read((scope) => aliasesFor(scope, params.key)) }),
  }),
];
