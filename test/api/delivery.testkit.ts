import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { vi } from "vitest";
import { blankReport } from "../../libs/contracts/src/result.ts";
import { editDraft } from "../../libs/drafts/src/edit.ts";
import { blankDraft } from "../../libs/drafts/src/fold.ts";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { storeDraft } from "../../libs/intake/src/drafts.ts";
import { currentForm } from "../../libs/intake/src/forms.ts";

export const ALLOW_LOOPBACK = { FORMWRIGHT_EGRESS_ALLOW: "127.0.0.1" };

export const claimForm = {
  key: "claim",
  title: "Claim",
  min_score: 0.8,
  identity: ["number"],
  fields: [
    { key: "number", label: "Number", type: "text", required: true },
    { key: "vendor", label: "Vendor", type: "text" },
    { key: "date", label: "Date", type: "date" },
    { key: "amount", label: "Amount", type: "money", required: true },
    { key: "kind", label: "Kind", type: "enum", options: [{ value: "travel" }, { value: "meals" }] },
  ],
  slots: [
    {
      key: "lines",
      label: "Lines",
      kind: "rows",
      columns: [
        { key: "item", label: "Item", type: "text" },
        { key: "price", label: "Price", type: "money" },
      ],
    },
  ],
};

/** Stores approved drafts of one file without reading anything. Each record is its fields' values, with `lines` for rows. */
export function plantDrafts({ store }, tenantId, records, formKey = "claim") {
  return store.tenant(tenantId, async (scope) => {
    const { db } = scope;
    const [documentId, runId] = [`doc_${randomUUID()}`, `run_${randomUUID()}`];
    const stored = await currentForm(scope, formKey);
    await db.document.create({
      data: { id: documentId, tenantId, name: "planted.txt", content: randomUUID(), size: 1 },
    });
    await db.run.create({
      data: {
        id: runId,
        tenantId,
        documentId,
        formIds: [stored.id],
        status: "succeeded",
        options: { asOf: "2027-01-01" },
        report: blankReport(),
      },
    });
    const ids = [];
    for (const [position, { lines = [], ...fields }] of records.entries()) {
      const rows = lines.map((cells, at) => ({ slot: "lines", id: `row_${at}`, add: true, cells }));
      const blank = blankDraft(stored.form, `drf_${randomUUID()}`, [1]);
      await storeDraft(
        scope,
        runId,
        stored,
        position,
        editDraft(stored.form, blank, { fields, rows }, { actor: "ann", asOf: "2027-01-01" }).draft,
      );
      ids.push(blank.id);
    }
    await db.draft.updateMany({
      where: { runId },
      data: { status: "approved", reviewer: "bob", approvedAt: new Date() },
    });
    return ids;
  });
}

/**
 * A business system on loopback that does no de-duplication. `onCreate(body, commit)` and `onRequest(url, request)`
 * may give `[status, body, headers]`, or HANG; by default it behaves.
 */
export async function businessSystem() {
  const system = { records: [], posts: [], reads: [], files: [], nextId: 1, onCreate: undefined, onRequest: undefined };
  const commit = (body) => system.records[system.records.push({ ...structuredClone(body), id: system.nextId++ }) - 1];
  const shown = ({ idempotency_key: _, ...record }) => record;
  async function answer(request) {
    const url = new URL(request.url, "http://127.0.0.1");
    const own = await system.onRequest?.(url, request);
    if (own) return own;
    const [, , id, part] = url.pathname.split("/");
    const record = system.records.find((each) => String(each.id) === id);
    if (part === "files") {
      const form = await new Response(await buffer(request), {
        headers: { "content-type": request.headers["content-type"] },
      }).formData();
      system.files.push({ record, file: form.get("file") });
      return [201, {}];
    }
    if (request.method === "POST") {
      const body = JSON.parse(await buffer(request));
      system.posts.push({ body, headers: request.headers });
      return (await system.onCreate?.(body, (changed = body) => commit(changed))) ?? [201, { id: commit(body).id }];
    }
    if (!id)
      return [
        200,
        system.records
          .filter((each) => each.idempotency_key === url.searchParams.get("key"))
          .map((each) => ({ id: each.id })),
      ];
    if (record) system.reads.push(record);
    return record ? [200, shown(record)] : [404, {}];
  }
  const server = await listen((request, response) => {
    answer(request).then(
      (reply) => reply === HANG || response.writeHead(reply[0], reply[2]).end(JSON.stringify(reply[1])),
      () => response.destroy(),
    );
  });
  const target = {
    kind: "http",
    timeout_ms: 10_000,
    create: { url: `${server.url}/records` },
    find: { url: `${server.url}/records?key={idempotency_key}` },
    read: { url: `${server.url}/records/{id}` },
  };
  return Object.assign(system, server, { target, commit });
}
export const HANG = Symbol("no answer");

export const eventually = (check, timeout = 30_000) => vi.waitFor(check, { timeout, interval: 40 });

/** A tenant of its own, with the claim form and `definition` as the target "erp". */
export async function deskOf(server, definition, egressAllow = []) {
  const tenant = `t-${randomUUID()}`;
  const api = await server.as(tenant, "ann");
  await server.platform.store.system((db) => db.tenant.update({ where: { id: api.tenantId }, data: { egressAllow } }));
  await api.ok("PUT", "/v1/forms/claim", claimForm);
  await api.ok("PUT", "/v1/targets/erp", definition);
  const preview = (draftId, more = {}) => api.ok("POST", `/v1/drafts/${draftId}/previews`, { target: "erp", ...more });
  const desk = {
    ...api,
    tenant,
    preview,
    plant: (...records) => plantDrafts(server.platform, api.tenantId, records),
    confirm: async (draftId, more?) =>
      api.ok("POST", "/v1/deliveries", { preview_id: (await preview(draftId, more)).id }),
    show: ({ id }) => api.ok("GET", `/v1/deliveries/${id}`),
    /** Waits until nothing more happens to the delivery by itself, or a person is asked. */
    ending: ({ id }, isOver = (shown) => shown.step === null || shown.needs_person) =>
      eventually(async () => {
        const shown = await desk.show({ id });
        if (!isOver(shown)) throw new Error(`Not over: ${JSON.stringify(shown)}`);
        return shown;
      }, 150_000),
    deliver: async (record) => desk.ending(await desk.confirm((await desk.plant(record))[0])),
    settle: ({ id }, action, more = {}) => api.ok("POST", `/v1/deliveries/${id}/settle`, { action, ...more }),
    async approve(draftId) {
      await api.ok("POST", `/v1/drafts/${draftId}/submit`, { reviewer: "bob" });
      await bob.ok("POST", `/v1/drafts/${draftId}/approve`);
    },
  };
  const bob = await server.as(tenant, "bob", ["review"]);
  return desk;
}
