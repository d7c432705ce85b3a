import { failureSchema } from "@formwright/contracts/failure";
import { confirm } from "@formwright/delivery/confirm";
import { outdatedAmong } from "@formwright/delivery/corrections";
import {
  attachmentStates,
  type Delivery,
  deliveryStates,
  deliverySteps,
  findDelivery,
} from "@formwright/delivery/deliveries";
import { type Difference, differenceSchema } from "@formwright/delivery/differences";
import { findPreview } from "@formwright/delivery/previews";
import { actionsOf, settle, settlementSchema } from "@formwright/delivery/settle";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { paged, pageOf, pageQuery, pageSchema, timeSchema } from "../../http/paging.ts";
import { notFound } from "../../http/problem.ts";
import { byId, route } from "../../http/route.ts";
import { as409 } from "./conflicts.ts";

const deliverySchema = z
  .object({
    id: z.string(),
    state: z.enum(deliveryStates),
    step: z
      .enum(deliverySteps)
      .nullable()
      .describe("What is being done, or is next. Null if nothing more happens by itself."),
    paused: z.boolean().describe("It waits for its target to be resumed."),
    needs_person: z.boolean(),
    outdated: z.boolean().describe("The draft has other values now than those from which the record was made."),
    actions: z.array(settlementSchema.shape.action).describe("How it can be settled now."),
    error: failureSchema.nullable(),
    target_reply: z.string().nullable().describe("What the target said when it refused."),
    differences: z.array(differenceSchema),
    record_id: z.string().nullable(),
    duplicate_of: z.string().nullable(),
    attachment: z.enum(attachmentStates).nullable(),
    screenshots: z.array(z.string()).describe("The steps of a browser target that have one."),
    sends: z.int().describe("Requests that may have made a record."),
    idempotency_key: z.string(),
    preview_id: z.string(),
    draft_id: z.string(),
    file: z.string().nullable().describe("Null once the document is deleted."),
    form: z.string(),
    target: z.string(),
    reference: z.string().nullable(),
    confirmed_by: z.string(),
    settled_by: z.string().nullable(),
    created_at: timeSchema,
    updated_at: timeSchema,
  })
  .meta({ id: "Delivery" });
type Shown = z.infer<typeof deliverySchema>;

async function shown(scope: Scope, deliveries: Delivery[]): Promise<Shown[]> {
  const { db, tenantId } = scope;
  const outdated = await outdatedAmong(scope, deliveries);
  const previews = await db.preview.findMany({
    where: { tenantId, id: { in: deliveries.map(({ previewId }) => previewId) } },
    select: {
      id: true,
      differences: true,
      reply: true,
      screenshots: { select: { step: true } },
      draft: { select: { run: { select: { document: { select: { name: true } } } } } },
    },
  });
  const paused = await db.target.findMany({ where: { tenantId, pausedAt: { not: null } }, select: { key: true } });
  return deliveries.map((delivery) => {
    const { id, state, step, error, attachment, sends, reference } = delivery;
    const preview = previews.find((each) => each.id === delivery.previewId);
    return {
      id,
      state,
      step,
      paused: step === "queued" && paused.some(({ key }) => key === delivery.targetKey),
      needs_person: delivery.needsPerson,
      outdated: outdated.has(id),
      actions: actionsOf(delivery, outdated.has(id)),
      error,
      target_reply: preview?.reply ?? null,
      differences: fromJson<Difference[]>(preview?.differences ?? []),
      record_id: delivery.recordId,
      duplicate_of: delivery.duplicateOf,
      attachment,
      screenshots: preview?.screenshots.map((screenshot) => screenshot.step) ?? [],
      sends,
      idempotency_key: delivery.key,
      preview_id: delivery.previewId,
      draft_id: delivery.draftId,
      file: preview?.draft.run.document.name ?? null,
      form: delivery.formKey,
      target: delivery.targetKey,
      reference,
      confirmed_by: delivery.confirmedBy,
      settled_by: delivery.settledBy,
      created_at: delivery.createdAt.toISOString(),
      updated_at: delivery.updatedAt.toISOString(),
    };
  });
}

async function deliveryOf(scope: Scope, id: string): Promise<Delivery> {
  const delivery = await findDelivery(scope, id);
  if (!delivery) throw notFound("delivery");
  return delivery;
}

const show = async (scope: Scope, id: string): Promise<Shown> =>
  (await shown(scope, [await deliveryOf(scope, id)]))[0]!;

export const deliveriesRoutes = [
  route({
    name: "createDelivery",
    method: "POST",
    path: "/v1/deliveries",
    summary: "Confirm a preview",
    description:
      "Confirming again gives the same delivery. 409 if the preview is void, or if the record was delivered with other values.",
    scope: "deliver",
    body: z.object({ preview_id: z.string() }),
    response: deliverySchema,
    status: 201,
    async handle({ platform, caller, body, read, write }) {
      const id = await write(async (scope) => {
        const preview = await findPreview(scope, body.preview_id);
        if (!preview) throw notFound("preview");
        return confirm(scope, platform.queues, preview, caller.actor);
      }).catch(as409);
      return read((scope) => show(scope, id));
    },
  }),
  route({
    name: "listDeliveries",
    method: "GET",
    path: "/v1/deliveries",
    summary: "List deliveries",
    scope: "deliver",
    query: pageQuery.extend({
      state: z.enum(deliveryStates).optional(),
      needs_person: z.enum(["true", "false"]).optional(),
      draft_id: z.string().optional(),
      target: z.string().optional(),
      reference: z.string().optional(),
    }),
    response: pageSchema("DeliveryPage", deliverySchema),
    handle: ({ query, read }) =>
      read(async (scope) => {
        const { state, reference, draft_id: draftId, target: targetKey } = query;
        const needsPerson = query.needs_person && query.needs_person === "true";
        const rows = await scope.db.delivery.findMany(
          paged(query, { tenantId: scope.tenantId, state, reference, draftId, targetKey, needsPerson }),
        );
        return pageOf(query, await shown(scope, fromJson<Delivery[]>(rows)));
      }),
  }),
  route({
    name: "getDelivery",
    method: "GET",
    path: "/v1/deliveries/:id",
    summary: "Get a delivery",
    scope: "deliver",
    params: byId,
    response: deliverySchema,
    handle: ({ params, read }) => read((scope) => show(scope, params.id)),
  }),
  route({
    name: "settleDelivery",
    method: "POST",
    path: "/v1/deliveries/:id/settle",
    summary: "Say what became of a delivery",
    scope: "deliver",
    params: byId,
    body: settlementSchema,
    response: deliverySchema,
    async handle({ platform, caller, params: { id }, body, read, write }) {
      await write(async (scope) => settle(scope, platform, await deliveryOf(scope, id), body, caller.actor)).catch(
        as409,
      );
      return read((scope) => show(scope, id));
    },
  }),
  route({
    name: "getScreenshot",
    method: "GET",
    path: "/v1/deliveries/:id/screenshots/:step",
    summary: "Get what a browser target showed at a step",
    scope: "deliver",
    params: byId.extend({ step: z.string() }),
    response: ["image/jpeg"],
    handle: ({ params: { id, step }, read }) =>
      read(async (scope) => {
        const { previewId, tenantId } = await deliveryOf(scope, id);
        const screenshot = await scope.db.screenshot.findFirst({ where: { tenantId, previewId, step } });
        if (!screenshot) throw notFound("screenshot");
        return screenshot.jpeg;
      }),
  }),
];
