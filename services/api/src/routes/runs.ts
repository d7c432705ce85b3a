import { hasEnded, runStatusSchema } from "@formwright/contracts/result";
import { audit } from "@formwright/intake/audit";
import { cancelRun, continueRun } from "@formwright/intake/runs";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import type { Caller } from "../access/caller.ts";
import { holdings, visibleRuns } from "../access/visibility.ts";
import { fileNameSchema, receiveUpload, uploadBodies } from "../documents/upload.ts";
import { flagSchema, periodQuery, searchFor, searchSchema, within } from "../http/filters.ts";
import { paged, pageOf, pageQuery, pageSchema } from "../http/paging.ts";
import { invalidRequest, notFound, Problem } from "../http/problem.ts";
import { byId, route, type Route } from "../http/route.ts";
import { showRun, waitForEnd } from "../runs/shown.ts";
import {
  checkBacklog,
  documentsFor,
  passwordSchema,
  prepareRuns,
  runSettingsSchema,
  setPassword,
} from "../runs/start.ts";
import { runSummaries } from "../runs/views.ts";
import { runSchema, runSummarySchema } from "../schemas.ts";

const CANCEL_WAIT_SECONDS = 3;
const EXTRACT_WAIT_SECONDS = 120;
export const waitSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(300)
  .describe("How many seconds to wait for the run's end.");

/** Throws 404 unless the caller holds the run or reviews one of its drafts. Gives its document's id. */
async function steerable({ db, tenantId }: Scope, caller: Caller, id: string): Promise<string> {
  const reviewed = caller.user === null ? [] : [{ drafts: { some: { reviewer: caller.user } } }];
  const run = await db.run.findFirst({
    where: { id, tenantId, OR: [...holdings(caller), ...reviewed] },
    select: { documentId: true },
  });
  if (!run) throw notFound("run");
  return run.documentId;
}

const extractSettings = runSettingsSchema
  .pick({ owner: true, reference: true, as_of: true })
  .extend({ form: z.string().min(1).max(1500).describe("A form's key, or several joined by commas.") });

