// A draft that was edited after its record was made. Nothing updates a target's record: a person does, and says so.
import type { Draft } from "@formwright/contracts/draft";
import { formVersions } from "@formwright/intake/forms";
import type { Environment } from "@formwright/runtime/settings";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { candidateOf, marksIn } from "./candidates.ts";
import { type Changes, type Delivery, hasRecord } from "./deliveries.ts";
import { markerOf, valuesMark } from "./marks.ts";
import { checkApproved, propose, storePreview } from "./previews.ts";
import { remember } from "./remembering.ts";
import type { Target } from "./targets.ts";

/** The ids of those whose record was made from other values than their draft has now. */
export async function outdatedAmong(scope: Scope, deliveries: Delivery[]): Promise<Set<string>> {
  const made = deliveries.filter(hasRecord);
  const edited = await scope.db.$queryRaw<{ previewId: string; formId: string; body: unknown }[]>`
    SELECT p.id AS "previewId", d.form_id AS "formId", d.body FROM previews p JOIN drafts d ON d.id = p.draft_id
    WHERE p.tenant_id = ${scope.tenantId} AND p.id = ANY(${made.map(({ previewId }) => previewId)})
      AND d.version <> p.draft_version`;
  const outdated = new Set<string>();
  for (const { previewId, formId, body } of edited) {
    const delivery = made.find((each) => each.previewId === previewId)!;
    const [stored] = await formVersions(scope, [formId]);
    if (valuesMark(markerOf(delivery), stored!.form, fromJson<Draft>(body)) !== delivery.values)
      outdated.add(delivery.id);
  }
  return outdated;
}

/** Makes the approved draft of today what the record is compared with. Nothing is sent. */
export async function correct(scope: Scope, env: Environment, target: Target, delivery: Delivery): Promise<Changes> {
  const candidate = (await candidateOf(scope, delivery.draftId))!;
  checkApproved(candidate);
  const proposal = await propose(scope, target, candidate, { key: delivery.key });
  await remember(scope, delivery.id, await marksIn(scope, target.key, candidate));
  const { values, twins, identitySure } = proposal.marks;
  return {
    previewId: await storePreview(scope, env, target, candidate, { ...proposal, warnings: [] }),
    values,
    twins,
    identitySure: identitySure || delivery.identitySure,
    state: "created",
    step: "verify",
    error: null,
  };
}
