// A draft with all that its delivery depends on.
import type { Draft } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import type { Organisation } from "@formwright/contracts/organisation";
import { upgraded } from "@formwright/drafts/upgrade";
import { directoryKey } from "@formwright/forms/directory";
import { formVersions } from "@formwright/intake/forms";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { type Marks, marksOf } from "./marks.ts";

export interface Candidate {
  draft: Draft;
  form: Form;
  version: number;
  status: string;
  approvedAt: Date | null;
  trial: boolean;
  position: number;
  runId: string;
  run: { status: string; reference: string | null; report: unknown; document: { content: string } };
}

export async function candidateOf(scope: Scope, draftId: string): Promise<Candidate | null> {
  const run = { select: { status: true, reference: true, report: true, document: { select: { content: true } } } };
  const row = await scope.db.draft.findFirst({ where: { tenantId: scope.tenantId, id: draftId }, include: { run } });
  if (!row) return null;
  const [stored] = await formVersions(scope, [row.formId]);
  return { ...row, draft: upgraded(fromJson<Draft>(row.body)), form: stored!.form };
}

/** What today's directory has under the names in some of a draft's fields, by field. */
export async function entriesOf(
  { db, tenantId }: Scope,
  draft: Draft,
  fields: Field[],
): Promise<Map<string, Organisation[]>> {
  const names = fields
    .filter(({ key, type }) => (type === "org" || type === "text") && draft.fields[key]!.value !== null)
    .map(({ key }) => [key, directoryKey(String(draft.fields[key]!.value))] as const);
  const found = await db.organisation.findMany({
    where: { tenantId, keys: { hasSome: names.map(([, name]) => name) } },
  });
  return new Map(names.map(([key, name]) => [key, found.filter(({ keys }) => keys.includes(name))]));
}

async function otherIdentitiesOf({ db, tenantId }: Scope, form: Form): Promise<string[][]> {
  const rows = await db.$queryRaw<{ keys: string[] }[]>`
    SELECT DISTINCT (definition -> 'identity')::jsonb AS keys FROM form_versions
    WHERE tenant_id = ${tenantId} AND key = ${form.key} AND definition -> 'identity' IS NOT NULL`;
  return rows.map(({ keys }) => keys).filter((keys) => String(keys) !== String(form.identity));
}

export async function marksIn(scope: Scope, targetKey: string, candidate: Candidate): Promise<Marks> {
  const { form, draft, position, run } = candidate;
  const otherIdentities = await otherIdentitiesOf(scope, form);
  const keys = [...(form.identity ?? []), ...otherIdentities.flat()];
  const entries = await entriesOf(
    scope,
    draft,
    form.fields.filter(({ key }) => keys.includes(key)),
  );
  const { content } = run.document;
  return marksOf(form, draft, { tenantId: scope.tenantId, targetKey, content, position, entries, otherIdentities });
}