export const runRoutes: Route[] = [
  route({
    name: "createRun",
    method: "POST",
    path: "/v1/runs",
    summary: "Start reading a document into a form",
    scope: "intake",
    body: runSettingsSchema
      .extend({ document_id: z.string(), password: passwordSchema.optional() })
      .meta({ id: "NewRun" }),
    response: runSchema,
    status: 201,
    async handle(call) {
      const { caller, body } = call;
      const [id] = await call.write(async (scope) => {
        const documents = await documentsFor(scope, caller, [body.document_id]);
        const start = await prepareRuns(scope, call, body);
        await setPassword(scope, call, body.document_id, body.password);
        return start(documents);
      });
      return showRun(call, id!);
    },
  }),
  route({
    name: "extract",
    method: "POST",
    path: "/v1/extract",
    summary: "Upload a document, run it and wait for the result",
    description:
      "In a multipart body, `form`, `owner`, `reference`, `as_of` and `password` may be parts. If the wait runs out, the run comes back unfinished.",
    scope: "intake",
    query: extractSettings
      .partial()
      .extend({ name: fileNameSchema.optional(), wait: waitSchema.default(EXTRACT_WAIT_SECONDS) }),
    accepts: uploadBodies,
    response: runSchema,
    async handle(call) {
      await using upload = await receiveUpload(call, call.query.name);
      const { arrival, name, fields } = upload;
      const { data: settings, error } = extractSettings.safeParse({ ...call.query, ...fields });
      if (error) throw invalidRequest(`${error.issues[0]!.path.join(".")}: ${error.issues[0]!.message}.`);
      const [id] = await call.write(
        async (scope) => {
          const start = await prepareRuns(scope, call, settings);
          const documentId = await arrival.file(scope, {
            name,
            password: fields.password,
            uploader: call.caller.actor,
          });
          return start([{ id: documentId, name, content: arrival.content }]);
        },
        [arrival.content, name, settings],
      );
      await waitForEnd(call, id!, call.query.wait);
      return await showRun(call, id!);
    },
  }),
  route({
    name: "listRuns",
    method: "GET",
    path: "/v1/runs",
    summary: "List runs, newest first",
    scope: "intake",
    query: pageQuery.extend(periodQuery.shape).extend({
      q: searchSchema.optional().describe("Words to find in the file's name and the reference."),
      status: runStatusSchema.optional(),
      form: z.string().optional(),
      owner: z.string().optional(),
      pool: flagSchema.optional().describe("Whether it has no owner."),
      batch_id: z.string().optional(),
      document_id: z.string().optional(),
      reference: z.string().optional(),
    }),
    response: pageSchema("RunPage", runSummarySchema),
    async handle({ platform, caller, query, read }) {
      const { items, next_cursor } = await read(async ({ db, tenantId }) => {
        const { status, owner, reference, form, pool } = query;
        const versions =
          form === undefined
            ? undefined
            : await db.formVersion.findMany({ where: { tenantId, key: form }, select: { id: true } });
        const AND = [
          visibleRuns(caller),
          {
            trial: false,
            status,
            owner,
            reference,
            batchId: query.batch_id,
            documentId: query.document_id,
            createdAt: within(query),
          },
          versions ? { formIds: { hasSome: versions.map(({ id }) => id) } } : {},
          pool ? { owner: pool === "true" ? null : { not: null } } : {},
          ...searchFor(query.q),
        ];
        return pageOf(query, await db.run.findMany({ ...paged(query, { AND }), select: { id: true } }));
      });
      return {
        items: await runSummaries(
          platform.store,
          caller,
          items.map(({ id }) => id),
        ),
        next_cursor,
      };
    },
  }),
  route({
    name: "getRun",
    method: "GET",
    path: "/v1/runs/:id",
    summary: "Get a run's result",
    scope: "intake",
    params: byId,
    query: z.object({ wait: waitSchema.optional() }),
    response: runSchema,
    async handle(call) {
      const run = await showRun(call, call.params.id);
      if (!call.query.wait || hasEnded(run.status)) return run;
      await waitForEnd(call, run.id, call.query.wait);
      return showRun(call, run.id);
    },
  }),
  route({
    name: "cancelRun",
    method: "POST",
    path: "/v1/runs/:id/cancel",
    summary: "Stop a run, with its OCR and model calls",
    description: "What has been found stays. A run that has ended is left as it is.",
    scope: "intake",
    params: byId,
    response: runSchema,
    async handle(call) {
      const { caller, params } = call;
      await call.write(async (scope) => {
        await steerable(scope, caller, params.id);
        if (await cancelRun(scope, call.platform.queues, params.id))
          await audit(scope, caller.actor, "run.cancelled", params.id);
      });
      await waitForEnd(call, params.id, CANCEL_WAIT_SECONDS);
      return showRun(call, params.id);
    },
  }),
  route({
    name: "continueRun",
    method: "POST",
    path: "/v1/runs/:id/continue",
    summary: "Read the pages that were left, or try a failed run again",
    description: "What a person has typed stays. If a draft changes, its approval is void.",
    scope: "intake",
    params: byId,
    body: z.object({ password: passwordSchema.optional() }).meta({ id: "Continuation" }),
    response: runSchema,
    async handle(call) {
      const { caller, params, body } = call;
      await call.write(async (scope) => {
        await setPassword(scope, call, await steerable(scope, caller, params.id), body.password);
        if (!(await continueRun(scope, call.platform.queues, params.id)))
          throw new Problem(409, "run_not_ended", "The run is still going.");
        await checkBacklog(scope, call, 0);
        await audit(scope, caller.actor, "run.continued", params.id);
      });
      return showRun(call, params.id);
    },
  }),
];
