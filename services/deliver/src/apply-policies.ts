import { CodedError } from "@formwright/contracts/failure";
import type { Report } from "@formwright/contracts/result";
import { type Candidate, candidateOf, entriesOf } from "@formwright/delivery/candidates";
import { confirm } from "@formwright/delivery/confirm";
import { type Failed, failedConditions, namesOrganisation, type Policy } from "@formwright/delivery/policy";
import { findPreview, type Proposal, propose, storePreview } from "@formwright/delivery/previews";
import { lockTarget, type Target } from "@formwright/delivery/targets";
import type { Warning } from "@formwright/delivery/warning";
import { type DraftState, isTouched } from "@formwright/drafts/fold";
import { audit } from "@formwright/intake/audit";
import { lockRun } from "@formwright/intake/event-log";
import type { Platform } from "@formwright/stage/platform";
import { announce } from "@formwright/stage/tasks";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";

const POLICY = "system:policy";

/** The other warnings are the policy's own to judge, or, for a duplicate, harmless. */
const CONDITION_OF_WARNING: Partial<Record<Warning["code"], Failed["condition"]>> = {
  rounded: "arrives_whole",
  too_long: "arrives_whole",
  unmapped_value: "arrives_whole",
  conflict: "no_conflict",
  possible_duplicate: "not_sent_before",
};

async function judge(
  scope: Scope,
  policy: Policy,
  target: Target,
  candidate: Candidate,
): Promise<{ failed: Failed[]; proposal?: Proposal }> {
  const { form, draft, run } = candidate;
  const entries = await entriesOf(scope, draft, form.fields.filter(namesOrganisation));
  const listed = [...entries].flatMap(([key, found]) => (found.length === 1 ? [key] : []));
  const failed = failedConditions(policy, form, draft, {
    status: run.status,
    report: fromJson<Report>(run.report),
    listed,
  });
  if (isTouched(draft as DraftState))
    failed.push({
      condition: "untouched",
      key: null,
      message: "A person has edited the draft, so a person approves it.",
    });
  try {
    const proposal = await propose(scope, target, candidate);
    for (const { code, key, message } of proposal.warnings) {
      const condition = CONDITION_OF_WARNING[code];
      if (condition) failed.push({ condition, key, message });
    }
    return { failed, proposal };
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    return { failed: [...failed, { condition: "target_fits", key: null, message: error.message }] };
  }
}

async function applyTo(scope: Scope, { env, queues }: Platform, runId: string, draftId: string): Promise<void> {
  const { db, tenantId } = scope;
  await lockRun(scope, runId);
  const candidate = await candidateOf(scope, draftId);
  // What has been submitted to a person is that person's to decide.
  if (candidate?.status !== "draft" || candidate.trial) return;
  const row = await db.policy.findFirst({ where: { tenantId, formKey: candidate.form.key } });
  const target = row && (await lockTarget(scope, row.targetKey));
  if (!row || !target) return;

  const { failed, proposal } = await judge(scope, fromJson<Policy>(row.definition), target, candidate);
  await db.hold.deleteMany({ where: { tenantId, draftId } });
  if (failed.length > 0 || !proposal) {
    await db.hold.createMany({ data: { tenantId, draftId, failed: toJson(failed) } });
    const conditions = [...new Set(failed.map(({ condition }) => condition))];
    return announce(scope, queues, "draft.held", {
      draft_id: draftId,
      run_id: runId,
      form: row.formKey,
      conditions,
      reference: candidate.run.reference,
    });
  }
  const approvedAt = new Date();
  await db.draft.updateMany({
    where: { tenantId, id: draftId },
    data: { status: "approved", reviewer: POLICY, approvedAt },
  });
  await audit(scope, POLICY, "draft.approved", draftId, { version: candidate.version });
  const previewId = await storePreview(scope, env, target, { ...candidate, approvedAt }, proposal);
  await confirm(scope, queues, (await findPreview(scope, previewId))!, POLICY);
}

export async function applyPolicies(platform: Platform, tenantId: string, runId: string): Promise<void> {
  const { store } = platform;
  const drafts = await store.tenant(tenantId, ({ db }) =>
    db.draft.findMany({ where: { tenantId, runId }, orderBy: { position: "asc" }, select: { id: true } }),
  );
  for (const { id } of drafts) await store.tenant(tenantId, (scope) => applyTo(scope, platform, runId, id));
}
