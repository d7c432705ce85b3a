import type { DraftState } from "@formwright/drafts/fold";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import type { StoredForm } from "./forms.ts";

/** In reading order. */
export async function draftsOfRun({ db, tenantId }: Scope, runId: string): Promise<DraftState[]> {
  const rows = await db.draft.findMany({ where: { tenantId, runId }, orderBy: { position: "asc" }, select: { body: true } });
  return rows.map(({ body }) => fromJson<DraftState>(body));
}

export interface DraftChanges {
  runId: string;
  forms: StoredForm[];
  before: DraftState[];
  /** A draft that did not change is the same object as before. */
  after: DraftState[];
}

/** Stores what a step of the run has made of its drafts, in the transaction that logs the events. */
export async function storeDrafts({ db, tenantId }: Scope, { runId, forms, before, after }: DraftChanges): Promise<void> {
  for (const [position, draft] of after.entries()) {
    if (draft === before[position]) continue;
    const { id } = draft;
    const formId = forms.find(({ form }) => form.key === draft.form)!.id;
    const stored = { position, body: toJson(draft) };
    await db.draft.upsert({
      where: { id },
      create: { id, tenantId, runId, formId, ...stored },
      update: { ...stored, version: { increment: 1 } },
      select: { id: true },
    });
  }
  const kept = new Set(after.map(({ id }) => id));
  const withdrawn = before.filter(({ id }) => !kept.has(id)).map(({ id }) => id);
  if (withdrawn.length > 0) await db.draft.deleteMany({ where: { tenantId, id: { in: withdrawn } } });
}
