import { audit } from "@formwright/intake/audit";
import { newId } from "@formwright/runtime/ids";
import type { Queues } from "@formwright/stage/queues";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { candidateOf, marksIn } from "./candidates.ts";
import { type Delivery, tell } from "./deliveries.ts";
import { traitsOf } from "./kinds/table.ts";
import { ownMarksOf } from "./marks.ts";
import { type Preview, VOID_CAUSES, whyVoid } from "./previews.ts";
import { remember } from "./remembering.ts";
import { standingIn } from "./standing.ts";
import { Conflict, lockTarget, moveLine, placeOf } from "./targets.ts";

/** Puts a preview in its target's line, and gives the delivery's id. A preview has one delivery however often it is confirmed. */
export async function confirm(scope: Scope, queues: Queues, preview: Preview, actor: string): Promise<string> {
  const { db, tenantId } = scope;
  const { id: previewId, draftId, targetKey } = preview;
  const target = await lockTarget(scope, targetKey);
  const known = await db.delivery.findFirst({ where: { tenantId, previewId }, select: { id: true } });
  if (known) return known.id;
  const cause = await whyVoid(scope, preview, target);
  if (cause || !target) throw new Conflict("preview_void", VOID_CAUSES[cause ?? "target_changed"]);

  const candidate = (await candidateOf(scope, draftId))!;
  const { form, run, runId } = candidate;
  const { separate, twins } = preview.marks;
  const marks = await marksIn(scope, targetKey, candidate);
  const { key, holder, isCopy, lookFirst } = await standingIn(scope, targetKey, { draftId, runId, marks, separate });
  if (holder && !isCopy) {
    const remedy =
      holder.draftId === draftId
        ? "Correct the record in the target and settle that delivery as `corrected`, or remove it there and give that delivery up."
        : "Correct the draft, or preview it as `separate` if it is another record.";
    throw new Conflict("identity_conflict", `Delivery ${holder.id} has this record with other values. ${remedy}`);
  }
  if (!holder && key !== preview.parcel.key)
    throw new Conflict("preview_void", "Another delivery of this record has changed since the preview.");

  const start = holder
    ? { state: "duplicate", duplicateOf: holder.id }
    : {
        state: "pending",
        step: "queued",
        lookFirst,
        attachment: traitsOf(target.definition).attaches ? "pending" : null,
      };
  const delivery = await db.delivery.create({
    data: {
      id: newId("dlv"),
      tenantId,
      previewId,
      draftId,
      formKey: form.key,
      targetKey,
      place: placeOf(target),
      reference: run.reference,
      key,
      ...ownMarksOf(marks),
      twins,
      marked: true,
      ...start,
      confirmedBy: actor,
    },
  });
  // Whoever confirms a refused record again has dealt with its refusal.
  await db.delivery.updateMany({
    where: { tenantId, targetKey, state: "rejected", needsPerson: true, OR: [{ draftId }, { key }] },
    data: { needsPerson: false },
  });
  await remember(scope, holder?.id ?? delivery.id, marks);
  await audit(scope, actor, "delivery.confirmed", delivery.id, {
    draft_id: draftId,
    target: targetKey,
    duplicate_of: holder?.id,
  });
  await (holder ? tell(scope, queues, "duplicate", fromJson<Delivery>(delivery)) : moveLine(scope, queues, target));
  return delivery.id;
}
