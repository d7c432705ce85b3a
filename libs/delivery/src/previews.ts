// A preview fixes what will be sent, and where.
import type { Draft } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import { upgraded } from "@formwright/drafts/upgrade";
import { comparable } from "@formwright/forms/compare";
import { formVersions } from "@formwright/intake/forms";
import { digestOf, newId } from "@formwright/runtime/ids";
import { countSetting, type Environment } from "@formwright/runtime/settings";
import type { Preview as PreviewRow } from "@formwright/store/generated/client";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { kindOf, traitsOf } from "./kinds/table.ts";
import { textOf } from "./kinds/template.ts";
import { type Marks, marksOf, type Standing, standingOf } from "./marks.ts";
import { cellNamed, pack, type Parcel, withKey } from "./parcel.ts";
import { valueAt } from "./paths.ts";
import { Conflict, type Target, urlOf } from "./targets.ts";
import type { Warning } from "./warning.ts";

export interface Preview extends Omit<PreviewRow, "parcel" | "marks" | "warnings"> {
  parcel: Parcel;
  marks: Marks & { separate: boolean };
  warnings: Warning[];
}

/** A draft with all that its delivery depends on. */
export interface Candidate {
  draft: Draft;
  form: Form;
  version: number;
  status: string;
  approvedAt: Date | null;
  trial: boolean;
  position: number;
  run: { status: string; reference: string | null; report: unknown; document: { content: string } };
}

export type Proposal = Pick<Preview, "parcel" | "marks" | "warnings">;

export async function candidateOf(scope: Scope, draftId: string): Promise<Candidate | null> {
  const run = { select: { status: true, reference: true, report: true, document: { select: { content: true } } } };
  const row = await scope.db.draft.findFirst({ where: { tenantId: scope.tenantId, id: draftId }, include: { run } });
  if (!row) return null;
  const [stored] = await formVersions(scope, [row.formId]);
  return { ...row, draft: upgraded(fromJson<Draft>(row.body)), form: stored!.form };
}

export async function standingIn(
  { db, tenantId }: Scope,
  targetKey: string,
  draftId: string,
  marks: Preview["marks"],
): Promise<Standing> {
  const { identity, origin, values } = marks;
  const earlier = await db.delivery.findMany({
    where: { tenantId, targetKey, OR: [{ draftId }, { origin }, { values }, ...(identity ? [{ identity }] : [])] },
    orderBy: { id: "asc" },
  });
  return standingOf(marks, draftId, earlier, marks.separate);
}

function warningsOf({ holder, lookalike }: Standing, marks: Preview["marks"]): Warning[] {
  const warning = (code: Warning["code"], message: string): Warning[] => [{ code, key: null, message }];
  if (holder?.values === marks.values)
    return warning("duplicate", `Delivery ${holder.id} has this record with these values, so nothing will be sent.`);
  if (holder) return warning("conflict", `Delivery ${holder.id} has this record with other values.`);
  return lookalike ? warning("possible_duplicate", `Delivery ${lookalike.id} has a record that may be this one.`) : [];
}

function twinsOf(target: Target, parcel: Parcel): string | null {
  const match = traitsOf(target.definition).match ?? [];
  const values = match.map((name) => comparable(cellNamed(parcel, name).field, textOf(parcel, name)));
  return match.length > 0 ? digestOf(target.tenantId, target.key, values) : null;
}

export async function propose(
  scope: Scope,
  target: Target,
  { draft, form, run, position }: Candidate,
  separate = false,
): Promise<Proposal> {
  const { definition } = target;
  const mapping =
    fromJson<typeof definition.mapping>(valueAt(definition.form_mappings, [form.key])) ?? definition.mapping;
  if (!mapping && traitsOf(definition).needsMapping)
    throw new CodedError("invalid_mapping", `The target has no mapping for the form "${form.key}".`);
  const { parcel, warnings } = pack(form, draft, mapping, kindOf(definition).pathOf);
  const where = { tenantId: scope.tenantId, targetKey: target.key, content: run.document.content, position };
  const marks = { ...marksOf(form, draft, where), twins: twinsOf(target, parcel), separate };
  const standing = await standingIn(scope, target.key, draft.id, marks);
  return { parcel: withKey(parcel, standing.key), marks, warnings: [...warningsOf(standing, marks), ...warnings] };
}

const DEFAULT_LIFE_MS = 15 * 60_000;

export function checkApproved({ status, trial }: Candidate): void {
  if (trial) throw new Conflict("trial_run", "A draft of a trial run cannot be delivered.");
  if (status !== "approved") throw new Conflict("not_approved", "Only an approved draft can be delivered.");
}

export async function storePreview(
  { db, tenantId }: Scope,
  env: Environment,
  target: Target,
  candidate: Candidate,
  proposal: Proposal,
): Promise<string> {
  const id = newId("prv");
  await db.preview.createMany({
    data: {
      id,
      tenantId,
      draftId: candidate.draft.id,
      draftVersion: candidate.version,
      approvedAt: candidate.approvedAt!,
      targetKey: target.key,
      targetDigest: digestOf(target.definition),
      url: urlOf(target),
      parcel: toJson(proposal.parcel),
      marks: toJson(proposal.marks),
      warnings: toJson(proposal.warnings),
      expiresAt: new Date(Date.now() + countSetting(env, "FORMWRIGHT_PREVIEW_LIFE_MS", DEFAULT_LIFE_MS)),
    },
  });
  return id;
}

export async function findPreview({ db, tenantId }: Scope, id: string): Promise<Preview | null> {
  return fromJson<Preview | null>(await db.preview.findFirst({ where: { tenantId, id } }));
}

/** Whether the draft is still as it was previewed, under the same approval. */
export async function draftStands(
  { db, tenantId }: Scope,
  { draftId, draftVersion, approvedAt }: Preview,
): Promise<boolean> {
  return (
    (await db.draft.count({
      where: { tenantId, id: draftId, version: draftVersion, status: "approved", approvedAt },
    })) > 0
  );
}

export const VOID_CAUSES = {
  draft_changed: "The draft or its approval has changed since the preview.",
  target_changed: "The target has changed since the preview.",
  expired: "The preview has expired.",
};

export async function whyVoid(
  scope: Scope,
  preview: Preview,
  target: Target | null,
): Promise<keyof typeof VOID_CAUSES | null> {
  if (!(await draftStands(scope, preview))) return "draft_changed";
  if (!target || digestOf(target.definition) !== preview.targetDigest) return "target_changed";
  return preview.expiresAt <= new Date() ? "expired" : null;
}
