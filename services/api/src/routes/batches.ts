import { runStatusSchema } from "@formwright/contracts/result";
import { audit } from "@formwright/intake/audit";
import { UNFINISHED } from "@formwright/intake/run-ended";
import { cancelRuns } from "@formwright/intake/runs";
import { newId } from "@formwright/runtime/ids";
import type { Batch } from "@formwright/store/generated/client";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import type { Caller } from "../access/caller.ts";
import { holdings } from "../access/visibility.ts";
import { fileNameSchema } from "../documents/upload.ts";
import { paged, pageOf, pageQuery, pageSchema, timeSchema } from "../http/paging.ts";
import { notFound } from "../http/problem.ts";
import { byId, route, type Route } from "../http/route.ts";
import { documentsFor, holderOf, prepareRuns, runSettingsSchema } from "../runs/start.ts";
import { referenceSchema } from "../schemas.ts";

const MAX_BATCH_SIZE = 5000;

const refusedSchema = z
  .strictObject({ file: fileNameSchema, code: z.string().max(100), message: z.string().max(1000) })
  .meta({ id: "RefusedFile" });

const batchSchema = z
  .object({
    id: z.string(),
    owner: z.string().nullable(),
    reference: z.string().nullable(),
    created_at: timeSchema,
    total: z.int(),
    ended: z.boolean(),
    refused: z.array(refusedSchema),
    runs: z
      .object({ queued: z.int(), running: z.int(), succeeded: z.int(), failed: z.int(), cancelled: z.int() })
      .meta({ id: "BatchProgress" }),
  })
  .meta({ id: "Batch" });
type BatchView = z.infer<typeof batchSchema>;

const newBatchSchema = runSettingsSchema
  .extend({
    documents: z
      .array(
        z.union([
          z.string(),
          z.object({ id: z.string(), reference: referenceSchema }).meta({ id: "ReferencedDocument" }),
        ]),
      )
      .min(1)
      .max(MAX_BATCH_SIZE)
      .describe("Ids of uploaded documents. A run without a reference of its own gets the batch's."),
    refused: z
      .array(refusedSchema)
      .max(MAX_BATCH_SIZE)
      .optional()
      .describe("Files that could not be uploaded, for the report."),
  })
  .meta({ id: "NewBatch" });

async function withProgress({ db, tenantId }: Scope, batches: Batch[]): Promise<BatchView[]> {
  const groups = await db.run.groupBy({
    by: ["batchId", "status"],
    where: { tenantId, batchId: { in: batches.map(({ id }) => id) } },
    _count: true,
  });
  return batches.map(({ id, owner, reference, refused, createdAt }) => {
    const runs = { queued: 0, running: 0, succeeded: 0, failed: 0, cancelled: 0 };
    for (const { batchId, status, _count } of groups) if (batchId === id) runs[runStatusSchema.parse(status)] = _count;
    const total = Object.values(runs).reduce((sum, count) => sum + count);
    return {
      id,
      owner,
      reference,
      created_at: createdAt.toISOString(),
      total,
      refused: fromJson<BatchView["refused"]>(refused),
      ended: runs.queued + runs.running === 0,
      runs,
    };
  });
}

export async function batchView(scope: Scope, caller: Caller, id: string): Promise<BatchView> {
  const batch = await scope.db.batch.findFirst({ where: { id, tenantId: scope.tenantId, OR: holdings(caller) } });
  if (!batch) throw notFound("batch");
  return (await withProgress(scope, [batch]))[0]!;
}

export const batchRoutes: Route[] = [
  route({
    name: "createBatch",
    method: "POST",
    path: "/v1/batches",
    summary: "Start a run for each of many documents",
    description: "All start or none. List them with `GET /v1/runs?batch_id=`.",
    scope: "intake",
    body: newBatchSchema,
    response: batchSchema,
    status: 201,
    async handle(call) {
      const { caller, body } = call;
      const wanted = body.documents.map((entry) => (typeof entry === "string" ? { id: entry } : entry));
      const id = await call.write(async (scope) => {
        const documents = await documentsFor(
          scope,
          caller,
          wanted.map((entry) => entry.id),
        );
        const start = await prepareRuns(scope, call, body, documents.length);
        const batchId = newId("bat");
        await scope.db.batch.createMany({
          data: {
            id: batchId,
            tenantId: scope.tenantId,
            reference: body.reference,
            refused: body.refused,
            ...(await holderOf(scope, caller, body.owner)),
          },
        });
        await start(documents.map((document, at) => ({ ...document, ...wanted[at], batchId })));
        return batchId;
      });
      return call.read((scope) => batchView(scope, caller, id));
    },
  }),
  route({
    name: "listBatches",
    method: "GET",
    path: "/v1/batches",
    summary: "List batches, newest first",
    scope: "intake",
    query: pageQuery,
    response: pageSchema("BatchPage", batchSchema),
    handle: ({ caller, query, read }) =>
      read(async (scope) => {
        const { items, next_cursor } = pageOf(
          query,
          await scope.db.batch.findMany(paged(query, { tenantId: scope.tenantId, OR: holdings(caller) })),
        );
        return { items: await withProgress(scope, items), next_cursor };
      }),
  }),
  route({
    name: "getBatch",
    method: "GET",
    path: "/v1/batches/:id",
    summary: "Get a batch's progress",
    scope: "intake",
    params: byId,
    response: batchSchema,
    handle: ({ caller, params, read }) => read((scope) => batchView(scope, caller, params.id)),
  }),
  route({
    name: "cancelBatch",
    method: "POST",
    path: "/v1/batches/:id/cancel",
    summary: "Cancel a batch's unfinished runs",
    scope: "intake",
    params: byId,
    response: batchSchema,
    async handle({ caller, params, platform, read, write }) {
      await write(async (scope) => {
        await batchView(scope, caller, params.id);
        const runs = await scope.db.run.findMany({
          where: { tenantId: scope.tenantId, batchId: params.id, status: UNFINISHED, OR: holdings(caller) },
          select: { id: true },
        });
        await audit(scope, caller.actor, "batch.cancelled", params.id, {
          runs: await cancelRuns(
            scope,
            platform.queues,
            runs.map(({ id }) => id),
          ),
        });
      });
      return read((scope) => batchView(scope, caller, params.id));
    },
  }),
];
