// Runs as callers see them. Programs poll these, so each is one query.
import type { RunOptions } from "@formwright/contracts/result";
import { type DraftState, publicDraft } from "@formwright/drafts/fold";
import { upgraded } from "@formwright/drafts/upgrade";
import { storedFormsOf } from "@formwright/intake/forms";
import { resultHead, type RunRow } from "@formwright/intake/runs";
import { Prisma } from "@formwright/store/generated/client";
import type { Store } from "@formwright/store/store";
import type { Caller } from "../access/caller.ts";
import { holds, isShared } from "../access/visibility.ts";
import { DRAFT_COUNTS, DRAFT_DUPLICATE, oneOf } from "../drafts/views.ts";
import { notFound } from "../http/problem.ts";
import type { RunSummary, RunView } from "../schemas.ts";

interface Row extends RunRow, Pick<RunSummary, "document_id" | "owner" | "reference" | "batch_id" | "duplicate_of"> {
  starter: string | null;
  form_ids: string[];
  options: RunOptions;
  created_at: Date;
  ended_at: Date | null;
  drafts: (RunSummary["drafts"][number] & { reviewer: string | null; body: DraftState | null })[];
}

const runsSql = (tenantId: string, ids: string[], withBodies: boolean): Prisma.Sql => Prisma.sql`
  SELECT r.id, r.status, r.report, r.form_ids, r.options, r.document_id, r.owner, r.starter, r.reference, r.batch_id, r.created_at, r.ended_at,
    (SELECT name FROM documents WHERE id = r.document_id) AS file,
    (SELECT id FROM runs WHERE tenant_id = r.tenant_id AND fingerprint = r.fingerprint AND id < r.id
      AND status NOT IN ('failed', 'cancelled') ORDER BY id LIMIT 1) AS duplicate_of,
    (SELECT coalesce(json_agg(json_build_object('id', d.id, 'form', d.form_key, 'counts', ${DRAFT_COUNTS}, 'status', d.status,
      'reviewer', d.reviewer, 'duplicate_of', ${DRAFT_DUPLICATE}, 'body', ${Prisma.raw(withBodies ? "d.body" : "NULL")}) ORDER BY d.position), '[]')
      FROM drafts d WHERE d.run_id = r.id) AS drafts
  FROM runs r WHERE r.id ${oneOf(ids)} AND r.tenant_id = ${tenantId} ORDER BY r.id DESC`;

/** Someone who does not hold the run is shown only the drafts that are shared with them. */
async function shownOf(
  store: Store,
  caller: Caller,
  row: Row,
): Promise<Omit<RunSummary, "drafts"> & Pick<Row, "drafts">> {
  const { document_id, owner, reference, batch_id, duplicate_of } = row;
  return {
    ...resultHead(row, await storedFormsOf(store, caller.tenantId, row.form_ids)),
    document_id,
    owner,
    reference,
    batch_id,
    duplicate_of,
    as_of: row.options.asOf,
    created_at: row.created_at.toISOString(),
    ended_at: row.ended_at?.toISOString() ?? null,
    drafts: holds(caller, row) ? row.drafts : row.drafts.filter((draft) => isShared(caller, { ...draft, owner })),
  };
}

export async function runSummaries(store: Store, caller: Caller, ids: string[]): Promise<RunSummary[]> {
  const summaries: RunSummary[] = [];
  for (const row of await store.query<Row>(caller.tenantId, runsSql(caller.tenantId, ids, false)))
    summaries.push(await shownOf(store, caller, row));
  return summaries;
}

/** Throws 404 unless the caller may see it. */
export async function runView(store: Store, caller: Caller, id: string): Promise<RunView> {
  const [row] = await store.query<Row>(caller.tenantId, runsSql(caller.tenantId, [id], true));
  const run = row && (await shownOf(store, caller, row));
  if (!run || (!holds(caller, row) && run.drafts.length === 0)) throw notFound("run");
  return {
    ...run,
    drafts: run.drafts.map(({ body, status, duplicate_of }) => ({
      ...publicDraft(upgraded(body!)),
      status,
      duplicate_of,
    })),
  };
}
