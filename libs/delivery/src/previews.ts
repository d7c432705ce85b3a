// A preview fixes what will be sent, and where.
import { CodedError } from "@formwright/contracts/failure";
import { comparable } from "@formwright/forms/compare";
import { digestOf, newId } from "@formwright/runtime/ids";
import { countSetting, type Environment } from "@formwright/runtime/settings";
import type { Preview as PreviewRow } from "@formwright/store/generated/client";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { type Candidate, marksIn } from "./candidates.ts";
import { kindOf, traitsOf } from "./kinds/table.ts";
import { textOf } from "./kinds/template.ts";
import { type OwnMarks, ownMarksOf } from "./marks.ts";
import { cellNamed, pack, type Parcel, withKey } from "./parcel.ts";
import { valueAt } from "./paths.ts";
import { type Standing, standingIn } from "./standing.ts";
import { Conflict, type Target, urlOf } from "./targets.ts";
import type { Warning } from "./warning.ts";

export interface Preview extends Omit<PreviewRow, "parcel" | "marks" | "warnings"> {
  parcel: Parcel;
  /** `twins` is of the values that `find` matches on, where it does not go by the key. */
  marks: OwnMarks & { twins: string | null; separate: boolean };
  warnings: Warning[];
}

export type Proposal = Pick<Preview, "parcel" | "marks" | "warnings">;

function warningsOf({ holder, isCopy, lookalike }: Standing): Warning[] {
  const warning = (code: Warning["code"], message: string): Warning[] => [{ code, key: null, message }];
  if (holder && isCopy)
    return warning("duplicate", `Delivery ${holder.id} has this record with these values, so nothing will be sent.`);
  if (holder) return warning("conflict", `Delivery ${holder.id} has this record with other values.`);
  return lookalike ? warning("possible_duplicate", `Delivery ${lookalike.id} has a record that may be this one.`) : [];
}

function twinsOf(target: Target, parcel: Parcel): string | null {
  const match = traitsOf(target.definition).match ?? [];
  const values = match.map((name) => comparable(cellNamed(parcel, name).field, textOf(parcel, name)));
  return match.length > 0 ? digestOf(target.tenantId, target.key, values) : null;
}

/** `key` is for a draft whose record is in the target already. */
export async function propose(
  scope: Scope,
  target: Target,
  candidate: Candidate,
  { separate = false, key }: { separate?: boolean; key?: string } = {},
): Promise<Proposal> {
  const { draft, form, runId } = candidate;
  const { definition } = target;
  const mapping =
    fromJson<typeof definition.mapping>(valueAt(definition.form_mappings, [form.key])) ?? definition.mapping;
  if (!mapping && traitsOf(definition).needsMapping)
    throw new CodedError("invalid_mapping", `The target has no mapping for the form "${form.key}".`);
  const { parcel, warnings } = pack(form, draft, mapping, kindOf(definition).pathOf);
  const marks = await marksIn(scope, target.key, candidate);
  const standing = await standingIn(scope, target.key, { draftId: draft.id, runId, marks, separate });
  return {
    parcel: withKey(parcel, key ?? standing.key),
    marks: { ...ownMarksOf(marks), twins: twinsOf(target, parcel), separate },
    warnings: [...warningsOf(standing), ...warnings],
  };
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
