import { shelfOf } from "@formwright/blobs/shelf";
import { audit } from "@formwright/intake/audit";
import { deleteDocument } from "@formwright/intake/deletion";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import type { Caller } from "../access/caller.ts";
import { holdings, visibleDocuments } from "../access/visibility.ts";
import { fileNameSchema, receiveUpload, uploadBodies } from "../documents/upload.ts";
import { asDownload } from "../http/download.ts";
import { notFound, Problem } from "../http/problem.ts";
import { byId, type Call, route, type Route } from "../http/route.ts";
import { documentsFor } from "../runs/start.ts";

export const documentSchema = z
  .object({ id: z.string(), name: z.string(), size: z.int(), sha256: z.string() })
  .meta({ id: "Document" });

async function checkMayDelete(scope: Scope, caller: Caller, id: string): Promise<void> {
  const { db, tenantId } = scope;
  if (caller.scopes.includes("admin")) {
    if ((await db.document.count({ where: { id, tenantId } })) === 0) throw notFound("document");
    return;
  }
  await documentsFor(scope, caller, [id]);
  const runs = { tenantId, documentId: id };
  if ((await db.run.count({ where: runs })) === (await db.run.count({ where: { ...runs, OR: holdings(caller) } })))
    return;
  throw new Problem(403, "not_owner", "Someone else has a run of this document, so only an admin can delete it.");
}

async function countUnsettled({ db, tenantId }: Scope, documentId: string): Promise<number> {
  const drafts = await db.draft.findMany({ where: { tenantId, run: { documentId } }, select: { id: true } });
  return db.delivery.count({
    where: {
      tenantId,
      draftId: { in: drafts.map(({ id }) => id) },
      OR: [{ step: { not: null } }, { needsPerson: true }, { state: { in: ["pending", "unknown"] } }],
    },
  });
}

export const uploading = {
  method: "POST",
  query: z.object({ name: fileNameSchema.optional() }),
  accepts: uploadBodies,
  response: documentSchema,
  status: 201,
  async handle(call: Call<unknown, { name?: string }>) {
    await using upload = await receiveUpload(call, call.query.name);
    const { arrival, name, fields } = upload;
    const id = await call.write(
      (scope) => arrival.file(scope, { name, password: fields.password, uploader: call.caller.actor }),
      [arrival.content, name],
    );
    return { id, name, size: arrival.size, sha256: arrival.content };
  },
} as const;

export const documentRoutes: Route[] = [
  route({ ...uploading, name: "uploadDocument", path: "/v1/documents", summary: "Upload a document", scope: "intake" }),
  route({
    name: "getDocument",
    method: "GET",
    path: "/v1/documents/:id",
    summary: "Get a document, and what deleting it would cut short",
    scope: ["intake", "review"],
    params: byId,
    response: documentSchema
      .extend({ unsettled_deliveries: z.int().describe("Those that are under way, or wait for a person.") })
      .meta({ id: "DocumentDetails" }),
    handle: ({ caller, params: { id }, read }) =>
      read(async (scope) => {
        const found = await scope.db.document.findFirst({ where: { ...visibleDocuments(caller), id } });
        if (!found) throw notFound("document");
        const { name, size, content: sha256 } = found;
        return { id, name, size, sha256, unsettled_deliveries: await countUnsettled(scope, id) };
      }),
  }),
  route({
    name: "downloadDocument",
    method: "GET",
    path: "/v1/documents/:id/original",
    summary: "Download a document as it was uploaded",
    scope: ["intake", "review"],
    params: byId,
    response: ["application/octet-stream"],
    async handle({ caller, params, platform, reply, read }) {
      const { name, content } = await read(async (scope) => {
        const [document] = await documentsFor(scope, caller, [params.id]);
        await audit(scope, caller.actor, "document.downloaded", params.id);
        return document!;
      });
      const original = await platform.blobs.stream(shelfOf(platform.blobs, caller.tenantId, content).original.key);
      if (!original) throw notFound("document");
      asDownload(reply, name, "application/octet-stream");
      return original;
    },
  }),
  route({
    name: "deleteDocument",
    method: "DELETE",
    path: "/v1/documents/:id",
    summary: "Delete a document with its runs, drafts, pages and text",
    description: "A run that is reading it stops. The audit log and the keys of deliveries stay.",
    scope: ["intake", "admin"],
    params: byId,
    handle: ({ caller, params, platform, write }) =>
      write(async (scope) => {
        await checkMayDelete(scope, caller, params.id);
        await deleteDocument(scope, platform, caller.actor, params.id);
      }),
  }),
];
