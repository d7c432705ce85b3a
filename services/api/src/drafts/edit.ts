// Storing a person's edit: its event, the new draft, and what it teaches about the form.
import type { Source } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { DraftChanges } from "@formwright/drafts/changes";
import { editDraft, type Touch } from "@formwright/drafts/edit";
import { isTyped } from "@formwright/drafts/fold";
import { audit } from "@formwright/intake/audit";
import { storeDraft } from "@formwright/intake/drafts";
import { appendEvents } from "@formwright/intake/event-log";
import { formVersions } from "@formwright/intake/forms";
import type { Scope } from "@formwright/store/store";
import type { Call } from "../http/route.ts";
import { isOnPage, labelOf } from "./chosen-words.ts";
import { DraftPages } from "./pages.ts";
import { withPicksRead } from "./picks.ts";
import type { DraftRow } from "./views.ts";

const chosenSource = ({ before, after }: Touch): Source | null =>
  after.source === before?.source ? null : after.source;

/** A person's source is checked like any other. */
async function checkSources(pages: DraftPages, touches: Touch[]): Promise<void> {
  for (const touch of touches) {
    const source = chosenSource(touch);
    if (!source) continue;
    const layout = await pages.layout(source.page!);
    if (!layout || !isOnPage(layout, source.snippet))
      throw new CodedError("invalid_source", `${touch.name}: The run has not read these words on page ${source.page}.`);
  }
}

async function noteCorrections(
  { db, tenantId }: Scope,
  row: DraftRow,
  touches: Touch[],
  pages: DraftPages,
): Promise<void> {
  const corrections = Map.groupBy(
    touches.filter(({ before, after }) => (before?.value ?? null) !== after.value),
    ({ name }) => name,
  );
  for (const [name, alike] of corrections) {
    // What stands before a table's cell is its neighbour, not its label.
    const source = name.includes(".") ? null : chosenSource(alike[0]!);
    const label = (source && labelOf((await pages.view(source.page!))!, source)) ?? undefined;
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
  const pages = new DraftPages(call, row, stored!.form.locale);
  const read = await withPicksRead(stored!.form, pages, changes);
  const { edit, draft, touches } = editDraft(stored!.form, row.body, read, { actor, asOf: row.options.asOf });
  if (!edit) return;
  await checkSources(pages, touches);
  await storeDraft(scope, row.run_id, stored!, row.position, draft);
  await appendEvents(scope, row.run_id, [{ type: "edit", data: { draft_id: row.id, ...edit } }]);
  if (!row.trial) await noteCorrections(scope, row, touches, pages);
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
