import { isDeepStrictEqual } from "node:util";
import type { Form } from "@formwright/contracts/form";
import type { DraftState } from "@formwright/drafts/fold";
import { gistOf } from "@formwright/drafts/gist";
import { identityOf, searchTextOf, unaidedCount } from "@formwright/drafts/index-entry";
import { upgraded } from "@formwright/drafts/upgrade";
import { digestOf } from "@formwright/runtime/ids";
import { Prisma } from "@formwright/store/generated/client";
import { fromJson } from "@formwright/store/json";
import type { Scope, Store } from "@formwright/store/store";
import { formVersions, type StoredForm } from "./forms.ts";

/** In reading order. */
export async function draftsOfRun({ db, tenantId }: Scope, runId: string): Promise<DraftState[]> {
  const rows = await db.draft.findMany({
    where: { tenantId, runId },
    orderBy: { position: "asc" },
    select: { body: true },
  });
  return rows.map(({ body }) => upgraded(fromJson<DraftState>(body)));
}

export interface DraftChanges {
  runId: string;
  forms: StoredForm[];
  before: DraftState[];
  /** A draft that did not change is the same object as before. */
  after: DraftState[];
}

/** The columns search, gist, party, number, date and amount, in a statement that has the run's `search`. */
function listing(form: Form, draft: DraftState): Prisma.Sql {
  const gist = gistOf(form, draft);
  const amount = /^-?\d+(\.\d+)?$/.test(gist.amount ?? "") ? gist.amount : null;
  return Prisma.sql`runs.search || ${`\n${searchTextOf(form, draft)}`}, ${JSON.stringify(gist)}::json,
    ${gist.party?.toLowerCase() ?? null}, ${gist.number}, ${gist.date}, ${amount}::numeric`;
}

/** Gives drafts that an earlier release stored what lists and searches now need, newest first. */
export async function indexOlderDrafts(store: Store, most: number): Promise<void> {
  const older = await store.system(
    (db) => db.$queryRaw<{ id: string; tenant_id: string }[]>`
      SELECT id, tenant_id FROM drafts WHERE gist IS NULL ORDER BY id DESC LIMIT ${most}`,
  );
  async function index(scope: Scope, id: string): Promise<void> {
    const row = await scope.db.draft.findUnique({ where: { id }, select: { body: true, formId: true } });
    if (!row) return;
    const [stored] = await formVersions(scope, [row.formId]);
    // If it has been edited meanwhile, it has a newer gist.
    await scope.db.$executeRaw`
      UPDATE drafts SET (search, gist, party, number, date, amount) = (${listing(stored!.form, upgraded(fromJson<DraftState>(row.body)))})
      FROM runs WHERE drafts.id = ${id} AND runs.id = drafts.run_id AND gist IS NULL`;
  }
  for (const { id, tenant_id } of older) await store.tenant(tenant_id, (scope) => index(scope, id), { durable: false });
}

/** Every write of a body goes through here, so that an approval never outlives the values that it was given for. */
export async function storeDraft(
  { db, tenantId }: Scope,
  runId: string,
  { id: formId, form }: StoredForm,
  position: number,
  draft: DraftState,
): Promise<void> {
  const { filled, needs_review, empty, required_missing } = draft.counts;
  const identity = identityOf(form, draft);
  await db.$executeRaw`
    INSERT INTO drafts (id, tenant_id, run_id, form_id, form_key, position, body, owner, starter, trial,
      filled, needs_review, empty, required_missing, unaided, identity, search, gist, party, number, date, amount, updated_at)
    SELECT ${draft.id}, tenant_id, id, ${formId}, ${form.key}, ${position}, ${JSON.stringify(draft)}::json, owner, starter, trial,
      ${filled}, ${needs_review}, ${empty}, ${required_missing}, ${unaidedCount(draft)},
      CASE WHEN NOT trial THEN coalesce(${identity && digestOf(form.key, identity)}, fingerprint || ${` ${position}`}) END, ${listing(form, draft)}, now()
    FROM runs WHERE id = ${runId} AND tenant_id = ${tenantId}
    ON CONFLICT (id) DO UPDATE SET
      (position, body, filled, needs_review, empty, required_missing, unaided, identity, search, gist, party, number, date, amount, updated_at) =
        (excluded.position, excluded.body, excluded.filled, excluded.needs_review, excluded.empty,
          excluded.required_missing, excluded.unaided, excluded.identity, excluded.search,
          excluded.gist, excluded.party, excluded.number, excluded.date, excluded.amount, now()),
      version = drafts.version + 1, approved_at = NULL,
      status = CASE drafts.status WHEN 'approved' THEN 'submitted' ELSE drafts.status END`;
}

/** As it would be stored: a key whose value is undefined is no key. */
const asStored = (draft: DraftState): unknown => JSON.parse(JSON.stringify(draft));

/** Stores what a step of the run has made of its drafts, in the transaction that logs the events. */
export async function storeDrafts(scope: Scope, { runId, forms, before, after }: DraftChanges): Promise<void> {
  const { db, tenantId } = scope;
  const gone = new Map(before.map((draft, position) => [draft.id, { draft, position }]));
  for (const [position, draft] of after.entries()) {
    const known = gone.get(draft.id);
    gone.delete(draft.id);
    if (!known || (known.draft !== draft && !isDeepStrictEqual(known.draft, asStored(draft)))) {
      await storeDraft(
        scope,
        runId,
        forms.find(({ form }) => form.key === draft.form)!,
        position,
        draft,
      );
    } else if (known.position !== position)
      await db.draft.updateMany({ where: { tenantId, id: draft.id }, data: { position } });
  }
  if (gone.size > 0) await db.draft.deleteMany({ where: { tenantId, id: { in: [...gone.keys()] } } });
}
