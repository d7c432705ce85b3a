import { candidateOf } from "@formwright/delivery/candidates";
import { checkApproved, findPreview, propose, storePreview, whyVoid } from "@formwright/delivery/previews";
import { findTarget } from "@formwright/delivery/targets";
import { warningSchema } from "@formwright/delivery/warning";
import { audit } from "@formwright/intake/audit";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { timeSchema } from "../../http/paging.ts";
import { notFound } from "../../http/problem.ts";
import { byId, route } from "../../http/route.ts";
import { originOf } from "../../settings.ts";
import { as409 } from "./conflicts.ts";
import { existing } from "./targets.ts";

const previewSchema = z
  .object({
    id: z.string(),
    draft_id: z.string(),
    target: z.string(),
    url: z.string().describe("Where the payload goes."),
    payload: z.record(z.string(), z.unknown()).describe("Exactly what will be sent."),
    idempotency_key: z.string(),
    warnings: z.array(warningSchema),
    expires_at: timeSchema,
    void: z
      .enum(["draft_changed", "target_changed", "expired"])
      .nullable()
      .describe("Why it can no longer be confirmed."),
    delivery_id: z.string().nullable().describe("Set once it is confirmed."),
    confirm_url: z.string().describe("The page on which a person confirms it."),
  })
  .meta({ id: "Preview" });

async function show(scope: Scope, id: string, origin: string): Promise<z.infer<typeof previewSchema>> {
  const preview = await findPreview(scope, id);
  if (!preview) throw notFound("preview");
  const { draftId, targetKey, url, parcel, warnings } = preview;
  const delivery = await scope.db.delivery.findFirst({
    where: { tenantId: scope.tenantId, previewId: id },
    select: { id: true },
  });
  return {
    id,
    draft_id: draftId,
    target: targetKey,
    url,
    payload: parcel.body,
    idempotency_key: parcel.key,
    warnings,
    expires_at: preview.expiresAt.toISOString(),
    void: delivery ? null : await whyVoid(scope, preview, await findTarget(scope, targetKey)),
    delivery_id: delivery?.id ?? null,
    confirm_url: `${origin}/app/drafts/${draftId}?preview=${id}`,
  };
}

export const previewRoutes = [
  route({
    name: "createPreview",
    method: "POST",
    path: "/v1/drafts/:id/previews",
    summary: "Show what an approved draft would send, and where",
    description: "Sends nothing. 409 unless the draft is approved.",
    scope: "deliver",
    params: byId,
    body: z.object({
      target: z.string(),
      separate: z
        .boolean()
        .optional()
        .describe("This is another record than the delivered one that has the same identity."),
    }),
    response: previewSchema,
    status: 201,
    async handle({ platform: { env }, request, caller, params, body, read, write }) {
      const id = await write(async (scope) => {
        const candidate = await candidateOf(scope, params.id);
        if (!candidate) throw notFound("draft");
        checkApproved(candidate);
        const target = existing(await findTarget(scope, body.target));
        await audit(scope, caller.actor, "draft.previewed", params.id, { target: target.key, separate: body.separate });
        return storePreview(
          scope,
          env,
          target,
          candidate,
          await propose(scope, target, candidate, { separate: body.separate }),
        );
      }).catch(as409);
      return read((scope) => show(scope, id, originOf(env, request)));
    },
  }),
  route({
    name: "getPreview",
    method: "GET",
    path: "/v1/previews/:id",
    summary: "Get a preview, and whether it still holds",
    scope: "deliver",
    params: byId,
    response: previewSchema,
    handle: ({ platform, request, caller, params, read }) =>
      read(async (scope) => {
        await audit(scope, caller.actor, "preview.viewed", params.id);
        return show(scope, params.id, originOf(platform.env, request));
      }),
  }),
];
