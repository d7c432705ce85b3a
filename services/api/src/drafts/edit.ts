// Storing a person's edit: its event, the new draft, and what it teaches about the form.
import { shelfOf } from "@formwright/blobs/shelf";
import type { Source } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { DraftChanges } from "@formwright/drafts/changes";
import { editDraft, type Touch } from "@formwright/drafts/edit";
import { isTyped } from "@formwright/drafts/fold";
import { audit } from "@formwright/intake/audit";
import { storeDraft } from "@formwright/intake/drafts";
import { appendEvents } from "@formwright/intake/event-log";
import { formVersions } from "@formwright/intake/forms";
import type { Layout } from "@formwright/page/layout";
import type { Scope } from "@formwright/store/store";
import type { Call } from "../http/route.ts";
import { isOnPage, labelBefore } from "./chosen-words.ts";
import type { DraftRow } from "./views.ts";

type Layouts = Map<number | null, Layout | null>;

const chosenSource = ({ before, after }: Touch): Source | null =>
  after.source === before?.source ? null : after.source;

/** A person's source is checked like any other. Gives the pages that were pointed to. */
async function checkSources(
  { platform, caller }: Pick<Call, "platform" | "caller">,
  row: DraftRow,
  touches: Touch[],
): Promise<Layouts> {
  const shelf = shelfOf(platform.blobs, caller.tenantId, row.content);
  const layouts: Layouts = new Map();
  for (const touch of touches) {
    const source = chosenSource(touch);
    if (!source) continue;
    if (!layouts.has(source.page)) layouts.set(source.page, await shelf.layout(row.run_id, source.page!).find());
    const layout = layouts.get(source.page);
    if (!layout || !isOnPage(layout, source.snippet))
      throw new CodedError("invalid_source", `${touch.name}: The run has not read these words on page ${source.page}.`);
  }
  return layouts;
}

async function noteCorrections(
  { db, tenantId }: Scope,
  row: DraftRow,
  touches: Touch[],
  layouts: Layouts,
): Promise<void> {
  const corrections = Map.groupBy(
    touches.filter(({ before, after }) => (before?.value ?? null) !== after.value),
    ({ name }) => name,
  );
  for (const [name, alike] of corrections) {
    // What stands before a table's cell is its neighbour, not its label.
    const source = name.includes(".") ? null : chosenSource(alike[0]!);
    const label = (source && labelBefore(layouts.get(source.page)!, source)) ?? undefined;
    const wasFilled = alike.some(({ before }) => before?.fill_state === "filled" && !isTyped(before));
    await db.correction.upsert({
      where: { draftId_name: { draftId: row.id, name } },
      create: { tenantId, draftId: row.id, formKey: row.form, name, wasFilled, label },
      update: { label, wasFilled: wasFilled || undefined },
    });
  }
}

/** The caller holds the run's lock. */
export async function applyChanges(
  scope: Scope,
  call: Pick<Call, "platform" | "caller">,
  row: DraftRow,
  changes: DraftChanges,
): Promise<void> {
  const { actor } = call.caller;
  const [stored] = await formVersions(scope, [row.form_id]);
  const { edit, draft, touches } = editDraft(stored!.form, row.body, changes, { actor, asOf: row.options.asOf });
  if (!edit) return;
  const layouts = await checkSources(call, row, touches);
  await storeDraft(scope, row.run_id, stored!, row.position, draft);
  await appendEvents(scope, row.run_id, [{ type: "edit", data: { draft_id: row.id, ...edit } }]);
  if (!row.trial) await noteCorrections(scope, row, touches, layouts);
  const changed = [
    ...new Set([
      ...touches.map(({ name }) => name),
      ...[...edit.rows, ...edit.removed_rows].map(({ slot }) => slot),
      ...edit.accepted_slots,
    ]),
  ];
  await audit(scope, actor, "draft.edited", row.id, {
    version: row.version + 1,
    changed,
    voided_approval: row.status === "approved",
  });
}
