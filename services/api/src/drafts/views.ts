// Drafts as callers see them.
import type { Report, RunOptions } from "@formwright/contracts/result";
import { type DraftState, publicDraft } from "@formwright/drafts/fold";
import { upgraded } from "@formwright/drafts/upgrade";
import { Prisma } from "@formwright/store/generated/client";
import type { Scope, Store } from "@formwright/store/store";
import type { Caller } from "../access/caller.ts";
import { holds, isShared } from "../access/visibility.ts";
import { notFound } from "../http/problem.ts";
import type { DraftSummary, DraftView } from "../schemas.ts";

/** These are about the draft `d`. A duplicate is looked up when asked for, so that edits and deletions count. */
export const DRAFT_DUPLICATE = Prisma.sql`(SELECT id FROM drafts WHERE tenant_id = d.tenant_id AND identity = d.identity 
  AND (run_id, position) < (d.run_id, d.position) ORDER BY run_id, position LIMIT 1)`;
/** Confirming a delivered draft again must not hide what became of it. */
export const DRAFT_DELIVERY = Prisma.sql`(SELECT state FROM deliveries own WHERE draft_id = d.id
  AND NOT EXISTS (SELECT FROM deliveries WHERE id = own.duplicate_of AND draft_id = d.id) ORDER BY id DESC LIMIT 1)`;
export const DRAFT_COUNTS = Prisma.sql`json_build_object('filled', d.filled, 'needs_review', d.needs_review, 'empty', d.empty, 'required_missing', d.required_missing)`;

type Times = "created_at" | "updated_at" | "saved_at" | "approved_at";

export interface DraftRow extends Omit<DraftSummary, Times | "as_of" | "coverage">, Record<Times, Date | null> {
  starter: string | null;
  form_id: string;
  position: number;
  trial: boolean;
  content: string;
  options: RunOptions;
  report: Report;
  body: DraftState;
}

/** Postgres keeps the plan for one id, but plans anew for each array. */
export const oneOf = (ids: string[]): Prisma.Sql =>
  ids.length === 1 ? Prisma.sql`= ${ids[0]}` : Prisma.sql`= ANY(${ids})`;

function draftsSql(tenantId: string, ids: string[], withBodies: boolean): Prisma.Sql {
  return Prisma.sql`
    SELECT d.id, d.form_key AS form, d.form_id, d.position, d.run_id, d.status, d.version, d.owner, d.starter, d.reviewer, d.comment, d.trial,
      d.created_at, d.updated_at, d.saved_at, d.approved_at, ${DRAFT_COUNTS} AS counts, ${DRAFT_DUPLICATE} AS duplicate_of,
      d.gist, ${DRAFT_DELIVERY} AS delivery_state,
      ${Prisma.raw(withBodies ? "d.body" : "NULL AS body")}, (SELECT version FROM form_versions WHERE id = d.form_id) AS form_version,
      r.status AS run_status, r.report, r.options, r.reference, r.batch_id, r.document_id, f.name AS file, f.content
    FROM drafts d JOIN runs r ON r.id = d.run_id JOIN documents f ON f.id = r.document_id
    WHERE d.id ${oneOf(ids)} AND d.tenant_id = ${tenantId} ORDER BY array_position(${ids}::text[], d.id)`;
}

function summaryOf(row: DraftRow): DraftSummary {
  const {
    starter: _starter,
    form_id: _form,
    position: _position,
    trial: _trial,
    content: _content,
    body: _body,
    options,
    report,
    ...shown
  } = row;
  return {
    ...shown,
    as_of: options.asOf,
    coverage: report.coverage,
    created_at: row.created_at!.toISOString(),
    updated_at: row.updated_at!.toISOString(),
    saved_at: row.saved_at?.toISOString() ?? null,
    approved_at: row.approved_at?.toISOString() ?? null,
  };
}

export const viewOf = (row: DraftRow): DraftView => ({ ...summaryOf(row), ...publicDraft(row.body) });

/** Both are in the order given, and for ids that are known to be the caller's to see. */
export const draftSummaries = async (scope: Scope, ids: string[]): Promise<DraftSummary[]> =>
  (await scope.db.$queryRaw<DraftRow[]>(draftsSql(scope.tenantId, ids, false))).map(summaryOf);
export const draftRows = async (scope: Scope, ids: string[]): Promise<DraftRow[]> =>
  upgraded(await scope.db.$queryRaw<DraftRow[]>(draftsSql(scope.tenantId, ids, true)));

function shownTo(caller: Caller, [row]: DraftRow[]): DraftRow {
  if (!row || !(holds(caller, row) || isShared(caller, row))) throw notFound("draft");
  return row;
}

/** Throws 404 unless the caller may see it. */
export const visibleDraft = async (scope: Scope, caller: Caller, id: string): Promise<DraftRow> =>
  shownTo(caller, await draftRows(scope, [id]));

/** The same, and quicker, where no transaction is open. */
export const fetchDraft = async (store: Store, caller: Caller, id: string): Promise<DraftRow> =>
  shownTo(caller, upgraded(await store.query<DraftRow>(caller.tenantId, draftsSql(caller.tenantId, [id], true))));
